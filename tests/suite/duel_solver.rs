//! The duel solver against the published table, plain value iteration and the real engine; and the review.

use crate::support::content;
use std::collections::HashMap;

use griffinlock::internal::*;
use griffinlock::rules::duel::Action;
use griffinlock::rules::duel::*;
use griffinlock::rules::{Seed, Stream};
use griffinlock::solve::duel::{Grade, MAX_POSITIONS, Reason, Review, Solution};
use griffinlock::solve::{Cancel, Unsolved};
use itertools::{Itertools, iproduct};

use crate::support::{against, chapter, classic, command, contract, dice, gear, json_of, monster, solve};

fn best(matchup: &Matchup) -> Solution {
    Solution::best(matchup, &Cancel::new()).unwrap()
}

fn own(file: &str, witcher_hp: u32) -> Matchup {
    let witcher = Witcher::new(Stats::WITCHER.with(Stat::Hp, witcher_hp).unwrap(), Loadout::default());
    Matchup::new(witcher, monster::read(file.as_bytes()).unwrap().monster, Level::Three).unwrap()
}

#[test]
fn the_published_table() {
    let table = [
        (1000, [1.0 - 8.8257e-9, 1.0, 1.0], 1e-13),
        (200, [0.235294260, 0.116074167, 0.237298069], 1e-9),
        (250, [0.447017569, 0.279060734, 0.451973134], 1e-9),
        (300, [0.663419559, 0.505190511, 0.671889536], 1e-9),
    ];
    for (hp, expected, tolerance) in table {
        let matchup = classic(Level::Three, &[(Stat::Hp, hp)], &[]);
        let by = |reflex| Solution::by_reflex(&matchup, reflex, &Cancel::new()).unwrap();
        let found = [by(Reflex::Attack), by(Reflex::Igni), best(&matchup)].map(|solution| solution.win_chance());
        assert!(
            found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < tolerance),
            "{hp}: {found:?}"
        );
    }
}

/// The rules for one small monster are written out again here, so that the solver is checked by something else.
#[test]
fn plain_value_iteration_agrees() {
    const FILE: &str = "name = 'Small'\nhp = 700\ndefense = 200\nrage_below = 300
        [[moves]]\nid = 'claw'\npower = 30\nweight = 2\nwhen = 'calm'
        [[moves]]\nid = 'rear'\ninterruptible = true\nairborne = true\nthen = 'slam'
        [[moves]]\nid = 'slam'\npower = 190\nwhen = 'enraged'
        [[moves]]\nid = 'idle'\nriposte = 40";
    const THREAT: [i32; 4] = [80, 0, 240, 0];
    const GUARDED: [i32; 4] = [20, 0, 80, 0];
    let mut values: HashMap<(i32, i32, i32, usize), f64> = HashMap::new();
    let shown = |values: &HashMap<_, f64>, witcher: i32, monster: i32, stamina, forced: Option<usize>| {
        let moves = forced.map_or_else(|| if monster < 300 { vec![1, 2, 3] } else { vec![0, 0, 1, 3] }, |it| vec![it]);
        match (monster <= 0, witcher <= 0) {
            (true, _) => 1.0,
            (_, true) => 0.0,
            _ => {
                moves.iter().map(|&it| values.get(&(witcher, monster, stamina, it)).unwrap_or(&0.0)).sum::<f64>()
                    / moves.len() as f64
            }
        }
    };
    for (witcher, monster) in iproduct!((20..=240).step_by(20), 1..=700) {
        let mut change: f64 = 1.0;
        while change > 1e-13 {
            change = 0.0;
            for (stamina, intent) in iproduct!(0..=2, 0..4) {
                let forced = (intent == 1).then_some(2);
                let after =
                    |taken: i32, dealt: i32, stamina| shown(&values, witcher - taken, monster - dealt, stamina, forced);
                let (hits, taken) =
                    (if intent == 1 { 0.25 } else { 0.75 }, THREAT[intent] + if intent == 3 { 40 } else { 0 });
                let attack = hits * after(taken, 170, stamina) + (1.0 - hits) * after(taken, 0, stamina);
                let burn = |dealt| shown(&values, witcher - THREAT[intent], monster - dealt, stamina - 1, None);
                let igni = if stamina > 0 { (150..=200).map(burn).sum::<f64>() / 51.0 } else { 0.0 };
                let value = attack.max(igni).max(after(THREAT[intent], 0, 2)).max(after(GUARDED[intent], 0, stamina));
                change = change.max(value - values.insert((witcher, monster, stamina, intent), value).unwrap_or(0.0));
            }
        }
    }
    for hp in [40, 120, 240] {
        let (solved, iterated) = (best(&own(FILE, hp)).win_chance(), shown(&values, hp as i32, 700, 2, None));
        assert!((solved - iterated).abs() < 1e-10 && solved > 0.01 && solved < 0.999, "{solved} {iterated}");
    }
}

