//! The four signs, two shown moves, and fights from any hp.

use crate::support::content;
use griffinlock::internal::*;
use griffinlock::rules::duel::Action;
use griffinlock::rules::duel::*;
use griffinlock::solve::Cancel;
use griffinlock::solve::duel::{Review, Solution};
use serde_json::Value;

use crate::support::{command, contract, dice, highest, json_of, monster, solve};

/// It bites for 200, winds up, crushes for 500, and starts again. An attack does 240 to it.
fn clockwork(witcher: Witcher) -> Fight {
    let (mut bite, mut coil, mut crush) = (Move::new("bite"), Move::new("coil"), Move::new("crush"));
    (bite.power, bite.then, coil.weight, coil.then) = (Some(150), Some(MoveIndex(1)), 0, Some(MoveIndex(2)));
    (crush.power, crush.weight) = (Some(450), 0);
    let mut monster =
        Monster::new("wyrm", "Wyrm", Stats::GRIFFIN.with(Stat::Defense, 130).unwrap(), vec![bite, coil, crush]);
    monster.shows_two = true;
    let witcher = witcher.knowing([Sign::Quen, Sign::Yrden, Sign::Aard, Sign::Axii]);
    Fight::new(Matchup::new(witcher, monster, Level::Three).unwrap(), &mut dice(1))
}

/// The damage dealt and taken in each turn, with the worst of dice.
fn course<const TURNS: usize>(actions: [Action; TURNS]) -> [(u32, u32); TURNS] {
    let mut fight = clockwork(Witcher::wearing(Loadout::default()));
    actions.map(|action| fight.play(action, &mut highest()).map(|turn| (turn.dealt, turn.reaction.taken())).unwrap())
}

#[test]
fn quen_waits_for_a_blow_and_takes_300_of_it() {
    assert_eq!(
        course([Action::Listen, Action::Quen, Action::Listen, Action::Listen]),
        [(0, 200), (0, 0), (0, 200), (0, 200)]
    );
}

#[test]
fn yrden_makes_two_attacks_sure_and_half_as_strong_again() {
    assert_eq!(
        course([Action::Yrden, Action::Attack, Action::Attack, Action::Attack]).map(|(dealt, _)| dealt),
        [0, 360, 360, 0]
    );
}

#[test]
fn aard_costs_two_and_cancels_a_move_with_what_it_led_to() {
    assert_eq!(course([Action::Listen, Action::Aard, Action::Listen]).map(|(_, taken)| taken), [200, 20, 200]);
    let mut fight = clockwork(Witcher::wearing(Loadout::default()));
    fight.play(Action::Quen, &mut highest()).unwrap();
    assert_eq!(fight.allows(Action::Aard), Err(Unavailable::TooTired));
}

#[test]
fn axii_swaps_the_two_moves_and_spoils_a_wind_up() {
    assert_eq!(course([Action::Axii, Action::Listen]).map(|(_, taken)| taken), [0, 200]);
}

#[test]
fn the_classic_duel_has_no_signs() {
    let matchup = Matchup::classic().with_witcher(Witcher::wearing(Loadout::default()).knowing([Sign::Quen])).unwrap();
    assert_eq!(Fight::new(matchup, &mut dice(1)).allows(Action::Quen), Err(Unavailable::NoSigns));
}

#[test]
fn the_win_chance_and_the_mean_hp_left_match_play_from_any_hp() {
    const FIGHTS: u32 = 6000;
    for (id, hp) in [("harpy", 700), ("banshee", 1000), ("yaga", 900)] {
        let listed = contract(monster(id), monster(id).gear());
        let matchup = listed.with_witcher(listed.witcher().wounded_to(hp)).unwrap();
        let (solution, mut dice) = (Solution::best(&matchup, &Cancel::new()).unwrap(), dice(1));
        let (mut wins, mut left) = (0.0, 0.0);
        for _ in 0..FIGHTS {
            let mut fight = Fight::new(matchup.clone(), &mut dice);
            assert_eq!(fight.witcher().hp(), hp);
            while fight.outcome().is_none() {
                let best = solution.best_action(fight.position()).filter(|&it| it != Action::Flee);
                fight.play(best.unwrap_or(Action::Attack), &mut dice).unwrap();
            }
            wins += f64::from(u8::from(fight.outcome() == Some(Outcome::Won))) / f64::from(FIGHTS);
            left += f64::from(fight.witcher().hp()) / f64::from(FIGHTS);
        }
        assert!(
            (wins - solution.win_chance()).abs() < 0.02 && (left - solution.mean_hp_left()).abs() < 12.0,
            "{id}: {wins} {left}"
        );
    }
}

