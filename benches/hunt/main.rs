//! Bots play the Hunt's second edition, on seeds that its estimate was not fitted on.
//!
//! It shows how often the hints win, what they never and always take, how true the estimate is, and whether the review
//! charges a bad habit what it really costs. `cargo bench --bench hunt -- 40` plays 40 seeds instead of 400, and
//! `-- formulas` compares the formulas for rooms instead.

mod survey;
mod truth;

#[path = "../../tests/suite/support"]
mod support {
    pub mod cores;
    pub mod rivals;
}

use griffinlock::internal::hunt::{Hunt, STEPS};
use griffinlock::internal::*;
use griffinlock::rules::duel::{Action, Sign};
use itertools::Itertools;
use strum::VariantArray;
use support::cores::on_every_core;
use support::rivals::{Record, Rival, median, second_edition};
use survey::Survey;

/// A sign is part of a hunt's build if it is cast so often.
const CASTS: usize = 3;

/// One hunt on hints, with what was noted along it.
struct Hinted {
    record: Record,
    survey: Survey,
    /// The estimate at one step of each act that was reached.
    stated: Vec<f64>,
}

fn main() {
    let (content, hints) = (Content::built_in(), Rival::default());
    let seeds = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(400);
    if std::env::args().any(|arg| arg == "formulas") {
        for formula in Formula::all() {
            let rival = Rival { rooms: Some(formula), ..hints };
            let play = |seed| rival.play(second_edition(content, seed, 1), &SolverCache::default(), |_, _| {});
            print_wins(&format!("{formula:?}"), &on_every_core(seeds, play).iter().collect_vec());
        }
        return;
    }

    let first_rank = on_every_core(seeds, |seed| hinted(second_edition(content, seed, 1), seed));
    let records = first_rank.iter().map(|it| &it.record).collect_vec();
    print_wins("Hints at rank 1", &records);
    describe(&records);
    survey::print(first_rank.iter().map(|it| &it.survey));

    // The ranks take the next seeds in turn, each with every school.
    let higher =
        on_every_core(seeds, |seed| hinted(second_edition(content, seeds + seed, 2 + (seed / 4 % 9) as u32), seed));
    for ranks in [2..=4, 5..=7, 8..=10] {
        let records = higher.iter().map(|it| &it.record).filter(|it| ranks.contains(&it.end.rank().number()));
        print_wins(&format!("Hints at ranks {ranks:?}"), &records.collect_vec());
    }
    let is_true =
        truth::print_calibration(first_rank.iter().chain(&higher).map(|it| (&it.stated[..], it.record.won())));
    let is_near = truth::print_habits(content, &records[..records.len() / 2]);
    assert!(is_true, "a stated chance is more than 5 points from the share won");
    assert!(is_near, "the review's charge for a habit is more than 6 points from the wins that it loses");
}

fn hinted(start: Hunt, seed: u64) -> Hinted {
    let (cache, mut survey, mut stated) = (SolverCache::default(), Survey::default(), Vec::new());
    let record = Rival::default().play(start, &cache, |hunt, command| {
        survey.note(hunt, command, &cache);
        if hunt.scene() == Scene::Map && hunt.route().len() == stated.len() * (STEPS + 1) + seed as usize % (STEPS + 1)
        {
            stated.push(hunt.estimate(&cache).expect("it is small"));
        }
    });
    Hinted { record, survey, stated }
}

fn print_wins(bot: &str, records: &[&Record]) {
    let by_school =
        records.iter().into_group_map_by(|it| it.end.school()).into_iter().sorted_by_key(|(school, _)| *school);
    let of_schools =
        by_school.filter_map(|(school, own)| Some(format!("{} {}", school?, share(own.iter().map(|it| it.won())))));
    println!("{bot}: {} of {} ({})", share(records.iter().map(|it| it.won())), records.len(), of_schools.format(", "));
}

fn describe(records: &[&Record]) {
    let wins = records.iter().copied().filter(|it| it.won()).collect_vec();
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
    let most = |figure: fn(&Record) -> usize| records.iter().copied().map(figure).max().unwrap_or(0);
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
