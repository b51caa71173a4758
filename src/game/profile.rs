//! One player's whole game, and the one way to change it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::hunt::{Hunt, HuntStart, Scores};
use super::{
    Campaign, Collection, Command, Encounters, Event, Flaw, FlawedPart, Mode, OpenTale, Progress, Refusal, Settings,
    SolverCache, Tab, Tales,
};
use crate::content::Content;
use crate::game::{CollectedSet, ProfileCommand, Puzzles, RoomCommand, Series};
use crate::rules::{Dice, Seed, is_default};
use crate::solve::Unsolved;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    settings: Settings,
    tab: Tab,
    mode: Mode,
    /// The save came from an earlier release, and the player has yet to read what is new.
    has_news: bool,
    pub(super) campaign: Campaign,
    /// The latest, finished or not.
    hunt: Option<Box<Hunt>>,
    /// A fork of some hunt. While there is one, it stands in front of the player's own.
    #[serde(default, skip_serializing_if = "is_default")]
    practice: Option<Box<Hunt>>,
    scores: Scores,
    encounters: Encounters,
    #[serde(default, skip_serializing_if = "is_default")]
    tales: Tales,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) celebrated: BTreeSet<CollectedSet>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) puzzles: Puzzles,
}

impl Profile {
    pub fn new(seed: Seed, content: Content) -> Self {
        Self {
            settings: Settings::default(),
            tab: Tab::Escape,
            mode: Mode::Campaign,
            has_news: false,
            campaign: Campaign::new(seed, content),
            hunt: None,
            practice: None,
            scores: Scores::default(),
            encounters: Encounters::default(),
            tales: Tales::default(),
            celebrated: BTreeSet::new(),
            puzzles: Puzzles::default(),
        }
    }

    /// Works out on the spot whatever the command needs a solver for.
    pub fn apply(&mut self, command: impl Into<Command>) -> Result<Vec<Event>, Refusal> {
        self.apply_with(command, &SolverCache::default())
    }

    /// A command that is refused changes nothing, even if a solver was stopped half way through it.
    pub fn apply_with(&mut self, command: impl Into<Command>, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        let events;
        (*self, events) = self.after(command.into(), cache)?;
        Ok(events)
    }

    /// The profile as a command would leave it, and what would happen.
    pub fn after(&self, command: Command, cache: &SolverCache) -> Result<(Self, Vec<Event>), Refusal> {
        let (mut next, opens_a_scene) = (self.clone(), command.opens_a_scene());
        let mut events = next.carry_out(command, cache)?;
        events.extend((opens_a_scene || next.scene() != self.scene()).then_some(Event::NewScene));
        let may_have_met = events.iter().any(|it| matches!(it, Event::NewScene | Event::RoomEnded | Event::FightEnded));
        if may_have_met && next.allowed().rewards {
            next.note_encounters(&events);
        }
        // A blunder that is too large to solve is simply not kept.
        if next.keep_blunders(self, &events, cache) == Err(Unsolved::Cancelled) {
            return Err(Refusal::Interrupted);
        }
        Ok((next, events))
    }

    fn keep_blunders(&mut self, before: &Self, events: &[Event], cache: &SolverCache) -> Result<(), Unsolved> {
        if let Some(escape) = self.escape().filter(|_| events.contains(&Event::RoomEnded)).cloned() {
            self.puzzles.keep_from_room(&escape, cache)?;
        }
        if let Some(duel) = self.duel().filter(|_| events.contains(&Event::FightEnded)).cloned() {
            self.puzzles.keep_from_fight(&duel, before.hunt().and_then(Hunt::setup_in_hand), cache)?;
        }
        Ok(())
    }

    fn note_encounters(&mut self, events: &[Event]) {
        let mut met = std::mem::take(&mut self.encounters);
        self.escape().into_iter().for_each(|escape| met.note_room(escape, events));
        self.duel().into_iter().for_each(|duel| met.note_fight(duel, events));
        self.hunt().into_iter().for_each(|hunt| met.note_hunt(hunt, events));
        self.encounters = met;
    }

    /// Hands a command to the one part that carries it out.
    fn carry_out(&mut self, command: Command, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        match (self.mode, command) {
            (_, Command::Profile(command)) => self.carry_out_own(command, cache),
            (Mode::Campaign, command) => self.campaign.apply(command, &mut self.tab, cache),
            (Mode::Hunt, command) => self.carry_out_in_hunt(command, cache),
            (Mode::Puzzle, command) => {
                let events = self.puzzles.apply(command, self.campaign.spare_seed(), self.content(), cache)?;
                self.switch(Mode::Puzzle).map(|()| events)
            }
            (Mode::Tale, command @ (Command::Gear(_) | Command::Campaign(_))) => {
                // Picking one of the campaign's rooms or monsters goes back to it.
                if command.opens_a_scene() {
                    self.mode = Mode::Campaign;
                }
                self.campaign.apply(command, &mut self.tab, cache)
            }
            (Mode::Tale, command) => {
                self.tales.open.as_mut().ok_or(Refusal::NoTale)?.apply(command, &mut self.tab, cache)
            }
        }
    }

