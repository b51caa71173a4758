//! The phone, which answers the right code late and a wrong one never.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Code, Minute, Room, Watch};
use crate::rules::below;

/// What the inbox holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Message {
    /// A reply. It does not say which send it answers.
    #[strum(to_string = "This is the right code!")]
    RightCode,
    /// Nothing to read.
    #[strum(to_string = "No new messages")]
    Nothing,
}

/// Why the phone did not send. It treats right and wrong codes alike, so a refusal gives nothing away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refused {
    /// This many copies, the reply window's width, have gone out in as many minutes.
    #[error("the phone sends at most {0} copies of a code in {0} minutes")]
    TooManyCopies(u32),
    /// The room's messages, this many, are used up.
    #[error("the room allows {0} messages")]
    NoMessagesLeft(u32),
    /// There is no signal until this minute.
    #[error("there is no signal until minute {0}")]
    NoSignal(Minute),
    /// The raven has flown as often as it will. That is never, in a room with no raven.
    #[error("the raven flies {0} times")]
    NoFlightsLeft(u32),
}

/// A phone that knows the right code and the replies on their way.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phone {
    room: Room,
    right: Code,
    sent: Vec<(Minute, Code)>,
    replies: BTreeSet<Minute>,
    read: usize,
}

impl Phone {
    /// The classic room's phone.
    pub fn new(right: Code) -> Self {
        Self::in_room(Room::CLASSIC, right)
    }

    /// A phone with this room's reply window and messages.
    pub fn in_room(room: Room, right: Code) -> Self {
        Self { room, right, sent: Vec::new(), replies: BTreeSet::new(), read: 0 }
    }

    /// Asks whether a code is right. The reply's minute is drawn now, from those of its window that are free.
    pub fn send_message(&mut self, code: Code, watch: &Watch, rng: &mut impl Rng) -> Result<(), Refused> {
        let now = watch.elapsed();
        may_send(self.room, &self.sent, now, code)?;
        self.sent.push((now, code));
        if code == self.right {
            draw_reply(self.room.window(now), &mut self.replies, rng);
        }
        Ok(())
    }

    /// Reads one reply. An unread reply waits.
    pub fn check_message(&mut self, watch: &Watch) -> Message {
        if self.replies.range(..=watch.elapsed()).count() > self.read {
            self.read += 1;
            Message::RightCode
        } else {
            Message::Nothing
        }
    }
}

/// The phone's refusals, given what it has sent so far, oldest first.
fn may_send(room: Room, sent: &[(Minute, Code)], now: Minute, code: Code) -> Result<(), Refused> {
    if let Some(allowed) = room.numbers().messages.filter(|&allowed| sent.len() >= allowed as usize) {
        return Err(Refused::NoMessagesLeft(allowed));
    }
    let width = room.window_width();
    let recent = sent.iter().rev().take_while(|&&(minute, _)| now.since(minute) < width);
    if recent.filter(|&&(_, other)| other == code).count() >= width as usize {
        return Err(Refused::TooManyCopies(width));
    }
    Ok(())
}

/// Adds a reply at one of the window's free minutes.
pub(super) fn draw_reply(window: RangeInclusive<Minute>, replies: &mut BTreeSet<Minute>, rng: &mut impl Rng) {
    let minutes = (window.start().0..=window.end().0).map(Minute);
    let free: Vec<Minute> = minutes.filter(|minute| !replies.contains(minute)).collect();
    replies.extend(free.get(below(rng, free.len())));
}
