//! Looking a message up and filling it in.

use std::cell::RefCell;
use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Arg;
use crate::content::{Content, Edition, EditionNumber};
use crate::game::{Language, Profile};

/// It stands for a message's own backticks. No text from a user holds a control character, so theirs are left alone.
pub const COMMAND_MARK: char = '\u{1}';

/// Once so many filled-in messages are remembered, all are forgotten.
const MOST_REMEMBERED: usize = 400;

struct Bundle {
    marks_commands: bool,
    messages: FluentBundle<FluentResource>,
    /// The source of each message that has been seen but not asked for. A frame needs few, so they are parsed one by one.
    unparsed: FxHashMap<&'static str, &'static str>,
    unread_files: Box<dyn Iterator<Item = &'static str>>,
    /// By key and arguments. Most of a frame's messages are those of the frame before.
    filled_in: FxHashMap<Vec<u8>, String>,
}

thread_local! {
    static BUNDLES: RefCell<Vec<(Text, Bundle)>> = RefCell::default();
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
    BUNDLES.with_borrow_mut(|bundles| bundles.iter_mut().for_each(|(_, bundle)| bundle.filled_in.clear()));
}

/// The message with this key, given any `name = value` arguments.
macro_rules! t {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($key, &[$((stringify!($name), $crate::text::AsArg::as_arg(&$value))),*])
    };
}
pub(crate) use t;

/// The words of one language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Text {
    pub language: Language,
    pub content: Content,
    /// That of the hunt which is spoken of, since what an item or a charm does depends on it.
    edition: Option<EditionNumber>,
    marks_commands: bool,
    /// The player chose no language, so an author's text in that of their locale comes before this one.
    pub(super) follows_locale: bool,
}

impl Text {
    pub fn new(language: Language, content: Content) -> Self {
        Self { language, content, edition: None, marks_commands: false, follows_locale: false }
    }

    /// The language that was chosen, or else this one, which stands in for the locale's.
    pub fn chosen_or(chosen: Option<Language>, of_the_locale: Language, content: Content) -> Self {
        Self { follows_locale: chosen.is_none(), ..Self::new(chosen.unwrap_or(of_the_locale), content) }
    }

    /// For lines that go through [`Vocabulary::as_typed`](super::Vocabulary::as_typed) before they are shown.
    pub fn marking_commands(self) -> Self {
        Self { marks_commands: true, ..self }
    }

    /// The same words, for speaking of the game in front.
    pub fn about(self, profile: &Profile) -> Self {
        Self { content: profile.content(), edition: profile.edition(), ..self }
    }

    pub fn about_edition(self, edition: EditionNumber) -> Self {
        Self { edition: Some(edition), ..self }
    }

    /// JSON is the same in every language.
    pub fn in_english(self) -> Self {
        Self { language: Language::En, marks_commands: false, follows_locale: false, ..self }
    }

    pub(super) fn edition(self) -> Option<&'static Edition> {
        self.content.edition(self.edition?)
    }

    // Hundreds of places call it, and a copy in each would swell the program.
    #[inline(never)]
    pub fn format(self, key: &str, args: &[(&str, Arg)]) -> String {
        let found = self.find(key, args);
        assert!(found.is_some() || !cfg!(self_checks), "no message {key}");
        found.unwrap_or_else(|| key.to_owned())
    }

    /// The message for one of a family, such as `rarity-rare`.
    pub fn of<'a>(self, family: &str, member: impl Into<&'a str>) -> String {
        t!(self, &[family, "-", member.into()].concat())
    }

    pub fn key_name(self, name: &KeyName) -> String {
        match name {
            KeyName::Plain(name) => name.clone(),
            KeyName::Translated(key) => t!(self, key),
        }
    }

    pub(crate) fn find(self, key: &str, args: &[(&str, Arg)]) -> Option<String> {
        let owner = Self { edition: None, follows_locale: false, ..self };
        let is_own = |(text, _): &(Text, Bundle)| *text == owner;
        BUNDLES.with(|bundles| {
            if !bundles.borrow().iter().any(is_own) {
                bundles.borrow_mut().push((owner, Bundle::new(self)));
            }
            let at = bundles.borrow().iter().position(is_own)?;
            let request = spelt(key, args);
            if let Some(message) = bundles.borrow()[at].1.filled_in.get(&request) {
                return Some(message.clone());
            }
            if !bundles.borrow()[at].1.messages.has_message(key) {
                bundles.borrow_mut()[at].1.parse(key)?;
            }
            let message = bundles.borrow()[at].1.fill_in(key, args)?;
            // A message may be asked for while another is being filled in, and is then not remembered.
            if let Ok(mut bundles) = bundles.try_borrow_mut() {
                bundles[at].1.remember(request, &message);
            }
            Some(message)
        })
    }
}

