//! The rules that a room may add to the classic ones.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Minute;
use crate::rules::is_default;

/// A rule beyond the classic ones. Each is named after its field in [`RoomRules`], which explains it.
#[allow(missing_docs)]
#[non_exhaustive]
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

/// Some of the rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RuleSet(u8);

/// A room's rules with their numbers. The default changes nothing, and is stored as nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomRules {
    /// The most codes that one text may name.
    #[serde(skip_serializing_if = "is_one")]
    pub group: u32,
    /// How many codes are right.
    #[serde(skip_serializing_if = "is_one")]
    pub right: u32,
    /// A second way to ask, with its own reply window and messages.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub raven: Option<Service>,
    /// The minutes in which the phone neither sends nor shows a reply.
    #[serde(skip_serializing_if = "Dark::is_empty")]
    pub dark: Dark,
    /// The padlock says whether the right code is higher or lower than a wrong one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub warm: bool,
    /// The padlock is jammed until this minute.
    #[serde(skip_serializing_if = "is_default")]
    pub frozen: u32,
}

/// A way to ask.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Channel {
    #[default]
    Phone,
    Raven,
}

/// How long a channel's replies take, and how many messages it carries.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Service {
    /// The fewest minutes a reply takes.
    pub reply_min: u32,
    /// The most minutes a reply takes.
    pub reply_max: u32,
    /// How many messages may be sent, if that is limited.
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
    /// Whether this rule is among them.
    pub fn has(self, rule: Rule) -> bool {
        self.0 >> rule as u8 & 1 == 1
    }

    /// Its rules, in order.
    pub fn iter(self) -> impl Iterator<Item = Rule> + Clone {
        Rule::VARIANTS.iter().copied().filter(move |&rule| self.has(rule))
    }

    /// Whether one room can have them all. A padlock cannot say "higher" of two codes.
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
    /// The rules of a classic room.
    pub const CLASSIC: Self = Self { group: 1, right: 1, raven: None, dark: Dark::NEVER, warm: false, frozen: 0 };

    /// The rules in which they differ from a classic room's.
    pub fn in_force(&self) -> RuleSet {
        Rule::VARIANTS.iter().copied().filter(|&rule| self.without(rule) != *self).collect()
    }

    /// The same with one rule switched off.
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
    /// Both channels. Arrays that hold something for each are in this order.
    pub const ALL: [Self; 2] = [Self::Phone, Self::Raven];
}

impl Service {
    /// The minutes in which the reply to a message may come.
    pub fn window(self, sent: Minute) -> RangeInclusive<Minute> {
        sent + self.reply_min..=sent + self.reply_max
    }

    /// How many minutes a reply window holds.
    pub fn width(self) -> u32 {
        self.reply_max - self.reply_min + 1
    }
}

impl Dark {
    /// The most spans that a room may have.
    pub const MOST_SPANS: usize = 8;
    /// There is always a signal.
    pub const NEVER: Self = Self { spans: [[0; 2]; Self::MOST_SPANS], count: 0 };

    /// Whether there is always a signal.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The spans, earliest first.
    pub fn spans(&self) -> impl Iterator<Item = RangeInclusive<Minute>> + '_ {
        self.spans[..self.count.into()].iter().map(|&[from, to]| Minute(from.into())..=Minute(to.into()))
    }

    /// Whether this minute has no signal.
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
