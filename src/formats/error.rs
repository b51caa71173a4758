//! What can be wrong with a file. The words for each fault are in `text`.

use std::ops::RangeInclusive;

use super::line_at;
use crate::rules::duel::MonsterError;
use crate::rules::escape::{RoomError, RowFault};

#[derive(Debug, Clone, PartialEq)]
pub struct FileError {
    /// The line of the mistake, counted from 1.
    pub line: Option<usize>,
    pub fault: Fault,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Fault {
    TooLarge,
    NotText,
    StrayByte,
    Workbook,
    NoRows,
    /// The row's text.
    NoAction(String),
    TwoActions(String),
    NoMinute(String),
    NoCode(String),
    ExtraNumber(String),
    Unordered(String),
    MaybeStruckOut(String),
    OutsideTable(String),
    /// Two headings that name the same thing.
    TwoColumns(String, String),
    TwoPlans,
    NoMinuteColumn,
    UnclearColumn(String),
    /// A column that may say which rows count.
    SwitchColumn(String),
    /// A number with a plus before it.
    Relative(String),
    OpenComment,
    OpenQuote,
    /// The word in question.
    UnknownWord(String),
    BadNumber(String),
    Row(RowFault),
    /// The TOML parser's own words.
    Syntax(String),
    UnknownKey {
        key: String,
        known: &'static [&'static str],
    },
    MissingKey(&'static str),
    BadValue {
        key: &'static str,
        found: String,
        expected: Expected,
    },
    Room(RoomError),
    Monster(MonsterError),
    NoKeys,
    UnknownAction {
        name: String,
        nearest: &'static str,
    },
    RepeatedAction(&'static str),
    BadKey(String),
    /// One that the game keeps for itself, or that terminals send as another.
    KeptKey(String),
    Clash {
        key: String,
        one: &'static str,
        other: &'static str,
    },
    /// What a piece of content names or needs, and where that should be.
    Lacks(String),
    RepeatedId(String),
    BadSprite(String),
    /// With the most that a tale may have, in KiB.
    TaleTooLarge(usize),
    EmptyChapter,
    /// With the most positions that its fight may have.
    FightTooLarge(u64),
    NotAReplay,
    OtherRules {
        found: u32,
        own: u32,
    },
    CutShort,
    Edited,
    /// A replay's line that passes its check, but that the rules refuse.
    Unplayable,
}

/// What would have been accepted.
#[derive(Debug, Clone, PartialEq)]
pub enum Expected {
    Number {
        low: i64,
        high: i64,
    },
    OneOf(Vec<String>),
    SomeOf(Vec<String>),
    Name,
    UniqueName,
    Tables,
    Gear,
    /// Spans of minutes, of which there may be this many.
    Spans(usize),
    /// Text of at most this many characters.
    Words(usize),
    /// With the most columns and rows, and the letters.
    Sprite(usize, usize, String),
    Scene(Vec<String>),
    Rows,
    Table,
}

impl<T: Copy + Into<i64>> From<RangeInclusive<T>> for Expected {
    fn from(range: RangeInclusive<T>) -> Self {
        Self::Number { low: (*range.start()).into(), high: (*range.end()).into() }
    }
}

impl Fault {
    pub fn at(self, line: usize) -> FileError {
        FileError { line: Some(line), fault: self }
    }
}

impl FileError {
    /// What the TOML parser found wrong with this source.
    pub fn syntax(source: &str, error: &toml::de::Error) -> Self {
        let line = error.span().map(|span| line_at(source, span.start));
        Self { line, fault: Fault::Syntax(error.message().to_owned()) }
    }
}

impl From<Fault> for FileError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

/// The known word that a mistyped one most resembles.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let likeness = |other: &str| strsim::jaro_winkler(&word, other) + f64::from(other.contains(&word));
    known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
