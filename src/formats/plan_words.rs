//! Splitting one line of a plan file into numbers and words, in English or Russian.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::escape::Step;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verb {
    Do(Step),
    Reply,
}

/// What a header cell, or a word beside a number, says that number is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Minute,
    Action,
    Code,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Number(u32),
    /// Digits that make no whole number from 0 up.
    BadNumber,
    Verb(Verb),
    Label(Label),
    /// As in "send 1 at 0".
    At,
    Filler,
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Token {
    pub text: String,
    pub meaning: Meaning,
}

const SEND: &str =
    "send sends sent sending ask text отправить отправь отправьте отправляем отправка отправлен послать пошли";
const TRY: &str =
    "try tries tried open opens попробовать попробуй попробуйте пробовать попытка открыть открой откройте открываем";
const REPLY: &str =
    "reply replies receive received answer response ответ получить получи получите получаем получен получено";
const MINUTE: &str = "minute minutes min mins m time when минута минуты минут минуте минуту мин м время когда";
const ACTION: &str = "action step event do what действие шаг событие что";
const CODE: &str = "code код кода кодом № #";
const AT: &str = "at на в";
const FILLER: &str = "the a an to with on of message padlock lock phone number this is right \
                      с сообщение замок телефон номер это правильный";

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let lists = [
        (SEND, Meaning::Verb(Verb::Do(Step::Send))),
        (TRY, Meaning::Verb(Verb::Do(Step::Try))),
        (REPLY, Meaning::Verb(Verb::Reply)),
        (MINUTE, Meaning::Label(Label::Minute)),
        (ACTION, Meaning::Label(Label::Action)),
        (CODE, Meaning::Label(Label::Code)),
        (AT, Meaning::At),
        (FILLER, Meaning::Filler),
    ];
    lists.into_iter().flat_map(|(list, meaning)| list.split(' ').map(move |word| (word, meaning))).collect()
});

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

/// The line without its comment. A `#` directly before a code's number starts none.
pub(super) fn uncommented(line: &str, code_first: bool) -> &str {
    let is_code_sign = |at: usize| {
        let before = tokens(&line[..at]);
        let numbers = before.iter().filter(|token| matches!(token.meaning, Meaning::Number(_))).count();
        let is_reply = before.iter().any(|token| token.meaning == Meaning::Verb(Verb::Reply));
        // Unless codes come first, `#11 send 2` is a row that was commented out.
        let awaits_code = numbers < 2 && !is_reply && (code_first || !before.is_empty());
        line[at + 1..].starts_with(|next: char| next.is_ascii_digit()) && awaits_code
    };
    let mut signs = line.match_indices('#').map(|(at, _)| at).peekable();
    signs.next_if(|&at| is_code_sign(at));
    signs.next().map_or(line, |at| &line[..at])
}

pub(super) fn tokens(line: &str) -> Vec<Token> {
    let chars: Vec<char> = line.chars().collect();
    // Where commas do not separate the cells, one between digits is a decimal mark.
    let decimal_comma = line.contains([';', '\t', '|']);
    let digit_at = |at: usize| chars.get(at).is_some_and(char::is_ascii_digit);
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(&first) = chars.get(at) {
        let start = at;
        at += 1;
        let signed =
            matches!(first, '-' | '−' | '.') && digit_at(at) && (start == 0 || !chars[start - 1].is_alphanumeric());
        if first.is_ascii_digit() || signed {
            while digit_at(at) || digit_at(at + 1) && (chars[at] == '.' || chars[at] == ',' && decimal_comma) {
                at += 1;
            }
            if matches!(chars.get(at..at + 2), Some(['e' | 'E', '+'])) && digit_at(at + 2) {
                at = (at + 2..).find(|&end| !digit_at(end)).unwrap_or(at);
            }
        } else if first.is_alphanumeric() {
            while chars.get(at).is_some_and(|next| next.is_alphanumeric() && !next.is_ascii_digit()) {
                at += 1;
            }
        } else if !matches!(first, '№' | '#') {
            continue;
        }
        let text: String = chars[start..at].iter().collect();
        let meaning = if first.is_ascii_digit() || signed { number(&text) } else { word(&text.to_lowercase()) };
        found.push(Token { text, meaning });
    }
    found
}

fn number(text: &str) -> Meaning {
    // `1.000` could be one or a thousand.
    let is_ambiguous = text.split_once(['.', ',']).is_some_and(|(whole, fraction)| whole != "0" && fraction.len() == 3);
    match text.replace(',', ".").parse::<f64>() {
        Ok(number @ 0.0..=1e6) if number.fract() == 0.0 && !is_ambiguous => Meaning::Number(number as u32),
        _ => Meaning::BadNumber,
    }
}

fn word(word: &str) -> Meaning {
    MEANINGS.get(word).copied().unwrap_or(Meaning::Unknown)
}

impl Token {
    /// Whether it is an action, or a slip of the finger away from one.
    pub fn resembles_verb(&self) -> bool {
        let word = self.text.to_lowercase();
        let near = |verb: &&str| strsim::osa_distance(verb, &word) <= 1;
        matches!(self.meaning, Meaning::Verb(_))
            || self.meaning == Meaning::Unknown
                && word.len() < 30
                && ["send", "try", "open", "reply", "отправить", "попробовать", "открыть", "ответ"].iter().any(near)
    }
}
