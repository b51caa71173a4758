//! The rows under a header, read by their columns.

use std::collections::HashMap;

use itertools::Itertools;

use super::Note;
use super::comments::{Lead, STRIKES, check_cell, is_numbered, uncommented};
use super::header::{BAR, Header, HeadingMatch, LABELS, cells};
use super::row::{CodeCell, Entry, parts};
use super::words::{Label, Meaning, PLAN, Token, Verb, tokens};
use crate::formats::{Fault, FileError};
use crate::rules::escape::Step;

/// A column under one of these may say which rows count.
const SWITCHES: &str = "enabled disabled active skip use include cancelled canceled включено активно пропустить";
const CHANNELS: &str = "channel via carrier канал";
/// What a channel's cell may say besides "raven".
const PHONE: &str = "phone sms text padlock lock none телефон смс замок";
const NOTES: &str = "note notes comment comments remark remarks why заметка заметки примечание комментарий";

/// A line or, where a quoted cell holds line breaks, several.
pub(super) struct Record<'a> {
    /// The record's first line, counted from 1.
    pub line: usize,
    pub text: &'a str,
    pub cells: Vec<String>,
}

/// The records from the header on. `first` is the header's line.
pub(super) fn records<'a>(lines: &[&'a str], first: usize, mark: Option<u8>) -> Result<Vec<Record<'a>>, FileError> {
    let record = |index: usize, cells| Record { line: first + index, text: lines[index].trim(), cells };
    let Some(delimiter) = mark.filter(|&it| it != BAR) else {
        return Ok(lines.iter().enumerate().map(|(index, line)| record(index, cells(line, mark))).collect());
    };
    let (mut text, mut is_in_quotes) = (String::new(), false);
    // A quote that is never closed swallows the last line too.
    for line in lines.iter().chain(&[""]) {
        let is_odd = line.matches('"').count() % 2 == 1;
        // A comment's lone quote opens no cell, and the CSV reader would skip an empty line.
        let is_comment = is_odd && !is_in_quotes && Lead::of(line) == Lead::Comment && !line.starts_with('"');
        is_in_quotes ^= is_odd && !is_comment;
        text += &format!("{}\n", if is_comment || line.is_empty() { " " } else { line });
    }
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let mut records = Vec::new();
    for found in reader.into_records().flatten() {
        let index = found.position().map_or(0, |position| position.line() as usize - 1);
        if index == lines.len() {
            return Ok(records);
        }
        records.push(record(index, found.iter().map(|cell| cell.trim().to_owned()).collect()));
    }
    Err(Fault::OpenQuote.at(records.last().map_or(first, |last| last.line)))
}

impl Header {
    /// Looks at what the columns hold, and says how each was taken.
    pub fn settle(&mut self, records: &[Record]) -> Result<Vec<Note>, Fault> {
        let mut values: HashMap<usize, Vec<&str>> = HashMap::new();
        for record in records.iter().filter(|record| self.could_hold(record)) {
            record.cells.iter().enumerate().for_each(|(column, cell)| values.entry(column).or_default().push(cell));
        }
        let values = |column: usize| values.get(&column).into_iter().flatten();
        let says = |column: usize, words| tokens(&self.names[column]).iter().any(|word| word.is_among(words));
        if let Some(column) = self.column(Label::Copies).filter(|&column| !says(column, "copies копии копий"))
        {
            let counts_up_from = |first| values(column).zip(first..).all(|(cell, row)| cell.parse() == Ok(row));
            if values(column).count() > 1 && (counts_up_from(0) || counts_up_from(1)) {
                return Err(Fault::UnclearColumn(self.names[column].clone()));
            }
            // As under "Times": 30-40.
            let is_span = |cell: &&str| tokens(cell).iter().filter(|word| word.is_number()).count() > 1;
            self.columns[Label::Copies as usize].take_if(|_| values(column).all(is_span));
        }
        // Whatever its heading, a column with "raven" alone in a cell decides who carries that row.
        let is_raven =
            |cell: &&str| matches!(&tokens(cell)[..], [word] if word.meaning == Meaning::Verb(Verb::Do(Step::Raven)));
        let is_channel =
            |&column: &usize| !self.is_ours(column) && (values(column).any(is_raven) || says(column, CHANNELS));
        self.channel = (0..self.names.len()).find(is_channel);
        let skipped = (0..self.names.len()).filter(|&column| !self.is_ours(column)).collect_vec();
        let is_switch = |column| (says(column, SWITCHES) || says(column, PLAN)) && !values(column).all_equal();
        if let Some(&column) = skipped.iter().find(|&&column| is_switch(column)) {
            return Err(Fault::SwitchColumn(self.names[column].clone()));
        }
        let guessed = LABELS.into_iter().zip(self.columns).filter_map(|(role, found)| {
            let (column, _) = found.filter(|it| it.1 < HeadingMatch::OwnName)?;
            Some(Note::Column { role, heading: self.names[column].clone() })
        });
        let has_content = |&column: &usize| !self.names[column].is_empty() || values(column).any(|it| !it.is_empty());
        let skipped = skipped.into_iter().filter(has_content).map(|column| self.names[column].clone()).collect_vec();
        Ok(guessed.chain((!skipped.is_empty()).then_some(Note::SkippedColumns(skipped))).collect())
    }

