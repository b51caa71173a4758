//! Keeping the player's own blunders, to come back as puzzles.

use super::{FightPuzzle, Fighters, PartPlayed, Puzzle, Puzzles, Question, fight};
use crate::game::hunt::FightSetup;
use crate::game::{Duel, Escape, SolverCache};
use crate::rules::duel::{Action, Stat};
use crate::solve::Unsolved;
use crate::solve::escape::Difficulty;

pub(super) const MOST_BLUNDERS: usize = 20;
/// Nobody has graded a blunder, so it is given the middle level.
const LEVEL: Difficulty = Difficulty::ALL[2];

impl Puzzles {
    /// Each turn in which one move was clearly best and another was made. A hunt's fight comes with its setup. A monster
    /// from a player's own file gives no puzzle, since no code can name it.
    pub(in crate::game) fn keep_from_fight(
        &mut self,
        duel: &Duel,
        setup: Option<FightSetup>,
        cache: &SolverCache,
    ) -> Result<(), Unsolved> {
        let matchup = duel.fight().matchup();
        let signs = matchup.offered().filter_map(Action::sign).collect();
        let listed = duel.ranked().map(|monster| Fighters::Listed { monster, gear: duel.gear(), signs });
        // A hunt has many easy fights. One that left the witcher half his hp is not worth solving for a blunder.
        let was_close = 2 * duel.fight().position().witcher_hp < matchup.witcher().stats.get(Stat::Hp);
        let fighters = listed.or(setup.filter(|_| was_close).map(Box::new).map(Fighters::Hunted));
        let Some(fighters) = fighters.filter(|_| matchup.shows_two()) else { return Ok(()) };
        let solution = cache.solution(matchup)?;
        for turn in duel.turns().iter().filter(|turn| turn.action != Action::Flee) {
            if fight::clear_best(&solution, turn.before).is_some_and(|best| best != turn.action) {
                let puzzle = FightPuzzle { fighters: fighters.clone(), position: turn.before, moves: 1, seed: 0 };
                self.keep(Question::Fight(puzzle));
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

    /// What is kept is what the puzzle's code holds, since the save stores only that.
    fn keep(&mut self, question: Question) {
        if let Ok(puzzle) = Puzzle::try_from(Puzzle { level: LEVEL, question }.code())
            && !self.blunders.contains(&puzzle)
        {
            self.blunders.push_front(puzzle);
            self.blunders.truncate(MOST_BLUNDERS);
        }
    }
}
