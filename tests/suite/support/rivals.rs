//! Bots for the second edition. Each follows the hints, except where it has a habit.

use std::collections::BTreeSet;

use griffinlock::internal::hunt::{Benefit, Hunt, HuntOutcome, HuntStart, Place, Stage};
use griffinlock::internal::*;
use griffinlock::rules::duel::Action;
use itertools::Itertools;

/// Of the six, the one that won most often.
pub const BEST_FORMULA: Formula = Formula { gap: Gap::Window, is_eager: true };

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rival {
    pub rooms: Option<Formula>,
    /// It keeps the biggest step up in rarity, and takes the first charm that is offered.
    pub has_loot_habit: bool,
    pub has_route_habit: bool,
}

/// What was seen of one hunt.
pub struct Record {
    pub end: Hunt,
    /// Each lair's odds as it opened, and its turns.
    pub lairs: Vec<(FightOdds, usize)>,
    /// For each room: whether it opened, and whether it ended before any reply could come.
    pub rooms: Vec<(bool, bool)>,
    pub drafts: usize,
    pub charms_offered: BTreeSet<CharmId>,
    pub actions: Vec<Action>,
}

impl Record {
    pub fn won(&self) -> bool {
        self.end.outcome() == Some(HuntOutcome::Won)
    }
}

/// The schools take the seeds in turn.
pub fn second_edition(content: Content, seed: u64, rank: u32) -> Hunt {
    let edition = EditionNumber(2);
    let school = content.edition(edition).unwrap().schools().nth(seed as usize % 4);
    Hunt::new(HuntStart { seed: seed.to_string(), rank: Rank::new(rank).unwrap(), edition, school }, content).unwrap()
}

impl Rival {
    /// `watch` sees the hunt before each command, and the command.
    pub fn play(self, start: Hunt, cache: &SolverCache, mut watch: impl FnMut(&Hunt, &Command)) -> Record {
        let (charms_offered, end) = (BTreeSet::new(), start.clone());
        let mut record = Record { end, lairs: vec![], rooms: vec![], drafts: 0, charms_offered, actions: vec![] };
        let mut profile = Profile::watching(start, Settings::default());
        while let Some(command) = self.command(&profile, cache) {
            let (hunt, scene) = (profile.hunt().unwrap(), profile.scene());
            watch(hunt, &command);
            record.charms_offered.extend(charms_on_offer(hunt).map(|(_, charm)| charm));
            let events = profile.apply_with(command, cache).unwrap();
            record.drafts += usize::from(scene != Scene::Draft && profile.scene() == Scene::Draft);
            events.into_iter().for_each(|event| record.note(event, profile.hunt().unwrap(), cache));
        }
        Record { end: profile.hunt().unwrap().clone(), ..record }
    }

    /// There is none once the hunt is over.
    pub fn command(self, profile: &Profile, cache: &SolverCache) -> Option<Command> {
        self.habit(profile, cache).or_else(|| profile.advice(cache).unwrap())
    }

