//! Plan files as people write them. A line is a row, a header, a title above the rows, or an error.

use std::fmt::Write;

use super::decode::decode;
use super::plan_words::{Label, Meaning, Token, Verb, broken_cell, tokens, uncommented};
use super::{Fault, FileError};
use crate::rules::escape::{Code, Minute, Plan, Room, Row, RowFault};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlanFile {
    pub plan: Plan,
    /// The minutes of the `reply` rows.
    pub replies: Vec<Minute>,
}

pub fn read(bytes: &[u8], room: Room) -> Result<PlanFile, FileError> {
    let text = decode(bytes)?;
    let (mut rows, mut lines, mut replies) = (Vec::new(), Vec::new(), Vec::new());
    let (mut header, mut headers, mut has_title): (Option<Header>, _, _) = (None, 0, false);
    for (line, number) in text.lines().zip(1..) {
        if let Some(cell) = broken_cell(line) {
            return Err(Fault::BadNumber(cell.to_owned()).at(number));
        }
        let code_first = header.as_ref().map(|header| header.code_first);
        let line = uncommented(line, code_first == Some(true));
        let words = tokens(line);
        if words.is_empty() {
            continue;
        }
        if headers.max(rows.len() + replies.len()) == Plan::MAX_ROWS {
            return Err(Fault::Row(RowFault::TooManyRows).at(number));
        }
        if let Some(found) = Header::read(line, &words) {
            (header, headers) = (Some(found), headers + 1);
            continue;
        }
        if header.is_none() && rows.is_empty() && replies.is_empty() && is_title(&words) {
            has_title = true;
            continue;
        }
        let words = header.as_ref().and_then(|header| header.known_cells(line)).map_or(words, |cells| tokens(&cells));
        match entry(line, &words, code_first, room).map_err(|fault| fault.at(number))? {
            Entry::Reply(minute) => replies.push(minute),
            Entry::Row(row) => {
                rows.push(row);
                lines.push(number);
            }
        }
    }
    // A header or a comment alone is a plan to do nothing; an empty file, or one of prose, is a mistake.
    if rows.is_empty() && replies.is_empty() && header.is_none() && (has_title || !text.contains('#')) {
        return Err(Fault::NoRows.into());
    }
    let plan = Plan::new(room, rows).map_err(|error| Fault::Row(error.fault).at(lines[error.row]))?;
    Ok(PlanFile { plan, replies })
}

/// Writes rows under a comment.
pub fn write(comment: &str, rows: &[Row]) -> String {
    let mut text: String = comment.lines().map(|line| format!("# {line}\n")).collect();
    for row in rows {
        let _ = writeln!(text, "{:<4} {:<4} {}", row.minute, row.action, row.code);
    }
    text
}

enum Entry {
    Row(Row),
    Reply(Minute),
}

struct Header {
    code_first: bool,
    /// The delimiter and which columns matter, if some, such as notes, do not.
    columns: Option<(u8, Vec<bool>)>,
}

impl Header {
    fn read(line: &str, words: &[Token]) -> Option<Self> {
        let place = |label| words.iter().position(|word| word.meaning == Meaning::Label(label));
        let is_data = |word: &Token| matches!(word.meaning, Meaning::Number(_) | Meaning::BadNumber | Meaning::Verb(_));
        let all_known = words.iter().all(|word| word.meaning != Meaning::Unknown);
        let minute = place(Label::Minute)?;
        if words.iter().any(is_data) || place(Label::Action).is_none() && !(all_known && place(Label::Code).is_some()) {
            return None;
        }
        // "№" heads a column of row numbers as often as one of codes.
        let is_label =
            |word: &Token| matches!(word.meaning, Meaning::Label(_)) && word.text.starts_with(char::is_alphabetic);
        let columns =
            [b'\t', b';', b'|', b','].into_iter().find(|&it| line.contains(char::from(it))).map(|delimiter| {
                (
                    delimiter,
                    cells(line, delimiter).iter().map(|cell| tokens(cell).iter().any(is_label)).collect::<Vec<_>>(),
                )
            });
        Some(Self {
            code_first: words[..minute]
                .iter()
                .any(|word| is_label(word) && word.meaning == Meaning::Label(Label::Code)),
            columns: columns.filter(|(_, known)| known.contains(&false)),
        })
    }

