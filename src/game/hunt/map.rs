//! An act's map: six steps of three places, and then the great monster's lair.

use itertools::{Itertools, iproduct};
use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::acts::{ActRules, Brood};
use super::{Encounter, Quarry};
use crate::game::MonsterId;
use crate::rules::escape::{Room, RoomNumbers};
use crate::rules::{Dice, below, between};

pub const STEPS: usize = 6;
/// Swaps tried on a map that starts with one kind of place to a step.
const SHUFFLES: usize = 400;

/// One of a step's three places. The next step is in the same lane or a neighbouring one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Lane(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    /// Its numbers before any charm, with no limit on messages.
    Room(Room),
    Monster(Quarry),
    Danger(Quarry),
    Shop,
    Camp,
    Event(Encounter),
    Lair(Quarry),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    steps: [[Place; Lane::ALL.len()]; STEPS],
    pub lair: Quarry,
}

type Steps = [[Place; Lane::ALL.len()]; STEPS];

impl Lane {
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];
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
    pub fn quarry(&self) -> Option<&Quarry> {
        match self {
            Self::Monster(quarry) | Self::Danger(quarry) | Self::Lair(quarry) => Some(quarry),
            _ => None,
        }
    }
}

impl Map {
    pub(super) fn drawn(act: usize, dice: &mut Dice) -> Self {
        let rules = ActRules::of(act);
        let lair = quarries(&rules.lair, None, 1, dice)[0];
        let monsters =
            quarries(&rules.monster, Some(lair.species), 5, dice).into_iter().map(Place::Monster).collect_vec();
        let dangers = quarries(&rules.danger, Some(lair.species), 2, dice).into_iter().map(Place::Danger).collect_vec();
        let events = shuffled(Encounter::VARIANTS.to_vec(), dice).into_iter().map(Place::Event).collect_vec();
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
        Self { steps, lair }
    }

    /// Steps count from 0. After the last, every lane leads to the lair.
    pub fn place(&self, step: usize, lane: Lane) -> Place {
        self.steps.get(step).map_or(Place::Lair(self.lair), |places| places[lane.index()])
    }

    pub(super) fn is_possible(&self) -> bool {
        let places = self.steps.as_flattened().iter();
        let is_small =
            |place: &Place| !matches!(place, Place::Room(room) if room.codes().len() > 8 || room.limit().0 > 200);
        places.clone().filter_map(Place::quarry).chain([&self.lair]).all(Quarry::is_possible)
            && places.clone().all(|place| is_small(place) && !matches!(place, Place::Lair(_)))
    }
}

/// Every route meets two or three rooms and two or three monsters, and the last step offers a camp.
fn is_fair(steps: &Steps) -> bool {
    let counts_on_routes = |counted: fn(&Place) -> bool| {
        let mut by_lane = [(0, 0); Lane::ALL.len()];
        for places in steps {
            by_lane = Lane::ALL.map(|lane| {
                let (here, before) =
                    (u32::from(counted(&places[lane.index()])), || lane.neighbours().map(|it| by_lane[it.index()]));
                (here + before().map(|it| it.0).min().unwrap_or(0), here + before().map(|it| it.1).max().unwrap_or(0))
            });
        }
        by_lane.iter().all(|&(fewest, most)| fewest >= 2 && most <= 3)
    };
    let is_twice_in_a_step =
        |(places, place): (&[Place; 3], Place)| places.iter().filter(|&&it| it == place).count() > 1;
    counts_on_routes(|place| matches!(place, Place::Room(_)))
        && counts_on_routes(|place| place.quarry().is_some())
        && steps[STEPS - 1].contains(&Place::Camp)
        && !iproduct!(steps, [Place::Shop, Place::Camp]).any(is_twice_in_a_step)
}

/// Different species, as far as the brood has them.
fn quarries(brood: &Brood, except: Option<MonsterId>, count: usize, dice: &mut Dice) -> Vec<Quarry> {
    let species = shuffled(brood.species.iter().copied().filter(|&it| Some(it) != except).collect(), dice);
    species.into_iter().cycle().take(count).map(|species| Quarry::drawn(brood, species, dice)).collect()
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
