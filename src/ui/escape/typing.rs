//! Typing a code's four digits, or choosing several codes with one key each.

use crate::game::Escape;
use crate::rules::escape::{Code, Codes, Minute, Room, Step};
use crate::text::{Text, quoted, t};
use crate::ui::keymap::by_position;
use crate::ui::widgets::Field;

const DIGITS: usize = 4;
const LONGEST_CODE: usize = 8;
/// The keys that choose codes 1 to 16.
const KEYS: &str = "1234567890abcdef";

pub struct Typing {
    pub action: Step,
    /// The minute that it is planned for. Without one, it is done now.
    pub at: Option<Minute>,
    pub is_choosing: bool,
    pub field: Field,
}

/// Whether such a row can name several codes.
pub fn takes_several(room: Room, action: Step) -> bool {
    (if action == Step::Try { room.rules().right } else { room.rules().group }) > 1
}

pub fn key_of(code: Code) -> &'static str {
    &KEYS[code.index()..=code.index()]
}

impl Typing {
    pub fn new(action: Step, at: Option<Minute>, start: &str, room: Room) -> Self {
        let is_choosing = takes_several(room, action);
        let longest = if is_choosing { KEYS.len() * (DIGITS + 1) } else { LONGEST_CODE };
        Self { action, at, is_choosing, field: Field::for_number(start, longest) }
    }

    /// Takes a code that was pointed at.
    pub fn take(&mut self, code: Code, escape: &Escape) {
        let typed = if self.is_choosing {
            let gap = if self.words().last().is_some_and(|word| spelt_out(word, escape).is_some()) { " " } else { "" };
            format!("{}{gap}{}", self.field.value(), key_of(code))
        } else {
            escape.label(code).to_string()
        };
        *self = Self::new(self.action, self.at, &typed, escape.room());
    }

    /// A code that is chosen twice is taken back.
    pub fn chosen(&self, escape: &Escape) -> Option<Codes> {
        let keys: String = self.keys(escape).collect();
        let is_chosen = |&code: &Code| keys.matches(key_of(code)).count() % 2 == 1;
        Codes::of(escape.room().codes().filter(is_chosen)).filter(|_| self.is_choosing)
    }

    /// With nothing chosen, it is the code under the cursor.
    pub fn codes(&self, escape: &Escape, lane: Code, text: Text) -> Result<Codes, String> {
        let (room, typed) = (escape.room(), self.field.value());
        if !self.is_choosing {
            let found = room.codes().find(|&code| escape.label(code).to_string() == typed || code.to_string() == typed);
            return found.map(Codes::one).ok_or_else(|| t!(text, "no-such-code", typed = quoted(typed)));
        }
        match self.keys(escape).find(|&key| !KEYS[..room.codes().len()].contains(key)) {
            Some(key) => Err(t!(text, "no-such-key", typed = quoted(&key.to_string()))),
            None => Ok(self.chosen(escape).unwrap_or(Codes::one(lane))),
        }
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.field.value().split([' ', '+', ','])
    }

    /// The keys that were pressed. A code's own digits count as its key.
    fn keys(&self, escape: &Escape) -> impl Iterator<Item = char> {
        let keys = |word: &str| {
            spelt_out(word, escape)
                .unwrap_or_else(|| word.chars().map(|key| by_position(key).to_ascii_lowercase()).collect())
        };
        self.words().flat_map(keys)
    }
}

/// The keys of the codes whose digits make up this word, if they do.
fn spelt_out(word: &str, escape: &Escape) -> Option<Vec<char>> {
    let key = |digits: &[u8]| {
        let code = escape.room().codes().find(|&code| escape.label(code).to_string().as_bytes() == digits)?;
        key_of(code).chars().next()
    };
    word.as_bytes().chunks(DIGITS).map(key).collect::<Option<Vec<_>>>().filter(|keys| !keys.is_empty())
}
