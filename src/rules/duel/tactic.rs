//! Everything the witcher can do with a turn: the five actions, and the signs that he may have learned.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Action;

/// The witcher's move for one turn, as the engine knows it. An [`Action`] is one of the first five.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Tactic {
    Attack,
    Igni,
    Listen,
    Flee,
    Guard,
    Quen,
    Yrden,
    Aard,
    Axii,
}

/// A sign that has to be learned. Every witcher knows Igni.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Sign {
    /// A shield that stays until it is hit.
    Quen,
    /// A trap: the next two attacks cannot miss, and do half as much again.
    Yrden,
    /// A blast that cancels the move shown, whatever it is.
    Aard,
    /// A hex that swaps the monster's next two moves.
    Axii,
}

/// The signs that a witcher knows, one bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Sign>", into = "Vec<Sign>")]
pub struct Signs(u8);

impl Tactic {
    pub(crate) const COUNT: usize = Self::VARIANTS.len();

    /// The nearest of the five actions. A sign is cast, so it reads as Igni.
    pub(crate) fn action(self) -> Action {
        Action::ALL.into_iter().find(|&action| Self::from(action) == self).unwrap_or(Action::Igni)
    }

    pub(crate) fn sign(self) -> Option<Sign> {
        Sign::VARIANTS.iter().copied().find(|&sign| Self::from(sign) == self)
    }

    /// Its key, from 1.
    pub(crate) fn key(self) -> u32 {
        self as u32 + 1
    }
}

impl From<Action> for Tactic {
    fn from(action: Action) -> Self {
        match action {
            Action::Attack => Self::Attack,
            Action::Igni => Self::Igni,
            Action::Listen => Self::Listen,
            Action::Flee => Self::Flee,
            Action::Guard => Self::Guard,
        }
    }
}

impl From<Sign> for Tactic {
    fn from(sign: Sign) -> Self {
        match sign {
            Sign::Quen => Self::Quen,
            Sign::Yrden => Self::Yrden,
            Sign::Aard => Self::Aard,
            Sign::Axii => Self::Axii,
        }
    }
}

impl Signs {
    pub const NONE: Self = Self(0);

    pub fn has(self, sign: Sign) -> bool {
        self.with(sign) == self
    }

    pub fn with(self, sign: Sign) -> Self {
        Self(self.0 | 1 << sign as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = Sign> {
        Sign::VARIANTS.iter().copied().filter(move |&sign| self.has(sign))
    }
}

impl FromIterator<Sign> for Signs {
    fn from_iter<T: IntoIterator<Item = Sign>>(signs: T) -> Self {
        signs.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Sign>> for Signs {
    fn from(signs: Vec<Sign>) -> Self {
        signs.into_iter().collect()
    }
}

impl From<Signs> for Vec<Sign> {
    fn from(signs: Signs) -> Self {
        signs.iter().collect()
    }
}
