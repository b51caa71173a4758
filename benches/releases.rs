//! Solving speed against an earlier release, in one run.
//!
//! Build that release, and give its binary: `EARLIER=path/to/griffinlock cargo bench --bench releases`.

use std::process::{Command, Stdio};
use std::time::Instant;

use griffinlock::internal::{Chapter, MonsterId};
use itertools::Itertools;

const OURS: &str = env!("CARGO_BIN_EXE_griffinlock");
const RUNS: usize = 7;
/// One turn after a solve is next to nothing, so this times the solver that the game waits for.
const SOLVE: &str = "duel play --policy best --seed 1 --json";

fn main() {
    let Ok(earlier) = std::env::var("EARLIER") else { return println!("Set EARLIER to an earlier release's binary.") };
    println!("The same monster file, in ms\n{:<10}{:>9}{:>7}{:>7}", "monster", "earlier", "now", "ratio");
    let mut slowest: f64 = 0.0;
    for id in ["harpy", "werewolf", "zmey"] {
        let path = format!("tests/fixtures/monsters-0.1/{id}.toml");
        let file =
            griffinlock::internal::monster::read(&std::fs::read(&path).expect("the fixture")).expect("a valid monster");
        let args = format!("{SOLVE} --monster {path} --gear {}", file.gear.items().join(","));
        let [then, now] = [earlier.as_str(), OURS].map(|binary| median_ms(binary, &args));
        println!("{id:<10}{then:>9.0}{now:>7.0}{:>7.1}", then / now);
        slowest = slowest.max(then);
    }
    println!("\nWith all signs, in ms, and as a share of the slowest above");
    for monster in MonsterId::all().skip(1) {
        let (gear, signs) = (monster.gear().items().join(","), Chapter::LAST.signs().iter().join(","));
        let now = median_ms(OURS, &format!("{SOLVE} --monster {monster} --gear {gear} --signs {signs}"));
        println!("{monster:<12}{now:>5.0}{:>7.2}", now / slowest);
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
