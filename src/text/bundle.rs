//! Looking a message up and filling it in.

use std::cell::RefCell;
use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::game::{Chapter, Coins, Language};
use crate::rules::escape::{Code, Minute};

macro_rules! sources {
    ($($file:literal),*) => {
        [
            [$(include_str!(concat!("../../assets/text/en/", $file, ".ftl"))),*],
            [$(include_str!(concat!("../../assets/text/ru/", $file, ".ftl"))),*],
        ]
    };
}

/// In the order of [`Language`]. Files are parsed in this order, and only until a message is found, so that the first
/// frame waits for few of them.
const SOURCES: [[&str; 9]; 2] =
    sources!("frame", "escape", "world", "tabs", "overlays", "hunt", "errors", "commands", "play");

struct Bundle {
    messages: FluentBundle<FluentResource>,
    unparsed: std::array::IntoIter<&'static str, { SOURCES[0].len() }>,
}

thread_local! {
    static BUNDLES: RefCell<[Option<Bundle>; SOURCES.len()]> = RefCell::default();
    static KEY_NAMES: RefCell<BTreeMap<&'static str, KeyName>> = RefCell::default();
}

/// A key as the player reads it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum KeyName {
    /// The same in every language.
    Plain(String),
    /// The key of its message.
    Translated(&'static str),
}

/// Says what `KEY("action")` in a message stands for, on this thread.
pub fn name_keys(names: BTreeMap<&'static str, KeyName>) {
    KEY_NAMES.set(names);
}

/// The message with this key, given any `name = value` arguments.
macro_rules! t {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($key, vec![$((stringify!($name), $crate::text::Arg::into_value($value))),*])
    };
}
pub(crate) use t;

/// The words of one language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Text(pub Language);

impl Text {
    pub fn format(self, key: &str, args: Vec<(&'static str, FluentValue<'_>)>) -> String {
        let found = self.find(key, args);
        debug_assert!(found.is_some(), "no message {key}");
        found.unwrap_or_else(|| key.to_owned())
    }

    /// The message for one of a family, such as `rarity-rare`.
    pub fn of(self, family: &str, member: impl Into<&'static str>) -> String {
        t!(self, &[family, "-", member.into()].concat())
    }

    pub fn key_name(self, name: &KeyName) -> String {
        match name {
            KeyName::Plain(name) => name.clone(),
            KeyName::Translated(key) => t!(self, key),
        }
    }

    pub(crate) fn find(self, key: &str, args: Vec<(&'static str, FluentValue<'_>)>) -> Option<String> {
        BUNDLES.with(|bundles| {
            if !bundles.borrow()[self.0 as usize].as_ref().is_some_and(|bundle| bundle.messages.has_message(key)) {
                bundles.borrow_mut()[self.0 as usize].get_or_insert_with(|| Bundle::new(self)).parse_until(key);
            }
            let bundles = bundles.borrow();
            let messages = &bundles[self.0 as usize].as_ref()?.messages;
            let (pattern, mut errors) = (messages.get_message(key)?.value()?, Vec::new());
            let message =
                messages.format_pattern(pattern, Some(&FluentArgs::from_iter(args)), &mut errors).into_owned();
            debug_assert!(errors.is_empty(), "{key}: {errors:?}");
            Some(message)
        })
    }
}

impl Bundle {
    fn new(text: Text) -> Self {
        let mut messages = FluentBundle::new(<&str>::from(text.0).parse().into_iter().collect());
        // Isolation marks are invisible, but terminals give them a cell.
        messages.set_use_isolating(false);
        // The keys' own names are in the first file, so naming one never has to parse another.
        let name_key = messages.add_function("KEY", move |action, _| match action {
            [FluentValue::String(action)] => KEY_NAMES
                .with_borrow(|names| {
                    names.get(action.as_ref()).map_or_else(|| action.to_string(), |name| text.key_name(name))
                })
                .into(),
            _ => FluentValue::Error,
        });
        name_key.expect("the bundle is new");
        Self { messages, unparsed: SOURCES[text.0 as usize].into_iter() }
    }

    fn parse_until(&mut self, key: &str) {
        while !self.messages.has_message(key)
            && let Some(source) = self.unparsed.next()
        {
            let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(valid, _)| valid);
            self.messages.add_resource_overriding(resource);
        }
    }
}

/// A value that a message can show. Numbers stay numbers, so that they choose the plural form.
pub trait Arg<'a> {
    fn into_value(self) -> FluentValue<'a>;
}

macro_rules! args {
    ($($type:ty => |$it:ident| $value:expr),* $(,)?) => {
        $(impl<'a> Arg<'a> for $type {
            fn into_value(self) -> FluentValue<'a> {
                let $it = self;
                $value.into()
            }
        })*
    };
}

args! {
    &'a str => |it| it,
    &'a String => |it| it,
    String => |it| it,
    u8 => |it| it,
    u32 => |it| it,
    u64 => |it| it,
    i32 => |it| it,
    i64 => |it| it,
    usize => |it| it,
    Minute => |it| it.0,
    Code => |it| it.number(),
    Coins => |it| it.0,
    Chapter => |it| it.number(),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_valid_fluent() {
        for source in SOURCES.as_flattened() {
            assert_eq!(FluentResource::try_new((*source).to_owned()).err().map(|(_, errors)| errors), None);
        }
    }
}
