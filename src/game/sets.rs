//! The sets that a player can complete: a type of item, a rarity, or a page of the collection.

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::game::CataloguePage;
use crate::rules::packs::{Inventory, ItemId, ItemType, Rarity};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CollectedSet {
    Type(ItemType),
    Rarity(Rarity),
    Page(CataloguePage),
}

impl CollectedSet {
    pub fn items(self) -> impl Iterator<Item = ItemId> {
        ItemId::all().filter(move |item| match self {
            Self::Type(item_type) => item.item_type() == item_type,
            Self::Rarity(rarity) => item.rarity() == rarity,
            Self::Page(page) => page == CataloguePage::Items,
        })
    }
}

impl Profile {
    /// How many entries of a page have been found, and how many it has.
    pub fn page_count(&self, page: CataloguePage, items: &Inventory) -> (usize, usize) {
        let entries = self.catalogue(page, items);
        (entries.iter().filter(|it| it.record.is_some()).count(), entries.len())
    }

    /// The campaign's sets that are complete and have yet to be celebrated.
    pub fn sets_to_celebrate(&self) -> Vec<CollectedSet> {
        let items = self.collection().inventory();
        let is_complete = |set: &CollectedSet| match *set {
            CollectedSet::Type(_) | CollectedSet::Rarity(_) => set.items().all(|item| items.count(item) > 0),
            CollectedSet::Page(page) => matches!(self.page_count(page, items), (found, all) if found == all),
        };
        let sets = ItemType::ALL.map(CollectedSet::Type).into_iter().chain(Rarity::ALL.map(CollectedSet::Rarity));
        let sets = sets.chain(self.pages().into_iter().map(CollectedSet::Page));
        sets.filter(|set| !self.celebrated.contains(set)).filter(is_complete).collect()
    }
}
