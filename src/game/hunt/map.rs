//! An act's map: six steps of three places, and then the great monster's lair.

use itertools::Itertools;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Foe;
use crate::content::{ActMaps, Edition, EventId, LANES, MonsterId, MonsterPool, PowerId, Roads, STEPS, Site};
use crate::game::Flaw;
use crate::rules::escape::{Room, RoomNumbers};
use crate::rules::{Dice, below, between, is_default};

/// Swaps tried on a map that starts with one kind of place to a step.
const SHUFFLES: usize = 400;

/// One of a step's three places.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Lane(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    /// Its numbers before any charm, and before credit limits its messages.
    Room(Room),
    Monster(Foe),
    Danger(Foe),
    Shop,
    Camp,
    Event(EventId),
    /// One of these events, each as likely.
    #[strum(serialize = "event")]
    Rumour([EventId; 2]),
    Lair(Foe),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    steps: [[Place; Lane::ALL.len()]; STEPS],
    pub lair: Foe,
    /// The great monster's, in the order in which they fall asleep.
    #[serde(default, skip_serializing_if = "is_default")]
    pub powers: Vec<PowerId>,
    /// Without them, each lane leads to its neighbours too.
    #[serde(default, skip_serializing_if = "is_default")]
    roads: Option<Roads>,
}

type Steps = [[Place; Lane::ALL.len()]; STEPS];

impl Lane {
    pub const ALL: [Self; LANES] = [Self(1), Self(2), Self(3)];
    pub const MIDDLE: Self = Self(2);

    pub fn number(self) -> usize {
        self.0
    }

    pub fn index(self) -> usize {
        self.0 - 1
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |lane| lane.0.abs_diff(self.0) <= 1)
    }
}

impl TryFrom<usize> for Lane {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|lane| lane.0 == number).ok_or("a lane is from 1 to 3")
    }
}

impl Place {
    pub fn foe(&self) -> Option<&Foe> {
        match self {
            Self::Monster(foe) | Self::Danger(foe) | Self::Lair(foe) => Some(foe),
            _ => None,
        }
    }
}

impl Map {
    /// A witcher for whom every padlock is warm meets none that takes two codes.
    pub(super) fn drawn(act: usize, edition: &Edition, is_always_warm: bool, dice: &mut Dice) -> Self {
        match edition.maps.get(act) {
            Some(maps) => Self::laid_out(act, edition, maps, is_always_warm, dice),
            None => Self::scattered(act, edition, dice),
        }
    }

    fn laid_out(act: usize, edition: &Edition, maps: &ActMaps, is_always_warm: bool, dice: &mut Dice) -> Self {
        let (rules, most) = (edition.act(act), STEPS * LANES);
        let layout = maps.layouts[below(dice, maps.layouts.len())];
        let layout = if below(dice, 2) == 0 { layout } else { layout.upside_down() };
        let lair = foes(&rules.lair, None, 1, edition, dice)[0];
        let powers =
            shuffled(edition.powers().collect(), dice).into_iter().take(edition.rules.moon.sleep.len()).collect();
        let [mut monsters, mut dangers] =
            [&rules.monster, &rules.danger].map(|pool| foes(pool, Some(lair.species), most, edition, dice).into_iter());
        let mut events = shuffled(edition.events_in(act), dice).into_iter().cycle().tuples();
        let mut rooms = shuffled(maps.rooms.clone(), dice)
            .into_iter()
            .filter(|room| !is_always_warm || room.rules().right == 1)
            .cycle();
        let mut place = |site| match site {
            Site::Room => rooms.next().map(Place::Room),
            Site::Monster => monsters.next().map(Place::Monster),
            Site::Danger => dangers.next().map(Place::Danger),
            Site::Event => events.next().map(|(one, other): (EventId, EventId)| Place::Rumour([one, other])),
            Site::Shop => Some(Place::Shop),
            Site::Camp => Some(Place::Camp),
        };
        let steps = layout.sites.map(|sites| sites.map(|site| place(site).expect("no pool is empty")));
        Self { steps, lair, powers, roads: Some(layout.roads) }
    }

    /// The first edition's way, which needs no layout and makes up classic rooms.
    fn scattered(act: usize, edition: &Edition, dice: &mut Dice) -> Self {
        let rules = edition.act(act);
        let lair = foes(&rules.lair, None, 1, edition, dice)[0];
        let monsters =
            foes(&rules.monster, Some(lair.species), 5, edition, dice).into_iter().map(Place::Monster).collect_vec();
        let dangers =
            foes(&rules.danger, Some(lair.species), 2, edition, dice).into_iter().map(Place::Danger).collect_vec();
        let events = shuffled(edition.events().collect(), dice).into_iter().map(Place::Event).collect_vec();
        let rooms = [(); 7].map(|()| Place::Room(drawn_room(act, dice)));
        let extras = shuffled(vec![events[1], Place::Shop, rooms[6], monsters[4]], dice);
        let middle = vec![
            [monsters[0], monsters[1], dangers[0]],
            [events[0], extras[0], Place::Camp],
            [rooms[3], rooms[4], rooms[5]],
            [monsters[2], monsters[3], dangers[1]],
        ];
        let middle = shuffled(middle, dice);
        let last = [if extras[1] == Place::Shop { extras[2] } else { extras[1] }, Place::Shop, Place::Camp];
        let mut steps = [[rooms[0], rooms[1], rooms[2]], middle[0], middle[1], middle[2], middle[3], last];
        // The first step stays all rooms, so that nobody meets a monster before their first card.
        let mut anywhere = || (1 + below(dice, STEPS - 1), below(dice, Lane::ALL.len()));
        for _ in 0..SHUFFLES {
            let ((step, lane), (other_step, other_lane)) = (anywhere(), anywhere());
            let mut swapped = steps;
            swapped[step][lane] = steps[other_step][other_lane];
            swapped[other_step][other_lane] = steps[step][lane];
            if is_fair(&swapped) {
                steps = swapped;
            }
        }
        Self { steps, lair, powers: Vec::new(), roads: None }
    }

