//! What commands do to a hunt.

use itertools::Itertools;

use super::{Benefit, Hunt, Kit, Lane, Offer, Place, Spot, Stage, Visit};
use crate::content::{Price, Venue};
use crate::game::{
    CampaignCommand, Command, Duel, Escape, Event, GearCommand, HuntCommand, Refusal, RoomCommand, RoomSource, Scene,
    SolvedRoom, SolverCache,
};
use crate::rules::duel::Loadout;
use crate::rules::{Stream, below};

/// Past this many bytes a hunt records no more plans. Its other commands are short and few, so its replay stays well
/// within the limit for a file.
const LONGEST_LOG: usize = 256 << 10;

impl Hunt {
    pub fn apply(&mut self, command: impl Into<Command>) -> Result<Vec<Event>, Refusal> {
        self.apply_with(command.into(), &SolverCache::default())
    }

    pub fn apply_with(&mut self, command: Command, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        if let Command::Hunt(HuntCommand::Bag(index)) = command {
            return self.bag(index);
        }
        // No rule reads whether the odds are shown, so a replay only records that a hint was taken.
        if let (Command::Room(shown @ RoomCommand::ShowOdds), Some(escape)) = (&command, &mut self.escape) {
            let is_a_hint = !escape.shows_odds();
            escape.play(shown, cache)?;
            return if is_a_hint { self.apply(Command::TakeAdvice) } else { Ok(Vec::new()) };
        }
        let is_first_hint = command == Command::TakeAdvice && !self.assisted;
        let (command, recorded) = self.as_played_and_recorded(command)?;
        let mut events = self.carry_out(&command, cache)?;
        if events.iter().any(|event| matches!(event, Event::RoomEnded | Event::FightEnded)) {
            self.settle(&mut events);
        }
        let hp = self.build().hp();
        if let Some(visit) = self.route.last_mut() {
            visit.hp = hp;
        }
        if is_first_hint
            || !matches!(
                command,
                Command::TakeAdvice | Command::Gear(GearCommand::Notice(_)) | Command::Room(RoomCommand::Pencil(_))
            )
        {
            self.record(&recorded);
        }
        Ok(events)
    }

    /// Takes an item and leaves the gear as it was. A replay records that as the two commands that it is made of.
    fn bag(&mut self, index: usize) -> Result<Vec<Event>, Refusal> {
        self.could_take(index)?;
        let Some(Offer { benefit: Benefit::Item(item), .. }) = self.offer(index) else {
            return Err(Refusal::NotAnItem);
        };
        let gear = self.kit.gear;
        let mut events = self.apply(HuntCommand::Take(index))?;
        if self.kit.gear != gear {
            self.apply(GearCommand::Wear(gear))?;
        }
        events.retain(|event| !matches!(event, Event::Took(offer) if offer.price == Price::Free));
        events.extend((!gear.has(item) && self.kit.bag.count(item) > 0).then_some(Event::Bagged(item)));
        Ok(events)
    }

    /// Those for a room and a fight are the same as in the campaign.
    pub(in crate::game) fn choices(&self) -> Vec<Command> {
        let take_or_leave = |count: usize| {
            let allowed = (0..count).filter(|&index| self.could_take(index).is_ok());
            allowed.map(|it| HuntCommand::Take(it).into()).chain([Command::Hunt(HuntCommand::Leave)]).collect()
        };
        match &self.stage {
            Stage::Map => {
                let potions = self.kit.potions.iter().unique().filter(|&&potion| self.could_drink(potion).is_ok());
                self.next_spots()
                    .into_iter()
                    .map(|spot| Command::Hunt(HuntCommand::Go(spot.lane)))
                    .chain(potions.copied().map(|it| HuntCommand::Drink(it).into()))
                    .collect()
            }
            Stage::Room | Stage::Fight => vec![Command::GoOn],
            Stage::Draft(draft) => take_or_leave(draft.cards.len()),
            Stage::Offers { offers, .. } => take_or_leave(offers.len()),
            Stage::Over(_) => Vec::new(),
        }
    }

    /// A ware keeps its number in play, but a replay counts only those that are unsold.
    pub(super) fn as_played_and_recorded(&self, command: Command) -> Result<(Command, Command), Refusal> {
        let unsold = || (0..).filter(|&index| !self.is_taken(index));
        match (&command, &self.stage) {
            (&Command::Hunt(HuntCommand::Take(index)), Stage::Offers { offers, .. }) if index >= offers.len() => {
                Err(Refusal::NoSuchOffer)
            }
            (&Command::Hunt(HuntCommand::Take(counted)), Stage::Offers { .. }) if self.is_replayed => {
                Ok((Command::Hunt(HuntCommand::Take(unsold().nth(counted).ok_or(Refusal::NoSuchOffer)?)), command))
            }
            (&Command::Hunt(HuntCommand::Take(index)), Stage::Offers { .. }) => {
                Ok((command, Command::Hunt(HuntCommand::Take(unsold().take_while(|&other| other < index).count()))))
            }
            (Command::Room(RoomCommand::Schedule(_)), _)
                if !self.is_replayed && self.log.iter().map(String::len).sum::<usize>() > LONGEST_LOG =>
            {
                Err(Refusal::RecordFull)
            }
            _ => Ok((command.clone(), command)),
        }
    }

