//! The further parts of a `fight` puzzle's code, for a fight that comes from a hunt.
//!
//! The first part holds the numbers, and the second the copies of each item that is worn. Each part after those is an id,
//! behind a letter that says what it names. An edition never changes, so these always set up the same fight.

use itertools::Itertools;

use super::code::numbers;
use crate::content::{Coins, EditionNumber, MonsterId, Rank};
use crate::game::hunt::{FightSetup, Foe, Kit};
use crate::rules::duel::{Loadout, Signs};
use crate::rules::packs::Inventory;

/// Further copies of an item temper it no more.
const MOST_COPIES: u64 = 9;

pub(super) fn spell(setup: &FightSetup) -> Vec<String> {
    let FightSetup { edition, rank, kit, foe, powers, hp_percent } = setup;
    let of_foe = [foe.hp.into(), foe.might.into(), *hp_percent, kit.next_monster_wound];
    let of_kit = [kit.wounds, kit.vigour, kit.credit, kit.coins.0 as u32];
    let mut parts = vec![
        [edition.0, rank.number()].iter().chain(&of_foe).chain(&of_kit).join("x"),
        format!("n{}", kit.gear.items().map(|item| kit.bag.count(item).min(MOST_COPIES)).join("x")),
    ];
    parts.extend(kit.school.map(|id| format!("s{id}")));
    parts.extend(kit.charms.iter().map(|id| format!("c{id}")));
    parts.extend(kit.drunk.map(|id| format!("d{id}")));
    parts.extend(foe.marked.map(|id| format!("t{id}")));
    parts.extend(powers.iter().map(|id| format!("p{id}")));
    parts
}

pub(super) fn read(species: MonsterId, gear: Loadout, signs: Signs, parts: &[&str]) -> Option<FightSetup> {
    let [figures, copies, ids @ ..] = parts else { return None };
    let [edition, rank, hp, might, hp_percent, next_monster_wound, wounds, vigour, credit, coins] =
        numbers::<u32>(figures)?.try_into().ok()?;
    let mut bag = Inventory::new();
    for (item, copies) in gear.items().zip(numbers::<u64>(copies.get(1..)?)?) {
        (0..copies.min(MOST_COPIES)).for_each(|_| _ = bag.add(item));
    }
    let coins = Coins(coins.into());
    let mut kit = Kit { wounds, vigour, credit, coins, bag, gear, signs, next_monster_wound, ..Kit::default() };
    let mut foe = Foe { species, marked: None, hp: hp.try_into().ok()?, might: might.try_into().ok()? };
    let mut powers = Vec::new();
    for part in ids {
        match part.split_at_checked(1)? {
            ("s", id) => kit.school = Some(id.parse().ok()?),
            ("c", id) => kit.charms.push(id.parse().ok()?),
            ("d", id) => kit.drunk = Some(id.parse().ok()?),
            ("t", id) => foe.marked = Some(id.parse().ok()?),
            ("p", id) => powers.push(id.parse().ok()?),
            _ => return None,
        }
    }
    Some(FightSetup { edition: EditionNumber(edition), rank: Rank::new(rank)?, kit, foe, powers, hp_percent })
}
