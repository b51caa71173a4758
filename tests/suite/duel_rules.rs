//! The classic duel at its boundaries, and each part that a contract adds.

use griffinlock::internal::monster;
use griffinlock::rules::duel::{Action::*, *};
use itertools::Itertools;
use rand::Rng;

use crate::support::{against, classic, dice, gear, highest, lowest};

fn first_turn(matchup: Matchup, action: Action, rng: &mut impl Rng) -> Turn {
    Fight::new(matchup, rng).play(action, rng).unwrap()
}

/// Plays against a monster with the griffin's stats whose first move, of 350 damage, has these parts.
fn contract(parts: &str, worn: &str, actions: &[Action], rng: &mut impl Rng) -> Turn {
    let (stats, parts) = parts.split_once('|').unwrap_or(("", parts));
    let file = format!("name = 'Test'\n{stats}\n[[moves]]\nid = 'hit'\npower = 300\n{parts}");
    let mut fight = Fight::new(against(&monster::read(file.as_bytes()).unwrap().monster, gear(worn)), rng);
    actions.iter().map(|&action| fight.play(action, rng).unwrap()).reduce(|_, last| last).unwrap()
}

#[test]
fn a_fighter_reports_and_loses_hp_down_to_zero() {
    let mut witcher = Fighter::new("Witcher", Stats::WITCHER);
    witcher.change_hp(150);
    assert_eq!(witcher.status(), "Witcher: 850 HP");
    witcher.change_hp(851);
    assert_eq!(witcher.hp(), 0);
}

#[test]
fn a_stat_is_at_most_a_million_and_hp_at_least_one() {
    let allowed = |stat, value| Stats::WITCHER.with(stat, value).is_ok();
    assert_eq!(
        [
            allowed(Stat::Hp, 0),
            allowed(Stat::Weapon, 0),
            allowed(Stat::Hp, 1_000_000),
            allowed(Stat::Weapon, 1_000_001)
        ],
        [false, true, true, false]
    );
}

#[test]
fn a_blow_is_strength_and_weapon_less_the_targets_defense() {
    let turn = first_turn(Matchup::classic(), Attack, &mut lowest());
    assert_eq!((turn.dealt, turn.reaction.taken(), turn.after.witcher_hp, turn.after.monster_hp), (250, 50, 950, 1750));
    let turn =
        first_turn(classic(Level::Three, &[(Stat::Defense, 900)], &[(Stat::Defense, 900)]), Attack, &mut lowest());
    assert_eq!((turn.dealt, turn.reaction.taken(), turn.after), (0, 0, turn.before));
}

#[test]
fn igni_does_150_to_200_whatever_the_defense() {
    let armored = || classic(Level::Three, &[], &[(Stat::Defense, 9000)]);
    assert_eq!(
        [first_turn(armored(), Igni, &mut lowest()).dealt, first_turn(armored(), Igni, &mut highest()).dealt],
        [150, 200]
    );
}

#[test]
fn attacks_land_three_times_in_four_and_the_griffin_flies_half_the_time() {
    let mut dice = dice(1);
    let turns = (0..40_000).map(|_| first_turn(Matchup::classic(), Attack, &mut dice)).collect_vec();
    let share = |test: fn(&&Turn) -> bool| turns.iter().filter(test).count() as f64 / 40_000.0;
    assert!((share(|turn| turn.dealt > 0) - 0.75).abs() < 0.01);
    assert!((share(|turn| turn.reaction.taken() == 0) - 0.5).abs() < 0.01);
}

#[test]
fn the_griffin_does_not_move_when_dead_fled_from_or_at_level_one() {
    let killing = first_turn(classic(Level::Three, &[], &[(Stat::Hp, 10)]), Attack, &mut lowest());
    assert_eq!((killing.dealt, killing.after.monster_hp), (250, 0));
    for turn in [
        killing,
        first_turn(Matchup::classic(), Flee, &mut lowest()),
        first_turn(classic(Level::One, &[], &[]), Attack, &mut lowest()),
    ] {
        assert_eq!(turn.reaction, Reaction::default());
    }
}

#[test]
fn the_bard_has_five_harmless_lines() {
    let mut dice = dice(1);
    let turns = (0..100).map(|_| first_turn(Matchup::classic(), Listen, &mut dice)).collect_vec();
    assert!(turns.iter().all(|turn| turn.dealt == 0));
    assert!(Verse::ALL.iter().all(|&verse| turns.iter().any(|turn| turn.verse == Some(verse))));
}

