//! A table under a header. Cells are read by their column, and the words around the table are left alone.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::comments::{Lead, broken_cell, is_fence, is_struck, uncommented};
use super::header::{BAR, Header, cells};
use super::words::{Label, Meaning, Token, Verb, tokens};
use super::{Entries, Entry, list};
use crate::formats::{Fault, FileError};

struct Record {
    /// Numbered from 1. A quoted cell can hold line breaks.
    lines: RangeInclusive<usize>,
    cells: Vec<String>,
}

struct Table<'a> {
    lines: &'a [&'a str],
    header: &'a Header,
    /// Whether every row starts with `#`, which is then how that column is written, and no comment.
    all_hashed: bool,
}

/// Also gives the table's lines, if there are other words around it.
pub(super) fn read(lines: &[&str], header: &Header) -> Result<(Entries, Option<RangeInclusive<usize>>), FileError> {
    let mut records = records(lines, header)?;
    let header = &Header { copies: copies_column(header, &records)?, ..header.clone() };
    let mut table = Table { lines, header, all_hashed: false };
    if let Some(prose) = records.iter().position(|record| table.starts_prose(record)) {
        records.truncate(prose);
    }
    let mut firsts = records
        .iter()
        .filter(|it| it.cells.len() > 1)
        .map(|it| it.cells[0].as_str())
        .filter(|it| it.contains(char::is_alphanumeric));
    table.all_hashed = header.minute > 0
        && firsts.clone().count() > 1
        && firsts.clone().map(|cell| cell.starts_with("# ")).all_equal()
        && firsts.all(|cell| cell.starts_with('#'));

    let mut entries = Entries::default();
    for record in &records {
        let line = *record.lines.start();
        if let Some((entry, copies)) = table.entry(record).map_err(|fault| fault.at(line))? {
            entries.add(line, entry, copies)?;
        }
    }
    let own = header.line + 1..=records.last().map_or(header.line + 1, |record| *record.lines.end());
    let mut has_surroundings = false;
    for (&line, number) in lines.iter().zip(1..).filter(|(_, number)| !own.contains(number)) {
        let words = tokens(uncommented(line));
        if words.is_empty() || is_fence(line) || Lead::of(line) == Lead::Comment {
            continue;
        }
        let as_cells = Record { lines: number..=number, cells: cells(line, header.delimiter) };
        if Header::at(lines, number - 1).is_some() {
            return Err(Fault::TwoTables.at(number));
        }
        if list::is_stray_row(line) || table.could_be_a_row(&as_cells) {
            return Err(Fault::OutsideTable(line.trim().to_owned()).at(number));
        }
        has_surroundings = true;
    }
    Ok((entries, has_surroundings.then_some(own)))
}

/// A column such as "count" or "times" only holds copies if it holds plain counts that are not the rows' own numbers.
fn copies_column(header: &Header, records: &[Record]) -> Result<Option<usize>, FileError> {
    let Some(column) = header.copies.filter(|_| header.copies_are_guessed) else { return Ok(header.copies) };
    let cells = records
        .iter()
        .filter_map(|record| record.cells.get(column))
        .filter(|cell| cell.contains(char::is_alphanumeric));
    match cells.map(|cell| cell.parse::<u32>()).collect::<Result<Vec<_>, _>>() {
        Ok(counts)
            if counts.len() > 1
                && counts[0] <= 1
                && counts.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1])) =>
        {
            Err(Fault::UnclearColumn(header.names[column].clone()).at(header.line + 1))
        }
        Ok(_) => Ok(Some(column)),
        Err(_) => Ok(None),
    }
}

