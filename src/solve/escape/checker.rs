//! A plan's exact chance and exit minutes, from following all its worlds a minute at a time.

use std::collections::BTreeMap;

use itertools::iproduct;
use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::Zero;

use super::evidence::Seen;
use super::proof::{Moment, Tries, prove_from};
use super::slots::{Slot, can_show, slots_of};
use super::worlds::{Counts, Worlds};
use super::{Counterexample, Fraction};
use crate::rules::escape::{Channel, Codes, Minute, Plan, Room};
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

/// Follows a plan in every world. It refuses one past [`MAX_WORLDS`](super::MAX_WORLDS); [`prove`](super::prove)
/// still takes those.
pub fn check(plan: &Plan, cancel: &Cancel) -> Result<Verdict, Unsolved> {
    check_from(plan, &Seen::nothing(plan.room()), cancel)
}

/// The same, given what has been seen. Each world counts by how likely it was to show that.
#[doc(hidden)]
pub fn check_from(timetable: &Plan, seen: &Seen, cancel: &Cancel) -> Result<Verdict, Unsolved> {
    let slots = seen.fitting.iter().map(|&secret| slots_of(timetable, secret)).collect();
    let follower = Follower { timetable, room: timetable.room(), seen, slots, tries: Tries::of(timetable) };
    let mut tally = Tally::default();
    for right in 0..seen.fitting.len() {
        follower.follow(right, &mut tally, cancel)?;
    }
    let exits: Vec<_> = tally.exits.into_iter().map(|(minute, weight)| (minute, weight / &tally.possible)).collect();
    let proof = prove_from(timetable, seen);
    let mean = exits.iter().map(|(minute, chance)| chance * BigUint::from(minute.0)).sum();
    Ok(Verdict {
        chance: Fraction(exits.iter().map(|(_, chance)| chance).sum()),
        worst: proof.as_ref().ok().copied(),
        mean: proof.is_ok().then_some(Fraction(mean)),
        counterexample: proof.err(),
        exits: exits.into_iter().map(|(minute, chance)| (minute, Fraction(chance))).collect(),
    })
}

/// The exact chance that each code or pair which fits is the right one, given what has been seen of these rows.
///
/// Each was as likely as any other at the start, so it now counts by how likely it was to bring exactly these replies.
/// The list is empty if none could have.
pub fn odds(played: &Plan, seen: &Seen, cancel: &Cancel) -> Result<Vec<(Codes, Fraction)>, Unsolved> {
    let (room, timetable) = (played.room(), &played.until(seen.now));
    let follower = Follower { timetable, room, seen, slots: Vec::new(), tries: Tries::of(timetable) };
    let likelihoods: Vec<Ratio<BigUint>> =
        seen.fitting.iter().map(|&secret| follower.likelihood(secret, cancel)).collect::<Result<_, _>>()?;
    let sum: Ratio<BigUint> = likelihoods.iter().sum();
    let possible = seen.fitting.iter().zip(likelihoods).filter(|(_, likelihood)| !likelihood.is_zero());
    Ok(possible.map(|(&secret, likelihood)| (secret, Fraction(likelihood / &sum))).collect())
}

/// Codes and pairs go by their places in [`Seen::fitting`].
struct Follower<'a> {
    timetable: &'a Plan,
    room: Room,
    seen: &'a Seen,
    slots: Vec<[Vec<Slot>; 2]>,
    tries: Tries,
}

/// Chances, summed over the right codes.
#[derive(Default)]
struct Tally {
    /// Of showing what has been seen.
    possible: Ratio<BigUint>,
    exits: BTreeMap<Minute, Ratio<BigUint>>,
}

/// Worlds that go on alike.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    inboxes: [Inbox; 2],
    /// The wrong codes that still fit, one bit each.
    rivals: u128,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Inbox {
    to_come: Counts,
    /// Drawn, but not shown yet.
    held: u16,
    shown: u16,
}

type Groups = BTreeMap<Group, BigUint>;

