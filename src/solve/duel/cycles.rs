//! Solving the few states that share one pair of hp values, where misses, guarding and stamina make cycles.
//!
//! This is policy iteration. Neighbouring hp pairs nearly always share a policy, so it and the inverse of its linear
//! system are kept from one pair to the next.

use super::model::Model;
use crate::rules::duel::Mood;

/// The reward of a choice that may not be taken.
pub(super) const FORBIDDEN: f64 = f64::NEG_INFINITY;
/// A smaller gain is rounding error, and chasing it could close a loop that never ends the fight.
const LEAST_GAIN: f64 = 1e-13;
/// Stands in for the zero pivot of a loop that never ends, which then wins nothing and takes next to for ever.
const LEAST_PIVOT: f64 = 1e-12;
const MOST_ROUNDS: usize = 100;

pub(super) struct Cycles<'a> {
    model: &'a Model,
    shown: &'a [Vec<(f64, usize)>],
    /// For each stance, its choices that always change someone's hp or end the fight.
    leaving: Vec<Vec<usize>>,
    /// The stances that have other choices too, with those choices.
    looping: Vec<(usize, Vec<usize>)>,
    /// For each stance, the looping choice taken, if the best leaving one is not.
    policy: Vec<Option<usize>>,
    /// The rows of `(I - P)^-1` for that policy, without their zeros.
    inverse: Vec<Vec<(f64, usize)>>,
    best_leaving: Vec<f64>,
    direct: Vec<f64>,
}

impl<'a> Cycles<'a> {
    pub fn new(model: &'a Model, mood: Mood) -> Self {
        let split = |stance: usize| -> (Vec<usize>, Vec<usize>) {
            model.choices_of[stance].clone().partition(|&choice| model.choices[choice].stays.is_empty())
        };
        let stances = 0..model.stances.len();
        let mut cycles = Self {
            model,
            shown: model.shown(mood),
            leaving: stances.clone().map(|stance| split(stance).0).collect(),
            looping: stances
                .map(|stance| (stance, split(stance).1))
                .filter(|(_, choices)| !choices.is_empty())
                .collect(),
            policy: vec![None; model.stances.len()],
            inverse: vec![Vec::new(); model.poises.len()],
            best_leaving: vec![0.0; model.stances.len()],
            direct: vec![0.0; model.poises.len()],
        };
        cycles.invert();
        cycles
    }

    /// Writes each poise's greatest total reward into `values`. Every stance must have a choice that is allowed.
    pub fn maximise(&mut self, rewards: &[f64], values: &mut [f64]) {
        for (best, choices) in self.best_leaving.iter_mut().zip(&self.leaving) {
            *best = choices
                .iter()
                .fold(FORBIDDEN, |best, &choice| if rewards[choice] > best { rewards[choice] } else { best });
        }
        let mut changed = false;
        for (stance, choices) in &self.looping {
            if self.policy[*stance].map_or(self.best_leaving[*stance], |choice| rewards[choice]) == FORBIDDEN {
                self.policy[*stance] = choices.iter().copied().find(|&choice| rewards[choice] != FORBIDDEN);
                changed = true;
            }
        }
        for _ in 0..MOST_ROUNDS {
            if changed {
                self.invert();
            }
            self.evaluate(rewards, values);
            changed = self.improve(rewards, values);
            if !changed {
                return;
            }
        }
        self.invert();
    }

    fn evaluate(&mut self, rewards: &[f64], values: &mut [f64]) {
        for (direct, stances) in self.direct.iter_mut().zip(self.shown) {
            let reward =
                |stance: usize| self.policy[stance].map_or(self.best_leaving[stance], |choice| rewards[choice]);
            *direct = stances.iter().map(|&(chance, stance)| chance * reward(stance)).sum();
        }
        for (value, row) in values.iter_mut().zip(&self.inverse) {
            *value = row.iter().map(|&(visits, poise)| visits * self.direct[poise]).sum();
        }
    }

    fn improve(&mut self, rewards: &[f64], values: &[f64]) -> bool {
        let mut changed = false;
        for (stance, choices) in &self.looping {
            let mut current = self.best_leaving[*stance];
            let mut best = (current, None);
            for &choice in choices {
                let worth = rewards[choice] + self.model.choices[choice].staying(values);
                if self.policy[*stance] == Some(choice) {
                    current = worth;
                }
                if worth > best.0 {
                    best = (worth, Some(choice));
                }
            }
            if best.0 > current + LEAST_GAIN * (1.0 + current.abs()) {
                self.policy[*stance] = best.1;
                changed = true;
            }
        }
        changed
    }

    /// Gauss-Jordan elimination in place. `I - P` is diagonally dominant, so no rows need swapping.
    fn invert(&mut self) {
        let size = self.shown.len();
        let mut matrix = vec![0.0; size * size];
        for (from, stances) in self.shown.iter().enumerate() {
            matrix[from * size + from] = 1.0;
            for &(shown, stance) in stances {
                for &(chance, to) in self.policy[stance].iter().flat_map(|&choice| &self.model.choices[choice].stays) {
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
