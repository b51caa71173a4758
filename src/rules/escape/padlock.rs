//! The padlock, which jams after every try.

use serde::{Deserialize, Serialize};

use super::{Code, Minute, Room, Watch};

/// What a try does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Latch {
    /// The code was right and the padlock was free.
    Open,
    /// The code was wrong, or the padlock was jammed.
    Stuck,
}

/// A padlock that knows the right code and when it was last tried.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Padlock {
    room: Room,
    right: Code,
    last_try: Option<Minute>,
}

impl Padlock {
    /// The classic room's padlock.
    pub fn new(right: Code) -> Self {
        Self::in_room(Room::CLASSIC, right)
    }

    /// A padlock with this room's jam.
    pub fn in_room(room: Room, right: Code) -> Self {
        Self { room, right, last_try: None }
    }

    /// Tries a code. Every try starts the jam again, also one made while jammed.
    pub fn open(&mut self, code: Code, watch: &Watch) -> Latch {
        let free = watch.elapsed() >= self.free_at();
        self.last_try = Some(watch.elapsed());
        if free && code == self.right { Latch::Open } else { Latch::Stuck }
    }

    /// The first minute at which a try is not jammed.
    pub fn free_at(&self) -> Minute {
        self.last_try.map_or(Minute(0), |tried| self.room.free_after(tried))
    }
}
