//! The signs that a witcher can learn.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Action;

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

impl From<Sign> for Action {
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
