//! An edition of the Hunt: a folder with all that its rules read. Once released, it never changes.

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::campaign::read_monster;
use super::hints::{HintKind, Hints};
use super::shelf::{ContentError, Files, Shelf};
use super::venues::VenuesFile;
use super::{CharmId, Content, EventId, Layout, MonsterId, PotionId, PowerId, Price, SchoolId, Stock, TraitId, Venue};
use crate::content::Weights;
use crate::formats::monster::MonsterFile;
use crate::rules::duel::Monster;
use crate::rules::effects::{Effects, Modifier};
use crate::rules::escape::Room;
use crate::rules::packs::{ItemId, Pack, PackKind, PackRarity};

pub const ACTS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EditionNumber(pub u32);

/// A hunt's difficulty, counted from 1. Each adds one hardship to those of the ranks before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank(NonZeroU8);

pub struct Edition {
    pub number: EditionNumber,
    pub rules: EditionFile,
    pub charms: Vec<Charm>,
    pub potions: Vec<Potion>,
    /// The layouts and rooms of each act. An edition with scattered maps has none.
    pub maps: Vec<ActMaps>,
    pub hints: Hints,
    pub(super) venues: VenuesFile,
    pub(super) items: BTreeMap<ItemId, Vec<Modifier>>,
    pub(super) monsters: Shelf<MonsterId, MonsterFile>,
    files: &'static Files,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EditionFile {
    pub maps: MapKind,
    hints: HintKind,
    /// Whether rooms are played live, with few messages, and not by a plan made at the start.
    pub live_rooms: bool,
    /// Whether a fight shows the witcher's school, and names the charms and powers that act in it.
    pub shows_kit_in_fights: bool,
    /// Whether the bag counts the places for charms. An edition with more places than charms has no need to.
    pub shows_charm_places: bool,
    /// Hp and blows stay multiples of this, which keeps a fight quick to solve.
    pub step: NonZeroU8,
    pub charm_places: u8,
    pub potion_places: u8,
    /// How many further copies of an item each add its first modifier again.
    pub most_tempers: u8,
    /// Whether a plain monster pays a pack, as a dangerous one does.
    pub monsters_pay_packs: bool,
    pub starting_credit: u8,
    pub starting_coins: u8,
    pub credit_a_win: u8,
    pub act_end_heals: u16,
    pub moon: Moon,
    pub score: Scoring,
    pub(super) ranks: Vec<Effects>,
    pub(super) traits: Vec<Named<TraitId>>,
    #[serde(default)]
    pub(super) powers: Vec<Named<PowerId>>,
    #[serde(default)]
    pub schools: Vec<School>,
    pub(super) acts: [Act; ACTS],
}

/// How an edition makes its maps.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MapKind {
    /// Each act takes one of the layouts in `maps.toml`, and rooms from the list there.
    LaidOut,
    /// Places are shuffled until every route is fair.
    Scattered,
}

/// The first three are in percent of the great monster's hp.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moon {
    pub percent: u8,
    pub weakest: u8,
    pub strongest: u8,
    /// For each of its powers, the minutes left that put it to sleep.
    #[serde(default)]
    pub sleep: Vec<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    pub place: u16,
    pub lair: u16,
    pub win: u16,
    pub credit: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Act {
    pub night: u16,
    pub breaking_out: u16,
    pub coins: u8,
    #[serde(default)]
    pub room_coins: u8,
    pack: PackRarity,
    pub monster: MonsterPool,
    pub danger: MonsterPool,
    pub lair: MonsterPool,
}

