//! The time and peak memory of `packs open` as the number of packs grows. The memory is read from Linux's `/proc`.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const COUNTS: [u32; 3] = [100_000, 1_000_000, 10_000_000];

fn main() {
    println!(
        "{:<10}{:>12}{:>10}{:>12}{:>10}{:>14}",
        "output", "packs", "seconds", "time ratio", "peak KiB", "memory ratio"
    );
    for output in ["--summary", "--json"] {
        let runs = COUNTS.map(|count| run(count, output));
        for (count, (seconds, peak)) in COUNTS.into_iter().zip(runs) {
            let (time_ratio, memory_ratio) = (seconds / runs[0].0, peak / runs[0].1);
            println!("{output:<10}{count:>12}{seconds:>10.3}{time_ratio:>12.1}{peak:>10}{memory_ratio:>14.2}");
        }
    }
}

fn run(count: u32, output: &str) -> (f64, f64) {
    let (started, mut peak) = (Instant::now(), f64::NAN);
    let mut child = Command::new(env!("CARGO_BIN_EXE_griffinlock"))
        .args(["packs", "open", "fair", "rare", "--seed", "1", "-n", &count.to_string(), output])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .expect("the binary starts");
    while child.try_wait().expect("the child is ours").is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let high_water =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        peak = high_water.unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    assert!(child.wait().expect("the child is ours").success());
    (started.elapsed().as_secs_f64(), peak)
}
