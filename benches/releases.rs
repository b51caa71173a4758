//! Solving speed against an earlier release, in one run.
//!
//! Build that release, and give its binary: `EARLIER=path/to/griffinlock cargo bench --bench releases`.

use std::process::{Command, Stdio};
use std::time::Instant;

use griffinlock::internal::*;
use itertools::Itertools;

const OURS: &str = env!("CARGO_BIN_EXE_griffinlock");
const RUNS: usize = 7;
const ODDS: &str = "duel odds --json";
/// From its first tie between equally good moves, this also needs the figure that breaks ties.
const PLAY: &str = "duel play --policy best --seed 1 --json";

fn main() {
    let Ok(earlier) = std::env::var("EARLIER") else { return println!("Set EARLIER to an earlier release's binary.") };
    println!("The same monster file, in ms\n{:<16}{:>9}{:>7}{:>7}", "", "earlier", "now", "ratio");
    let mut slowest: f64 = 0.0;
    for ((name, command), id) in
        [("odds", ODDS), ("play", PLAY)].into_iter().cartesian_product(["harpy", "werewolf", "zmey"])
    {
        let path = format!("tests/fixtures/monsters-0.1/{id}.toml");
        let file =
            griffinlock::internal::monster::read(&std::fs::read(&path).expect("the fixture")).expect("a valid monster");
        let args = format!("{command} --monster {path} --gear {}", file.gear.items().join(","));
        let [then, now] = [earlier.as_str(), OURS].map(|binary| median_ms(binary, &args));
        println!("{name} {id:<11}{then:>9.0}{now:>7.0}{:>7.1}", then / now);
        slowest = slowest.max(then);
    }
    println!("\nWith all signs: odds and play in ms, and odds as a share of the slowest above");
    for monster in Content::built_in().monsters().skip(1) {
        let fight = format!(
            "--monster {monster} --gear {} --signs {}",
            monster.gear().items().join(","),
            Content::built_in().last_chapter().signs().iter().join(",")
        );
        let [odds, play] = [ODDS, PLAY].map(|command| median_ms(OURS, &format!("{command} {fight}")));
        println!("{monster:<12}{odds:>5.0}{play:>5.0}{:>7.2}", odds / slowest);
    }
}

fn median_ms(binary: &str, args: &str) -> f64 {
    let run = |_| {
        let started = Instant::now();
        assert!(
            Command::new(binary).args(args.split(' ')).stdout(Stdio::null()).status().expect("it starts").success()
        );
        started.elapsed().as_secs_f64() * 1000.0
    };
    (0..RUNS).map(run).sorted_by(f64::total_cmp).nth(RUNS / 2).expect("there are runs")
}
