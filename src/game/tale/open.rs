//! The tale that is open: its chapter in hand, with that chapter's room and fight.

use std::cmp::Reverse;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{SolvedChapter, SolvedTale, TaleStars};
use crate::game::flaw::is_rolling;
use crate::game::{
    Command, Duel, Escape, Event, Flaw, Opponent, Refusal, RetryCommand, RoomSource, SolvedRoom, SolverCache, Stars,
    Tab, Trial,
};
use crate::rules::escape::Plan;
use crate::rules::{Dice, Seed, Stream};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenTale {
    pub(super) tale: SolvedTale,
    pub(super) stars: TaleStars,
    chapter: usize,
    dice: Dice,
    escape: Option<Escape>,
    duel: Option<Duel>,
}

/// A chapter's attempts, while they wait for their tale to be opened again or for its next draft.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct InHand {
    chapter: usize,
    escape: Option<Escape>,
    duel: Option<Duel>,
}

impl InHand {
    pub fn is_under_way(&self) -> bool {
        self.escape.as_ref().is_some_and(|it| it.ending().is_none() && (!it.is_blank() || it.is_hinted()))
            || self.duel.as_ref().is_some_and(Duel::is_under_way)
    }

    pub fn check(&self) -> Result<(), Flaw> {
        Flaw::UnknownMonster.unless(self.duel.as_ref().is_none_or(|duel| *duel.opponent() == Opponent::Told))?;
        self.escape.as_ref().map_or(Ok(()), Escape::check)?;
        self.duel.as_ref().map_or(Ok(()), Duel::check)
    }
}

impl OpenTale {
    pub fn total_stars(&self) -> usize {
        self.stars.total()
    }

    /// Whether every trial of the chapter in hand has a star.
    pub fn is_chapter_won(&self) -> bool {
        [Trial::Room, Trial::Duel].into_iter().all(|trial| self.stars(self.chapter, trial) != Some(Stars::NONE))
    }

    pub(super) fn new(tale: SolvedTale, stars: TaleStars, seed: Seed) -> Self {
        let mut open = Self { tale, stars, chapter: 0, dice: seed.dice(Stream::Rooms), escape: None, duel: None };
        open.enter(open.next().map_or(0, |(chapter, _)| chapter));
        open
    }

    pub fn tale(&self) -> &SolvedTale {
        &self.tale
    }

    /// The index of the chapter in hand, counted from 0.
    pub fn index(&self) -> usize {
        self.chapter
    }

    pub fn chapter(&self) -> &SolvedChapter {
        &self.tale.chapters[self.chapter]
    }

    pub fn escape(&self) -> Option<&Escape> {
        self.escape.as_ref()
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }

    /// `None` if the chapter has no such trial.
    pub fn stars(&self, chapter: usize, trial: Trial) -> Option<Stars> {
        let own = self.tale.chapters.get(chapter)?;
        let exists = if trial == Trial::Room { own.puzzle.is_some() } else { own.fight.is_some() };
        exists.then(|| self.stars.get(place(chapter, trial)))
    }

    /// The first trial with no star, from the chapter in hand on and round again. Once the tale is won there is none.
    pub fn next(&self) -> Option<(usize, Trial)> {
        let chapters = (self.chapter..self.tale.chapters.len()).chain(0..self.chapter);
        let mut trials = chapters.flat_map(|chapter| [(chapter, Trial::Room), (chapter, Trial::Duel)]);
        trials.find(|&(chapter, trial)| self.stars(chapter, trial) == Some(Stars::NONE))
    }

    /// Where the chapter in hand is to be played.
    pub fn tab(&self) -> Tab {
        let is_room_done = self.stars(self.chapter, Trial::Room) != Some(Stars::NONE);
        if self.duel.is_some() && is_room_done { Tab::Duel } else { Tab::Escape }
    }

    /// A tale has no items of its own, so the profile gives commands about gear and packs to the campaign.
    pub(in crate::game) fn apply(
        &mut self,
        command: Command,
        tab: &mut Tab,
        cache: &SolverCache,
    ) -> Result<Vec<Event>, Refusal> {
        let (escape, duel) = (self.escape.as_mut().ok_or(Refusal::NotNow), self.duel.as_mut().ok_or(Refusal::NotNow));
        let mut events = Vec::new();
        match command {
            Command::Room(command) => events = escape?.play(&command, cache)?,
            Command::Fight(command) => events = duel?.play(command)?,
            Command::Retry(RetryCommand::Room) => escape.map(drop).map(|()| self.retry_room())?,
            Command::Retry(RetryCommand::Fight) => duel.map(drop).map(|()| self.start_fight())?,
            Command::Retry(RetryCommand::FromTurn(turn)) => duel?.practise(turn, &mut self.dice)?,
            Command::Retry(RetryCommand::FromMinute(minute)) => escape?.practise(minute)?,
            Command::TakeAdvice => match tab {
                Tab::Escape => escape.into_iter().for_each(Escape::take_advice),
                Tab::Duel => duel.into_iter().for_each(Duel::take_advice),
                Tab::Inventory => {}
            },
            // Choosing the chapter that is being played must not throw its attempt away.
            Command::EnterChapter(chapter) if chapter == self.chapter && self.in_hand().is_under_way() => {
                *tab = if self.duel.as_ref().is_some_and(Duel::is_under_way) { Tab::Duel } else { Tab::Escape };
            }
            Command::EnterChapter(chapter) if chapter < self.tale.chapters.len() => {
                self.enter(chapter);
                *tab = if self.escape.is_some() { Tab::Escape } else { Tab::Duel };
            }
            Command::EnterChapter(_) => return Err(Refusal::NoSuchChapter(self.tale.chapters.len())),
            Command::GoOn => self.go_on(tab),
            Command::Hunt(_) => return Err(Refusal::NoHunt),
            Command::Gear(_) | Command::Campaign(_) | Command::Profile(_) | Command::Puzzle(_) => {
                return Err(Refusal::NotNow);
            }
        }
        self.award(&events, cache)?;
        Ok(events)
    }

