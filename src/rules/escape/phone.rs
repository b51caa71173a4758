//! The phone, which answers the right code late and a wrong one never. A raven is a phone on another channel.

use std::collections::BTreeSet;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Channel, Codes, Minute, Room, Watch};
use crate::rules::{below, is_default};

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
    #[serde(default, skip_serializing_if = "is_default")]
    channel: Channel,
    right: Codes,
    sent: Vec<(Minute, Codes)>,
    /// The minutes that were drawn. A reply that falls in the dark shows later.
    replies: BTreeSet<Minute>,
    read: usize,
}

impl Phone {
    /// The classic room's phone.
    pub fn new(right: impl Into<Codes>) -> Self {
        Self::in_room(Room::CLASSIC, right)
    }

    /// A phone that follows this room's numbers and rules.
    pub fn in_room(room: Room, right: impl Into<Codes>) -> Self {
        Self::on_channel(room, Channel::Phone, right)
    }

    /// This room's phone, or its raven.
    pub fn on_channel(room: Room, channel: Channel, right: impl Into<Codes>) -> Self {
        Self { room, channel, right: right.into(), sent: Vec::new(), replies: BTreeSet::new(), read: 0 }
    }

    /// Asks whether any of these codes is right. The reply's minute is drawn now, from those of its window that are free.
    pub fn send_message(&mut self, codes: impl Into<Codes>, watch: &Watch, rng: &mut impl Rng) -> Result<(), Refused> {
        let (codes, now) = (codes.into(), watch.elapsed());
        may_send(&self.room, self.channel, &self.sent, now, codes)?;
        self.sent.push((now, codes));
        if codes.meets(self.right) {
            let (first, last) = self.room.service(self.channel).window(now).into_inner();
            let free: Vec<Minute> = (first.0..=last.0).map(Minute).filter(|it| !self.replies.contains(it)).collect();
            self.replies.extend(free.get(below(rng, free.len())));
        }
        Ok(())
    }

    /// Reads one reply. An unread reply waits.
    pub fn check_message(&mut self, watch: &Watch) -> Message {
        if self.shown_by(watch.elapsed()).len() > self.read {
            self.read += 1;
            Message::RightCode
        } else {
            Message::Nothing
        }
    }

    /// The phone as it was at the start of a minute. The replies that were then on their way still come when they did.
    pub(crate) fn rewound(&self, minute: Minute) -> Self {
        let sent: Vec<_> = self.sent.iter().copied().filter(|&(at, _)| at < minute).collect();
        let answered = sent.iter().filter(|(_, codes)| codes.meets(self.right)).count();
        let phone = Self { sent, replies: self.replies.iter().copied().take(answered).collect(), ..*self };
        Self { read: phone.shown_by(minute).len(), ..phone }
    }

    /// The minute at which each reply so far showed.
    pub(crate) fn shown_by(&self, now: Minute) -> Vec<Minute> {
        let dark = self.room.dark(self.channel);
        self.replies.iter().map(|&drawn| dark.shown(drawn)).filter(|&shown| shown <= now).collect()
    }

    /// Whether it could have come from sending `sent` on a new phone like this one, and reading it up to `now`.
    pub(crate) fn agrees_with(&self, new: &Self, sent: &[(Minute, Codes)], now: Minute) -> bool {
        let service = new.room.service(new.channel);
        let answered = || sent.iter().filter(|(_, codes)| codes.meets(new.right));
        (self.room, self.channel, self.right, self.sent.as_slice()) == (new.room, new.channel, new.right, sent)
            && self.read == self.shown_by(now).len()
            && answered().count() == self.replies.len()
            && answered().zip(&self.replies).all(|(&(minute, _), reply)| service.window(minute).contains(reply))
    }
}

/// A channel's refusals, given what it has sent so far, oldest first. They give nothing away.
pub(crate) fn may_send(
    room: &Room,
    channel: Channel,
    sent: &[(Minute, Codes)],
    now: Minute,
    codes: Codes,
) -> Result<(), Refused> {
    let (service, dark) = (room.service(channel), room.dark(channel));
    if let Some(allowed) = service.messages.filter(|&allowed| sent.len() >= allowed as usize) {
        return Err(if channel == Channel::Phone {
            Refused::NoMessagesLeft(allowed)
        } else {
            Refused::NoFlightsLeft(allowed)
        });
    }
    if dark.covers(now) {
        return Err(Refused::NoSignal(dark.shown(now)));
    }
    let width = service.width();
    let recent = &sent[sent.partition_point(|&(minute, _)| now.since(minute) >= width)..];
    let is_full = |secret: &Codes| recent.iter().filter(|(_, other)| other.meets(*secret)).count() >= width as usize;
    if recent.len() >= width as usize && room.secrets().iter().filter(|secret| secret.meets(codes)).any(is_full) {
        return Err(Refused::TooManyCopies(width));
    }
    Ok(())
}
