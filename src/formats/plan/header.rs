//! A table's header, and which of its columns are ours.

use itertools::Itertools;

use super::comments::Lead;
use super::words::{Label, Meaning, Token, Verb, tokens};
use crate::formats::{Fault, FileError};

pub(super) const BAR: u8 = b'|';
pub(super) const LABELS: [Label; 4] = [Label::Minute, Label::Action, Label::Code, Label::Copies];
/// With one of these, a heading means some other time than the minute from the start.
const OTHER_TIMES: &str = "s sec secs second seconds ms h hr hrs hour hours day days wait waiting delay gap after \
                           later delta duration previous until end left remaining arrival expected \
                           сек секунды секундах ч час часы часах пауза задержка через ожидание ожидания ответа осталось";

/// A plain list has the default one, with no names.
#[derive(Default)]
pub(super) struct Header {
    /// Without one, the rows are read as words, in the order of the headings.
    pub delimiter: Option<u8>,
    pub names: Vec<String>,
    /// The column of each label, in the order of [`LABELS`].
    pub columns: [Option<(usize, HeadingMatch)>; 4],
    /// The column that says whether a row goes by phone or by raven.
    pub channel: Option<usize>,
}

/// How surely a heading names one of our columns: as "Wall time", as "Time", or as "Minute".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum HeadingMatch {
    AmongOtherWords,
    Synonym,
    OwnName,
}

impl Header {
    /// Finds the header, and gives its place among the lines too.
    pub fn find(lines: &[&str]) -> Result<(usize, Self), FileError> {
        let mut worded = lines.iter().positions(|line| line.contains(char::is_alphanumeric)).peekable();
        while let Some(at) = worded.next() {
            if let Some(header) = Self::read(lines[at], worded.peek().map(|&below| lines[below])) {
                return Ok((at, header.map_err(|fault| fault.at(at + 1))?));
            }
        }
        Ok((0, Self::default()))
    }

    pub fn exists(&self) -> bool {
        !self.names.is_empty()
    }

    fn read(line: &str, below: Option<&str>) -> Option<Result<Self, Fault>> {
        let words = tokens(line);
        let is_row = words.iter().any(Token::is_number) && words.iter().any(Token::acts);
        if is_row || !words.iter().any(|word| LABELS.iter().any(|&label| word.names(label))) {
            return None;
        }
        let mut delimiters = [b'\t', b';', BAR, b','].into_iter().filter(|&it| line.contains(char::from(it)));
        delimiters.find_map(|it| Self::of(cells(line, Some(it)), Some(it), below)).or_else(|| {
            let has = |label| words.iter().any(|word| word.names(label));
            let is_all_labels = words.iter().all(|word| matches!(word.meaning, Meaning::Label(_) | Meaning::Filler));
            let is_heading = is_all_labels || words.len() <= 5 && has(Label::Minute) && has(Label::Action);
            let names = words.into_iter().map(|word| word.text).collect();
            Self::of(names, None, below).filter(|_| is_heading && Lead::of(line) != Lead::Comment)
        })
    }

    fn of(names: Vec<String>, delimiter: Option<u8>, below: Option<&str>) -> Option<Result<Self, Fault>> {
        let headings = names.iter().map(|name| tokens(name)).collect_vec();
        let is_data = |words: &Vec<Token>| words.first().is_some_and(|it| matches!(it.meaning, Meaning::Number(_)));
        if headings.iter().any(is_data) || names.first()? != "#" && Lead::of(&names[0]) == Lead::Comment {
            return None;
        }
        let rivals = LABELS.map(|label| {
            let alike = headings.iter().enumerate().filter_map(|(at, words)| Some((at, likeness(words, label)?)));
            alike.max_set_by_key(|&(_, likeness)| likeness)
        });
        let found = rivals[..3].iter().filter_map(|it| it.first()).unique_by(|it| it.0).collect_vec();
        // A sentence with commas can name a time and an action too, but no row follows it.
        let heads_rows = below.is_some_and(|row| cells(row, delimiter).len() == names.len());
        let plain = found.iter().filter(|it| it.1 > HeadingMatch::AmongOtherWords).count();
        if plain < 2 && (found.len() < 2 || !heads_rows) {
            return None;
        }
        if let Some([(one, _), (other, _), ..]) = rivals.iter().find(|it| it.len() > 1).map(Vec::as_slice) {
            return Some(Err(Fault::TwoColumns(names[*one].clone(), names[*other].clone())));
        }
        let mut columns = [None; 4];
        for (role, best) in rivals.iter().enumerate() {
            columns[role] = best.first().copied().filter(|it| columns.iter().flatten().all(|&(at, _)| at != it.0));
        }
        Some(columns[0].map(|_| Self { delimiter, names, columns, channel: None }).ok_or(Fault::NoMinuteColumn))
    }

    pub fn column(&self, label: Label) -> Option<usize> {
        self.columns[label as usize].map(|(column, _)| column)
    }

    pub fn is_ours(&self, column: usize) -> bool {
        self.columns.iter().flatten().any(|it| it.0 == column) || self.channel == Some(column)
    }
}

/// One line's cells. A table's outer bars are optional, line by line.
pub(super) fn cells(line: &str, delimiter: Option<u8>) -> Vec<String> {
    let (bar, mut is_in_quotes) = (|c| c == '|' && delimiter == Some(BAR), false);
    let line = line.trim_start().strip_prefix(bar).unwrap_or(line).trim_end().trim_end_matches(bar);
    let separates = |c: char| {
        is_in_quotes ^= c == '"' && delimiter != Some(BAR);
        Some(c) == delimiter.map(char::from) && !is_in_quotes
    };
    line.split(separates).map(|cell| cell.trim().trim_matches('"').to_owned()).collect()
}

fn likeness(heading: &[Token], label: Label) -> Option<HeadingMatch> {
    let (own_names, other_names) = match label {
        Label::Minute => ("minute minutes минута минуты", "t at start elapsed offset"),
        Label::Action => ("action действие", "kind task activity"),
        Label::Code => ("code код", "key candidate combination pin"),
        Label::Copies => ("copies копии копий", "sends texts messages"),
    };
    let is_other_thing = |word: &Token| {
        matches!(word.meaning, Meaning::Verb(Verb::Reply(_))) || label == Label::Minute && word.is_among(OTHER_TIMES)
    };
    let is_plain = |word: &Token| word.is_among("no id of number # № sent send") || word.meaning == Meaning::Filler;
    match heading.iter().filter(|word| !is_plain(word)).collect_vec()[..] {
        _ if heading.iter().any(is_other_thing) => None,
        [word] if word.is_among(own_names) && heading.len() == 1 => Some(HeadingMatch::OwnName),
        [word] if word.is_among(other_names) => Some(HeadingMatch::Synonym),
        ref words if !words.iter().any(|word| word.names(label)) => None,
        ref words if words.iter().all(|word| word.names(label) || word.is_among("at")) => Some(HeadingMatch::Synonym),
        _ => Some(HeadingMatch::AmongOtherWords),
    }
}
