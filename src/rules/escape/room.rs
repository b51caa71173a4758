//! A room's numbers, and the checked form that the rules accept.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{Channel, Code, Codes, Dark, Minute, RoomRules, Service};

/// A room's numbers as given. The default is the classic room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoomNumbers {
    /// How many codes there are.
    pub codes: u32,
    /// The last minute at which opening the padlock counts.
    pub limit: u32,
    /// The fewest minutes a reply takes.
    pub reply_min: u32,
    /// The most minutes a reply takes.
    pub reply_max: u32,
    /// A try is jammed if this many minutes or fewer have passed since the previous one.
    pub jam: u32,
    /// How many messages may be sent, if that is limited.
    pub messages: Option<u32>,
}

/// One of a room's numbers. Each is named after its field in [`RoomNumbers`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum RoomField {
    Codes,
    Limit,
    ReplyMin,
    ReplyMax,
    Jam,
    Messages,
}

/// Why some numbers do not make a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RoomError {
    /// A number is outside [`RoomField::range`].
    #[error("{field} is {value}, but must be from {} to {}", field.range().start(), field.range().end())]
    OutOfRange { field: RoomField, value: u32 },
    /// The reply window ends before it starts.
    #[error("the reply window {min}-{max} ends before it starts")]
    WindowBackwards { min: u32, max: u32 },
    /// One of the further rules has a number out of its range.
    #[error("{key} is {value}, but must be from {low} to {high}")]
    RuleOutOfRange { key: &'static str, value: u32, low: u32, high: u32 },
    /// A padlock cannot say "higher" of two codes.
    #[error("a warm padlock needs one right code")]
    WarmWithTwoRight,
}

/// A room whose numbers are known to be within the limits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Room(RoomNumbers, RoomRules);

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    numbers: RoomNumbers,
    #[serde(flatten)]
    rules: RoomRules,
}

impl Room {
    /// Three codes, 80 minutes, replies after 30 to 40, a jam of 30 and any number of messages.
    pub const CLASSIC: Self = Self(
        RoomNumbers { codes: 3, limit: 80, reply_min: 30, reply_max: 40, jam: 30, messages: None },
        RoomRules::CLASSIC,
    );

    /// Checks the numbers.
    pub fn new(numbers: RoomNumbers) -> Result<Self, RoomError> {
        for &field in RoomField::VARIANTS {
            if let Some(value) = numbers.get(field).filter(|value| !field.range().contains(value)) {
                return Err(RoomError::OutOfRange { field, value });
            }
        }
        if numbers.reply_min > numbers.reply_max {
            return Err(RoomError::WindowBackwards { min: numbers.reply_min, max: numbers.reply_max });
        }
        Ok(Self(numbers, RoomRules::CLASSIC))
    }

    /// The numbers it was made from.
    pub fn numbers(&self) -> RoomNumbers {
        self.0
    }

    /// Its codes, in order.
    pub fn codes(&self) -> impl ExactSizeIterator<Item = Code> + Clone + use<> {
        (0..self.0.codes as usize).map(Code::from_index)
    }

    /// Whether this is one of its codes.
    pub fn has(&self, code: Code) -> bool {
        code.number() <= self.0.codes
    }

    /// The last minute at which opening the padlock counts.
    pub fn limit(&self) -> Minute {
        Minute(self.0.limit)
    }

    /// The minutes in which the reply to a message may come.
    pub fn window(&self, sent: Minute) -> RangeInclusive<Minute> {
        sent + self.0.reply_min..=sent + self.0.reply_max
    }

    /// How many minutes a reply window holds.
    pub fn window_width(&self) -> u32 {
        self.0.reply_max - self.0.reply_min + 1
    }

    /// The first minute at which the padlock is free after a try.
    pub fn free_after(&self, tried: Minute) -> Minute {
        (tried + self.0.jam + 1).max(self.thaw())
    }
}

/// The rules beyond the classic ones.
impl Room {
    /// The room with some numbers changed and the same rules, if it is still within the limits.
    pub(crate) fn changed(self, change: impl FnOnce(&mut RoomNumbers)) -> Result<Self, RoomError> {
        let mut numbers = self.numbers();
        change(&mut numbers);
        Self::new(numbers)?.with_rules(*self.rules())
    }

