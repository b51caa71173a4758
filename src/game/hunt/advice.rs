//! A hunt's hints. Fights and rooms are solved exactly, and every other choice follows the edition's estimate.

use super::Hunt;
use super::estimate::{Outlook, Road, RoomEnd};
use super::worth::ByWorth;
use crate::content::Hints;
use crate::game::{Command, Escape, RoomCommand, Scene, SolverCache, SureWay, Tip};
use crate::rules::escape::Minute;
use crate::solve::Unsolved;
use crate::solve::escape::LiveSolver;

/// A smaller change of hp is no reason to give.
const NOTABLE_HP: f64 = 20.0;

#[derive(Debug, Clone, PartialEq)]
pub struct HuntHint {
    pub command: Command,
    /// An edition without an estimate gives none outside its fights, and neither does a command that is the only one.
    pub why: Option<Why>,
}

/// Why a hint is the best command.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Why {
    /// No move wins the fight more often than this one, which wins so often.
    BestMove(f64),
    /// It keeps the way out that is sure by this minute.
    SureBy(Minute),
    /// No way out is sure.
    BestGuess,
    /// The road leads to the lair with this much.
    Road { hp: f64, minutes: f64 },
    /// The lair costs less hp with it.
    CheaperLair { before: f64, after: f64 },
    /// The witcher reaches the lair with more hp.
    MoreHp { before: f64, after: f64 },
    /// It raises the estimate in some other way.
    BetterChance { before: f64, after: f64 },
    /// Whatever could be taken would lower the estimate.
    NothingBetter,
}

impl Hunt {
    /// Only a finished hunt has none.
    pub fn hint(&self, cache: &SolverCache) -> Result<Option<HuntHint>, Unsolved> {
        let unexplained = |command| HuntHint { command, why: None };
        Ok(match (self.scene(), &self.escape, &self.duel, &self.edition().hints) {
            (Scene::HuntOver, ..) => None,
            (Scene::RoomOver | Scene::FightOver, ..) => Some(unexplained(Command::GoOn)),
            (Scene::Fight, _, Some(duel), _) => {
                let (command, fight) = (duel.advice(cache)?, duel.fight());
                let win = cache.solution(fight.matchup()).ok().and_then(|it| it.win_chance_at(fight.position()));
                Some(HuntHint { command, why: win.map(Why::BestMove) })
            }
            (Scene::Room, Some(escape), _, Hints::Worths(worths)) => {
                let plan = ByWorth { hunt: self, worths, cache }.plan(escape)?;
                Some(unexplained(plan.unwrap_or_else(|| without_a_plan(escape))))
            }
            (Scene::Room, Some(escape), _, Hints::Estimate(_)) => Some(self.live_hint(escape, cache)?),
            (.., Hints::Worths(worths)) => ByWorth { hunt: self, worths, cache }.choice()?.map(unexplained),
            (.., Hints::Estimate(_)) => self.weighed_hint(cache)?,
        })
    }

    /// The sure way out from here that leaves the best estimate, with that estimate. Past the solver's limit there is none.
    pub(super) fn best_way(
        &self,
        escape: &Escape,
        road: &Road,
        cache: &SolverCache,
    ) -> Result<Option<(SureWay, f64)>, Unsolved> {
        let Some((position, spot)) = escape.position().zip(self.spot()) else { return Ok(None) };
        let ways = match cache.sure_ways(escape.room(), &position) {
            Err(Unsolved::TooLarge(_)) => return Ok(None),
            ways => ways?,
        };
        let build = self.build();
        // The minutes count in full, so that the figure never falls while the way is kept to.
        let end = |way| RoomEnd { slack: 0, ..RoomEnd::by(way, escape.messages_sent(), escape.room(), &build) };
        Ok(ways
            .into_iter()
            .map(|way| (way, road.through_room(spot, end(way)).chance))
            .max_by(|a, b| a.1.total_cmp(&b.1)))
    }

    fn live_hint(&self, escape: &Escape, cache: &SolverCache) -> Result<HuntHint, Unsolved> {
        let Some(position) = escape.position() else {
            return Ok(HuntHint { command: without_a_plan(escape), why: None });
        };
        let mut solver = LiveSolver::new(escape.room(), cache.cancel());
        let way = self.best_way(escape, &self.road(cache)?, cache)?.map(|(way, _)| way);
        let (tip, why) = match way.and_then(|way| Some((way.minute, position.sparing(way.texts)?))) {
            Some((sure, sparing)) => (Tip::by(sure, &sparing, &mut solver), Why::SureBy(sure)),
            None => (solver.within_reach(&position).and_then(|it| Tip::at(&it, &mut solver)), Why::BestGuess),
        };
        let command = match tip {
            Ok(None) | Err(Unsolved::TooLarge(_)) => without_a_plan(escape),
            Ok(Some(tip)) if escape.scheduled().is_empty() => tip.command(escape.now()),
            Ok(Some(_)) => RoomCommand::Schedule(Vec::new()).into(),
            Err(unsolved) => return Err(unsolved),
        };
        Ok(HuntHint { command, why: Some(why) })
    }
}

/// With no safe plan, trying a code whenever the padlock is free is the best chance left.
fn without_a_plan(escape: &Escape) -> Command {
    let guess = || match (escape.padlock_free_at().since(escape.now()), escape.seen().fitting.first()) {
        (0, Some(&code)) => RoomCommand::Open(code).into(),
        (minutes, _) => RoomCommand::Wait(minutes.max(1)).into(),
    };
    escape.advice().unwrap_or_else(guess)
}

impl Why {
    /// What is most plainly better about the second outlook.
    pub(super) fn between(before: Outlook, after: Outlook) -> Self {
        if after.lair_cost < before.lair_cost - NOTABLE_HP {
            Self::CheaperLair { before: before.lair_cost, after: after.lair_cost }
        } else if after.lair_hp > before.lair_hp + NOTABLE_HP {
            Self::MoreHp { before: before.lair_hp, after: after.lair_hp }
        } else {
            Self::BetterChance { before: before.chance, after: after.chance }
        }
    }
}