    pub(super) fn in_hand(&self) -> InHand {
        InHand { chapter: self.chapter, escape: self.escape.clone(), duel: self.duel.clone() }
    }

    /// Goes to wherever these attempts' room or fight now stands. One that has only new words or pictures goes on as it stood.
    pub(super) fn resume(&mut self, old: InHand) {
        let is_same_room = |chapter: &SolvedChapter| {
            chapter.puzzle.as_ref().zip(old.escape.as_ref()).is_some_and(|(new, old)| new.room == old.room())
        };
        let is_same_fight = |chapter: &SolvedChapter| {
            chapter.fight.as_ref().zip(old.duel.as_ref()).is_some_and(|(new, old)| {
                new.gear == old.gear() && new.matchup.has_the_numbers_of(old.fight().matchup())
            })
        };
        let is_fighting = old.duel.as_ref().is_some_and(Duel::is_under_way);
        let likeness = |&index: &usize| {
            let (room, fight) = (is_same_room(&self.tale.chapters[index]), is_same_fight(&self.tale.chapters[index]));
            (fight && is_fighting, room, fight, Reverse(index.abs_diff(old.chapter)))
        };
        self.enter((0..self.tale.chapters.len()).max_by_key(likeness).unwrap_or(0));
        let (keeps_room, keeps_fight) = (is_same_room(self.chapter()), is_same_fight(self.chapter()));
        if let Some((new, old)) = self.escape.as_mut().zip(old.escape).filter(|_| keeps_room) {
            *new = old.retold(new.solved_room().clone());
        }
        if let Some((new, old)) = self.duel.as_mut().zip(old.duel).filter(|_| keeps_fight) {
            *new = old.retold_as(new);
        }
    }

    /// Takes this release's pars for the same text, and goes on where it stood.
    pub(super) fn solved_again(&mut self, tale: SolvedTale) {
        self.tale = tale;
        self.escape = self.escape.take().zip(self.narrated_room()).map(|(escape, puzzle)| escape.retold(puzzle));
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        let chapter = self.tale.chapters.get(self.chapter).ok_or(Flaw::BadStage)?;
        Flaw::StuckDice.unless(is_rolling(&self.dice))?;
        Flaw::BadStage.unless(
            (self.escape.is_some(), self.duel.is_some()) == (chapter.puzzle.is_some(), chapter.fight.is_some()),
        )?;
        let is_sound =
            |it: &SolvedRoom| it.source == RoomSource::Tale && Plan::new(it.room, it.par_plan.clone()).is_ok();
        let mut puzzles =
            self.tale.chapters.iter().flat_map(|it| &it.puzzle).chain(self.escape.iter().map(Escape::solved_room));
        Flaw::RefusedRows.unless(puzzles.all(is_sound))?;
        self.in_hand().check()
    }

    fn enter(&mut self, chapter: usize) {
        self.chapter = chapter;
        self.escape = self.narrated_room().map(|puzzle| Escape::new(puzzle, &mut self.dice));
        self.start_fight();
    }

    fn narrated_room(&self) -> Option<SolvedRoom> {
        let SolvedChapter { puzzle, narration, .. } = self.chapter();
        Some(SolvedRoom { narration: Some(Box::new(narration.clone())), ..puzzle.clone()? })
    }

    /// A hint counts until an attempt earns a star.
    fn retry_room(&mut self) {
        self.escape = self.escape.take().map(|old| {
            let mut attempt = old.retried(&mut self.dice);
            if old.ending().is_none_or(|ending| ending.stars == Stars::NONE) {
                attempt.hint = old.hint();
            }
            attempt
        });
    }

    fn start_fight(&mut self) {
        self.duel = self.chapter().fight.clone().map(|fight| {
            let mut duel = Duel::new(Opponent::Told, fight.matchup, fight.gear, self.dice.next_u64());
            duel.appearance.portrait = Some(Box::new(fight.portrait));
            duel
        });
    }

    fn go_on(&mut self, tab: &mut Tab) {
        match self.next() {
            None => return,
            Some((chapter, _)) if chapter != self.chapter => self.enter(chapter),
            Some((_, Trial::Room)) if self.escape.as_ref().is_some_and(|it| it.ending().is_some()) => self.retry_room(),
            Some((_, Trial::Duel)) if self.duel.as_ref().is_some_and(|it| it.fight().outcome().is_some()) => {
                self.start_fight()
            }
            Some(_) => {}
        }
        *tab = self.tab();
    }

    fn award(&mut self, events: &[Event], cache: &SolverCache) -> Result<(), Refusal> {
        if let Some(ending) =
            self.escape.as_ref().and_then(Escape::ending).filter(|_| events.contains(&Event::RoomEnded))
        {
            self.stars.raise(place(self.chapter, Trial::Room), ending.stars);
        }
        if let Some(duel) = self.duel.as_mut().filter(|_| events.contains(&Event::FightEnded)) {
            duel.grade(cache)?;
            self.stars.raise(place(self.chapter, Trial::Duel), duel.stars());
        }
        Ok(())
    }
}

fn place(chapter: usize, trial: Trial) -> usize {
    chapter * 2 + trial as usize
}
