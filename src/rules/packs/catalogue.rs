//! The built-in items and the handle that names one.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Item, ItemType, Rarity};

static ITEMS: LazyLock<Vec<Item>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Catalogue {
        items: Vec<Item>,
    }
    toml::from_str::<Catalogue>(include_str!("../../../assets/items.toml")).expect("the built-in items are valid").items
});

/// A built-in item. It is written, in saves and JSON, as the item's `id`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId(u8);

impl ItemId {
    pub(crate) const COUNT: usize = 32;
    /// How many items share a type and a rarity.
    pub(crate) const VARIANTS: usize = 2;
    pub(crate) const PER_RARITY: usize = Self::VARIANTS * ItemType::ALL.len();

    /// Every item, by type and then by rarity.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The item with this id, in any letter case.
    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|candidate| candidate.item().id.eq_ignore_ascii_case(id))
    }

    /// Its name and effects.
    pub fn item(self) -> &'static Item {
        &ITEMS[self.index()]
    }

    /// Where it is worn.
    pub fn item_type(self) -> ItemType {
        ItemType::ALL[self.index() / (Self::VARIANTS * Rarity::ALL.len())]
    }

    /// How rare it is.
    pub fn rarity(self) -> Rarity {
        Rarity::ALL[self.index() / Self::VARIANTS % Rarity::ALL.len()]
    }

    /// The catalogue is laid out as a grid, which keeps dealing a card free of look-ups.
    pub(crate) fn at(item_type: ItemType, rarity: Rarity, variant: usize) -> Self {
        Self(((item_type as usize * Rarity::ALL.len() + rarity as usize) * Self::VARIANTS + variant) as u8)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for ItemId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.item().id)
    }
}

impl Serialize for ItemId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.item().id)
    }
}

impl<'de> Deserialize<'de> for ItemId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::find(&id).ok_or_else(|| de::Error::custom(format_args!("unknown item {id:?}")))
    }
}
