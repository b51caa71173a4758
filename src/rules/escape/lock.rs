//! The padlock under any of the rules. A [`Padlock`](super::Padlock) is the classic case of one.

use serde::{Deserialize, Serialize};

use super::{Codes, Minute, Room};

/// Where a warm padlock says that the right code is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Higher,
    Lower,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tried {
    Opened,
    Wrong(Option<Side>),
    Jammed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lock {
    room: Room,
    right: Codes,
    last_try: Option<Minute>,
}

impl Lock {
    pub fn new(room: Room, right: Codes) -> Self {
        Self { room, right, last_try: None }
    }

    /// Every try starts the jam again, also one made while jammed.
    pub fn open(&mut self, codes: Codes, now: Minute) -> Tried {
        let is_free = now >= self.free_at();
        self.last_try = Some(now);
        if is_free { self.room.answer(codes, self.right) } else { Tried::Jammed }
    }

    pub fn free_at(&self) -> Minute {
        self.last_try.map_or(self.room.thaw(), |tried| self.room.free_after(tried))
    }
}

impl Room {
    /// What a free padlock says to a try.
    pub(crate) fn answer(&self, tried: Codes, right: Codes) -> Tried {
        let side = if right > tried { Side::Higher } else { Side::Lower };
        if tried == right { Tried::Opened } else { Tried::Wrong(self.rules().warm.then_some(side)) }
    }
}
