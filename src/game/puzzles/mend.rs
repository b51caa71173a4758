//! `mend`: a plan that can fail, and the one edit that makes it safe.

use itertools::Itertools;

use super::rooms::{in_order, namings, renamed};
use super::{Question, ideas, plan};
use crate::rules::escape::{Minute, Plan, Row};
use crate::rules::{Dice, below};
use crate::solve::escape::prove;
use crate::solve::{Cancel, Unsolved};

const FEWEST_EDITS: usize = 20;
const MOST_CURES: usize = 2;
const MOST_ROWS: usize = 7;
/// A safe plan takes long to find, so each is spoiled in this many ways before another is looked for.
const SPOILS: usize = 6;

/// Every other plan that moving one row, or giving it other codes, makes of this one.
pub fn edits(plan: &Plan) -> Vec<Plan> {
    let (room, rows) = (plan.room(), in_order(plan.rows()));
    let mut edited = Vec::new();
    for (index, &row) in rows.iter().enumerate() {
        let moved = (0..=room.limit().0).map(|minute| Row { minute: Minute(minute), ..row });
        for other in
            moved.chain(namings(room, row.action).into_iter().map(|code| Row { code, ..row })).filter(|&it| it != row)
        {
            edited.push(in_order(&[&rows[..index], &[other], &rows[index + 1..]].concat()));
        }
    }
    edited.into_iter().unique().filter_map(|rows| Plan::new(room, rows).ok()).collect()
}

pub(super) fn cures(plan: &Plan) -> impl Iterator<Item = Plan> {
    edits(plan).into_iter().filter(|plan| prove(plan).is_ok())
}

/// The level is one more than the number of ideas in the simplest mended plan.
pub(super) fn draft(level: u32, dice: &mut Dice, cancel: &Cancel) -> Result<Option<Question>, Unsolved> {
    let Some(safe) = plan::best_plan(level, dice, cancel)? else { return Ok(None) };
    let Some(safe) = tightened(&safe).filter(|plan| ideas(plan).min(4) + 1 == level && plan.rows().len() <= MOST_ROWS)
    else {
        return Ok(None);
    };
    let spoilt = edits(&safe);
    for _ in 0..SPOILS.min(spoilt.len()) {
        let Some(plan) = renamed(&spoilt[below(dice, spoilt.len())], dice).filter(|plan| prove(plan).is_err()) else {
            continue;
        };
        let found = cures(&plan).take(MOST_CURES + 1).collect_vec();
        let is_of_the_level = found.iter().map(ideas).min().is_some_and(|least| least.min(4) + 1 == level);
        if found.len() <= MOST_CURES && is_of_the_level && edits(&plan).len() >= FEWEST_EDITS {
            return Ok(Some(Question::Mend(plan)));
        }
    }
    Ok(None)
}

/// The same plan in a room with no minute to spare, which leaves few cures.
fn tightened(plan: &Plan) -> Option<Plan> {
    let worst = prove(plan).ok()?;
    Plan::new(plan.room().changed(|it| it.limit = worst.0).ok()?, plan.rows().to_vec()).ok()
}
