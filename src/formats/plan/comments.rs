//! Comments, struck-out rows, and the marks that could be either.

use super::words::{Meaning, Token, Verb, tokens};
use crate::formats::{Fault, FileError};
use crate::rules::escape::Channel;

const LINE_MARKS: [&str; 9] = ["#", "//", "--", ";", "%", "::", "rem ", "!", "'"];
const BLOCK_MARKS: [(&str, &str); 7] = [
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("/*", "*/"),
    ("<!--", "-->"),
    ("(*", "*)"),
    ("{-", "-}"),
    ("<del>", "</del>"),
];
/// What may stand before a live row: bullets, emphasis, quotes around a cell, and empty cells.
const HARMLESS: &str = "-*+•·–—−.|,\"`№ \t\u{a0}";
pub(super) const STRIKES: [char; 7] = ['~', '\u{335}', '\u{336}', '?', '✗', '✘', '❌'];

/// What the marks before a row, or a cell, make of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Lead {
    Live,
    Comment,
    Doubtful,
}

impl Lead {
    pub fn of(text: &str) -> Self {
        let text = text.trim();
        let (marks, rest) = text.split_at(text.find(char::is_alphanumeric).unwrap_or(text.len()));
        let bare = text.trim_start_matches(['*', '+', '•', '|', '"', ' ', '\t']);
        let bare = bare.strip_prefix("- ").unwrap_or(bare).to_lowercase();
        let is_struck_whole = bare.starts_with("~~") && text.ends_with("~~") && text.matches("~~").count() == 2;
        let is_odd = marks.contains("--") || !marks.chars().all(|mark| HARMLESS.contains(mark));
        // These could as well be an empty cell and a quoted one.
        if [';', '\''].iter().any(|&mark| marks.starts_with(mark) && rest.contains(mark)) {
            Self::Doubtful
        } else if is_struck_whole || LINE_MARKS.iter().any(|mark| bare.starts_with(mark)) {
            Self::Comment
        } else if is_odd || uncommented(text).contains(STRIKES) {
            Self::Doubtful
        } else {
            Self::Live
        }
    }
}

/// The text without the comments that are enclosed in marks, and the lines that held them. Lines keep their numbers.
pub(super) fn without_blocks(text: &str) -> Result<(String, Vec<usize>), FileError> {
    let last_ends = BLOCK_MARKS.map(|(_, end)| text.rfind(end));
    let (mut plain, mut commented, mut at, mut line) = (String::new(), Vec::new(), 0, 1);
    let (mut has_text, mut is_in_quotes, mut is_in_note) = (false, false, false);
    while let Some(next) = text[at..].chars().next() {
        // Further along a line, an opening that is never closed is part of a note.
        let opens = |&(&(start, end), last_end): &(&(&str, &str), Option<usize>)| {
            text[at..].strip_prefix(start).is_some_and(|after| match start == end {
                true => !has_text && after.trim_start_matches([' ', '\t']).starts_with('\n'),
                false => !has_text || !is_in_quotes && !is_in_note && last_end >= Some(at + start.len()),
            })
        };
        if let Some(((start, end), _)) = BLOCK_MARKS.iter().zip(last_ends).find(opens) {
            let (inside, _) = text[at + start.len()..].split_once(end).ok_or(Fault::OpenComment.at(line))?;
            let breaks = inside.matches('\n').count();
            commented.extend(line..=line + breaks);
            plain += &format!(" {}", "\n".repeat(breaks));
            at += start.len() + inside.len() + end.len();
            (line, has_text) = (line + breaks, has_text && breaks == 0);
            continue;
        }
        has_text = next != '\n' && (has_text || !next.is_whitespace());
        is_in_quotes = has_text && is_in_quotes != (next == '"');
        is_in_note = has_text && (is_in_note || next == '#' || text[at..].starts_with("//"));
        (at, line) = (at + next.len_utf8(), line + usize::from(next == '\n'));
        plain.push(next);
    }
    Ok((plain, commented))
}

/// What a spreadsheet writes for a broken cell starts with `#`, but its row must not vanish as a comment.
pub(super) fn check_cell(cell: &str) -> Result<(), Fault> {
    let is_shouted = !cell.contains(|c: char| c.is_lowercase() || c == ' ') && cell.contains(['!', '?', '/']);
    let is_broken = cell.starts_with('#') && is_shouted || cell.len() > 2 && cell.trim_matches('#').is_empty();
    if is_broken { Err(Fault::BadNumber(cell.to_owned())) } else { Ok(()) }
}

/// The line without a comment at its end. A `#` directly before a code's number starts none.
pub(super) fn uncommented(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or_default();
    let is_whole = |row: &str| tokens(row).iter().filter(|word| word.is_number()).count() >= 2;
    let line = line.split_once(" -- ").map(|(row, _)| row).filter(|row| is_whole(row)).unwrap_or(line);
    let is_code_sign = |at: usize| {
        let before = tokens(&line[..at]);
        let is_reply = before.iter().any(|word: &Token| word.meaning == Meaning::Verb(Verb::Reply(Channel::Phone)));
        is_numbered(&line[at..]) && !before.is_empty() && !is_whole(&line[..at]) && !is_reply
    };
    let mut signs = line.match_indices('#').map(|(at, _)| at).peekable();
    signs.next_if(|&at| is_code_sign(at));
    signs.next().map_or(line, |at| &line[..at])
}

/// Whether the text is a row's number, as in `#2`.
pub(super) fn is_numbered(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}
