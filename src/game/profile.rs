//! One player's whole game, and the one way to change it.

use serde::{Deserialize, Serialize};

use super::hunt::{Hunt, Rank, Scores};
use super::{Answers, Bout, Campaign, Collection, Command, Escape, Event, Mode, Progress, Refusal, Settings, Tab};
use crate::rules::duel::{Loadout, Matchup};
use crate::rules::packs::Inventory;
use crate::rules::{Dice, Seed};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    settings: Settings,
    tab: Tab,
    mode: Mode,
    /// The save came from an earlier release, and the player has yet to read what is new.
    has_news: bool,
    pub(super) campaign: Campaign,
    /// The latest, finished or not.
    hunt: Option<Hunt>,
    scores: Scores,
}

impl Profile {
    pub fn new(seed: Seed) -> Self {
        Self {
            settings: Settings::default(),
            tab: Tab::Escape,
            mode: Mode::Campaign,
            has_news: false,
            campaign: Campaign::new(seed),
            hunt: None,
            scores: Scores::default(),
        }
    }

    /// Works out on the spot whatever the command needs a solver for.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.apply_with(command, &Answers::default())
    }

    pub fn apply_with(&mut self, command: Command, answers: &Answers) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Show(tab) => self.tab = tab,
            Command::Switch(mode) => self.switch(mode)?,
            Command::Configure(settings) => self.settings = settings,
            Command::DismissNews => self.has_news = false,
            Command::StartOver { seed } => *self = Self { settings: self.settings, ..Self::new(Seed(seed)) },
            Command::StartHunt { seed, rank } => self.start_hunt(seed, rank)?,
            Command::AbandonHunt => {
                let is_under_way = self.hunt.as_ref().is_some_and(|hunt| hunt.outcome().is_none());
                if !is_under_way {
                    return Err(Refusal::NoHunt);
                }
                self.hunt.take_if(|_| self.mode == Mode::Hunt).ok_or(Refusal::HuntNotInFront)?;
                self.mode = Mode::Campaign;
            }
            command => return self.play(command, answers),
        }
        Ok(Vec::new())
    }

    /// Whether this command is a hint that has yet to be counted against the player.
    pub fn counts_as_new_hint(&self, command: &Command) -> bool {
        matches!(command, Command::TakeAdvice | Command::TakeHint(_)) && {
            let mut hinted = self.clone();
            hinted.apply(command.clone()).is_ok() && hinted != *self
        }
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

    /// The campaign's.
    pub fn collection(&self) -> &Collection {
        &self.campaign.collection
    }

    /// The hunt, while it is in front.
    pub fn hunt(&self) -> Option<&Hunt> {
        self.hunt.as_ref().filter(|_| self.mode == Mode::Hunt)
    }

    /// The latest hunt, in front or not.
    pub fn latest_hunt(&self) -> Option<&Hunt> {
        self.hunt.as_ref()
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The room in front.
    pub fn escape(&self) -> &Escape {
        self.hunt().and_then(Hunt::escape).unwrap_or(&self.campaign.escape)
    }

    /// The fight in front.
    pub fn bout(&self) -> &Bout {
        self.hunt().and_then(Hunt::bout).unwrap_or(&self.campaign.bout)
    }

    /// The items of the game in front.
    pub fn inventory(&self) -> &Inventory {
        self.hunt().map_or(self.collection().inventory(), |hunt| &hunt.kit().bag)
    }

    pub fn gear(&self) -> Loadout {
        self.hunt().map_or(self.collection().gear(), |hunt| hunt.kit().gear)
    }

    /// Whether rooms and fights may be picked, left and tried again.
    pub fn forgives(&self) -> bool {
        self.mode == Mode::Campaign
    }

    /// The fight that gear should be chosen for, as it would be in this gear.
    pub fn coming_matchup(&self, gear: Loadout) -> Option<Matchup> {
        match self.hunt() {
            Some(hunt) => Some(hunt.lair_matchup(gear)),
            None => self.campaign.coming_matchup(gear),
        }
    }

    /// A seed for a generated room or a fresh start, which changes with every room entered.
    pub fn spare_seed(&self) -> Seed {
        self.campaign.spare_seed()
    }

    /// The dice that the next pack will be dealt with.
    pub fn pack_dice(&self) -> &Dice {
        self.campaign.pack_dice()
    }

    /// Names the part of a loaded profile that play could not have led to.
    pub fn impossible_part(&self) -> Option<&'static str> {
        let hunt_is_possible = self.hunt.as_ref().map_or(self.mode == Mode::Campaign, Hunt::is_possible);
        self.campaign.impossible_part().or((!hunt_is_possible).then_some("hunt"))
    }

    /// A profile that holds nothing but this hunt, to watch it in.
    pub fn watching(hunt: Hunt, settings: Settings) -> Self {
        Self { settings, tab: hunt.tab(), mode: Mode::Hunt, hunt: Some(hunt), ..Self::new(Seed(0)) }
    }

    fn play(&mut self, command: Command, answers: &Answers) -> Result<Vec<Event>, Refusal> {
        let is_hunted = self.mode == Mode::Hunt && !matches!(command, Command::OpenGifts { .. });
        let Some(hunt) = self.hunt.as_mut().filter(|_| is_hunted) else {
            return self.campaign.apply(command, &mut self.tab, answers);
        };
        let stays = matches!(command, Command::Wear(_) | Command::TakeAdvice | Command::Notice(_));
        let events = hunt.apply(command)?;
        if events.contains(&Event::HuntEnded) {
            self.scores.add(hunt);
        }
        if !stays {
            self.tab = hunt.tab();
        }
        Ok(events)
    }

    fn switch(&mut self, mode: Mode) -> Result<(), Refusal> {
        if mode == Mode::Hunt {
            self.tab = self.hunt.as_ref().ok_or(Refusal::NoHunt)?.tab();
        }
        self.mode = mode;
        Ok(())
    }

    fn start_hunt(&mut self, seed: String, rank: Rank) -> Result<(), Refusal> {
        if rank > self.scores.open_rank() {
            return Err(Refusal::RankLocked(self.scores.open_rank()));
        }
        let hunt = Hunt::new(seed, rank)?;
        if self.hunt.as_ref().is_some_and(|hunt| hunt.outcome().is_none()) {
            return Err(Refusal::HuntInProgress);
        }
        self.hunt = Some(hunt);
        self.switch(Mode::Hunt)
    }
}
