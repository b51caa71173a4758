//! `move`: a live room, part-played, and what to do this minute. A move without a row is to wait.

use itertools::Itertools;
use rand::Rng;

use super::rooms::{LONG, SHORT, namings, replies_to, room_within, some_rules};
use super::{PartPlayed, Question};
use crate::rules::escape::{Code, Minute, Plan, Row, Rule, Step};
use crate::rules::{Dice, Seed, below, between};
use crate::solve::escape::{Formula, LiveMove, LiveSolver, Position, Seen};
use crate::solve::{Cancel, Unsolved};

/// Moves that differ only by codes that stand alike count as one, here and below.
const MOST_RIGHT: usize = 2;
const FEWEST_WRONG: usize = 3;

pub(super) fn as_move(row: Option<Row>) -> LiveMove {
    row.map_or(LiveMove::Wait, |row| LiveMove::Do(row.action, row.code))
}

pub(super) fn choices(shown: &PartPlayed) -> Vec<Option<Row>> {
    let (room, minute) = (shown.played.room(), shown.minute);
    let steps = room.channels().map(Step::from).chain([Step::Try]);
    let rows = steps.flat_map(|action| namings(room, action).into_iter().map(move |code| Row { minute, action, code }));
    let is_allowed = |row: &Row| Plan::new(room, [shown.played.rows(), &[*row]].concat()).is_ok();
    [None].into_iter().chain(rows.filter(is_allowed).map(Some)).collect()
}

pub(super) fn answers(shown: &PartPlayed, cancel: &Cancel) -> Result<Vec<Option<Row>>, Unsolved> {
    keeping(choices(shown), shown, &mut LiveSolver::new(shown.played.room(), cancel))
}

fn keeping(
    choices: Vec<Option<Row>>,
    shown: &PartPlayed,
    solver: &mut LiveSolver,
) -> Result<Vec<Option<Row>>, Unsolved> {
    let seen = shown.seen();
    if seen.fitting.len() < 2 {
        return Err(Unsolved::NotFound);
    }
    let position = Position::after(&shown.played, &seen)?;
    let sure = solver.sure_minute(&position)?.ok_or(Unsolved::NotFound)?;
    let kept = |choice| Ok(solver.keeps(&position, as_move(choice), sure)?.then_some(choice));
    choices.into_iter().map(kept).flatten_ok().collect()
}

/// It plays a room well in one world, and stops at a decision that suits the level.
pub(super) fn draft(level: u32, dice: &mut Dice, cancel: &Cancel) -> Result<Option<Question>, Unsolved> {
    let further = [0, between(dice, 0, 1), 1, 1, 2][level as usize - 1];
    let rules = some_rules(further, |_| true, dice);
    let codes =
        between(dice, fewest_fitting(level).max(4), 5 + u32::from(level > 1)) + u32::from(rules.has(Rule::Warm));
    // Few rooms suit a level, so they need a wide choice of times not to repeat. Two further rules vary them enough.
    let times = if further < 2 { LONG } else { SHORT };
    let Some(room) = room_within(times, codes, between(dice, 2, 3), rules, dice) else { return Ok(None) };
    let (right, world) = (room.secrets()[below(dice, codes as usize)], Seed(dice.next_u64()));
    let may_wait = below(dice, 8) == 0;

    let (mut solver, mut played, mut now) = (LiveSolver::new(room, cancel), Plan::empty(room), Minute(0));
    let mut suitable = Vec::new();
    loop {
        let seen = Seen::in_world(&played, right, &replies_to(&played, right, world), now);
        if seen.fitting.len() < fewest_fitting(level) as usize {
            break;
        }
        let Some(best) = solver.best_move(&Position::after(&played, &seen)?)? else { break };
        let shown = PartPlayed::of(played.clone(), &seen);
        if !played.rows().is_empty() && (best != LiveMove::Wait || may_wait) && is_of_level(&shown, level, &mut solver)?
        {
            suitable.push(shown);
        }
        match best {
            LiveMove::Wait => now = now + 1,
            LiveMove::Do(Step::Try, code) if code == right => break,
            LiveMove::Do(action, code) => {
                played = Plan::new(room, [played.rows(), &[Row { minute: now, action, code }]].concat())
                    .map_err(|_| Unsolved::NotFound)?
            }
        }
    }
    Ok(suitable.get(below(dice, suitable.len())).cloned().map(Question::Move))
}

fn fewest_fitting(level: u32) -> u32 {
    if level == 4 { 5 } else { 3 }
}

/// Most rules of thumb find a move of level 1, and some find one of level 2. From level 3 none does. Level 4
/// has more than four codes left to think of, and level 5 has two further rules.
fn is_of_level(shown: &PartPlayed, level: u32, solver: &mut LiveSolver) -> Result<bool, Unsolved> {
    let seen = shown.seen();
    let standing = |code: Code| {
        let rows = shown.played.rows().iter().map(|row| row.code.has(code)).collect_vec();
        (rows, shown.played.room().rules().warm.then_some(code))
    };
    let likeness = |choice: &Option<Row>| {
        choice.map(|row| {
            (
                row.action,
                row.code.iter().filter(|&it| seen.fitting.contains(&it.into())).map(standing).sorted().collect_vec(),
            )
        })
    };
    let unlike = choices(shown).into_iter().unique_by(likeness).collect_vec();
    if unlike.len() <= FEWEST_WRONG || level == 3 && seen.fitting.len() > 4 {
        return Ok(false);
    }
    // Most positions fall to one rule of thumb, which is far quicker to try than every move.
    let first_thought = Formula::all().map(|formula| formula.deed(&shown.played, &seen)).unique().collect_vec();
    if level >= 3 && !keeping(first_thought, shown, solver)?.is_empty() {
        return Ok(false);
    }
    let right = keeping(unlike.clone(), shown, solver)?.iter().map(likeness).collect_vec();
    let finders =
        Formula::all().filter(|formula| right.contains(&likeness(&formula.deed(&shown.played, &seen)))).count();
    let is_found_as_often = match level {
        1 => finders >= 4,
        2 => (1..4).contains(&finders),
        _ => finders == 0,
    };
    Ok(is_found_as_often && right.len() <= MOST_RIGHT && unlike.len() >= right.len() + FEWEST_WRONG)
}
