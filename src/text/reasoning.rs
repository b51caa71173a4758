//! Words for what happens in a room, and for the reasoning that goes with it.

use itertools::Itertools;

use super::{Text, t};
use crate::game::{Escape, Point, Remark, RoomSource, Ruling, Tried};
use crate::rules::escape::{Channel, Codes, Minute, Row, Side, Step};
use crate::solve::escape::{Fit, Fraction, prove};

/// With more, a sentence counts the codes that were ruled out instead of naming them.
const MOST_NAMED: usize = 3;

impl Text {
    pub fn remark(self, escape: &Escape, remark: Remark) -> String {
        match (remark, escape.solved_room().source) {
            (Remark::Place, RoomSource::Listed(room)) if self.content.chapter_of(room).is_some() => {
                self.of("remark-room", room.as_str())
            }
            (Remark::Place, RoomSource::Hunt) => t!(self, "remark-hunt"),
            (Remark::Place, _) => self.remark(escape, Remark::small_talk(escape.room(), 0)),
            (Remark::Rule(rule), _) => self.of("remark-rule", rule),
            (Remark::SmallTalk(number), _) => self.of("remark-talk", number.to_string().as_str()),
            (Remark::Late, _) => t!(self, "remark-late"),
        }
    }

    /// Says what was ruled out, and why. `name` is how a code is shown.
    pub fn ruling(
        self,
        Ruling { codes, fit, minute, follows_a_reply }: &Ruling,
        name: impl Fn(Codes) -> String,
    ) -> String {
        let named: u32 = codes.iter().map(|codes| codes.count()).sum();
        let what = match codes[0].count() {
            _ if named as usize <= MOST_NAMED => self.list(codes.iter().copied().map(name)),
            1 => t!(self, "some-codes", n = codes.len()),
            _ => t!(self, "some-pairs", n = codes.len()),
        };
        let key = match fit {
            Fit::Overdue(_) if *follows_a_reply => "ruled-overdue-more",
            Fit::Overdue(_) => "ruled-overdue",
            Fit::Unexplained(_) => "ruled-unexplained",
            Fit::TooLow(_) => "ruled-too-low",
            Fit::TooHigh(_) => "ruled-too-high",
            Fit::Refused(_) | Fit::Fits => "ruled-refused",
        };
        t!(self, key, codes = what, n = codes.len(), minute = *minute)
    }

    /// Each code that still fits, with its chance.
    pub fn code_odds(self, odds: &[(Codes, Fraction)], name: impl Fn(Codes) -> String) -> String {
        let one = |(codes, chance): &(Codes, Fraction)| {
            t!(self, "odds-of-code", code = name(*codes), chance = self.percent(chance.to_f64(), 0))
        };
        odds.iter().map(one).join(", ")
    }

    /// One sentence for a watcher, about the attempt as it now stands.
    pub fn point(self, escape: &Escape, point: &Point) -> String {
        let (now, free) = (escape.now(), escape.padlock_free_at());
        match *point {
            Point::BestPlay => t!(
                self,
                "point-best",
                n = escape.room().codes().len(),
                right = escape.room().rules().right,
                par = escape.solved_room().par.unwrap_or_default()
            ),
            Point::OwnPlan => match prove(&escape.timetable()) {
                Ok(worst) => t!(self, "point-own-safe", worst = worst),
                Err(_) => t!(self, "point-own-unsafe"),
            },
            Point::Asked(row, copies) => self.asking(escape, row, copies),
            Point::Tried(row, said) => {
                let key = match said {
                    Tried::Wrong(Some(Side::Higher)) => "point-higher",
                    Tried::Wrong(Some(Side::Lower)) => "point-lower",
                    Tried::Jammed => "point-jammed",
                    Tried::Wrong(None) | Tried::Opened => "point-wrong",
                };
                t!(self, key, code = escape.name(row.code), free = free)
            }
            Point::Reply(channel) => self.reply(escape, channel),
            Point::Quiet => t!(self, "point-quiet"),
            Point::Silence(row) => self.silence(escape, row),
            Point::RuledOut(ref ruling) => self.ruling(ruling, |codes| escape.name(codes)),
            Point::Found(codes) => t!(
                self,
                if now < free { "point-found-jammed" } else { "point-found" },
                code = escape.name(codes),
                free = free
            ),
            Point::Thawed => t!(self, "point-thawed"),
            Point::JamOver => t!(self, "point-jam-over"),
            Point::SignalBack => t!(self, "point-signal-back"),
            Point::Ended => self.room_ending(escape).unwrap_or_default(),
        }
    }

    /// Says that a window has closed with no reply in it, and leaves the conclusion to the player.
    pub fn silence(self, escape: &Escape, row: Row) -> String {
        t!(
            self,
            "point-silence",
            code = self.asked_about(escape, row.code),
            minute = *escape.room().reply_span(row).end()
        )
    }

    /// The codes of a message, or how many they are where that would not fit a line.
    fn asked_about(self, escape: &Escape, codes: Codes) -> String {
        if codes.count() as usize <= MOST_NAMED {
            self.list(codes.iter().map(|code| escape.label(code)))
        } else {
            t!(self, "some-codes", n = codes.count())
        }
    }

    /// Names the codes whose windows hold this minute.
    fn reply(self, escape: &Escape, channel: Channel) -> String {
        let (room, now) = (escape.room(), escape.now());
        if now > Minute(0) && room.dark(channel).covers(Minute(now.0 - 1)) {
            return t!(self, "point-held-reply");
        }
        let could_answer = |row: &&Row| row.action.channel() == Some(channel) && room.reply_span(**row).contains(&now);
        let codes = Codes::of(escape.played().iter().filter(could_answer).flat_map(|row| row.code.iter()).unique());
        let key = if channel == Channel::Phone { "point-reply" } else { "point-raven-reply" };
        t!(self, key, minute = now, code = codes.map(|codes| self.asked_about(escape, codes)).unwrap_or_default())
    }

    fn asking(self, escape: &Escape, row: Row, copies: usize) -> String {
        let (from, to) = escape.room().reply_span(row).into_inner();
        let was_asked =
            escape.played().iter().any(|it| it.code == row.code && it.action == row.action && it.minute < row.minute);
        let key = match row.action {
            Step::Raven => "point-raven",
            _ if copies > 1 => "point-copies",
            _ if was_asked => "point-again",
            _ if row.code.count() > 1 => "point-group",
            _ => "point-ask",
        };
        t!(self, key, code = self.asked_about(escape, row.code), n = copies, from = from, to = to)
    }
}
