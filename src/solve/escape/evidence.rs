//! Which codes fit what a player has seen, and why the others do not.

use itertools::Itertools;

use super::slots::{Slot, can_show, slots_on};
use crate::rules::escape::{Channel, Codes, Dark, Latch, Minute, Plan, Room, Side};

/// How one code stands against the evidence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fit {
    /// It could have brought exactly the replies seen.
    Fits,
    /// It could not have brought the reply at this minute.
    Unexplained(Minute),
    /// It would have brought a reply, or one more, by this minute.
    Overdue(Minute),
    /// The free padlock refused it at this minute.
    Refused(Minute),
    /// At this minute, a warm padlock said that the right code is higher.
    TooLow(Minute),
    /// At this minute, a warm padlock said that the right code is lower.
    TooHigh(Minute),
}

/// What a player knows at some minute, having read its replies.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Seen {
    pub now: Minute,
    /// By channel, the minute at which each showed.
    pub replies: [Vec<Minute>; 2],
    /// The codes or pairs that could still be right.
    pub fitting: Vec<Codes>,
}

impl Seen {
    pub fn nothing(room: Room) -> Self {
        Self { now: Minute(0), replies: Default::default(), fitting: room.secrets() }
    }

    /// What a player knows who has played these rows, when these codes are right and bring these replies.
    pub fn in_world(played: &Plan, right: Codes, replies: &[Vec<Minute>; 2], now: Minute) -> Self {
        let replies = replies.clone().map(|all| all.into_iter().filter(|&reply| reply <= now).collect());
        let fits = weigh_played(played, right, &replies, now);
        Self { now, replies, fitting: fits.into_iter().filter(|it| it.1 == Fit::Fits).map(|it| it.0).collect() }
    }
}

/// Weighs every code or pair at minute `now`, taking all the plan's messages as sent. `replies` holds all replies so
/// far: the phone's, and then the raven's.
///
/// Tries play no part, because a plan does not record how they went.
pub fn weigh(timetable: &Plan, replies: &[Vec<Minute>; 2], now: Minute) -> Vec<(Codes, Fit)> {
    let room = timetable.room();
    let replies = replies.clone().map(|all| all.into_iter().sorted_unstable().collect_vec());
    let on = |channel: Channel, secret| {
        let slots = slots_on(room.service(channel), &timetable.sends(channel, secret));
        fit(&slots, &replies[channel as usize], room.dark(channel), now)
    };
    let weighed = |secret| room.channels().map(|channel| on(channel, secret)).find(|&fit| fit != Fit::Fits);
    room.secrets().into_iter().map(|secret| (secret, weighed(secret).unwrap_or(Fit::Fits))).collect()
}

/// With what the padlock said to the rows that were really played.
#[doc(hidden)]
pub fn weigh_played(played: &Plan, right: Codes, replies: &[Vec<Minute>; 2], now: Minute) -> Vec<(Codes, Fit)> {
    let (room, mut fits) = (played.room(), weigh(played, replies, now));
    for (row, _) in played.tries().filter(|&(_, free)| free) {
        let said = room.answer(row.code, right);
        for (secret, fit) in fits.iter_mut().filter(|(secret, _)| room.answer(row.code, *secret) != said) {
            *fit = match said {
                _ if *secret == row.code => Fit::Refused(row.minute),
                Latch::Warm(Side::Higher) if *fit == Fit::Fits => Fit::TooLow(row.minute),
                Latch::Warm(Side::Lower) if *fit == Fit::Fits => Fit::TooHigh(row.minute),
                _ => *fit,
            };
        }
    }
    fits
}

fn fit(mut slots: &[Slot], replies: &[Minute], dark: &Dark, now: Minute) -> Fit {
    let due = |slots: &[Slot]| slots.first().map(|slot| dark.shown(slot.last));
    for (count, &shown) in replies.iter().dedup_with_count() {
        match due(slots) {
            Some(due) if due < shown => return Fit::Overdue(due),
            _ if !dark.covers(shown) && can_show(slots, count, shown, dark) => slots = &slots[count..],
            _ => return Fit::Unexplained(shown),
        }
    }
    due(slots).filter(|&due| due <= now).map_or(Fit::Fits, Fit::Overdue)
}