    fn carry_out_own(&mut self, command: ProfileCommand, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        match command {
            ProfileCommand::Show(tab) => self.tab = tab,
            ProfileCommand::Switch(mode) => self.switch(mode)?,
            ProfileCommand::Configure(settings) => {
                self.settings = settings;
                return Ok(vec![Event::Configured]);
            }
            ProfileCommand::DismissNews => self.has_news = false,
            ProfileCommand::Celebrate => self.celebrated.extend(self.sets_to_celebrate()),
            ProfileCommand::StartOver { seed } => {
                *self = Self { settings: self.settings, ..Self::new(Seed(seed), self.content()) }
            }
            ProfileCommand::StartHunt(start) => self.start_hunt(start)?,
            ProfileCommand::StartPuzzles(series) => {
                self.puzzles.start(series, self.campaign.spare_seed(), self.content(), cache)?;
                self.switch(Mode::Puzzle)?;
            }
            ProfileCommand::OpenPuzzle(puzzle) => {
                self.puzzles.open(*puzzle, Series::Shared, self.content(), cache)?;
                self.switch(Mode::Puzzle)?;
            }
            ProfileCommand::OpenTale(tale) => {
                self.tales.begin(*tale, false, self.campaign.spare_seed())?;
                self.switch(Mode::Tale)?;
            }
            ProfileCommand::ReloadTale(tale) => {
                let tab = self.tab;
                self.tales.open().ok_or(Refusal::NoTale)?;
                self.tales.begin(*tale, true, self.campaign.spare_seed())?;
                self.switch(Mode::Tale)?;
                // Whoever is writing a monster goes on looking at it.
                if tab == Tab::Duel && self.duel().is_some() {
                    self.tab = tab;
                }
            }
            ProfileCommand::RemoveTale(id) => {
                self.tales.remove(id);
                if self.mode == Mode::Tale && self.tales.open().is_none() {
                    self.mode = Mode::Campaign;
                }
            }
            ProfileCommand::AddOutlines(outlines) => self.tales.add_outlines(outlines),
            ProfileCommand::DateTale(today) => self.tales.note_date(today),
            ProfileCommand::PractiseHunt(fork) => {
                let is_playable = fork.is_practice() && fork.outcome().is_none();
                let fork = Some(fork).filter(|_| is_playable).ok_or(Refusal::NotNow)?;
                (self.mode, self.tab, self.practice) = (Mode::Hunt, fork.tab(), Some(fork));
            }
            ProfileCommand::RateHunt(skill) => self.scores.rate(self.hunt.as_mut().ok_or(Refusal::NoHunt)?, skill),
            ProfileCommand::AbandonHunt if self.practice.is_some() => {
                self.switch(if self.hunt.is_some() { Mode::Hunt } else { Mode::Campaign })?;
            }
            ProfileCommand::AbandonHunt => {
                self.hunt_in_progress().ok_or(Refusal::NoHunt)?;
                let hunt = self.hunt.take_if(|_| self.mode == Mode::Hunt).ok_or(Refusal::HuntNotInFront)?;
                self.scores.remember(hunt.seed());
                self.mode = Mode::Campaign;
                return Ok(vec![Event::HuntAbandoned]);
            }
            ProfileCommand::OpenGifts { pack, count, seed } => self.campaign.open_gifts(pack, count, seed, cache),
        }
        Ok(Vec::new())
    }

    /// Whether this command is a hint that has yet to be counted against the player.
    pub fn counts_as_new_hint(&self, command: &Command) -> bool {
        matches!(command, Command::TakeAdvice | Command::Room(RoomCommand::TakeHint(_) | RoomCommand::ShowOdds)) && {
            let mut hinted = self.clone();
            hinted.apply(command.clone()).is_ok() && hinted != *self
        }
    }

