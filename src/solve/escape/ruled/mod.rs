//! Finding a timetable for a room with further rules.
//!
//! As in a classic room, it tries something each time the padlock is free but the last. What is left to find is which
//! messages to send, and what to try.

mod every;
pub(super) mod generator;
mod wander;

use super::evidence::Seen;
use super::exhaustive::Finding;
use super::goal::Search;
use super::planner::Attempt;
use super::proof::prove_from;
use crate::rules::escape::{Code, Codes, Minute, Plan, Room, Row, Step};
use crate::solve::{Cancel, Unsolved};

struct Goal {
    room: Room,
    deadline: Minute,
    secrets: Vec<Codes>,
    tries: usize,
}

pub(super) fn attempt(room: Room, deadline: Minute, effort: u64, cancel: &Cancel) -> Result<Attempt, Unsolved> {
    let Some(time) = deadline.0.checked_sub(room.thaw().0) else { return Ok(Attempt::Impossible) };
    let secrets = room.secrets();
    let tries = ((time / (room.numbers().jam + 1)) as usize).min(secrets.len() - 1);
    let goal = Goal { room, deadline, secrets, tries };
    let settled = every::search(&goal, effort, cancel)?;
    if !matches!(settled, Attempt::Unknown) {
        return Ok(settled);
    }
    let found = match wander::search(&goal, cancel)? {
        Some(timetable) => Some(timetable),
        None => goal.one_code_at_a_time(effort, cancel)?,
    };
    Ok(found.map_or(Attempt::Unknown, Attempt::Found))
}

impl Goal {
    /// The timetable of these messages and tries, if it is safe by the deadline.
    fn timetable(&self, messages: impl IntoIterator<Item = Row>, tried: &[Codes]) -> Option<Plan> {
        let minutes = std::iter::successors(Some(self.room.thaw()), |&minute| Some(self.room.free_after(minute)));
        let tries = tried.iter().zip(minutes).map(|(&codes, minute)| Row { minute, action: Step::Try, code: codes });
        Plan::new(self.room, tries.chain(messages)).ok().filter(|it| self.is_met_by(it))
    }

    fn is_met_by(&self, timetable: &Plan) -> bool {
        prove_from(timetable, &Seen::nothing(self.room)).is_ok_and(|worst| worst <= self.deadline)
    }

    /// The classic planner's answer often holds too, and it copes with large rooms.
    fn one_code_at_a_time(&self, effort: u64, cancel: &Cancel) -> Result<Option<Plan>, Unsolved> {
        if self.room.rules().right > 1 {
            return Ok(None);
        }
        let messages =
            self.room.numbers().messages.map_or(usize::MAX, |it| it as usize).min(Plan::MAX_ROWS - self.tries);
        let search = Search {
            room: self.room,
            deadline: self.deadline,
            patterns: self.secrets.len() - self.tries - 1,
            messages,
        };
        let Finding::Patterns(patterns) = search.run(effort, cancel)? else { return Ok(None) };
        let sends = patterns.into_iter().zip(self.tries..).flat_map(|(minutes, index)| {
            let codes = Codes::one(Code::from_index(index));
            minutes.into_iter().map(move |minute| Row { minute, action: Step::Send, code: codes })
        });
        Ok(self.timetable(sends, &self.secrets[..self.tries]))
    }
}
