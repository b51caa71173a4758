//! The campaign as one player has it: their progress, their collection, and the room and the fight in hand.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Answers, Bout, Chapter, Collection, Command, Escape, Event, Hint, Opponent, Progress, Refusal, Reward, RoomChoice,
    RoomSource, Stars, Tab, Trial,
};
use crate::rules::duel::{Loadout, Matchup, Signs};
use crate::rules::packs::{ItemId, Pack, PackKind, PackRarity};
use crate::rules::{Dice, Seed, Stream};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Campaign {
    dice: DiceStreams,
    pub(super) progress: Progress,
    pub(super) collection: Collection,
    pub(super) escape: Escape,
    pub(super) bout: Bout,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct DiceStreams {
    rooms: Dice,
    packs: Dice,
    duels: Dice,
}

impl Campaign {
    pub(super) fn new(seed: Seed) -> Self {
        let [mut rooms, packs, mut duels] =
            [Stream::Rooms, Stream::Packs, Stream::Duels].map(|stream| seed.dice(stream));
        let mut collection = Collection::default();
        collection.shelve(Pack { kind: PackKind::Standard, rarity: PackRarity::Uncommon });
        let (griffin, bare) = (Opponent::Listed(Chapter::FIRST.guardian()), Loadout::default());
        let matchup = griffin.matchup(bare, Signs::NONE).expect("the griffin is a valid monster");
        Self {
            progress: Progress::default(),
            collection,
            escape: Escape::new(Chapter::FIRST.puzzle(), &mut rooms),
            bout: Bout::new(griffin, matchup, bare, duels.next_u64()),
            dice: DiceStreams { rooms, packs, duels },
        }
    }

    pub(super) fn apply(&mut self, command: Command, tab: &mut Tab, answers: &Answers) -> Result<Vec<Event>, Refusal> {
        if let Some(played) = self.escape.play(&command).or_else(|| self.bout.play(&command)) {
            return played.inspect(|events| self.pay_for(events, answers));
        }
        match command {
            Command::EnterRoom(choice) => {
                self.enter_room(choice, answers)?;
                *tab = Tab::Escape;
            }
            Command::RetryRoom => self.retry_room(),
            Command::TakeHint(hint) => self.escape.take_hint(hint)?,

            Command::StartFight(opponent) => {
                self.start_fight(opponent)?;
                *tab = Tab::Duel;
            }
            Command::RetryFight => self.start_fight(self.bout.opponent().clone())?,
            Command::Practise(turn) => self.bout.practise(turn, &mut self.dice.duels)?,

            Command::OpenPacks(packs) => self.collection.open(&packs, &mut self.dice.packs)?,
            Command::OpenGifts { pack, count, seed } => self.open_gifts(pack, count, seed, answers),
            Command::PutCardsAway => self.collection.put_cards_away(),
            Command::Wear(gear) => {
                self.collection.wear(gear)?;
                self.bout.refit(gear, self.progress.signs());
            }
            Command::Notice(item) => self.collection.notice(item),
            Command::Sell(item) => return Ok(vec![self.collection.sell([item], 1)?]),
            Command::SellAllSpares => return Ok(vec![self.collection.sell(ItemId::all(), u64::MAX)?]),
            Command::Buy(pack) => self.collection.buy(pack, self.progress.chapter())?,

            Command::GoOn => self.go_on(tab, answers)?,
            Command::TakeAdvice if *tab == Tab::Escape && self.escape.ending().is_none() => {
                self.escape.hint = Hint::FullPlan
            }
            Command::TakeAdvice if *tab == Tab::Duel => self.bout.take_advice(),
            Command::TakeAdvice => {}
            _ => return Err(Refusal::NoHunt),
        }
        Ok(Vec::new())
    }

    /// The fight that gear should be chosen for: this one, unless it has just earned its star.
    pub(super) fn coming_matchup(&self, gear: Loadout) -> Option<Matchup> {
        let next = Opponent::Listed(self.progress.chapter().guardian());
        let opponent = if self.bout.stars() > Stars::NONE { &next } else { self.bout.opponent() };
        opponent.matchup(gear, self.progress.signs()).ok()
    }

    pub(super) fn spare_seed(&self) -> Seed {
        Seed(self.dice.rooms.clone().next_u64().rotate_left(17))
    }

    pub(super) fn pack_dice(&self) -> &Dice {
        &self.dice.packs
    }

    pub(super) fn impossible_part(&self) -> Option<&'static str> {
        // An all-zero state would roll the same number for ever.
        let rolls = |dice: &Dice| {
            let mut rolled = dice.clone();
            rolled.next_u64();
            rolled != *dice
        };
        let room_is_open = match self.escape.puzzle().source {
            RoomSource::Chapter(chapter) => self.check_open(chapter).is_ok(),
            source => source != RoomSource::Hunt,
        };
        let parts = [
            ("campaign.dice", [&self.dice.rooms, &self.dice.packs, &self.dice.duels].into_iter().all(rolls)),
            ("campaign.collection", self.collection.is_possible()),
            ("campaign.escape", self.escape.is_possible() && room_is_open),
            ("campaign.bout", self.bout.is_possible() && self.matchup(self.bout.opponent()).is_ok()),
        ];
        parts.into_iter().find(|&(_, possible)| !possible).map(|(part, _)| part)
    }

    fn check_open(&self, chapter: Chapter) -> Result<(), Refusal> {
        if chapter > self.progress.chapter() { Err(Refusal::Locked(self.progress.chapter())) } else { Ok(()) }
    }

    fn enter_room(&mut self, choice: RoomChoice, answers: &Answers) -> Result<(), Refusal> {
        if let RoomChoice::Chapter(chapter) = choice {
            self.check_open(chapter)?;
        }
        let puzzle = answers.puzzle(choice).map_err(|_| Refusal::Unsolved)?;
        if puzzle == *self.escape.puzzle() {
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
            self.check_open(monster.chapter())?;
        }
        opponent.matchup(self.collection.gear(), self.progress.signs())
    }

    fn start_fight(&mut self, opponent: Opponent) -> Result<(), Refusal> {
        let matchup = self.matchup(&opponent)?;
        self.bout = Bout::new(opponent, matchup, self.collection.gear(), self.dice.duels.next_u64());
        Ok(())
    }

    fn open_gifts(&mut self, pack: Pack, count: u32, seed: Option<u64>, answers: &Answers) {
        let mut seeded = seed.map(|seed| Seed(seed).dice(Stream::Packs));
        let dice = seeded.as_mut().unwrap_or(&mut self.dice.packs);
        for done in 0..count {
            answers.cancel().report(done as usize, count as usize);
            self.collection.open_gift(pack, dice);
        }
    }

    /// Brings each tab to the open chapter, unless an attempt is under way there, and shows the trial to play next.
    fn go_on(&mut self, tab: &mut Tab, answers: &Answers) -> Result<(), Refusal> {
        let Some((chapter, trial)) = self.progress.next() else { return Ok(()) };
        let at_room = self.escape.puzzle().source == RoomSource::Chapter(chapter);
        if trial == Trial::Room && (self.escape.ending().is_some() || !at_room && self.escape.is_blank()) {
            self.enter_room(RoomChoice::Chapter(chapter), answers)?;
        }
        let at_duel = self.bout.ranked() == Some(chapter.guardian());
        let bout_is_idle = self.bout.fight().outcome().is_some() || !at_duel && self.bout.is_untouched();
        if bout_is_idle && self.progress.stars(chapter, Trial::Duel) == Stars::NONE {
            self.start_fight(Opponent::Listed(chapter.guardian()))?;
        }
        *tab = if trial == Trial::Room { Tab::Escape } else { Tab::Duel };
        Ok(())
    }

    fn pay_for(&mut self, events: &[Event], answers: &Answers) {
        let mut rewards = Vec::new();
        if events.contains(&Event::RoomEnded) {
            rewards = self.progress.finish_room(&self.escape);
            if let Some(ending) = &mut self.escape.ending {
                ending.rewards.clone_from(&rewards);
            }
        } else if events.contains(&Event::FightEnded) {
            let review = self.bout.grade(answers);
            rewards = self.progress.finish_fight(&self.bout, review.as_ref());
            self.bout.rewards.clone_from(&rewards);
        }
        for reward in rewards {
            match reward {
                Reward::Pack(pack) => self.collection.shelve(pack),
                Reward::Coins(coins) => self.collection.earn(coins),
                _ => {}
            }
        }
    }
}
