//! Solving the few states that share one pair of hp values, where misses, guarding and stamina make cycles.
//!
//! This is policy iteration. Neighbouring hp pairs nearly always share a policy, so it and the inverse of its linear
//! system are kept from one pair to the next.

use std::ops::Range;

use super::model::{Choice, Model, weighted_sum};
use crate::rules::duel::Mood;

/// The reward of a choice that may not be taken.
pub(super) const FORBIDDEN: f64 = f64::NEG_INFINITY;
/// A smaller gain is rounding error, and chasing it could close a loop that never ends the fight.
const LEAST_GAIN: f64 = 1e-13;
/// Stands in for the zero pivot of a loop that never ends, which then wins nothing and takes next to for ever.
const LEAST_PIVOT: f64 = 1e-12;
const MOST_ROUNDS: usize = 100;

pub(super) struct Cycles<'a> {
    shown: &'a [Vec<(f64, usize)>],
    loops: Vec<Loop<'a>>,
    /// The rows of `(I - P)^-1` for the current policy, without their zeros.
    inverse: Vec<Vec<(f64, usize)>>,
    direct: Vec<f64>,
}

/// A stance with choices that can leave both fighters' hp as it is.
struct Loop<'a> {
    stance: usize,
    choices: Vec<(usize, &'a Choice)>,
    /// The one of them that is taken, unless the stance's best other choice is.
    policy: Option<(usize, &'a Choice)>,
    best_other: f64,
}

impl<'a> Cycles<'a> {
    pub fn new(model: &'a Model, mood: Mood) -> Self {
        let in_stance = |(stance, run): (usize, &Range<usize>)| {
            let choices =
                run.clone().map(|index| (index, &model.choices[index])).filter(|(_, it)| !it.stays.is_empty());
            Loop { stance, choices: choices.collect(), policy: None, best_other: FORBIDDEN }
        };
        let mut cycles = Self {
            shown: model.shown(mood),
            loops: model.choices_of.iter().enumerate().map(in_stance).filter(|it| !it.choices.is_empty()).collect(),
            inverse: vec![Vec::new(); model.poises.len()],
            direct: vec![0.0; model.poises.len()],
        };
        cycles.invert();
        cycles
    }

    /// Writes each poise's greatest total reward into `values`.
    ///
    /// `rewards` has what each choice earns on leaving, and `by_stance` the best of those that cannot stay. Every
    /// stance must have a choice that is allowed.
    pub fn maximise(&mut self, rewards: &[f64], by_stance: &mut [f64], values: &mut [f64]) {
        let mut changed = false;
        for it in &mut self.loops {
            it.best_other = by_stance[it.stance];
            if it.reward(rewards) == FORBIDDEN {
                it.policy = it.choices.iter().copied().find(|&(index, _)| rewards[index] != FORBIDDEN);
                changed = true;
            }
        }
        for _ in 0..MOST_ROUNDS {
            if changed {
                self.invert();
            }
            for it in &self.loops {
                by_stance[it.stance] = it.reward(rewards);
            }
            for (poise, stances) in self.shown.iter().enumerate() {
                self.direct[poise] = weighted_sum(stances, by_stance);
            }
            for (poise, row) in self.inverse.iter().enumerate() {
                values[poise] = weighted_sum(row, &self.direct);
            }
            changed = false;
            for it in &mut self.loops {
                changed |= it.improve(rewards, values);
            }
            if !changed {
                return;
            }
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
                for &(chance, to) in policy.map_or(&[][..], |(_, choice)| &choice.stays) {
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

impl Loop<'_> {
    #[inline(always)]
    fn reward(&self, rewards: &[f64]) -> f64 {
        match self.policy {
            Some((index, _)) => rewards[index],
            None => self.best_other,
        }
    }

    #[inline(always)]
    fn improve(&mut self, rewards: &[f64], values: &[f64]) -> bool {
        let (mut current, mut best) = (self.best_other, (self.best_other, None));
        for &(index, choice) in &self.choices {
            let worth = rewards[index] + choice.staying(values);
            if matches!(self.policy, Some((taken, _)) if taken == index) {
                current = worth;
            }
            if worth > best.0 {
                best = (worth, Some((index, choice)));
            }
        }
        let gains = best.0 > current + LEAST_GAIN * (1.0 + current.abs());
        if gains {
            self.policy = best.1;
        }
        gains
    }
}
