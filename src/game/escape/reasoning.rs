//! The reasoning that an attempt can show, and going back in it as practice.

use super::Escape;
use crate::game::{Refusal, RoomSource};
use crate::rules::escape::{Codes, Minute, Row, Watch};
use crate::solve::escape::{Fit, Fraction, Seen, odds};
use crate::solve::{Cancel, Unsolved};

/// The codes or pairs that one piece of evidence ruled out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ruling {
    pub codes: Vec<Codes>,
    pub fit: Fit,
    pub minute: Minute,
    /// Whether a reply had come by then, so that a missing one is a further one.
    pub follows_a_reply: bool,
}

impl Escape {
    /// Whether the player may see the odds: once nothing is at stake, or once they have been taken as a hint.
    pub fn shows_odds(&self) -> bool {
        self.ending.is_some() || self.practice || self.odds_hinted
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// The last minute at which something was still to be found out.
    pub fn last_open_minute(&self) -> Minute {
        self.deduced.unwrap_or(self.now())
    }

    /// The first minute to come in which a reply could show, going by the messages sent alone.
    pub fn next_chance_of_a_reply(&self) -> Option<Minute> {
        let (room, next) = (self.room(), self.now() + 1);
        let first = |row: &Row| {
            let (channel, span) = (row.action.channel()?, room.reply_span(*row));
            Some(room.dark(channel).shown(next.max(*span.start()))).filter(|minute| minute <= span.end())
        };
        self.played.iter().filter_map(first).min()
    }

    /// Whether the next minute could bring a reply that is still of use.
    pub fn expects_a_reply(&self) -> bool {
        self.deduced().is_none() && self.next_chance_of_a_reply() == Some(self.now() + 1)
    }

    /// A message whose window has closed in this very minute, with no reply in it.
    pub fn fresh_silence(&self) -> Option<Row> {
        self.silences().find(|&row| *self.room().reply_span(row).end() == self.now())
    }

    /// What the player knew at the end of a minute.
    pub fn seen_at(&self, minute: Minute) -> Seen {
        Seen::in_world(&self.as_played().until(minute), self.right, &self.replies(), minute)
    }

    /// The chance that each code or pair which still fits is the right one. A padlock that has opened leaves no doubt.
    pub fn odds_at(&self, minute: Minute, cancel: &Cancel) -> Result<Vec<(Codes, Fraction)>, Unsolved> {
        let mut seen = self.seen_at(minute);
        if self.ending.as_ref().and_then(|ending| ending.out).is_some_and(|out| out <= minute) {
            seen.fitting = vec![self.right];
        }
        odds(&self.as_played(), &seen, cancel)
    }

    /// What has been ruled out by the end of a minute, earliest first.
    pub fn rulings(&self, until: Minute) -> Vec<Ruling> {
        let mut rulings: Vec<Ruling> = Vec::new();
        for (codes, fit) in self.evidence_at(until) {
            let (Fit::Unexplained(minute)
            | Fit::Overdue(minute)
            | Fit::Refused(minute)
            | Fit::TooLow(minute)
            | Fit::TooHigh(minute)) = fit
            else {
                continue;
            };
            match rulings.iter_mut().find(|it| it.fit == fit) {
                Some(ruling) => ruling.codes.push(codes),
                None => {
                    let follows_a_reply = self.replies_by(minute).iter().any(|replies| !replies.is_empty());
                    rulings.push(Ruling { codes: vec![codes], fit, minute, follows_a_reply });
                }
            }
        }
        rulings.sort_by_key(|it| it.minute);
        rulings
    }

    /// Once one answer fits: the code or pair that the player has neither pencilled out nor had refused, if just one is left.
    pub fn left_standing(&self) -> Option<Codes> {
        self.deduced?;
        let standing = self.room().codes().filter(|&code| !self.is_pencilled(code) && !self.was_refused(code.into()));
        Codes::of(standing).filter(|codes| codes.count() == self.room().rules().right)
    }

    /// Goes back to the start of a minute, as practice. The right code stays, and so do the replies that were on their way.
    pub(in crate::game) fn practise(&mut self, minute: Minute) -> Result<(), Refusal> {
        if minute > self.now() || self.is_untouched() {
            return Err(Refusal::NoSuchMinute(self.now()));
        }
        let minute = minute.min(self.last_open_minute());
        let undone = self.played.split_off(self.played.partition_point(|row| row.minute < minute));
        // In live play the later rows answered what was seen, and it is those answers that the player wants to change.
        self.scheduled = if self.is_played_by_ear() { Vec::new() } else { [undone, self.scheduled.clone()].concat() };
        self.watch = Watch::at(minute);
        self.phone = self.phone.rewound(minute);
        self.raven = self.raven.as_ref().map(|raven| raven.rewound(minute));
        (self.answers, self.ending, self.practice) = (Vec::new(), None, true);
        (self.padlock, _) = self.tried_again();
        self.deduced = (self.seen().fitting.len() == 1).then_some(minute);
        Ok(())
    }

    /// The same attempt as practice in a room of the player's own, which no chapter locks and which pays nothing.
    pub(in crate::game) fn taken_over(mut self) -> Self {
        self.puzzle.source = RoomSource::Custom;
        self.practice = true;
        self
    }
}
