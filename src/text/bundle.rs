//! Looking a message up and filling it in.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use memchr::memmem;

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

/// In the order of [`Language`].
const SOURCES: [[&str; 6]; 2] = sources!("frame", "tabs", "world", "overlays", "errors", "commands");

thread_local! {
    static BUNDLES: RefCell<[Option<FluentBundle<FluentResource>>; SOURCES.len()]> = RefCell::default();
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
    /// The language given, or else the locale's.
    pub fn choose(language: Option<Language>) -> Self {
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"];
        let set = || variables.into_iter().find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        let russian =
            || set().or_else(sys_locale::get_locale).is_some_and(|locale| locale.to_lowercase().starts_with("ru"));
        Self(language.unwrap_or_else(|| if russian() { Language::Ru } else { Language::En }))
    }

    pub fn format(self, key: &str, args: Vec<(&'static str, FluentValue<'_>)>) -> String {
        let found = self.find(key, args);
        debug_assert!(found.is_some(), "no message {key}");
        found.unwrap_or_else(|| key.to_owned())
    }

    /// The message for one of a family, such as `rarity-rare`.
    pub fn of(self, family: &str, member: impl Into<&'static str>) -> String {
        t!(self, &[family, "-", member.into()].concat())
    }

    pub(crate) fn find(self, key: &str, args: Vec<(&'static str, FluentValue<'_>)>) -> Option<String> {
        BUNDLES.with_borrow_mut(|bundles| {
            let bundle = bundles[self.0 as usize].get_or_insert_with(|| {
                let mut bundle = FluentBundle::new(<&str>::from(self.0).parse().into_iter().collect());
                // Isolation marks are invisible, but terminals give them a cell.
                bundle.set_use_isolating(false);
                bundle
            });
            if !bundle.has_message(key) {
                bundle.add_resource_overriding(FluentResource::try_new(self.source(key)?.to_owned()).ok()?);
            }
            let (pattern, mut errors) = (bundle.get_message(key)?.value()?, Vec::new());
            let message = bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(args)), &mut errors).into_owned();
            debug_assert!(errors.is_empty(), "{key}: {errors:?}");
            Some(message)
        })
    }

    /// One message as written: up to the next line that is not indented. Parsing each when it is first used keeps
    /// start-up short, and means that a message cannot refer to another.
    fn source(self, key: &str) -> Option<&'static str> {
        let opening = format!("\n{key} =");
        let finder = memmem::Finder::new(&opening);
        let rest = SOURCES[self.0 as usize].iter().find_map(|file| Some(&file[finder.find(file.as_bytes())? + 1..]))?;
        let end = rest.match_indices('\n').map(|(at, _)| at + 1).find(|&next| !rest[next..].starts_with(' '));
        Some(&rest[..end.unwrap_or(rest.len())])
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