#[test]
fn a_killing_blow_draws_no_answer() {
    let matchup = clockwork(Witcher::wearing(Loadout::default())).matchup().clone();
    let mut frail = matchup.monster().clone();
    frail.stats = frail.stats.with(Stat::Hp, 20).unwrap();
    let solution =
        Solution::best(&Matchup::new(*matchup.witcher(), frail, Level::Three).unwrap(), &Cancel::new()).unwrap();
    assert_eq!(solution.mean_hp_left(), 1000.0);
}

#[test]
fn the_review_tells_a_setup_by_the_move_that_it_was_for() {
    let (solution, mut dice) = (solve(monster("kikimora"), monster("kikimora").gear()), dice(1));
    let mut said = Vec::new();
    for _ in 0..20 {
        let mut fight = Fight::new(solution.matchup().clone(), &mut dice);
        let turns: Vec<Turn> = std::iter::from_fn(|| fight.play(Action::Attack, &mut dice).ok()).collect();
        let review = Review::of(&solution, &turns).unwrap();
        said.extend(turns.iter().zip(&review.turns).filter_map(|(turn, judged)| {
            Text::new(Language::En, content()).review_turn(solution.matchup(), turn, judged).1
        }));
    }
    assert!(said.iter().any(|it| it == "Quen here would have taken the snare two turns later."), "{said:?}");
}

#[test]
fn a_monster_file_of_version_0_1_keeps_its_odds() {
    for (id, gear, best, attack) in [
        ("harpy", "war-hammer,kettle-helm,chainmail,kite-shield", 0.953_821_368_310_908_7, 0.183_106_963_321_627_76),
        (
            "werewolf",
            "moonsilver-blade,bards-beret,knights-plate,tower-shield",
            0.951_643_593_544_816_1,
            0.334_107_086_384_214_9,
        ),
        (
            "zmey",
            "griffin-talon,dragon-skull,dragonscale-mail,mirror-aegis",
            0.946_704_719_049_819_3,
            0.143_197_698_365_874_34,
        ),
    ] {
        let odds =
            json_of(&mut command(&format!("duel odds --monster tests/fixtures/monsters-0.1/{id}.toml --gear {gear}")));
        assert!(
            [("best", best), ("attack", attack)]
                .iter()
                .all(|&(key, then)| (odds[key].as_f64().unwrap() - then).abs() < 1e-12),
            "{id}"
        );
    }
}

#[test]
fn signs_are_opt_in_on_the_command_line_and_named_by_id() {
    let harpy = &json_of(&mut command("duel list"))[3];
    let gear: Vec<&str> = harpy["gear"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let fight = format!("--monster harpy --gear {}", gear.join(","));
    let [bare, shielded] =
        ["", "--signs quen"].map(|signs| json_of(&mut command(&format!("duel odds {fight} {signs}")))["best"].as_f64());
    assert!(harpy["signs"][0] == "quen" && bare < shielded);
    let played = json_of(&mut command(&format!("duel play {fight} --signs quen --policy best --seed 1")));
    assert!(played["turns"].as_array().unwrap().iter().any(|turn| turn["action"] == "quen"));
}

#[test]
fn odd_numbers_get_their_odds_and_past_the_limit_the_cause_is_named() {
    assert!(json_of(&mut command("duel odds --monster vodyanoy --set witcher.defense=101"))["best"].is_f64());
    assert!(json_of(&mut command("duel odds --set witcher.hp=1000000 --set monster.hp=12 --set witcher.defense=149"))["best"].is_f64());
    let refused = command("duel odds --set witcher.hp=1000000 --set monster.hp=1000000 --set witcher.defense=149")
        .assert()
        .code(2);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("no common step"));
}