impl Follower<'_> {
    fn follow(&self, right: usize, tally: &mut Tally, cancel: &Cancel) -> Result<(), Unsolved> {
        let (room, secret) = (self.room, self.seen.fitting[right]);
        let on = |channel| Worlds::of(self.timetable, channel, secret, cancel);
        let worlds = [on(Channel::Phone)?, on(Channel::Raven)?];
        worlds[0].check_size(worlds[0].weights.len() * worlds[1].weights.len())?;
        let rivals = self.those(|other| other != right);
        let start = |((phone, one), (raven, other)): ((&Counts, &BigUint), (&Counts, &BigUint))| {
            let inboxes = [phone, raven].map(|counts| Inbox { to_come: counts.clone(), held: 0, shown: 0 });
            (Group { inboxes, rivals }, one * other)
        };
        let mut groups: Groups = iproduct!(&worlds[0].weights, &worlds[1].weights).map(start).collect();
        let mut total = &worlds[0].total * &worlds[1].total;
        let mut now = Minute(0);
        while now <= room.limit() && !groups.is_empty() {
            cancel.check()?;
            for channel in room.channels() {
                groups = self.draw(groups, channel, &worlds[channel as usize], now, &mut total)?;
            }
            if now == self.seen.now {
                tally.possible += Ratio::new(groups.values().sum(), total.clone());
            }
            if now >= self.seen.now {
                let (going_on, decided) = self.act(groups, secret, now);
                for (opening, weight) in decided.into_iter().filter(|&(opening, _)| opening <= room.limit()) {
                    *tally.exits.entry(opening).or_default() += Ratio::new(weight, total.clone());
                }
                groups = going_on;
            }
            now = now + 1;
        }
        Ok(())
    }

    /// The chance that this code, if it is right, brings the replies that were seen. The channels do not affect each other.
    fn likelihood(&self, secret: Codes, cancel: &Cancel) -> Result<Ratio<BigUint>, Unsolved> {
        let on = |channel: Channel| {
            let worlds = Worlds::of(self.timetable, channel, secret, cancel)?;
            let group = |counts: &Counts| Group {
                inboxes: std::array::from_fn(|_| Inbox { to_come: counts.clone(), held: 0, shown: 0 }),
                rivals: 0,
            };
            let mut groups: Groups =
                worlds.weights.iter().map(|(counts, weight)| (group(counts), weight.clone())).collect();
            let mut total = worlds.total.clone();
            let last = worlds.stretches.last().map_or(Minute(0), |it| self.room.dark(channel).shown(Minute(it.end)));
            for now in (0..=self.seen.now.min(last).0).map(Minute) {
                cancel.check()?;
                groups = self.draw(groups, channel, &worlds, now, &mut total)?;
            }
            Ok(Ratio::new(groups.values().sum(), total))
        };
        self.room.channels().map(on).product()
    }

    /// One minute on one channel: a reply is drawn into it or is not, and the player reads what shows.
    fn draw(
        &self,
        groups: Groups,
        channel: Channel,
        worlds: &Worlds,
        now: Minute,
        total: &mut BigUint,
    ) -> Result<Groups, Unsolved> {
        let (at, is_dark) = (channel as usize, self.room.dark(channel).covers(now));
        let stretch = worlds.stretches.iter().position(|stretch| stretch.contains(&now.0));
        let minutes_left = stretch.map_or(1, |at| worlds.stretches[at].end - now.0);
        let really_shown =
            (now <= self.seen.now).then(|| self.seen.replies[at].iter().filter(|&&it| it == now).count());
        *total *= minutes_left;
        let mut next = Groups::new();
        for (group, weight) in groups {
            let due = stretch.map_or(0, |stretch| u32::from(group.inboxes[at].to_come[stretch]));
            for (reply, ways) in [(None, minutes_left - due), (stretch, due)].into_iter().filter(|&(_, ways)| ways > 0)
            {
                let mut group = group.clone();
                if let Some(stretch) = reply {
                    group.inboxes[at].to_come[stretch] -= 1;
                    group.inboxes[at].held += 1;
                }
                if !is_dark {
                    if really_shown.is_some_and(|count| count != usize::from(group.inboxes[at].held)) {
                        continue;
                    }
                    self.read(&mut group, channel, now);
                }
                *next.entry(group).or_default() += &weight * ways;
            }
            worlds.check_size(next.len())?;
        }
        Ok(next)
    }

    fn read(&self, group: &mut Group, channel: Channel, now: Minute) {
        let inbox = &mut group.inboxes[channel as usize];
        let (before, count) = (usize::from(inbox.shown), usize::from(inbox.held));
        inbox.shown += std::mem::take(&mut inbox.held);
        let fits = |rival: usize| {
            let slots = &self.slots[rival][channel as usize][before..];
            (count == 0 || can_show(slots, count, now, self.room.dark(channel)))
                && slots.get(count).is_none_or(|slot| slot.last > now)
        };
        group.rivals = self.those(|rival| group.rivals >> rival & 1 == 1 && fits(rival));
    }

    /// The minute's rows. Gives the groups that go on, and the weights of the minutes of opening that are now settled.
    fn act(&self, groups: Groups, right: Codes, now: Minute) -> (Groups, BTreeMap<Minute, BigUint>) {
        let (mut going_on, mut decided) = (Groups::new(), BTreeMap::<Minute, BigUint>::new());
        let rows = Moment::of_row(now);
        let untold = self.those(|rival| self.tries.tell_apart(right, self.seen.fitting[rival]) > rows);
        for (mut group, weight) in groups {
            let opening = match group.rivals {
                0 => Some(self.tries.opening(right, Moment::of_reply(Some(now)))),
                _ if self.tries.first_try(right) <= rows => Some(now),
                rivals => (rivals & untold == 0).then(|| self.tries.opening(right, rows)),
            };
            group.rivals &= untold;
            *match opening {
                Some(opening) => decided.entry(opening).or_default(),
                None => going_on.entry(group).or_default(),
            } += weight;
        }
        (going_on, decided)
    }

    fn those(&self, is_wanted: impl Fn(usize) -> bool) -> u128 {
        (0..self.slots.len()).filter(|&index| is_wanted(index)).fold(0, |bits, index| bits | 1 << index)
    }
}
