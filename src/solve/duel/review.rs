//! Going back over a fight to tell choices from luck.

use super::{Reason, Solution};
use crate::rules::duel::{Action, Position, Stat, Turn};

/// How bad a choice was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// It cost at least 5 points of win chance.
    Inaccuracy,
    /// It cost at least 10.
    Mistake,
    /// It cost at least 15.
    Blunder,
}

/// One turn, judged. Chances are from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The win chance before choosing.
    pub before: f64,
    /// What the choice gave away.
    pub cost: f64,
    /// What the dice then gave or took.
    pub luck: f64,
    /// How bad the choice was, if it was bad.
    pub grade: Option<Grade>,
    /// The best action.
    pub best: Action,
    /// In a strict review: the mean hp that the choice gave away, and what the dice then gave or took.
    pub(crate) hp_cost: f64,
    pub(crate) hp_luck: f64,
    /// Why.
    pub reason: Reason,
}

impl Judgement {
    /// The win chance after the turn.
    pub fn after(&self) -> f64 {
        self.before - self.cost + self.luck
    }
}

/// A fight, judged turn by turn.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// One judgement a turn. Fleeing is not judged, because it gives up nothing but the attempt.
    pub turns: Vec<Judgement>,
    /// In a strict review: the hp that best play could expect to lose, as the odds said before the fight.
    pub(crate) expected_hp_lost: f64,
    /// In a strict review: the mean hp that the monster's first moves gave or took, just by being shown.
    pub(crate) opening_hp_luck: f64,
}

impl Review {
    /// Judges turns against best play. Returns `None` if they are not from this fight.
    pub fn of(solution: &Solution, turns: &[Turn]) -> Option<Self> {
        let judged = turns.iter().filter(|turn| turn.action != Action::Flee);
        let turns = judged.map(|turn| judge(solution, turn)).collect::<Option<_>>()?;
        Some(Self { turns, expected_hp_lost: 0.0, opening_hp_luck: 0.0 })
    }

    /// Also judges each choice by the share of the witcher's hp that it cost, which still tells near 100%.
    pub(crate) fn strict(solution: &Solution, turns: &[Turn]) -> Option<Self> {
        let mut review = Self::of(solution, turns)?;
        let full = f64::from(solution.matchup().witcher().stats.get(Stat::Hp));
        if let Some(first) = turns.first().map(|turn| turn.before) {
            let once_shown = solution.hp_left_at(first)?;
            let is_from_the_start = (first.witcher_hp, first.monster_hp) == solution.opening_hps();
            let expected = if is_from_the_start { solution.mean_hp_left() } else { once_shown };
            review.expected_hp_lost = f64::from(first.witcher_hp) - expected;
            review.opening_hp_luck = once_shown - expected;
        }
        for (judged, turn) in review.turns.iter_mut().zip(turns) {
            let hps = solution.hps_left(turn.before);
            let chosen = worth_of(turn.action, &hps)?;
            judged.hp_cost = (worth_of(judged.best, &hps)? - chosen).max(0.0);
            judged.hp_luck = solution.hp_left_at(turn.after)? - chosen;
            judged.grade = Grade::for_cost(judged.cost.max(judged.hp_cost / full));
        }
        Some(review)
    }

    /// The worst grade given.
    pub fn worst(&self) -> Option<Grade> {
        self.turns.iter().filter_map(|turn| turn.grade).max()
    }
}

impl Grade {
    fn for_cost(cost: f64) -> Option<Self> {
        let grades = [(0.15, Self::Blunder), (0.10, Self::Mistake), (0.05, Self::Inaccuracy)];
        grades.into_iter().find(|&(least, _)| cost >= least).map(|(_, grade)| grade)
    }
}

fn judge(solution: &Solution, turn: &Turn) -> Option<Judgement> {
    let before = solution.win_chance_at(turn.before)?;
    let chosen = worth_of(turn.action, &solution.win_chances(turn.before))?;
    let best = solution.best_action(turn.before)?;
    Some(Judgement {
        before,
        cost: before - chosen,
        luck: solution.win_chance_at(turn.after)? - chosen,
        grade: Grade::for_cost(before - chosen),
        best,
        hp_cost: 0.0,
        hp_luck: 0.0,
        reason: solution.matchup().reason(turn.before, best, Some(turn.action)),
    })
}

impl Solution {
    /// The hp that best play has left on average.
    pub(crate) fn hp_left_at(&self, position: Position) -> Option<f64> {
        if position.witcher_hp == 0 || position.monster_hp == 0 {
            return Some(position.witcher_hp.into());
        }
        worth_of(self.best_action(position)?, &self.hps_left(position))
    }
}

fn worth_of(action: Action, worths: &[(Action, f64)]) -> Option<f64> {
    worths.iter().find(|&&(other, _)| other == action).map(|&(_, worth)| worth)
}
