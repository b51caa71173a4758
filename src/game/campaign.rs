//! The campaign as one player has it: their progress, their collection, and the room and the fight in hand.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::flaw::is_rolling;
use super::{
    Collection, Command, Duel, Escape, Event, Flaw, FlawedPart, Opponent, Progress, Refusal, Reward, RoomChoice,
    RoomSource, SolvedRoom, SolverCache, Stars, Tab, Trial,
};
use crate::content::{Chapter, Content, ListedRoom, RoomId};
use crate::game::{CampaignCommand, GearCommand, RetryCommand};
use crate::rules::duel::{Loadout, Matchup, Outcome, Signs};
use crate::rules::packs::{ItemId, Pack, PackKind, PackRarity};
use crate::rules::{Dice, Seed, Stream};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    dice: DiceStreams,
    pub(super) progress: Progress,
    pub(super) collection: Collection,
    pub(super) escape: Escape,
    pub(super) duel: Duel,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct DiceStreams {
    rooms: Dice,
    packs: Dice,
    duels: Dice,
}

impl Campaign {
    pub(super) fn new(seed: Seed, content: Content) -> Self {
        let [mut rooms, packs, mut duels] =
            [Stream::Rooms, Stream::Packs, Stream::Duels].map(|stream| seed.dice(stream));
        let mut collection = Collection::default();
        collection.shelve(Pack { kind: PackKind::Standard, rarity: PackRarity::Uncommon });
        let (griffin, bare) = (Opponent::Listed(content.first_chapter().guardian().id()), Loadout::default());
        let matchup = griffin.matchup(bare, Signs::NONE, content).expect("a listed monster is valid");
        Self {
            progress: Progress::new(content),
            collection,
            escape: Escape::new(SolvedRoom::listed(content.first_chapter().room()), &mut rooms),
            duel: Duel::new(griffin, matchup, bare, duels.next_u64()),
            dice: DiceStreams { rooms, packs, duels },
        }
    }

