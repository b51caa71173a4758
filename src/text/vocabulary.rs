//! Typed commands in the player's language. They are turned into the English words that the game reads, and back.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{COMMAND_MARK, Text};
use crate::formats::{nearest, typed};
use crate::game::CataloguePage;
use crate::game::words::{Misread, Verb};
use crate::rules::duel::Action;
use crate::rules::packs::ItemId;

/// The most words that a name has.
const LONGEST_NAME: usize = 4;

/// Each English word or id, with a word or name for it. Of several, the first is the one that is shown.
pub struct Vocabulary(Vec<(String, String)>);

impl Vocabulary {
    pub fn of(text: Text) -> Self {
        let (content, file) = (text.content, format!("text/{}/words.toml", <&str>::from(text.language)));
        let words: BTreeMap<String, Vec<String>> = toml::from_str(content.file(&file)).unwrap_or_default();
        if words.is_empty() {
            return Self(Vec::new());
        }
        let (potions, schools) = (content.newest().potions.iter(), content.newest().schools());
        let names = (ItemId::all().map(|id| ("item", id.to_string())))
            .chain(content.monsters().map(|id| ("monster", id.to_string())))
            .chain(potions.map(|it| ("potion", it.id.to_string())))
            .chain(schools.map(|id| ("school", id.to_string())))
            .map(|(family, id)| (id.clone(), text.of(family, id.as_str()).to_lowercase()))
            .chain(content.room_ids().map(|id| (id.to_string(), text.about_room("room", id).to_lowercase())));
        let words = words.into_iter().flat_map(|(english, own)| own.into_iter().map(move |it| (english.clone(), it)));
        Self(words.chain(names).collect())
    }

    pub fn has_a_word_of(&self, line: &str) -> bool {
        line.split_whitespace().any(|word| self.english(word).is_some())
    }

    pub fn in_english(&self, line: &str) -> Result<String, Misread> {
        let plain = typed::plain(line);
        let typed = plain.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty()).collect_vec();
        let (mut english, mut rest) = (Vec::new(), &typed[..]);
        while let Some(&word) = rest.first() {
            let phrase = |count| Some((count, self.english(&rest.get(..count)?.join(" "))?));
            let (count, meant) = match (1..=LONGEST_NAME).rev().find_map(phrase) {
                Some(found) => found,
                None if word.is_ascii() => (1, word),
                None => return Err(self.unknown(word, english.is_empty())),
            };
            // What follows these is the player's own text.
            if english.is_empty() && matches!(meant.parse(), Ok(Verb::Hunt | Verb::Collection)) {
                let own = line.trim().split_once(char::is_whitespace).map_or("", |(_, own)| own);
                let is_page =
                    |word: &&str| meant.parse() == Ok(Verb::Collection) && word.parse::<CataloguePage>().is_ok();
                return Ok(format!("{meant} {}", self.english(own.trim()).filter(is_page).unwrap_or(own)));
            }
            english.push(meant);
            rest = &rest[count..];
        }
        Ok(english.join(" "))
    }

    /// With each command that a message has marked as this player would type it, in backticks.
    pub fn as_typed(&self, line: &str) -> String {
        let command = |part: &str| part.split(' ').map(|word| self.own(word).unwrap_or(word)).join(" ");
        line.split(COMMAND_MARK)
            .enumerate()
            .map(|(at, part)| if at % 2 == 1 { command(part) } else { part.to_owned() })
            .join("`")
    }

    fn own(&self, word: &str) -> Option<&str> {
        self.0.iter().find(|(english, _)| english == word).map(|(_, own)| own.as_str())
    }

    fn english(&self, phrase: &str) -> Option<&str> {
        let phrase = typed::name(phrase);
        self.0.iter().find(|(_, own)| typed::name(own) == phrase).map(|(english, _)| english.as_str())
    }

    fn unknown(&self, word: &str, is_first: bool) -> Misread {
        let opens_a_line = |english: &str| english.parse::<Verb>().is_ok() || english.parse::<Action>().is_ok();
        let known =
            self.0.iter().filter(|(english, _)| !is_first || opens_a_line(english)).map(|(_, own)| own.as_str());
        Misread::Unknown { word: word.to_owned(), nearest: nearest(word, known).unwrap_or_default().to_owned() }
    }
}
