//! Start-up, key latency, memory and idle cost in a pseudo-terminal, as multiples of the floor: the least that a
//! three-tab ratatui program can do. It reads Linux's `/proc`, and builds `benches/floor` first.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use itertools::Itertools;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tempfile::TempDir;

const GAME: &str = env!("CARGO_BIN_EXE_griffinlock");
const ROUNDS: usize = 11;
const PRESSES: usize = 30;
/// Output has ended after this much silence.
const QUIET: Duration = Duration::from_millis(15);
const SETTLING: Duration = Duration::from_millis(1200);
const IDLING: Duration = Duration::from_millis(400);
const SIDEWAYS: [&str; 2] = ["\x1b[C", "\x1b[D"];
const UP_AND_DOWN: [&str; 2] = ["\x1b[B", "\x1b[A"];

struct Case<'a> {
    name: &'a str,
    words: Vec<&'a str>,
    save: Option<&'a [u8]>,
    setup: &'a str,
    keys: [&'a str; 2],
}

fn main() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("floor");
    let build =
        ["build", "--release", "--examples", "--quiet", "--manifest-path", "benches/floor/Cargo.toml", "--target-dir"];
    assert!(Command::new(env!("CARGO")).args(build).arg(&target).status().expect("cargo runs").success());
    let (floor, save) =
        (target.join("release/examples/floor"), include_bytes!("../tests/fixtures/save-format-1.json").as_slice());
    let game = |name, save, setup, keys| Case { name, words: vec![GAME], save, setup, keys };
    let cases = [
        Case { words: vec![floor.to_str().expect("a plain path")], ..game("floor", None, "", ["\t"; 2]) },
        game("Escape", None, "", SIDEWAYS),
        game("Escape, mid-campaign", Some(save), "\x1bOP", SIDEWAYS),
        game("Inventory", None, "\t", SIDEWAYS),
        game("Duel, solved", None, "\t\t", UP_AND_DOWN),
        Case { words: vec![GAME, "hunt", "--seed", "1"], ..game("The Hunt's map", None, "", UP_AND_DOWN) },
    ];
    let rounds = (0..ROUNDS).map(|_| cases.iter().map(measure).collect_vec()).collect_vec();
    let medians = |case: usize| [0, 1, 2, 3].map(|figure| median(rounds.iter().map(|round| round[case][figure])));
    let [start, key, memory, _] = medians(0);
    println!("floor: first frame {start:.2} ms, key {key:.2} ms, {memory:.0} KiB");
    println!("{:<24}{:>12}{:>8}{:>8}{:>16}", "", "first frame", "key", "memory", "idle switches");
    for (index, case) in cases.iter().enumerate().skip(1) {
        let own = medians(index);
        println!(
            "{:<24}{:>12.2}{:>8.2}{:>8.2}{:>16}",
            case.name,
            own[0] / start,
            own[1] / key,
            own[2] / memory,
            own[3]
        );
    }
}

/// The ms to the first frame and for a key, the peak KiB, and the context switches of a still screen.
fn measure(case: &Case) -> [f64; 4] {
    let home = TempDir::new().expect("a temporary folder");
    if let Some(save) = case.save {
        std::fs::create_dir_all(home.path().join(".local/share/griffinlock")).expect("the folder is made");
        std::fs::write(home.path().join(".local/share/griffinlock/default.json"), save).expect("the save is written");
    }
    let pair = native_pty_system().openpty(PtySize { rows: 30, cols: 100, ..PtySize::default() }).expect("a terminal");
    let mut command = CommandBuilder::from_argv(case.words.iter().map(Into::into).collect());
    command.env_clear();
    command.env("HOME", home.path());
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    let (mut reader, (arrived, arrivals)) = (pair.master.try_clone_reader().expect("a reader"), mpsc::channel());
    std::thread::spawn(move || {
        let mut chunk = [0; 1 << 16];
        while reader.read(&mut chunk).is_ok_and(|read| read > 0) && arrived.send(Instant::now()).is_ok() {}
    });
    let (mut writer, started) = (pair.master.take_writer().expect("a writer"), Instant::now());
    let mut child = pair.slave.spawn_command(command).expect("it starts");
    let first_frame = until_quiet(&arrivals, started);

    writer.write_all(case.setup.as_bytes()).expect("the keys are sent");
    std::thread::sleep(SETTLING);
    arrivals.try_iter().for_each(drop);
    let key = median(case.keys.iter().cycle().take(PRESSES).map(|key| {
        let pressed = Instant::now();
        writer.write_all(key.as_bytes()).expect("the key is sent");
        until_quiet(&arrivals, pressed)
    }));
    let process = Path::new("/proc").join(child.process_id().expect("it runs").to_string());
    let threads = || process.join("task").read_dir().expect("it has threads").flatten();
    let switches = || threads().map(|thread| figure(&thread.path(), "voluntary_ctxt_switches:")).sum::<f64>();
    std::thread::sleep(IDLING);
    let before = switches();
    std::thread::sleep(IDLING);
    let figures = [first_frame, key, figure(&process, "VmHWM:"), switches() - before];
    child.kill().expect("it can be stopped");
    figures
}

fn until_quiet(arrivals: &Receiver<Instant>, since: Instant) -> f64 {
    let first = arrivals.recv_timeout(SETTLING).expect("the screen changes");
    let last = std::iter::from_fn(|| arrivals.recv_timeout(QUIET).ok()).last().unwrap_or(first);
    (last - since).as_secs_f64() * 1000.0
}

fn figure(process: &Path, name: &str) -> f64 {
    let status = std::fs::read_to_string(process.join("status")).expect("Linux's /proc");
    status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok()).expect("a number")
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let sorted = values.sorted_by(f64::total_cmp).collect_vec();
    sorted[sorted.len() / 2]
}
