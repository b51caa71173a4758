//! A player who sees a few turns ahead and no further. How far one must see is what makes a position hard.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::model::{Choice, Model};
use crate::rules::duel::{Action, Matchup, Position};

/// What a point of damage taken and a point of stamina are worth, in damage dealt.
const TAKEN: f64 = 1.4;
const STAMINA: f64 = 60.0;
/// What ending the fight is worth to whoever wins it.
const DECISIVE: f64 = 2000.0;

/// The witcher's hp, the monster's, and the stance's place in the model.
type Spot = (u32, u32, usize);

pub struct Lookahead<'a> {
    matchup: &'a Matchup,
    model: Model,
    known: RefCell<FxHashMap<(Spot, u8), (Action, f64)>>,
}

impl<'a> Lookahead<'a> {
    pub fn new(matchup: &'a Matchup) -> Self {
        Self { matchup, model: Model::of(matchup, None), known: RefCell::default() }
    }

    pub fn choice(&self, position: Position, turns: u8) -> Option<Action> {
        let stance = self.model.stances.get_index_of(&position.stance)?;
        Some(self.best((position.witcher_hp, position.monster_hp, stance), turns).0)
    }

    fn best(&self, spot: Spot, turns: u8) -> (Action, f64) {
        if let Some(&best) = self.known.borrow().get(&(spot, turns)) {
            return best;
        }
        let choices = self.model.choices(spot.2).iter().filter(|choice| choice.action != Action::Flee);
        let scored = choices.rev().map(|choice| (choice.action, self.score(spot, choice, turns)));
        let best = scored.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Action::Attack, 0.0));
        self.known.borrow_mut().insert((spot, turns), best);
        best
    }

    fn score(&self, (witcher, monster, stance): Spot, choice: &Choice, turns: u8) -> f64 {
        let mut score = 0.0;
        for edge in self.model.edges(choice) {
            let (witcher, monster) = (witcher.saturating_sub(edge.taken), monster.saturating_sub(edge.low));
            let rested =
                f64::from(self.model.pending[edge.pending].0.stamina) - f64::from(self.model.stances[stance].stamina);
            let mut worth = f64::from(edge.low) - TAKEN * f64::from(edge.taken) + STAMINA * rested;
            if monster == 0 {
                worth = DECISIVE;
            } else if witcher == 0 {
                worth = -DECISIVE * TAKEN;
            } else if turns > 1 {
                for &(chance, next) in &self.model.shown(self.matchup.monster().mood(monster))[edge.pending] {
                    worth += chance * self.best((witcher, monster, next), turns - 1).1;
                }
            }
            score += edge.chance * worth;
        }
        score
    }
}
