//! Splitting one line of a plan file into numbers and words, in English or Russian.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::escape::{Channel, Code, Codes, Step};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verb {
    Do(Step),
    Reply(Channel),
}

impl Verb {
    /// What two verbs in one row mean together, as in "send the raven" and "raven reply".
    pub fn with(self, other: Self) -> Option<Self> {
        match (self, other) {
            _ if self == other => Some(self),
            (Self::Do(Step::Raven), verb) | (verb, Self::Do(Step::Raven)) => match verb {
                Self::Do(Step::Try) => None,
                Self::Do(_) => Some(Self::Do(Step::Raven)),
                Self::Reply(_) => Some(Self::Reply(Channel::Raven)),
            },
            _ => None,
        }
    }
}

/// What a heading, or a word beside a number, says that number is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Label {
    Minute,
    Action,
    Code,
    Copies,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Number(u32),
    /// Several codes, as in `1+3`.
    Group(Codes),
    /// Digits that make no whole number from 0 up, or a number in words.
    BadNumber,
    Verb(Verb),
    Label(Label),
    /// The word before a minute, as in "send 1 at 0".
    At,
    Filler,
    /// A sign that is neither a word nor punctuation.
    Symbol,
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Token {
    pub text: String,
    pub meaning: Meaning,
}

const SEND: &str = "send sends sent sending ask text отправить отправь отправьте отправляем отправка отправлен \
                    послать пошли";
const TRY: &str = "try tries tried open opens попробовать попробуй попробуйте пробовать попытка открыть открой \
                   откройте открываем";
const REPLY: &str = "reply replies receive received answer response ответ получить получи получите получаем \
                     получен получено";
const MINUTE: &str = "minute minutes min mins m time when минута минуты минут минуте минуту мин м время когда";
const ACTION: &str = "action actions step event do what act verb command operation op type move \
                      действие шаг событие что команда операция тип";
const COPIES: &str = "copies copy count times qty quantity amount repeat repeats repetitions x × \
                      копии копий количество кол раз штук повторы";
const NUMBER: &str = "zero one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty \
                      ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двадцать тридцать";
const FILLER: &str = "the a an to with on of message padlock lock phone number this is right \
                      с сообщение замок телефон номер это правильный";
/// With these, a heading, a comment or a title names a plan, or one of several.
pub(super) const PLAN: &str = "plan timetable schedule option variant alternative version scenario or \
                               план расписание вариант версия сценарий или";

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let lists = [
        (SEND, Meaning::Verb(Verb::Do(Step::Send))),
        ("raven ворон ворона вороном", Meaning::Verb(Verb::Do(Step::Raven))),
        (TRY, Meaning::Verb(Verb::Do(Step::Try))),
        (REPLY, Meaning::Verb(Verb::Reply(Channel::Phone))),
        (MINUTE, Meaning::Label(Label::Minute)),
        (ACTION, Meaning::Label(Label::Action)),
        ("code codes код кода кодом коды № #", Meaning::Label(Label::Code)),
        (COPIES, Meaning::Label(Label::Copies)),
        (NUMBER, Meaning::BadNumber),
        ("at на в", Meaning::At),
        (FILLER, Meaning::Filler),
    ];
    lists.into_iter().flat_map(|(list, meaning)| list.split(' ').map(move |word| (word, meaning))).collect()
});

pub(super) fn tokens(line: &str) -> Vec<Token> {
    let chars: Vec<char> = line.chars().collect();
    // Where commas do not separate the cells, one between digits is a decimal mark.
    let decimal_comma = line.contains([';', '\t', '|']);
    let digit_at = |at: usize| chars.get(at).is_some_and(char::is_ascii_digit);
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(&first) = chars.get(at) {
        let start = at;
        at += 1;
        let signed = "-−+.".contains(first) && digit_at(at) && (start == 0 || !chars[start - 1].is_alphanumeric());
        if first.is_ascii_digit() || signed {
            while digit_at(at) || digit_at(at + 1) && (chars[at] == '.' || chars[at] == ',' && decimal_comma) {
                at += 1;
            }
            while let Some(plus) = [&['+'][..], &[' ', '+', ' ']]
                .into_iter()
                .find(|it| chars[at..].starts_with(it) && digit_at(at + it.len()))
            {
                at = (at + plus.len()..).find(|&end| !digit_at(end)).unwrap_or(at);
            }
            if matches!(chars.get(at..at + 2), Some(['e' | 'E', '+'])) && digit_at(at + 2) {
                at = (at + 2..).find(|&end| !digit_at(end)).unwrap_or(at);
            }
        } else if first.is_alphanumeric() {
            while chars.get(at).is_some_and(|next| next.is_alphanumeric() && !next.is_ascii_digit()) {
                at += 1;
            }
        } else if first != '#' && (first.is_ascii() || first.is_whitespace() || is_punctuation(first)) {
            continue;
        }
        let text: String = chars[start..at].iter().collect();
        let unknown = if first.is_alphanumeric() { Meaning::Unknown } else { Meaning::Symbol };
        let word = || MEANINGS.get(text.to_lowercase().as_str()).copied().unwrap_or(unknown);
        let meaning = if first.is_ascii_digit() || signed { number(&text) } else { word() };
        found.push(Token { text, meaning });
    }
    found
}

/// Dashes, quotes, bullets, arrows and the lines of a drawn table.
fn is_punctuation(sign: char) -> bool {
    matches!(sign, '«' | '»' | '·' | '−' | '\u{2010}'..='\u{2027}' | '←'..='⇿' | '─'..='╿')
}

fn number(text: &str) -> Meaning {
    let codes = text.split('+').map(|part| Code::new(part.trim().parse().ok()?)).collect::<Option<Vec<Code>>>();
    if let Some(group) = codes.filter(|codes| codes.len() > 1).and_then(Codes::of) {
        return Meaning::Group(group);
    }
    // `1.000` could be one or a thousand.
    let is_ambiguous = text.split_once(['.', ',']).is_some_and(|(whole, fraction)| whole != "0" && fraction.len() == 3);
    match text.replace(',', ".").parse::<f64>() {
        Ok(n @ 0.0..=1e6) if n.fract() == 0.0 && !is_ambiguous && !text.starts_with('+') => Meaning::Number(n as u32),
        _ => Meaning::BadNumber,
    }
}

impl Token {
    pub fn is_number(&self) -> bool {
        matches!(self.meaning, Meaning::Number(_) | Meaning::Group(_) | Meaning::BadNumber)
    }

    /// `#` and `№` head a column of row numbers as often as one of codes.
    pub fn names(&self, label: Label) -> bool {
        self.meaning == Meaning::Label(label) && self.text.starts_with(char::is_alphabetic)
    }

    pub fn is_among(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.text.to_lowercase())
    }

    /// Whether it sends or tries, or is a slip of the finger away from a word that does.
    pub fn acts(&self) -> bool {
        let near = |verb: &&str| self.text.len() < 30 && strsim::osa_distance(verb, &self.text.to_lowercase()) <= 1;
        matches!(self.meaning, Meaning::Verb(Verb::Do(_)))
            || self.meaning == Meaning::Unknown
                && ["send", "try", "open", "отправить", "попробовать", "открыть"].iter().any(near)
    }
}
