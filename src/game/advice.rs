//! What the player can do next, and what the solvers would do.

use itertools::iproduct;

use super::hunt::HuntHint;
use super::{Attempt, Command, Duel, Escape, Mode, Opponent, Profile, RoomChoice, SolverCache, Tab};
use crate::game::{CampaignCommand, FightCommand, Front, HuntCommand, RetryCommand, RoomCommand, Tip};
use crate::rules::duel::Action;
use crate::rules::escape::{Codes, Row, Step};
use crate::solve::Unsolved;
use crate::solve::duel::one_turn_choice;
use crate::solve::escape::{MOST_POSITIONS, prove};

/// What is in front of the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Scene {
    Room,
    RoomOver,
    Fight,
    FightOver,
    Inventory,
    Map,
    Draft,
    Offers,
    HuntOver,
    Puzzle,
    PuzzleOver,
}

impl Profile {
    pub fn scene(&self) -> Scene {
        match (self.hunt(), self.tab(), self.escape(), self.duel()) {
            (Some(hunt), ..) => hunt.scene(),
            _ if let Front::Puzzle(Attempt { result: Some(_), .. }) = self.front() => Scene::PuzzleOver,
            _ if let Front::Puzzle(_) = self.front() => Scene::Puzzle,
            (_, Tab::Escape, Some(escape), _) if escape.ending().is_some() => Scene::RoomOver,
            (_, Tab::Escape, Some(_), _) => Scene::Room,
            (_, Tab::Duel, _, Some(duel)) if duel.fight().outcome().is_some() => Scene::FightOver,
            (_, Tab::Duel, _, Some(_)) => Scene::Fight,
            _ => Scene::Inventory,
        }
    }

    /// Commands that are legal now and move the game on. Only a finished hunt has none.
    pub fn choices(&self) -> Vec<Command> {
        let mut choices = match (self.scene(), self.hunt()) {
            (Scene::Room, _) => self.escape().map(Escape::choices).unwrap_or_default(),
            (Scene::Fight, _) => self.duel().map(Duel::choices).unwrap_or_default(),
            (_, Some(hunt)) => hunt.choices(),
            _ if let Front::Puzzle(attempt) = self.front() => attempt.choices(),
            (_, None) => vec![self.onward()],
        };
        if self.allowed().leaving {
            choices.push(Command::Hunt(HuntCommand::Leave));
        }
        if self.mode() == Mode::Campaign && self.scene() != Scene::Room && !self.campaign.duel.is_under_way() {
            let plainest = self.collection().shelf().into_iter().next();
            choices.extend(plainest.map(|(pack, _)| Command::Campaign(CampaignCommand::OpenPacks(vec![(pack, 1)]))));
        }
        choices
    }

    /// The advice, with the reason for it where the game in front gives one.
    pub fn hint(&self, cache: &SolverCache) -> Result<Option<HuntHint>, Unsolved> {
        let command = match self.front() {
            Front::Hunt(hunt) => return hunt.hint(cache),
            Front::Puzzle(attempt) => {
                let answers = cache.puzzle_answers(&attempt.puzzle, self.content())?;
                attempt.right_command(&answers).filter(|_| attempt.result.is_none()).unwrap_or(Command::GoOn)
            }
            Front::Campaign | Front::Tale(_) => self.chapter_advice(cache)?,
        };
        Ok(Some(HuntHint { command, why: None }))
    }

    /// The next command that the solvers advise. Only a finished hunt has none.
    pub fn advice(&self, cache: &SolverCache) -> Result<Option<Command>, Unsolved> {
        Ok(self.hint(cache)?.map(|hint| hint.command))
    }