    pub(super) fn apply(
        &mut self,
        command: Command,
        tab: &mut Tab,
        cache: &SolverCache,
    ) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        match command {
            Command::Room(command) => events = self.escape.play(&command, cache)?,
            Command::Fight(command) => events = self.duel.play(command)?,
            Command::Retry(RetryCommand::Room) => self.retry_room(),
            Command::Retry(RetryCommand::Fight) => self.start_fight(self.duel.opponent().clone())?,
            Command::Retry(RetryCommand::FromTurn(turn)) => self.duel.practise(turn, &mut self.dice.duels)?,
            Command::Retry(RetryCommand::FromMinute(minute)) => {
                self.progress.note_hint(&self.escape);
                self.escape.practise(minute)?;
            }
            Command::Gear(GearCommand::Wear(gear)) => {
                events.push(Event::Dressed(self.collection.gear()));
                self.collection.wear(gear)?;
                self.duel.refit(gear, &self.progress);
            }
            Command::Gear(GearCommand::Notice(item)) => self.collection.notice(item),
            Command::Campaign(command) => events = self.apply_own(command, tab, cache)?,
            Command::GoOn => self.go_on(tab, cache)?,
            Command::TakeAdvice => match tab {
                Tab::Escape => self.escape.take_advice(),
                Tab::Duel => self.duel.take_advice(),
                Tab::Inventory => {}
            },
            Command::EnterChapter(_) => return Err(Refusal::NoTale),
            Command::Hunt(_) => return Err(Refusal::NoHunt),
            Command::Profile(_) | Command::Puzzle(_) => return Err(Refusal::NotNow),
        }
        self.pay_for(&events, cache)?;
        Ok(events)
    }

    fn apply_own(
        &mut self,
        command: CampaignCommand,
        tab: &mut Tab,
        cache: &SolverCache,
    ) -> Result<Vec<Event>, Refusal> {
        let (content, mut events) = (self.progress.content, Vec::new());
        match command {
            CampaignCommand::EnterRoom(choice) => {
                self.enter_room(choice, cache)?;
                *tab = Tab::Escape;
            }
            CampaignCommand::StartFight(opponent) => {
                self.start_fight(opponent)?;
                *tab = Tab::Duel;
            }
            CampaignCommand::TakeOver(escape) => {
                self.progress.note_hint(&self.escape);
                (self.escape, *tab) = (escape.taken_over(), Tab::Escape);
            }
            CampaignCommand::OpenPacks(packs) => {
                self.collection.open(&packs, self.progress.chapter(), &mut self.dice.packs)?;
                events.push(Event::Unpacked);
            }
            CampaignCommand::PutCardsAway => self.collection.put_cards_away(),
            CampaignCommand::Sell(item) => events.push(self.collection.sell([item], 1, content)?),
            CampaignCommand::SellAllSpares => events.push(self.collection.sell(ItemId::all(), u64::MAX, content)?),
            CampaignCommand::Buy(pack) => {
                self.collection.buy(pack, self.progress.chapter(), content)?;
                events.push(Event::Bought(pack));
            }
            CampaignCommand::Forge(item) => {
                self.collection.forge(item, self.progress.chapter(), content)?;
                events.push(Event::Forged(item));
            }
        }
        Ok(events)
    }

    /// The fight that gear should be chosen for: this one, unless it has just earned its star.
    pub(super) fn coming_matchup(&self, gear: Loadout) -> Option<Matchup> {
        let next = Opponent::Listed(self.progress.chapter().guardian().id());
        let opponent = if self.duel.stars() > Stars::NONE { &next } else { self.duel.opponent() };
        self.progress.matchup(opponent, gear).ok()
    }

    pub(super) fn spare_seed(&self) -> Seed {
        Seed(self.dice.rooms.clone().next_u64().rotate_left(17))
    }

    pub(super) fn pack_dice(&self) -> &Dice {
        &self.dice.packs
    }

    pub(super) fn check(&self) -> Result<(), FlawedPart> {
        let room_is_open = match self.escape.solved_room().source {
            // The room in hand may have been opened before its book had an order.
            RoomSource::Listed(id) => matches!(self.open_room(id), Ok(_) | Err(Refusal::RoomsFirst(_))),
            source => !matches!(source, RoomSource::Hunt | RoomSource::Tale),
        };
        let dice = [&self.dice.rooms, &self.dice.packs, &self.dice.duels];
        Flaw::StuckDice.unless(dice.into_iter().all(is_rolling)).map_err(Flaw::in_part("campaign.dice"))?;
        self.collection.check().map_err(Flaw::in_part("campaign.collection"))?;
        self.escape.check().and(Flaw::UnknownRoom.unless(room_is_open)).map_err(Flaw::in_part("campaign.escape"))?;
        let is_open = self.matchup(self.duel.opponent()).is_ok();
        self.duel.check().and(Flaw::UnknownMonster.unless(is_open)).map_err(Flaw::in_part("campaign.duel"))
    }

    fn check_open(&self, chapter: Chapter) -> Result<(), Refusal> {
        if chapter > self.progress.chapter() { Err(Refusal::Locked(self.progress.chapter().number())) } else { Ok(()) }
    }

    fn open_room(&self, id: RoomId) -> Result<&'static ListedRoom, Refusal> {
        let content = self.progress.content;
        if let Some(chapter) = content.chapter_of(id) {
            return self.check_open(chapter).map(|()| chapter.room());
        }
        self.progress.book_room_opens(content.book_room(id).ok_or(Refusal::NoSuchRoom)?)?;
        content.room(id).ok_or(Refusal::NoSuchRoom)
    }

    fn enter_room(&mut self, choice: RoomChoice, cache: &SolverCache) -> Result<(), Refusal> {
        let content = self.progress.content;
        self.progress.note_hint(&self.escape);
        let puzzle = match choice {
            RoomChoice::Listed(id) => SolvedRoom::listed(self.open_room(id)?),
            _ => cache.solved_room(choice.for_one_who_met(self.progress.rules_met()), content)?,
        };
        if let RoomChoice::Custom(room) = choice {
            self.progress.keep_room(room);
        }
        if puzzle == *self.escape.solved_room() {
            self.retry_room();
        } else {
            let attempt = Escape::new(puzzle, &mut self.dice.rooms);
            self.begin(attempt);
        }
        Ok(())
    }

    fn retry_room(&mut self) {
        let attempt = self.escape.retried(&mut self.dice.rooms);
        self.begin(attempt);
    }

    fn begin(&mut self, mut attempt: Escape) {
        self.progress.note_hint(&self.escape);
        attempt.hint = self.progress.hint_for(&attempt);
        self.escape = attempt;
    }

    fn matchup(&self, opponent: &Opponent) -> Result<Matchup, Refusal> {
        if let Opponent::Listed(monster) = opponent {
            self.check_open(self.progress.content.species(monster.as_str()).ok_or(Refusal::BadMonster)?.chapter())?;
        }
        self.progress.matchup(opponent, self.collection.gear())
    }

    fn start_fight(&mut self, opponent: Opponent) -> Result<(), Refusal> {
        let matchup = self.matchup(&opponent)?;
        self.duel = Duel::new(opponent, matchup, self.collection.gear(), self.dice.duels.next_u64());
        Ok(())
    }

    pub(super) fn open_gifts(&mut self, pack: Pack, count: u32, seed: Option<u64>, cache: &SolverCache) {
        let mut seeded = seed.map(|seed| Seed(seed).dice(Stream::Packs));
        let dice = seeded.as_mut().unwrap_or(&mut self.dice.packs);
        let chapter = self.progress.chapter();
        for done in 0..count {
            cache.cancel().report(done as usize, count as usize);
            self.collection.open_gift(pack, chapter, dice);
        }
    }

    /// Brings each tab to the open chapter, unless an attempt is under way there, and shows the trial to play next.
    fn go_on(&mut self, tab: &mut Tab, cache: &SolverCache) -> Result<(), Refusal> {
        let Some((chapter, trial)) = self.progress.next() else { return Ok(()) };
        let at_room = self.escape.solved_room().source == RoomSource::Listed(chapter.room_id());
        if trial == Trial::Room && (self.escape.ending().is_some() || !at_room && self.escape.is_blank()) {
            self.enter_room(RoomChoice::Listed(chapter.room_id()), cache)?;
        }
        let at_duel = self.duel.ranked() == Some(chapter.guardian().id());
        let duel_is_idle = self.duel.fight().outcome().is_some() || !at_duel && self.duel.is_untouched();
        if duel_is_idle && self.progress.stars(chapter, Trial::Duel) == Stars::NONE {
            self.start_fight(Opponent::Listed(chapter.guardian().id()))?;
        }
        *tab = if trial == Trial::Room { Tab::Escape } else { Tab::Duel };
        Ok(())
    }

    fn pay_for(&mut self, events: &[Event], cache: &SolverCache) -> Result<(), Refusal> {
        let mut rewards = Vec::new();
        if events.contains(&Event::RoomEnded) {
            rewards = self.progress.finish_room(&self.escape);
            if let Some(ending) = &mut self.escape.ending {
                ending.rewards.clone_from(&rewards);
            }
            self.duel.refit(self.collection.gear(), &self.progress);
        } else if events.contains(&Event::FightEnded) {
            let review = self.duel.grade(cache)?;
            rewards = self.progress.finish_fight(&self.duel, review.as_ref());
            self.duel.rewards.clone_from(&rewards);
            if let (Some(monster), Some(Outcome::Won)) = (self.duel.ranked(), self.duel.fight().outcome()) {
                self.collection.note_win(self.duel.gear(), monster);
            }
        }
        for reward in rewards {
            match reward {
                Reward::Pack(pack) => self.collection.shelve(pack),
                Reward::Coins(coins) => self.collection.earn(coins),
                _ => {}
            }
        }
        Ok(())
    }
}
