//! Which codes fit what a player has seen, and why the others do not.

use super::slots::slots;
use crate::rules::escape::{Code, Minute, Plan};

/// How one code stands against the evidence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fit {
    /// It could have brought exactly the replies seen.
    Fits,
    /// It could not have brought the reply at this minute.
    Unexplained(Minute),
    /// It would have brought a reply, or one more, by this minute.
    Overdue(Minute),
    /// The free padlock refused it at this minute.
    Refused(Minute),
}

/// Weighs every code at minute `now`, taking all the plan's sends as sent and `replies` as all replies so far.
///
/// Tries play no part, because a plan does not record how they went.
pub fn weigh(plan: &Plan, replies: &[Minute], now: Minute) -> Vec<(Code, Fit)> {
    let mut replies = replies.to_vec();
    replies.sort();
    plan.room().codes().map(|code| (code, fit(plan, code, &replies, now))).collect()
}

/// As [`weigh`], for rows that were really played by someone who is still locked in.
pub(crate) fn weigh_with_refusals(played: &Plan, replies: &[Minute], now: Minute) -> Vec<(Code, Fit)> {
    let mut fits = weigh(played, replies, now);
    for (row, _) in played.tries().filter(|&(_, free)| free) {
        fits[row.code.index()].1 = Fit::Refused(row.minute);
    }
    fits
}

fn fit(plan: &Plan, code: Code, replies: &[Minute], now: Minute) -> Fit {
    let slots = slots(plan.room(), &plan.sends(code));
    for (index, &reply) in replies.iter().enumerate() {
        match slots.get(index) {
            Some(slot) if reply > slot.last => return Fit::Overdue(slot.last),
            Some(slot) if reply >= slot.first && (index == 0 || replies[index - 1] < reply) => {}
            _ => return Fit::Unexplained(reply),
        }
    }
    slots.get(replies.len()).filter(|slot| slot.last <= now).map_or(Fit::Fits, |slot| Fit::Overdue(slot.last))
}
