//! A solved fight, and the questions it answers.

use super::model::{Choice, Model, Target};
use super::pair::TIE;
use super::table::Table;
use crate::rules::duel::{Action, Matchup, Position, Reflex, Stat};
use crate::solve::{Cancel, Unsolved};

/// The win chance of one way to play, from every position that it can reach.
pub struct Solution {
    matchup: Matchup,
    model: Model,
    table: Table,
}

/// What one action is worth if play goes on as solved.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The action.
    pub action: Action,
    /// The chance to win after taking it.
    pub win: f64,
    /// The mean number of turns left, this one included.
    pub turns: f64,
}

impl Solution {
    /// Solves best play. It refuses a fight of more than [`MAX_POSITIONS`](super::MAX_POSITIONS) at once.
    pub fn best(matchup: &Matchup, cancel: &Cancel) -> Result<Self, Unsolved> {
        Self::of(matchup, None, cancel)
    }

    /// Solves play by reflex.
    pub fn by_reflex(matchup: &Matchup, reflex: Reflex, cancel: &Cancel) -> Result<Self, Unsolved> {
        Self::of(matchup, Some(reflex), cancel)
    }

    pub(crate) fn of(matchup: &Matchup, reflex: Option<Reflex>, cancel: &Cancel) -> Result<Self, Unsolved> {
        let model = Model::of(matchup, reflex);
        Ok(Self { table: Table::fill(matchup, &model, cancel)?, model, matchup: matchup.clone() })
    }

    /// The fight that was solved.
    pub fn matchup(&self) -> &Matchup {
        &self.matchup
    }

    /// How many positions it has.
    pub fn positions(&self) -> u64 {
        self.table.positions(&self.matchup, &self.model)
    }

    /// The chance to win, before the monster has shown its first move.
    pub fn win_chance(&self) -> f64 {
        let [witcher, monster] =
            [self.matchup.witcher().stats, self.matchup.monster().stats].map(|stats| stats.get(Stat::Hp));
        self.table.at(witcher, monster, 0).map_or(0.0, |(win, _)| without_noise(win))
    }

    /// The chance to win from a position, or `None` if this fight cannot reach it.
    pub fn win_chance_at(&self, position: Position) -> Option<f64> {
        match (position.witcher_hp, position.monster_hp) {
            (_, 0) => Some(1.0),
            (0, _) => Some(0.0),
            _ => self.advise(position).iter().map(|advice| advice.win).reduce(f64::max),
        }
    }

    /// What each action that can be taken is worth. It is empty if this fight cannot reach the position.
    pub fn advise(&self, position: Position) -> Vec<Advice> {
        let stance = self.model.stances.iter().position(|&stance| stance == position.stance);
        let choices = stance.map_or(&[][..], |stance| &self.model.choices[self.model.choices_of[stance].clone()]);
        choices.iter().map(|choice| self.weigh(choice, position)).collect::<Option<_>>().unwrap_or_default()
    }

    /// The best action. Among those within 1e-9 of the best, it is the one that ends the fight soonest.
    pub fn best_action(&self, position: Position) -> Option<Advice> {
        let advice = self.advise(position);
        let best = advice.iter().map(|it| it.win).fold(0.0, f64::max);
        // Rounding must not decide between actions that are just as fast: the lower key does.
        advice.into_iter().filter(|it| it.win >= best - TIE).reduce(|a, b| if b.turns < a.turns - TIE { b } else { a })
    }

    fn weigh(&self, choice: &Choice, position: Position) -> Option<Advice> {
        let stays = choice.stays.iter().map(|&(chance, poise)| (chance, Target { taken: 0, low: 0, high: 0, poise }));
        let exits = choice.exits.iter().map(|&(chance, target)| (chance, self.model.targets[target]));
        let (mut win, mut turns) = (0.0, 1.0);
        for (chance, Target { taken, low, high, poise }) in stays.chain(exits) {
            let share = chance / f64::from(high - low + 1);
            for dealt in low..=high {
                let after = self.table.at(
                    position.witcher_hp.saturating_sub(taken),
                    position.monster_hp.saturating_sub(dealt),
                    poise,
                )?;
                (win, turns) = (win + after.0 * share, turns + after.1 * share);
            }
        }
        Some(Advice { action: choice.action, win: without_noise(win), turns })
    }
}

/// A chance within rounding error of a certainty is that certainty.
fn without_noise(chance: f64) -> f64 {
    if (chance - chance.round()).abs() < 1e-12 { chance.round().abs() } else { chance }
}
