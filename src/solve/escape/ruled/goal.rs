//! The deadline that a plan under further rules has to meet.

use crate::rules::escape::{Code, Codes, Minute, Plan, Room, Row, Step};
use crate::solve::escape::evidence::Seen;
use crate::solve::escape::exhaustive::Finding;
use crate::solve::escape::goal::Search;
use crate::solve::escape::proof::prove_from;
use crate::solve::{Cancel, Unsolved};

pub(super) struct Goal {
    pub room: Room,
    pub deadline: Minute,
    pub secrets: Vec<Codes>,
    pub tries: usize,
}

impl Goal {
    /// The timetable of these messages and tries, if it is safe by the deadline.
    pub fn timetable(&self, messages: impl IntoIterator<Item = Row>, tried: &[Codes]) -> Option<Plan> {
        let minutes = std::iter::successors(Some(self.room.thaw()), |&minute| Some(self.room.free_after(minute)));
        let tries = tried.iter().zip(minutes).map(|(&codes, minute)| Row { minute, action: Step::Try, code: codes });
        Plan::new(self.room, tries.chain(messages)).ok().filter(|it| self.is_met_by(it))
    }

    fn is_met_by(&self, timetable: &Plan) -> bool {
        prove_from(timetable, &Seen::nothing(self.room)).is_ok_and(|worst| worst <= self.deadline)
    }

    /// The classic planner's answer often holds too, and it copes with large rooms.
    pub fn one_code_at_a_time(&self, effort: u64, cancel: &Cancel) -> Result<Option<Plan>, Unsolved> {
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