    fn known_cells(&self, line: &str) -> Option<String> {
        let (delimiter, known) =
            self.columns.as_ref().filter(|(delimiter, _)| line.contains(char::from(*delimiter)))?;
        let cells = cells(line, *delimiter);
        let kept = cells.iter().enumerate().filter(|&(column, _)| known.get(column).copied().unwrap_or(true));
        Some(kept.flat_map(|(_, cell)| [cell, "\t"]).collect())
    }
}

fn cells(line: &str, delimiter: u8) -> csv::StringRecord {
    // A table's first bar is optional, line by line.
    let line = line.trim_start_matches(' ').strip_prefix('|').unwrap_or(line);
    let mut reader = csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
    reader.records().next().and_then(Result::ok).unwrap_or_default()
}

/// Anything that could be a mistyped row is no title, so that it is reported rather than dropped.
fn is_title(words: &[Token]) -> bool {
    let is_number = |word: &Token| matches!(word.meaning, Meaning::Number(_) | Meaning::BadNumber);
    let unknown = words.iter().filter(|word| word.meaning == Meaning::Unknown).count();
    let numbers = words.iter().filter(|word| is_number(word)).count();
    let acts = (numbers > 0 || unknown == 0) && words.iter().take(8).any(Token::resembles_verb);
    let names_code = words.windows(2).any(|pair| pair[0].meaning == Meaning::Label(Label::Code) && is_number(&pair[1]));
    !(is_number(&words[0]) || acts || names_code || numbers == 2 && unknown <= 1)
}

fn entry(line: &str, words: &[Token], code_first: Option<bool>, room: Room) -> Result<Entry, Fault> {
    let row_text = || line.trim().to_owned();
    let (mut verb, mut numbers) = (None, Vec::new());
    for (place, word) in words.iter().enumerate() {
        match word.meaning {
            Meaning::Unknown => return Err(Fault::UnknownWord(word.text.clone())),
            Meaning::BadNumber => return Err(Fault::BadNumber(word.text.clone())),
            Meaning::Number(number) => numbers.push((place, number)),
            Meaning::Verb(found) if verb.is_some_and(|(_, other)| other != found) => {
                return Err(Fault::TwoActions(row_text()));
            }
            Meaning::Verb(found) => verb = verb.or(Some((place, found))),
            Meaning::Label(_) | Meaning::At | Meaning::Filler => {}
        }
    }
    let (verb_place, verb) = verb.ok_or_else(|| Fault::NoAction(row_text()))?;
    let before = |place: usize| place.checked_sub(1).map(|place| words[place].meaning);
    let after = |place: usize| words.get(place + 1).map(|word| word.meaning);
    let is_code = |place| before(place) == Some(Meaning::Label(Label::Code));
    let has_unit = |place| {
        after(place) == Some(Meaning::Label(Label::Minute)) && !matches!(after(place + 1), Some(Meaning::Number(_)))
    };
    match (verb, numbers.as_slice()) {
        (_, []) => Err(Fault::NoMinute(row_text())),
        (Verb::Reply, &[(_, minute)]) => Ok(Entry::Reply(Minute(minute))),
        (Verb::Do(_), &[(place, _)]) if place > verb_place => Err(Fault::NoMinute(row_text())),
        (Verb::Do(_), [_]) => Err(Fault::NoCode(row_text())),
        (Verb::Do(action), &[(first_place, first), (second_place, second)]) => {
            let code_first = if is_code(second_place) || has_unit(first_place) {
                false
            } else if is_code(first_place) || has_unit(second_place) || before(second_place) == Some(Meaning::At) {
                true
            } else if let Some(code_first) = code_first {
                code_first
            } else if first_place < verb_place {
                false
            } else if before(second_place) == Some(Meaning::Label(Label::Minute)) {
                true
            } else {
                return Err(Fault::Unordered(row_text()));
            };
            let (minute, code) = if code_first { (second, first) } else { (first, second) };
            let unknown = Fault::Row(RowFault::UnknownCode { code, codes: room.numbers().codes });
            Ok(Entry::Row(Row { minute: Minute(minute), action, code: Code::new(code).ok_or(unknown)? }))
        }
        _ => Err(Fault::ExtraNumber(row_text())),
    }
}
