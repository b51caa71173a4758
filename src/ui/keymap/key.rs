//! A key with its modifiers, and the names that it goes by.

use crossterm::event::KeyCode::{self, *};
use crossterm::event::{Event, KeyEvent, KeyModifiers};
use itertools::Itertools;
use tui_input::backend::crossterm::to_input_request;

use crate::text::is_inert;

/// The first name of each is the one that is written.
const NAMED: [(KeyCode, &[&str]); 16] = [
    (Char(' '), &["space", "spacebar", "пробел"]),
    (Enter, &["enter", "return", "ret", "cr"]),
    (Esc, &["esc", "escape"]),
    (Tab, &["tab"]),
    (BackTab, &["shift-tab", "backtab"]),
    (Backspace, &["backspace", "bs"]),
    (Delete, &["delete", "del"]),
    (Insert, &["insert", "ins"]),
    (Up, &["up", "↑", "arrow-up", "up-arrow"]),
    (Down, &["down", "↓", "arrow-down", "down-arrow"]),
    (Left, &["left", "←", "arrow-left", "left-arrow"]),
    (Right, &["right", "→", "arrow-right", "right-arrow"]),
    (Home, &["home"]),
    (End, &["end"]),
    (PageUp, &["page-up", "pgup"]),
    (PageDown, &["page-down", "pgdn", "pgdown"]),
];
const MODIFIERS: [(KeyModifiers, &[&str]); 3] = [
    (KeyModifiers::CONTROL, &["ctrl", "control", "c"]),
    (KeyModifiers::ALT, &["alt", "meta", "option", "m", "a"]),
    (KeyModifiers::SHIFT, &["shift", "s"]),
];
/// With Ctrl, the first three always quit, suspend and repaint, and terminals send the rest as other keys.
const KEPT_LETTERS: &str = "czlhim";

/// Shift with a letter is its capital, and with Tab a key of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    pub modifiers: KeyModifiers,
}

impl Key {
    pub fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let modifiers = modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT | KeyModifiers::SHIFT);
        let (is_shifted, unshifted) = (modifiers.contains(KeyModifiers::SHIFT), modifiers - KeyModifiers::SHIFT);
        match code {
            Char(_) | BackTab => Self { code, modifiers: unshifted },
            Tab if is_shifted => Self { code: BackTab, modifiers: unshifted },
            _ => Self { code, modifiers },
        }
    }

    /// Reads a name such as `J`, `PgUp`, `ctrl-n` or `Shift+Left`.
    pub fn named(mut name: &str) -> Option<Self> {
        let mut modifiers = KeyModifiers::NONE;
        while let Some((prefix, rest)) = name.split_once(['-', '+', '_', ' '])
            && let Some(&(modifier, _)) = MODIFIERS.iter().find(|(_, names)| is_among(prefix, names))
        {
            (modifiers, name) = (modifiers | modifier, rest);
        }
        let function = name.strip_prefix(['f', 'F']).and_then(|number| number.parse().ok());
        let code = match (NAMED.iter().find(|(_, names)| is_among(name, names)), name.chars().exactly_one()) {
            (Some(&(code, _)), _) => code,
            (_, Ok(letter)) if modifiers.contains(KeyModifiers::SHIFT) && letter.is_alphabetic() => {
                Char(letter.to_uppercase().exactly_one().ok()?)
            }
            (_, Ok(letter)) if !modifiers.is_empty() => Char(letter.to_lowercase().exactly_one().ok()?),
            (_, Ok(letter)) => Char(letter),
            _ => F(function.filter(|number| (1..=12).contains(number))?),
        };
        // Which sign Shift makes of a key depends on the layout.
        let is_known =
            |letter: char| is_inert(letter) && (letter.is_alphabetic() || !modifiers.contains(KeyModifiers::SHIFT));
        code.as_char().is_none_or(is_known).then(|| Self::new(code, modifiers))
    }

    /// Whether terminals tell it from every other key, and the game does not keep it for itself.
    pub fn can_be_bound(self) -> bool {
        let has_control = self.modifiers.contains(KeyModifiers::CONTROL);
        match self.code {
            Char(_) if self.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) => false,
            Char(letter) if has_control => {
                letter == ' ' || letter.is_ascii_lowercase() && !KEPT_LETTERS.contains(letter)
            }
            // After Alt, these start a sequence.
            Char(letter) => self.modifiers.is_empty() || !"[]OPX^_\\".contains(letter),
            Enter | Backspace => (self.modifiers - KeyModifiers::ALT).is_empty(),
            Esc | Tab | BackTab => self.modifiers.is_empty(),
            _ => true,
        }
    }

    /// Whether a text field would take it.
    pub fn edits_text(self) -> bool {
        to_input_request(&Event::Key(KeyEvent::new(self.code, self.modifiers))).is_some()
    }

    /// As `keys.toml` has it.
    pub fn name(self) -> String {
        let prefix: String = self.modifier_names().map(|name| format!("{name}-")).collect();
        match (NAMED.iter().find(|&&(code, _)| code == self.code), self.code) {
            (Some((_, names)), _) => prefix + names[0],
            (_, Char(letter)) if letter.is_uppercase() && !prefix.is_empty() => format!("{prefix}shift-{letter}"),
            (_, Char(letter)) => format!("{prefix}{letter}"),
            (_, code) => prefix + &code.to_string().to_lowercase(),
        }
    }

    /// The modifiers as they are written before a key, such as `Ctrl-`.
    pub fn prefix(self) -> String {
        self.modifier_names().map(|name| format!("{}{}-", name[..1].to_uppercase(), &name[1..])).collect()
    }

    fn modifier_names(self) -> impl Iterator<Item = &'static str> {
        MODIFIERS.into_iter().filter(move |&(modifier, _)| self.modifiers.contains(modifier)).map(|(_, names)| names[0])
    }
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self::new(code, KeyModifiers::NONE)
    }
}

fn is_among(name: &str, names: &[&str]) -> bool {
    let plain = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
    names.iter().any(|known| plain(known) == plain(name))
}
