//! A middling player plays the whole campaign on 100 seeds, through `play --json`: once by itself, and once with the second
//! book played early. Then the pace of that interface is measured. `cargo bench --bench campaign -- 20` plays 20 seeds.

#[path = "../tests/suite/support"]
mod support {
    pub mod bot;
    #[expect(dead_code, reason = "the tests use the rest")]
    pub mod client;
    pub mod cores;
}

use std::time::Instant;

use griffinlock::internal::{Book, Content};
use itertools::Itertools;
use support::bot::{CHAPTERS, Record, campaign};
use support::client::Client;
use support::cores::on_every_core;
use tempfile::TempDir;

const PATIENCE: u32 = 5;
const COMMANDS: u32 = 20_000;

/// A fight whose median win chance is above this is no longer tense.
const TENSE: f64 = 0.99;

fn main() {
    let seeds = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(100);
    let book = Content::built_in().rooms_of(Book::Second).iter().map(|it| it.room.to_string()).collect_vec();
    let easiest =
        [("The campaign alone", &[][..]), ("With the second book at chapter 4", &book)].map(|(title, book)| {
            println!("\n{title}");
            let runs = on_every_core(seeds, |seed| campaign(seed, book));
            print_table(&runs);
            let median =
                |at: usize| runs.iter().map(|run| run[at].win_chance).sorted_by(f64::total_cmp).nth(runs.len() / 2);
            (1..runs[0].len()).filter_map(median).fold(0.0, f64::max)
        });
    let [reading, saving] = [["look"; 2], ["pencil 1", "pencil 2"]].map(commands_a_second);
    println!(
        "commands a second: {reading:.0} that change nothing, {saving:.0} that are saved, ratio {:.2}",
        saving / reading
    );
    assert!(easiest.iter().all(|&chance| chance <= TENSE), "a fight after the first is no longer tense: {easiest:?}");
}

fn print_table(runs: &[[Record; CHAPTERS]]) {
    println!("Medians at each fight's start. `new` is the share of runs in which the chapter brought a new item.");
    println!(
        "{:<12}{:>11}{:>7}{:>7}{:>7}{:>15}{:>6}",
        "monster", "win chance", "items", "new", "coins", "mean attempts", "most"
    );
    for chapter in Content::built_in().chapters() {
        let (at, count) = (chapter.index(), runs.len() as f64);
        let sorted = |figure: fn(&Record) -> f64| {
            runs.iter().map(|run| figure(&run[at])).sorted_by(f64::total_cmp).collect_vec()
        };
        let median = |figure| sorted(figure)[runs.len() / 2];
        let grew = runs.iter().filter(|run| run[at].items > run[..at].last().map_or(0, |before| before.items)).count();
        let attempts = sorted(|it| it.attempts.into());
        println!(
            "{:<12}{:>10.1}%{:>7}{:>6.0}%{:>7}{:>15.2}{:>6}",
            chapter.guardian(),
            median(|it| it.win_chance * 100.0),
            median(|it| it.items as f64),
            grew as f64 * 100.0 / count,
            median(|it| it.coins),
            attempts.iter().sum::<f64>() / count,
            attempts[runs.len() - 1],
        );
    }
    let smooth = runs.iter().filter(|run| run.iter().all(|it| it.attempts <= PATIENCE)).count();
    println!("{} campaigns finished, {smooth} of them with at most five attempts at every monster", runs.len());
}

fn commands_a_second(lines: [&str; 2]) -> f64 {
    let folder = TempDir::new().expect("a temporary folder");
    let (mut game, started) = (Client::start(folder.path(), &["--seed", "1"]), Instant::now());
    for line in lines.iter().cycle().take(COMMANDS as usize) {
        game.send(line);
    }
    f64::from(COMMANDS) / started.elapsed().as_secs_f64()
}
