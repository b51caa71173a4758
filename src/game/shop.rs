//! What packs cost and what spare cards fetch. Every pack costs more than its cards fetch on average.

use serde::{Deserialize, Serialize};

use super::Chapter;
use crate::rules::packs::{Pack, PackRarity, Rarity};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coins(pub u64);

impl Coins {
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

pub fn price(pack: Pack) -> Coins {
    Coins([[30, 35, 45], [90, 100, 120], [250, 275, 330]][pack.rarity as usize][pack.kind as usize])
}

pub fn resale(rarity: Rarity, copies: u64) -> Coins {
    Coins(copies.saturating_mul([2, 5, 15, 50][rarity as usize]))
}

/// The chapter from which the shop sells packs of this rarity, and stars pay them.
pub fn sold_from(rarity: PackRarity) -> Chapter {
    Chapter::all().nth([0, 4, 8][rarity as usize]).unwrap_or(Chapter::LAST)
}