/// A key with its arguments, parted by bytes that no text holds.
fn spelt(key: &str, args: &[(&str, Arg)]) -> Vec<u8> {
    let mut bytes = key.as_bytes().to_vec();
    for (name, value) in args {
        bytes.push(0xff);
        bytes.extend_from_slice(name.as_bytes());
        match value {
            Arg::Number(number) => bytes.extend([0xfe].into_iter().chain(number.to_le_bytes())),
            Arg::Words(words) => bytes.extend([0xfd].into_iter().chain(words.bytes())),
        }
    }
    bytes
}

impl Bundle {
    fn new(text: Text) -> Self {
        let mut messages = FluentBundle::new(<&str>::from(text.language).parse().into_iter().collect());
        // Isolation marks are invisible, but terminals give them a cell.
        messages.set_use_isolating(false);

        let name_key = messages.add_function("KEY", move |action, _| match action {
            [FluentValue::String(action)] => KEY_NAMES
                .with_borrow(|names| {
                    names.get(action.as_ref()).map_or_else(|| action.to_string(), |name| text.key_name(name))
                })
                .into(),
            _ => FluentValue::Error,
        });
        name_key.expect("the bundle is new");
        let mut bundle = Self {
            marks_commands: text.marks_commands,
            messages,
            unparsed: FxHashMap::default(),
            unread_files: Box::new(text.content.words(text.language.into())),
            filled_in: FxHashMap::default(),
        };
        // A message is formatted while its bundle is borrowed, so the names of keys, which it may ask for, are parsed now.
        bundle.unparsed.extend(bundle.unread_files.next().into_iter().flat_map(messages_in));
        for key in bundle.unparsed.keys().copied().filter(|key| key.starts_with("key-name-")).collect_vec() {
            bundle.parse(key);
        }
        bundle
    }

    fn fill_in(&self, key: &str, args: &[(&str, Arg)]) -> Option<String> {
        let (pattern, mut errors) = (self.messages.get_message(key)?.value()?, Vec::new());
        let args: FluentArgs = args.iter().copied().collect();
        let message = self.messages.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        assert!(errors.is_empty() || !cfg!(self_checks), "{key}: {errors:?}");
        Some(message)
    }

    fn remember(&mut self, request: Vec<u8>, message: &str) {
        if self.filled_in.len() >= MOST_REMEMBERED {
            self.filled_in.clear();
        }
        self.filled_in.insert(request, message.to_owned());
    }

    fn parse(&mut self, key: &str) -> Option<()> {
        while !self.unparsed.contains_key(key) {
            self.unparsed.extend(messages_in(self.unread_files.next()?));
        }
        let source = self.unparsed.remove(key)?;
        let source =
            if self.marks_commands { source.replace('`', &COMMAND_MARK.to_string()) } else { source.to_owned() };
        self.messages.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(valid, _)| valid));
        Some(())
    }
}

/// Each message's key and source. A message begins on a line that starts with a letter.
fn messages_in(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let line_starts = [0].into_iter().chain(file.match_indices('\n').map(|(at, _)| at + 1));
    let starts =
        line_starts.filter(|&at| file.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic)).chain([file.len()]);
    starts.tuple_windows().filter_map(|(start, end)| Some((file[start..end].split(' ').next()?, &file[start..end])))
}
