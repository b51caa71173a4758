//! The worlds of one right code, grouped by how many replies fall in each stretch of minutes.
//!
//! A stretch runs from one edge of a reply window to the next. Every send treats its minutes alike, so given the
//! counts, any choice of minutes within the stretches is as likely as any other.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::One;

use super::slots::sends_in_time;
use crate::rules::escape::{Channel, Codes, Minute, Plan};
use crate::solve::{Cancel, Unsolved};

/// The most groups of worlds that [`check`](super::check) holds at once for one code. A group counts once more for
/// every 16 stretches between the edges of its reply windows.
pub const MAX_WORLDS: u64 = 500_000;

/// Replies by stretch.
pub(super) type Counts = Vec<u16>;

/// A group's chance is its weight over the total.
pub(super) struct Worlds {
    pub stretches: Vec<Range<u32>>,
    pub weights: BTreeMap<Counts, BigUint>,
    pub total: BigUint,
}

impl Worlds {
    pub fn of(timetable: &Plan, channel: Channel, right: Codes, cancel: &Cancel) -> Result<Self, Unsolved> {
        let (service, sends) = (timetable.room().service(channel), sends_in_time(timetable, channel, right));
        let window = |sent: Minute| service.window(sent).start().0..service.window(sent).end().0 + 1;
        let edges = sends.iter().flat_map(|&sent| [window(sent).start, window(sent).end]).sorted_unstable().dedup();
        let stretches: Vec<Range<u32>> = edges.tuple_windows().map(|(from, to)| from..to).collect();
        let weights = BTreeMap::from([(vec![0; stretches.len()], BigUint::one())]);
        let mut worlds = Self { stretches, weights, total: BigUint::one() };
        for sent in sends {
            cancel.check()?;
            worlds.add_reply(window(sent))?;
        }
        Ok(worlds)
    }

    pub fn check_size(&self, groups: usize) -> Result<(), Unsolved> {
        let size = groups as u64 * (1 + self.stretches.len() as u64 / 16);
        if size > MAX_WORLDS { Err(Unsolved::TooLarge(MAX_WORLDS)) } else { Ok(()) }
    }

    fn add_reply(&mut self, window: Range<u32>) -> Result<(), Unsolved> {
        let within: Vec<usize> = self.stretches.iter().positions(|stretch| window.contains(&stretch.start)).collect();
        let free = |counts: &Counts, at: usize| self.stretches[at].len() - usize::from(counts[at]);
        let all_free = |counts: &Counts| within.iter().map(|&at| free(counts, at)).sum::<usize>();
        let scale: BigUint = self.weights.keys().map(all_free).unique().product();
        let mut grown: BTreeMap<Counts, BigUint> = BTreeMap::new();
        for (counts, weight) in &self.weights {
            let share = weight * &scale / all_free(counts);
            for &at in within.iter().filter(|&&at| free(counts, at) > 0) {
                let mut more = counts.clone();
                more[at] += 1;
                *grown.entry(more).or_default() += &share * free(counts, at);
            }
            self.check_size(grown.len())?;
        }
        self.weights = grown;
        self.total *= scale;
        Ok(())
    }
}
