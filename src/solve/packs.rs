//! The exact odds of packs, for any collection.
//!
//! ```
//! use griffinlock::rules::packs::{Inventory, Pack, PackKind, PackRarity};
//! use griffinlock::solve::packs;
//!
//! let pack = Pack { kind: PackKind::Fair, rarity: PackRarity::Rare };
//! let chance = packs::chance_to_complete(pack, &Inventory::new(), 8);
//! assert!((chance - 0.50116811).abs() < 1e-8);
//! ```

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::rules::packs::{Inventory, ItemId, ItemType, Pack, PackKind, PackRarity, Rarity, climb_odds, open_types};

/// One figure for each rarity, from common up.
pub type ByRarity = [f64; Rarity::ALL.len()];

/// A set of the eight items of one rarity, one bit each.
type ItemSet = usize;
const SETS: usize = 1 << ItemId::PER_RARITY;
const COMPLETE: ItemSet = SETS - 1;

type Held = [u8; ItemType::ALL.len()];

/// For each of the five cards of this player's next pack, the chance that it ends at each rarity.
pub fn card_odds(pack: Pack, inventory: &Inventory) -> [ByRarity; Pack::CARDS] {
    odds_by_card(pack.rarity, inventory.is_owed(pack))
}

/// The mean number of cards of each rarity in this player's next pack.
pub fn mean_cards(pack: Pack, inventory: &Inventory) -> ByRarity {
    mean_of(pack.rarity, inventory.is_owed(pack))
}

/// The chance that this player's next pack holds an item, of any rarity, that they have never owned.
pub fn chance_of_new(pack: Pack, inventory: &Inventory) -> f64 {
    if inventory.is_owed(pack) {
        return 1.0;
    }
    let mut nothing_new = BTreeMap::from([(Held::default(), 1.0)]);
    for dealt in pack.rarity.dealt() {
        let mut next = BTreeMap::new();
        for (held, chance) in nothing_new {
            for (rarity, climb) in Rarity::ALL.into_iter().zip(climb_odds(dealt)) {
                for (item, held, share) in picks(pack.kind, held, rarity) {
                    if inventory.count(item) > 0 {
                        *next.entry(held).or_insert(0.0) += chance * climb * share;
                    }
                }
            }
        }
        nothing_new = next;
    }
    let all_owned = Rarity::ALL
        .iter()
        .filter(|&&it| it >= pack.rarity.dealt()[Pack::CARDS - 1])
        .all(|&it| inventory.missing(it).count() == 0);
    if all_owned { 0.0 } else { 1.0 - nothing_new.values().sum::<f64>() }
}

/// The mean number of these packs that this player opens until one holds a missing item of a rarity.
/// It is `None` if none ever would, and for a fair pack of another rarity, whose guarantee does nothing for this one.
pub(crate) fn mean_packs_to_find(rarity: Rarity, pack: Pack, inventory: &Inventory) -> Option<f64> {
    let mut lacking_only_these = Inventory::new();
    for item in ItemId::all().filter(|&item| item.rarity() != rarity || inventory.count(item) > 0) {
        lacking_only_these.add(item);
    }
    let chance = chance_of_new(pack, &lacking_only_these);
    match pack.kind {
        _ if chance < 1e-9 => None,
        PackKind::Fair if pack.rarity.rarity() != rarity => None,
        PackKind::Fair => {
            Some((0..inventory.new_item_within(pack.rarity)?).map(|misses| (1.0 - chance).powi(misses.into())).sum())
        }
        PackKind::Standard | PackKind::Consistent => Some(1.0 / chance),
    }
}

/// The chance that a standard pack holds this item. Its cards are picked independently.
pub fn chance_to_hold(pack: PackRarity, item: ItemId) -> f64 {
    let misses = |dealt| 1.0 - climb_odds(dealt)[item.rarity() as usize] / ItemId::PER_RARITY as f64;
    1.0 - pack.dealt().into_iter().map(misses).product::<f64>()
}

/// The chance that this player owns all eight items of the pack's rarity after opening `packs` more.
pub fn chance_to_complete(pack: Pack, inventory: &Inventory, packs: u64) -> f64 {
    // The curve reaches 1, to the last bit, within a few hundred packs.
    let curve = completion_curve(pack, inventory).zip(0..=packs);
    curve.map(|(chance, _)| chance).take_while_inclusive(|&chance| chance < 1.0).last().unwrap_or(0.0)
}

