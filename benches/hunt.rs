//! Bots play the Hunt's second edition, to show that thought beats habit on each tab.
//!
//! `cargo bench --bench hunt -- 40` plays 40 seeds instead of 200. `-- formulas` compares the formulas for rooms, and
//! `-- hints` plays only the first bot.

#[path = "../tests/suite/support"]
mod support {
    pub mod cores;
    pub mod rivals;
}

use griffinlock::internal::*;
use griffinlock::rules::duel::{Action, Sign};
use itertools::Itertools;
use strum::VariantArray;
use support::cores::on_every_core;
use support::rivals::{BEST_FORMULA, Record, Rival, median, second_edition};

/// A sign is part of a hunt's build if it is cast so often.
const CASTS: usize = 3;

fn main() {
    run(Content::built_in());
}

pub fn run(content: Content) {
    let hints = Rival::default();
    let seeds = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(200);
    let mut bots = vec![
        ("hints".to_owned(), hints, 1),
        ("hints".to_owned(), hints, 10),
        ("a formula for rooms".to_owned(), Rival { rooms: Some(BEST_FORMULA), ..hints }, 1),
        ("a habit for loot".to_owned(), Rival { has_loot_habit: true, ..hints }, 1),
        (
            "both, and for the route".to_owned(),
            Rival { rooms: Some(BEST_FORMULA), has_loot_habit: true, has_route_habit: true },
            1,
        ),
    ];
    if std::env::args().any(|arg| arg == "formulas") {
        bots = Formula::all().map(|it| (format!("{it:?}"), Rival { rooms: Some(it), ..hints }, 1)).collect();
    }
    if std::env::args().any(|arg| arg == "hints") {
        bots.truncate(1);
    }
    let schools = content.edition(EditionNumber(2)).expect("it is built in").schools().collect_vec();
    println!("{:<44}{:>5}{:>8}{:>8}", "bot", "rank", "wins", schools.iter().format(""));
    for (name, rival, rank) in bots {
        let records = on_every_core(seeds, |seed| {
            rival.play(second_edition(content, seed, rank), &SolverCache::default(), |_, _| {})
        });
        let of_school = |&id| share(records.iter().filter(|it| it.end.school() == Some(id)).map(Record::won));
        let all = share(records.iter().map(Record::won));
        println!("{name:<44}{rank:>5}{all:>8}{:>8}", schools.iter().map(of_school).format(""));
        if (rival, rank) == (hints, 1) {
            describe(&records);
        }
    }
}

fn describe(records: &[Record]) {
    let wins = records.iter().filter(|it| it.won()).collect_vec();
    let of_winners = |figure: fn(&Record) -> u64| median(wins.iter().map(|it| figure(it)));
    let last_turns = records.iter().filter_map(|it| it.lairs.get(ACTS - 1)).map(|&(_, turns)| turns as u64);
    println!(
        "  last fight: median {} turns, under 5 in {}",
        median(last_turns.clone()),
        share(last_turns.map(|it| it < 5))
    );
    println!(
        "  lairs with at least 1% chance of death: {}",
        share(records.iter().flat_map(|it| &it.lairs).map(|(odds, _)| odds.win <= 0.99))
    );
    println!(
        "  winners' credit and coins: {} and {}",
        of_winners(|it| it.end.kit().credit.into()),
        of_winners(|it| it.end.kit().coins.0)
    );
    println!(
        "  rooms over before any reply: {}",
        share(records.iter().flat_map(|it| &it.rooms).map(|&(_, is_early)| is_early))
    );
    let most = |figure: fn(&Record) -> usize| records.iter().map(figure).max().unwrap_or(0);
    println!(
        "  charms offered to winners: median {}, at most {}",
        of_winners(|it| it.charms_offered.len() as u64),
        most(|it| it.charms_offered.len())
    );
    println!(
        "  winners' fight turns: median {}, at most {}",
        of_winners(|it| it.actions.len() as u64),
        most(|it| it.actions.len())
    );
    println!(
        "  winners' rooms and drafts: {} and {}",
        of_winners(|it| it.rooms.len() as u64),
        of_winners(|it| it.drafts as u64)
    );
    for &sign in Sign::VARIANTS {
        let has_it = |it: &&Record| it.actions.iter().filter(|&&it| it == Action::from(sign)).count() >= CASTS;
        println!("  wins with {sign} cast at least {CASTS} times: {}", share(wins.iter().map(has_it)));
    }
}

fn share(all: impl Iterator<Item = bool>) -> String {
    let all = all.collect_vec();
    format!("{:.1}%", 100.0 * all.iter().filter(|&&it| it).count() as f64 / all.len().max(1) as f64)
}
