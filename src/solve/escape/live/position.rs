//! All that matters to a live player, and what a move can make of it.

use arrayvec::ArrayVec;
use itertools::{Itertools, iproduct};

use crate::rules::escape::{Channel, Codes, Latch, Minute, Plan, Room, Row, Step, may_send};
use crate::solve::Unsolved;
use crate::solve::escape::evidence::Seen;

/// The most messages that may be left or on their way, by phone and raven together.
pub const MOST_MESSAGES: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum LiveMove {
    Do(Step, Codes),
    /// One minute.
    Wait,
}

/// A player who has read this minute's replies.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) now: Minute,
    pub(super) free_at: Minute,
    /// Messages, by channel.
    pub(super) left: [u8; 2],
    /// The messages that may still matter, oldest first.
    pub(super) sent: ArrayVec<(Channel, Minute, Codes), MOST_MESSAGES>,
    pub(super) fits: Vec<Suspect>,
}

/// A code or pair that still fits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Suspect {
    pub codes: Codes,
    /// The messages that it has yet to answer, one bit for each of `sent`. A reply is read as answering the oldest.
    pub owed: u8,
}

impl Position {
    pub fn start(room: Room) -> Result<Self, Unsolved> {
        Self::after(&Plan::empty(room), &Seen::nothing(room))
    }

    /// It refuses at once if more than [`MOST_MESSAGES`] are left or still on their way.
    pub fn after(played: &Plan, seen: &Seen) -> Result<Self, Unsolved> {
        Self::with_at_most(played, seen, usize::MAX)
    }

    /// The same for a player who leaves most messages unused. A way out that is sure for them is sure for anyone.
    pub fn thrifty(played: &Plan, seen: &Seen) -> Result<Self, Unsolved> {
        let with = |messages| Self::with_at_most(played, seen, messages);
        (0..MOST_MESSAGES).rev().fold(Self::after(played, seen), |found, messages| found.or_else(|_| with(messages)))
    }

    fn with_at_most(played: &Plan, seen: &Seen, messages: usize) -> Result<Self, Unsolved> {
        let (room, now) = (played.room(), seen.now);
        let left = Channel::ALL.map(|channel| {
            room.service(channel)
                .messages
                .map_or(u8::MAX.into(), |all| all as usize - played.on(channel).count())
                .min(messages)
        });
        let open = |channel| {
            let is_open = |&row: &Row| *room.reply_span(row).end() > now;
            played.on(channel).filter(is_open).map(move |row| (channel, row.minute, row.code))
        };
        let sent = room.channels().flat_map(open).collect_vec();
        if sent.len() + left[0] + left[1] > MOST_MESSAGES {
            return Err(Unsolved::TooLarge(MOST_MESSAGES as u64));
        }
        let suspect = |&codes: &Codes| {
            let owed_on = |channel: Channel| {
                let count = played.sends(channel, codes).len() - seen.replies[channel as usize].len();
                sent.iter().positions(move |it| it.0 == channel && it.2.meets(codes)).rev().take(count)
            };
            Suspect { codes, owed: room.channels().flat_map(owed_on).fold(0, |bits, at| bits | 1 << at) }
        };
        Ok(Self {
            now,
            free_at: played.free_at(),
            left: left.map(|left| left as u8),
            fits: seen.fitting.iter().map(suspect).collect(),
            sent: sent.into_iter().collect(),
        })
    }

    /// The same for a player who will send no more than so many texts, if that is no more than are left.
    pub fn sparing(&self, texts: u8) -> Option<Self> {
        (texts <= self.left[0]).then(|| Self { left: [texts, self.left[1]], ..self.clone() })
    }

    pub fn now(&self) -> Minute {
        self.now
    }

    /// The positions that a move can lead to, with silence first. There is none for a try that can only open.
    pub(super) fn outcomes(&self, room: &Room, chosen: LiveMove) -> Vec<Self> {
        match chosen {
            LiveMove::Wait => self.next_minute(room),
            LiveMove::Do(action, codes) => match action.channel() {
                Some(channel) => vec![self.sending(channel, codes)],
                None => self.trying(room, codes),
            },
        }
    }