    fn carry_out(&mut self, command: &Command, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        let (scene, mut events) = (self.scene(), Vec::new());
        let escape = self.escape.as_mut().filter(|_| self.stage == Stage::Room).ok_or(Refusal::NotNow);
        let duel = self.duel.as_mut().filter(|_| self.stage == Stage::Fight).ok_or(Refusal::NotNow);
        match command {
            _ if scene == Scene::HuntOver => return Err(Refusal::HuntOver),
            // A hunt's only hint is the next command.
            Command::Room(RoomCommand::TakeHint(_)) => return Err(Refusal::NotNow),
            Command::Room(command) => events = escape?.play(command, cache)?,
            &Command::Fight(command) => events = duel?.play(command)?,
            &Command::Hunt(command) => events = self.carry_out_own(command, cache)?,
            Command::Gear(GearCommand::Wear(_)) if matches!(scene, Scene::Room | Scene::Fight) => {
                return Err(Refusal::GearFixed);
            }
            &Command::Gear(GearCommand::Wear(gear)) => events.push(Event::Dressed(self.wear(gear)?)),
            Command::Gear(GearCommand::Notice(_)) => {}
            Command::GoOn if matches!(scene, Scene::RoomOver | Scene::FightOver) => self.move_on(),
            Command::TakeAdvice => self.assisted = true,
            Command::Retry(_) | Command::Campaign(CampaignCommand::EnterRoom(_) | CampaignCommand::StartFight(_)) => {
                return Err(Refusal::OneLife);
            }
            Command::GoOn
            | Command::Campaign(_)
            | Command::EnterChapter(_)
            | Command::Profile(_)
            | Command::Puzzle(_) => {
                return Err(Refusal::NotNow);
            }
        }
        Ok(events)
    }

    fn carry_out_own(&mut self, command: HuntCommand, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        match (command, self.scene()) {
            (HuntCommand::Go(lane), Scene::Map) => self.go(lane).map(|()| Vec::new()),
            (HuntCommand::Drink(potion), Scene::Map) => {
                self.could_drink(potion)?;
                self.drink(potion).map(|()| vec![Event::Drank(potion)])
            }
            (HuntCommand::Take(index), _) => Ok(vec![self.take(index)?]),
            (HuntCommand::Leave, Scene::Draft | Scene::Offers) => {
                self.leave();
                Ok(Vec::new())
            }
            (HuntCommand::Leave, Scene::Room) if self.can_leave_rooms() => {
                self.escape.as_mut().ok_or(Refusal::NotNow)?.give_up(cache)
            }
            (HuntCommand::Go(_) | HuntCommand::Drink(_) | HuntCommand::Bag(_) | HuntCommand::Leave, _) => {
                Err(Refusal::NotNow)
            }
        }
    }

    /// A timetable or a loadout replaces the one before it, so only the last of a run is kept.
    fn record(&mut self, command: &Command) {
        let line = command.to_string();
        let verb = |line: &str| line.split(' ').next().map(str::to_owned);
        if matches!(command, Command::Room(RoomCommand::Schedule(_)) | Command::Gear(GearCommand::Wear(_))) {
            self.log.pop_if(|last| verb(last) == verb(&line));
        }
        self.log.push(line);
    }

    fn go(&mut self, lane: Lane) -> Result<(), Refusal> {
        let spot = self.next_spots().into_iter().find(|spot| spot.lane == lane).ok_or(Refusal::OutOfReach)?;
        let (place, seed) = (self.place(spot), self.seed_at(spot));
        self.stage = match (place, self.setup_at(place)) {
            (Place::Room(plain), _) => {
                let (room, is_live) = (self.build().room(plain), self.edition().rules.live_rooms);
                let puzzle = SolvedRoom { source: RoomSource::Hunt, is_live, ..SolvedRoom::unrated(room) };
                self.escape = Some(Escape::new(puzzle, &mut seed.dice(Stream::Rooms)));
                Stage::Room
            }
            (_, Some(setup)) => {
                let mut duel = Duel::new(setup.opponent(), setup.matchup_in(self.edition()), self.kit.gear, seed.0);
                if self.edition().rules.shows_kit_in_fights {
                    duel.appearance = setup.appearance();
                }
                self.duel = Some(duel);
                self.kit.next_monster_wound = 0;
                Stage::Fight
            }
            (Place::Event(encounter), _) => self.visiting(Venue::Event(encounter), spot),
            (Place::Rumour(events), _) => {
                self.visiting(Venue::Event(events[below(&mut seed.dice(Stream::Generator), events.len())]), spot)
            }
            (Place::Shop, _) => self.visiting(Venue::Shop, spot),
            _ => self.visiting(Venue::Camp, spot),
        };
        self.route.push(Visit { lane, hp: self.build().hp() });
        Ok(())
    }

    pub(super) fn visiting(&self, venue: Venue, spot: Spot) -> Stage {
        Stage::Offers { venue, offers: self.offers_at(venue, spot) }
    }

    pub(super) fn move_on(&mut self) {
        let act = self.act();
        // A swap may have broken into a shop, which goes on as it stood.
        if !self.is_swapping() || !matches!(self.spoils.front(), Some(Stage::Offers { venue: Venue::Shop, .. })) {
            self.taken.clear();
        }
        self.stage = self.spoils.pop_front().unwrap_or(Stage::Map);
        self.kit.drunk = None;
        if self.act() > act {
            self.night_spent = 0;
        }
    }

    /// Gives back what was worn.
    fn wear(&mut self, gear: Loadout) -> Result<Loadout, Refusal> {
        if gear.items().any(|item| self.kit.bag.count(item) == 0) {
            return Err(Refusal::NotOwned);
        }
        if self.build_of(&Kit { gear, ..self.kit.clone() }).hp() == 0 {
            return Err(Refusal::TooWounded);
        }
        Ok(std::mem::replace(&mut self.kit.gear, gear))
    }

    /// The place last entered.
    pub fn spot(&self) -> Option<Spot> {
        self.route().next_back().map(|(spot, _)| spot)
    }
}
