//! A plan's exact chance and mean, from following it in every world.

use std::cmp::Ordering;

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::Zero;

use super::proof::{Moment, Tries, sends_in_time};
use super::worlds::Worlds;
use super::{Counterexample, Fraction, MAX_WORLDS, prove};
use crate::rules::escape::{Code, Minute, Plan};
use crate::solve::{Cancel, Unsolved};

/// What a plan is worth to a player who reasons perfectly and never guesses beyond it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The chance of being out by the limit.
    pub chance: Fraction,
    /// The latest minute of opening, if the plan is safe.
    pub worst: Option<Minute>,
    /// The average minute of opening, if the plan is safe.
    pub mean: Option<Fraction>,
    /// One world in which it fails, if it is not safe.
    pub counterexample: Option<Counterexample>,
}

impl Verdict {
    /// Whether the chance is exactly 1.
    pub fn is_safe(&self) -> bool {
        self.counterexample.is_none()
    }
}

/// Follows a plan in every world. It refuses one with more than [`MAX_WORLDS`]; [`prove`] still takes those.
pub fn check(plan: &Plan, cancel: &Cancel) -> Result<Verdict, Unsolved> {
    let (room, tries) = (plan.room(), Tries::of(plan));
    let mut budget = MAX_WORLDS;
    let by_code = room.codes().map(|code| Worlds::of(room, &sends_in_time(plan, code), &mut budget, cancel));
    let by_code: Vec<Worlds> = by_code.collect::<Result<_, _>>()?;

    let mut worlds: Vec<World> = room
        .codes()
        .zip(&by_code)
        .flat_map(|(code, worlds)| worlds.weights.iter().map(move |(replies, weight)| World { code, replies, weight }))
        .collect();
    worlds.sort_by(|a, b| first_difference(a.replies, b.replies).1);
    cancel.check()?;

    let mut escaped = vec![(BigUint::zero(), BigUint::zero()); by_code.len()];
    for (world, decided) in worlds.iter().zip(decisions(&worlds, plan, &tries)) {
        let opening = tries.opening(world.code, decided);
        if opening <= room.limit() {
            let (weight, minutes) = &mut escaped[world.code.index()];
            *weight += world.weight;
            *minutes += world.weight * opening.0;
        }
    }
    let (mut chance, mut mean) = (Ratio::zero(), Ratio::zero());
    for ((weight, minutes), worlds) in escaped.into_iter().zip(&by_code) {
        let total = &worlds.total * by_code.len();
        chance += Ratio::new(weight, total.clone());
        mean += Ratio::new(minutes, total);
    }
    let proof = prove(plan);
    Ok(Verdict {
        chance: Fraction(chance),
        worst: proof.as_ref().ok().copied(),
        mean: proof.is_ok().then_some(Fraction(mean)),
        counterexample: proof.err(),
    })
}

struct World<'a> {
    code: Code,
    replies: &'a [Minute],
    weight: &'a BigUint,
}

/// When each world's last wrong code stops fitting.
///
/// In sorted order, the worlds of a rival that stay alike for longest are its nearest on either side.
fn decisions(worlds: &[World], plan: &Plan, tries: &Tries) -> Vec<Moment> {
    let mut decided = vec![Moment::START; worlds.len()];
    let forwards: Vec<usize> = (0..worlds.len()).collect();
    for order in [forwards.iter().rev().copied().collect(), forwards] {
        let mut alike_until = vec![Moment::START; plan.room().codes().len()];
        for pair in order.windows(2) {
            let (previous, world) = (&worlds[pair[0]], &worlds[pair[1]]);
            let parting = Moment::of_reply(first_difference(previous.replies, world.replies).0);
            for (rival, until) in plan.room().codes().zip(&mut alike_until) {
                *until = if rival == previous.code { parting } else { parting.min(*until) };
                if rival != world.code {
                    decided[pair[1]] = decided[pair[1]].max(tries.rules_out(rival, *until));
                }
            }
        }
    }
    decided
}

/// The first minute with a reply in only one of two worlds, and which of them has it.
fn first_difference(one: &[Minute], other: &[Minute]) -> (Option<Minute>, Ordering) {
    let shared = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    match (one.get(shared), other.get(shared)) {
        (Some(&a), Some(&b)) => (Some(a.min(b)), a.cmp(&b)),
        (Some(&a), None) => (Some(a), Ordering::Less),
        (None, Some(&b)) => (Some(b), Ordering::Greater),
        (None, None) => (None, Ordering::Equal),
    }
}
