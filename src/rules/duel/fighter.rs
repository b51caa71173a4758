//! The four stats, and a fighter who has them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

/// One of a fighter's four stats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[allow(missing_docs)]
pub enum Stat {
    Hp,
    Defense,
    Strength,
    Weapon,
}

impl Stat {
    /// Every stat, in order.
    pub const ALL: [Self; 4] = [Self::Hp, Self::Defense, Self::Strength, Self::Weapon];
    /// The largest value of any stat.
    pub const MAX: u32 = 1_000_000;

    /// The values it may have.
    pub fn range(self) -> RangeInclusive<u32> {
        u32::from(self == Self::Hp)..=Self::MAX
    }
}

/// A value outside [`Stat::range`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{stat} is {value}, but must be from {} to {}", stat.range().start(), stat.range().end())]
pub struct StatError {
    /// Which stat.
    pub stat: Stat,
    /// What it was given.
    pub value: u32,
}

/// Hp, defense, strength and weapon, each within its range.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u32; 4]")]
pub struct Stats([u32; 4]);

impl Stats {
    /// The classic witcher's.
    pub const WITCHER: Self = Self([1000, 100, 120, 250]);
    /// The classic griffin's.
    pub const GRIFFIN: Self = Self([2000, 120, 150, 0]);

    /// One stat's value.
    pub fn get(&self, stat: Stat) -> u32 {
        self.0[stat as usize]
    }

    /// The same stats with one changed.
    pub fn with(mut self, stat: Stat, value: u32) -> Result<Self, StatError> {
        if !stat.range().contains(&value) {
            return Err(StatError { stat, value });
        }
        self.0[stat as usize] = value;
        Ok(self)
    }

    /// Strength and weapon together.
    pub fn attack(&self) -> u32 {
        self.get(Stat::Strength) + self.get(Stat::Weapon)
    }
}

impl TryFrom<[u32; 4]> for Stats {
    type Error = StatError;

    /// Takes the values in the order of [`Stat::ALL`].
    fn try_from(values: [u32; 4]) -> Result<Self, StatError> {
        Stat::ALL.into_iter().zip(values).try_fold(Self::WITCHER, |stats, (stat, value)| stats.with(stat, value))
    }
}

/// Someone in a fight, with the hp they have left.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    name: String,
    hp: u32,
}

impl Fighter {
    /// A fighter at full health.
    pub fn new(name: impl Into<String>, stats: Stats) -> Self {
        Self { name: name.into(), hp: stats.get(Stat::Hp) }
    }

    /// The hp left.
    pub fn hp(&self) -> u32 {
        self.hp
    }

    /// Name and hp, as in `Witcher: 850 HP`.
    pub fn status(&self) -> String {
        format!("{}: {} HP", self.name, self.hp)
    }

    /// Takes hp away, stopping at 0.
    pub fn change_hp(&mut self, amount: u32) {
        self.hp = self.hp.saturating_sub(amount);
    }
}
