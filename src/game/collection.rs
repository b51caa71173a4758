//! What the player owns: items, worn gear, unopened packs and coins, with the history of their pulls.

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Event, Flaw, Refusal};
use crate::content::{Chapter, ChapterNumber, Coins, Content, MonsterId};
use crate::rules::duel::Loadout;
use crate::rules::is_default;
use crate::rules::packs::{Card, Inventory, ItemId, Pack, PackKind, PackRarity, Rarity};
use crate::solve::packs::{ByRarity, mean_of};

const MOST_ON_SHELF: u32 = 9999;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    inventory: Inventory,
    gear: Loadout,
    coins: Coins,
    shelf: BTreeMap<PackRarity, BTreeMap<PackKind, u32>>,
    /// Items that arrived since the player last looked at them.
    unseen: BTreeSet<ItemId>,
    /// Cards that are already owned but not yet put away.
    opening: Option<Opening>,
    opened: BTreeMap<PackRarity, Opened>,
    pulls: BTreeMap<Rarity, u64>,
    gifts: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    histories: BTreeMap<ItemId, ItemHistory>,
}

/// Where an item came from, and what has been won in it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemHistory {
    /// An item from a save of an earlier release has none.
    pub origin: Option<(ChapterNumber, Origin)>,
    pub wins: u32,
    pub last_beaten: Option<MonsterId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// `number` counts all the packs that the player has opened, from 1.
    Pack {
        pack: Pack,
        number: u64,
    },
    Forge,
}

/// A guarantee shifts a pack's odds a little, so those packs are counted apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Opened {
    plain: u64,
    guaranteed: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    One { pack: Pack, cards: [Card; Pack::CARDS] },
    Many(Haul),
}

/// The totals of several packs.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    pub packs: u64,
    pub counts: BTreeMap<ItemId, u64>,
    pub new: BTreeSet<ItemId>,
}

impl Collection {
    pub fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    pub fn gear(&self) -> Loadout {
        self.gear
    }

    pub fn coins(&self) -> Coins {
        self.coins
    }

    pub fn on_shelf(&self, pack: Pack) -> u32 {
        self.shelf.get(&pack.rarity).and_then(|kinds| kinds.get(&pack.kind)).copied().unwrap_or(0)
    }

    /// The unopened packs, plainest first.
    pub fn shelf(&self) -> Vec<(Pack, u32)> {
        Pack::all().map(|pack| (pack, self.on_shelf(pack))).filter(|&(_, count)| count > 0).collect()
    }

    pub fn unopened(&self) -> u32 {
        Pack::all().map(|pack| self.on_shelf(pack)).sum()
    }

    /// Whether it owns the same, whatever has been looked at.
    pub fn has_the_means_of(&self, other: &Self) -> bool {
        (&self.inventory, self.coins, &self.shelf) == (&other.inventory, other.coins, &other.shelf)
    }

    pub fn worth_of_spares(&self, content: Content) -> Coins {
        self.inventory.owned().map(|(item, count)| content.resale(item.rarity(), count - 1)).fold(Coins(0), Coins::plus)
    }

    pub fn is_unseen(&self, item: ItemId) -> bool {
        self.unseen.contains(&item)
    }

    pub fn history(&self, item: ItemId) -> ItemHistory {
        self.histories.get(&item).copied().unwrap_or_default()
    }

    pub fn opening(&self) -> Option<&Opening> {
        self.opening.as_ref()
    }

    pub fn packs_opened(&self) -> u64 {
        self.opened.values().fold(0, |sum: u64, it| sum.saturating_add(it.plain).saturating_add(it.guaranteed))
    }

    pub fn gifts(&self) -> u64 {
        self.gifts
    }

    pub fn pulls_seen(&self, rarity: Rarity) -> u64 {
        self.pulls.get(&rarity).copied().unwrap_or(0)
    }

    pub fn pulls_expected(&self) -> ByRarity {
        let mut expected = ByRarity::default();
        for (&rarity, opened) in &self.opened {
            for (packs, guaranteed) in [(opened.plain, false), (opened.guaranteed, true)] {
                for (sum, mean) in expected.iter_mut().zip(mean_of(rarity, guaranteed)) {
                    *sum += mean * packs as f64;
                }
            }
        }
        expected
    }

    /// Opens a pack that was never on the shelf.
    pub(super) fn open_gift(&mut self, pack: Pack, chapter: Chapter, rng: &mut impl Rng) {
        self.gifts = self.gifts.saturating_add(1);
        self.open_one(pack, chapter, rng);
    }

