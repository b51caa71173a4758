//! Whether a plan is safe, settled pair of codes by pair of codes without listing any worlds.

use itertools::Itertools;

use super::evidence::Seen;
use super::slots::{Slot, shared_replies, slots_of, told_apart_on};
use crate::rules::escape::{Channel, Codes, Minute, Plan, Room, Row};

/// One world in which a plan fails.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// What goes wrong.
    pub reason: Failure,
    /// The right code and the replies that it brings.
    pub world: World,
}

/// One way in which a room can turn out: its right code, and the minute of each reply.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct World {
    /// The right code, or pair.
    pub right: Codes,
    /// The last wrong one to stop fitting.
    pub rival: Codes,
    /// The minutes at which the phone's replies and the raven's show, also those after the limit.
    pub replies: [Vec<Minute>; 2],
    /// When only `right` fits, which may be never.
    pub known: Minute,
    /// When the padlock opens, which may be never.
    pub opening: Minute,
}

/// How a plan leaves the player locked in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Failure {
    /// At the limit, `rival` still fits too.
    Ambiguous { rival: Codes },
    /// The code is `known` in time, but the padlock is not `free` until after the limit.
    Jammed { known: Minute, free: Minute },
}

impl Counterexample {
    /// The last minute at which the timetable still runs. Once one code fits, the rest is dropped.
    pub(crate) fn runs_until(&self, room: Room) -> Minute {
        match self.reason {
            Failure::Ambiguous { .. } => room.limit(),
            Failure::Jammed { known, .. } => known,
        }
    }
}

/// The latest minute of opening if the plan is safe, or else a world in which it fails. No plan is too large.
pub fn prove(plan: &Plan) -> Result<Minute, Counterexample> {
    prove_from(plan, &Seen::nothing(plan.room()))
}

/// The same for the worlds that fit what has been seen.
#[doc(hidden)]
pub fn prove_from(timetable: &Plan, seen: &Seen) -> Result<Minute, Counterexample> {
    let (limit, mut worst) = (timetable.room().limit(), Minute(0));
    for world in slowest_worlds(timetable, seen) {
        if world.opening > limit {
            let reason = if world.known > limit {
                Failure::Ambiguous { rival: world.rival }
            } else {
                Failure::Jammed { known: world.known, free: world.opening }
            };
            return Err(Counterexample { reason, world });
        }
        worst = worst.max(world.opening);
    }
    Ok(worst)
}

/// For each code or pair that fits, the world in which it takes longest to get out.
pub(crate) fn slowest_worlds(timetable: &Plan, seen: &Seen) -> Vec<World> {
    let (room, tries, waiting) = (timetable.room(), Tries::of(timetable), Waiting::of(timetable, seen));
    let slowest = |(own, &right): (usize, &Codes)| {
        let ruled_out =
            |rival| Moment::of_reply(waiting.told_apart(own, rival)).min(tries.tell_apart(right, seen.fitting[rival]));
        let rivals = (0..seen.fitting.len()).filter(|&rival| rival != own).map(|rival| (ruled_out(rival), rival));
        let alone = (Moment::of_reply(Some(seen.now)), own);
        let (decided, rival) = rivals.reduce(|a, b| if b.0 > a.0 { b } else { a }).unwrap_or(alone);
        let replies = Channel::ALL.map(|channel| {
            let shared: Vec<Minute> = waiting.shared(channel, own, rival).collect();
            let rest = waiting.slots[own][channel as usize][shared.len()..]
                .iter()
                .map(|slot| room.dark(channel).shown(slot.last));
            seen.replies[channel as usize].iter().copied().chain(shared).chain(rest).collect()
        });
        World {
            right,
            rival: seen.fitting[rival],
            replies,
            known: decided.minute,
            opening: tries.opening(right, decided),
        }
    };
    seen.fitting.iter().enumerate().map(slowest).collect()
}

/// The replies that each fitting code or pair has yet to bring. They go by their places in [`Seen::fitting`].
pub(super) struct Waiting {
    room: Room,
    pub slots: Vec<[Vec<Slot>; 2]>,
    floors: [Minute; 2],
}

impl Waiting {
    pub fn of(timetable: &Plan, seen: &Seen) -> Self {
        let room = timetable.room();
        let to_come = |&secret: &Codes| {
            let mut slots = slots_of(timetable, secret);
            for (slots, shown) in slots.iter_mut().zip(&seen.replies) {
                slots.drain(..shown.len().min(slots.len()));
            }
            slots
        };
        let floors = Channel::ALL.map(|channel| room.dark(channel).held_since(seen.now + 1));
        Self { room, slots: seen.fitting.iter().map(to_come).collect(), floors }
    }

    pub fn told_apart(&self, one: usize, other: usize) -> Option<Minute> {
        let on = |channel: Channel| {
            let at = channel as usize;
            told_apart_on(&self.slots[one][at], &self.slots[other][at], self.room.dark(channel), self.floors[at])
        };
        self.room.channels().filter_map(on).min()
    }

    pub fn shared(&self, channel: Channel, one: usize, other: usize) -> impl Iterator<Item = Minute> + '_ {
        let at = channel as usize;
        shared_replies(&self.slots[one][at], &self.slots[other][at], self.room.dark(channel), self.floors[at])
    }
}

/// Within a minute the reply is read first, and the rows come after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    minute: Minute,
    after_rows: bool,
}

impl Moment {
    const NEVER: Self = Self { minute: Minute(u32::MAX), after_rows: false };

    pub fn of_reply(minute: Option<Minute>) -> Self {
        minute.map_or(Self::NEVER, |minute| Self { minute, after_rows: false })
    }

    pub fn of_row(minute: Minute) -> Self {
        Self { minute, after_rows: true }
    }
}

/// The padlock's part of a plan. It is the same in every world until one code fits.
pub(super) struct Tries {
    room: Room,
    all: Vec<Moment>,
    free: Vec<Row>,
}

impl Tries {
    pub fn of(timetable: &Plan) -> Self {
        let room = timetable.room();
        let in_time = || timetable.tries().filter(|(row, _)| row.minute <= room.limit());
        let free = in_time().filter(|&(_, free)| free).map(|(row, _)| row).unique_by(|row| row.code).collect();
        Self { room, all: in_time().map(|(row, _)| Moment::of_row(row.minute)).collect(), free }
    }

    /// When a free padlock first has these codes.
    pub fn first_try(&self, codes: Codes) -> Moment {
        self.first(|tried| tried == codes)
    }

    /// When the padlock first says something of the right codes that it would not say of a rival.
    pub fn tell_apart(&self, right: Codes, rival: Codes) -> Moment {
        self.first(|tried| tried != right && self.room.answer(tried, right) != self.room.answer(tried, rival))
    }

    /// When the padlock opens, given when the last wrong code stops fitting.
    pub fn opening(&self, right: Codes, decided: Moment) -> Minute {
        let tried = self.first_try(right);
        if tried < decided {
            return tried.minute;
        }
        let made = &self.all[..self.all.partition_point(|&moment| moment <= decided)];
        made.last().map_or(self.room.thaw(), |last| self.room.free_after(last.minute)).max(decided.minute)
    }

    fn first(&self, is_wanted: impl Fn(Codes) -> bool) -> Moment {
        self.free.iter().find(|row| is_wanted(row.code)).map_or(Moment::NEVER, |row| Moment::of_row(row.minute))
    }
}
