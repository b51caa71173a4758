//! Finding a safe plan with a low worst minute, and proving how low any plan's can be.
//!
//! To be out by a deadline, try one code each time the padlock is free, leaving the last free moment for the real
//! opening. No timetable can use more tries, since a wrong one after that jams the padlock past the deadline. All
//! the other codes must be told apart by the phone, and one of them may as well be silent.

use super::exhaustive::Finding;
use super::goal::{Attempt, Search, Sends};
use super::proof::prove_from;
use super::{evidence::Seen, ruled};
use crate::rules::escape::{Codes, Minute, Plan, Room, Row, Step};
use crate::solve::escape::goal::GLANCE;
use crate::solve::{Cancel, Unsolved};

/// How hard the planner tries to rule a deadline out. It is counted in steps, so the answer is the same on every
/// machine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// For sifting many rooms. What the exhaustive search does not settle at once is left unknown.
    Glance = GLANCE as isize,
    Quick = 100_000,
    Thorough = 1_000_000_000,
}

/// The best plan found, and how much better any could be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Planning {
    /// The best plan found, and its worst minute.
    pub best: Option<(Plan, Minute)>,
    /// No safe plan has an earlier worst minute. It is past the limit if there is no safe plan at all.
    pub bound: Minute,
}

/// The deadlines for which no plan was found.
#[derive(Clone, Copy)]
struct Failures {
    all_below: Minute,
    lowest_unproved: Minute,
}

impl Planning {
    pub fn of(room: Room, effort: Effort, cancel: &Cancel) -> Result<Self, Unsolved> {
        let mut planning = Self { best: None, bound: Minute(0) };
        let undecided = planning.lower_the_worst(room, effort, cancel)?;
        planning.raise_the_bound(room, undecided, effort, cancel)?;
        Ok(planning)
    }

    /// What works by one deadline works by a later one, so it halves the gap between those that failed and the best
    /// plan.
    fn lower_the_worst(&mut self, room: Room, effort: Effort, cancel: &Cancel) -> Result<Failures, Unsolved> {
        let mut failures = Failures { all_below: Minute(0), lowest_unproved: room.limit() + 1 };
        let mut deadline = room.limit();
        loop {
            if !self.try_for(room, deadline, effort, cancel)? {
                failures.all_below = deadline + 1;
                if self.bound <= deadline {
                    failures.lowest_unproved = failures.lowest_unproved.min(deadline);
                }
            }
            match self.worst() {
                Some(worst) if failures.all_below < worst => deadline = midway(failures.all_below, worst),
                _ => return Ok(failures),
            }
        }
    }

    /// Halves the gap between the bound and the lowest deadline that could be neither met nor ruled out.
    fn raise_the_bound(
        &mut self,
        room: Room,
        failures: Failures,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<(), Unsolved> {
        let mut unproved = failures.lowest_unproved;
        while self.bound < unproved.min(failures.all_below) && self.worst().is_none_or(|worst| self.bound < worst) {
            let deadline = midway(self.bound, unproved);
            self.try_for(room, deadline, effort, cancel)?;
            if self.bound <= deadline {
                unproved = deadline;
            }
        }
        Ok(())
    }

    pub fn worst(&self) -> Option<Minute> {
        self.best.as_ref().map(|&(_, worst)| worst)
    }

    pub fn is_optimal(&self) -> bool {
        self.worst() == Some(self.bound)
    }

    /// Says whether it found a plan for this deadline.
    fn try_for(&mut self, room: Room, deadline: Minute, effort: Effort, cancel: &Cancel) -> Result<bool, Unsolved> {
        let attempt = if room.is_classic() { classic_attempt } else { ruled::attempt };
        match attempt(room, deadline, effort as u64, cancel)? {
            Attempt::Found(timetable) => {
                if let Some(worst) =
                    prove_from(&timetable, &Seen::nothing(room)).ok().filter(|&worst| worst <= deadline)
                {
                    self.best = Some((timetable, worst));
                    return Ok(true);
                }
            }
            Attempt::Impossible => self.bound = self.bound.max(deadline + 1),
            Attempt::Unknown => {}
        }
        Ok(false)
    }
}

fn classic_attempt(room: Room, deadline: Minute, effort: u64, cancel: &Cancel) -> Result<Attempt, Unsolved> {
    let numbers = room.numbers();
    let tries = (deadline.0 / (numbers.jam + 1)).min(numbers.codes - 1) as usize;
    let messages = numbers.messages.map_or(usize::MAX, |allowed| allowed as usize).min(Plan::MAX_ROWS - tries);
    let search = Search { room, deadline, patterns: numbers.codes as usize - tries - 1, messages };
    Ok(match search.run(effort, cancel)? {
        Finding::Patterns(patterns) => timetable(room, tries, patterns).map_or(Attempt::Unknown, Attempt::Found),
        Finding::Impossible => Attempt::Impossible,
        Finding::Unknown => Attempt::Unknown,
    })
}

/// The best safe plan found. Small rooms get the best there is. The answer is the same on every machine.
pub fn find_plan(room: Room, cancel: &Cancel) -> Result<Option<Plan>, Unsolved> {
    Ok(Planning::of(room, Effort::Quick, cancel)?.best.map(|(plan, _)| plan))
}

fn midway(low: Minute, high: Minute) -> Minute {
    low + high.since(low) / 2
}

fn timetable(room: Room, tries: usize, patterns: Vec<Sends>) -> Option<Plan> {
    let mut codes = room.codes().map(Codes::one);
    let minutes = (0..tries as u32).map(|index| Minute(index * (room.numbers().jam + 1)));
    let mut rows: Vec<Row> =
        minutes.zip(&mut codes).map(|(minute, codes)| Row { minute, action: Step::Try, code: codes }).collect();
    for (sends, codes) in patterns.into_iter().zip(codes) {
        rows.extend(sends.into_iter().map(|minute| Row { minute, action: Step::Send, code: codes }));
    }
    Plan::new(room, rows).ok()
}
