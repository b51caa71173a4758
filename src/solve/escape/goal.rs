//! What a search for a plan is asked for, and what it answers.

use super::proof::prove;
use crate::rules::escape::{Codes, Minute, Plan, Room, Row, Service, Step};

/// The minutes at which one code is sent, in order.
pub(super) type Sends = Vec<Minute>;

/// The deadline that a plan has to meet, and the tries that fit before it.
pub(super) struct Goal {
    pub room: Room,
    pub deadline: Minute,
    pub secrets: Vec<Codes>,
    pub tries: usize,
}

/// The part of a goal that is left to the phone, when each text names one code.
pub(super) struct Search {
    pub phone: Service,
    pub deadline: Minute,
    /// How many are needed besides the silent one.
    pub patterns: usize,
    pub messages: usize,
}

impl Goal {
    /// There is none if the padlock is still frozen at the deadline.
    pub fn of(room: Room, deadline: Minute) -> Option<Self> {
        let (time, secrets) = (deadline.0.checked_sub(room.thaw().0)?, room.secrets());
        let tries = ((time / (room.numbers().jam + 1)) as usize).min(secrets.len() - 1);
        Some(Self { room, deadline, secrets, tries })
    }

    /// The timetable of these messages and tries, if the room accepts it.
    pub fn timetable(&self, messages: impl IntoIterator<Item = Row>, tried: &[Codes]) -> Option<Plan> {
        let tries = tried.iter().zip(self.room.free_minutes());
        let tries = tries.map(|(&code, minute)| Row { minute, action: Step::Try, code });
        Plan::new(self.room, tries.chain(messages)).ok()
    }

    pub fn is_met_by(&self, timetable: &Plan) -> bool {
        prove(timetable).is_ok_and(|worst| worst <= self.deadline)
    }
}

impl Search {
    pub fn latest_send(&self) -> u32 {
        self.deadline.0.saturating_sub(self.phone.reply_min)
    }
}

/// What came of looking for a timetable, or for its patterns of sends, by one deadline.
pub(super) enum Attempt<T = Plan> {
    Found(T),
    Impossible,
    /// The effort ran out.
    Unknown,
}

/// With no more effort than this, a search makes no attempt beyond the exhaustive one.
pub(super) const GLANCE: u64 = 1200;