/// [`chance_to_complete`] after 0, 1, 2 and ever more packs.
pub fn completion_curve(pack: Pack, inventory: &Inventory) -> impl Iterator<Item = f64> + use<> {
    const WAITS: usize = Inventory::LONGEST_WAIT as usize;
    let fair = pack.kind == PackKind::Fair;
    let plain = finds(pack, None);
    let rarity = pack.rarity.rarity();
    let guaranteed: Vec<_> = ItemId::all()
        .filter(|item| fair && item.rarity() == rarity)
        .map(|item| (bit(item), finds(pack, Some(item))))
        .collect();
    let steps: Vec<[Vec<(ItemSet, f64)>; 2]> = (0..COMPLETE)
        .map(|owned| {
            let missing = guaranteed.iter().filter(|(item, _)| owned & item == 0).map(|(_, finds)| finds);
            [unions(owned, [&plain].into_iter()), unions(owned, missing)]
        })
        .collect();

    // Indexed by what is owned, then by how many fair packs may still bring nothing.
    let mut chances = vec![[0.0; WAITS]; SETS];
    let owned: ItemSet = inventory.owned().filter(|(item, _)| item.rarity() == rarity).map(|(item, _)| bit(item)).sum();
    chances[owned][inventory.new_item_within(pack.rarity).map_or(0, |packs| usize::from(packs) - 1)] = 1.0;
    std::iter::from_fn(move || {
        let incomplete: f64 = chances[..COMPLETE].as_flattened().iter().sum();
        let complete: f64 = chances[COMPLETE].iter().sum();
        let mut next = vec![[0.0; WAITS]; SETS];
        next[COMPLETE][0] = complete;
        for (owned, waits) in chances[..COMPLETE].iter().enumerate() {
            for (wait, &chance) in waits.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
                for &(after, step) in &steps[owned][usize::from(fair && wait == 0)] {
                    next[after][if fair && after == owned { wait - 1 } else { WAITS - 1 }] += chance * step;
                }
            }
        }
        chances = next;
        // Whichever side is smaller has the smaller rounding error, so 0 and 1 come out exact.
        Some(if complete < incomplete { complete } else { 1.0 - incomplete })
    })
}

pub(crate) fn mean_of(rarity: PackRarity, guaranteed: bool) -> ByRarity {
    let cards = odds_by_card(rarity, guaranteed);
    std::array::from_fn(|rarity| cards.iter().map(|odds| odds[rarity]).sum())
}

fn odds_by_card(rarity: PackRarity, guaranteed: bool) -> [ByRarity; Pack::CARDS] {
    if !guaranteed {
        return rarity.dealt().map(climb_odds);
    }
    let mut odds = [ByRarity::default(); Pack::CARDS];
    for (mut rarities, chance) in final_rarities(rarity) {
        rarity.make_room_for_guarantee(&mut rarities);
        for (card, rarity) in odds.iter_mut().zip(rarities) {
            card[rarity as usize] += chance;
        }
    }
    odds
}

/// Every way the five cards can climb.
fn final_rarities(rarity: PackRarity) -> impl Iterator<Item = ([Rarity; Pack::CARDS], f64)> {
    let card = |dealt| Rarity::ALL.into_iter().zip(climb_odds(dealt)).filter(|&(_, chance)| chance > 0.0);
    let ways = rarity.dealt().into_iter().map(card).multi_cartesian_product();
    ways.map(|cards| (std::array::from_fn(|place| cards[place].0), cards.iter().map(|card| card.1).product()))
}

/// The chance of each set of items of its own rarity that one pack can hold.
fn finds(pack: Pack, guaranteed: Option<ItemId>) -> Vec<f64> {
    let own = pack.rarity.rarity();
    // All that matters of a card's rarity is whether it is the pack's own, so merge the rest first.
    let mut shapes: BTreeMap<Vec<bool>, f64> = BTreeMap::new();
    for (mut rarities, chance) in final_rarities(pack.rarity) {
        let carrier = guaranteed.map(|_| pack.rarity.make_room_for_guarantee(&mut rarities));
        let others = rarities.iter().enumerate().filter(|&(place, _)| Some(place) != carrier);
        *shapes.entry(others.map(|(_, &rarity)| rarity == own).collect()).or_default() += chance;
    }
    fn deal(pack: Pack, cards: &[bool], held: Held, found: ItemSet, chance: f64, totals: &mut [f64]) {
        let Some((&counts, rest)) = cards.split_first() else { return totals[found] += chance };
        for (item, held, share) in picks(pack.kind, held, pack.rarity.rarity()) {
            deal(pack, rest, held, if counts { found | bit(item) } else { found }, chance * share, totals);
        }
    }
    let (mut totals, mut held) = (vec![0.0; SETS], Held::default());
    if let Some(item) = guaranteed {
        held[item.item_type() as usize] = 1;
    }
    for (cards, chance) in shapes {
        deal(pack, &cards, held, guaranteed.map_or(0, bit), chance, &mut totals);
    }
    totals
}

/// The items that the next card may be, each with the types then held and its chance.
fn picks(kind: PackKind, held: Held, rarity: Rarity) -> impl Iterator<Item = (ItemId, Held, f64)> {
    let share = 1.0 / (open_types(kind, held).count() * ItemId::VARIANTS) as f64;
    open_types(kind, held).flat_map(move |item_type| {
        let mut held = held;
        held[item_type as usize] += 1;
        (0..ItemId::VARIANTS).map(move |variant| (ItemId::at(item_type, rarity, variant), held, share))
    })
}

/// What a collection can become after one pack drawn from any of these, equally likely.
fn unions<'a>(owned: ItemSet, packs: impl Iterator<Item = &'a Vec<f64>> + Clone) -> Vec<(ItemSet, f64)> {
    let (mut after, count) = ([0.0; SETS], packs.clone().count() as f64);
    for (found, chance) in packs.flat_map(|finds| finds.iter().enumerate()) {
        after[owned | found] += chance / count;
    }
    after.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0).collect()
}

fn bit(item: ItemId) -> ItemSet {
    1 << (item.item_type() as usize * ItemId::VARIANTS + item.index() % ItemId::VARIANTS)
}
