//! What a tale has that no room or monster file has: words, scenes and sprites.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml::de::DeValue;

use crate::formats::fields::Fields;
use crate::formats::{Expected, FileError};

/// That of every fighter, in pixels.
pub const SPRITE_SIZE: (usize, usize) = (32, 20);

/// What a tale may name or draw with.
pub struct Borrowable {
    pub sprites: Vec<String>,
    pub scenes: Vec<String>,
    pub letters: String,
}

/// One text, by language. Words in no stated language stand under "".
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words(BTreeMap<String, String>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    Borrowed(String),
    Drawn(Vec<String>),
}

impl Words {
    pub fn plain(words: String) -> Self {
        Self(BTreeMap::from([(String::new(), words)]))
    }

    /// Failing that language, English, and then any.
    pub fn get(&self, language: &str) -> Option<&str> {
        self.0.get(language).or(self.0.get("en")).or(self.0.values().next()).map(String::as_str)
    }
}

/// A line break or a tab is a space.
pub(super) fn words(fields: &Fields, key: &'static str, longest: usize) -> Result<Words, FileError> {
    let text = |value: &DeValue| {
        let text = value.as_str()?.split_whitespace().join(" ");
        ((1..=longest).contains(&text.chars().count()) && !text.contains(char::is_control)).then_some(text)
    };
    let in_languages = |value: &DeValue| {
        let one = |(language, words): (&str, &DeValue)| {
            let is_language = (2..=3).contains(&language.len()) && language.bytes().all(|it| it.is_ascii_alphabetic());
            Some((language.to_ascii_lowercase(), text(words).filter(|_| is_language)?))
        };
        let all = value.as_table()?.iter().map(|(language, words)| one((language.get_ref(), words.get_ref())));
        all.collect::<Option<_>>().map(Words)
    };
    let read = fields
        .read(key, Expected::Words(longest), |value| text(value).map(Words::plain).or_else(|| in_languages(value)));
    Ok(read?.unwrap_or_default())
}

/// The rooms whose walls, furnishings and timer it takes.
pub(super) fn scene(fields: &Fields, known: &Borrowable) -> Result<Option<[String; 3]>, FileError> {
    let id = |value: &DeValue| Some(value.as_str()?.trim().to_lowercase()).filter(|id| known.scenes.contains(id));
    fields.read("scene", Expected::Scene(known.scenes.clone()), |value| match value.as_array() {
        Some(ids) => ids.iter().map(|it| id(it.get_ref())).collect::<Option<Vec<_>>>()?.try_into().ok(),
        None => id(value).map(|id| [id.clone(), id.clone(), id]),
    })
}

/// Rows may be indented, and may differ in length.
pub(super) fn picture(fields: &Fields, key: &'static str, known: &Borrowable) -> Result<Option<Picture>, FileError> {
    let is_one_word = fields.text(key).is_some_and(|it| !it.trim().contains('\n'));
    let (columns, rows) = SPRITE_SIZE;
    let convert = |value: &DeValue| {
        let grid = value.as_str()?.lines().map(str::trim).filter(|row| !row.is_empty()).collect_vec();
        let is_row = |row: &&str| row.len() <= columns && row.chars().all(|it| it == '.' || known.letters.contains(it));
        match grid[..] {
            [id] => Some(id.to_lowercase()).filter(|id| known.sprites.contains(id)).map(Picture::Borrowed),
            _ if (2..=rows).contains(&grid.len()) && grid.iter().all(is_row) => {
                Some(Picture::Drawn(grid.into_iter().map(str::to_owned).collect()))
            }
            _ => None,
        }
    };
    let expected = if is_one_word {
        Expected::OneOf(known.sprites.clone())
    } else {
        Expected::Sprite(columns, rows, known.letters.clone())
    };
    fields.read(key, expected, convert)
}