    pub(super) fn open(&mut self, packs: &[(Pack, u32)], chapter: Chapter, rng: &mut impl Rng) -> Result<(), Refusal> {
        let (mut haul, mut last) = (Haul::default(), None);
        for &(pack, wanted) in packs {
            let count = wanted.min(self.on_shelf(pack));
            self.restock(pack, self.on_shelf(pack) - count);
            for _ in 0..count {
                let cards = self.open_one(pack, chapter, rng);
                haul.packs += 1;
                cards.iter().for_each(|card| *haul.counts.entry(card.item).or_default() += 1);
                haul.new.extend(cards.iter().filter(|card| card.new).map(|card| card.item));
                last = Some(Opening::One { pack, cards });
            }
        }
        let last = last.ok_or(Refusal::NoPack)?;
        self.opening = Some(if haul.packs == 1 { last } else { Opening::Many(haul) });
        Ok(())
    }

    pub(super) fn put_cards_away(&mut self) {
        self.opening = None;
    }

    pub(super) fn shelve(&mut self, pack: Pack) {
        self.restock(pack, (self.on_shelf(pack) + 1).min(MOST_ON_SHELF));
    }

    pub(super) fn earn(&mut self, coins: Coins) {
        self.coins = self.coins.plus(coins);
    }

    pub(super) fn notice(&mut self, item: ItemId) {
        self.unseen.remove(&item);
    }

    pub(super) fn wear(&mut self, gear: Loadout) -> Result<(), Refusal> {
        if !self.owns(gear) {
            return Err(Refusal::NotOwned);
        }
        self.gear = gear;
        Ok(())
    }

    /// Sells up to `each` spare copies of these items.
    pub(super) fn sell(
        &mut self,
        items: impl IntoIterator<Item = ItemId>,
        each: u64,
        content: Content,
    ) -> Result<Event, Refusal> {
        let (mut copies, mut coins) = (0u64, Coins(0));
        for item in items {
            let sold = self.inventory.remove_spares(item, each);
            (copies, coins) = (copies.saturating_add(sold), coins.plus(content.resale(item.rarity(), sold)));
        }
        self.earn(coins);
        if copies == 0 { Err(Refusal::NoSpare) } else { Ok(Event::Sold { copies, coins }) }
    }

    pub(super) fn buy(&mut self, pack: Pack, chapter: Chapter, content: Content) -> Result<(), Refusal> {
        let (price, sold_from) = (content.price(pack), content.sold_from(pack.rarity));
        if chapter < sold_from {
            return Err(Refusal::NotSoldUntil(sold_from.number()));
        }
        if self.on_shelf(pack) == MOST_ON_SHELF {
            return Err(Refusal::ShelfFull);
        }
        self.pay(price)?;
        self.shelve(pack);
        Ok(())
    }

    pub(super) fn forge(&mut self, item: ItemId, chapter: Chapter, content: Content) -> Result<(), Refusal> {
        let forged_from = content.forged_from(item.rarity());
        if self.inventory.count(item) > 0 {
            return Err(Refusal::AlreadyOwned);
        }
        if chapter < forged_from {
            return Err(Refusal::NotSoldUntil(forged_from.number()));
        }
        self.pay(content.forging_price(item.rarity()))?;
        self.inventory.add(item);
        self.welcome(item, chapter, Origin::Forge);
        Ok(())
    }

    pub(super) fn note_win(&mut self, gear: Loadout, monster: MonsterId) {
        for item in gear.items() {
            let history = self.histories.entry(item).or_default();
            (history.wins, history.last_beaten) = (history.wins.saturating_add(1), Some(monster));
        }
    }

    fn pay(&mut self, price: Coins) -> Result<(), Refusal> {
        let left = self.coins.0.checked_sub(price.0);
        self.coins = Coins(left.ok_or_else(|| Refusal::TooPoor { short: Coins(price.0 - self.coins.0) })?);
        Ok(())
    }

    fn welcome(&mut self, item: ItemId, chapter: Chapter, origin: Origin) {
        self.unseen.insert(item);
        self.histories.entry(item).or_default().origin = Some((chapter.number(), origin));
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        Flaw::GearNotOwned.unless(self.owns(self.gear))?;
        Flaw::TooLarge.unless(Pack::all().all(|pack| self.on_shelf(pack) <= MOST_ON_SHELF))
    }

    fn owns(&self, gear: Loadout) -> bool {
        gear.items().all(|item| self.inventory.count(item) > 0)
    }

    fn restock(&mut self, pack: Pack, count: u32) {
        if count != self.on_shelf(pack) {
            self.shelf.entry(pack.rarity).or_default().insert(pack.kind, count);
        }
    }

    fn open_one(&mut self, pack: Pack, chapter: Chapter, rng: &mut impl Rng) -> [Card; Pack::CARDS] {
        let opened = self.opened.entry(pack.rarity).or_default();
        let tally = if self.inventory.is_owed(pack) { &mut opened.guaranteed } else { &mut opened.plain };
        *tally = tally.saturating_add(1);
        let cards = self.inventory.open(pack, rng);
        for card in &cards {
            let seen = self.pulls.entry(card.item.rarity()).or_default();
            *seen = seen.saturating_add(1);
            if card.new {
                self.welcome(card.item, chapter, Origin::Pack { pack, number: self.packs_opened() });
            }
        }
        cards
    }
}
