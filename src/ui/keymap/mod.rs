//! The one keymap. Dispatch, the footer, help and every key that a message names are all made from it.

mod bindings;
mod file;
mod intent;
mod layouts;

use std::collections::BTreeMap;
use std::sync::Arc;

use crossterm::event::KeyCode::{self, *};
use itertools::Itertools;

use self::bindings::ON_TABS;
pub use self::bindings::{Binding, EVERYWHERE, HELP, Scope};
use self::intent::ACTIONS;
pub use self::intent::Intent;
pub use self::layouts::by_position;
use crate::game::Mode;
use crate::text::{KeyName, Text};

/// The keys of each action, in the order of their table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap(Arc<Vec<Vec<KeyCode>>>);

impl Default for Keymap {
    fn default() -> Self {
        Self(Arc::new(ACTIONS.iter().map(|action| action.keys.to_vec()).collect()))
    }
}

impl Scope {
    /// Its own, the most useful first.
    pub fn bindings(self, mode: Mode) -> impl Iterator<Item = Binding> {
        in_mode(self.table(), mode)
    }

    pub fn for_footer(self, mode: Mode) -> impl Iterator<Item = Binding> {
        self.bindings(mode).chain(in_mode(if self.is_tab() { ON_TABS } else { &[] }, mode))
    }

    fn intents(self, mode: Mode) -> impl Iterator<Item = Intent> {
        self.bindings(mode).chain(in_mode(EVERYWHERE, mode)).flat_map(|binding| binding.intents.iter().copied())
    }
}

pub fn in_mode(table: &'static [Binding], mode: Mode) -> impl Iterator<Item = Binding> {
    table.iter().copied().filter(move |binding| binding.only.is_none_or(|only| only == mode))
}

impl Keymap {
    /// A key that is not bound as typed counts by its place on the keyboard, so any layout works.
    pub fn lookup(&self, scope: Scope, mode: Mode, key: KeyCode) -> Option<Intent> {
        let bound = |key: KeyCode| scope.intents(mode).find(|&intent| self.keys(intent).contains(&key));
        let Char(typed) = key else { return bound(key) };
        let typed = typed.to_lowercase().next().unwrap_or(typed);
        let placed = by_position(typed);
        let takes_digits = matches!(scope, Scope::Escape | Scope::EscapeDeduced) && placed.is_ascii_digit();
        bound(Char(typed)).or_else(|| bound(Char(placed))).or(takes_digits.then_some(Intent::Digit(placed)))
    }

    /// The first key of each action, for messages to name.
    pub fn names(&self, ascii: bool) -> BTreeMap<&'static str, KeyName> {
        ACTIONS.iter().map(|action| (action.name, self.name(action.intent, ascii))).collect()
    }

    pub fn name(&self, intent: Intent, ascii: bool) -> KeyName {
        let plain = |name: &str| KeyName::Plain(name.to_owned());
        match self.keys(intent).first() {
            None => KeyName::Translated("key-name-none"),
            Some(Char(' ')) => KeyName::Translated("key-name-space"),
            Some(Char(letter)) => KeyName::Plain(letter.to_string()),
            // In ASCII an arrow would turn into a letter, which is another key.
            Some(Left) => plain(if ascii { "Left" } else { "←" }),
            Some(Right) => plain(if ascii { "Right" } else { "→" }),
            Some(Up) => plain(if ascii { "Up" } else { "↑" }),
            Some(Down) => plain(if ascii { "Down" } else { "↓" }),
            Some(Enter) => plain("Enter"),
            Some(BackTab) => plain("Shift-Tab"),
            Some(PageUp) => plain("PgUp"),
            Some(PageDown) => plain("PgDn"),
            Some(other) => KeyName::Plain(other.to_string()),
        }
    }

    /// The keys of these intents, as the player reads them.
    pub fn caption(&self, intents: &[Intent], text: Text, ascii: bool) -> String {
        let names = intents.iter().map(|&intent| text.key_name(&self.name(intent, ascii))).collect_vec();
        let number = |name: &String| name.trim_start_matches('F').parse::<u32>().ok();
        let count_up = names.iter().map(number).tuple_windows().all(|(a, b)| a.is_some() && a.map(|it| it + 1) == b);
        match names.as_slice() {
            [first, _, .., last] if count_up => format!("{first}-{last}"),
            _ if names.iter().all(|name| "←→↑↓".contains(name.as_str())) => names.concat(),
            [_, _, _, _] if names == ["Left", "Up", "Down", "Right"] => "Arrows".to_owned(),
            _ => names.join(" "),
        }
    }

    fn keys(&self, intent: Intent) -> &[KeyCode] {
        ACTIONS.iter().position(|action| action.intent == intent).map_or(&[], |index| &self.0[index])
    }
}
