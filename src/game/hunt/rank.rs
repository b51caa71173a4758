//! The five ranks. Each adds one hardship to those of the ranks before it.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Rank(u32);

impl Rank {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const FIRST: Self = Self(1);

    pub fn number(self) -> u32 {
        self.0
    }

    pub(super) fn following(self) -> Self {
        Self::try_from(self.0 + 1).unwrap_or(self)
    }

    pub(super) fn night_shorter_by(self) -> u32 {
        if self.0 >= 2 { 12 } else { 0 }
    }

    pub(super) fn price_percent(self) -> u32 {
        if self.0 >= 3 { 125 } else { 100 }
    }

    pub(super) fn heal_percent(self) -> u32 {
        if self.0 >= 4 { 75 } else { 100 }
    }

    pub(super) fn monster_hp_percent(self) -> u32 {
        if self.0 >= 5 { 115 } else { 100 }
    }
}

impl TryFrom<u32> for Rank {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|rank| rank.0 == number).ok_or("a rank is from 1 to 5")
    }
}
