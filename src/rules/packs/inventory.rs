//! What a player owns, and how long the fair packs have left them waiting.

use std::collections::BTreeMap;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Card, ItemId, Pack, PackKind, PackRarity, Rarity};

/// After this many fair packs with nothing new, the next one must bring something.
const LONGEST_DROUGHT: u8 = 2;

/// Every item received, with counts. The last copy never leaves, so a count of 0 means never owned.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Inventory {
    counts: [u64; ItemId::COUNT],
    droughts: [u8; PackRarity::ALL.len()],
}

impl Inventory {
    /// A new player's: empty.
    pub fn new() -> Self {
        Self::default()
    }

    /// Opens one pack and keeps its items.
    pub fn open(&mut self, pack: Pack, rng: &mut impl Rng) -> [Card; Pack::CARDS] {
        let rarity = pack.rarity.rarity();
        let owed: Vec<ItemId> = if self.is_owed(pack) { self.missing(rarity).collect() } else { Vec::new() };
        let (items, dealt) = (pack.deal(&owed, rng), pack.rarity.dealt());
        let cards =
            std::array::from_fn(|place| Card { item: items[place], dealt: dealt[place], new: self.add(items[place]) });
        if pack.kind == PackKind::Fair {
            let drought = &mut self.droughts[pack.rarity as usize];
            let relieved = cards.iter().any(|card: &Card| card.new && card.item.rarity() == rarity);
            *drought = if relieved { 0 } else { (*drought + 1).min(LONGEST_DROUGHT) };
        }
        cards
    }

    /// Gives the player `packs` packs and keeps their items.
    pub fn give(&mut self, pack: Pack, packs: u64, rng: &mut impl Rng) {
        for _ in 0..packs {
            self.open(pack, rng);
        }
    }

    /// Adds one copy, and says whether it is the first.
    pub fn add(&mut self, item: ItemId) -> bool {
        let count = &mut self.counts[item.index()];
        *count = count.saturating_add(1);
        *count == 1
    }

    /// Takes away up to `copies`, never the last one, and says how many went.
    pub fn remove_spares(&mut self, item: ItemId, copies: u64) -> u64 {
        let removed = copies.min(self.count(item).saturating_sub(1));
        self.counts[item.index()] -= removed;
        removed
    }

    /// How many copies the player has.
    pub fn count(&self, item: ItemId) -> u64 {
        self.counts[item.index()]
    }

    /// The items owned and their counts, in catalogue order.
    pub fn owned(&self) -> impl Iterator<Item = (ItemId, u64)> + '_ {
        ItemId::all().map(|item| (item, self.count(item))).filter(|&(_, count)| count > 0)
    }

    /// The items of a rarity that the player has never owned.
    pub fn missing(&self, rarity: Rarity) -> impl Iterator<Item = ItemId> + '_ {
        ItemId::all().filter(move |&item| item.rarity() == rarity && self.count(item) == 0)
    }

    /// Within how many fair packs a new item of this rarity is certain: 1 to 3, or `None` if none is left.
    pub fn new_item_within(&self, rarity: PackRarity) -> Option<u8> {
        self.missing(rarity.rarity()).next().map(|_| Self::LONGEST_WAIT - self.droughts[rarity as usize])
    }

    pub(crate) const LONGEST_WAIT: u8 = LONGEST_DROUGHT + 1;

    /// Whether opening this pack now would call on the fair guarantee.
    pub(crate) fn is_owed(&self, pack: Pack) -> bool {
        pack.kind == PackKind::Fair && self.new_item_within(pack.rarity) == Some(1)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    items: BTreeMap<ItemId, u64>,
    fair_droughts: BTreeMap<PackRarity, u8>,
}

impl From<Inventory> for Stored {
    fn from(inventory: Inventory) -> Self {
        Self {
            items: inventory.owned().collect(),
            fair_droughts: PackRarity::ALL.into_iter().zip(inventory.droughts).collect(),
        }
    }
}

impl TryFrom<Stored> for Inventory {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let mut inventory = Self::new();
        for (item, count) in stored.items {
            inventory.counts[item.index()] = count;
        }
        for (rarity, drought) in stored.fair_droughts {
            if drought > LONGEST_DROUGHT {
                return Err("a fair pack's count is above 2");
            }
            inventory.droughts[rarity as usize] = drought;
        }
        Ok(inventory)
    }
}
