//! Finding a timetable for a room with further rules.
//!
//! As in a classic room, it tries something each time the padlock is free but the last. What is left to find is which
//! messages to send, and what to try.

mod every;
mod goal;
mod wander;

use self::goal::Goal;
use super::goal::Attempt;
use crate::rules::escape::{Minute, Room};
use crate::solve::escape::goal::GLANCE;
use crate::solve::{Cancel, Unsolved};

pub(super) fn attempt(room: Room, deadline: Minute, effort: u64, cancel: &Cancel) -> Result<Attempt, Unsolved> {
    let Some(time) = deadline.0.checked_sub(room.thaw().0) else { return Ok(Attempt::Impossible) };
    let secrets = room.secrets();
    let tries = ((time / (room.numbers().jam + 1)) as usize).min(secrets.len() - 1);
    let goal = Goal { room, deadline, secrets, tries };
    let settled = every::search(&goal, effort, cancel)?;
    if !matches!(settled, Attempt::Unknown) || effort <= GLANCE {
        return Ok(settled);
    }
    let found = match wander::search(&goal, cancel)? {
        Some(timetable) => Some(timetable),
        None => goal.one_code_at_a_time(effort, cancel)?,
    };
    Ok(found.map_or(Attempt::Unknown, Attempt::Found))
}
