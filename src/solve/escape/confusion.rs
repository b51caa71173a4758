//! Where a plan leaves two codes that cannot be told apart.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::proof::{Moment, Tries, sends_in_time};
use super::slots::{shared_replies, slots, told_apart_by};
use crate::rules::escape::{Code, Minute, Plan};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Confusion {
    pub codes: [Code; 2],
    /// The minutes of the replies that either could have sent. There are none if only silence confuses them.
    pub minutes: Vec<RangeInclusive<Minute>>,
}

/// Every pair of codes that can both still fit at the limit.
pub fn confusions(plan: &Plan) -> Vec<Confusion> {
    let (room, tries) = (plan.room(), Tries::of(plan));
    let untried = room.codes().filter(|&code| !tries.is_tried_by(code, Moment::of_row(room.limit())));
    let slotted = untried.map(|code| (code, slots(room, &sends_in_time(plan, code)))).collect_vec();
    let mut found = Vec::new();
    for ((one, own), (other, others)) in slotted.iter().tuple_combinations() {
        if told_apart_by(own, others).is_none_or(|minute| minute > room.limit()) {
            let lasts = own.iter().zip(others).map(|(a, b)| a.last.min(b.last).min(room.limit()));
            let minutes = shared_replies(own, others).zip(lasts).map(|(first, last)| first..=last);
            found.push(Confusion { codes: [*one, *other], minutes: minutes.filter(|it| !it.is_empty()).collect() });
        }
    }
    found
}

/// The fewest and the most replies that a right code brings within these minutes.
pub fn replies_within(plan: &Plan, code: Code, minutes: RangeInclusive<Minute>) -> RangeInclusive<usize> {
    let slots = slots(plan.room(), &sends_in_time(plan, code));
    let (first, last) = minutes.into_inner();
    let bound_to = slots.iter().filter(|slot| first <= slot.first && slot.last <= last).count();
    let able_to = slots.iter().filter(|slot| first <= slot.last && slot.first <= last).count();
    bound_to..=able_to.min(last.since(first) as usize + 1)
}
