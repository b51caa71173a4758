//! What a search for patterns of sends is asked for.

use crate::rules::escape::{Minute, Room};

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
