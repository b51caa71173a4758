//! One player's whole game, and the one way to change it.

use serde::{Deserialize, Serialize};

use super::hunt::{Hunt, HuntStart, Scores};
use super::{
    Campaign, Collection, Command, Duel, Encounters, Escape, Event, Flaw, FlawedPart, Mode, OpenTale, Progress,
    Refusal, Scene, Settings, SolverCache, Tab, Tales,
};
use crate::content::{Content, SchoolId};
use crate::rules::duel::{Loadout, Matchup, Witcher};
use crate::rules::packs::Inventory;
use crate::rules::{Dice, Seed, is_default};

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
    encounters: Encounters,
    #[serde(default, skip_serializing_if = "is_default")]
    tales: Tales,
}

/// What the game in front lets the player do. Front ends ask this, and not which game it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowed {
    /// Starting a room or a fight again, fleeing and practising.
    pub retries: bool,
    /// Choosing the next room or monster freely, for stars.
    pub picking: bool,
    /// Opening, buying and selling packs.
    pub packs: bool,
    /// Changing gear just now.
    pub dressing: bool,
    /// Walking out of the room in hand.
    pub leaving: bool,
    /// A hint that gives the next command, where the campaign's rooms have three steps.
    pub direct_hints: bool,
    /// The next hint marks the whole game, so it should be confirmed.
    pub hint_marks_the_game: bool,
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
            scores: Scores::default(),
            encounters: Encounters::default(),
            tales: Tales::default(),
        }
    }

    /// Works out on the spot whatever the command needs a solver for.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.apply_with(command, &SolverCache::default())
    }

    /// A command that is refused changes nothing, even if a solver was stopped half way through it.
    pub fn apply_with(&mut self, command: Command, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        let before = self.clone();
        let (scene, opens_a_scene) = (self.scene(), command.opens_a_scene());
        let mut events = self.carry_out(command, cache).inspect_err(|_| *self = before)?;
        events.extend((opens_a_scene || self.scene() != scene).then_some(Event::NewScene));
        if self.mode != Mode::Tale
            && events.iter().any(|it| matches!(it, Event::NewScene | Event::RoomEnded | Event::FightEnded))
        {
            self.note_encounters(&events);
        }
        Ok(events)
    }

    fn note_encounters(&mut self, events: &[Event]) {
        let mut met = std::mem::take(&mut self.encounters);
        self.escape().into_iter().for_each(|escape| met.note_room(escape, events));
        self.duel().into_iter().for_each(|duel| met.note_fight(duel, events));
        self.hunt().into_iter().for_each(|hunt| met.note_hunt(hunt, events));
        self.encounters = met;
    }

    fn carry_out(&mut self, command: Command, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Show(tab) => self.tab = tab,
            Command::Switch(mode) => self.switch(mode)?,
            Command::Configure(settings) => {
                self.settings = settings;
                return Ok(vec![Event::Configured]);
            }
            Command::DismissNews => self.has_news = false,
            Command::StartOver { seed } => {
                *self = Self { settings: self.settings, ..Self::new(Seed(seed), self.content()) }
            }
            Command::StartHunt(start) => self.start_hunt(start)?,
            Command::OpenTale(tale) => {
                self.tales.begin(*tale, self.campaign.spare_seed())?;
                self.switch(Mode::Tale)?;
            }
            Command::ReloadTale(tale) => {
                let tab = self.tab;
                self.tales.reload(*tale, self.campaign.spare_seed())?;
                self.switch(Mode::Tale)?;
                // Whoever is writing a monster goes on looking at it.
                if tab == Tab::Duel && self.duel().is_some() {
                    self.tab = tab;
                }
            }
            Command::AbandonHunt => {
                let is_under_way = self.hunt.as_ref().is_some_and(|hunt| hunt.outcome().is_none());
                if !is_under_way {
                    return Err(Refusal::NoHunt);
                }
                let hunt = self.hunt.take_if(|_| self.mode == Mode::Hunt).ok_or(Refusal::HuntNotInFront)?;
                self.scores.remember(hunt.seed());
                self.mode = Mode::Campaign;
                return Ok(vec![Event::HuntAbandoned]);
            }
            command => return self.play(command, cache),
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

    /// The open tale, while it is in front.
    pub fn tale(&self) -> Option<&OpenTale> {
        self.tales.open().filter(|_| self.mode == Mode::Tale)
    }

    pub fn tales(&self) -> &Tales {
        &self.tales
    }

    pub fn encounters(&self) -> &Encounters {
        &self.encounters
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The room of the game in front. A hunt has none before its first, and a tale's chapter may lack one.
    pub fn escape(&self) -> Option<&Escape> {
        match (self.hunt(), self.tale()) {
            (Some(hunt), _) => hunt.escape(),
            (_, Some(tale)) => tale.escape(),
            _ => Some(&self.campaign.escape),
        }
    }

    /// The fight of the game in front. A hunt has none before its first.
    pub fn duel(&self) -> Option<&Duel> {
        match (self.hunt(), self.tale()) {
            (Some(hunt), _) => hunt.duel(),
            (_, Some(tale)) => tale.duel(),
            _ => Some(&self.campaign.duel),
        }
    }

    /// The items of the game in front.
    pub fn inventory(&self) -> &Inventory {
        self.hunt().map_or(self.collection().inventory(), |hunt| &hunt.kit().bag)
    }

    pub fn school(&self) -> Option<SchoolId> {
        self.hunt()?.school()
    }

    pub fn gear(&self) -> Loadout {
        self.hunt().map_or(self.collection().gear(), |hunt| hunt.kit().gear)
    }

    /// The gear that the next fight is fought in. A tale lends its own.
    pub fn fighting_gear(&self) -> Loadout {
        self.tale().map_or(self.gear(), |tale| tale.duel().map(Duel::gear).unwrap_or_default())
    }

    /// The witcher of the game in front, unhurt, as he would be in this gear.
    pub fn witcher_in(&self, gear: Loadout) -> Witcher {
        self.hunt().map_or_else(|| Witcher::wearing(gear), |hunt| hunt.witcher_in(gear))
    }

    pub fn allowed(&self) -> Allowed {
        let (hunt, scene) = (self.hunt(), self.scene());
        Allowed {
            retries: hunt.is_none(),
            picking: hunt.is_none(),
            packs: hunt.is_none(),
            dressing: hunt.is_none() || !matches!(scene, Scene::Room | Scene::Fight),
            leaving: scene == Scene::Room && hunt.is_some_and(Hunt::can_leave_rooms),
            direct_hints: hunt.is_some(),
            hint_marks_the_game: hunt.is_some_and(|hunt| !hunt.is_assisted() && hunt.outcome().is_none()),
        }
    }

    /// The fight that gear should be chosen for, as it would be in this gear.
    pub fn coming_matchup(&self, gear: Loadout) -> Option<Matchup> {
        match self.hunt() {
            Some(hunt) => Some(hunt.next_lair_in(gear)),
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

    /// Gives a profile that has just been read its content, and checks it against that.
    pub fn loaded_with(mut self, content: Content) -> Result<Self, FlawedPart> {
        self.campaign.progress.content = content;
        self.hunt.iter_mut().for_each(|hunt| hunt.content = content);
        self.check().map(|()| self)
    }

    /// Names the part that play could not have led to, and why.
    pub fn check(&self) -> Result<(), FlawedPart> {
        self.campaign.check()?;
        self.tales
            .check()
            .and(Flaw::Missing.unless(self.mode != Mode::Tale || self.tale().is_some()))
            .map_err(Flaw::in_part("tales"))?;
        let missing = || Flaw::Missing.unless(self.mode != Mode::Hunt);
        self.hunt.as_ref().map_or_else(missing, Hunt::check).map_err(Flaw::in_part("hunt"))
    }

    /// A profile that holds nothing but this hunt, to watch it in.
    pub fn watching(hunt: Hunt, settings: Settings) -> Self {
        let content = hunt.content();
        Self { settings, tab: hunt.tab(), mode: Mode::Hunt, hunt: Some(hunt), ..Self::new(Seed(0), content) }
    }

    fn play(&mut self, command: Command, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        if let Some(tale) = self.tales.open.as_mut().filter(|_| self.mode == Mode::Tale) {
            if let Some(played) = tale.play(&command, &mut self.tab, cache) {
                return played;
            }
            // Picking one of the campaign's rooms or monsters goes back to it.
            if matches!(command, Command::EnterRoom(_) | Command::StartFight(_)) {
                return self.campaign.apply(command, &mut self.tab, cache).inspect(|_| self.mode = Mode::Campaign);
            }
        }
        let is_hunted = self.mode == Mode::Hunt && !matches!(command, Command::OpenGifts { .. });
        let Some(hunt) = self.hunt.as_mut().filter(|_| is_hunted) else {
            return self.campaign.apply(command, &mut self.tab, cache);
        };
        let stays = matches!(command, Command::Wear(_) | Command::TakeAdvice | Command::Notice(_));
        let events = hunt.apply_with(command, cache)?;
        if events.contains(&Event::HuntEnded) {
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
            Mode::Campaign => {}
        }
        self.mode = mode;
        Ok(())
    }

    fn start_hunt(&mut self, start: HuntStart) -> Result<(), Refusal> {
        if start.rank > self.scores.open_rank() {
            return Err(Refusal::RankLocked(self.scores.open_rank()));
        }
        let mut hunt = Hunt::new(start, self.content())?;
        hunt.is_repeat = self.scores.has_met(hunt.seed());
        if self.hunt.as_ref().is_some_and(|hunt| hunt.outcome().is_none()) {
            return Err(Refusal::HuntInProgress);
        }
        self.hunt = Some(hunt);
        self.switch(Mode::Hunt)
    }
}
