//! What commands do to a hunt.

use super::{Boon, Hunt, Kit, Lane, Offer, Place, Spot, Stage, Visit};
use crate::content::{Price, Venue};
use crate::game::{Bout, Command, Escape, Event, Opponent, Puzzle, Refusal, RoomSource, Scene};
use crate::rules::Stream;
use crate::rules::duel::Loadout;

/// Past this many bytes a hunt records no more plans. Its other commands are short and few, so its replay stays well
/// within the limit for a file.
const LONGEST_LOG: usize = 256 << 10;

impl Hunt {
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let is_first_hint = command == Command::TakeAdvice && !self.assisted;
        let (command, recorded) = self.as_played_and_recorded(command)?;
        let mut events = self.carry_out(&command)?;
        if events.iter().any(|event| matches!(event, Event::RoomEnded | Event::FightEnded)) {
            self.settle(&mut events);
        }
        let hp = self.build().hp();
        if let Some(visit) = self.route.last_mut() {
            visit.hp = hp;
        }
        if is_first_hint || !matches!(command, Command::TakeAdvice | Command::Notice(_) | Command::Pencil(_)) {
            self.record(&recorded);
        }
        Ok(events)
    }

    /// Those for a room and a fight are the same as in the campaign.
    pub(in crate::game) fn choices(&self) -> Vec<Command> {
        let take_or_leave = |count: usize| {
            let allowed = (0..count).filter(|&index| self.could_take(index).is_ok());
            allowed.map(Command::Take).chain([Command::Leave]).collect()
        };
        match &self.stage {
            Stage::Map => self.next_spots().into_iter().map(|spot| Command::Go(spot.lane)).collect(),
            Stage::Room | Stage::Fight => vec![Command::GoOn],
            Stage::Draft(draft) => take_or_leave(draft.cards.len()),
            Stage::Offers { offers, .. } => take_or_leave(offers.len()),
            Stage::Over(_) => Vec::new(),
        }
    }

    pub fn could_take(&self, index: usize) -> Result<(), Refusal> {
        match &self.stage {
            _ if self.is_taken(index) && !self.is_replayed => Err(Refusal::AlreadyTaken),
            Stage::Draft(draft) => draft.cards.get(index).map(drop).ok_or(Refusal::NoSuchOffer),
            Stage::Offers { offers, .. } => {
                let offer = offers.get(index).ok_or(Refusal::NoSuchOffer)?;
                if matches!(offer.boon, Boon::Heal(_)) && self.kit.wounds == 0 && !self.is_replayed {
                    return Err(Refusal::NotWounded);
                }
                if self.build().can_pay(offer.price) { Ok(()) } else { Err(Refusal::CannotPay) }
            }
            _ => Err(Refusal::NotNow),
        }
    }

    pub fn is_taken(&self, index: usize) -> bool {
        self.taken.contains(&index)
    }

    /// A ware keeps its number in play, but a replay counts only those that are unsold.
    fn as_played_and_recorded(&self, command: Command) -> Result<(Command, Command), Refusal> {
        let unsold = || (0..).filter(|&index| !self.is_taken(index));
        match (&command, &self.stage) {
            (&Command::Take(index), Stage::Offers { offers, .. }) if index >= offers.len() => Err(Refusal::NoSuchOffer),
            (&Command::Take(counted), Stage::Offers { .. }) if self.is_replayed => {
                Ok((Command::Take(unsold().nth(counted).ok_or(Refusal::NoSuchOffer)?), command))
            }
            (&Command::Take(index), Stage::Offers { .. }) => {
                Ok((command, Command::Take(unsold().take_while(|&other| other < index).count())))
            }
            (Command::Schedule(_), _)
                if !self.is_replayed && self.log.iter().map(String::len).sum::<usize>() > LONGEST_LOG =>
            {
                Err(Refusal::RecordFull)
            }
            _ => Ok((command.clone(), command)),
        }
    }

    fn carry_out(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let played = match (&self.stage, &mut self.escape, &mut self.bout) {
            (Stage::Over(_), ..) => return Err(Refusal::HuntOver),
            (Stage::Room, Some(escape), _) => escape.play(command),
            (Stage::Fight, _, Some(bout)) => bout.play(command),
            _ => None,
        };
        if let Some(played) = played {
            return played;
        }
        match (command, self.scene()) {
            (&Command::Go(lane), Scene::Map) => self.go(lane)?,
            (&Command::Take(index), _) => return Ok(vec![Event::Took(self.take(index)?)]),
            (Command::Leave, Scene::Draft | Scene::Offers) => self.leave(),
            (Command::Leave, Scene::Room) if self.can_leave_rooms() => {
                return Ok(self.escape.as_mut().map(Escape::give_up).unwrap_or_default());
            }
            (Command::GoOn, Scene::RoomOver | Scene::FightOver) => self.move_on(),
            (&Command::Wear(gear), scene) if scene != Scene::Fight && scene != Scene::Room => {
                return Ok(vec![Event::Dressed(self.wear(gear)?)]);
            }
            (Command::TakeAdvice, _) => self.assisted = true,
            (Command::Notice(_), _) => {}
            (
                Command::EnterRoom(_)
                | Command::RetryRoom
                | Command::StartFight(_)
                | Command::RetryFight
                | Command::Practise(_),
                _,
            ) => {
                return Err(Refusal::OneLife);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(Vec::new())
    }

    /// A timetable or a loadout replaces the one before it, so only the last of a run is kept.
    fn record(&mut self, command: &Command) {
        let line = command.to_string();
        let verb = |line: &str| line.split(' ').next().map(str::to_owned);
        if matches!(command, Command::Schedule(_) | Command::Wear(_)) {
            self.log.pop_if(|last| verb(last) == verb(&line));
        }
        self.log.push(line);
    }

    fn go(&mut self, lane: Lane) -> Result<(), Refusal> {
        let spot = self.next_spots().into_iter().find(|spot| spot.lane == lane).ok_or(Refusal::OutOfReach)?;
        let (place, seed) = (self.place(spot), self.seed_at(spot));
        self.stage = match (place, self.matchup_at(place)) {
            (Place::Room(plain), _) => {
                let puzzle = Puzzle {
                    source: RoomSource::Hunt,
                    room: self.build().room(plain),
                    par: None,
                    bound: None,
                    is_live: false,
                    par_plan: Vec::new(),
                };
                self.escape = Some(Escape::new(puzzle, &mut seed.dice(Stream::Rooms)));
                Stage::Room
            }
            (Place::Monster(foe) | Place::Danger(foe) | Place::Lair(foe), Some(matchup)) => {
                let opponent = Opponent::Hunted { species: foe.species, marked: foe.marked };
                self.bout = Some(Bout::new(opponent, matchup, self.kit.gear, seed.0));
                self.kit.next_monster_wound = 0;
                Stage::Fight
            }
            (Place::Event(encounter), _) => self.visiting(Venue::Event(encounter), spot),
            (Place::Shop, _) => self.visiting(Venue::Shop, spot),
            _ => self.visiting(Venue::Camp, spot),
        };
        self.route.push(Visit { lane, hp: self.build().hp() });
        Ok(())
    }

    pub(super) fn visiting(&self, venue: Venue, spot: Spot) -> Stage {
        Stage::Offers { venue, offers: self.offers_at(venue, spot) }
    }

    fn take(&mut self, index: usize) -> Result<Offer, Refusal> {
        self.could_take(index)?;
        self.taken.insert(index);
        let (price, boon, stays) = match &mut self.stage {
            Stage::Draft(draft) => {
                draft.picks -= 1;
                (Price::Free, Boon::Item(draft.cards[index].item), draft.picks > 0)
            }
            Stage::Offers { venue, offers } => {
                let offer = offers[index];
                (offer.price, offer.boon, *venue == Venue::Shop && self.taken.len() < offers.len())
            }
            _ => return Err(Refusal::NotNow),
        };
        self.pay(price);
        self.receive(boon);
        if let (Boon::Pack(pack), Some(spot)) = (boon, self.spot()) {
            self.spoils.push_front(self.drafting(pack, 1, spot));
        }
        if !stays {
            self.move_on();
        }
        Ok(Offer { price, boon })
    }

    pub(super) fn pay(&mut self, price: Price) {
        match price {
            Price::Free => {}
            Price::Hp(amount) => self.kit.wounds += amount,
            Price::Coins(amount) => self.kit.coins.0 -= amount.0,
            Price::Credit(amount) => self.kit.credit -= amount,
            Price::Minutes(amount) => self.night_spent += amount,
        }
    }

    fn leave(&mut self) {
        if let Stage::Draft(draft) = &self.stage {
            self.receive(Boon::Coins(draft.coins));
        }
        self.move_on();
    }

    fn move_on(&mut self) {
        let act = self.act();
        self.taken.clear();
        self.stage = self.spoils.pop_front().unwrap_or(Stage::Map);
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
