//! Solving the few states that share one pair of hp values, where misses, guarding and stamina make cycles.
//!
//! This is policy iteration. Neighbouring hp pairs nearly always share a policy, so it and the inverse of its linear
//! system are kept from one pair to the next, and one policy is tried on all lanes at once.

use std::ops::Range;

use super::lanes::{FORBIDDEN, Lanes, four};
use super::model::Model;
use crate::rules::duel::Mood;

/// A smaller gain is rounding error, and chasing it could close a loop that never ends the fight.
const LEAST_GAIN: f64 = 1e-13;
/// Stands in for the zero pivot of a loop that never ends, which then wins nothing and takes next to for ever.
const LEAST_PIVOT: f64 = 1e-12;
const MOST_ROUNDS: usize = 100;

pub(super) struct Cycles<'a> {
    model: &'a Model,
    shown: &'a [Vec<(f64, usize)>],
    loops: Vec<Loop>,
    /// The rows of `(I - P)^-1` for the current policy, without their zeros.
    inverse: Vec<Vec<(f64, usize)>>,
    /// By stance, the reward of the policy's choice; by poise, its mean and then its total over all visits.
    chosen: Vec<Lanes>,
    direct: Vec<Lanes>,
    totals: Vec<Lanes>,
}

/// A stance with choices that can leave both fighters' hp as it is.
struct Loop {
    stance: usize,
    choices: Vec<usize>,
    /// The one of them that is taken, unless the stance's best other choice is.
    policy: Option<usize>,
    best_other: Lanes,
    /// What the best change of choice would gain, beyond rounding error.
    gain: Lanes,
}

impl<'a> Cycles<'a> {
    pub fn new(model: &'a Model, mood: Mood) -> Self {
        let nothing = Lanes::all(0.0);
        let in_stance = |(stance, run): (usize, &Range<usize>)| {
            let choices: Vec<usize> = run.clone().filter(|&index| model.choices[index].can_stay()).collect();
            let policy = choices.first().copied().filter(|_| choices.len() == run.len());
            Loop { stance, choices, policy, best_other: nothing, gain: nothing }
        };
        let mut cycles = Self {
            model,
            shown: model.shown(mood),
            loops: model.choices_of.iter().enumerate().map(in_stance).filter(|it| !it.choices.is_empty()).collect(),
            inverse: vec![Vec::new(); model.poises.len()],
            chosen: vec![nothing; model.stances.len()],
            direct: vec![nothing; model.poises.len()],
            totals: vec![nothing; model.poises.len()],
        };
        cycles.invert();
        cycles
    }

    /// Writes each poise's greatest total reward into the first `lanes` lanes of `values`. `rewards` has what each
    /// choice earns on leaving this pair of hp values.
    pub fn maximise(&mut self, rewards: &[Lanes], lanes: usize, values: &mut [Lanes]) {
        for (stance, run) in self.model.choices_of.iter().enumerate() {
            let mut best = Lanes::all(FORBIDDEN);
            for (place, reward) in rewards[run.start..run.end].iter().enumerate() {
                if !self.model.choices[run.start + place].can_stay() {
                    best = best.max(reward);
                }
            }
            self.chosen[stance] = best;
        }
        self.loops.iter_mut().for_each(|it| it.best_other = self.chosen[it.stance]);
        let (mut settled, mut rounds) = (0, 0);
        loop {
            let gains = self.evaluate(rewards);
            let first = settled + usize::from(rounds == MOST_ROUNDS);
            let unsettled = (first..lanes).find(|&lane| gains.each()[lane] > 0.0).unwrap_or(lanes);
            for (value, total) in values.iter_mut().zip(&self.totals) {
                value.each_mut()[settled..unsettled].copy_from_slice(&total.each()[settled..unsettled]);
            }
            if unsettled == lanes {
                return;
            }
            (rounds, settled) = (if unsettled > settled { 1 } else { rounds + 1 }, unsettled);
            self.improve(rewards, settled);
        }
    }

    /// Works out the policy's totals, and returns for each lane the most that changing one choice would gain.
    fn evaluate(&mut self, rewards: &[Lanes]) -> Lanes {
        for it in &self.loops {
            self.chosen[it.stance] = it.policy.map_or(it.best_other, |index| rewards[index]);
        }
        for (poise, stances) in self.shown.iter().enumerate() {
            self.direct[poise] = Lanes::all(0.0).plus_weighted(stances, &self.chosen);
        }
        for (poise, row) in self.inverse.iter().enumerate() {
            self.totals[poise] = Lanes::all(0.0).plus_weighted(row, &self.direct);
        }
        let mut gains = Lanes::all(0.0);
        for it in &mut self.loops {
            let (mut current, mut best) = (it.best_other, it.best_other);
            for &index in &it.choices {
                let worth = rewards[index].plus_weighted(&self.model.choices[index].stays, &self.totals);
                best = best.max(&worth);
                if it.policy == Some(index) {
                    current = worth;
                }
            }
            it.gain = best.with(&current, |best, current| {
                best - current - (current.fast_max(four(0.0) - current) + four(1.0)) * four(LEAST_GAIN)
            });
            gains = gains.max(&it.gain);
        }
        gains
    }

    fn improve(&mut self, rewards: &[Lanes], lane: usize) {
        for it in self.loops.iter_mut().filter(|it| it.gain.each()[lane] > 0.0) {
            let staying = |index: usize| {
                self.model.choices[index].stays.iter().map(|&(chance, to)| chance * self.totals[to].each()[lane])
            };
            let worths = it
                .choices
                .iter()
                .map(|&index| (rewards[index].each()[lane] + staying(index).sum::<f64>(), Some(index)));
            it.policy = worths
                .fold((it.best_other.each()[lane], None), |best, other| if other.0 > best.0 { other } else { best })
                .1;
        }
        self.invert();
    }

    /// Gauss-Jordan elimination in place. `I - P` is diagonally dominant, so no rows need swapping.
    fn invert(&mut self) {
        let size = self.shown.len();
        let mut matrix = vec![0.0; size * size];
        for (from, stances) in self.shown.iter().enumerate() {
            matrix[from * size + from] = 1.0;
            for &(shown, stance) in stances {
                let policy = self.loops.iter().find(|it| it.stance == stance).and_then(|it| it.policy);
                for &(chance, to) in policy.map_or(&[][..], |index| &self.model.choices[index].stays) {
                    matrix[from * size + to] -= shown * chance;
                }
            }
        }
        for pivot in 0..size {
            let (above, rest) = matrix.split_at_mut(pivot * size);
            let (row, below) = rest.split_at_mut(size);
            let scale = 1.0 / std::mem::replace(&mut row[pivot], 1.0).max(LEAST_PIVOT);
            row.iter_mut().for_each(|cell| *cell *= scale);
            for other in above.chunks_exact_mut(size).chain(below.chunks_exact_mut(size)) {
                let factor = std::mem::replace(&mut other[pivot], 0.0);
                if factor != 0.0 {
                    other.iter_mut().zip(&*row).for_each(|(cell, from)| *cell -= factor * from);
                }
            }
        }
        for (sparse, row) in self.inverse.iter_mut().zip(matrix.chunks_exact(size)) {
            sparse.clear();
            sparse.extend(row.iter().copied().zip(0..).filter(|&(visits, _)| visits != 0.0));
        }
    }
}