    pub fn content(&self) -> Content {
        self.campaign.progress.content
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    pub fn progress(&self) -> &Progress {
        &self.campaign.progress
    }

    /// What the player owns in the campaign.
    pub fn collection(&self) -> &Collection {
        &self.campaign.collection
    }

    /// The hunt, while it is in front. Front ends match on [`Self::front`] instead, so that they miss no way to play.
    pub fn hunt(&self) -> Option<&Hunt> {
        self.practice.as_deref().or(self.hunt.as_deref()).filter(|_| self.mode == Mode::Hunt)
    }

    /// The player's latest hunt, if it is over and its review has yet to give it a skill.
    pub fn unrated_hunt(&self) -> Option<&Hunt> {
        self.hunt.as_deref().filter(|hunt| hunt.can_be_reviewed() && hunt.skill().is_none())
    }

    /// The player's own latest hunt, in front or not.
    pub fn latest_hunt(&self) -> Option<&Hunt> {
        self.hunt.as_deref()
    }

    pub(super) fn hunt_in_progress(&self) -> Option<&Hunt> {
        self.hunt.as_deref().filter(|hunt| hunt.outcome().is_none())
    }

    /// The open tale, while it is in front.
    pub fn tale(&self) -> Option<&OpenTale> {
        self.tales.open().filter(|_| self.mode == Mode::Tale)
    }

    pub fn tales(&self) -> &Tales {
        &self.tales
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.puzzles
    }

    pub fn encounters(&self) -> &Encounters {
        &self.encounters
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// A seed for a generated room or a fresh start, which changes with every room entered.
    pub fn spare_seed(&self) -> Seed {
        self.campaign.spare_seed()
    }

    /// The dice that the next pack will be dealt with.
    pub fn pack_dice(&self) -> &Dice {
        self.campaign.pack_dice()
    }

    /// Gives a profile that has just been read its content, and checks it against that.
    pub fn loaded_with(mut self, content: Content) -> Result<Self, FlawedPart> {
        self.campaign.progress.content = content;
        self.hunt.iter_mut().chain(&mut self.practice).for_each(|hunt| hunt.content = content);
        self.check().map(|()| self)
    }

    /// Names the part that play could not have led to, and why.
    pub fn check(&self) -> Result<(), FlawedPart> {
        self.campaign.check()?;
        self.tales
            .check()
            .and(Flaw::Missing.unless(self.mode != Mode::Tale || self.tale().is_some()))
            .map_err(Flaw::in_part("tales"))?;
        let has_puzzle = Flaw::Missing.unless(self.mode != Mode::Puzzle || self.puzzles.attempt.is_some());
        self.puzzles.check(self.content()).and(has_puzzle).map_err(Flaw::in_part("puzzles"))?;
        self.practice.as_deref().map_or(Ok(()), Hunt::check).map_err(Flaw::in_part("practice"))?;
        let missing = || Flaw::Missing.unless(self.mode != Mode::Hunt || self.practice.is_some());
        self.hunt.as_deref().map_or_else(missing, Hunt::check).map_err(Flaw::in_part("hunt"))
    }

    /// A profile with nothing in it but these settings, to watch rooms in.
    pub fn blank(settings: Settings, content: Content) -> Self {
        Self { settings, ..Self::new(Seed(0), content) }
    }

    /// A profile that holds nothing but this hunt, to watch it in.
    pub fn watching(hunt: Hunt, settings: Settings) -> Self {
        let content = hunt.content();
        Self { tab: hunt.tab(), mode: Mode::Hunt, hunt: Some(Box::new(hunt)), ..Self::blank(settings, content) }
    }

    fn carry_out_in_hunt(&mut self, command: Command, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        let hunt = self.practice.as_mut().or(self.hunt.as_mut()).ok_or(Refusal::NoHunt)?;
        let stays = matches!(command, Command::Gear(_) | Command::TakeAdvice | Command::Room(RoomCommand::ShowOdds));
        let events = hunt.apply_with(command, cache)?;
        if events.contains(&Event::HuntEnded) && !hunt.is_practice() {
            self.scores.add(hunt);
        }
        if !stays {
            self.tab = hunt.tab();
        }
        Ok(events)
    }

    fn switch(&mut self, mode: Mode) -> Result<(), Refusal> {
        match mode {
            Mode::Hunt => self.tab = self.hunt.as_ref().ok_or(Refusal::NoHunt)?.tab(),
            Mode::Tale => self.tab = self.tales.open().ok_or(Refusal::NoTale)?.tab(),
            Mode::Puzzle => self.tab = self.puzzles.attempt.as_ref().ok_or(Refusal::NotNow)?.puzzle.tab(),
            Mode::Campaign => {}
        }
        (self.mode, self.practice) = (mode, None);
        Ok(())
    }

    fn start_hunt(&mut self, start: HuntStart) -> Result<(), Refusal> {
        if start.rank > self.scores.open_rank() {
            return Err(Refusal::RankLocked(self.scores.open_rank()));
        }
        let mut hunt = Hunt::new(start, self.content())?;
        hunt.is_repeat = self.scores.has_met(hunt.seed());
        if self.hunt_in_progress().is_some() {
            return Err(Refusal::HuntInProgress);
        }
        self.hunt = Some(Box::new(hunt));
        self.switch(Mode::Hunt)
    }
}
