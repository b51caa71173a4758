//! What an item is.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr};

use super::Modifier;

/// How rare an item is, from the most common up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
    Legendary,
}

impl Rarity {
    /// Every rarity, in order.
    pub const ALL: [Self; 4] = [Self::Common, Self::Uncommon, Self::Rare, Self::Legendary];

    /// The rarity `steps` higher, stopping at legendary.
    pub fn climb(self, steps: usize) -> Self {
        Self::ALL[(self as usize).saturating_add(steps).min(Self::Legendary as usize)]
    }
}

/// Where an item is worn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum ItemType {
    Weapon,
    Helmet,
    Armor,
    Shield,
}

impl ItemType {
    /// Every type, in order.
    pub const ALL: [Self; 4] = [Self::Weapon, Self::Helmet, Self::Armor, Self::Shield];
}

/// One of the 32 items.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Item {
    /// The name that commands and saves use.
    pub id: String,
    /// Its English name.
    pub name: String,
    /// Where it is worn.
    #[serde(rename = "type")]
    pub item_type: ItemType,
    /// How rare it is.
    pub rarity: Rarity,
    /// What wearing it does.
    pub effects: Vec<Modifier>,
}