#[test]
fn real_fights_agree_for_every_monster() {
    const FIGHTS: usize = 1500;
    for monster in content().monsters() {
        let (solution, mut dice) = (best(&crate::support::contract(monster, monster.gear())), dice(3));
        let play = |_| {
            let mut fight = Fight::new(solution.matchup().clone(), &mut dice);
            let turns =
                std::iter::from_fn(|| fight.play(solution.best_action(fight.position())?, &mut dice).ok()).count();
            (fight.outcome() == Some(Outcome::Won)).then_some(turns)
        };
        let wins = (0..FIGHTS).filter_map(play).collect_vec();
        let (chance, name) = (solution.win_chance(), monster.id());
        let spread = (chance * (1.0 - chance) / FIGHTS as f64).sqrt();
        assert!((wins.len() as f64 / FIGHTS as f64 - chance).abs() <= 4.0 * spread + 1e-9, "{name}");
    }
}

#[test]
fn among_equally_good_actions_it_takes_the_fastest() {
    let first = |matchup: Matchup| best(&matchup).best_action(Fight::new(matchup, &mut dice(1)).position()).unwrap();
    let unhurtable = [(Stat::Defense, 900)];
    assert_eq!(first(classic(Level::Three, &unhurtable, &[(Stat::Hp, 150)])), Action::Igni);
    assert_eq!(first(classic(Level::Three, &unhurtable, &[(Stat::Hp, 250)])), Action::Attack);
    assert_eq!(
        first(own("name = 'Wall'\ndefense = 900\nfire = 0\n[[moves]]\nid = 'hit'\npower = 0", 500)),
        Action::Flee
    );
}

#[test]
fn a_fight_that_can_go_on_for_ever_is_solved_and_not_won() {
    assert_eq!(best(&own("name = 'Rock'\ndefense = 900\nfire = 0\n[[moves]]\nid = 'sit'", 500)).win_chance(), 0.0);
    let harmless = classic(Level::Three, &[(Stat::Defense, 900)], &[(Stat::Defense, 900)]);
    assert_eq!(Solution::by_reflex(&harmless, Reflex::Attack, &Cancel::new()).unwrap().win_chance(), 0.0);
    assert!(best(&harmless).win_chance() > 1.0 - 1e-12);
}

#[test]
fn guarding_for_ever_loses_to_every_monster() {
    for chapter in content().chapters().skip(1) {
        let mut dice = dice(1);
        let mut fight = Fight::new(
            against(chapter.guardian().monster(), gear("winged-helm,dragonscale-mail,mirror-aegis")),
            &mut dice,
        );
        (0..5000).for_each(|_| _ = fight.play(Action::Guard, &mut dice));
        assert_eq!(fight.outcome(), Some(Outcome::Lost));
    }
}

#[test]
fn a_fight_that_is_too_large_is_refused() {
    let vast = classic(Level::Three, &[(Stat::Hp, Stat::MAX)], &[(Stat::Hp, Stat::MAX)]);
    assert_eq!(Solution::best(&vast, &Cancel::new()).err(), Some(Unsolved::TooLarge(MAX_POSITIONS)));
}

#[test]
fn the_review_splits_every_change_into_choice_and_luck() {
    let (leshy, mut dice) = (chapter(3), dice(5));
    let solution = best(&against(leshy.guardian().monster(), leshy.guardian().gear()));
    let mut grades = Vec::new();
    for _ in 0..200 {
        let mut fight = Fight::new(solution.matchup().clone(), &mut dice);
        let turns = std::iter::from_fn(|| fight.play(Action::Attack, &mut dice).ok()).collect_vec();
        let review = Review::of(&solution, &turns).unwrap();
        let end = review.turns[0].before + review.turns.iter().map(|turn| turn.luck - turn.cost).sum::<f64>();
        assert!((end - f64::from(fight.outcome() == Some(Outcome::Won))).abs() < 1e-9);
        for (judged, turn) in review.turns.iter().zip(&turns) {
            let by_cost = [None, Some(Grade::Inaccuracy), Some(Grade::Mistake), Some(Grade::Blunder)];
            assert_eq!(judged.grade, by_cost[((judged.cost / 0.05) as usize).min(3)]);
            if turn.before.intent() == Some(MoveIndex(1)) && judged.grade.is_some() && turn.before.monster_hp > 200 {
                assert_eq!((judged.best, judged.reason), (Action::Igni, Reason::Interrupt));
            }
            grades.push(judged.grade);
        }
    }
    assert_eq!(grades.iter().sorted().dedup().count(), 4);
}

