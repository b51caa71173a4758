//! What packs hold.

use griffinlock::rules::packs::*;
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::{Loaded, dice, highest, lowest, seeded};

fn most_of_a_type(cards: &[Card]) -> usize {
    cards.iter().counts_by(|card| card.item.item_type()).into_values().max().unwrap()
}

#[test]
fn there_are_two_items_of_each_rarity_and_type() {
    let items: Vec<&Item> = ItemId::all().map(ItemId::item).collect();
    assert_eq!(items.iter().counts_by(|item| (item.rarity, item.item_type)).into_values().collect_vec(), [2; 16]);
    assert!(items.iter().map(|item| &item.name).all_unique());
    for id in ItemId::all() {
        assert_eq!((id.rarity(), id.item_type()), (id.item().rarity, id.item().item_type));
        assert_eq!(ItemId::find(&id.to_string().to_uppercase()), Some(id));
    }
}

#[test]
fn a_card_climbs_on_one_roll_in_ten_a_hundred_and_a_thousand() {
    use Rarity::*;
    let pack = Pack { kind: PackKind::Standard, rarity: PackRarity::Uncommon };
    for (roll, expected) in
        [(0, Legendary), (1, Rare), (9, Rare), (10, Uncommon), (99, Uncommon), (100, Common), (999, Common)]
    {
        let cards = Inventory::new().open(pack, &mut Loaded(vec![u64::MAX / 1000 * roll + u64::MAX / 2000]));
        assert_eq!(cards[4].item.rarity(), expected, "{roll}");
    }
}

#[test]
fn standard_packs_hold_three_of_a_type_53_times_in_128() {
    let (pack, mut dice) = (Pack { kind: PackKind::Standard, rarity: PackRarity::Rare }, dice(1));
    let crowded = (0..100_000).filter(|_| most_of_a_type(&Inventory::new().open(pack, &mut dice)) >= 3).count();
    assert!((crowded as f64 / 100_000.0 - 53.0 / 128.0).abs() < 0.006);
}

#[test]
fn the_guarantee_takes_the_first_cards_upgrade_if_it_must() {
    // The lowest rolls make every card legendary, so no rare ever comes by itself.
    let (pack, mut inventory) = (Pack { kind: PackKind::Fair, rarity: PackRarity::Rare }, Inventory::new());
    let waits = [3, 2, 1].map(|wait| {
        assert_eq!(inventory.new_item_within(pack.rarity), Some(wait));
        inventory.open(pack, &mut lowest()).map(|card| card.item.rarity())
    });
    use Rarity::{Legendary as L, Rare as R};
    assert_eq!(waits, [[L; 5], [L; 5], [R, L, L, L, L]]);
}

#[test]
fn a_hostile_generator_starves_other_packs_but_not_fair_ones() {
    for pack in Pack::all() {
        for mut hostile in [lowest(), highest()] {
            let mut inventory = Inventory::new();
            inventory.give(pack, 24, &mut hostile);
            assert_eq!(inventory.missing(pack.rarity.rarity()).count() == 0, pack.kind == PackKind::Fair, "{pack:?}");
            assert_eq!(inventory.owned().map(|(_, count)| count).sum::<u64>(), 120);
        }
    }
}

#[test]
fn the_last_copy_never_leaves() {
    let (mut inventory, item) = (Inventory::new(), ItemId::find("buckler").unwrap());
    assert_eq!([inventory.add(item), inventory.add(item), inventory.add(item)], [true, false, false]);
    assert_eq!((inventory.remove_spares(item, 9), inventory.count(item)), (2, 1));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_sequence_of_packs_keeps_the_rules(
        rolls in prop::collection::vec(prop_oneof![Just(0), Just(u64::MAX), any::<u64>()], 1..12),
        packs in prop::collection::vec(prop::sample::select(Pack::all().collect_vec()), 1..150),
    ) {
        let (mut inventory, mut rng, mut dry) = (Inventory::new(), Loaded(rolls), [0; 3]);
        for pack in packs {
            let own = pack.rarity.rarity();
            let missing = inventory.missing(own).count();
            let cards = inventory.open(pack, &mut rng);
            prop_assert_eq!(cards.map(|card| own as usize - card.dealt as usize), [0, 0, 1, 1, 1]);
            prop_assert!(cards.iter().all(|card| card.item.rarity() >= card.dealt));
            prop_assert!(pack.kind == PackKind::Standard || most_of_a_type(&cards) <= 2);
            if pack.kind == PackKind::Fair && missing > 0 {
                let dry = &mut dry[pack.rarity as usize];
                *dry = if inventory.missing(own).count() < missing { 0 } else { *dry + 1 };
                prop_assert!(*dry < 3);
            }
        }
    }
}
