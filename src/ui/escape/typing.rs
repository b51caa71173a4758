//! Typing a code's four digits, or choosing several codes with one key each.

use itertools::Itertools;

use crate::game::Escape;
use crate::rules::escape::{Code, Codes, Minute, Room, Step};
use crate::text::{Text, quoted, t};
use crate::ui::keymap::by_position;
use crate::ui::widgets::Field;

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
        Self {
            action,
            at,
            is_choosing,
            field: Field::for_number(start, if is_choosing { KEYS.len() } else { LONGEST_CODE }),
        }
    }

    /// Takes a code that was pointed at.
    pub fn take(&mut self, code: Code, escape: &Escape) {
        let typed = if self.is_choosing {
            format!("{}{}", self.field.value(), key_of(code))
        } else {
            escape.label(code).to_string()
        };
        *self = Self::new(self.action, self.at, &typed, escape.room());
    }

    /// A key that is pressed twice takes its code back.
    pub fn chosen(&self, room: Room) -> Option<Codes> {
        let presses = self.keys().counts();
        let is_chosen =
            |&code: &Code| key_of(code).chars().all(|key| presses.get(&key).is_some_and(|count| count % 2 == 1));
        Codes::of(room.codes().filter(is_chosen)).filter(|_| self.is_choosing)
    }

    /// With nothing chosen, it is the code under the cursor.
    pub fn codes(&self, escape: &Escape, lane: Code, text: Text) -> Result<Codes, String> {
        let (room, typed) = (escape.room(), self.field.value());
        if !self.is_choosing {
            let found = room
                .codes()
                .find(|&code| escape.label(code).to_string() == typed || code.to_string() == typed)
                .map(Codes::one);
            return found.ok_or_else(|| match typed {
                "" => t!(text, "no-code-typed"),
                _ => t!(text, "no-such-code", typed = quoted(typed)),
            });
        }
        match self.keys().find(|&key| !KEYS[..room.codes().len()].contains(key)) {
            Some(key) => Err(t!(text, "no-such-key", typed = quoted(&key.to_string()))),
            None => Ok(self.chosen(room).unwrap_or(Codes::one(lane))),
        }
    }

    fn keys(&self) -> impl Iterator<Item = char> + '_ {
        let keys = self.field.value().chars().filter(|key| !" +,".contains(*key));
        keys.map(|key| by_position(key).to_ascii_lowercase())
    }
}
