//! The one keymap. Dispatch, the footer, help and every key that a message names are all made from it.

mod bindings;
mod file;
mod intent;
mod key;
mod layouts;

use std::collections::BTreeMap;
use std::sync::Arc;

use crossterm::event::KeyCode::*;
use crossterm::event::KeyModifiers;
use itertools::Itertools;

use self::bindings::ON_TABS;
pub use self::bindings::{Binding, EVERYWHERE, HELP, Scope};
pub use self::intent::Intent;
use self::intent::NAMED_INTENTS;
pub use self::key::Key;
pub use self::layouts::{LAYOUTS, LETTERS, by_position};
use crate::game::Mode;
use crate::text::{KeyName, Text};

/// The keys of each action, in the order of their table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap(Arc<Vec<Vec<Key>>>);

impl Default for Keymap {
    fn default() -> Self {
        Self(Arc::new(NAMED_INTENTS.iter().map(|action| action.usual_keys()).collect()))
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
    table.iter().copied().filter(move |binding| binding.modes.contains(&mode))
}

impl Keymap {
    /// A key that is not bound as typed counts without Shift or Caps Lock, and then by its place on the keyboard, so
    /// any layout works.
    pub fn lookup(&self, scope: Scope, mode: Mode, key: Key) -> Option<Intent> {
        let bound = |key: Key| {
            let actions = NAMED_INTENTS.iter().zip(self.0.iter()).filter(|(_, keys)| keys.contains(&key));
            let meanings = actions.map(|(action, _)| action.intent).collect_vec();
            scope.intents(mode).find(|intent| meanings.contains(intent))
        };
        let Char(typed) = key.code else {
            return bound(key).or_else(|| bound(Key { modifiers: key.modifiers - KeyModifiers::SHIFT, ..key }));
        };
        let small = typed.to_lowercase().next().unwrap_or(typed);
        let placed = by_position(small);
        let placed_as_typed = if typed == small { placed } else { placed.to_ascii_uppercase() };
        let takes_digits =
            matches!(scope, Scope::Escape | Scope::EscapeDeduced | Scope::Workshop) && key.modifiers.is_empty();
        let digit = (takes_digits && placed.is_ascii_digit()).then_some(Intent::Digit(placed));
        [typed, placed_as_typed, small, placed]
            .into_iter()
            .find_map(|it| bound(Key { code: Char(it), ..key }))
            .or(digit)
    }

    /// The keys while a text field has the focus. An action of the field that has only keys which edit text gets its
    /// usual ones back.
    pub fn in_a_field(&self) -> Self {
        let keys = NAMED_INTENTS.iter().zip(self.0.iter()).map(|(action, own)| {
            let free = |keys: &[Key]| keys.iter().copied().filter(|key| !key.edits_text()).collect_vec();
            match free(own) {
                _ if !matches!(action.intent, Intent::Confirm | Intent::Back | Intent::Up | Intent::Down) => {
                    own.clone()
                }
                none if none.is_empty() => free(&action.usual_keys()),
                some => some,
            }
        });
        Self(Arc::new(keys.collect()))
    }

    /// The first key of each action, for messages to name.
    pub fn names(&self, ascii: bool) -> BTreeMap<&'static str, KeyName> {
        NAMED_INTENTS.iter().map(|action| (action.name, self.name(action.intent, ascii))).collect()
    }

    pub fn name(&self, intent: Intent, ascii: bool) -> KeyName {
        let Some(&key) = self.keys(intent).first() else { return KeyName::Translated("key-name-none") };
        let plain = |name: &str| KeyName::Plain(key.prefix() + name);
        match key.code {
            Char(' ') if key.modifiers.is_empty() => KeyName::Translated("key-name-space"),
            Char(letter) if letter != ' ' => plain(&letter.to_string()),
            // In ASCII an arrow would turn into a letter, which is another key.
            Left => plain(if ascii { "Left" } else { "←" }),
            Right => plain(if ascii { "Right" } else { "→" }),
            Up => plain(if ascii { "Up" } else { "↑" }),
            Down => plain(if ascii { "Down" } else { "↓" }),
            Enter => plain("Enter"),
            BackTab => plain("Shift-Tab"),
            PageUp => plain("PgUp"),
            PageDown => plain("PgDn"),
            other => plain(&other.to_string()),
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

    fn keys(&self, intent: Intent) -> &[Key] {
        NAMED_INTENTS.iter().position(|action| action.intent == intent).map_or(&[], |index| &self.0[index])
    }
}
