//! Finding a safe plan with a low worst minute, and proving how low any plan's can be.
//!
//! To be out by a deadline, try one code each time the padlock is free, leaving the last free moment for the real
//! opening. No timetable can use more tries, since a wrong one after that jams the padlock past the deadline. All
//! the other codes must be told apart by the phone, and one of them may as well be silent.

use super::goal::{Attempt, GLANCE, Goal};
use super::proof::prove;
use super::ruled;
use crate::rules::escape::{Minute, Plan, Room};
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
        let attempt = match Goal::of(room, deadline) {
            Some(goal) if room.is_classic() => goal.one_code_at_a_time(effort as u64, cancel)?,
            Some(goal) => ruled::attempt(&goal, effort as u64, cancel)?,
            None => Attempt::Impossible,
        };
        match attempt {
            Attempt::Found(timetable) => {
                if let Some(worst) = prove(&timetable).ok().filter(|&worst| worst <= deadline) {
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

/// The best safe plan found. Small rooms get the best there is. The answer is the same on every machine.
pub fn find_plan(room: Room, cancel: &Cancel) -> Result<Option<Plan>, Unsolved> {
    Ok(Planning::of(room, Effort::Quick, cancel)?.best.map(|(plan, _)| plan))
}

fn midway(low: Minute, high: Minute) -> Minute {
    low + high.since(low) / 2
}