    /// Steps count from 0. After the last, every lane leads to the lair.
    pub fn place(&self, step: usize, lane: Lane) -> Place {
        self.steps.get(step).map_or(Place::Lair(self.lair), |places| places[lane.index()])
    }

    /// The lanes of the next step that a place leads to.
    pub fn ways_on(&self, step: usize, from: Lane) -> Vec<Lane> {
        if step + 1 >= STEPS {
            return vec![Lane::MIDDLE];
        }
        from.neighbours().filter(|to| self.roads.is_none_or(|it| it.join(step, from.index(), to.index()))).collect()
    }

    pub(super) fn check(&self, edition: &Edition) -> Result<(), Flaw> {
        for place in self.steps.as_flattened() {
            match place {
                Place::Room(room) => Flaw::BadMap.unless(room.codes().len() <= 12 && room.limit().0 <= 200)?,
                Place::Monster(foe) | Place::Danger(foe) => foe.check(edition)?,
                Place::Event(event) => Flaw::UnknownEvent.unless(edition.events().contains(event))?,
                Place::Rumour(events) => {
                    Flaw::UnknownEvent.unless(events.iter().all(|it| edition.events().contains(it)))?
                }
                Place::Lair(_) => return Err(Flaw::BadMap),
                Place::Shop | Place::Camp => {}
            }
        }
        Flaw::UnknownPower.unless(self.powers.iter().all(|id| edition.powers().contains(id)))?;
        self.lair.check(edition)
    }
}

/// Every route meets two or three rooms and two or three monsters, and the last step offers a camp.
fn is_fair(steps: &Steps) -> bool {
    let meets_two_or_three = |is_counted: fn(&Place) -> bool| {
        let (fewest, most) = met_on_routes(steps, is_counted);
        fewest >= 2 && most <= 3
    };
    let has_twice = |places: &[Place; 3], place| places.iter().filter(|&&it| it == place).count() > 1;
    meets_two_or_three(|place| matches!(place, Place::Room(_)))
        && meets_two_or_three(|place| place.foe().is_some())
        && steps[STEPS - 1].contains(&Place::Camp)
        && !steps.iter().any(|places| has_twice(places, Place::Shop) || has_twice(places, Place::Camp))
}

/// The fewest and the most such places on any route.
fn met_on_routes(steps: &Steps, is_counted: fn(&Place) -> bool) -> (u32, u32) {
    let widest = |(fewest, most): (u32, u32), (few, many): (u32, u32)| (fewest.min(few), most.max(many));
    let mut up_to_lane = [(0, 0); Lane::ALL.len()];
    for places in steps {
        up_to_lane = Lane::ALL.map(|lane| {
            let (fewest, most) = lane.neighbours().map(|before| up_to_lane[before.index()]).fold((u32::MAX, 0), widest);
            let here = u32::from(is_counted(&places[lane.index()]));
            (fewest + here, most + here)
        });
    }
    up_to_lane.into_iter().fold((u32::MAX, 0), widest)
}

/// Different species, as far as the pool has them.
fn foes(pool: &MonsterPool, except: Option<MonsterId>, count: usize, edition: &Edition, dice: &mut Dice) -> Vec<Foe> {
    let species = shuffled(pool.species.iter().copied().filter(|&it| Some(it) != except).collect(), dice);
    species.into_iter().cycle().take(count).map(|species| Foe::drawn(pool, species, edition, dice)).collect()
}

/// Spaced sends always get out in time, so no room needs more credit than it has codes. More credit buys minutes.
/// In some rooms the padlock allows one try only, so that a guess at minute 0 is not free everywhere.
fn drawn_room(act: usize, dice: &mut Dice) -> Room {
    let codes = between(dice, 3 + u32::from(act > 0), 4 + u32::from(act > 0));
    let (reply_min, width) = (between(dice, 8, 16), between(dice, 6, 10));
    let (jam, spare) = (between(dice, reply_min - 2, reply_min + width), between(dice, 2, width + 4));
    let by_spacing = |sends: u32| reply_min + width * sends - 1;
    let has_one_try = below(dice, 5) < 2;
    let limit = spare + if has_one_try { by_spacing(codes - 1) } else { by_spacing(codes - 2).max(jam + 1) };
    let jam = if has_one_try { limit } else { jam };
    let numbers = RoomNumbers { codes, limit, reply_min, reply_max: reply_min + width - 1, jam, messages: None };
    Room::new(numbers).expect("the numbers are small")
}

pub(super) fn shuffled<T>(mut items: Vec<T>, dice: &mut impl Rng) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, below(dice, last + 1));
    }
    items
}
