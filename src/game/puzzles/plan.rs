//! `plan`: a whole room, with a goal. Its levels also grade the generated rooms and the daily room.

use serde::Serialize;

use super::rooms::{SHORT, room_within, some_rules};
use super::{Question, ideas};
use crate::rules::escape::{Channel, Minute, Plan, Room, Rule};
use crate::rules::{Dice, below, between};
use crate::solve::escape::{Effort, Planning, Trick, find_plan, prove};
use crate::solve::{Cancel, Unsolved};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// To be sure to be out by this minute, which no plan beats.
    Par(Minute),
    /// To be sure to be out by the limit with this many texts, which is the fewest that can do it.
    Texts(u32),
}

impl Goal {
    /// The room in which being safe is the same as meeting the goal.
    pub fn as_room(self, room: Room) -> Option<Room> {
        room.changed(|numbers| match self {
            Self::Par(minute) => numbers.limit = minute.0.min(numbers.limit),
            Self::Texts(texts) => numbers.messages = Some(texts.min(numbers.messages.unwrap_or(texts))),
        })
        .ok()
    }

    pub fn is_met_by(self, plan: &Plan) -> bool {
        prove(plan).is_ok_and(|worst| match self {
            Self::Par(par) => worst <= par,
            Self::Texts(texts) => plan.on(Channel::Phone).count() <= texts as usize,
        })
    }

    pub(super) fn way_out(self, room: Room, cancel: &Cancel) -> Result<Option<Plan>, Unsolved> {
        // The planner's search depends on the limit, so a plan that it finds in one room it may miss in the other.
        for searched in [self.as_room(room), Some(room)].into_iter().flatten() {
            let found = find_plan(searched, cancel)?.and_then(|plan| Plan::new(room, plan.rows().to_vec()).ok());
            if found.as_ref().is_some_and(|plan| self.is_met_by(plan)) {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

/// Spacing texts out meets a goal of level 1, and some other stock trick one of level 2. From level 3, none does.
pub(in crate::game) fn suits_level(room: Room, goal: Goal, level: u32) -> bool {
    level_by_tricks(room, goal).unwrap_or(3) == level.min(3)
}

/// There is none if every stock trick misses the goal.
pub(in crate::game) fn level_by_tricks(room: Room, goal: Goal) -> Option<u32> {
    let room = goal.as_room(room)?;
    Trick::all().position(|trick| trick.is_sure(room)).map(|index| 1 + index.min(1) as u32)
}

/// The proved best plan of a small room, drawn so that it is likely to suit this level.
pub(super) fn best_plan(level: u32, dice: &mut Dice, cancel: &Cancel) -> Result<Option<Plan>, Unsolved> {
    let further = [0, between(dice, 0, 1), between(dice, 0, 1), 1, 2][level as usize - 1];
    let rules = some_rules(further, |_| true, dice);
    let codes = between(dice, 3 + u32::from(level > 2), 5 + u32::from(level > 2)) + u32::from(rules.has(Rule::Warm));
    let messages = if level == 1 {
        codes - 1
    } else {
        between(dice, 2, if rules.has(Rule::Group) || further > 1 { 3 } else { 4 })
    };
    let Some(room) = room_within(SHORT, codes, messages, rules, dice) else { return Ok(None) };
    let planning = Planning::of(room, Effort::Glance, cancel)?;
    Ok(planning.best.clone().filter(|(plan, _)| planning.is_optimal() && plan.messages() >= 2).map(|(plan, _)| plan))
}

/// Levels 3, 4 and 5 need at least two, three and four ideas at once. Level 4 has a further rule, and level 5 has two.
pub(super) fn draft(level: u32, dice: &mut Dice, cancel: &Cancel) -> Result<Option<Question>, Unsolved> {
    let asks_for_texts = level > 1 && below(dice, 3) == 0;
    let Some(best) = best_plan(level, dice, cancel)? else { return Ok(None) };
    let Ok(par) = prove(&best) else { return Ok(None) };
    if level >= 3 && !(level - 1..=level).contains(&ideas(&best).min(5)) {
        return Ok(None);
    }
    let texts = best.on(Channel::Phone).count() as u32;
    let limit = par.0 + if asks_for_texts { 0 } else { between(dice, 2, 8) };
    let messages = if asks_for_texts { Some(texts + 2) } else { best.room().numbers().messages };
    let goal = if asks_for_texts { Goal::Texts(texts) } else { Goal::Par(par) };
    let Some(room) = best
        .room()
        .changed(|it| (it.limit, it.messages) = (limit, messages))
        .ok()
        .filter(|&room| suits_level(room, goal, level))
    else {
        return Ok(None);
    };
    if asks_for_texts {
        let Some(fewer) = texts.checked_sub(1).and_then(|fewer| Goal::Texts(fewer).as_room(room)) else {
            return Ok(None);
        };
        if Planning::of(fewer, Effort::Glance, cancel)?.bound <= room.limit() {
            return Ok(None);
        }
    }
    Ok(goal.way_out(room, cancel)?.map(|_| Question::Plan(room, goal)))
}
