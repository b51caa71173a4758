//! Tries all 4,096 full loadouts against the last six guardians, to show that no one of them is safe against all.

use griffinlock::internal::*;
use griffinlock::rules::duel::Loadout;
use griffinlock::rules::packs::{ItemId, ItemType};
use itertools::Itertools;

fn main() {
    let cache = SolverCache::default();
    let chance = |monster: Species, gear: Loadout| {
        let matchup = Opponent::Listed(monster.id())
            .matchup(gear, monster.signs(), Content::built_in())
            .expect("a valid monster");
        cache.win_chance(&matchup).expect("within the limit")
    };
    let mut guardians = Content::built_in().chapters().skip(6).map(Chapter::guardian).collect_vec();
    let slots = ItemType::ALL.map(|slot| ItemId::all().rev().filter(|item| item.item_type() == slot).collect_vec());
    let mut best = (0.0, Loadout::default());
    for items in slots.into_iter().multi_cartesian_product() {
        let gear = Loadout::new(items).expect("one of each type");
        // Whichever monster rules out one loadout is tried first on the next.
        match guardians.iter().position(|&monster| chance(monster, gear) <= best.0) {
            Some(hardest) => guardians.swap(0, hardest),
            None => best = (guardians.iter().map(|&monster| chance(monster, gear)).fold(1.0, f64::min), gear),
        }
    }
    println!("The safest loadout wins {:.1}% of its hardest fight: {}", best.0 * 100.0, best.1.items().join(", "));
    assert!(best.0 <= 0.95);
}
