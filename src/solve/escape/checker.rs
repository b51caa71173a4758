//! A plan's exact chance and exit minutes, from following all its worlds a minute at a time.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_rational::Ratio;

use super::proof::{Moment, Tries, sends_in_time};
use super::slots::{Slot, slots};
use super::worlds::{Counts, Worlds};
use super::{Counterexample, Fraction, prove};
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
    /// The chance of getting out in each minute in which that can happen, rising by minute. They sum to `chance`.
    pub exits: Vec<(Minute, Fraction)>,
}

impl Verdict {
    /// Whether the chance is exactly 1.
    pub fn is_safe(&self) -> bool {
        self.counterexample.is_none()
    }
}

/// Follows a plan in every world. It refuses one past [`MAX_WORLDS`](super::MAX_WORLDS); [`prove`] still takes those.
pub fn check(plan: &Plan, cancel: &Cancel) -> Result<Verdict, Unsolved> {
    let room = plan.room();
    let slots = room.codes().map(|code| slots(room, &sends_in_time(plan, code))).collect();
    let follower = Follower { plan, slots, tries: Tries::of(plan) };
    let mut exits: BTreeMap<Minute, Ratio<BigUint>> = BTreeMap::new();
    for right in room.codes() {
        for (minute, chance) in follower.exits(right, cancel)? {
            *exits.entry(minute).or_default() += chance / BigUint::from(room.numbers().codes);
        }
    }
    let proof = prove(plan);
    let mean = exits.iter().map(|(minute, chance)| chance * BigUint::from(minute.0)).sum();
    Ok(Verdict {
        chance: Fraction(exits.values().sum()),
        worst: proof.as_ref().ok().copied(),
        mean: proof.is_ok().then_some(Fraction(mean)),
        counterexample: proof.err(),
        exits: exits.into_iter().map(|(minute, chance)| (minute, Fraction(chance))).collect(),
    })
}

struct Follower<'a> {
    plan: &'a Plan,
    /// By code.
    slots: Vec<Vec<Slot>>,
    tries: Tries,
}

/// Worlds that go on alike.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    to_come: Counts,
    seen: usize,
    /// The wrong codes that still fit, one bit each.
    rivals: u16,
}

impl Follower<'_> {
    fn exits(&self, right: Code, cancel: &Cancel) -> Result<Vec<(Minute, Ratio<BigUint>)>, Unsolved> {
        let room = self.plan.room();
        let mut worlds = Worlds::of(room, &sends_in_time(self.plan, right), cancel)?;
        let rivals = self.codes_where(|code| code != right);
        let start = |(to_come, weight)| (Group { to_come, seen: 0, rivals }, weight);
        let mut groups: BTreeMap<Group, BigUint> = std::mem::take(&mut worlds.weights).into_iter().map(start).collect();
        let mut exits = Vec::new();
        for now in (0..=room.limit().0).map(Minute) {
            cancel.check()?;
            let stretch = worlds.stretches.iter().position(|stretch| stretch.contains(&now.0));
            let minutes_left = stretch.map_or(1, |at| worlds.stretches[at].end - now.0);
            worlds.total *= minutes_left;
            let (mut going_on, mut decided) = (BTreeMap::new(), BTreeMap::<Minute, BigUint>::new());
            for (group, weight) in groups {
                let due = stretch.map_or(0, |at| u32::from(group.to_come[at]));
                for (reply, ways) in
                    [(None, minutes_left - due), (stretch, due)].into_iter().filter(|&(_, ways)| ways > 0)
                {
                    let mut group = group.clone();
                    let share = match self.live_through(&mut group, right, now, reply) {
                        Some(opening) => decided.entry(opening).or_default(),
                        None => going_on.entry(group).or_default(),
                    };
                    *share += &weight * ways;
                }
                worlds.check_size(going_on.len())?;
            }
            let in_time = decided.into_iter().filter(|&(opening, _)| opening <= room.limit());
            exits.extend(in_time.map(|(opening, weight)| (opening, Ratio::new(weight, worlds.total.clone()))));
            groups = going_on;
            if groups.is_empty() {
                break;
            }
        }
        Ok(exits)
    }

    /// One minute, with a reply from this stretch or with none. Gives the minute of opening once that is settled.
    fn live_through(&self, group: &mut Group, right: Code, now: Minute, reply: Option<usize>) -> Option<Minute> {
        let slot = |code: Code, seen: usize| self.slots[code.index()].get(seen);
        if let Some(stretch) = reply {
            group.rivals &= self.codes_where(|code| slot(code, group.seen).is_some_and(|slot| slot.first <= now));
            group.to_come[stretch] -= 1;
            group.seen += 1;
        }
        group.rivals &= self.codes_where(|code| slot(code, group.seen).is_none_or(|slot| slot.last > now));
        if group.rivals == 0 {
            return Some(self.tries.opening(right, Moment::of_reply(Some(now))));
        }
        let rows = Moment::of_row(now);
        if self.tries.is_tried_by(right, rows) {
            return Some(now);
        }
        group.rivals &= self.codes_where(|code| !self.tries.is_tried_by(code, rows));
        (group.rivals == 0).then(|| self.tries.opening(right, rows))
    }

    fn codes_where(&self, wanted: impl Fn(Code) -> bool) -> u16 {
        self.plan.room().codes().filter(|&code| wanted(code)).fold(0, |bits, code| bits | 1 << code.index())
    }
}
