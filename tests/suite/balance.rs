//! The monsters' and the items' balance, held through the solver.

use griffinlock::internal::Chapter;
use griffinlock::rules::duel::{Loadout, Reflex};
use griffinlock::rules::packs::ItemId;
use griffinlock::solve::Cancel;
use griffinlock::solve::duel::Solution;

use crate::support::bot::solve;
use crate::support::{against, gear};

/// For each item, a monster and the rest of a loadout with which it beats the other of its pair.
const WHERE_EACH_SHINES: [(&str, &str, &str); 32] = [
    ("militia-sword", "harpy", "kettle-helm,chainmail,kite-shield"),
    ("woodcutters-axe", "basilisk", "winged-helm,dragonscale-mail,tower-shield"),
    ("boar-spear", "harpy", "kettle-helm,chainmail,kite-shield"),
    ("war-hammer", "leshy", "hunters-hat,chainmail,lantern-shield"),
    ("moonsilver-blade", "werewolf", "bards-beret,knights-plate,tower-shield"),
    ("ember-brand", "basilisk", "winged-helm,dragonscale-mail,tower-shield"),
    ("griffin-talon", "harpy", "chainmail,kite-shield"),
    ("thunder-maul", "basilisk", "winged-helm,dragonscale-mail,tower-shield"),
    ("iron-cap", "vodyanoy", "padded-jacket,kite-shield"),
    ("hedge-hood", "harpy", "war-hammer,chainmail,kite-shield"),
    ("hunters-hat", "salamander", "moonsilver-blade,warded-cloak,tower-shield"),
    ("kettle-helm", "dullahan", "ember-brand,knights-plate,tower-shield"),
    ("bards-beret", "vodyanoy", "padded-jacket,kite-shield"),
    ("runic-circlet", "leshy", "chainmail,lantern-shield"),
    ("dragon-skull", "salamander", "warded-cloak,tower-shield"),
    ("winged-helm", "vodyanoy", "padded-jacket,kite-shield"),
    ("padded-jacket", "salamander", "moonsilver-blade,hunters-hat,tower-shield"),
    ("leather-jerkin", "werewolf", "moonsilver-blade,bards-beret,tower-shield"),
    ("chainmail", "troll", "war-hammer,runic-circlet,kite-shield"),
    ("warded-cloak", "salamander", "moonsilver-blade,hunters-hat,tower-shield"),
    ("knights-plate", "troll", "war-hammer,runic-circlet,kite-shield"),
    ("wolfskin-coat", "salamander", "moonsilver-blade,hunters-hat,tower-shield"),
    ("dragonscale-mail", "werewolf", "moonsilver-blade,bards-beret,tower-shield"),
    ("phoenix-mantle", "dullahan", "ember-brand,runic-circlet,tower-shield"),
    ("plank-shield", "vodyanoy", "hunters-hat,padded-jacket"),
    ("buckler", "banshee", "runic-circlet,wolfskin-coat"),
    ("kite-shield", "salamander", "moonsilver-blade,hunters-hat,warded-cloak"),
    ("lantern-shield", "banshee", "griffin-talon,runic-circlet,wolfskin-coat"),
    ("spiked-targe", "vodyanoy", "militia-sword,hunters-hat,padded-jacket"),
    ("tower-shield", "leshy", "war-hammer,hunters-hat,chainmail"),
    ("mirror-aegis", "banshee", "griffin-talon,runic-circlet,wolfskin-coat"),
    ("sunburst-shield", "harpy", "war-hammer,kettle-helm,chainmail"),
];

#[test]
fn best_play_in_the_listed_gear_wins_85_to_99_percent() {
    for chapter in Chapter::all().skip(1) {
        let chance = solve(chapter, chapter.gear()).win_chance();
        assert!((0.85..=0.99).contains(&chance), "{}: {chance}", chapter.monster().id);
        assert!(chapter.gear().items().all(|item| item.rarity() <= chapter.fair_pack().rarity.rarity()));
    }
}

#[test]
fn from_the_third_monster_a_reflex_wins_at_most_40_percent() {
    for chapter in Chapter::all().skip(2) {
        for reflex in [Reflex::Attack, Reflex::Igni] {
            let solution =
                Solution::by_reflex(&against(chapter.monster(), chapter.gear()), reflex, &Cancel::new()).unwrap();
            assert!(solution.win_chance() <= 0.4, "{} {reflex:?}: {}", chapter.monster().id, solution.win_chance());
        }
    }
}

#[test]
fn from_the_sixth_monster_no_gear_wins_at_most_20_percent() {
    for chapter in Chapter::all().skip(5) {
        assert!(solve(chapter, Loadout::default()).win_chance() <= 0.2, "{}", chapter.monster().id);
    }
}

#[test]
fn every_item_beats_the_other_of_its_pair_somewhere() {
    for (item, (id, monster, rest)) in ItemId::all().zip(WHERE_EACH_SHINES) {
        assert_eq!(item.to_string(), id);
        let chapter = Chapter::all().find(|chapter| chapter.monster().id == monster).unwrap();
        let other =
            ItemId::all().find(|&it| it != item && (it.item_type(), it.rarity()) == (item.item_type(), item.rarity()));
        let [with_item, with_other] =
            [item, other.unwrap()].map(|worn| solve(chapter, gear(rest).with(worn)).win_chance());
        assert!(with_item - with_other >= 0.02, "{id}: {with_item} against {with_other}");
    }
}
