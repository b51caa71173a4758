//! What Dandelion says while the player waits. It is a function of the room and the minute, so it gives nothing away.

use crate::rules::escape::{Channel, Minute, Room, Rule};

/// Dandelion speaks this often in a room at most.
const MOST_REMARKS: u32 = 6;
const SHORTEST_GAP: u32 = 5;

/// What a remark is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    /// The place itself. A room without words of its own gets small talk.
    Place,
    Rule(Rule),
    /// One of [`Remark::SMALL_TALK`] lines, counted from 1.
    SmallTalk(u32),
    /// The time is running out.
    Late,
}

impl Remark {
    pub const SMALL_TALK: u32 = 12;

    /// The remark that comes in this minute, if any does.
    pub fn at(room: Room, minute: Minute) -> Option<Self> {
        let (numbers, has_signal) = (room.numbers(), !room.dark(Channel::Phone).covers(minute));
        let gap = SHORTEST_GAP.max(numbers.reply_min * 2 / 5);
        if numbers.messages == Some(0) || !has_signal || minute.0 % gap != gap / 2 + 1 {
            return None;
        }
        let (index, rules) = (minute.0 / gap, room.rules().in_force());
        Some(match index {
            0 => Self::Place,
            _ if (minute + gap) > room.limit() => Self::Late,
            MOST_REMARKS.. => return None,
            _ if let Some(rule) = rules.iter().nth(index as usize - 1) => Self::Rule(rule),
            _ => Self::small_talk(room, index),
        })
    }

    /// Rooms with other numbers start at another line.
    pub fn small_talk(room: Room, index: u32) -> Self {
        let numbers = room.numbers();
        Self::SmallTalk(1 + (numbers.limit + numbers.jam + numbers.reply_max + index) % Self::SMALL_TALK)
    }
}
