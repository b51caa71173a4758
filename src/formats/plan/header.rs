//! Finding a table's header, and which of its columns are ours.

use itertools::Itertools;

use super::comments::Lead;
use super::list;
use super::words::{Label, Meaning, Token, Verb, tokens};
use crate::formats::{Fault, FileError};

pub(super) const BAR: u8 = b'|';
const DELIMITERS: [u8; 4] = [b'\t', b';', BAR, b','];
/// A header further down than this is not looked for.
const DEEPEST: usize = 500;

#[derive(Clone)]
pub(super) struct Header {
    /// Its place among the lines, from 0.
    pub line: usize,
    pub delimiter: u8,
    pub names: Vec<String>,
    pub minute: usize,
    pub action: Option<usize>,
    pub code: Option<usize>,
    pub copies: Option<usize>,
    /// Whether that column goes by another name.
    pub copies_are_guessed: bool,
}

/// How surely a heading names one of our columns, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// As in "Wall time".
    AmongOtherWords,
    /// As in "Time".
    Synonym,
    /// As in "Minute".
    OwnName,
}

impl Header {
    pub fn find(lines: &[&str]) -> Result<Option<Self>, FileError> {
        (0..lines.len().min(DEEPEST)).find_map(|line| Self::at(lines, line)).transpose()
    }

    pub fn at(lines: &[&str], line: usize) -> Option<Result<Self, FileError>> {
        let text = lines[line];
        // A row may name its parts too, as in "minute 5, send code 3".
        let words = tokens(text);
        let acts = words.iter().any(|word| matches!(word.meaning, Meaning::Verb(Verb::Do(_))));
        if acts && words.iter().any(Token::is_number) || list::entry(text, &words, None).is_ok() {
            return None;
        }
        let mut delimiters = DELIMITERS.into_iter().filter(|&delimiter| text.contains(char::from(delimiter)));
        delimiters.find_map(|delimiter| {
            let names = cells(text, delimiter);
            let headings: Vec<Vec<Token>> = names.iter().map(|name| tokens(name)).collect();
            let is_data =
                |words: &Vec<Token>| words.first().is_some_and(|word| matches!(word.meaning, Meaning::Number(_)));
            if headings.iter().any(is_data) || names.first()? != "#" && Lead::of(&names[0]) == Lead::Comment {
                return None;
            }
            let best = |label| {
                headings
                    .iter()
                    .enumerate()
                    .filter_map(|(at, words)| Some((likeness(words, label)?, at)))
                    .max_set_by_key(|it| it.0)
            };
            let [minute, action, code, copies] = [Label::Minute, Label::Action, Label::Code, Label::Copies].map(best);
            let &(sureness, minute_column) = minute.first()?;
            let other = action.iter().chain(&code).filter(|it| it.1 != minute_column).map(|it| it.0).max()?;
            // A sentence with commas can name a time and an action too, but no row follows it.
            let below = lines[line + 1..].iter().find(|it| it.contains(char::is_alphanumeric));
            let heads_rows = below.is_some_and(|it| cells(it, delimiter).len() == names.len());
            let heads_a_list =
                delimiter == BAR && below.is_some_and(|it| !it.contains('|') && Lead::of(it) != Lead::Comment);
            if sureness.min(other) == Likeness::AmongOtherWords && !heads_rows || heads_a_list {
                return None;
            }
            let copies = copies.into_iter().filter(|it| it.0 > Likeness::AmongOtherWords).collect();
            if let Some(rivals) = [&minute, &action, &code, &copies].into_iter().find(|it: &&Vec<_>| it.len() > 1) {
                let [one, other] = [0, 1].map(|rival| names[rivals[rival].1].clone());
                return Some(Err(Fault::TwoColumns(one, other).at(line + 1)));
            }
            let copies_are_guessed = copies.first().is_some_and(|it| it.0 < Likeness::OwnName);
            let [action, code, copies] =
                [action, code, copies].map(|best| best.first().map(|it| it.1).filter(|&it| it != minute_column));
            Some(Ok(Self {
                line,
                delimiter,
                minute: minute_column,
                action,
                code: code.filter(|&it| Some(it) != action),
                copies,
                copies_are_guessed,
                names,
            }))
        })
    }

    pub fn starts_with_notes(&self) -> bool {
        let name = self.names[0].to_lowercase();
        ["note", "comment", "remark", "why", "заметк", "примечан", "коммент"].iter().any(|word| name.starts_with(word))
    }

    pub fn is_ours(&self, column: usize) -> bool {
        [Some(self.minute), self.action, self.code, self.copies].contains(&Some(column))
    }
}

/// One line's cells. A table's outer bars are optional, line by line.
pub(super) fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let line = if delimiter == BAR { line.trim_start().strip_prefix('|').unwrap_or(line) } else { line };
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(delimiter).quoting(delimiter != BAR).buffer_capacity(line.len() + 1);
    let record = reader.from_reader(line.as_bytes()).records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|cell| cell.trim().to_owned()).collect()
}

fn likeness(heading: &[Token], label: Label) -> Option<Likeness> {
    let (own_names, short_names): (&[&str], &[&str]) = match label {
        Label::Minute => {
            (&["minute", "minutes", "минута", "минуты"], &["t", "at", "start", "elapsed", "offset", "мин"])
        }
        Label::Action => (&["action", "действие"], &["kind", "task", "activity"]),
        Label::Code => (&["code", "код"], &["key", "candidate", "combination", "pin"]),
        Label::Copies => (&["copies", "копии", "копий"], &[]),
    };
    let is_one_of = |names: &[&str], word: &Token| names.contains(&word.text.to_lowercase().as_str());
    if let [only] = heading
        && is_one_of(short_names, only)
    {
        return Some(Likeness::Synonym);
    }
    let names_it = |word: &&Token| word.meaning == Meaning::Label(label) && word.is_spelled();
    let is_plain = |word: &Token| {
        names_it(&word)
            || !word.is_spelled()
            || matches!(word.meaning, Meaning::Filler | Meaning::At)
            || is_one_of(&["no", "id"], word)
    };
    heading.iter().find(names_it)?;
    Some(match heading.iter().all(is_plain) {
        true if heading.iter().any(|word| is_one_of(own_names, word)) => Likeness::OwnName,
        true => Likeness::Synonym,
        false => Likeness::AmongOtherWords,
    })
}