#[test]
fn a_wasted_song_is_explained_by_the_stamina() {
    let (solution, mut dice) = (best(&against(chapter(2).guardian().monster(), gear("war-hammer"))), dice(1));
    let mut fight = Fight::new(solution.matchup().clone(), &mut dice);
    let reason = |fight: &Fight| solution.reason(fight.position(), Action::Attack, Some(Action::Listen));
    assert_eq!(reason(&fight), Reason::NothingToRestore);
    fight.play(Action::Igni, &mut dice).unwrap();
    assert_eq!(reason(&fight), Reason::NoTimeToRest);
}

#[test]
fn a_move_that_changed_nothing_is_no_blunder() {
    let (solution, mut dice) = (best(&Matchup::classic()), dice(1));
    let turn = Fight::new(Matchup::classic(), &mut dice).play(Action::Listen, &mut dice).unwrap();
    assert_eq!(Review::of(&solution, &[turn]).unwrap().worst(), None);
}

#[test]
fn the_commands_best_play_is_the_whole_solutions_though_it_breaks_ties_late() {
    for monster in content().monsters().skip(1).take(4) {
        let whole = solve(monster, monster.gear());
        let (gear, signs) = (monster.gear().items().join(","), monster.signs().iter().join(","));
        for seed in 0..6 {
            let words =
                format!("duel play --policy best --monster {monster} --gear={gear} --signs={signs} --seed {seed}");
            let mut dice = Seed::from_text(&seed.to_string()).dice(Stream::Duels);
            let mut fight = Fight::new(whole.matchup().clone(), &mut dice);
            for turn in json_of(&mut command(&words))["turns"].as_array().unwrap() {
                let best = whole.best_action(fight.position()).unwrap();
                assert_eq!(turn["action"], best.to_string(), "{words}");
                fight.play(best, &mut dice).unwrap();
            }
            assert!(fight.outcome().is_some(), "{words}");
        }
    }
}

#[test]
fn a_few_solutions_are_kept_and_large_ones_push_the_oldest_out() {
    let cache = SolverCache::default();
    let solve = |id| cache.solution(&contract(monster(id), monster(id).gear())).unwrap();
    let first = solve("harpy");
    solve("leshy");
    assert!(std::sync::Arc::ptr_eq(&first, &solve("harpy")));
    ["zmey", "banshee", "basilisk", "koschei", "yaga", "solovei", "leshy"].into_iter().for_each(|id| drop(solve(id)));
    assert!(!std::sync::Arc::ptr_eq(&first, &solve("harpy")));
}

#[test]
fn solving_only_what_can_be_reached_changes_no_figure() {
    let cache = SolverCache::default();
    for species in Content::built_in().monsters().step_by(3) {
        let matchup = contract(species, species.gear());
        let (whole, reached) = (Solution::best(&matchup, &Cancel::new()).unwrap(), cache.solution(&matchup).unwrap());
        assert!((whole.win_chance() - cache.win_chance(&matchup).unwrap()).abs() < 1e-11, "{species}");
        assert!((whole.mean_hp_left() - reached.mean_hp_left()).abs() < 1e-8, "{species}");
        for seed in 0..20 {
            let mut dice = dice(seed);
            let mut fight = Fight::new(matchup.clone(), &mut dice);
            // Poor play leads to the far corners.
            for action in [Action::Guard, Action::Attack, Action::Listen, Action::Igni]
                .iter()
                .cycle()
                .skip(seed as usize)
                .take(40)
            {
                let [all, some] = [&whole, &reached].map(|it| it.win_chance_at(fight.position()).unwrap());
                assert!((all - some).abs() < 1e-11, "{species}");
                _ = fight.play(*action, &mut dice);
            }
        }
    }
}
