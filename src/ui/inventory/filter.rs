//! Which entries the collection shows.

use crate::game::CataloguePage;
use crate::rules::packs::{ItemType, Rarity};
use crate::text::{Caption, Text, t};
use crate::ui::keymap::Intent;
use crate::ui::widgets::Field;

const LONGEST_SEARCH: usize = 40;

pub struct Filter {
    pub search: Field,
    owned: Option<bool>,
    item_type: Option<ItemType>,
    rarity: Option<Rarity>,
}

impl Default for Filter {
    fn default() -> Self {
        Self { search: Field::new("", LONGEST_SEARCH), owned: None, item_type: None, rarity: None }
    }
}

impl Filter {
    pub fn act(&mut self, intent: Intent) {
        match intent {
            Intent::FilterOwned => self.owned = following(&[true, false], self.owned),
            Intent::FilterType => self.item_type = following(&ItemType::ALL, self.item_type),
            Intent::FilterRarity => self.rarity = following(&Rarity::ALL, self.rarity),
            Intent::Back => *self = Self::default(),
            _ => {}
        }
    }

    pub fn is_on(&self) -> bool {
        self.has_words() || self.owned.is_some() || self.item_type.is_some() || self.rarity.is_some()
    }

    fn has_words(&self) -> bool {
        !self.search.value().is_empty()
    }

    /// A search covers every page, and only items have a type or a rarity.
    pub fn covers(&self, page: CataloguePage, open: CataloguePage) -> bool {
        if self.item_type.is_some() || self.rarity.is_some() {
            page == CataloguePage::Items
        } else {
            page == open || self.has_words()
        }
    }

    pub fn shows(&self, caption: &Caption) -> bool {
        let item = caption.exhibit.subject.item();
        self.owned.is_none_or(|owned| owned == caption.exhibit.record.is_some())
            && self.item_type.is_none_or(|only| item.is_some_and(|it| it.item_type() == only))
            && self.rarity.is_none_or(|only| item.is_some_and(|it| it.rarity() == only))
            && (!self.has_words() || caption.matches(self.search.value()))
    }

    /// The filters that are on, the search aside.
    pub fn names(&self, text: Text) -> Vec<String> {
        let owned = self.owned.map(|owned| t!(text, if owned { "filter-owned" } else { "filter-missing" }));
        [owned, self.item_type.map(|it| text.of("type", it)), self.rarity.map(|it| text.of("rarity", it))]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// Goes through all the values, and then to none.
fn following<T: Copy + PartialEq>(all: &[T], current: Option<T>) -> Option<T> {
    all.get(all.iter().position(|&it| Some(it) == current).map_or(0, |at| at + 1)).copied()
}