/// The monsters of one kind of place. The numbers are percentages.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterPool {
    pub hp: NonZeroU8,
    pub might: NonZeroU8,
    pub marked: u8,
    pub species: Vec<MonsterId>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Named<Id> {
    pub id: Id,
    modifiers: Vec<Modifier>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct School {
    pub id: SchoolId,
    /// Beside the edition's starting credit.
    #[serde(default)]
    pub credit: i8,
    #[serde(default)]
    pub effects: Effects,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charm {
    pub id: CharmId,
    pub effects: Effects,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Potion {
    pub id: PotionId,
    pub effects: Effects,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CharmsFile {
    charms: Vec<Charm>,
    #[serde(default)]
    potions: Vec<Potion>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActMaps {
    pub layouts: Vec<Layout>,
    pub rooms: Vec<Room>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapsFile {
    #[serde(default)]
    acts: Vec<ActMaps>,
}

impl Content {
    pub fn editions(self) -> impl DoubleEndedIterator<Item = EditionNumber> {
        self.0.editions.keys()
    }

    pub fn newest_edition(self) -> EditionNumber {
        self.editions().next_back().unwrap_or(EditionNumber::FIRST)
    }

    /// The edition that a new hunt is played by.
    pub fn newest(self) -> &'static Edition {
        self.edition(self.newest_edition()).expect("the first edition is built in")
    }

    pub fn edition(self, number: EditionNumber) -> Option<&'static Edition> {
        self.0.editions.get(number, || Edition::read(&self.0.files, number))
    }
}

impl Edition {
    pub(super) fn read(files: &'static Files, number: EditionNumber) -> Result<Self, ContentError> {
        let CharmsFile { charms, potions } = files.toml(&number.path("charms.toml"))?;
        let rules: EditionFile = files.toml(&number.path("edition.toml"))?;
        Ok(Self {
            number,
            hints: match rules.hints {
                HintKind::Worths => Hints::Worths(files.toml(&number.path("hints/worths.toml"))?),
                HintKind::Estimate => Hints::Estimate(files.toml(&number.path("hints/estimate.toml"))?),
            },
            rules,
            charms,
            potions,
            maps: files.toml::<MapsFile>(&number.path("maps.toml"))?.acts,
            venues: files.toml(&number.path("venues.toml"))?,
            items: files.toml(&number.path("items.toml"))?,
            monsters: Shelf::of(files.names(&number.path("monsters"), ".toml")),
            files,
        })
    }

    /// The act with this index, counted from 0. Past the last, it is the last.
    pub fn act(&self, act: usize) -> &Act {
        &self.rules.acts[act.min(ACTS - 1)]
    }

    pub fn charm(&self, id: CharmId) -> Option<&Charm> {
        self.charms.iter().find(|charm| charm.id == id)
    }

    pub fn potion(&self, id: PotionId) -> Option<&Potion> {
        self.potions.iter().find(|potion| potion.id == id)
    }

    pub fn school(&self, id: SchoolId) -> Option<&School> {
        self.rules.schools.iter().find(|school| school.id == id)
    }

    pub fn schools(&self) -> impl Iterator<Item = SchoolId> + '_ {
        self.rules.schools.iter().map(|school| school.id)
    }

    pub fn powers(&self) -> impl Iterator<Item = PowerId> + '_ {
        self.rules.powers.iter().map(|entry| entry.id)
    }

    pub fn power_modifiers(&self, id: PowerId) -> &[Modifier] {
        self.rules.powers.iter().find(|entry| entry.id == id).map_or(&[], |entry| &entry.modifiers)
    }

    /// The fitted part of the estimate of a whole hunt, if this edition has one.
    pub fn weights(&self) -> Option<&Weights> {
        if let Hints::Estimate(weights) = &self.hints { Some(weights) } else { None }
    }

    pub fn step(&self) -> u32 {
        self.rules.step.get().into()
    }

    pub fn item(&self, item: ItemId) -> &[Modifier] {
        self.items.get(&item).map_or(&[], Vec::as_slice)
    }

    pub fn monster(&self, id: MonsterId) -> Option<&Monster> {
        let read = || read_monster(self.files, &self.number.path("monsters"), id);
        self.monsters.get(id, read).map(|file| &file.monster)
    }

    pub fn has_monster(&self, id: MonsterId) -> bool {
        self.monsters.has(id)
    }

    pub fn traits(&self) -> impl ExactSizeIterator<Item = TraitId> + '_ {
        self.rules.traits.iter().map(|entry| entry.id)
    }

    pub fn trait_modifiers(&self, id: TraitId) -> &[Modifier] {
        self.rules.traits.iter().find(|entry| entry.id == id).map_or(&[], |entry| &entry.modifiers)
    }

    pub fn events(&self) -> impl Iterator<Item = EventId> + '_ {
        self.venues.events.iter().map(|event| event.id)
    }

    /// Those that can stand on an act's map. A sequel cannot, and the last act has no time left for one.
    pub fn events_in(&self, act: usize) -> Vec<EventId> {
        let sequels = |id| self.stock(Venue::Event(id)).iter().filter_map(|stock| stock.sequel);
        let all_sequels = Vec::from_iter(self.events().flat_map(sequels));
        self.events().filter(|id| !all_sequels.contains(id) && (act + 1 < ACTS || sequels(*id).count() == 0)).collect()
    }

    pub fn toll(&self, id: EventId) -> Option<Price> {
        self.venues.events.iter().find(|event| event.id == id)?.toll
    }

    pub fn stock(&self, venue: Venue) -> &[Stock] {
        match venue {
            Venue::Shop => &self.venues.shop,
            Venue::Camp => &self.venues.camp,
            Venue::Trophy => &self.venues.trophy,
            Venue::Swap => &[],
            Venue::Event(id) => self.venues.events.iter().find(|event| event.id == id).map_or(&[], |it| &it.offers),
        }
    }

    pub fn ranks(&self) -> impl Iterator<Item = Rank> + use<> {
        (1..=self.rules.ranks.len() as u32).filter_map(Rank::new)
    }

    /// Those of every rank up to this one.
    pub fn hardships(&self, rank: Rank) -> &[Effects] {
        &self.rules.ranks[..self.rules.ranks.len().min(rank.number() as usize)]
    }
}

impl Act {
    /// A consistent pack's odds do not depend on what was drawn before, so no choice changes the packs ahead.
    pub fn pack(&self) -> Pack {
        Pack { kind: PackKind::Consistent, rarity: self.pack }
    }
}

impl EditionNumber {
    pub const FIRST: Self = Self(1);

    pub(super) fn path(self, file: &str) -> String {
        format!("editions/{self}/{file}")
    }
}

impl FromStr for EditionNumber {
    type Err = std::num::ParseIntError;

    fn from_str(number: &str) -> Result<Self, Self::Err> {
        number.parse().map(Self)
    }
}

impl fmt::Display for EditionNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Rank {
    pub const FIRST: Self = Self(NonZeroU8::MIN);

    pub fn new(number: u32) -> Option<Self> {
        NonZeroU8::new(number.try_into().ok()?).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0.get().into()
    }
}