    /// Whether a record has a minute or an action in its place.
    pub fn could_hold(&self, record: &Record) -> bool {
        let words =
            |label| self.column(label).and_then(|at| record.cells.get(at)).map(|it| tokens(it)).unwrap_or_default();
        let (minute, action) = (words(Label::Minute), words(Label::Action));
        let is_timed = minute.len() <= 2 && minute.iter().any(Token::is_number);
        let acts = action.len() <= 3 && action.first().is_some_and(Token::acts);
        (is_timed || acts) && record.cells.iter().skip(1).any(|cell| !cell.is_empty())
    }

    /// `None` for a comment. With `is_hashed`, every row starts with its number behind a `#`.
    pub fn entry(&self, record: &Record, is_hashed: bool) -> Result<Option<Entry>, Fault> {
        let (text, first) = (record.text, &record.cells[0]);
        let ours = || record.cells.iter().enumerate().filter(|&(column, _)| self.is_ours(column));
        ours().try_for_each(|(_, cell)| check_cell(cell))?;
        let is_code = |column, cell: &str| Some(column) == self.column(Label::Code) && is_numbered(cell);
        let is_marked = |(column, cell): (usize, &String)| {
            !tokens(cell).is_empty() && Lead::of(cell) != Lead::Live && !is_code(column, cell)
        };
        let starts_with_notes = tokens(&self.names[0]).iter().any(|word| word.is_among(NOTES));
        let is_quoted = text.starts_with('"') || text.starts_with('|') && is_numbered(first);
        let owns_its_mark = first.starts_with(['#', '!']) && (is_hashed || starts_with_notes || is_quoted);
        let is_doubtful = match Lead::of(first) {
            _ if text.starts_with(';') && record.cells.len() > self.names.len() => true,
            Lead::Comment if self.is_ours(0) && !is_code(0, first) || !self.could_hold(record) => return Ok(None),
            Lead::Comment => !owns_its_mark && !is_code(0, first),
            Lead::Doubtful => first.contains(STRIKES) && !starts_with_notes || first.starts_with(['<', '>', '~']),
            Lead::Live => false,
        };
        if is_doubtful || ours().any(is_marked) {
            return Err(Fault::MaybeStruckOut(text.to_owned()));
        }
        // After a space, a quote opens no cell for the CSV reader, though it was meant to.
        if text.matches('"').count() % 2 == 1 && record.cells.iter().any(|cell| cell.starts_with('"')) {
            return Err(Fault::OpenQuote);
        }
        let beyond = record.cells.iter().skip(self.names.len()).find(|cell| !cell.is_empty());
        let is_noted =
            !self.is_ours(self.names.len() - 1) || ours().any(|(_, cell)| cell.contains(" #") || cell.contains("//"));
        if beyond.is_some_and(|cell| Lead::of(cell) != Lead::Comment) && !is_noted {
            return Err(Fault::ExtraNumber(text.to_owned()));
        }
        self.by_column(record).map(Some)
    }

    fn by_column(&self, record: &Record) -> Result<Entry, Fault> {
        let (text, mut verbs) = (|| record.text.to_owned(), Vec::new());
        let [minute, in_action, code, copies] = LABELS.map(|label| {
            let cell = self.column(label).and_then(|column| record.cells.get(column)).map_or("", String::as_str);
            // The bar makes a comma between digits a decimal mark.
            let mut words = tokens(&format!("{}|", uncommented(if is_numbered(cell) { &cell[1..] } else { cell })));
            words.retain(|word| label != Label::Copies || word.meaning != Meaning::Label(label));
            let (verb, numbers) = parts(&words, record.text)?;
            verbs.extend(verb.map(|(_, verb)| verb));
            numbers.into_iter().map(|(_, number)| number).at_most_one().map_err(|_| Fault::ExtraNumber(text()))
        });
        let (minute, in_action, code, copies) = (minute?, in_action?, code?, copies?.map_or(Ok(1), CodeCell::number)?);
        let carrier =
            self.channel.and_then(|column| record.cells.get(column)).map(|cell| tokens(cell)).unwrap_or_default();
        for word in carrier.iter().filter(|word| !word.is_among(PHONE) && word.meaning != Meaning::Filler) {
            let Meaning::Verb(verb) = word.meaning else { return Err(Fault::UnknownWord(word.text.clone())) };
            verbs.push(verb);
        }
        let first = *verbs.first().ok_or_else(|| Fault::NoAction(text()))?;
        let verb = verbs.into_iter().try_fold(first, Verb::with).ok_or_else(|| Fault::TwoActions(text()))?;
        let minute = minute.ok_or_else(|| Fault::NoMinute(text()))?.number()?;
        match (verb, code.or(in_action)) {
            _ if code.zip(in_action).is_some_and(|(one, other)| one != other) => Err(Fault::ExtraNumber(text())),
            (Verb::Do(action), Some(code)) => Ok(Entry::Do { minute, action, code, copies }),
            (Verb::Do(_), None) => Err(Fault::NoCode(text())),
            (Verb::Reply(channel), None) if copies <= 1 => Ok(Entry::Reply { minute, channel }),
            (Verb::Reply(_), _) => Err(Fault::ExtraNumber(text())),
        }
    }
}
