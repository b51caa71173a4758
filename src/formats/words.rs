//! An author's text, in one language or in several.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml::de::DeValue;

use super::fields::Fields;
use super::{Expected, FileError};

const LONGEST_TAG: usize = 35;
/// A longer text may have lines and paragraphs. A shorter one is a title or a name.
const LONGEST_SINGLE_LINE: usize = 40;

/// One text, by language tag. Words in no stated language stand under "".
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words(pub BTreeMap<String, String>);

impl Words {
    pub fn plain(words: String) -> Self {
        Self(BTreeMap::from([(String::new(), words)]))
    }

    pub fn get(&self, language: &str) -> Option<&str> {
        in_language(&self.0, [language])
    }
}

/// The text for the first of these tags that has one. `pt-br` falls back on `pt`, and then on any other `pt-`.
/// Failing all of them it gives English, and then any.
pub fn in_language<'a, 'b>(
    texts: &'a BTreeMap<String, String>,
    wishes: impl IntoIterator<Item = &'b str>,
) -> Option<&'a str> {
    let found = |wish: &str| {
        let kindred = || texts.iter().find(|(tag, _)| primary(tag) == primary(wish)).map(|(_, words)| words);
        texts.get(wish).or_else(kindred)
    };
    wishes.into_iter().chain(["en"]).find_map(found).or(texts.values().next()).map(String::as_str)
}

/// `pt_BR.UTF-8` and `pt-BR` are both `pt-br`.
pub fn language_tag(written: &str) -> String {
    written.split(['.', '@']).next().unwrap_or_default().to_ascii_lowercase().replace('_', "-")
}

/// The language itself, without its region or script.
pub fn primary(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

/// A run of spaces counts as one character towards the limit, as does a break between lines or paragraphs.
pub(super) fn read(fields: &Fields, key: &'static str, longest: usize) -> Result<Words, FileError> {
    let text = |value: &DeValue| {
        let squeezed = |text: &str| text.split_whitespace().join(" ");
        let (written, one_line) = (value.as_str()?, squeezed(value.as_str()?));
        let lines = || written.trim().lines().map(squeezed).dedup_by(|a, b| a.is_empty() && b.is_empty()).join("\n");
        let is_sound = (1..=longest).contains(&one_line.chars().count()) && !one_line.contains(char::is_control);
        is_sound.then(|| if longest > LONGEST_SINGLE_LINE { lines() } else { one_line })
    };
    let Some(languages) = fields.get(key).and_then(|value| value.get_ref().as_table()) else {
        return Ok(fields.read(key, Expected::Words(longest), text)?.map(Words::plain).unwrap_or_default());
    };
    let mut all = BTreeMap::new();
    for (name, value) in languages {
        let tag = language_tag(name.get_ref());
        match text(value.get_ref()) {
            _ if !(2..=LONGEST_TAG).contains(&name.get_ref().len()) => {
                fields.refuse_part(key, name.get_ref(), name.span().start, Expected::Words(longest))?
            }
            Some(words) => _ = all.insert(tag, words),
            None => fields.refuse_part(key, fields.spelling(value), value.span().start, Expected::Words(longest))?,
        }
    }
    Ok(Words(all))
}
