//! Settling whether patterns of sends exist that the phone tells apart by a deadline: by finding some, or by ruling
//! out every timetable.
//!
//! Count from 0, and let `w` be the window's width. The phone tells A from B by the deadline exactly when, for some
//! reply `l` and some send `j >= l` of A (or the same with A and B swapped):
//!
//! - A's reply `l` is bound to come by then: `A[j] + w - 1 - (j - l)` is at most the last useful send minute, and
//! - B's cannot come as early: B has no send `l`, or `B[l] - l >= A[j] - j + w`.
//!
//! Each such reason only bounds minutes and their differences, so any set of them has an earliest timetable. The
//! search takes a pair that this timetable confuses and tries each reason in turn, which leaves nothing out.

use itertools::Itertools;

use super::goal::{Attempt, Search, Sends};
use crate::rules::escape::Minute;
use crate::solve::{Cancel, Unsolved};

#[derive(Debug, Clone, Copy)]
struct Send {
    pattern: usize,
    index: usize,
}

/// Why the pattern of `early` is told from `other`. With no `other`, it is told from silence.
#[derive(Debug, Clone, Copy)]
struct Reason {
    early: Send,
    reply: usize,
    other: Option<usize>,
    /// The other pattern has no such reply at all, rather than a later one.
    lacks: bool,
}

/// The earliest timetable under the reasons taken so far.
#[derive(Clone)]
struct PartialPlan {
    /// By pattern and send: the earliest and the latest minute.
    sends: Vec<Vec<(i32, i32)>>,
    most_sends: Vec<usize>,
    /// The second send comes at least this many minutes after the first.
    gaps: Vec<(Send, Send, i32)>,
}

struct Prover<'a> {
    width: i32,
    /// The last minute at which a send can bring a reply in time.
    latest: i32,
    messages: usize,
    effort: u64,
    cancel: &'a Cancel,
}

/// `effort` is counted in drafts, so the answer is the same on every machine.
pub(super) fn settle(search: &Search, effort: u64, cancel: &Cancel) -> Result<Attempt<Vec<Sends>>, Unsolved> {
    let (width, latest) = (search.phone.width() as i32, search.latest_send() as i32);
    let draft = PartialPlan {
        sends: vec![vec![(0, latest)]; search.patterns],
        most_sends: vec![usize::MAX; search.patterns],
        // The patterns are interchangeable, so only those in the order of their first sends need be tried.
        gaps: (0..search.patterns)
            .map(|pattern| Send { pattern, index: 0 })
            .tuple_windows()
            .map(|(a, b)| (a, b, 0))
            .collect(),
    };
    Prover { width, latest, messages: search.messages, effort, cancel }.extend(&draft)
}

