//! Comments, struck-out rows, and the marks that could be either.

use super::words::{Meaning, Verb, tokens};
use crate::formats::{Fault, FileError};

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
        let marks = &text[..text.find(char::is_alphanumeric).unwrap_or(text.len())];
        let after_bullet = text.trim_start_matches(['*', '+', '•', '|', '"', ' ', '\t']);
        let after_bullet = after_bullet.strip_prefix("- ").unwrap_or(after_bullet).to_lowercase();
        let is_struck_whole = after_bullet.starts_with("~~") && text.ends_with("~~") && text.matches("~~").count() == 2;
        if marks.starts_with(';') && text[marks.len()..].contains(';')
            || marks.starts_with('\'') && text[1..].contains('\'')
        {
            // These could as well be an empty cell and a quoted one.
            Self::Doubtful
        } else if is_struck_whole || LINE_MARKS.iter().any(|mark| after_bullet.starts_with(mark)) {
            Self::Comment
        } else if is_struck(uncommented(text))
            || !marks.chars().all(|mark| HARMLESS.contains(mark))
            || marks.contains("--")
        {
            Self::Doubtful
        } else {
            Self::Live
        }
    }
}

pub(super) fn is_struck(text: &str) -> bool {
    text.contains(['~', '\u{335}', '\u{336}'])
}

pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("```") || line.starts_with("~~~")
}

/// Turns comments that span lines into line comments, so that every line keeps its number.
pub(super) fn without_blocks(text: &str) -> Result<String, FileError> {
    let (mut plain, mut open): (String, Option<(&str, usize)>) = (String::new(), None);
    let lines: Vec<&str> = text.lines().collect();
    let last_ends = BLOCK_MARKS.map(|(_, end)| lines.iter().rposition(|line| line.contains(end)));
    for (index, &line) in lines.iter().enumerate() {
        let (mut kept, mut rest) = (String::new(), line);
        loop {
            if let Some((end, _)) = open {
                let Some((_, after)) = rest.split_once(end) else { break };
                (rest, open) = (after, None);
            }
            // Further along a line, an opening that is never closed is part of a note.
            let opens = |(&(start, end), last_end): (&(&str, &'static str), Option<usize>)| {
                let (before, after) = rest.split_once(start)?;
                let is_in_a_note =
                    before.matches('"').count() % 2 == 1 || before.contains('#') || before.contains("//");
                let is_closed = start != end && (after.contains(end) || last_end > Some(index));
                let leads = before.trim().is_empty() && (start != end || after.trim().is_empty());
                (leads || is_closed && !is_in_a_note).then_some((before, after, end))
            };
            let Some((before, after, end)) = BLOCK_MARKS.iter().zip(last_ends).find_map(opens) else {
                kept += rest;
                break;
            };
            kept += before;
            (rest, open) = (after, Some((end, index + 1)));
        }
        plain += if kept.trim().is_empty() && kept != line { "#" } else { &kept };
        plain.push('\n');
    }
    open.map_or(Ok(plain), |(_, number)| Err(Fault::OpenComment.at(number)))
}

/// What a spreadsheet writes for a broken cell. It starts with `#`, but its row must not vanish as a comment.
pub(super) fn broken_cell(line: &str) -> Option<&str> {
    let is_error = |cell: &&str| {
        let Some(rest) = cell.strip_prefix('#') else { return false };
        let is_shouted = !rest.contains(|c: char| c.is_lowercase() || c == ' ')
            && (rest.ends_with(['!', '?']) || rest.contains('/'));
        is_shouted || rest.len() > 1 && rest.bytes().all(|byte| byte == b'#') && line.trim() != *cell
    };
    let first_hash =
        line.split([',', ';', '\t', '|']).map(|cell| cell.trim_matches([' ', '"'])).find(|cell| cell.contains('#'));
    first_hash.filter(is_error)
}

/// The line without a comment at its end. A `#` directly before a code's number starts none.
pub(super) fn uncommented(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or_default();
    let is_code_sign = |at: usize| {
        let before = tokens(&line[..at]);
        let numbers = before.iter().filter(|token| matches!(token.meaning, Meaning::Number(_))).count();
        let is_reply = before.iter().any(|token| token.meaning == Meaning::Verb(Verb::Reply));
        let awaits_code = numbers < 2 && !is_reply && !before.is_empty();
        line[at + 1..].starts_with(|next: char| next.is_ascii_digit()) && awaits_code
    };
    let mut signs = line.match_indices('#').map(|(at, _)| at).peekable();
    signs.next_if(|&at| is_code_sign(at));
    signs.next().map_or(line, |at| &line[..at])
}
