//! Keeping the player's own blunders, to come back as puzzles.

use super::{FightPuzzle, PartPlayed, Puzzle, Puzzles, Question, fight};
use crate::game::{Duel, Escape, SolverCache};
use crate::rules::duel::{Action, Signs};
use crate::solve::Unsolved;
use crate::solve::escape::Difficulty;

pub(super) const MOST_BLUNDERS: usize = 20;
/// Nobody has graded a blunder, so it is given the middle level.
const LEVEL: Difficulty = Difficulty::ALL[2];

impl Puzzles {
    /// Each turn in which one move was clearly best and another was made. A puzzle's code can only name a listed monster.
    pub(in crate::game) fn keep_from_fight(&mut self, duel: &Duel, cache: &SolverCache) -> Result<(), Unsolved> {
        let matchup = duel.fight().matchup();
        let Some(monster) = duel.ranked().filter(|_| matchup.shows_two()) else { return Ok(()) };
        let solution = cache.solution(matchup)?;
        let signs = matchup.offered().filter_map(Action::sign).fold(Signs::NONE, Signs::with);
        for turn in duel.turns().iter().filter(|turn| turn.action != Action::Flee) {
            if fight::clear_best(&solution, turn.before).is_some_and(|best| best != turn.action) {
                self.keep(Question::Fight(FightPuzzle {
                    monster,
                    gear: duel.gear(),
                    signs,
                    position: turn.before,
                    moves: 1,
                    seed: 0,
                }));
            }
        }
        Ok(())
    }

    /// The first move that made the sure minute later, in a live room that missed par or lost the sure way out.
    pub(in crate::game) fn keep_from_room(&mut self, escape: &Escape, cache: &SolverCache) -> Result<(), Unsolved> {
        let par = escape.solved_room().par;
        let fell_short =
            escape.ending().is_some_and(|it| it.worst.is_none_or(|worst| par.is_some_and(|par| worst > par)));
        if fell_short
            && escape.is_judged_live()
            && !escape.is_practice()
            && escape.room().rules().right == 1
            && let Some((played, seen)) = escape.before_first_slip(cache)?
        {
            self.keep(Question::Move(PartPlayed::of(played, &seen)));
        }
        Ok(())
    }

    fn keep(&mut self, question: Question) {
        let puzzle = Puzzle { level: LEVEL, question };
        if Puzzle::try_from(puzzle.code()).as_ref() == Ok(&puzzle) && !self.blunders.contains(&puzzle) {
            self.blunders.push_front(puzzle);
            self.blunders.truncate(MOST_BLUNDERS);
        }
    }
}
