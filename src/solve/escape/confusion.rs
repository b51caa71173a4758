//! Where a timetable leaves two codes that cannot be told apart.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::evidence::Seen;
use super::proof::{Moment, Tries, Waiting};
use super::slots::slots_of;
use crate::rules::escape::{Channel, Codes, Minute, Plan};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Confusion {
    pub codes: [Codes; 2],
    /// The minutes of the replies that either could have sent. There are none if only silence confuses them.
    pub minutes: Vec<RangeInclusive<Minute>>,
}

/// Every two codes, or pairs, that can both still fit at the limit.
pub fn confusions(timetable: &Plan, seen: &Seen) -> Vec<Confusion> {
    let (room, tries, waiting) = (timetable.room(), Tries::of(timetable), Waiting::of(timetable, seen));
    let end = Moment::of_row(room.limit());
    let untried = seen.fitting.iter().copied().enumerate().filter(|&(_, codes)| tries.first_try(codes) > end);
    let mut found = Vec::new();
    for ((one, own), (other, others)) in untried.tuple_combinations() {
        if Moment::of_reply(waiting.told_apart(one, other)).min(tries.tell_apart(own, others)) <= end {
            continue;
        }
        let on = |channel: Channel| {
            let slots = waiting.slots[one][channel as usize].iter().zip(&waiting.slots[other][channel as usize]);
            let lasts = slots.map(move |(a, b)| room.dark(channel).shown(a.last.min(b.last)).min(room.limit()));
            waiting.shared(channel, one, other).zip(lasts).map(|(first, last)| first..=last)
        };
        found.push(Confusion {
            codes: [own, others],
            minutes: room.channels().flat_map(on).filter(|it| !it.is_empty()).collect(),
        });
    }
    found
}

/// The fewest and the most replies that are drawn into these minutes on the phone, if these codes are right.
pub fn replies_within(timetable: &Plan, codes: Codes, minutes: RangeInclusive<Minute>) -> RangeInclusive<usize> {
    let [slots, _] = slots_of(timetable, codes);
    let (first, last) = minutes.into_inner();
    let bound_to = slots.iter().filter(|slot| first <= slot.first && slot.last <= last).count();
    let able_to = slots.iter().filter(|slot| first <= slot.last && slot.first <= last).count();
    bound_to..=able_to.min(last.since(first) as usize + 1)
}
