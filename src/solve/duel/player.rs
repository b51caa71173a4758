//! Best play for one fight. Ties mostly come near its end, where the figure that breaks them is cheap to work out.

use super::Solution;
use crate::rules::duel::{Action, Matchup, Position};
use crate::solve::{Cancel, Unsolved};

pub(crate) struct BestPlayer {
    solution: Solution,
    breaks_ties: bool,
}

impl BestPlayer {
    pub fn new(matchup: &Matchup, cancel: &Cancel) -> Result<Self, Unsolved> {
        Ok(Self { solution: Solution::for_play(matchup, cancel)?, breaks_ties: false })
    }

    /// Lets it break every tie in the rest of the fight.
    pub fn solve_ties(&mut self, position: Position, cancel: &Cancel) -> Result<(), Unsolved> {
        self.solution.solve_ties_from(position, cancel)?;
        self.breaks_ties = true;
        Ok(())
    }

    /// It is `None` at a tie that it cannot break yet.
    pub fn action(&self, position: Position) -> Option<Action> {
        if self.breaks_ties { self.solution.best_action(position) } else { self.solution.clear_best(position) }
    }
}
