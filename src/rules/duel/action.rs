//! What the witcher can do, and who decides it.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Sign;

/// The witcher's move for one turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Action {
    /// Key 1: a blow that may miss.
    Attack,
    /// Key 2: fire that never misses and ignores defense. On a contract it costs 1 stamina.
    Igni,
    /// Key 3: Dandelion says a line. On a contract it restores all stamina.
    Listen,
    /// Key 4: the fight ends.
    Flee,
    /// Key 5, on a contract only: blocks part of the monster's move.
    Guard,
    /// Key 6: casts [`Sign::Quen`].
    Quen,
    /// Key 7: casts [`Sign::Yrden`].
    Yrden,
    /// Key 8: casts [`Sign::Aard`].
    Aard,
    /// Key 9: casts [`Sign::Axii`].
    Axii,
}

impl Action {
    /// Every action, in the order of their keys.
    pub const ALL: [Self; 9] = [
        Self::Attack,
        Self::Igni,
        Self::Listen,
        Self::Flee,
        Self::Guard,
        Self::Quen,
        Self::Yrden,
        Self::Aard,
        Self::Axii,
    ];

    /// The sign that it casts, if that has to be learned.
    pub fn sign(self) -> Option<Sign> {
        Sign::VARIANTS.iter().copied().find(|&sign| Self::from(sign) == self)
    }

    /// The action that a typed answer names, if it is one of the keys 1 to 9.
    pub fn from_answer(answer: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.key().to_string() == answer.trim())
    }

    /// Its key, from 1.
    pub fn key(self) -> u32 {
        self as u32 + 1
    }
}

/// Why an action cannot be taken. It costs no turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Unavailable {
    /// Igni with no stamina left.
    #[error("Igni needs 1 stamina")]
    NoStamina,
    /// Guarding under the classic rules.
    #[error("there is no guarding in the classic duel")]
    NoGuard,
    /// Any action once the fight has ended.
    #[error("the fight is over")]
    Over,
    /// A sign under the classic rules.
    #[error("Igni is the only sign in the classic duel")]
    NoSigns,
    /// A sign that the witcher does not know.
    #[error("the witcher has not learned that sign")]
    NotLearned,
    /// A sign that costs more stamina than is left.
    #[error("that sign needs more stamina")]
    TooTired,
    /// Quen or Yrden while it is still whole.
    #[error("that sign is already cast")]
    AlreadyCast,
    /// Axii against a monster that shows one move.
    #[error("Axii needs a monster that shows two moves")]
    OneMoveShown,
}

/// How much of the duel is switched on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// The witcher attacks every turn and the monster never moves.
    One,
    /// The witcher attacks every turn and the monster moves too.
    Two,
    /// The player chooses.
    Three,
}

impl Level {
    /// The level with this number, from 1 to 3.
    pub fn new(number: u32) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].into_iter().find(|level| level.number() == number)
    }

    /// Its number, from 1 to 3.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    /// The reflex that plays this level, unless the player does.
    pub fn reflex(self) -> Option<Reflex> {
        (self != Self::Three).then_some(Reflex::Attack)
    }
}

/// A way to play without thinking.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reflex {
    /// Always attack.
    Attack,
    /// Cast Igni whenever possible, and listen otherwise.
    Igni,
}

impl Reflex {
    pub(crate) fn choose(self, can_cast: bool) -> Action {
        match self {
            Self::Attack => Action::Attack,
            Self::Igni if can_cast => Action::Igni,
            Self::Igni => Action::Listen,
        }
    }
}
