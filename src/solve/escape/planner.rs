//! Finding a safe plan with a low worst minute.
//!
//! To be out by a deadline, try one code each time the padlock is free, leaving the last free moment for the real
//! opening. The other codes need patterns of sends that the phone tells apart in time.

use super::patterns::Search;
use super::prove;
use crate::rules::escape::{Minute, Plan, Room, Row, Step};
use crate::solve::{Cancel, Unsolved};

/// The best safe plan found, which is not proved optimal. Effort is counted in steps, so the answer is the same on
/// every machine. [`check`](super::check) accepts whatever this returns.
pub fn find_plan(room: Room, cancel: &Cancel) -> Result<Option<Plan>, Unsolved> {
    let Some((mut best, mut worst)) = plan_for(room, room.limit(), cancel)? else { return Ok(None) };
    // What works by one deadline works by a later one, so halve the gap.
    let mut hopeless_below = Minute(0);
    while hopeless_below < worst {
        let deadline = hopeless_below + worst.since(hopeless_below) / 2;
        match plan_for(room, deadline, cancel)? {
            Some(better) => (best, worst) = better,
            None => hopeless_below = deadline + 1,
        }
    }
    Ok(Some(best))
}

fn plan_for(room: Room, deadline: Minute, cancel: &Cancel) -> Result<Option<(Plan, Minute)>, Unsolved> {
    let numbers = room.numbers();
    let tries = (deadline.0 / (numbers.jam + 1)).min(numbers.codes - 1) as usize;
    let messages = numbers.messages.map_or(usize::MAX, |allowed| allowed as usize).min(Plan::MAX_ROWS - tries);
    let search = Search { room, deadline, patterns: numbers.codes as usize - tries - 1, messages };
    let Some(patterns) = search.run(cancel)? else { return Ok(None) };

    let mut codes = room.codes();
    let minutes = (0..tries as u32).map(|index| Minute(index * (numbers.jam + 1)));
    let mut rows: Vec<Row> =
        minutes.zip(&mut codes).map(|(minute, code)| Row { minute, action: Step::Try, code }).collect();
    for (sends, code) in patterns.into_iter().zip(codes) {
        rows.extend(sends.into_iter().map(|minute| Row { minute, action: Step::Send, code }));
    }
    let proved = Plan::new(room, rows).ok().and_then(|plan| prove(&plan).ok().map(|worst| (plan, worst)));
    Ok(proved.filter(|&(_, worst)| worst <= deadline))
}
