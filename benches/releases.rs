//! Solving speed against an earlier release, in one run.
//!
//! Build that release, and give its binary: `EARLIER=path/to/griffinlock cargo bench --bench releases`.

use std::process::{Command, Stdio};
use std::time::Instant;

use griffinlock::internal::*;
use itertools::Itertools;

const OURS: &str = env!("CARGO_BIN_EXE_griffinlock");
const RUNS: usize = 11;
const ODDS: &str = "duel odds --json";
/// From its first tie between equally good moves, this also needs the figure that breaks ties.
const PLAY: &str = "duel play --policy best --seed 1 --json";

fn main() {
    let Ok(earlier) = std::env::var("EARLIER") else { return println!("Set EARLIER to an earlier release's binary.") };
    println!("The same monster file, gear and signs, in ms");
    println!("{:<12}{:>21}{:>21}", "", "odds: earlier, now", "play: earlier, now");
    let mut totals = [[0.0; 2]; 2];
    for monster in Content::built_in().monsters().skip(1) {
        let fight = format!(
            "--monster assets/monsters/{monster}.toml --gear {} --signs {}",
            monster.gear().items().join(","),
            Content::built_in().last_chapter().signs().iter().join(",")
        );
        let times = [ODDS, PLAY].map(|command| medians_ms([&earlier, OURS], &format!("{command} {fight}")));
        totals.as_flattened_mut().iter_mut().zip(times.as_flattened()).for_each(|(total, time)| *total += time);
        print_row(&monster.to_string(), times);
    }
    print_row("all", totals);
}

fn print_row(name: &str, times: [[f64; 2]; 2]) {
    println!("{name:<12}{}", times.map(|[then, now]| format!("{then:>9.0}{now:>6.0}{:>5.1}x", then / now)).concat());
}

/// The two take turns, so that a busy moment slows both.
fn medians_ms(binaries: [&str; 2], args: &str) -> [f64; 2] {
    let run = |binary| {
        let started = Instant::now();
        assert!(
            Command::new(binary).args(args.split(' ')).stdout(Stdio::null()).status().expect("it starts").success()
        );
        started.elapsed().as_secs_f64() * 1000.0
    };
    let rounds = (0..RUNS).map(|_| binaries.map(run)).collect_vec();
    [0, 1].map(|at| rounds.iter().map(|it| it[at]).sorted_by(f64::total_cmp).nth(RUNS / 2).expect("there are runs"))
}
