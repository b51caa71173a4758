//! What a search for a plan is asked for, and what it answers.

use crate::rules::escape::{Minute, Plan, Room};

/// The minutes at which one code is sent, in order.
pub(super) type Sends = Vec<Minute>;

pub(super) struct Search {
    pub room: Room,
    pub deadline: Minute,
    /// How many are needed besides the silent one.
    pub patterns: usize,
    pub messages: usize,
}

impl Search {
    pub fn latest_send(&self) -> u32 {
        self.deadline.0.saturating_sub(self.room.numbers().reply_min)
    }
}

/// What came of looking for a timetable that is safe by one deadline.
pub(super) enum Attempt {
    Found(Plan),
    Impossible,
    Unknown,
}

/// With no more effort than this, a search makes no attempt beyond the exhaustive one.
pub(super) const GLANCE: u64 = 1200;
