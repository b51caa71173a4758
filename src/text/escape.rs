//! Words for rooms, verdicts and deductions.

use itertools::Itertools;

use super::{Text, t};
use crate::content::RoomId;
use crate::game::view::StarsView;
use crate::game::{Escape, Puzzle, RoomSource, Stars};
use crate::rules::escape::{Code, Minute, Plan, Room, Row, Step};
use crate::solve::escape::{Counterexample, Failure, Fit, Fraction, Verdict, prove};

/// A longer fraction says less than its decimal does.
const LONGEST_FRACTION: usize = 15;

impl Text {
    /// One of a built-in room's messages: `room`, `idea` or `story`.
    pub fn about_room(self, family: &str, room: RoomId) -> String {
        self.of(family, room.as_str())
    }

    /// What each star asks for, and whether it was earned.
    pub fn stars(self, stars: StarsView) -> [(bool, String); 3] {
        let name = |star: Stars| t!(self, &format!("star-{}-{}", <&str>::from(stars.judged_as), star.count()));
        Stars::EACH.map(|star| (star <= stars.earned, name(star)))
    }

    pub fn room_name(self, source: RoomSource) -> String {
        match source {
            RoomSource::Listed(room) => self.about_room("room", room),
            RoomSource::Daily(date) => t!(self, "room-daily", date = date.to_string()),
            RoomSource::Generated(difficulty) => t!(self, "room-generated", n = difficulty.number()),
            RoomSource::Hunt => t!(self, "room-hunt"),
            RoomSource::Custom => t!(self, "room-custom"),
        }
    }

    pub fn room_facts(self, room: Room) -> String {
        let numbers = room.numbers();
        let facts = [t!(self, "facts-limit", n = numbers.limit), self.reply_fact(room), self.jam_fact(room)];
        facts.into_iter().chain(numbers.messages.map(|n| t!(self, "facts-messages", n = n))).join(" · ")
    }

    pub(super) fn reply_fact(self, room: Room) -> String {
        t!(self, "facts-reply", min = room.numbers().reply_min, max = room.numbers().reply_max)
    }

    pub(super) fn jam_fact(self, room: Room) -> String {
        let numbers = room.numbers();
        if numbers.jam >= numbers.limit { t!(self, "facts-one-try") } else { t!(self, "facts-jam", n = numbers.jam) }
    }

    pub fn story(self, puzzle: &Puzzle) -> String {
        match puzzle.source {
            RoomSource::Listed(room) => self.about_room("story", room),
            RoomSource::Hunt => self.of("story-hunt", ["1", "2", "3", "4"][puzzle.room.limit().0 as usize % 4]),
            _ => t!(self, "story-any"),
        }
    }

    /// The par, and what is proved about it. A hunt's room has none to speak of.
    pub fn par(self, puzzle: &Puzzle) -> Option<String> {
        Some(match (puzzle.par, puzzle.bound) {
            _ if puzzle.source == RoomSource::Hunt => return None,
            (Some(par), _) if puzzle.is_par_best_possible() => t!(self, "par-proved", n = par),
            (Some(par), Some(bound)) => t!(self, "par-bounded", n = par, bound = bound),
            (Some(par), None) => t!(self, "par", n = par),
            (None, _) if puzzle.is_impossible() => t!(self, "par-impossible"),
            (None, _) => t!(self, "par-none"),
        })
    }

    /// A sentence for each run of like rows.
    pub fn rows(self, rows: &[Row], name: impl Fn(Code) -> String) -> Vec<String> {
        let say = |(copies, row): (usize, &Row)| {
            let key = if row.action == Step::Send { "hint-send" } else { "hint-try" };
            t!(self, key, minute = row.minute, code = name(row.code), n = copies)
        };
        rows.iter().dedup_with_count().map(say).collect()
    }

    /// How an attempt ended, once it has.
    pub fn room_ending(self, escape: &Escape) -> Option<String> {
        let key = match escape.ending()?.out {
            Some(_) => "ending-out",
            None if escape.padlock_free_at() > escape.room().limit() && escape.now() < escape.room().limit() => {
                "ending-jammed"
            }
            None if escape.now() < escape.room().limit() => "ending-given-up",
            None => "ending-locked",
        };
        Some(t!(self, key, minute = escape.now(), code = escape.label(escape.revealed()?).to_string()))
    }

    /// Without `figures`, the plan had too many worlds to count.
    pub fn verdict(self, plan: &Plan, figures: Option<&Verdict>) -> String {
        match (prove(plan), figures) {
            (Ok(worst), Some(Verdict { mean: Some(mean), .. })) => {
                t!(self, "verdict-safe", worst = worst, mean = self.mean(mean), n = plan.messages())
            }
            (Ok(worst), _) => t!(self, "verdict-safe-uncounted", worst = worst, n = plan.messages()),
            (Err(_), Some(verdict)) => t!(self, "verdict-unsafe", chance = self.chance(&verdict.chance)),
            (Err(_), None) => t!(self, "verdict-unsafe-uncounted"),
        }
    }

    /// "29/33 (87.88%)".
    pub fn chance(self, chance: &Fraction) -> String {
        with_fraction(chance, self.percent(chance.to_f64(), 2))
    }

    /// "826/33 (25.03)".
    pub fn mean(self, mean: &Fraction) -> String {
        with_fraction(mean, self.decimal(mean.to_f64(), 2))
    }

    /// One failing story. `name` is how a code is shown.
    pub fn failure(self, world: &Counterexample, room: Room, name: impl Fn(Code) -> String) -> String {
        let until = world.runs_until(room);
        let seen: Vec<Minute> = world.replies.iter().copied().filter(|&reply| reply <= until).collect();
        let (code, count, replies) = (name(world.code), seen.len(), self.list(seen));
        match world.reason {
            Failure::Ambiguous { rival } if count == 0 => {
                t!(self, "failure-silent", code = code, rival = name(rival), limit = until)
            }
            Failure::Ambiguous { rival } => {
                t!(self, "failure-alike", code = code, rival = name(rival), n = count, replies = replies)
            }
            Failure::Jammed { known, free } => {
                t!(self, "failure-jammed", code = code, known = known, free = free, limit = room.limit())
            }
        }
    }

    pub fn fit(self, code: String, fit: Fit) -> String {
        match fit {
            Fit::Fits => t!(self, "fit-fits", code = code),
            Fit::Unexplained(minute) => t!(self, "fit-unexplained", code = code, minute = minute),
            Fit::Overdue(minute) => t!(self, "fit-overdue", code = code, minute = minute),
            Fit::Refused(minute) => t!(self, "fit-refused", code = code, minute = minute),
        }
    }
}

fn with_fraction(fraction: &Fraction, rounded: String) -> String {
    let exact = fraction.to_string();
    if exact.contains('/') && exact.len() <= LONGEST_FRACTION { format!("{exact} ({rounded})") } else { rounded }
}
