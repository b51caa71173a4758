//! An act's map: six steps of three places, and then the great monster's lair.

use itertools::Itertools;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Build, Foe};
use crate::content::{Edition, EventId, LANES, MapKind, MonsterId, MonsterPool, PowerId, Roads, STEPS, Site};
use crate::game::Flaw;
use crate::rules::effects::Effect;
use crate::rules::escape::Room;
use crate::rules::{Dice, below, is_default};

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
    pub(super) steps: Steps,
    pub lair: Foe,
    /// The great monster's, in the order in which they fall asleep.
    #[serde(default, skip_serializing_if = "is_default")]
    pub powers: Vec<PowerId>,
    /// Without them, each lane leads to its neighbours too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) roads: Option<Roads>,
}

pub(super) type Steps = [[Place; Lane::ALL.len()]; STEPS];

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
    pub(super) fn drawn(act: usize, build: &Build, dice: &mut Dice) -> Self {
        match build.edition.rules.maps {
            MapKind::LaidOut => Self::laid_out(act, build.edition, build.modifiers.grants(Effect::Warm), dice),
            MapKind::Scattered => Self::scattered(act, build.edition, dice),
        }
    }

    /// A witcher for whom every padlock is warm meets none that takes two codes.
    fn laid_out(act: usize, edition: &Edition, is_always_warm: bool, dice: &mut Dice) -> Self {
        let (rules, maps, most) = (edition.act(act), &edition.maps[act], STEPS * LANES);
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

/// Different species, as far as the pool has them.
pub(super) fn foes(
    pool: &MonsterPool,
    except: Option<MonsterId>,
    count: usize,
    edition: &Edition,
    dice: &mut Dice,
) -> Vec<Foe> {
    let species = shuffled(pool.species.iter().copied().filter(|&it| Some(it) != except).collect(), dice);
    species.into_iter().cycle().take(count).map(|species| Foe::drawn(pool, species, edition, dice)).collect()
}

pub(super) fn shuffled<T>(mut items: Vec<T>, dice: &mut impl Rng) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, below(dice, last + 1));
    }
    items
}
