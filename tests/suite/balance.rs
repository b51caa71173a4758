//! The monsters' and the items' balance, held through the solver.

use griffinlock::internal::MonsterId;
use griffinlock::rules::duel::{Loadout, Reflex, Tactic};
use griffinlock::rules::packs::ItemId;
use griffinlock::solve::Cancel;
use griffinlock::solve::duel::Solution;
use itertools::Itertools;

use crate::support::players::Trial;
use crate::support::{contract, gear, monster, solve};

const FIGHTS: u32 = 3000;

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

fn from_chapter(number: usize) -> impl Iterator<Item = MonsterId> {
    MonsterId::all().filter(move |monster| monster.chapter().number() >= number)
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

/// `cargo test thinking_ahead -- --nocapture` prints the table.
#[test]
fn from_quen_on_thinking_ahead_decides_short_fights() {
    let (mut gaps, mut shares) = (Vec::new(), Vec::new());
    for monster in from_chapter(4) {
        let solution = solve(monster, monster.gear());
        let trial = Trial::new(solution.matchup(), FIGHTS);
        let (course, best) = (trial.best_play(&solution), solution.win_chance());
        let (habit, one, three) = (trial.habit(), trial.one_turn(), trial.three_turns());
        let line = format!(
            "{monster:<11} best {best:.3}, {:4.1} turns, habit {habit:.2}, one turn {one:.2}, three {three:.2}",
            course.turns
        );
        println!("{line} {:.2?}", course.shares.iter().sorted_by_key(|(tactic, _)| **tactic as u8).collect_vec());
        let longest = if monster.chapter().number() >= 11 && !monster.is_side_contract() { 14.0 } else { 10.0 };
        assert!((6.0..=longest).contains(&course.turns) && (course.win - best).abs() < 0.03, "{line}");
        assert!(best - habit.max(one) >= 0.15 && three - one > (best - one) / 2.0, "{line}");
        assert!(course.shares.values().all(|&share| share <= 0.6), "{line}");
        gaps.push([best - habit, best - one]);
        shares.extend(course.shares);
    }
    for player in 0..2 {
        assert!(gaps.iter().map(|gap| gap[player]).sorted_by(f64::total_cmp).nth(gaps.len() / 2) >= Some(0.25));
    }
    for sign in [Tactic::Igni, Tactic::Quen, Tactic::Yrden, Tactic::Aard, Tactic::Axii] {
        assert!(shares.iter().any(|&(tactic, share)| tactic == sign && share >= 0.1), "{sign}");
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
        assert!(with_item - with_other >= 0.02, "{id}: {with_item} against {with_other}");
    }
}