/// Up to a code fence. A table with bars also ends at the first line without one.
fn records(lines: &[&str], header: &Header) -> Result<Vec<Record>, FileError> {
    let first = header.line + 2;
    let body = lines[header.line + 1..].iter().take_while(|line| !is_fence(line));
    if header.delimiter == BAR {
        let rows = body.zip(first..).filter(|(line, _)| !line.trim().is_empty());
        let rows = rows.take_while(|(line, _)| line.contains('|') || Lead::of(line) == Lead::Comment);
        return Ok(rows.map(|(line, number)| Record { lines: number..=number, cells: cells(line, BAR) }).collect());
    }
    // A quote that is never closed swallows every row after it, and then this one too.
    const LAST_ROW: &str = "end";
    let (mut text, mut is_in_quotes) = (String::new(), false);
    for line in body.copied().chain([LAST_ROW]) {
        let is_odd = line.matches('"').count() % 2 == 1;
        // A comment's lone quote opens no cell.
        let is_comment = is_odd && !is_in_quotes && Lead::of(line) == Lead::Comment && !line.starts_with('"');
        is_in_quotes ^= is_odd && !is_comment;
        text += if is_comment { "#" } else { line };
        text.push('\n');
    }
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader.has_headers(false).flexible(true).delimiter(header.delimiter).from_reader(text.as_bytes());
    let (mut records, mut record) = (Vec::new(), csv::StringRecord::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        // The reader skips blank lines before a record, so its first line is counted back from its last.
        let last = (first + reader.position().line() as usize).saturating_sub(2);
        let start = last.saturating_sub(record.as_slice().matches('\n').count());
        records.push(Record { lines: start..=last, cells: record.iter().map(|cell| cell.trim().to_owned()).collect() });
    }
    match records.pop() {
        Some(last) if last.cells != [LAST_ROW] => Err(Fault::OpenQuote.at(last.lines.start() + 1)),
        _ => Ok(records),
    }
}