#[test]
fn an_automatic_fight_without_harm_is_a_stalemate_at_once() {
    let armored = [(Stat::Defense, 900)];
    for (level, witcher, expected) in
        [(Level::One, &[][..], true), (Level::Two, &armored[..], true), (Level::Two, &[][..], false)]
    {
        let mut fight = Fight::new(classic(level, witcher, &armored), &mut dice(1));
        assert_eq!(fight.play_by_reflex(Reflex::Attack, &mut dice(1)).is_none(), expected);
        assert_eq!(fight.outcome() == Some(Outcome::Stalemate), expected);
    }
}

#[test]
fn an_action_that_cannot_be_taken_costs_nothing() {
    let mut fight = Fight::new(Matchup::classic(), &mut dice(1));
    let before = fight.clone();
    assert_eq!((fight.play(Guard, &mut dice(1)), &fight), (Err(Unavailable::NoGuard), &before));
    assert_eq!(
        ["1", " 4\r\n", "0", "10", "", "one"].map(Action::from_answer),
        [Some(Attack), Some(Flee), None, None, None, None]
    );
}

#[test]
fn igni_spends_stamina_and_listening_restores_it() {
    let stamina = |parts, worn, actions: &[Action]| contract(parts, worn, actions, &mut lowest()).after.stamina();
    assert_eq!([stamina("", "", &[Igni]), stamina("", "", &[Igni, Igni]), stamina("", "", &[Igni, Listen])], [1, 0, 2]);
    assert_eq!([stamina("", "ember-brand", &[Igni, Attack]), stamina("", "lantern-shield", &[Igni, Guard])], [2, 2]);
    let drains = "drains = true";
    assert_eq!(
        [stamina(drains, "", &[Attack]), stamina(drains, "", &[Guard]), stamina(drains, "runic-circlet", &[Attack])],
        [1, 2, 3]
    );
}

#[test]
fn each_part_of_a_move_and_its_answer_in_gear() {
    let table: [(_, _, &[Action], _); _] = [
        ("", "", &[Attack], (250, 350)),
        ("", "", &[Guard], (0, 190)),
        ("", "tower-shield", &[Guard], (0, 90)),
        ("", "bards-beret", &[Listen], (0, 190)),
        ("", "buckler", &[Guard, Attack], (310, 350)),
        ("unblockable = true", "", &[Guard], (0, 350)),
        ("unblockable = true", "tower-shield", &[Guard], (0, 90)),
        ("magic = true", "knights-plate", &[Attack], (250, 450)),
        ("magic = true", "warded-cloak", &[Attack], (250, 430)),
        ("armor = 180", "", &[Attack], (70, 350)),
        ("armor = 180", "war-hammer", &[Attack], (220, 350)),
        ("riposte = 100", "", &[Attack], (250, 450)),
        ("riposte = 100", "", &[Igni], (150, 350)),
        ("riposte = 100", "moonsilver-blade", &[Attack], (320, 350)),
        ("interruptible = true", "", &[Igni], (150, 0)),
        ("interruptible = true", "thunder-maul", &[Attack], (388, 0)),
        ("fire = 20|", "", &[Igni], (30, 350)),
        ("fire = 20|", "dragon-skull", &[Igni], (250, 350)),
        (
            "rage_below = 1800|when = 'calm'\n[[moves]]\nid = 'rage'\npower = 0\nwhen = 'enraged'",
            "",
            &[Attack, Attack],
            (250, 50),
        ),
    ];
    for (parts, worn, actions, expected) in table {
        let turn = contract(parts, worn, actions, &mut lowest());
        assert_eq!((turn.dealt, turn.reaction.taken()), expected, "{parts} {worn} {actions:?}");
    }
}

#[test]
fn flight_dodging_and_double_hits_come_as_often_as_stated() {
    let share = |parts, worn, test: fn(Turn) -> bool| {
        let mut dice = dice(2);
        (0..4000).filter(|_| test(contract(parts, worn, &[Attack], &mut dice))).count() as f64 / 4000.0
    };
    let shares = [
        (share("airborne = true", "", |turn| turn.dealt > 0), 0.25),
        (share("airborne = true", "boar-spear", |turn| turn.dealt > 0), 0.75),
        (share("", "wolfskin-coat", |turn| turn.reaction.taken() == 0), 0.2),
        (share("", "griffin-talon", |turn| turn.dealt == 680), 0.15),
    ];
    assert!(shares.iter().all(|(seen, stated)| (seen - stated).abs() < 0.025), "{shares:?}");
}
