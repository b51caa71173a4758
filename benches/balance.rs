//! The bounds on balance that only simulated play can show. It prints its figures, and fails if a bound is broken.

#[path = "../tests/suite/support"]
#[expect(dead_code, reason = "the tests and the other benchmarks use the rest")]
mod support {
    pub mod bot;
    pub mod client;
    pub mod cores;
    pub mod hunters;
    pub mod players;
    pub mod rivals;
}

use griffinlock::internal::{Content, Escape, Formula, Profile, Settings, SolverCache};
use griffinlock::rules::duel::Action;
use griffinlock::solve::Cancel;
use griffinlock::solve::duel::Solution;
use itertools::Itertools;
use support::cores::on_every_core;
use support::hunters::{BEST_ONE_TURN, Hunter};
use support::players::Trial;
use support::rivals::{BEST_FORMULA, Record, Rival, median, second_edition};

const FIGHTS: u32 = 3000;
/// Each sign makes up this share of best play's moves against some monster.
const LEAST_SHARE: f64 = 0.1;

/// Each part runs even if one before it has failed.
fn main() {
    let parts: [fn(); 5] = [
        a_middling_player_finishes_without_grinding,
        no_formula_gets_out_of_every_room,
        weak_bots_seldom_win_the_first_edition,
        hints_get_further_than_habit_in_the_second_edition,
        from_quen_on_thinking_ahead_decides_short_fights,
    ];
    let failed = parts.into_iter().filter(|&part| std::panic::catch_unwind(part).is_err()).count();
    assert_eq!(failed, 0, "parts that broke a bound");
}

fn a_middling_player_finishes_without_grinding() {
    let records = support::bot::campaign(0, &[]);
    assert!(records.iter().all(|record| (1..=6).contains(&record.attempts)), "{records:?}");
    assert!(records[1].items < 16 && records[8].items < 32 && records[11].items >= 26, "{records:?}");
}

fn no_formula_gets_out_of_every_room() {
    let cache = SolverCache::default();
    for formula in Formula::all() {
        let rival = Rival { rooms: Some(formula), ..Rival::default() };
        let fails = |seed| {
            let mut profile = Profile::watching(second_edition(Content::built_in(), seed, 1), Settings::default());
            while let Some(command) = rival.command(&profile, &cache) {
                profile.apply_with(command, &cache).unwrap();
                if profile.escape().and_then(Escape::ending).is_some_and(|ending| ending.out.is_none()) {
                    return true;
                }
            }
            false
        };
        assert!((0..8).any(fails), "{formula:?}");
    }
}

fn weak_bots_seldom_win_the_first_edition() {
    let wins = |hunter: Hunter, seeds| {
        on_every_core(seeds, |seed| hunter.play(seed, 1).won()).into_iter().filter(|&won| won).count()
    };
    assert_eq!(wins(Hunter::Random, 20), 0);
    let by_one_turn = wins(BEST_ONE_TURN, 60);
    println!("The one-turn bot wins {by_one_turn} of 60 hunts of the first edition.");
    assert!(by_one_turn * 3 <= 60);
    assert!(wins(Hunter::RandomDrafts, 2) + wins(Hunter::SpacedSends, 2) < 4);
}

fn hints_get_further_than_habit_in_the_second_edition() {
    let habit = Rival { rooms: Some(BEST_FORMULA), has_loot_habit: true, has_route_habit: true };
    let [by_hints, by_habit] = [Rival::default(), habit].map(|rival| {
        on_every_core(48, |seed| {
            rival.play(second_edition(Content::built_in(), seed, 1), &SolverCache::default(), |_, _| {})
        })
    });
    let charms = second_edition(Content::built_in(), 0, 1).edition().charms.len();
    let wins = |records: &[Record]| records.iter().filter(|it| it.won()).count();
    assert!(wins(&by_hints) > wins(&by_habit));
    let turns = |seeds: usize| median(by_hints[..seeds].iter().filter_map(|it| Some(it.lairs.get(2)?.1 as u64)));
    println!("The last fight's median is {} turns on 8 seeds and {} on 48.", turns(8), turns(48));
    let most = |figure: fn(&Record) -> usize| by_hints.iter().map(figure).max().unwrap_or(0);
    let (longest, offered) = (most(|it| it.actions.len()), most(|it| it.charms_offered.len()));
    println!("A hunt has at most {longest} turns of fighting, and offers at most {offered} of {charms} charms.");
    assert!([8, 12, 48].into_iter().all(|seeds| (7..=12).contains(&turns(seeds))));
    assert!(longest <= 100 && offered * 3 <= charms);
}

fn from_quen_on_thinking_ahead_decides_short_fights() {
    let (mut gaps, mut shares) = (Vec::new(), Vec::new());
    for monster in Content::built_in().monsters().filter(|monster| monster.chapter().index() + 1 >= 4) {
        let solution = Solution::best(&monster.matchup(), &Cancel::new()).expect("it is small enough");
        let trial = Trial::new(solution.matchup(), FIGHTS);
        let (course, best) = (trial.best_play(&solution), solution.win_chance());
        let (habit, one, three) = (trial.habit(), trial.one_turn(), trial.three_turns());
        let line = format!(
            "{monster:<11} best {best:.3}, {:4.1} turns, habit {habit:.2}, one turn {one:.2}, three {three:.2}",
            course.turns
        );
        println!("{line} {:.2?}", course.shares.iter().sorted_by_key(|(action, _)| **action as u8).collect_vec());
        let longest = if monster.chapter().index() + 1 >= 11 && !monster.is_side_contract() { 14.0 } else { 10.0 };
        assert!((6.0..=longest).contains(&course.turns) && (course.win - best).abs() < 0.03, "{line}");
        assert!(best - habit.max(one) >= 0.15 && three - one > (best - one) / 2.0, "{line}");
        assert!(course.shares.values().all(|&share| share <= 0.6), "{line}");
        gaps.push([best - habit, best - one]);
        shares.extend(course.shares);
    }
    for player in 0..2 {
        assert!(gaps.iter().map(|gap| gap[player]).sorted_by(f64::total_cmp).nth(gaps.len() / 2) >= Some(0.25));
    }
    for sign in [Action::Igni, Action::Quen, Action::Yrden, Action::Aard, Action::Axii] {
        assert!(shares.iter().any(|&(action, share)| action == sign && share >= LEAST_SHARE), "{sign}");
    }
}
