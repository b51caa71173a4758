//! Finding a timetable for a room with further rules.
//!
//! As in a classic room, it tries something each time the padlock is free but the last. What is left to find is which
//! messages to send, and what to try.

mod every;
mod wander;

use super::goal::{Attempt, GLANCE, Goal};
use crate::solve::{Cancel, Unsolved};

pub(super) fn attempt(goal: &Goal, effort: u64, cancel: &Cancel) -> Result<Attempt, Unsolved> {
    let settled = every::search(goal, effort, cancel)?;
    if !matches!(settled, Attempt::Unknown) || effort <= GLANCE {
        return Ok(settled);
    }
    if let Some(timetable) = wander::search(goal, cancel)? {
        return Ok(Attempt::Found(timetable));
    }
    // The classic planner's answer often holds too, and it copes with large rooms. Its refusals do not hold.
    if goal.room.rules().right == 1
        && let found @ Attempt::Found(_) = goal.one_code_at_a_time(effort, cancel)?
    {
        return Ok(found);
    }
    Ok(Attempt::Unknown)
}
