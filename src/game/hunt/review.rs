//! Going back over a whole hunt: what the dice gave and took, and the choices that cost most.

use serde::{Deserialize, Serialize};

use super::{Hunt, Spot};
use crate::content::TraitId;
use crate::game::{Duel, SolverCache};
use crate::rules::duel::{Action, Matchup, Monster, Turn};
use crate::solve::Unsolved;
use crate::solve::duel::Review;

const REGRETS: usize = 3;
/// A smaller loss of hp is not worth telling.
const LEAST_REGRET: f64 = 10.0;

/// A finished fight.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fought {
    pub(super) marked: Option<TraitId>,
    matchup: Matchup,
    turns: Vec<Turn>,
}

/// A room that was not opened in time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BreakOut {
    pub(super) act: u8,
    pub(super) hp: u32,
}

/// All in hp, against what best play could expect.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct HuntReview {
    pub luck_gave: f64,
    pub luck_took: f64,
    pub choices_cost: f64,
    /// The costliest first.
    pub regrets: Vec<Regret>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Regret {
    pub hp: f64,
    pub choice: CostlyChoice,
}

/// Turns and acts count from 1.
#[derive(Debug, Clone, PartialEq)]
pub enum CostlyChoice {
    Move { monster: Monster, marked: Option<TraitId>, turn: usize, played: Action, best: Action },
    BreakingOut { act: usize },
}

impl Fought {
    pub(super) fn of(duel: &Duel) -> Self {
        Self { marked: duel.marked(), matchup: duel.fight().matchup().clone(), turns: duel.turns().to_vec() }
    }
}

impl Hunt {
    pub fn fight_turns(&self) -> usize {
        self.fought.iter().map(|fought| fought.turns.len()).sum()
    }

    /// The lowest hp at each place of the route. What a win heals comes later, and does not hide a near death.
    pub fn lowest_hps(&self) -> Vec<u32> {
        let mut after_fights = self.fought.iter().map(|fought| fought.turns.last().map(|turn| turn.after.witcher_hp));
        let lowest = |(spot, on_leaving): (Spot, u32)| {
            let after_fight = self.place(spot).foe().and_then(|_| after_fights.next()?);
            after_fight.map_or(on_leaving, |hp| hp.min(on_leaving))
        };
        self.route().map(lowest).collect()
    }

    pub fn review(&self, cache: &SolverCache) -> Result<HuntReview, Unsolved> {
        let mut whole = HuntReview::default();
        for fought in &self.fought {
            let solution = cache.solution(&fought.matchup)?;
            let Some(review) = Review::strict(&solution, &fought.turns) else { continue };
            whole.luck_gave += review.opening_hp_luck.max(0.0);
            whole.luck_took -= review.opening_hp_luck.min(0.0);
            for (index, (judged, turn)) in review.turns.iter().zip(&fought.turns).enumerate() {
                whole.luck_gave += judged.hp_luck.max(0.0);
                whole.luck_took -= judged.hp_luck.min(0.0);
                whole.choices_cost += judged.hp_cost;
                let choice = CostlyChoice::Move {
                    monster: fought.matchup.monster().clone(),
                    marked: fought.marked,
                    turn: index + 1,
                    played: turn.action,
                    best: judged.best,
                };
                whole.regrets.push(Regret { hp: judged.hp_cost, choice });
            }
        }
        for &BreakOut { act, hp } in &self.broken_out {
            whole.choices_cost += f64::from(hp);
            whole
                .regrets
                .push(Regret { hp: hp.into(), choice: CostlyChoice::BreakingOut { act: usize::from(act) + 1 } });
        }
        whole.regrets.retain(|regret| regret.hp >= LEAST_REGRET);
        whole.regrets.sort_by(|a, b| b.hp.total_cmp(&a.hp));
        whole.regrets.truncate(REGRETS);
        Ok(whole)
    }
}
