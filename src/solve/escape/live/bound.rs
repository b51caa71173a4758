//! Counting, which settles most positions without a search.

use arrayvec::ArrayVec;
use itertools::{EitherOrBoth, Itertools};

use super::position::MOST_MESSAGES;
use super::position::Position;
use crate::rules::escape::{Channel, Minute, Room};
use crate::solve::escape::slots::Slot;

const PATTERNS: usize = 1 << MOST_MESSAGES;
const NEVER: Minute = Minute(u32::MAX);

/// What a position has to work with before a deadline.
pub(super) struct Means {
    /// Those that leave the padlock time to open.
    pub tries: u32,
    /// By channel: those that can still be sure of a reply in time.
    pub messages: [u8; 2],
    deadline: Minute,
}

impl Means {
    /// `None` if the padlock is not even free by then.
    pub fn of(position: &Position, room: &Room, deadline: Minute) -> Option<Self> {
        let tries = deadline.0.checked_sub(position.now.max(position.free_at).0)? / (room.numbers().jam + 1);
        let in_time = |channel: Channel| position.soonest_new_reply(room, channel) <= deadline;
        let messages = Channel::ALL.map(|channel| if in_time(channel) { position.left[channel as usize] } else { 0 });
        Some(Self { tries, messages, deadline })
    }

    pub fn padlock_is_enough(&self, position: &Position, room: &Room) -> bool {
        position.fits.len() as u32 <= capacity(room, 0, self.tries)
    }

    /// A message that leaves more codes or pairs than this owing the same replies has lost.
    pub fn most_alike_after_a_message(&self, room: &Room) -> u32 {
        capacity(room, (self.messages[0] + self.messages[1]).saturating_sub(1), self.tries)
    }

    /// The minute after which one try fewer fits.
    pub fn last_chance_to_try(&self, room: &Room) -> Minute {
        Minute(self.deadline.0 - self.tries * (room.numbers().jam + 1))
    }

    /// Whether they would fall short even if every new reply named its message, and the old ones came as late as some
    /// one code allows.
    pub fn fall_short(&self, position: &Position, room: &Room) -> bool {
        let mut sizes = [0; PATTERNS];
        position.fits.iter().for_each(|it| sizes[usize::from(it.owed)] += 1);
        let class =
            |(owed, size)| Class { size, slots: Channel::ALL.map(|channel| position.slots(room, owed, channel)) };
        let classes: ArrayVec<Class, PATTERNS> = (0..).zip(sizes).filter(|it| it.1 > 0).map(class).collect();
        let (messages, turn) = (self.messages[0] + self.messages[1], room.numbers().jam + 1);
        let asking = room.channels().filter(|&channel| self.messages[channel as usize] > 0);
        let news = asking.map(|channel| position.soonest_new_reply(room, channel)).min().unwrap_or(NEVER);
        let most = |tries| capacity(room, messages, tries);

        classes.iter().any(|right| {
            let dropped: ArrayVec<(Minute, u32), PATTERNS> =
                classes.iter().map(|it| (it.dropped(right, room), it.size)).collect();
            let alike: u32 = dropped.iter().filter(|it| it.0 > self.deadline).map(|it| it.1).sum();
            // The last try that is blind to the difference between those still left.
            let is_too_many = |informed: u32| {
                let (blind, minute) = (self.tries - informed, Minute(self.deadline.0 - (informed + 1) * turn));
                let left =
                    dropped.iter().filter(|it| minute < it.0 && it.0 <= self.deadline).map(|it| it.1).chain([alike]);
                // The blind tries of a warm padlock part the codes into stretches, which all classes share.
                let stretches = if room.rules().warm { 1 << blind.min(8) } else { 1 };
                let (settled, tried) =
                    (stretches * most(informed), if room.rules().warm { stretches - 1 } else { blind });
                minute < news && left.map(|size| size.saturating_sub(settled)).sum::<u32>() > tried
            };
            alike > most(self.tries) || (0..self.tries).any(is_too_many)
        })
    }
}

/// The codes or pairs that owe the same replies.
struct Class {
    size: u32,
    slots: [ArrayVec<Slot, MOST_MESSAGES>; 2],
}

impl Class {
    /// No sooner than this does it stop fitting, if the right one's replies all come at their latest.
    fn dropped(&self, right: &Self, room: &Room) -> Minute {
        let on = |channel: Channel| {
            let pairs = self.slots[channel as usize].iter().zip_longest(&right.slots[channel as usize]);
            let parting = |pair| match pair {
                EitherOrBoth::<&Slot>::Both(own, right) if (own.first..=own.last).contains(&right.last) => None,
                EitherOrBoth::Both(own, right) => Some(own.last.min(right.last)),
                EitherOrBoth::Left(slot) | EitherOrBoth::Right(slot) => Some(slot.last),
            };
            pairs.filter_map(parting).next().map(|minute| room.dark(channel).shown(minute))
        };
        room.channels().filter_map(on).min().unwrap_or(NEVER)
    }
}

impl Position {
    /// The minutes that its replies can still be drawn into.
    fn slots(&self, room: &Room, owed: u8, channel: Channel) -> ArrayVec<Slot, MOST_MESSAGES> {
        if self.owed(owed, channel).next().is_none() {
            return ArrayVec::new();
        }
        let (service, floor) = (room.service(channel), room.dark(channel).held_since(self.now + 1));
        let slot = |(_, sent)| Slot { first: floor.max(sent + service.reply_min), last: sent + service.reply_max };
        let mut slots: ArrayVec<Slot, MOST_MESSAGES> = self.owed(owed, channel).map(slot).collect();
        for at in (1..slots.len()).rev() {
            slots[at - 1].last = slots[at - 1].last.min(Minute(slots[at].last.0.saturating_sub(1)));
        }
        slots
    }

    /// No message sent from now on can make a reply sure before this, even by crowding an earlier one.
    fn soonest_new_reply(&self, room: &Room, channel: Channel) -> Minute {
        let copies =
            u32::from(self.left[channel as usize]) + self.sent.iter().filter(|it| it.0 == channel).count() as u32;
        Minute((self.now + room.service(channel).reply_max + 1).0.saturating_sub(copies))
    }
}

/// The most codes or pairs that so many messages and tries could settle, if answers came at once.
fn capacity(room: &Room, messages: u8, tries: u32) -> u32 {
    let rules = room.rules();
    let named = if rules.right == 1 { rules.group } else { u32::MAX };
    let after_a_try = |fewer: u32| if rules.warm { 2 * fewer + 1 } else { fewer + 1 }.min(1 << 16);
    // By the number of messages.
    let mut most = [0; MOST_MESSAGES + 1];
    for _ in 0..=tries.min(128) {
        most[0] = after_a_try(most[0]);
        for asked in 1..=usize::from(messages) {
            most[asked] = after_a_try(most[asked]).max(most[asked - 1] + most[asked - 1].min(named));
        }
    }
    most[usize::from(messages)]
}
