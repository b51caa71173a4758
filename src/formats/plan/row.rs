//! One row in words, and telling prose from something that could be a row.

use super::comments::uncommented;
use super::words::{Label, Meaning, PLAN, Token, Verb, tokens};
use crate::formats::Fault;
use crate::rules::escape::{Channel, Codes, Step};

/// What one row says.
#[derive(Debug, Clone, Copy)]
pub(super) enum Entry {
    Do { minute: u32, action: Step, code: CodeCell, copies: u32 },
    Reply { minute: u32, channel: Channel },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum CodeCell {
    Number(u32),
    Group(Codes),
}

impl CodeCell {
    /// Only codes can be joined.
    pub fn number(self) -> Result<u32, Fault> {
        match self {
            Self::Number(number) => Ok(number),
            Self::Group(codes) => Err(Fault::BadNumber(codes.to_string())),
        }
    }
}

/// The action among these words, and the numbers, each with its place.
pub(super) type Parts = (Option<(usize, Verb)>, Vec<(usize, CodeCell)>);

pub(super) fn parts(words: &[Token], row: &str) -> Result<Parts, Fault> {
    let (mut verb, mut numbers) = (None, Vec::new());
    for (place, word) in words.iter().enumerate() {
        match word.meaning {
            Meaning::Unknown | Meaning::Label(Label::Copies) => return Err(Fault::UnknownWord(word.text.clone())),
            Meaning::BadNumber if word.text.starts_with('+') => return Err(Fault::Relative(word.text.clone())),
            Meaning::BadNumber => return Err(Fault::BadNumber(word.text.clone())),
            Meaning::Number(number) => numbers.push((place, CodeCell::Number(number))),
            Meaning::Group(codes) => numbers.push((place, CodeCell::Group(codes))),
            Meaning::Verb(found) => {
                let (_, verb) = verb.get_or_insert((place, found));
                *verb = verb.with(found).ok_or_else(|| Fault::TwoActions(row.to_owned()))?;
            }
            _ => {}
        }
    }
    Ok((verb, numbers))
}

/// `code_first` is what a heading says of the order.
pub(super) fn entry(row: &str, code_first: Option<bool>) -> Result<Entry, Fault> {
    let (words, text) = (tokens(uncommented(row)), || row.trim().to_owned());
    let (verb, numbers) = parts(&words, row.trim())?;
    let (verb_place, verb) = verb.ok_or_else(|| Fault::NoAction(text()))?;
    let before = |place: usize| place.checked_sub(1).map(|place| words[place].meaning);
    let after = |place: usize| words.get(place + 1).map(|word| word.meaning);
    let (code, minute) = (Some(Meaning::Label(Label::Code)), Some(Meaning::Label(Label::Minute)));
    let has_unit =
        |place| after(place) == minute && !matches!(after(place + 1), Some(Meaning::Number(_) | Meaning::Group(_)));
    match (verb, numbers.as_slice()) {
        (_, []) => Err(Fault::NoMinute(text())),
        (Verb::Reply(channel), &[(_, minute)]) => Ok(Entry::Reply { minute: minute.number()?, channel }),
        (Verb::Do(_), &[(place, _)]) if place > verb_place => Err(Fault::NoMinute(text())),
        (Verb::Do(_), [_]) => Err(Fault::NoCode(text())),
        (Verb::Do(action), &[(one, first), (other, second)]) => {
            let is_timed = [Some(Meaning::At), minute].contains(&before(other)) || has_unit(other);
            let code_first = match code_first {
                _ if before(other) == code || has_unit(one) => false,
                _ if before(one) == code || is_timed => true,
                None if one > verb_place => return Err(Fault::Unordered(text())),
                said => said.unwrap_or(false),
            };
            let (minute, code) = if code_first { (second, first) } else { (first, second) };
            Ok(Entry::Do { minute: minute.number()?, action, code, copies: 1 })
        }
        _ => Err(Fault::ExtraNumber(text())),
    }
}

/// For `2. text`, `2) text` and `Step 2: text`: the number and the text.
pub(super) fn numbered(row: &str) -> Option<(usize, &str)> {
    let (mark, rest) = row.split_once(['.', ')', ':']).filter(|(_, rest)| rest.starts_with(char::is_whitespace))?;
    match tokens(mark).as_slice() {
        [number] if !row[mark.len()..].starts_with(':') => Some((number.text.parse().ok()?, rest)),
        [step, number] if step.is_among("step шаг") => Some((number.text.parse().ok()?, rest)),
        _ => None,
    }
}

/// Around a table: a row, or something too like one to pass for prose.
pub(super) fn is_stray(line: &str) -> bool {
    let words = tokens(uncommented(line));
    let count = |is_counted: fn(&Token) -> bool| words.iter().filter(|word| is_counted(word)).count();
    let (numbers, acts) = (count(Token::is_number), count(Token::acts) > 0);
    let is_terse = (1..=2).contains(&numbers) && count(|word| word.meaning == Meaning::Unknown) <= 1;
    let is_timed =
        |pair: &[Token]| (pair[0].meaning == Meaning::At || pair[0].names(Label::Minute)) && pair[1].is_number();
    entry(line, None).is_ok()
        || is_terse && (acts || numbers == words.len())
        || acts && numbers >= 2 && words.windows(2).any(is_timed)
}

/// Above a list, where no header marks the start of the rows. A title names no action, and no code or minute.
pub(super) fn is_title(line: &str, codes: u32) -> bool {
    let words = tokens(uncommented(line));
    let Some(first) = words.first() else { return false };
    let names_a_plan = words.iter().any(|word| word.is_among(PLAN) || word.is_among("room комната"));
    let could_be_a_code = |word: &Token| match word.meaning {
        Meaning::Number(number) => number <= codes,
        Meaning::Group(_) => true,
        Meaning::BadNumber => word.text.starts_with(char::is_alphabetic),
        _ => word.names(Label::Code) || word.is_among("first second third первый второй третий"),
    };
    let opens_a_row =
        first.is_number() && !names_a_plan || first.acts() || matches!(first.meaning, Meaning::Verb(Verb::Reply(_)));
    let is_harmless = !words.iter().any(could_be_a_code) || names_a_plan && !words.iter().any(Token::acts);
    is_harmless && !opens_a_row && !is_stray(line)
}
