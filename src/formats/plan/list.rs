//! A file without columns: each line is a row in words, a comment, or a title above the rows.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::comments::{Lead, broken_cell, is_fence, is_struck, uncommented};
use super::words::{Label, Meaning, Token, Verb, tokens};
use super::{Entries, Entry};
use crate::formats::{Fault, FileError};

/// Brackets, quotes and the like. Before every row they decorate it, and before only some they could strike it out.
const DECORATIONS: [char; 10] = ['(', '[', '{', '@', '>', '\'', ';', '│', '┃', '║'];

/// Under a heading it is a table without bars, and then it also gives its lines if there are other words around it.
pub(super) fn read(lines: &[&str]) -> Result<(Entries, Option<RangeInclusive<usize>>), FileError> {
    let order = |line: &&str| heading_order(&tokens(uncommented(line))).filter(|_| Lead::of(line) != Lead::Comment);
    let Some(heading) = lines.iter().position(|line| order(line).is_some()) else { return Ok((rows(lines, 0)?, None)) };
    let is_prose = |line: &str| {
        line.contains(char::is_alphanumeric)
            && Lead::of(line) != Lead::Comment
            && !is_stray_row(line)
            && order(&line).is_none()
    };
    let is_break = |line: &str| line.trim().is_empty() || is_fence(line);
    let end =
        (heading + 1..lines.len()).find(|&at| is_break(lines[at - 1]) && is_prose(lines[at])).unwrap_or(lines.len());
    let is_row = |line: &&str| Lead::of(line) != Lead::Comment && is_stray_row(line);
    if lines[..heading].iter().any(is_row) {
        return Ok((rows(lines, 0)?, None));
    }
    if let Some(stray) = (end..lines.len()).find(|&at| is_row(&lines[at])) {
        return Err(Fault::OutsideTable(lines[stray].trim().to_owned()).at(stray + 1));
    }
    let last = (heading..end).rfind(|&at| !is_break(lines[at])).unwrap_or(heading);
    let has_surroundings = end < lines.len() || lines[..heading].iter().any(|line| is_prose(line));
    Ok((rows(&lines[heading..end], heading)?, has_surroundings.then_some(heading + 1..=last + 1)))
}

/// A row, or something too like one to pass for prose.
pub(super) fn is_stray_row(line: &str) -> bool {
    let words = tokens(uncommented(line));
    let count = |is_counted: fn(&Token) -> bool| words.iter().filter(|word| is_counted(word)).count();
    let is_terse = (1..=2).contains(&count(Token::is_number)) && count(|word| word.meaning == Meaning::Unknown) <= 1;
    let acts = count(|word| word.resembles_verb() && word.meaning != Meaning::Verb(Verb::Reply)) > 0;
    entry(line, &words, None).is_ok() || is_terse && (acts || count(Token::is_number) == words.len())
}

/// So many lines of the file come before these.
fn rows(lines: &[&str], skipped: usize) -> Result<Entries, FileError> {
    let (mut entries, mut code_first) = (Entries::default(), None);
    let (mut has_title, mut has_comment) = (false, false);
    let marks = lines.iter().filter(|line| Lead::of(line) != Lead::Comment && is_stray_row(line));
    let decoration = marks
        .filter_map(|line| line.trim_start().chars().next())
        .all_equal_value()
        .ok()
        .filter(|it| DECORATIONS.contains(it));
    for (&line, number) in lines.iter().zip(skipped + 1..).filter(|(line, _)| !is_fence(line)) {
        if let Some(cell) = broken_cell(line) {
            return Err(Fault::BadNumber(cell.to_owned()).at(number));
        }
        let lead = Lead::of(line);
        has_comment |= lead == Lead::Comment;
        let (whole, line) = (line, uncommented(line));
        let words = tokens(line);
        if lead == Lead::Comment || words.is_empty() {
            continue;
        }
        let is_decorated = decoration.is_some_and(|mark| line.trim_start().starts_with(mark)) && !is_struck(line);
        if let Some(order) = heading_order(&words) {
            code_first = Some(order);
        } else if code_first.is_none() && entries.0.is_empty() && !could_be_a_row(&words) {
            has_title = true;
        } else if lead == Lead::Doubtful && !is_decorated {
            return Err(Fault::MaybeStruckOut(line.trim().to_owned()).at(number));
        } else if [line, whole].iter().all(|text| text.matches('"').count() % 2 == 1) {
            return Err(Fault::OpenQuote.at(number));
        } else {
            entries.add(number, entry(line, &words, code_first).map_err(|fault| fault.at(number))?, 1)?;
        }
    }
    // A heading or a comment alone is a plan to do nothing; an empty file, or one of prose, is a mistake.
    if entries.0.is_empty() && code_first.is_none() && (has_title || !has_comment) {
        return Err(Fault::NoRows.into());
    }
    Ok(entries)
}

/// For a line such as `code action minute`: whether the code comes before the minute.
fn heading_order(words: &[Token]) -> Option<bool> {
    let place = |label| words.iter().position(|word| word.meaning == Meaning::Label(label) && word.is_spelled());
    let minute = place(Label::Minute)?;
    let has_data = words.iter().any(|word| word.is_number() || matches!(word.meaning, Meaning::Verb(_)));
    let all_known = words.iter().all(|word| word.meaning != Meaning::Unknown);
    let is_heading = !has_data && (place(Label::Action).is_some() || all_known && place(Label::Code).is_some());
    is_heading.then(|| place(Label::Code).is_some_and(|code| code < minute))
}

/// Anything that could be a mistyped row is no title, so that it is reported rather than dropped.
fn could_be_a_row(words: &[Token]) -> bool {
    let unknown = words.iter().filter(|word| word.meaning == Meaning::Unknown).count();
    let numbers = words.iter().filter(|word| word.is_number()).count();
    let names = |label| words.iter().any(|word| word.meaning == Meaning::Label(label));
    let is_specific = numbers > 0 || unknown == 0 || names(Label::Code) || names(Label::Minute);
    let acts = words[0].resembles_verb() || is_specific && words.iter().take(12).any(Token::resembles_verb);
    let is_labelled =
        |pair: &[Token]| matches!(pair[0].meaning, Meaning::Label(Label::Code | Label::Minute)) && pair[1].is_number();
    words[0].is_number() || acts || words.windows(2).any(is_labelled) || numbers == 2 && unknown <= 1
}

pub(super) fn entry(line: &str, words: &[Token], code_first: Option<bool>) -> Result<Entry, Fault> {
    let row_text = || line.trim().to_owned();
    let (mut verb, mut numbers) = (None, Vec::new());
    for (place, word) in words.iter().enumerate() {
        match word.meaning {
            Meaning::Unknown | Meaning::Label(Label::Copies) => return Err(Fault::UnknownWord(word.text.clone())),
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
        (Verb::Reply, &[(_, minute)]) => Ok(Entry::Reply { minute }),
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
            Ok(Entry::Do { minute, action, code })
        }
        _ => Err(Fault::ExtraNumber(row_text())),
    }
}
