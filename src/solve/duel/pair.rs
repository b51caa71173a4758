//! One pair of hp values: first the best win chances, then the fewest turns among the actions that keep them.

use super::cycles::Cycles;
use super::lanes::{FORBIDDEN, Lanes, four};
use super::model::Model;
use crate::rules::duel::Mood;

/// Actions whose win chances are this close are equally good.
pub(super) const TIE: f64 = 1e-9;

pub(super) struct Pair<'a> {
    model: &'a Model,
    pub wins: Goal<'a>,
    pub hastes: Goal<'a>,
}

/// Something to maximise.
pub(super) struct Goal<'a> {
    /// What each of the model's targets is worth, seen from this pair.
    pub reached: Vec<Lanes>,
    /// By choice.
    rewards: Vec<Lanes>,
    /// By poise, once solved.
    pub values: Vec<Lanes>,
    /// By mood.
    cycles: [Cycles<'a>; 2],
}

impl<'a> Pair<'a> {
    pub fn new(model: &'a Model) -> Self {
        let goal = || Goal {
            reached: vec![Lanes::all(0.0); model.targets.len()],
            rewards: vec![Lanes::all(0.0); model.choices.len()],
            values: vec![Lanes::all(0.0); model.poises.len()],
            cycles: [Mood::Calm, Mood::Enraged].map(|mood| Cycles::new(model, mood)),
        };
        Self { model, wins: goal(), hastes: goal() }
    }

    pub fn solve(&mut self, mood: Mood, lanes: usize) {
        let Self { model, wins, hastes } = self;
        for (index, choice) in model.choices.iter().enumerate() {
            wins.rewards[index] = Lanes::all(0.0).plus_weighted(&choice.exits, &wins.reached);
            hastes.rewards[index] = Lanes::all(-1.0).plus_weighted(&choice.exits, &hastes.reached);
        }
        wins.cycles[mood as usize].maximise(&wins.rewards, lanes, &mut wins.values);
        for run in &model.choices_of {
            let mut best = Lanes::all(FORBIDDEN);
            for index in run.start..run.end {
                wins.rewards[index] = wins.rewards[index].plus_weighted(&model.choices[index].stays, &wins.values);
                best = best.max(&wins.rewards[index]);
            }
            for index in run.start..run.end {
                let barred =
                    wins.rewards[index].with(&best, |win, best| win.simd_lt(best - four(TIE)) & four(FORBIDDEN));
                hastes.rewards[index] = barred.with(&hastes.rewards[index], |barred, haste| barred + haste);
            }
        }
        hastes.cycles[mood as usize].maximise(&hastes.rewards, lanes, &mut hastes.values);
    }
}
