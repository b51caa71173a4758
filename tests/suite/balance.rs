//! The monsters' and the items' balance, held through the solver.

use crate::support::content;
use griffinlock::internal::Species;
use griffinlock::rules::duel::{Loadout, Reflex};
use griffinlock::rules::packs::ItemId;
use griffinlock::solve::Cancel;
use griffinlock::solve::duel::Solution;
use itertools::Itertools;

use crate::support::{contract, gear, monster, solve};

/// For each item, a monster and the rest of a loadout with which it beats the other of its pair.
const WHERE_EACH_SHINES: [(&str, &str, &str); 32] = [
    ("militia-sword", "harpy", "hunters-hat,chainmail,lantern-shield"),
    ("woodcutters-axe", "dullahan", "bards-beret,knights-plate,spiked-targe"),
    ("boar-spear", "poludnitsa", "bards-beret,wolfskin-coat,tower-shield"),
    ("war-hammer", "dullahan", "bards-beret,knights-plate,spiked-targe"),
    ("moonsilver-blade", "dullahan", "bards-beret,knights-plate,spiked-targe"),
    ("ember-brand", "upyr", "runic-circlet,wolfskin-coat,tower-shield"),
    ("griffin-talon", "harpy", "hunters-hat,chainmail,lantern-shield"),
    ("thunder-maul", "basilisk", "runic-circlet,wolfskin-coat,sunburst-shield"),
    ("iron-cap", "troll", "war-hammer,wolfskin-coat,buckler"),
    ("hedge-hood", "leshy", "militia-sword,chainmail,lantern-shield"),
    ("hunters-hat", "kikimora", "war-hammer,chainmail,lantern-shield"),
    ("kettle-helm", "golem", "woodcutters-axe,wolfskin-coat,tower-shield"),
    ("bards-beret", "troll", "war-hammer,wolfskin-coat,buckler"),
    ("runic-circlet", "banshee", "thunder-maul,wolfskin-coat,sunburst-shield"),
    ("dragon-skull", "upyr", "ember-brand,wolfskin-coat,tower-shield"),
    ("winged-helm", "dullahan", "moonsilver-blade,knights-plate,spiked-targe"),
    ("padded-jacket", "upyr", "ember-brand,runic-circlet,tower-shield"),
    ("leather-jerkin", "kikimora", "militia-sword,kettle-helm,tower-shield"),
    ("chainmail", "troll", "war-hammer,iron-cap,tower-shield"),
    ("warded-cloak", "salamander", "war-hammer,bards-beret,tower-shield"),
    ("knights-plate", "upyr", "moonsilver-blade,bards-beret,spiked-targe"),
    ("wolfskin-coat", "salamander", "war-hammer,bards-beret,tower-shield"),
    ("dragonscale-mail", "golem", "ember-brand,bards-beret,tower-shield"),
    ("phoenix-mantle", "leshy", "militia-sword,bards-beret,lantern-shield"),
    ("plank-shield", "golem", "war-hammer,bards-beret,wolfskin-coat"),
    ("buckler", "golem", "boar-spear,hunters-hat,wolfskin-coat"),
    ("kite-shield", "golem", "war-hammer,bards-beret,wolfskin-coat"),
    ("lantern-shield", "kikimora", "war-hammer,hunters-hat,chainmail"),
    ("spiked-targe", "dullahan", "moonsilver-blade,bards-beret,knights-plate"),
    ("tower-shield", "poludnitsa", "moonsilver-blade,bards-beret,wolfskin-coat"),
    ("mirror-aegis", "kikimora", "war-hammer,hunters-hat,chainmail"),
    ("sunburst-shield", "dullahan", "moonsilver-blade,bards-beret,knights-plate"),
];

fn from_chapter(number: usize) -> impl Iterator<Item = Species> {
    content().monsters().filter(move |monster| monster.chapter().index() + 1 >= number)
}

#[test]
fn best_play_in_the_listed_gear_wins_85_to_99_percent() {
    for monster in from_chapter(2) {
        let (chance, chapter) = (solve(monster, monster.gear()).win_chance(), monster.chapter());
        assert!((0.85..=0.99).contains(&chance), "{monster}: {chance}");
        assert!(monster.gear().items().all(|item| item.rarity() <= chapter.fair_pack().rarity.rarity()), "{monster}");
        assert_eq!(monster.signs(), chapter.signs(), "{monster}");
    }
}

#[test]
fn from_the_third_monster_a_reflex_wins_at_most_40_percent() {
    for (monster, reflex) in from_chapter(3).cartesian_product([Reflex::Attack, Reflex::Igni]) {
        let solution = Solution::by_reflex(&contract(monster, monster.gear()), reflex, &Cancel::new()).unwrap();
        assert!(solution.win_chance() <= 0.4, "{monster} {reflex:?}: {}", solution.win_chance());
    }
}

#[test]
fn from_the_sixth_monster_no_gear_wins_at_most_20_percent() {
    for monster in from_chapter(6) {
        assert!(solve(monster, Loadout::default()).win_chance() <= 0.2, "{monster}");
    }
}

#[test]
fn every_item_beats_the_other_of_its_pair_somewhere() {
    for (item, (id, against, rest)) in ItemId::all().zip(WHERE_EACH_SHINES) {
        assert_eq!(item.to_string(), id);
        let other =
            ItemId::all().find(|&it| it != item && (it.item_type(), it.rarity()) == (item.item_type(), item.rarity()));
        let [with_item, with_other] =
            [item, other.unwrap()].map(|worn| solve(monster(against), gear(rest).with(worn)).win_chance());
        assert!(with_item - with_other >= 0.02, "{item}: {with_item} against {with_other}");
    }
}