    pub(super) fn may_send(&self, room: &Room, channel: Channel, codes: Codes) -> bool {
        let own = self.sent.iter().filter(|it| it.0 == channel).map(|&(_, minute, codes)| (minute, codes));
        may_send(room, channel, &own.collect::<ArrayVec<_, MOST_MESSAGES>>(), self.now, codes).is_ok()
    }

    /// The minutes of the messages that a suspect owes a reply to on one channel, oldest first.
    pub(super) fn owed(&self, owed: u8, channel: Channel) -> impl Iterator<Item = (usize, Minute)> + Clone + '_ {
        let is_owed = move |&(at, sent): &(usize, &(Channel, Minute, Codes))| owed >> at & 1 == 1 && sent.0 == channel;
        self.sent.iter().enumerate().filter(is_owed).map(|(at, sent)| (at, sent.1))
    }

    fn sending(&self, channel: Channel, codes: Codes) -> Self {
        let mut next = self.clone();
        for suspect in next.fits.iter_mut().filter(|it| it.codes.meets(codes)) {
            suspect.owed |= 1 << self.sent.len();
        }
        next.left[channel as usize] -= 1;
        next.sent.push((channel, self.now, codes));
        next
    }

    fn trying(&self, room: &Room, codes: Codes) -> Vec<Self> {
        let says = |it: &Suspect| if self.now < self.free_at { Latch::Stuck } else { room.answer(codes, it.codes) };
        let answers = self.fits.iter().map(says).filter(|&said| said != Latch::Open).dedup();
        let given = |said| self.after_a_try(room, self.fits.iter().copied().filter(|it| says(it) == said).collect());
        answers.map(given).collect()
    }

    pub(super) fn after_a_try(&self, room: &Room, fits: Vec<Suspect>) -> Self {
        Self { free_at: room.free_after(self.now), fits, sent: self.sent.clone(), ..*self }
    }

    fn next_minute(&self, room: &Room) -> Vec<Self> {
        let now = self.now + 1;
        let most = |channel| {
            let is_due =
                |it: &&(Channel, Minute, Codes)| it.0 == channel && it.1 + room.service(channel).reply_min <= now;
            let minutes = now.since(room.dark(channel).held_since(now)) as usize + 1;
            if room.dark(channel).covers(now) { 0 } else { self.sent.iter().filter(is_due).count().min(minutes) }
        };
        let showing = |(phone, raven)| {
            let after = |it: &Suspect| {
                let owed = self.answered(room, it.owed, Channel::Phone, phone)?;
                Some(Suspect { owed: self.answered(room, owed, Channel::Raven, raven)?, ..*it })
            };
            Self { now, fits: self.fits.iter().filter_map(after).collect(), sent: self.sent.clone(), ..*self }
        };
        iproduct!(0..=most(Channel::Phone), 0..=most(Channel::Raven))
            .map(showing)
            .filter(|it| !it.fits.is_empty())
            .collect()
    }

    /// What is still owed if so many replies show in the next minute, unless they could not.
    fn answered(&self, room: &Room, owed: u8, channel: Channel, count: usize) -> Option<u8> {
        if owed == 0 {
            return (count == 0).then_some(0);
        }
        let (now, service, dark) = (self.now + 1, room.service(channel), room.dark(channel));
        if dark.covers(now) {
            return Some(owed);
        }
        let (mut floor, mut rest, mut messages) = (dark.held_since(now), owed, self.owed(owed, channel));
        for _ in 0..count {
            let (at, sent) = messages.next()?;
            let drawn = floor.max(sent + service.reply_min);
            if drawn > now.min(sent + service.reply_max) {
                return None;
            }
            (floor, rest) = (drawn + 1, rest & !(1 << at));
        }
        messages.zip(1..).all(|((_, sent), later)| sent + service.reply_max >= now + later).then_some(rest)
    }
}
