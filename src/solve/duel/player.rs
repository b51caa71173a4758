//! Best play for one fight. Ties mostly come near its end, where the figure that breaks them is cheap to work out.

use super::Solution;
use crate::rules::duel::{Matchup, Position, Tactic};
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
    pub fn tactic(&self, position: Position) -> Option<Tactic> {
        if self.breaks_ties { self.solution.best_tactic(position) } else { self.solution.clear_best(position) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{MonsterId, Opponent};
    use crate::rules::duel::Fight;
    use crate::rules::{Seed, Stream};

    #[test]
    fn it_plays_as_the_whole_solution_does() {
        let (cancel, mut late_ties) = (Cancel::new(), 0);
        for monster in MonsterId::all().take(4) {
            let matchup = Opponent::Listed(monster).matchup(monster.gear(), monster.signs()).unwrap();
            let whole = Solution::best(&matchup, &cancel).unwrap();
            for seed in 0..8 {
                let (mut player, mut dice) =
                    (BestPlayer::new(&matchup, &cancel).unwrap(), Seed(seed).dice(Stream::Duels));
                let mut fight = Fight::new(matchup.clone(), &mut dice);
                let opening = fight.position();
                while fight.outcome().is_none() {
                    let position = fight.position();
                    if player.tactic(position).is_none() {
                        player.solve_ties(position, &cancel).unwrap();
                        late_ties += u32::from(position.monster_hp < opening.monster_hp);
                    }
                    assert_eq!(player.tactic(position), whole.best_tactic(position), "{monster} {seed}");
                    fight.perform(player.tactic(position).unwrap(), &mut dice).unwrap();
                }
            }
        }
        assert!(late_ties > 8);
    }
}
