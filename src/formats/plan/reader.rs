//! Going through a file once: each line is a row, is reported as left out, or is an error.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::comments::{Lead, STRIKES, check_cell, is_numbered, uncommented, without_blocks};
use super::header::{BAR, Header, cells};
use super::row::{self, CodeCell, Entry, is_stray, is_title};
use super::table::{Record, records};
use super::words::{Label, Meaning, PLAN, tokens};
use super::{Note, PlanFile, Skipped};
use crate::formats::{Fault, FileError};
use crate::rules::escape::Room;

/// Brackets, quotes and the like. Before every row they decorate it, and before only some they could strike it out.
const DECORATIONS: [char; 10] = ['(', '[', '{', '@', '>', '\'', ';', '│', '┃', '║'];

#[derive(Default)]
struct Reader {
    header: Header,
    /// What every row starts with, if they all start alike.
    first_mark: Option<char>,
    /// The entries so far, each with its line.
    entries: Vec<(usize, Entry)>,
    skipped: BTreeMap<Skipped, BTreeSet<usize>>,
    /// Since the last row: an empty line or a fence, something that may part two plans, and prose.
    follows_gap: bool,
    follows_divider: bool,
    has_ended: bool,
}

pub(super) fn read(text: &str, room: Room) -> Result<PlanFile, FileError> {
    let (text, commented) = without_blocks(text)?;
    let lines = text.lines().collect_vec();
    let (start, mut header) = Header::find(&lines)?;
    let mut body = records(&lines[start..], start + 1, header.delimiter)?;
    body.drain(..usize::from(header.exists()));
    let mut notes = header.settle(&body).map_err(|fault| fault.at(start + 1))?;
    let rows =
        body.iter().filter(|it| header.could_hold(it) || Lead::of(it.text) != Lead::Comment && is_stray(it.text));
    let mut marks = rows.map(|it| it.text.chars().next().filter(|&mark| mark != '#' || is_numbered(it.text)));
    let mut reader = Reader { first_mark: marks.all_equal_value().ok().flatten(), header, ..Reader::default() };
    commented.into_iter().for_each(|line| reader.skip(Skipped::Comment, line));
    for (line, text) in (1..).zip(&lines[..start]) {
        let record = Record { line, text: text.trim(), cells: cells(text, reader.header.delimiter) };
        reader.skip_outside(&record).map_err(|fault| fault.at(line))?;
    }
    for record in &body {
        reader.read(record, room).map_err(|fault| fault.at(record.line))?;
    }
    let [has_prose, has_comment] = [Skipped::Prose, Skipped::Comment].map(|it| reader.skipped.contains_key(&it));
    // A header or a comment alone is a plan to do nothing. An empty file, or one of prose, is a mistake.
    if !reader.header.exists() && reader.entries.is_empty() && (has_prose || !has_comment) {
        return Err(Fault::NoRows.into());
    }
    if has_prose && reader.header.exists() {
        notes.insert(0, Note::Table(start + 1..=reader.entries.last().map_or(start + 1, |&(line, _)| line)));
    }
    notes.extend(reader.skipped.into_iter().map(|(what, lines)| Note::Skipped(what, lines)));
    PlanFile::of(reader.entries, notes, room)
}

impl Reader {
    fn read(&mut self, record: &Record, room: Room) -> Result<(), Fault> {
        let (text, header, has_rows) = (record.text, &self.header, !self.entries.is_empty());
        if self.has_ended || !has_words(text) && !record.cells.iter().any(|cell| has_words(cell)) {
            self.follows_gap |= text.is_empty() || is_fence(text);
            self.follows_divider |= is_fence(text) || text.len() > 2 && text.chars().all(|c| "-=*_".contains(c));
            return self.skip_outside(record);
        }
        let is_header = header.names == record.cells || header.names.iter().eq(text.split_whitespace());
        let is_apart = self.follows_gap || record.cells.len() == 1 && header.delimiter == Some(BAR);
        let can_be_title = !header.exists() && !has_rows;
        let can_end_table = header.exists() && has_rows && is_apart;
        let entry = match record.cells.len() {
            1 => self.entry_in_words(record),
            _ => header.entry(record, self.first_mark == Some('#')),
        };
        match entry {
            _ if is_header => {
                self.follows_divider = true;
                self.skip(Skipped::Heading, record.line);
            }
            Ok(Some(entry)) => self.add(entry, record)?,
            Ok(None) => {
                let names_a_plan = tokens(text).iter().take(3).any(|word| word.is_among(PLAN));
                self.follows_divider |= text.starts_with("##") || names_a_plan;
                self.skip(Skipped::Comment, record.line);
            }
            Err(_) if can_be_title && is_title(text, room.numbers().codes) => self.skip(Skipped::Prose, record.line),
            Err(_) if can_end_table && !self.could_be_a_row(record) => {
                self.has_ended = true;
                self.skip_outside(record)?;
            }
            Err(fault) => return Err(fault),
        }
        Ok(())
    }

