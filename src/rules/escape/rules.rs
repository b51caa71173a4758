//! The rules that a room may add to the classic ones.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Minute;

/// Each is named after its key in a room file.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    Group,
    Right,
    Raven,
    Dark,
    Warm,
    Frozen,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RuleSet(u8);

/// The default changes nothing, and is stored as nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomRules {
    /// The most codes that one text may name.
    #[serde(skip_serializing_if = "is_one")]
    pub group: u32,
    /// How many codes are right.
    #[serde(skip_serializing_if = "is_one")]
    pub right: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub raven: Option<Service>,
    #[serde(skip_serializing_if = "Dark::is_empty")]
    pub dark: Dark,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub warm: bool,
    /// The padlock is jammed until this minute.
    #[serde(skip_serializing_if = "is_zero")]
    pub frozen: u32,
}

/// A way to ask.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Channel {
    #[default]
    Phone,
    Raven,
}

/// How long a channel's replies take, and how many messages it carries.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Service {
    pub reply_min: u32,
    pub reply_max: u32,
    pub messages: Option<u32>,
}

/// The minutes with no signal, as spans that are in order and do not touch.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<[u16; 2]>", into = "Vec<[u16; 2]>")]
pub struct Dark {
    spans: [[u16; 2]; Self::MOST_SPANS],
    count: u8,
}

impl RuleSet {
    pub fn has(self, rule: Rule) -> bool {
        self.0 >> rule as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Rule> + Clone {
        Rule::VARIANTS.iter().copied().filter(move |&rule| self.has(rule))
    }

    /// A padlock cannot say "higher" of two codes.
    pub fn is_allowed(self) -> bool {
        !(self.has(Rule::Warm) && self.has(Rule::Right))
    }
}

impl FromIterator<Rule> for RuleSet {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |bits, rule| bits | 1 << rule as u8))
    }
}

impl RoomRules {
    pub const CLASSIC: Self = Self { group: 1, right: 1, raven: None, dark: Dark::NEVER, warm: false, frozen: 0 };

    pub fn in_force(&self) -> RuleSet {
        Rule::VARIANTS.iter().copied().filter(|&rule| self.without(rule) != *self).collect()
    }

    pub fn without(self, rule: Rule) -> Self {
        match rule {
            Rule::Group => Self { group: 1, ..self },
            Rule::Right => Self { right: 1, ..self },
            Rule::Raven => Self { raven: None, ..self },
            Rule::Dark => Self { dark: Dark::NEVER, ..self },
            Rule::Warm => Self { warm: false, ..self },
            Rule::Frozen => Self { frozen: 0, ..self },
        }
    }
}

impl Default for RoomRules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Channel {
    pub const ALL: [Self; 2] = [Self::Phone, Self::Raven];
}

impl Service {
    /// The minutes in which the reply to a message may come.
    pub fn window(self, sent: Minute) -> RangeInclusive<Minute> {
        sent + self.reply_min..=sent + self.reply_max
    }

    pub fn width(self) -> u32 {
        self.reply_max - self.reply_min + 1
    }
}

impl Dark {
    pub const MOST_SPANS: usize = 8;
    pub const NEVER: Self = Self { spans: [[0; 2]; Self::MOST_SPANS], count: 0 };

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn spans(&self) -> impl Iterator<Item = RangeInclusive<Minute>> + '_ {
        self.spans[..self.count.into()].iter().map(|&[from, to]| Minute(from.into())..=Minute(to.into()))
    }

    pub fn covers(&self, minute: Minute) -> bool {
        self.spans().any(|span| span.contains(&minute))
    }

    /// When a reply that was drawn into this minute shows.
    pub fn shown(&self, drawn: Minute) -> Minute {
        self.spans().find(|span| span.contains(&drawn)).map_or(drawn, |span| *span.end() + 1)
    }

    /// The earliest minute whose reply has not shown before this one.
    pub fn held_since(&self, minute: Minute) -> Minute {
        let holds = |span: &RangeInclusive<Minute>| (*span.start()..=*span.end() + 1).contains(&minute);
        self.spans().find(holds).map_or(minute, |span| *span.start())
    }
}

impl TryFrom<Vec<[u16; 2]>> for Dark {
    type Error = &'static str;

    /// Spans that touch or overlap become one.
    fn try_from(mut spans: Vec<[u16; 2]>) -> Result<Self, Self::Error> {
        if spans.len() > Self::MOST_SPANS || spans.iter().any(|[from, to]| from > to) {
            return Err("expected at most 8 spans that run forwards");
        }
        spans.sort_unstable();
        let mut dark = Self::NEVER;
        for [from, to] in spans {
            match dark.spans[..dark.count.into()].last_mut() {
                Some([_, end]) if from <= end.saturating_add(1) => *end = to.max(*end),
                _ => {
                    dark.spans[usize::from(dark.count)] = [from, to];
                    dark.count += 1;
                }
            }
        }
        Ok(dark)
    }
}

impl From<Dark> for Vec<[u16; 2]> {
    fn from(dark: Dark) -> Self {
        dark.spans[..dark.count.into()].to_vec()
    }
}

fn is_one(number: &u32) -> bool {
    *number == 1
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}
