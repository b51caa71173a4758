//! Solving a loop: states that lead to each other through misses, rests and harmless moves.
//!
//! This is policy iteration. Neighbouring hp pairs nearly always share a policy, so it and the inverse of its linear
//! system are kept from one pair to the next, and one policy is tried on all lanes at once.

use super::lanes::{FORBIDDEN, Lanes};
use super::model::Model;
use super::order::Loop;
use crate::rules::duel::Mood;

/// A smaller gain is rounding error, and chasing it could close a loop that never ends the fight.
const LEAST_GAIN: f64 = 1e-13;
/// Stands in for the zero pivot of a loop that never ends, which then wins nothing and takes next to for ever.
const LEAST_PIVOT: f64 = 1e-12;
const MOST_ROUNDS: usize = 100;

/// All indices are into the loop's own lists, except a choice's.
pub(super) struct Cycles {
    forks: Vec<Fork>,
    /// By pending stance: the loop's stances that it leads to.
    shown: Vec<Vec<(f64, usize)>>,
    /// The rows of `(I - P)^-1` for the current policy, without their zeros.
    inverse: Vec<Vec<(f64, usize)>>,
    /// By stance, what the policy's choice earns on leaving the loop.
    chosen: Vec<Lanes>,
    /// By pending stance, the mean of that and then its total over all visits.
    direct: Vec<Lanes>,
    totals: Vec<Lanes>,
    /// The figure of each pending stance, once it is solved.
    pub values: Vec<Lanes>,
}

/// One stance's choices.
struct Fork {
    leaving: Vec<usize>,
    /// Each with the pending stances in which it can stay.
    staying: Vec<(usize, Vec<(f64, usize)>)>,
    /// The one of those that is taken, unless the best that leaves is.
    policy: Option<usize>,
    best_leaving: Lanes,
    /// What the best change of choice would gain, beyond rounding error.
    gain: Lanes,
}

impl Cycles {
    pub fn new(model: &Model, states: &Loop, mood: Mood) -> Self {
        let nothing = Lanes::all(0.0);
        let within =
            |list: &[usize], (chance, state): (f64, usize)| Some((chance, list.iter().position(|&it| it == state)?));
        let fork = |&stance: &usize| {
            let mut fork =
                Fork { leaving: Vec::new(), staying: Vec::new(), policy: None, best_leaving: nothing, gain: nothing };
            for choice in model.choices_of[stance].clone() {
                let harmless = model.edges(&model.choices[choice]).iter().filter(|edge| edge.hurts_nobody());
                let stays: Vec<_> =
                    harmless.filter_map(|edge| within(&states.pending, (edge.chance, edge.pending))).collect();
                if stays.is_empty() { fork.leaving.push(choice) } else { fork.staying.push((choice, stays)) }
            }
            fork.policy = fork.leaving.is_empty().then_some(0);
            fork
        };
        let shown = |&pending: &usize| {
            model.shown(mood)[pending].iter().filter_map(|&it| within(&states.stances, it)).collect()
        };
        let by_pending = vec![nothing; states.pending.len()];
        let mut cycles = Self {
            forks: states.stances.iter().map(fork).collect(),
            shown: states.pending.iter().map(shown).collect(),
            inverse: vec![Vec::new(); states.pending.len()],
            chosen: vec![nothing; states.stances.len()],
            direct: by_pending.clone(),
            totals: by_pending.clone(),
            values: by_pending,
        };
        cycles.invert();
        cycles
    }

    /// Puts each pending stance's greatest total into the first `lanes` lanes of its value. `rewards` has what each
    /// choice earns on leaving the loop, and `escapes` what each pending stance earns by showing a stance outside it.
    pub fn maximise(&mut self, rewards: &[Lanes], escapes: &[Lanes], lanes: usize) {
        for fork in &mut self.forks {
            fork.best_leaving =
                fork.leaving.iter().fold(Lanes::all(FORBIDDEN), |best, &choice| best.max(rewards[choice]));
        }
        let (mut settled, mut rounds) = (0, 0);
        loop {
            let gains = self.evaluate(rewards, escapes);
            let first = settled + usize::from(rounds == MOST_ROUNDS);
            let unsettled = (first..lanes).find(|&lane| gains.0[lane] > 0.0).unwrap_or(lanes);
            if (settled, unsettled) == (0, lanes) {
                return self.values.copy_from_slice(&self.totals);
            }
            for (value, total) in self.values.iter_mut().zip(&self.totals) {
                value.0[settled..unsettled].copy_from_slice(&total.0[settled..unsettled]);
            }
            if unsettled == lanes {
                return;
            }
            rounds = if unsettled > settled { 1 } else { rounds + 1 };
            settled = unsettled;
            self.improve(rewards, settled);
        }
    }

    /// Works out the policy's totals, and returns for each lane the most that changing one choice would gain.
    fn evaluate(&mut self, rewards: &[Lanes], escapes: &[Lanes]) -> Lanes {
        for (chosen, fork) in self.chosen.iter_mut().zip(&self.forks) {
            *chosen = fork.policy.map_or(fork.best_leaving, |taken| rewards[fork.staying[taken].0]);
        }
        for ((direct, shown), escape) in self.direct.iter_mut().zip(&self.shown).zip(escapes) {
            *direct = escape.plus_weighted(shown, &self.chosen);
        }
        for (total, row) in self.totals.iter_mut().zip(&self.inverse) {
            *total = Lanes::all(0.0).plus_weighted(row, &self.direct);
        }
        let mut gains = Lanes::all(0.0);
        for fork in &mut self.forks {
            let (mut current, mut best) = (fork.best_leaving, fork.best_leaving);
            for (place, (choice, stays)) in fork.staying.iter().enumerate() {
                let worth = rewards[*choice].plus_weighted(stays, &self.totals);
                best = best.max(worth);
                if fork.policy == Some(place) {
                    current = worth;
                }
            }
            fork.gain = best.with(current, |best, current| best - current - (current.abs() + 1.0) * LEAST_GAIN);
            gains = gains.max(fork.gain);
        }
        gains
    }

    fn improve(&mut self, rewards: &[Lanes], lane: usize) {
        for fork in self.forks.iter_mut().filter(|fork| fork.gain.0[lane] > 0.0) {
            let mut best = fork.best_leaving.0[lane];
            fork.policy = None;
            for (place, (choice, stays)) in fork.staying.iter().enumerate() {
                let worth = rewards[*choice].plus_weighted(stays, &self.totals).0[lane];
                if worth > best {
                    best = worth;
                    fork.policy = Some(place);
                }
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
                let fork = &self.forks[stance];
                for &(chance, to) in fork.policy.iter().flat_map(|&taken| &fork.staying[taken].1) {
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