    fn chapter_advice(&self, cache: &SolverCache) -> Result<Command, Unsolved> {
        let (escape, duel) =
            (self.escape().unwrap_or(&self.campaign.escape), self.duel().unwrap_or(&self.campaign.duel));
        Ok(match self.scene() {
            Scene::Room if let Some(tip) = escape.live_tip(cache)? => match tip {
                None => Command::Retry(RetryCommand::Room),
                Some(_) if !escape.scheduled().is_empty() => Command::Room(RoomCommand::Schedule(Vec::new())),
                Some(tip) => tip.command(escape.now()),
            },
            Scene::Room if escape.advice().is_none() && escape.solved_room().is_unknown() => {
                return Err(Unsolved::TooLarge(MOST_POSITIONS as u64));
            }
            Scene::Room => escape.advice().unwrap_or_else(|| match escape.solved_room().par {
                Some(_) if escape.is_untouched() => {
                    Command::Room(RoomCommand::Schedule(escape.solved_room().par_plan.clone()))
                }
                Some(_) => Command::Retry(RetryCommand::Room),
                None if let Some(tale) = self.tale() => {
                    Command::EnterChapter((tale.index() + 1) % tale.tale().chapters.len())
                }
                None => CampaignCommand::EnterRoom(RoomChoice::Listed(self.progress().chapter().room_id())).into(),
            }),
            Scene::Fight if duel.is_untouched() && self.tale().is_none() => match self.preparing_command(cache) {
                Err(Unsolved::Cancelled) => return Err(Unsolved::Cancelled),
                Ok(Some(command)) => command,
                _ => duel.advice(cache)?,
            },
            Scene::Fight => duel.advice(cache)?,
            _ => self.onward(),
        })
    }

    /// After the campaign, it leads to the monster with the fewest stars.
    fn onward(&self) -> Command {
        let progress = self.progress();
        match self.content().monsters().map(|it| it.id()).min_by_key(|&monster| progress.duel(monster).stars) {
            Some(monster) if progress.next().is_none() && self.tale().is_none() => {
                Command::Campaign(CampaignCommand::StartFight(Opponent::Listed(monster)))
            }
            _ => Command::GoOn,
        }
    }
}

impl Escape {
    fn choices(&self) -> Vec<Command> {
        let room = self.room();
        let tries = room.secrets().into_iter().filter(|&codes| !self.was_refused(codes));
        if self.deduced().is_some() {
            return tries.map(|it| RoomCommand::Open(it).into()).collect();
        }
        let can = |action, codes| {
            self.could_schedule(&[self.scheduled(), &[Row { minute: self.now(), action, code: codes }]].concat())
                .is_ok()
        };
        // A room can have thousands of group texts, so only those of one code are listed.
        let sends = iproduct!(room.channels(), room.codes().map(Codes::one));
        let sends = sends
            .filter(|&(channel, codes)| can(channel.into(), codes))
            .map(|(channel, codes)| Command::Room(RoomCommand::Send(channel, codes)));
        let tries = tries
            .filter(|&codes| self.now() >= self.padlock_free_at() && can(Step::Try, codes))
            .map(|it| RoomCommand::Open(it).into());
        [Command::Room(RoomCommand::WaitForEvent)].into_iter().chain(sends).chain(tries).collect()
    }

    /// The live solver's answer, unless the room is not judged by it or is too large for it.
    pub fn live_tip(&self, cache: &SolverCache) -> Result<Option<Option<Tip>>, Unsolved> {
        let Some(position) = self.position().filter(|_| self.is_judged_live()) else { return Ok(None) };
        match cache.sure_minute(self.room(), &position).and_then(|_| self.tip(cache.cancel())) {
            Err(Unsolved::TooLarge(_)) => Ok(None),
            tip => tip.map(Some),
        }
    }

    /// What to do where no planning is left.
    pub(super) fn advice(&self) -> Option<Command> {
        let is_safe = prove(&self.timetable()).is_ok();
        self.only_fit()
            .map(|it| RoomCommand::Open(it).into())
            .or(is_safe.then_some(Command::Room(RoomCommand::WaitForEvent)))
    }
}

impl Duel {
    pub(super) fn choices(&self) -> Vec<Command> {
        let automatic = self.fight().matchup().level().reflex().map(|_| Command::Fight(FightCommand::AutoTurn));
        automatic
            .into_iter()
            .chain(self.actions().filter(|&it| self.permits(it).is_ok()).map(|it| FightCommand::Act(it).into()))
            .collect()
    }

    /// In a fight that is too large to solve, it looks one turn ahead.
    pub(super) fn advice(&self, cache: &SolverCache) -> Result<Command, Unsolved> {
        if self.fight().matchup().level().reflex().is_some() {
            return Ok(Command::Fight(FightCommand::AutoTurn));
        }
        let best = match cache.solution(self.fight().matchup()) {
            Ok(solution) => solution.best_action(self.fight().position()),
            Err(Unsolved::Cancelled) => return Err(Unsolved::Cancelled),
            Err(_) => Some(one_turn_choice(self.fight())),
        };
        Ok(Command::Fight(FightCommand::Act(
            best.filter(|&action| self.permits(action).is_ok()).unwrap_or(Action::Attack),
        )))
    }
}
