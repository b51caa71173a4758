//! One player's whole game, and the one way to change it.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::progress::Progress;
use super::{
    Bout, Chapter, Collection, Command, Contract, Escape, Event, Half, Refusal, Reward, RoomSource, Settings, Stars,
    Tab,
};
use crate::rules::duel::Loadout;
use crate::rules::packs::{ItemId, Pack, PackKind, PackRarity};
use crate::rules::{Dice, Seed, Stream};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    settings: Settings,
    tab: Tab,
    dice: Luck,
    progress: Progress,
    collection: Collection,
    escape: Escape,
    bout: Bout,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Luck {
    rooms: Dice,
    packs: Dice,
    duels: Dice,
}

impl Profile {
    pub fn new(seed: Seed) -> Self {
        let mut dice =
            Luck { rooms: seed.dice(Stream::Rooms), packs: seed.dice(Stream::Packs), duels: seed.dice(Stream::Duels) };
        let mut collection = Collection::default();
        PackKind::ALL.into_iter().for_each(|kind| collection.shelve(Pack { kind, rarity: PackRarity::Uncommon }));
        let bout = Bout::new(Contract::Chapter(Chapter::FIRST), Loadout::default(), dice.duels.next_u64());
        Self {
            settings: Settings::default(),
            tab: Tab::Escape,
            progress: Progress::default(),
            collection,
            escape: Escape::new(Chapter::FIRST.puzzle(), &mut dice.rooms),
            bout: bout.expect("the griffin is a valid monster"),
            dice,
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        match command {
            Command::EnterRoom(puzzle) => {
                if let RoomSource::Chapter(chapter) = puzzle.source {
                    self.check_open(chapter)?;
                }
                let same = puzzle == *self.escape.puzzle();
                self.escape = if same {
                    self.escape.retried(&mut self.dice.rooms)
                } else {
                    Escape::new(puzzle, &mut self.dice.rooms)
                };
            }
            Command::RetryRoom => self.escape = self.escape.retried(&mut self.dice.rooms),
            Command::Schedule(rows) => self.escape.schedule(rows)?,
            Command::WaitMinute => events = self.escape.wait_minute()?,
            Command::WaitForEvent => events = self.escape.wait_for_event()?,
            Command::Send(code) => events = self.escape.send(code)?,
            Command::Open(code) => events = self.escape.open(code)?,
            Command::TakeHint(hint) => self.escape.take_hint(hint)?,

            Command::StartFight(contract) => self.start_fight(contract)?,
            Command::RetryFight => self.start_fight(self.bout.contract().clone())?,
            Command::Act(action, solution) => events = self.bout.act(action, solution)?,
            Command::AutoTurn => events = self.bout.auto_turn()?,
            Command::TakeAdvice => self.bout.take_advice()?,
            Command::Replay(turn) => self.bout.replay(turn, &mut self.dice.duels)?,

            Command::OpenPacks(packs) => self.collection.open(&packs, &mut self.dice.packs)?,
            Command::PutCardsAway => self.collection.put_cards_away(),
            Command::Wear(item) => self.wear(self.collection.gear().with(item))?,
            Command::TakeOff(item_type) => self.wear(self.collection.gear().without(item_type))?,
            Command::Notice(item) => self.collection.notice(item),
            Command::Sell(item) => events.push(self.collection.sell([item], 1)?),
            Command::SellAllSpares => events.push(self.collection.sell(ItemId::all(), u64::MAX)?),
            Command::Buy(pack) => self.collection.buy(pack, self.progress.chapter())?,

            Command::GoOn => self.go_on()?,
            Command::Show(tab) => self.tab = tab,
            Command::Configure(settings) => self.settings = settings,
        }
        self.pay_for(&events);
        Ok(events)
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    /// What a command needs to open packs for this player.
    pub fn collection_and_dice(&mut self) -> (&mut Collection, &mut Dice) {
        (&mut self.collection, &mut self.dice.packs)
    }

    pub fn escape(&self) -> &Escape {
        &self.escape
    }

    pub fn bout(&self) -> &Bout {
        &self.bout
    }

    /// The fight that gear should be chosen for: this one, unless it has just earned its star.
    pub fn coming_contract(&self) -> Contract {
        if self.bout.stars() > Stars::NONE {
            Contract::Chapter(self.progress.chapter())
        } else {
            self.bout.contract().clone()
        }
    }

    /// A seed for a generated room or a fresh start, which changes with every room entered.
    pub fn spare_seed(&self) -> Seed {
        Seed(self.dice.rooms.clone().next_u64().rotate_left(17))
    }

    /// Names the part of a loaded profile that play could not have led to.
    pub fn impossible_part(&self) -> Option<&'static str> {
        // An all-zero state would roll the same number for ever.
        let rolls = |dice: &Dice| {
            let mut rolled = dice.clone();
            rolled.next_u64();
            rolled != *dice
        };
        let open = self.progress.chapter();
        let parts = [
            ("dice", [&self.dice.rooms, &self.dice.packs, &self.dice.duels].into_iter().all(rolls)),
            ("collection", self.collection.is_possible()),
            (
                "escape",
                self.escape.is_possible()
                    && !matches!(self.escape.puzzle().source, RoomSource::Chapter(it) if it > open),
            ),
            ("bout", self.bout.is_possible() && !matches!(self.bout.contract(), Contract::Chapter(it) if *it > open)),
        ];
        parts.into_iter().find(|&(_, possible)| !possible).map(|(part, _)| part)
    }

    fn check_open(&self, chapter: Chapter) -> Result<(), Refusal> {
        if chapter > self.progress.chapter() { Err(Refusal::Locked(self.progress.chapter())) } else { Ok(()) }
    }

    fn start_fight(&mut self, contract: Contract) -> Result<(), Refusal> {
        if let Contract::Chapter(chapter) = contract {
            self.check_open(chapter)?;
        }
        let mut dice = self.dice.duels.clone();
        self.bout = Bout::new(contract, self.collection.gear(), dice.next_u64())?;
        self.dice.duels = dice;
        Ok(())
    }

    fn wear(&mut self, gear: Loadout) -> Result<(), Refusal> {
        self.collection.wear(gear)?;
        self.bout.refit(gear);
        Ok(())
    }

    /// Brings each tab to the open chapter, unless an attempt is under way there, and shows the half to play next.
    fn go_on(&mut self) -> Result<(), Refusal> {
        let Some((chapter, half)) = self.progress.next() else { return Ok(()) };
        let at_room = self.escape.puzzle().source == RoomSource::Chapter(chapter);
        if half == Half::Room && (self.escape.ending().is_some() || !at_room && self.escape.is_blank()) {
            self.apply(Command::EnterRoom(chapter.puzzle()))?;
        }
        let at_duel = self.bout.ranked() == Some(chapter);
        let bout_is_idle = self.bout.fight().outcome().is_some() || !at_duel && self.bout.is_untouched();
        if bout_is_idle && self.progress.stars(chapter, Half::Duel) == Stars::NONE {
            self.start_fight(Contract::Chapter(chapter))?;
        }
        self.tab = if half == Half::Room { Tab::Escape } else { Tab::Duel };
        Ok(())
    }

    fn pay_for(&mut self, events: &[Event]) {
        let mut rewards = Vec::new();
        if events.contains(&Event::RoomEnded) {
            rewards = self.progress.finish_room(&self.escape);
            self.escape.ending.iter_mut().for_each(|ending| ending.rewards.clone_from(&rewards));
        } else if events.contains(&Event::FightEnded) {
            rewards = self.progress.finish_fight(&self.bout);
            self.bout.rewards.clone_from(&rewards);
        }
        for reward in rewards {
            match reward {
                Reward::Pack(pack) => self.collection.shelve(pack),
                Reward::Coins(coins) => self.collection.earn(coins),
                Reward::Chapter(_) | Reward::Finale => {}
            }
        }
    }
}
