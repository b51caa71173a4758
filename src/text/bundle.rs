//! Looking a message up and filling it in.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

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

/// In the order of look-up. A file is only parsed when those before it lack a message, which keeps start-up short.
const SOURCES: [[&str; 6]; 2] = sources!("frame", "tabs", "world", "overlays", "errors", "commands");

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
        t!(self, &format!("{family}-{}", member.into()))
    }

    pub(crate) fn find(self, key: &str, args: Vec<(&'static str, FluentValue<'_>)>) -> Option<String> {
        let (bundle, pattern) = (0..SOURCES[0].len()).find_map(|file| {
            let bundle = self.bundle(file);
            Some((bundle, bundle.get_message(key)?.value()?))
        })?;
        let mut errors = Vec::new();
        let message = bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(args)), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(message)
    }

    fn bundle(self, file: usize) -> &'static FluentBundle<FluentResource> {
        type Bundles = [OnceLock<FluentBundle<FluentResource>>; SOURCES[0].len()];
        static BUNDLES: [Bundles; SOURCES.len()] = [const { [const { OnceLock::new() }; _] }; _];
        BUNDLES[self.0 as usize][file].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(<&str>::from(self.0).parse().into_iter().collect());
            // Isolation marks are invisible, but terminals give them a cell.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(SOURCES[self.0 as usize][file].to_owned());
            bundle.add_resource_overriding(resource.expect("the built-in messages are valid"));
            bundle
        })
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
