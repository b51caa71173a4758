//! Every set of reply minutes that a code's sends can bring, with its exact chance.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::One;

use crate::rules::escape::{Minute, Room};
use crate::solve::{Cancel, Unsolved};

/// The most worlds that [`check`](super::check) lists for one plan, counting the partial ones on the way. A world
/// counts once more for every 16 replies in it.
pub const MAX_WORLDS: u64 = 500_000;

/// A world's chance is its weight over the total.
pub(super) struct Worlds {
    pub weights: BTreeMap<Vec<Minute>, BigUint>,
    pub total: BigUint,
}

impl Worlds {
    /// Lists the worlds of a right code sent at these minutes, paying for them out of `budget`.
    pub fn of(room: Room, sends: &[Minute], budget: &mut u64, cancel: &Cancel) -> Result<Self, Unsolved> {
        let mut worlds = Self { weights: BTreeMap::from([(Vec::new(), BigUint::one())]), total: BigUint::one() };
        let mut sent = 0;
        for copies in sends.chunk_by(|a, b| a == b) {
            sent += copies.len();
            let opens = *room.window(copies[0]).start();
            let ways = |replies: &[Minute]| {
                let taken = replies.len() - replies.partition_point(|&reply| reply < opens);
                choose(room.window_width() as usize - taken, copies.len())
            };
            let mut denominators = BTreeSet::new();
            for replies in worlds.weights.keys() {
                let ways = ways(replies);
                *budget = budget.checked_sub(cost(ways, sent)).ok_or(Unsolved::TooLarge(MAX_WORLDS))?;
                denominators.insert(ways);
            }
            let scale: BigUint = denominators.into_iter().product();
            let mut grown: BTreeMap<Vec<Minute>, BigUint> = BTreeMap::new();
            for (replies, weight) in worlds.weights {
                cancel.check()?;
                // Copies sent together take any set of the free minutes with equal chance.
                let share = weight * &scale / ways(&replies);
                for mut taken in free_minutes(room, copies[0], &replies).combinations(copies.len()) {
                    taken.extend(&replies);
                    taken.sort();
                    *grown.entry(taken).or_default() += &share;
                }
            }
            worlds = Self { weights: grown, total: worlds.total * scale };
        }
        Ok(worlds)
    }
}

/// At least what [`Worlds::of`] would pay for these sends.
pub(super) fn cost_bound(room: Room, sends: &[Minute]) -> u64 {
    let (mut worlds, mut sent, mut total) = (1u64, 0, 0u64);
    for copies in sends.chunk_by(|a, b| a == b) {
        sent += copies.len();
        worlds = worlds.saturating_mul(choose(room.window_width() as usize, copies.len()));
        total = total.saturating_add(cost(worlds, sent));
    }
    total
}

fn cost(worlds: u64, replies: usize) -> u64 {
    worlds.saturating_mul(1 + replies as u64 / 16)
}

fn free_minutes(room: Room, sent: Minute, taken: &[Minute]) -> impl Iterator<Item = Minute> {
    let window = room.window(sent);
    (window.start().0..=window.end().0).map(Minute).filter(|minute| taken.binary_search(minute).is_err())
}

/// The binomial coefficient, or `u64::MAX` where it is past all limits.
fn choose(from: usize, taken: usize) -> u64 {
    let Some(left) = from.checked_sub(taken) else { return 0 };
    (0..taken.min(left) as u64)
        .try_fold(1u64, |ways, step| Some(ways.checked_mul(from as u64 - step)? / (step + 1)))
        .unwrap_or(u64::MAX)
}
