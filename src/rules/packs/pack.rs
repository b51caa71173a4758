//! The three kinds of pack and how their five cards are dealt.

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use super::{ItemId, ItemType, Rarity};
use crate::rules::below;

/// How a pack picks its items.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum PackKind {
    /// Any item of the card's rarity.
    #[strum(to_string = "standard", serialize = "standard_pack")]
    Standard,
    /// Never more than two cards of one type.
    #[strum(to_string = "consistent", serialize = "consistent_pack")]
    Consistent,
    /// Consistent, and at the latest every third one brings a new item of its rarity.
    #[strum(to_string = "fair", serialize = "fair_pack")]
    Fair,
}

impl PackKind {
    /// Every kind, in order.
    pub const ALL: [Self; 3] = [Self::Standard, Self::Consistent, Self::Fair];
}

/// The rarities that packs come in.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[allow(missing_docs)]
pub enum PackRarity {
    Uncommon,
    Rare,
    Legendary,
}

impl PackRarity {
    /// Every rarity of pack, in order.
    pub const ALL: [Self; 3] = [Self::Uncommon, Self::Rare, Self::Legendary];

    /// The same rarity, as items have it.
    pub fn rarity(self) -> Rarity {
        Rarity::ALL[self as usize + 1]
    }

    /// The rarities of the five cards before they climb: two at the pack's own, three one lower.
    pub fn dealt(self) -> [Rarity; Pack::CARDS] {
        let (own, lower) = (self.rarity(), Rarity::ALL[self as usize]);
        [own, own, lower, lower, lower]
    }

    /// Picks the card that carries a fair pack's guarantee, taking away an upgrade if it has to.
    pub(crate) fn make_room_for_guarantee(self, rarities: &mut [Rarity; Pack::CARDS]) -> usize {
        let place = rarities.iter().position(|&rarity| rarity == self.rarity()).unwrap_or(0);
        rarities[place] = self.rarity();
        place
    }
}

/// An unopened pack. [`Inventory::open`](super::Inventory::open) opens it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pack {
    /// How it picks its items.
    pub kind: PackKind,
    /// The rarity of its two best cards before they climb.
    pub rarity: PackRarity,
}

/// A card out of a pack.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    /// What it is.
    pub item: ItemId,
    /// Its rarity before its upgrade.
    pub dealt: Rarity,
    /// Whether it is the first copy that the player has owned.
    pub new: bool,
}

impl Card {
    /// Whether it climbed above the rarity it was dealt at.
    pub fn upgraded(&self) -> bool {
        self.item.rarity() > self.dealt
    }
}

/// A card climbs at least `k + 1` rarities on this many rolls in a thousand.
const CLIMBS_PER_THOUSAND: [usize; 3] = [100, 10, 1];
const MOST_OF_A_TYPE: u8 = 2;

impl Pack {
    /// How many cards a pack holds.
    pub const CARDS: usize = 5;

    /// Every pack, by rarity and then by kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        PackRarity::ALL.into_iter().flat_map(|rarity| PackKind::ALL.map(|kind| Self { kind, rarity }))
    }

    /// Deals the items. If `owed` is not empty, one of them is among the five.
    pub(super) fn deal(self, owed: &[ItemId], rng: &mut impl Rng) -> [ItemId; Self::CARDS] {
        let mut rarities = self.rarity.dealt().map(|dealt| {
            let roll = below(rng, 1000);
            dealt.climb(CLIMBS_PER_THOUSAND.iter().filter(|&&rolls| roll < rolls).count())
        });
        let mut held = [0; ItemType::ALL.len()];
        let guaranteed = (!owed.is_empty()).then(|| {
            let item = owed[below(rng, owed.len())];
            held[item.item_type() as usize] += 1;
            (self.rarity.make_room_for_guarantee(&mut rarities), item)
        });
        std::array::from_fn(|place| match guaranteed {
            Some((at, item)) if at == place => item,
            _ => {
                let pick = below(rng, open_types(self.kind, held).count() * ItemId::VARIANTS);
                let item_type = open_types(self.kind, held).nth(pick / ItemId::VARIANTS).expect("the pick is in range");
                held[item_type as usize] += 1;
                ItemId::at(item_type, rarities[place], pick % ItemId::VARIANTS)
            }
        })
    }
}

/// The types that the next card may have, given how many of each the pack holds so far.
pub(crate) fn open_types(kind: PackKind, held: [u8; ItemType::ALL.len()]) -> impl Iterator<Item = ItemType> {
    ItemType::ALL
        .into_iter()
        .filter(move |&item_type| kind == PackKind::Standard || held[item_type as usize] < MOST_OF_A_TYPE)
}

/// The chance that a card dealt at this rarity ends at each.
pub(crate) fn climb_odds(dealt: Rarity) -> [f64; Rarity::ALL.len()] {
    let at_least =
        |steps: usize| if steps == 0 { 1000 } else { CLIMBS_PER_THOUSAND.get(steps - 1).copied().unwrap_or(0) };
    let mut rolls = [0; Rarity::ALL.len()];
    for steps in 0..=CLIMBS_PER_THOUSAND.len() {
        rolls[dealt.climb(steps) as usize] += at_least(steps) - at_least(steps + 1);
    }
    rolls.map(|rolls| rolls as f64 / 1000.0)
}
