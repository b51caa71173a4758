//! The padlock, which jams after every try.

use serde::{Deserialize, Serialize};

use super::{Codes, Minute, Room, Watch};

/// What a try does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[non_exhaustive]
pub enum Latch {
    /// The code was right and the padlock was free.
    Open,
    /// The code was wrong, or the padlock was jammed.
    Stuck,
    /// The code was wrong, and a warm padlock that was free says where the right one is.
    Warm(Side),
}

/// Where the right code is, seen from the one that was tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Side {
    Higher,
    Lower,
}

/// A padlock that knows the right code and when it was last tried.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Padlock {
    room: Room,
    right: Codes,
    last_try: Option<Minute>,
}

impl Padlock {
    /// The classic room's padlock.
    pub fn new(right: impl Into<Codes>) -> Self {
        Self::in_room(Room::CLASSIC, right)
    }

    /// A padlock that follows this room's numbers and rules.
    pub fn in_room(room: Room, right: impl Into<Codes>) -> Self {
        Self { room, right: right.into(), last_try: None }
    }

    /// Tries a code, or a pair. Every try starts the jam again, also one made while jammed.
    pub fn open(&mut self, codes: impl Into<Codes>, watch: &Watch) -> Latch {
        let is_free = watch.elapsed() >= self.free_at();
        self.last_try = Some(watch.elapsed());
        if is_free { self.room.answer(codes.into(), self.right) } else { Latch::Stuck }
    }

    /// The first minute at which a try is not jammed.
    pub fn free_at(&self) -> Minute {
        self.last_try.map_or(self.room.thaw(), |tried| self.room.free_after(tried))
    }
}

impl Room {
    /// What a free padlock says to a try.
    pub(crate) fn answer(&self, tried: Codes, right: Codes) -> Latch {
        if tried == right {
            Latch::Open
        } else if self.rules().warm {
            Latch::Warm(if right > tried { Side::Higher } else { Side::Lower })
        } else {
            Latch::Stuck
        }
    }
}