    /// The same room under these rules, if their numbers are within the limits.
    pub fn with_rules(self, rules: RoomRules) -> Result<Self, RoomError> {
        let within = |key, value, range: RangeInclusive<u32>| {
            let (low, high) = (*range.start(), *range.end());
            if range.contains(&value) { Ok(()) } else { Err(RoomError::RuleOutOfRange { key, value, low, high }) }
        };
        within("group", rules.group, RoomField::Codes.range())?;
        within("right", rules.right, 1..=self.0.codes.min(2))?;
        within("frozen", rules.frozen, RoomField::Limit.range())?;
        rules.dark.spans().try_for_each(|span| within("dark", span.end().0, RoomField::Limit.range()))?;
        if let Some(Service { reply_min, reply_max, messages }) = rules.raven {
            Self::new(RoomNumbers { reply_min, reply_max, messages, ..self.0 })?;
        }
        if rules.in_force().is_allowed() { Ok(Self(self.0, rules)) } else { Err(RoomError::WarmWithTwoRight) }
    }

    /// The rules that it adds to the classic ones.
    pub fn rules(&self) -> &RoomRules {
        &self.1
    }

    /// Whether it adds no rule.
    pub fn is_classic(&self) -> bool {
        self.1 == RoomRules::CLASSIC
    }

    /// Everything that could open the padlock: each code, or each pair. They rise by their last code.
    pub fn secrets(&self) -> Vec<Codes> {
        let with_last = |last: Code| {
            let pairs = (0..last.index()).filter_map(move |first| Codes::of([Code::from_index(first), last]));
            if self.1.right == 1 { vec![Codes::one(last)] } else { pairs.collect() }
        };
        self.codes().flat_map(with_last).collect()
    }

    /// Its phone and, if it has one, its raven.
    pub fn channels(&self) -> impl Iterator<Item = Channel> + Clone + use<> {
        Channel::ALL.into_iter().take(1 + usize::from(self.1.raven.is_some()))
    }

    /// A channel's reply window and messages. A room with no raven has one that carries nothing.
    pub fn service(&self, channel: Channel) -> Service {
        let RoomNumbers { reply_min, reply_max, messages, .. } = self.0;
        match channel {
            Channel::Phone => Service { reply_min, reply_max, messages },
            Channel::Raven => self.1.raven.unwrap_or(Service { reply_min, reply_max, messages: Some(0) }),
        }
    }

    /// The minutes in which a channel has no signal. A raven needs none.
    pub fn dark(&self, channel: Channel) -> &Dark {
        if channel == Channel::Phone { &self.1.dark } else { &Dark::NEVER }
    }

    /// The first minute at which an untried padlock is free.
    pub fn thaw(&self) -> Minute {
        Minute(self.1.frozen)
    }

    /// The minutes of the tries of a player who tries each time the padlock is free.
    pub(crate) fn free_minutes(&self) -> impl Iterator<Item = Minute> + '_ {
        std::iter::successors(Some(self.thaw()), |&tried| Some(self.free_after(tried)))
    }
}

impl TryFrom<Stored> for Room {
    type Error = RoomError;

    fn try_from(stored: Stored) -> Result<Self, RoomError> {
        Self::new(stored.numbers)?.with_rules(stored.rules)
    }
}

impl From<Room> for Stored {
    fn from(Room(numbers, rules): Room) -> Self {
        Self { numbers, rules }
    }
}

impl TryFrom<RoomNumbers> for Room {
    type Error = RoomError;

    fn try_from(numbers: RoomNumbers) -> Result<Self, RoomError> {
        Self::new(numbers)
    }
}

impl Default for RoomNumbers {
    fn default() -> Self {
        Room::CLASSIC.0
    }
}

impl RoomNumbers {
    /// One number by name. Only `messages` can be absent.
    pub fn get(&self, field: RoomField) -> Option<u32> {
        match field {
            RoomField::Codes => Some(self.codes),
            RoomField::Limit => Some(self.limit),
            RoomField::ReplyMin => Some(self.reply_min),
            RoomField::ReplyMax => Some(self.reply_max),
            RoomField::Jam => Some(self.jam),
            RoomField::Messages => self.messages,
        }
    }

    /// Changes one number by name.
    pub fn set(&mut self, field: RoomField, value: u32) {
        match field {
            RoomField::Codes => self.codes = value,
            RoomField::Limit => self.limit = value,
            RoomField::ReplyMin => self.reply_min = value,
            RoomField::ReplyMax => self.reply_max = value,
            RoomField::Jam => self.jam = value,
            RoomField::Messages => self.messages = Some(value),
        }
    }
}

impl RoomField {
    /// The values that a room accepts.
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Codes => 1..=Code::MOST,
            Self::Limit => 0..=1440,
            Self::ReplyMin | Self::ReplyMax => 1..=1440,
            Self::Jam | Self::Messages => 0..=10_000,
        }
    }
}
