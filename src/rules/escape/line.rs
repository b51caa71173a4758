//! The phone or the raven under any of the rules. A [`Phone`](super::Phone) is the classic case of one.

use std::collections::BTreeSet;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::phone::draw_reply;
use super::{Channel, Codes, Minute, Refused, Room};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    room: Room,
    #[serde(default, skip_serializing_if = "is_phone")]
    channel: Channel,
    right: Codes,
    sent: Vec<(Minute, Codes)>,
    /// As drawn. One that falls in the dark shows later.
    replies: BTreeSet<Minute>,
    read: usize,
}

impl Line {
    pub fn new(room: Room, channel: Channel, right: Codes) -> Self {
        Self { room, channel, right, sent: Vec::new(), replies: BTreeSet::new(), read: 0 }
    }

    pub fn send(&mut self, codes: Codes, now: Minute, rng: &mut impl Rng) -> Result<(), Refused> {
        may_send(&self.room, self.channel, &self.sent, now, codes)?;
        self.sent.push((now, codes));
        if codes.meets(self.right) {
            draw_reply(self.room.service(self.channel).window(now), &mut self.replies, rng);
        }
        Ok(())
    }

    /// How many replies have shown since they were last read.
    pub fn read(&mut self, now: Minute) -> usize {
        let shown = self.shown_by(now).len();
        shown - std::mem::replace(&mut self.read, shown)
    }

    /// The minute at which each reply so far showed.
    pub fn shown_by(&self, now: Minute) -> Vec<Minute> {
        let dark = self.room.dark(self.channel);
        self.replies.iter().map(|&drawn| dark.shown(drawn)).filter(|&shown| shown <= now).collect()
    }

    /// Whether it could have come from sending `sent` on a new line like this one, and reading it up to `now`.
    pub fn agrees_with(&self, new: &Self, sent: &[(Minute, Codes)], now: Minute) -> bool {
        let service = new.room.service(new.channel);
        let answered = || sent.iter().filter(|(_, codes)| codes.meets(new.right));
        (self.room, self.channel, self.right, self.sent.as_slice()) == (new.room, new.channel, new.right, sent)
            && self.read == self.shown_by(now).len()
            && answered().count() == self.replies.len()
            && answered().zip(&self.replies).all(|(&(minute, _), reply)| service.window(minute).contains(reply))
    }
}

/// A channel's refusals, given what it has sent so far, oldest first. They give nothing away.
pub fn may_send(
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

fn is_phone(channel: &Channel) -> bool {
    *channel == Channel::Phone
}
