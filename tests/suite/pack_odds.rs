//! The exact odds, against the published figures and against real packs.

use crate::support::content;
use griffinlock::rules::packs::{PackKind::*, PackRarity::*, *};
use griffinlock::solve::packs::*;
use itertools::Itertools;

use crate::support::{dice, highest};

#[test]
fn the_means_are_the_published_ones() {
    let table =
        [(Uncommon, [2.7, 2.07, 0.207, 0.023]), (Rare, [0.0, 2.7, 2.07, 0.23]), (Legendary, [0.0, 0.0, 2.7, 2.3])];
    for (rarity, expected) in table {
        for kind in PackKind::ALL {
            let means = mean_cards(Pack { kind, rarity }, &Inventory::new());
            assert!(means.iter().zip(expected).all(|(mean, expected)| (mean - expected).abs() < 1e-12), "{means:?}");
        }
    }
}

#[test]
fn the_chances_to_complete_are_the_published_ones() {
    let table = [
        (Standard, Uncommon, 24, 0.98850783),
        (Standard, Rare, 24, 0.98850783),
        (Standard, Legendary, 24, 0.99468166),
        (Consistent, Rare, 8, 0.35067928),
        (Fair, Rare, 8, 0.50116811),
    ];
    let chance = |kind, rarity, packs| chance_to_complete(Pack { kind, rarity }, &Inventory::new(), packs);
    for (kind, rarity, packs, expected) in table {
        assert!((chance(kind, rarity, packs) - expected).abs() < 5e-9, "{kind} {rarity}");
    }
    assert_eq!([chance(Fair, Rare, 1), chance(Fair, Rare, 24), chance(Standard, Rare, u64::MAX)], [0.0, 1.0, 1.0]);
}

#[test]
fn real_packs_agree_with_the_odds_for_a_collection_under_way() {
    const RUNS: u32 = 20_000;
    for (pack, dry) in Pack::all().flat_map(|pack| [(pack, 0), (pack, 3)]) {
        let (mut start, mut dice) = (Inventory::new(), dice(7));
        // Three fair packs alike leave the guarantee due.
        start.give(Pack { kind: Fair, ..pack }, dry, &mut highest());
        start.give(Pack { kind: Standard, ..pack }, 3, &mut dice);
        let (mut cards, mut new, mut complete) = ([0.0; 4], 0.0, 0.0);
        for _ in 0..RUNS {
            let mut inventory = start.clone();
            let first = inventory.open(pack, &mut dice);
            first.iter().for_each(|card| cards[card.item.rarity() as usize] += 1.0);
            new += f64::from(first.iter().any(|card| card.new));
            inventory.give(pack, 3, &mut dice);
            complete += f64::from(inventory.missing(pack.rarity.rarity()).count() == 0);
        }
        let pairs = [(new, chance_of_new(pack, &start)), (complete, chance_to_complete(pack, &start, 4))];
        for (seen, exact) in pairs.into_iter().chain(cards.into_iter().zip(mean_cards(pack, &start))) {
            assert!((seen / f64::from(RUNS) - exact).abs() < 0.018, "{pack:?} {dry}: {seen} against {exact}");
        }
    }
}

#[test]
fn buying_packs_to_sell_their_cards_loses_coins() {
    for pack in Pack::all() {
        let means = Rarity::ALL.into_iter().zip(mean_cards(pack, &Inventory::new()));
        assert!(
            means.map(|(rarity, cards)| content().resale(rarity, 1).0 as f64 * cards).sum::<f64>()
                < content().price(pack).0 as f64
        );
    }
}

#[test]
fn holding_an_item_is_bringing_something_new_to_whoever_lacks_only_it() {
    for (item, rarity) in ItemId::all().cartesian_product(PackRarity::ALL) {
        let mut others = Inventory::new();
        for other in ItemId::all().filter(|&other| other != item) {
            others.add(other);
        }
        let new = chance_of_new(Pack { kind: PackKind::Standard, rarity }, &others);
        assert!((chance_to_hold(rarity, item) - new).abs() < 1e-12, "{item} in {rarity}");
    }
}
