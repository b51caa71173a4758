//! The forge, which makes a chosen missing item, and what packs would cost instead.

use super::Profile;
use crate::content::{Chapter, Coins, Content};
use crate::rules::packs::{ItemId, Pack, PackRarity, Rarity};
use crate::solve::packs::mean_packs_to_find;

/// The forge's price for one item, beside the cheapest way to a new item of that rarity by packs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ForgeQuote {
    pub price: Coins,
    pub pack: Pack,
    /// The mean coins spent on that pack until one brings a missing item of the rarity. Selling spares is left out.
    pub by_packs: f64,
}

impl Content {
    /// The chapter from which the forge makes items of this rarity: the first whose packs are dealt with them.
    pub fn forged_from(self, rarity: Rarity) -> Chapter {
        let packs = PackRarity::ALL.into_iter().find(|it| it.rarity() >= rarity);
        self.sold_from(packs.unwrap_or(PackRarity::Legendary))
    }
}

impl Profile {
    /// The missing items that the forge would make now, rarest first.
    pub fn forgeable(&self) -> Vec<ItemId> {
        let is_on_sale = |rarity: &Rarity| self.content().forged_from(*rarity) <= self.progress().chapter();
        let rarities = Rarity::ALL.into_iter().rev().filter(is_on_sale);
        rarities.flat_map(|rarity| self.collection().inventory().missing(rarity)).collect()
    }

    /// There is none once every item of the rarity is owned.
    pub fn forge_quote(&self, rarity: Rarity) -> Option<ForgeQuote> {
        let (content, inventory) = (self.content(), self.collection().inventory());
        let quote = |pack: Pack| {
            let by_packs = mean_packs_to_find(rarity, pack, inventory)? * content.price(pack).0 as f64;
            Some(ForgeQuote { price: content.forging_price(rarity), pack, by_packs })
        };
        self.packs_on_sale().filter_map(quote).min_by(|a, b| a.by_packs.total_cmp(&b.by_packs))
    }

    pub(super) fn packs_on_sale(&self) -> impl Iterator<Item = Pack> {
        Pack::all().filter(|pack| self.content().sold_from(pack.rarity) <= self.progress().chapter())
    }
}

impl ForgeQuote {
    pub fn is_the_better_buy(&self) -> bool {
        (self.price.0 as f64) < self.by_packs
    }
}