impl Prover<'_> {
    fn extend(&mut self, draft: &PartialPlan) -> Result<Attempt<Vec<Sends>>, Unsolved> {
        self.cancel.check()?;
        // The pair with the fewest ways out goes first, since a dead end is then met soonest.
        let mut fewest: Option<Vec<PartialPlan>> = None;
        for (one, other) in self.confused(draft) {
            let enough = fewest.as_ref().map_or(usize::MAX, Vec::len);
            let Some(ways) = self.ways_out(draft, one, other, enough) else { return Ok(Attempt::Unknown) };
            if ways.len() < enough {
                fewest = Some(ways);
            }
        }
        let Some(mut ways) = fewest else {
            let minutes =
                |sends: &Vec<(i32, i32)>| sends.iter().map(|&(earliest, _)| Minute(earliest as u32)).collect();
            return Ok(Attempt::Found(draft.sends.iter().map(minutes).collect()));
        };
        ways.sort_by_key(PartialPlan::messages);
        for way in &ways {
            match self.extend(way)? {
                Attempt::Impossible => {}
                attempt => return Ok(attempt),
            }
        }
        Ok(Attempt::Impossible)
    }

    fn confused(&self, draft: &PartialPlan) -> Vec<(usize, Option<usize>)> {
        let patterns = 0..draft.sends.len();
        let pairs = patterns.clone().tuple_combinations().map(|(one, other)| (one, Some(other)));
        let is_apart = |one: usize, other: Option<usize>| {
            let others = other.map_or(&[][..], |other| &draft.sends[other]);
            self.comes_first(&draft.sends[one], others) || self.comes_first(others, &draft.sends[one])
        };
        patterns.map(|one| (one, None)).chain(pairs).filter(|&(one, other)| !is_apart(one, other)).collect()
    }

    /// Whether some reply of one pattern is bound to come in time, and before the other's can.
    fn comes_first(&self, one: &[(i32, i32)], other: &[(i32, i32)]) -> bool {
        let mut last = i32::MAX;
        (0..one.len()).rev().any(|reply| {
            last = (last - 1).min(one[reply].0 + self.width - 1);
            last <= self.latest && other.get(reply).is_none_or(|&(earliest, _)| earliest > last)
        })
    }

    /// Up to `enough` drafts that tell the two apart, or `None` if the effort runs out.
    fn ways_out(
        &mut self,
        draft: &PartialPlan,
        one: usize,
        other: Option<usize>,
        enough: usize,
    ) -> Option<Vec<PartialPlan>> {
        let spare = self.messages - draft.messages();
        let sides = [Some((one, other)), other.map(|other| (other, Some(one)))];
        let mut ways = Vec::new();
        for (pattern, other) in sides.into_iter().flatten() {
            let sends = draft.most_sends[pattern].min(draft.sends[pattern].len() + spare);
            let replies = other.map_or(1, |other| draft.sends[other].len() + spare + 1).min(self.latest as usize + 1);
            for reply in 0..replies.min(sends) {
                // A send this far on is too late to hurry the reply, and one before this cannot hurry it enough.
                let useful =
                    reply + (self.width - 1 - self.latest).max(0) as usize..sends.min(reply + self.width as usize);
                for (index, lacks) in
                    useful.cartesian_product([true, false]).filter(|&(_, lacks)| lacks || other.is_some())
                {
                    if ways.len() == enough {
                        return Some(ways);
                    }
                    self.effort = self.effort.checked_sub(1 + (draft.messages() + index) as u64 / 16)?;
                    ways.extend(self.given(draft, Reason { early: Send { pattern, index }, reply, other, lacks }));
                }
            }
        }
        Some(ways)
    }

    fn given(&self, draft: &PartialPlan, Reason { early, reply, other, lacks }: Reason) -> Option<PartialPlan> {
        // How long after this send the reply is bound to have come, less the least time that a reply takes.
        let wait = self.width - 1 - (early.index - reply) as i32;
        let is_late =
            draft.sends[early.pattern].get(early.index).is_some_and(|&(earliest, _)| earliest + wait > self.latest);
        if is_late || other.is_some_and(|other| lacks && draft.sends[other].len() > reply) {
            return None;
        }
        let mut draft = draft.clone();
        let latest = &mut self.send(&mut draft, early)?.1;
        *latest = (self.latest - wait).min(*latest);
        match other {
            Some(other) if lacks => draft.most_sends[other] = draft.most_sends[other].min(reply),
            Some(pattern) => {
                let late = Send { pattern, index: reply };
                self.send(&mut draft, late)?;
                draft.gaps.push((early, late, wait + 1));
            }
            None => {}
        }
        (draft.messages() <= self.messages && self.push_back(&mut draft)).then_some(draft)
    }

    /// The bounds of a send, which is added if the pattern may have it.
    fn send<'d>(&self, draft: &'d mut PartialPlan, send: Send) -> Option<&'d mut (i32, i32)> {
        let sends = &mut draft.sends[send.pattern];
        sends.resize(sends.len().max(send.index + 1), (0, self.latest));
        (send.index < draft.most_sends[send.pattern]).then(|| &mut sends[send.index])
    }

    /// Moves sends later until every gap holds. Says whether they all still fit.
    fn push_back(&self, draft: &mut PartialPlan) -> bool {
        let width = self.width as usize;
        loop {
            for sends in &mut draft.sends {
                for index in 1..sends.len() {
                    // The phone takes only as many copies as the window has minutes, within that many minutes.
                    let allowed = index.checked_sub(width).map_or(0, |earlier| sends[earlier].0 + self.width);
                    sends[index].0 = sends[index].0.max(sends[index - 1].0).max(allowed);
                }
            }
            if draft.sends.iter().flatten().any(|&(earliest, latest)| earliest > latest) {
                return false;
            }
            let mut moved = false;
            for &(first, second, gap) in &draft.gaps {
                let earliest = draft.sends[first.pattern][first.index].0 + gap;
                let minute = &mut draft.sends[second.pattern][second.index].0;
                moved |= *minute < earliest;
                *minute = earliest.max(*minute);
            }
            if !moved {
                return true;
            }
        }
    }
}

impl PartialPlan {
    fn messages(&self) -> usize {
        self.sends.iter().map(Vec::len).sum()
    }
}
