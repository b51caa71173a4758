//! How best play goes, from seeded fights: how long they last, and which action answers which move.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Solution;
use crate::rules::duel::{Action, Fight, MoveIndex};
use crate::rules::{Seed, Stream};
use crate::solve::{Cancel, Unsolved};

const FIGHTS: u32 = 400;
/// A fight that can stall is cut off here.
const LONGEST_FIGHT: usize = 200;

#[derive(Debug, Clone, Default)]
pub struct Course {
    /// How often each action was best, by the move that the monster showed.
    chosen: FxHashMap<(Option<MoveIndex>, Action), u32>,
}

impl Course {
    pub fn of(solution: &Solution, cancel: &Cancel) -> Result<Self, Unsolved> {
        let (mut course, mut dice) = (Self::default(), Seed(1).dice(Stream::Duels));
        for _ in 0..FIGHTS {
            cancel.check()?;
            let mut fight = Fight::new(solution.matchup().clone(), &mut dice);
            for _ in 0..LONGEST_FIGHT {
                let Some(action) = solution.best_action(fight.position()) else { break };
                *course.chosen.entry((fight.position().stance.intent, action)).or_default() += 1;
                if fight.play(action, &mut dice).is_err() || fight.outcome().is_some() {
                    break;
                }
            }
        }
        Ok(course)
    }

    pub fn mean_turns(&self) -> f64 {
        f64::from(self.chosen.values().sum::<u32>()) / f64::from(FIGHTS)
    }

    /// The share of turns in which each action was best, the largest first.
    pub fn shares(&self) -> Vec<(Action, f64)> {
        let times = |action| {
            self.chosen.iter().filter(|((_, chosen), _)| *chosen == action).map(|(_, times)| times).sum::<u32>()
        };
        let used = Action::ALL
            .iter()
            .copied()
            .filter(|&action| times(action) > 0)
            .sorted_by_key(|&action| Reverse(times(action)));
        used.map(|action| (action, f64::from(times(action)) / f64::from(self.chosen.values().sum::<u32>()))).collect()
    }

    /// The action that was best most often while this move was shown. Giving up is no answer.
    pub fn answer_to(&self, shown: MoveIndex) -> Option<Action> {
        let times = |action| self.chosen.get(&(Some(shown), action)).copied();
        let answers = Action::ALL.iter().copied().filter(|&it| it != Action::Flee && times(it).is_some());
        answers.max_by_key(|&action| times(action))
    }
}