    fn habit(self, profile: &Profile, cache: &SolverCache) -> Option<Command> {
        let hunt = profile.hunt()?;
        match (profile.scene(), hunt.stage()) {
            (Scene::Room, _) => {
                let escape = hunt.escape()?;
                let formula = self.rooms.filter(|_| escape.deduced().is_none())?;
                Some(formula.deed(&escape.as_played(), &escape.seen()).map_or(
                    Command::Room(RoomCommand::Wait(1)),
                    |deed| {
                        deed.action.channel().map_or(Command::Room(RoomCommand::Open(deed.code)), |it| {
                            Command::Room(RoomCommand::Send(it, deed.code))
                        })
                    },
                ))
            }
            (_, Stage::Draft(draft)) if self.has_loot_habit => {
                let step = |&place: &usize| {
                    let item = draft.cards[place].item;
                    item.rarity() as i8 - hunt.kit().gear.get(item.item_type()).map_or(-1, |worn| worn.rarity() as i8)
                };
                let cards = (0..draft.cards.len()).filter(|&place| hunt.could_take(place).is_ok());
                // With no step up to take, it lets the hints decide.
                cards.filter(|place| step(place) > 0).max_by_key(step).map(|it| HuntCommand::Take(it).into())
            }
            (_, Stage::Offers { .. }) if self.has_loot_habit => {
                let is_full = hunt.kit().charms.len() >= hunt.build().charm_places();
                let (first, _) = charms_on_offer(hunt).find(|&(place, _)| hunt.could_take(place).is_ok())?;
                let is_prize = matches!(hunt.stage(), Stage::Offers { venue: Venue::Trophy, .. });
                // It pays for a charm only when the hints would, and leaves a swap to them.
                let advised = profile.advice(cache).ok()??;
                let would_buy =
                    charms_on_offer(hunt).any(|(place, _)| advised == Command::Hunt(HuntCommand::Take(place)));
                (would_buy || is_prize && !is_full).then_some(Command::Hunt(HuntCommand::Take(first)))
            }
            (_, Stage::Map) if self.has_route_habit => route_habit(hunt),
            _ => None,
        }
    }
}

/// Rest when hurt, shop when rich, take a dangerous monster when fit, and otherwise avoid fights. Drink before a lair.
fn route_habit(hunt: &Hunt) -> Option<Command> {
    let (kit, share) = (hunt.kit(), f64::from(hunt.hp()) / f64::from(hunt.build().full_hp()));
    let liking = |place| match place {
        Place::Camp if share < 0.7 => 9,
        Place::Shop if kit.coins >= Coins(50) => 8,
        Place::Danger(_) if share > 0.8 => 7,
        Place::Event(_) | Place::Rumour(_) => 6,
        Place::Camp | Place::Shop => 5,
        Place::Room(_) if kit.credit >= 2 => 4,
        Place::Monster(_) => 3,
        Place::Room(_) => 2,
        Place::Danger(_) | Place::Lair(_) => 1,
    };
    let spot = hunt.next_spots().into_iter().max_by_key(|&spot| liking(hunt.place(spot)))?;
    let is_lair = matches!(hunt.place(spot), Place::Lair(_));
    let potion = kit.potions.iter().find(|&&potion| is_lair && hunt.could_drink(potion).is_ok());
    Some(potion.map_or(Command::Hunt(HuntCommand::Go(spot.lane)), |&potion| Command::Hunt(HuntCommand::Drink(potion))))
}

fn charms_on_offer(hunt: &Hunt) -> impl Iterator<Item = (usize, CharmId)> {
    let options = hunt.choice().map(|choice| choice.options).unwrap_or_default().into_iter().enumerate();
    options.filter_map(
        |(place, it)| if let Benefit::Charm(charm) = it.offer.benefit { Some((place, charm)) } else { None },
    )
}

impl Record {
    fn note(&mut self, event: Event, hunt: &Hunt, cache: &SolverCache) {
        match (event, hunt.escape(), hunt.duel()) {
            (Event::Turn(turn), ..) => self.actions.push(turn.action),
            (Event::RoomEnded, Some(escape), _) => {
                let room = escape.room();
                let soonest = room.channels().map(|channel| room.service(channel).reply_min).min().unwrap();
                self.rooms.push((escape.ending().unwrap().out.is_some(), escape.now().0 < soonest));
            }
            (Event::FightEnded, _, Some(duel)) if matches!(hunt.place(hunt.spot().unwrap()), Place::Lair(_)) => {
                self.lairs.push((cache.coming_odds(duel.fight().matchup()).unwrap(), duel.turns().len()));
            }
            _ => {}
        }
    }
}

pub fn median(values: impl IntoIterator<Item = u64>) -> u64 {
    let sorted = values.into_iter().sorted().collect_vec();
    sorted.get(sorted.len() / 2).copied().unwrap_or(0)
}