impl Table<'_> {
    fn text(&self, record: &Record) -> &str {
        self.lines[record.lines.start() - 1].trim()
    }

    fn starts_prose(&self, record: &Record) -> bool {
        let follows_gap = self.lines[record.lines.start() - 2].trim().is_empty();
        follows_gap
            && self.entry(record).is_err()
            && !self.could_be_a_row(record)
            && !list::is_stray_row(self.text(record))
    }

    fn could_be_a_row(&self, record: &Record) -> bool {
        let words = |column: Option<usize>| {
            column.and_then(|at| record.cells.get(at)).map(|cell| tokens(cell)).unwrap_or_default()
        };
        let (minute, action) = (words(Some(self.header.minute)), words(self.header.action));
        let is_timed = minute.len() <= 2 && minute.iter().any(Token::is_number);
        let acts = action.len() <= 3 && action.first().is_some_and(Token::resembles_verb);
        record.cells.len() > 1 && (is_timed || acts) && record.cells[1..].iter().any(|cell| !cell.is_empty())
    }

    /// With how many copies of it. A comment, a rule, an empty row and the header again give none.
    fn entry(&self, record: &Record) -> Result<Option<(Entry, u32)>, Fault> {
        let (header, text) = (self.header, self.text(record));
        if !record.cells.iter().any(|cell| cell.contains(char::is_alphanumeric)) || record.cells == header.names {
            return Ok(None);
        }
        let ours =
            || record.cells.iter().enumerate().filter(|&(column, _)| header.is_ours(column)).map(|(_, cell)| cell);
        if let Some(cell) = ours().find_map(|cell| broken_cell(&format!("{cell},")).map(str::to_owned)) {
            return Err(Fault::BadNumber(cell));
        }
        if self.is_comment(record)? {
            return Ok(None);
        }
        if record.cells.len() == 1 {
            let code_first = header.code.map(|code| code < header.minute);
            return Ok(Some((list::entry(text, &tokens(uncommented(text)), code_first)?, 1)));
        }
        // After a space, a quote opens no cell for the CSV reader, though it was meant to.
        let is_one_line = record.lines.start() == record.lines.end() && header.delimiter != BAR;
        if is_one_line && text.matches('"').count() % 2 == 1 && record.cells.iter().any(|cell| cell.starts_with('"')) {
            return Err(Fault::OpenQuote);
        }
        let ends_in_comment = ours().next_back().is_some_and(|cell| cell.contains(" #") || cell.contains("//"));
        let beyond = record.cells.iter().skip(header.names.len()).find(|cell| !cell.is_empty());
        if beyond.is_some_and(|cell| Lead::of(cell) != Lead::Comment)
            && header.is_ours(header.names.len() - 1)
            && !ends_in_comment
        {
            return Err(Fault::ExtraNumber(text.to_owned()));
        }
        self.by_column(record).map(Some)
    }

    fn is_comment(&self, record: &Record) -> Result<bool, Fault> {
        let (text, first) = (self.text(record), &record.cells[0]);
        let doubt = || Err(Fault::MaybeStruckOut(text.to_owned()));
        let is_bare_cell = !(text.starts_with('"') || self.header.delimiter == BAR && text.starts_with('|'));
        if text.starts_with(';') && self.header.delimiter == b';' && record.cells.len() > self.header.names.len() {
            return doubt();
        }
        match Lead::of(first) {
            Lead::Comment if first.starts_with('#') && self.all_hashed => {}
            Lead::Comment
                if first.starts_with(['#', '!'])
                    && self.header.starts_with_notes()
                    && self.by_column(record).is_ok() => {}
            Lead::Comment if self.header.is_ours(0) && !self.is_code_sign(0, first) => return Ok(true),
            Lead::Comment | Lead::Doubtful if is_struck(first) || first.starts_with(['<', '>']) => return doubt(),
            // The mark could be the cell's own: a note's, a row number's or a code's.
            Lead::Comment if is_bare_cell && self.by_column(record).is_ok() => return doubt(),
            Lead::Comment if is_bare_cell => return Ok(true),
            Lead::Comment if !first.starts_with('#') && !text.starts_with('"') => return doubt(),
            _ => {}
        }
        let mut ours = record.cells.iter().enumerate().filter(|&(column, _)| self.header.is_ours(column));
        let is_marked = |(column, cell): (usize, &String)| {
            cell.contains(char::is_alphanumeric) && Lead::of(cell) != Lead::Live && !self.is_code_sign(column, cell)
        };
        if ours.any(is_marked) { doubt() } else { Ok(false) }
    }

    fn is_code_sign(&self, column: usize, cell: &str) -> bool {
        Some(column) == self.header.code
            && cell.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    fn by_column(&self, record: &Record) -> Result<(Entry, u32), Fault> {
        let (header, text) = (self.header, || self.text(record).to_owned());
        let mut verb = None;
        let mut number_in = |column: Option<usize>| {
            let Some((column, cell)) = column.and_then(|at| Some((at, record.cells.get(at)?))) else { return Ok(None) };
            let cell = if self.is_code_sign(column, cell) { &cell[1..] } else { cell };
            let mut number = None;
            // The bar makes a comma between digits a decimal mark.
            for word in tokens(&format!("{}|", uncommented(cell))) {
                match word.meaning {
                    Meaning::Number(found) if number.replace(found).is_some() => {
                        return Err(Fault::ExtraNumber(text()));
                    }
                    Meaning::Verb(found) if verb.replace(found).is_some_and(|other| other != found) => {
                        return Err(Fault::TwoActions(text()));
                    }
                    Meaning::BadNumber => return Err(Fault::BadNumber(word.text)),
                    Meaning::Unknown => return Err(Fault::UnknownWord(word.text)),
                    Meaning::Label(Label::Copies) if Some(column) != header.copies => {
                        return Err(Fault::UnknownWord(word.text));
                    }
                    _ => {}
                }
            }
            Ok(number)
        };
        let (minute, in_action) = (number_in(Some(header.minute))?, number_in(header.action)?);
        let (code, copies) = (number_in(header.code)?, number_in(header.copies)?.unwrap_or(1));
        let verb = verb.ok_or_else(|| Fault::NoAction(text()))?;
        let minute = minute.ok_or_else(|| Fault::NoMinute(text()))?;
        match (verb, code.or(in_action)) {
            _ if code.zip(in_action).is_some_and(|(one, other)| one != other) => Err(Fault::ExtraNumber(text())),
            (Verb::Do(action), Some(code)) => Ok((Entry::Do { minute, action, code }, copies)),
            (Verb::Do(_), None) => Err(Fault::NoCode(text())),
            (Verb::Reply, None) if copies <= 1 => Ok((Entry::Reply { minute }, 1)),
            (Verb::Reply, _) => Err(Fault::ExtraNumber(text())),
        }
    }
}
