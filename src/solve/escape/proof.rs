//! Whether a plan is safe, settled pair of codes by pair of codes without listing any worlds.

use super::slots::{Slot, shared_replies, slots, told_apart_by};
use crate::rules::escape::{Code, Minute, Plan, Room};

/// One world in which a plan fails.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The right code.
    pub code: Code,
    /// The minutes of its replies, also those after the limit.
    pub replies: Vec<Minute>,
    /// What goes wrong.
    pub reason: Failure,
}

/// How a plan leaves the player locked in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Failure {
    /// At the limit, `rival` still fits too.
    Ambiguous { rival: Code },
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
    let (room, tries) = (plan.room(), Tries::of(plan));
    let slots: Vec<Vec<Slot>> = room.codes().map(|code| slots(room, &sends_in_time(plan, code))).collect();
    let mut worst = Minute(0);
    for code in room.codes() {
        let own = &slots[code.index()];
        let rivals = room.codes().filter(|&rival| rival != code);
        let ruled_out =
            |rival: Code| tries.rules_out(rival, Moment::of_reply(told_apart_by(own, &slots[rival.index()])));
        let Some((decided, rival)) =
            rivals.map(|rival| (ruled_out(rival), rival)).reduce(|a, b| if b.0 > a.0 { b } else { a })
        else {
            continue;
        };
        let opening = tries.opening(code, decided);
        if opening > room.limit() {
            let mut replies: Vec<Minute> = shared_replies(own, &slots[rival.index()]).collect();
            replies.extend(own[replies.len()..].iter().map(|slot| slot.last));
            let reason = if decided.minute > room.limit() {
                Failure::Ambiguous { rival }
            } else {
                Failure::Jammed { known: decided.minute, free: opening }
            };
            return Err(Counterexample { code, replies, reason });
        }
        worst = worst.max(opening);
    }
    Ok(worst)
}

/// Rows past the limit never happen.
pub(super) fn sends_in_time(plan: &Plan, code: Code) -> Vec<Minute> {
    let mut sends = plan.sends(code);
    sends.retain(|&minute| minute <= plan.room().limit());
    sends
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
    first_free: Vec<Moment>,
}

impl Tries {
    pub fn of(plan: &Plan) -> Self {
        let room = plan.room();
        let mut tries = Self { room, all: Vec::new(), first_free: vec![Moment::NEVER; room.codes().len()] };
        for (row, free) in plan.tries().filter(|(row, _)| row.minute <= room.limit()) {
            tries.all.push(Moment::of_row(row.minute));
            if free {
                let first = &mut tries.first_free[row.code.index()];
                *first = Moment::of_row(row.minute).min(*first);
            }
        }
        tries
    }

    /// Whether a free padlock has had this code by then.
    pub fn is_tried_by(&self, code: Code, moment: Moment) -> bool {
        self.first_free[code.index()] <= moment
    }

    /// When a wrong code stops fitting, given when the phone alone would rule it out.
    pub fn rules_out(&self, code: Code, by_phone: Moment) -> Moment {
        by_phone.min(self.first_free[code.index()])
    }

    /// When the padlock opens, given when the last wrong code stops fitting.
    pub fn opening(&self, right: Code, decided: Moment) -> Minute {
        let tried = self.first_free[right.index()];
        if tried < decided {
            return tried.minute;
        }
        let made = &self.all[..self.all.partition_point(|&moment| moment <= decided)];
        made.last().map_or(decided.minute, |last| self.room.free_after(last.minute).max(decided.minute))
    }
}
