//! Turning one argument into a typed value, or into what would have been accepted.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::content::{Content, EditionNumber, Rank, SchoolId};
use crate::formats::Expected;
use crate::formats::typed_path::under_home;
use crate::rules::duel::{Level, Stat};
use crate::rules::escape::RoomField;
use crate::save::ProfileName;
use crate::solve::escape::Difficulty;
use crate::text::{Say, Text, t};

#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Policy {
    Attack,
    Igni,
    Best,
}

#[derive(Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Who {
    Witcher,
    #[strum(serialize = "monster", serialize = "griffin")]
    Monster,
}

#[derive(Clone, Copy)]
pub struct Setting {
    pub who: Who,
    pub stat: Stat,
    pub value: u32,
}

/// It travels through clap as an error, and is put into words afterwards.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.say(Text::choose(None)))]
pub enum Accepted {
    Value(Expected),
    Window,
    Setting,
    ProfileName,
}

impl Say for Accepted {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Value(expected) => expected.say(text),
            Self::Window => t!(text, "expected-window", high = *RoomField::ReplyMax.range().end()),
            Self::Setting => t!(text, "expected-setting"),
            Self::ProfileName => t!(text, "expected-profile", n = ProfileName::LONGEST),
        }
    }
}

/// One of an enum's words, in any letter case. Shell completions offer them.
#[derive(Clone)]
pub struct Words<T: 'static>(pub &'static [T]);

impl<T: Copy + Send + Sync + FromStr + Into<&'static str>> TypedValueParser for Words<T> {
    type Value = T;

    fn parse_ref(&self, command: &clap::Command, arg: Option<&clap::Arg>, value: &OsStr) -> Result<T, clap::Error> {
        let all = self.0;
        let accepted = move || Accepted::Value(Expected::OneOf(all.iter().map(|&it| it.into().to_owned()).collect()));
        (move |word: &str| word.parse().map_err(|_| accepted())).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&it| PossibleValue::new(it.into()))))
    }
}

pub fn number(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, Accepted> + Clone + Send + Sync {
    move |word| {
        word.trim().parse().ok().filter(|number| range.contains(number)).ok_or(Accepted::Value(range.clone().into()))
    }
}

pub fn window(word: &str) -> Result<RangeInclusive<u32>, Accepted> {
    let (min, max) = word.split_once(['-', '–']).or(word.split_once("..")).unwrap_or((word, word));
    let [min, max] = [min, max].map(|end| number(RoomField::ReplyMin.range())(end).ok());
    min.zip(max).filter(|(min, max)| min <= max).map(|(min, max)| min..=max).ok_or(Accepted::Window)
}

pub fn difficulty(word: &str) -> Result<Difficulty, Accepted> {
    word.parse::<u32>().ok().and_then(|number| number.try_into().ok()).ok_or(Accepted::Value((1..=5).into()))
}

pub fn rank(word: &str) -> Result<Rank, Accepted> {
    let highest = Content::built_in().newest().ranks().count() as u32;
    number(1..=highest)(word).map(|number| Rank::new(number).unwrap_or(Rank::FIRST))
}

pub fn school(word: &str) -> Result<SchoolId, Accepted> {
    let all = Content::built_in().newest().schools().collect::<Vec<_>>();
    let found = all.iter().copied().find(|id| id.as_str().eq_ignore_ascii_case(word));
    found.ok_or_else(|| Accepted::Value(Expected::OneOf(all.iter().map(SchoolId::to_string).collect())))
}

pub fn edition(word: &str) -> Result<EditionNumber, Accepted> {
    number(1..=Content::built_in().newest_edition().0)(word).map(EditionNumber)
}

pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| under_home(&path, std::env::home_dir()))
}

pub fn level(word: &str) -> Result<Level, Accepted> {
    word.parse().ok().and_then(Level::new).ok_or(Accepted::Value((1..=3).into()))
}

pub fn profile(word: &str) -> Result<ProfileName, Accepted> {
    ProfileName::new(word).ok_or(Accepted::ProfileName)
}

pub fn setting(word: &str) -> Result<Setting, Accepted> {
    let parts = || {
        let (target, value) = word.split_once('=')?;
        let (who, stat) = target.trim().split_once('.')?;
        Some((who.parse().ok()?, stat.parse::<Stat>().ok()?, value))
    };
    let (who, stat, value) = parts().ok_or(Accepted::Setting)?;
    Ok(Setting { who, stat, value: number(stat.range())(value)? })
}
