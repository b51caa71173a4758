//! For rooms too large to go through: small random changes, kept unless they leave more codes looking alike.

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use crate::rules::escape::{Channel, Code, Codes, Minute, Plan, Row};
use crate::rules::{Dice, Seed, Stream, below};
use crate::solve::escape::evidence::Seen;
use crate::solve::escape::goal::Goal;
use crate::solve::escape::proof::Waiting;
use crate::solve::{Cancel, Unsolved};

/// Changes times the comparisons that each costs.
const WORK: usize = 1_500_000;
const MOST_CHANGES: usize = 20_000;
const MOST_MESSAGES: usize = 48;
/// One in so many changes for the worse is kept, to get out of a dead end.
const SETBACK_ODDS: usize = 60;

#[derive(Clone)]
struct Candidate {
    messages: Vec<Row>,
    tried: Vec<Codes>,
}

pub(super) fn search(goal: &Goal, cancel: &Cancel) -> Result<Option<Plan>, Unsolved> {
    let mut dice = Seed(goal.deadline.0.into()).dice(Stream::Generator);
    let spread = (1..=goal.tries).map(|at| goal.secrets[at * goal.secrets.len() / (goal.tries + 1)]);
    let (mut candidate, mut cost) = (Candidate { messages: Vec::new(), tried: spread.collect() }, usize::MAX);
    for _ in 0..MOST_CHANGES.min(WORK / goal.secrets.len().pow(2).max(1) * 2) {
        cancel.check()?;
        let changed = candidate.changed(goal, &mut dice);
        match changed.look_alikes(goal) {
            Some(0) => return Ok(changed.trimmed(goal)),
            Some(count) if count <= cost || count == cost + 1 && below(&mut dice, SETBACK_ODDS) == 0 => {
                (candidate, cost) = (changed, count)
            }
            _ => {}
        }
    }
    Ok(None)
}

impl Candidate {
    fn changed(&self, goal: &Goal, dice: &mut Dice) -> Self {
        let (mut candidate, room) = (self.clone(), goal.room);
        let code = Codes::one(Code::from_index(below(dice, room.codes().len())));
        let channel = Channel::ALL[below(dice, room.channels().count())];
        let picked = (!self.messages.is_empty()).then(|| below(dice, self.messages.len()));
        match (below(dice, 8), picked) {
            (0, Some(at)) => _ = candidate.messages.swap_remove(at),
            (1 | 2, Some(at)) => {
                candidate.messages[at].minute =
                    self.some_minute(goal, self.messages[at].action.channel().unwrap_or(channel), dice)
            }
            (3 | 4, Some(at)) if room.rules().group > 1 => {
                candidate.messages[at].code =
                    Codes::from_bits(self.messages[at].code.bits() ^ code.bits()).unwrap_or(code)
            }
            (3, Some(at)) => candidate.messages[at].code = code,
            (5, _) if !self.tried.is_empty() => {
                candidate.tried[below(dice, self.tried.len())] = goal.secrets[below(dice, goal.secrets.len())]
            }
            _ if self.messages.len() < MOST_MESSAGES => candidate.messages.push(Row {
                minute: self.some_minute(goal, channel, dice),
                action: channel.into(),
                code,
            }),
            _ => {}
        }
        candidate
    }

    /// Mostly one that matters: the first, another message's, or one window before or after that.
    fn some_minute(&self, goal: &Goal, channel: Channel, dice: &mut Dice) -> Minute {
        let service = goal.room.service(channel);
        let last = goal.deadline.0.saturating_sub(service.reply_max);
        let other = self.messages.get(below(dice, self.messages.len() + 1)).map_or(0, |row| row.minute.0);
        let any = below(dice, last as usize + 1) as u32;
        Minute(
            [other, other + service.width(), other.saturating_sub(service.width()), last, any][below(dice, 5)]
                .min(last),
        )
    }

    /// `None` if the room refuses the messages.
    fn look_alikes(&self, goal: &Goal) -> Option<usize> {
        let (room, timetable) = (goal.room, Plan::new(goal.room, self.messages.iter().copied()).ok()?);
        let waiting = Waiting::of(&timetable, &Seen::nothing(room));
        let answers = |&secret: &Codes| self.tried.iter().map(|&tried| room.answer(tried, secret)).collect_vec();
        // Codes to which the padlock says the same get one number, which is quicker to compare than all that it says.
        let mut said = IndexSet::<_, FxBuildHasher>::default();
        let answers = goal.secrets.iter().map(|secret| said.insert_full(answers(secret)).0).collect_vec();
        let is_alike = |&(one, other): &(usize, usize)| {
            answers[one] == answers[other] && waiting.told_apart(one, other).is_none_or(|minute| minute > goal.deadline)
        };
        Some((0..goal.secrets.len()).tuple_combinations().filter(is_alike).count())
    }

    fn trimmed(mut self, goal: &Goal) -> Option<Plan> {
        for at in (0..self.messages.len()).rev() {
            let row = self.messages.remove(at);
            if self.look_alikes(goal) != Some(0) {
                self.messages.insert(at, row);
            }
        }
        goal.timetable(self.messages, &self.tried).filter(|it| goal.is_met_by(it))
    }
}