    /// `None` for a comment.
    fn entry_in_words(&mut self, &Record { text, line, .. }: &Record) -> Result<Option<Entry>, Fault> {
        let columns = self.header.column(Label::Code).zip(self.header.column(Label::Minute));
        let entry = |text| row::entry(text, columns.map(|(code, minute)| code < minute));
        let first_hash = text.split([',', ';', '\t', '|']).find(|cell| cell.contains('#'));
        check_cell(first_hash.unwrap_or_default().trim_matches([' ', '"']))?;
        let is_first_word = |code| tokens(text)[1].meaning == Meaning::Number(code);
        let opens_with_its_code =
            || matches!(entry(&text[1..]), Ok(Entry::Do { code: CodeCell::Number(code), .. }) if is_first_word(code));
        let is_decorated = self.first_mark.is_some_and(|mark| DECORATIONS.contains(&mark));
        match Lead::of(text) {
            Lead::Comment if !(is_numbered(text) && opens_with_its_code()) => return Ok(None),
            Lead::Doubtful if is_decorated && !uncommented(text).contains(STRIKES) => {}
            Lead::Comment | Lead::Doubtful => return Err(Fault::MaybeStruckOut(text.to_owned())),
            Lead::Live => {}
        }
        let is_its_place = |number: usize| number > 0 && (number - 1..=number).contains(&self.entries.len());
        match row::numbered(text).map(|(number, rest)| (number, entry(rest))) {
            _ if [text, uncommented(text)].iter().all(|it| it.matches('"').count() % 2 == 1) => Err(Fault::OpenQuote),
            Some((number, Err(Fault::NoMinute(_)))) if is_its_place(number) => Err(Fault::NoMinute(text.to_owned())),
            Some((_, Ok(entry))) => {
                self.skip(Skipped::Numbering, line);
                Ok(Some(entry))
            }
            _ => entry(text).map(Some),
        }
    }

    fn add(&mut self, entry: Entry, record: &Record) -> Result<(), Fault> {
        // Rows need not be sorted, but behind a divider, time that starts again is another plan's.
        if let (Entry::Do { minute, .. }, Some(&(_, Entry::Do { minute: last, .. }))) = (entry, self.entries.last())
            && self.follows_divider
            && minute <= last
        {
            return Err(Fault::TwoPlans);
        }
        let is_read = |&(column, _): &(usize, &String)| record.cells.len() == 1 || self.header.is_ours(column);
        let mut read = record.cells.iter().enumerate().filter(is_read).map(|(_, cell)| cell.trim_start_matches('#'));
        let leftovers = [
            (Skipped::Comment, read.any(|cell| uncommented(cell) != cell)),
            (Skipped::Symbols, tokens(record.text).iter().any(|word| word.meaning == Meaning::Symbol)),
            (Skipped::Cells, record.cells.iter().skip(self.header.names.len().max(1)).any(|cell| !cell.is_empty())),
        ];
        leftovers.into_iter().filter(|it| it.1).for_each(|(what, _)| self.skip(what, record.line));
        (self.follows_gap, self.follows_divider) = (false, false);
        self.entries.push((record.line, entry));
        Ok(())
    }

    /// A line above the header, below the table, or with no words.
    fn skip_outside(&mut self, record: &Record) -> Result<(), Fault> {
        match Lead::of(record.text) {
            _ if !has_words(record.text) => {}
            Lead::Comment => self.skip(Skipped::Comment, record.line),
            _ if self.could_be_a_row(record) => return Err(Fault::OutsideTable(record.text.to_owned())),
            _ => self.skip(Skipped::Prose, record.line),
        }
        Ok(())
    }

    fn could_be_a_row(&self, record: &Record) -> bool {
        is_stray(record.text) || self.header.could_hold(record)
    }

    fn skip(&mut self, what: Skipped, line: usize) {
        self.skipped.entry(what).or_default().insert(line);
    }
}

fn has_words(line: &str) -> bool {
    line.contains(char::is_alphanumeric) && !is_fence(line)
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}
