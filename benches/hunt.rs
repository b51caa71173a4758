//! Bots play hunts through `play --json`, to show that skill decides and that each tab matters.
//!
//! `cargo bench --bench hunt -- 50` plays 50 seeds instead of 200. `-- weights` compares one-turn players.

#[path = "../tests/suite/support"]
#[expect(dead_code, reason = "the tests use the rest")]
mod support {
    pub mod client;
    pub mod hunters;
}

use std::time::Instant;

use itertools::{Itertools, iproduct};
use support::client::{number, on_seeds};
use support::hunters::{BEST_ONE_TURN, Hunter, Run};

fn main() {
    let seeds = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(200);
    let mut bots = vec![
        (Hunter::Hints, 1),
        (Hunter::Random, 1),
        (BEST_ONE_TURN, 1),
        (Hunter::RandomDrafts, 1),
        (Hunter::SpacedSends, 1),
        (Hunter::Hints, 5),
    ];
    if std::env::args().any(|arg| arg == "weights") {
        bots = iproduct!([0.6, 1.0, 1.6], [30.0, 120.0])
            .map(|(taken, stamina)| (Hunter::OneTurn { taken, stamina }, 1))
            .collect();
    }
    println!(
        "{:<40}{:>5}{:>8}{:>12}{:>12}{:>10}  deaths by act",
        "bot", "rank", "wins", "mean turns", "most turns", "seconds"
    );
    for (hunter, rank) in bots {
        let (runs, seconds): (Vec<Run>, Vec<f64>) = on_seeds(seeds, |seed| {
            let started = Instant::now();
            (hunter.play(seed, rank), started.elapsed().as_secs_f64())
        })
        .into_iter()
        .unzip();
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let wins = 100.0 * runs.iter().filter(|run| run.won()).count() as f64 / runs.len() as f64;
        let turns = runs.iter().map(|run| number(&run.last["hunt"]["fight_turns"])).collect_vec();
        let deaths =
            [1, 2, 3].map(|act| runs.iter().filter(|run| !run.won() && run.last["hunt"]["act"] == act).count());
        let (name, most) = (format!("{hunter:?}"), turns.iter().copied().fold(0.0, f64::max));
        println!("{name:<40}{rank:>5}{wins:>7.1}%{:>12.1}{most:>12}{:>10.2}  {deaths:?}", mean(&turns), mean(&seconds));
        if (hunter, rank) == (Hunter::Hints, 1) {
            print_take_rates(&runs);
        }
    }
}

fn print_take_rates(runs: &[Run]) {
    let by_id = runs.iter().flat_map(|run| run.offers.clone()).into_group_map();
    let rate = |taken: &[bool]| 100.0 * taken.iter().filter(|&&it| it).count() as f64 / taken.len() as f64;
    let rates = by_id.iter().map(|(id, taken)| (rate(taken), id, taken.len())).sorted_by(|a, b| a.0.total_cmp(&b.0));
    println!(
        "  taken, of the times offered: {}",
        rates.map(|(rate, id, offers)| format!("{id} {rate:.0}% of {offers}")).join(", ")
    );
}
