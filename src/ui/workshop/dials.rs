//! The numbers of a room in the workshop, each of which can be turned up or down.

use strum::{IntoStaticStr, VariantArray};

use crate::rules::escape::{Dark, Room, RoomError, Service};

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Dial {
    Codes,
    Limit,
    ReplyMin,
    ReplyMax,
    Jam,
    Messages,
    Group,
    Right,
    Warm,
    Frozen,
    DarkFrom,
    DarkTo,
    Flights,
    RavenMin,
    RavenMax,
}

const FIRST_RAVEN: Service = Service { reply_min: 5, reply_max: 8, messages: Some(1) };
const FIRST_STORM_LASTS: u16 = 5;

impl Dial {
    /// There is none for a rule that is off, or for messages without a limit.
    pub fn get(self, room: Room) -> Option<u32> {
        let (numbers, rules, storm) = (room.numbers(), room.rules(), room.rules().dark.spans().next());
        match self {
            Self::Codes => Some(numbers.codes),
            Self::Limit => Some(numbers.limit),
            Self::ReplyMin => Some(numbers.reply_min),
            Self::ReplyMax => Some(numbers.reply_max),
            Self::Jam => Some(numbers.jam),
            Self::Messages => numbers.messages,
            Self::Group => Some(rules.group),
            Self::Right => Some(rules.right),
            Self::Warm => rules.warm.then_some(0),
            Self::Frozen => Some(rules.frozen),
            Self::DarkFrom => storm.map(|span| span.start().0),
            Self::DarkTo => storm.map(|span| span.end().0),
            Self::Flights => rules.raven.map(|raven| raven.messages.unwrap_or(u32::MAX)),
            Self::RavenMin => rules.raven.map(|raven| raven.reply_min),
            Self::RavenMax => rules.raven.map(|raven| raven.reply_max),
        }
    }

    /// One end of a window pushes the other along, so that no window runs backwards.
    pub fn set(self, room: Room, value: Option<u32>) -> Result<Room, RoomError> {
        let (mut numbers, mut rules, number) = (room.numbers(), *room.rules(), value.unwrap_or(0));
        let raven = rules.raven.unwrap_or(FIRST_RAVEN);
        match self {
            Self::Codes => numbers.codes = number,
            Self::Limit => numbers.limit = number,
            Self::ReplyMin => (numbers.reply_min, numbers.reply_max) = (number, numbers.reply_max.max(number)),
            Self::ReplyMax => (numbers.reply_min, numbers.reply_max) = (numbers.reply_min.min(number), number),
            Self::Jam => numbers.jam = number,
            Self::Messages => numbers.messages = value,
            Self::Group => rules.group = number,
            Self::Right => rules.right = number,
            Self::Warm => rules.warm = value.is_some(),
            Self::Frozen => rules.frozen = number,
            Self::DarkFrom | Self::DarkTo => rules.dark = self.storms(rules.dark, value),
            Self::Flights => {
                rules.raven = value
                    .map(|flights| Service { messages: Some(flights.max(1)), ..raven })
                    .filter(|_| number > 0 || rules.raven.is_none())
            }
            Self::RavenMin => {
                rules.raven =
                    Some(Service { reply_min: number.max(1), reply_max: raven.reply_max.max(number), ..raven })
            }
            Self::RavenMax => {
                rules.raven =
                    Some(Service { reply_min: raven.reply_min.min(number.max(1)), reply_max: number.max(1), ..raven })
            }
        }
        Room::new(numbers)?.with_rules(rules)
    }

    /// Only the first storm has dials. Any others stay as they are.
    fn storms(self, dark: Dark, value: Option<u32>) -> Dark {
        let mut spans = Vec::from(dark).into_iter();
        let (first, minute) = (spans.next(), value.map(|it| u16::try_from(it).unwrap_or(u16::MAX)));
        let changed = minute.map(|minute| match first {
            None => [minute, minute.saturating_add(FIRST_STORM_LASTS)],
            Some([_, to]) if self == Self::DarkFrom => [minute, to.max(minute)],
            Some([from, _]) => [from.min(minute), minute],
        });
        changed.into_iter().chain(spans).collect::<Vec<_>>().try_into().unwrap_or(dark)
    }
}
