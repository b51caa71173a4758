//! What an edition's hints go by. No rule reads any of it, so it may change after the edition is released.

use std::collections::BTreeMap;

use serde::Deserialize;
use strum::{EnumCount, VariantArray};

use super::{ACTS, CharmId, EventId, PotionId, SchoolId};
use crate::rules::packs::ItemId;

/// How many pairs there are of an act and a lair that is still to come in it.
pub const LAIR_PAIRS: usize = ACTS * (ACTS + 1) / 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HintKind {
    Worths,
    Estimate,
}

pub enum Hints {
    Worths(Worths),
    Estimate(Weights),
}

/// What the first edition's hints take things to be worth, in hp.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Worths {
    pub minute: f64,
    pub coin: f64,
    pub pack: f64,
    pub charm: f64,
    /// A credit is worth this much to someone with none, and half of it to someone with `ample_credit`.
    pub first_credit: f64,
    pub ample_credit: f64,
    /// What a plain and a dangerous monster further along the route cost, all told.
    pub monster: f64,
    pub danger: f64,
    pub camp: f64,
    pub event: f64,
    /// Gear is weighed against a cut-down great monster, whose fight stands for this many.
    pub fights_ahead: f64,
    /// What each charm saves in an act, beyond what the duel solver finds.
    pub charms: BTreeMap<CharmId, i16>,
}

/// The fitted part of the estimate. Each weight adds to the log-odds of winning in one lair.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// How far the estimate is, on average, from the one that has the exact odds at a lair's door.
    pub error: f64,
    /// By act, the share of the lair's cost that a plain and a dangerous monster cost.
    pub monster_shares: [f64; ACTS],
    pub danger_shares: [f64; ACTS],
    /// For the hardship that each rank adds, from the second.
    pub ranks: Vec<f64>,
    /// Each has a weight for the three lairs as seen from act 1, for the last two from act 2, and for the last from act 3.
    pub terms: BTreeMap<Factor, [f64; LAIR_PAIRS]>,
    pub schools: BTreeMap<SchoolId, f64>,
    pub charms: BTreeMap<CharmId, f64>,
    pub items: BTreeMap<ItemId, f64>,
    pub potions: BTreeMap<PotionId, f64>,
    pub sequels: BTreeMap<EventId, f64>,
}

/// A figure that bears on the chance in a lair. The counts are those of the best road through the act in hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, EnumCount, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Factor {
    /// It is always 1.
    Base,
    /// The share of the act's steps that is left.
    Steps,
    /// The witcher's hp divided by the solved cost of the lair, which is its mean plus its spread.
    Margin,
    /// The margin times the steps, since from afar it stands in for the safety.
    MarginAfar,
    /// How many spreads his hp is above the mean cost. It counts for more as the lair comes near.
    Safety,
    /// The share of his hp with which he will begin the next act.
    Health,
    Packs,
    /// Choices of a free charm.
    Trophies,
    /// Signs learned and items tempered in camps.
    Lessons,
    Events,
    /// The coins spent on gear and charms, in hundreds.
    Shopping,
    /// The coins and the credit that are left at the lair.
    Coins,
    Credit,
    /// How many more powers will be awake than the lair was solved with.
    Powers,
    /// The minutes to spare, in tens.
    Minutes,
    Potions,
    Signs,
    Charms,
    BreakOuts,
}

/// Something with a weight of its own, for whatever it does that no solved fight shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Particular {
    /// The hardship of the rank that is so many above the second.
    Hardship(usize),
    School(SchoolId),
    Charm(CharmId),
    /// One that is worn. Its weight says how much more or less it is worth later than today's fights show.
    Item(ItemId),
    Potion(PotionId),
    Sequel(EventId),
}

impl Weights {
    /// Whatever the table does not name has no weight.
    pub fn of(&self, particular: Particular) -> f64 {
        let weight = match particular {
            Particular::Hardship(index) => self.ranks.get(index),
            Particular::School(id) => self.schools.get(&id),
            Particular::Charm(id) => self.charms.get(&id),
            Particular::Item(id) => self.items.get(&id),
            Particular::Potion(id) => self.potions.get(&id),
            Particular::Sequel(id) => self.sequels.get(&id),
        };
        weight.copied().unwrap_or(0.0)
    }

    /// Where the weights for a lair, as seen from an act, stand in a term's row. Both count from 0.
    pub fn pair(act: usize, lair: usize) -> usize {
        (0..act).map(|earlier| ACTS - earlier).sum::<usize>() + lair - act
    }

    pub fn of_terms(&self, pair: usize) -> [f64; Factor::COUNT] {
        std::array::from_fn(|term| self.terms.get(&Factor::VARIANTS[term]).map_or(0.0, |row| row[pair]))
    }
}
