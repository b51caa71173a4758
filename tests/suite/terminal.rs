//! The real binary in a pseudo-terminal.

use crate::support::content;
use std::path::Path;
use std::time::Duration;

use griffinlock::internal::*;
use rand::RngExt;
use rustix::process::Signal;
use tempfile::TempDir;

use crate::support::pty::Terminal;
use crate::support::{BINARY, command, dice};

const F1: &str = "\x1bOP";
const F2: &str = "\x1bOQ";
const F3: &str = "\x1bOR";

fn start(args: &str, variables: &[(&str, &str)]) -> (TempDir, Terminal) {
    let folder = TempDir::new().unwrap();
    let mut terminal = Terminal::start(folder.path(), &format!("--seed 3 {args}"), variables);
    terminal.sees("8223");
    (folder, terminal)
}

fn saved(folder: &Path) -> Option<Profile> {
    let loaded = Folder::new(Some(folder.to_owned()), content()).unwrap().read(&ProfileName::default()).unwrap();
    assert_eq!(loaded.recovery, None);
    loaded.profile
}

#[test]
fn the_whole_game_and_back_again() {
    let (folder, mut game) = start("", &[]);
    game.send(&format!("sj{0}sj{0}s+++ ", "l".repeat(11)))
        .sees("This is the right code!")
        .send("o8223\r")
        .sees("Out at minute 35");
    game.insist("o", "Monsters").send("o").sees("Pick a card").insist(" ", "Kettle Helm").insist("\r", "Monsters");
    game.send(F3).sees("Griffin").send(&"2".repeat(14)).sees("Victory").sees("Chapter 2 is open").send("q");
    assert_eq!(game.exit_status(), 0);
    Terminal::start(folder.path(), "", &[]).sees("Chapter 2").sees("The monster falls");
}

#[test]
fn every_way_out_saves_and_restores_the_terminal() {
    type Exit = fn(&mut Terminal) -> &mut Terminal;
    let exits: [(Exit, u32); 9] = [
        (|it| it.send("q"), 0),
        (|it| it.send("Й"), 0),
        (|it| it.send("p\x03"), 0),
        (|it| it.signal(Signal::TERM), 0),
        (|it| it.signal(Signal::INT), 0),
        (|it| it.signal(Signal::HUP), 0),
        (|it| it.resize(10, 5).sees("80x24").send("q"), 0),
        // F11 asks a background job to panic, and F12 the drawing thread.
        (|it| it.send("\x1b[23~"), 101),
        (|it| it.send("\x1b[24~"), 101),
    ];
    for (exit, status) in exits.into_iter().filter(|&(_, status)| status == 0 || cfg!(self_checks)) {
        let (folder, mut game) = start("", &[("GRIFFINLOCK_PANIC_ON_REQUEST", "1")]);
        // A minute in which nothing happens is only saved on the way out.
        assert!(!game.send("w").sees("79 min left").is_as_it_was());
        assert_eq!(exit(&mut game).exit_status(), status);
        game.until("the terminal as it was", |it| it.is_as_it_was());
        assert_eq!(saved(folder.path()).unwrap().escape().unwrap().now().0, 1);
    }
}

#[cfg(self_checks)]
#[test]
fn a_crash_keeps_what_was_played_an_instant_before_it() {
    for (args, ready, keys) in [("", "8223", "www\x1b[24~"), ("play", "> ", "wait 1\rwait 1\rwait 1\rpanic\r")] {
        let folder = TempDir::new().unwrap();
        let mut game =
            Terminal::start(folder.path(), &format!("{args} --seed 3"), &[("GRIFFINLOCK_PANIC_ON_REQUEST", "1")]);
        assert_eq!(game.sees(ready).send(keys).exit_status(), 101);
        game.sees("a test asked for this").until("the terminal as it was", |it| it.is_as_it_was());
        assert_eq!(saved(folder.path()).unwrap().escape().unwrap().now().0, 3, "{args}");
    }
}

#[test]
fn a_closed_terminal_saves_and_ends() {
    let (folder, mut game) = start("", &[]);
    assert_eq!(game.send("w").sees("79 min left").hang_up().exit_status(), 0);
    assert_eq!(saved(folder.path()).unwrap().escape().unwrap().now().0, 1);
}

#[test]
fn ctrl_z_with_no_shell_above_does_not_freeze_the_game() {
    let (_folder, mut game) = start("", &[]);
    assert!(!game.send("\x1a").signal(Signal::TSTP).send("\t").sees("Monsters").is_stopped());
}

#[test]
fn every_key_of_a_long_burst_arrives_and_ctrl_l_repaints() {
    let (_folder, mut game) = start("", &[]);
    game.send(&("\x1b[<65;40;10M".repeat(400) + "\t")).sees("Monsters").send(F3).send("\x1bOr").sees("Igni burns");
    let clears = |game: &Terminal| String::from_utf8_lossy(&game.bytes).matches("\x1b[2J").count();
    let before = clears(&game);
    game.send("\x0c").until("a repaint", |it| clears(it) > before).sees("Combat log");
}

#[test]
fn a_theme_wins_over_no_color_and_another_encoding_gets_ascii() {
    assert!(start("--theme dark", &[("NO_COLOR", "1")]).1.wrote("38;5;"));
    for locale in ["ru_RU.KOI8-R", "ja_JP.UTF-8"] {
        assert!(start("", &[("LANG", locale)]).1.sees("The Cellar").bytes.is_ascii());
    }
}

#[test]
fn a_hunt_opens_from_the_command_line_and_watching_a_replay_saves_nothing() {
    let folder = TempDir::new().unwrap();
    let replay = crate::support::root().join("tests/fixtures/hunt.replay");
    let mut watching = Terminal::start(folder.path(), &format!("hunt replay {} --watch", replay.display()), &[]);
    assert_eq!(watching.sees("Replay 1/").send("q").exit_status(), 0);
    assert_eq!(saved(folder.path()), None);
    assert_eq!(Terminal::start(folder.path(), "hunt --seed one", &[]).sees("The Marsh").send("q").exit_status(), 0);
    Terminal::start(folder.path(), "hunt --seed two", &[]).sees("Abandon it");
}

#[test]
fn under_a_shell_it_comes_back_with_fg_and_can_be_killed_while_suspended() {
    let folder = TempDir::new().unwrap();
    let game = format!("{BINARY} --data-dir {}", folder.path().display());
    let script = format!("{game}; bg; fg; echo stopped; kill %1; wait -f %1; echo status $?");
    let mut shell = Terminal::run(["/bin/bash", "-m", "-c", &script], &[]);
    shell.sees("80 min left").send("w").sees("79 min left").send("\x1a");
    shell.until("a second start", |it| String::from_utf8_lossy(&it.bytes).matches("?1049h").count() > 1);
    shell.sees("79 min left").send("w").sees("78 min left").send("\x1a").sees("status");
    shell.until("the lock's release", |_| {
        Folder::new(Some(folder.path().into()), content()).unwrap().open(&ProfileName::default()).is_ok()
    });
    assert_eq!(saved(folder.path()).unwrap().escape().unwrap().now().0, 2);
}

#[test]
fn any_size_is_survived_and_no_size_means_the_usual_one() {
    let (_folder, mut game) = start("", &[]);
    game.resize(0, 0).send(F3).until("a frame", |it| it.wrote("Bestiary")).resize(80, 24);
    game.send(&format!("{F2}o")).sees("turn the rest");
    game.resize(0, 0).resize(1, 1).resize(40, 10).sees("needs 80x24").resize(500, 200).sees("Standard uncommon pack");
}

#[test]
fn a_paste_is_never_keys_and_a_field_keeps_what_fits() {
    let (_folder, mut game) = start("", &[]);
    let paste = format!("\x1b[200~{}\x1b[201~", "quit-this-game\r".repeat(7000));
    game.send(&paste).send("p").sees("Send code:").send(&paste).sees("Send code: quit-thi_");
}

#[test]
fn caps_lock_and_a_russian_layout_work_and_fields_get_what_was_typed() {
    let (_folder, mut game) = start("", &[]);
    game.send("Ы").sees("Press ↓").send("W").sees("79 min left").send("з").sees("Send code:");
    let (row, column) = game.cursor();
    game.send("й界🎵Q").sees("й界🎵Q");
    assert_eq!(game.cursor(), (row, column + 6));
    game.send("\x1b[D\x7f").sees("й界Q");
    assert_eq!(game.cursor(), (row, column + 3));
}

#[test]
fn colour_goes_no_further_than_the_terminal_declares() {
    let table: [(&[_], _); _] = [
        (&[("COLORTERM", "truecolor")], [true, false, false]),
        (&[], [false, true, false]),
        (&[("TERM", "xterm")], [false, false, true]),
        (&[("TERM", "vte-256color")], [false, true, false]),
        (&[("TERM", "xterm-kitty")], [true, false, false]),
        (&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")], [false, false, false]),
    ];
    for (variables, expected) in table {
        let (_folder, mut game) = start("", variables);
        game.send(F3).sees("Bestiary");
        assert_eq!(["38;2;", "38;5;", "\x1b[97m"].map(|sequence| game.wrote(sequence)), expected, "{variables:?}");
        assert_eq!(game.wrote("\x1b[40m"), expected[2], "{variables:?}");
        assert!(game.wrote("\x1b[7m") && game.wrote("\x1b[?2026h"));
    }
}

#[test]
fn ascii_writes_only_ascii_and_no_animation_shows_results_at_once() {
    let (_folder, mut game) = start("--ascii --no-animation", &[]);
    game.send(&format!("s?{F3}2")).sees("Igni burns").send(&format!("{F2}o")).sees("Kettle Helm");
    assert!(game.bytes.is_ascii() && !game.wrote("Any key"));
}

#[test]
fn a_long_run_shows_its_progress() {
    let folder = TempDir::new().unwrap();
    let mut run = Terminal::start(folder.path(), "packs open fair rare -n 100000000 --summary", &[]);
    assert!(run.sees("░").screen().contains('%'));
}

#[test]
fn a_dumb_terminal_and_a_second_game_are_refused() {
    let (folder, _first) = start("", &[]);
    assert_eq!(Terminal::start(folder.path(), "", &[]).sees("in use").exit_status(), 2);
    assert_eq!(Terminal::start(folder.path(), "", &[("TERM", "dumb")]).sees("griffinlock play").exit_status(), 2);
    command("packs open fair rare --keep --data-dir").arg(folder.path()).assert().code(2);
}

#[test]
fn switching_profiles_saves_one_and_frees_it() {
    let (folder, mut game) = start("", &[]);
    game.send("wckk\r").sees("New profile").send("j\rЛютик\r").sees("80 min left").send("s");
    assert_eq!(saved(folder.path()).unwrap().escape().unwrap().now().0, 1);
    command("packs open fair rare --keep --data-dir").arg(folder.path()).assert().success();
    assert_eq!(game.send("q").exit_status(), 0);
    assert!(folder.path().join("Лютик.json").exists());
}

#[test]
fn trouble_with_the_save_is_shown_and_play_goes_on() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("saves");
    std::fs::write(&obstacle, "").unwrap();
    let mut game = Terminal::start(&obstacle, "", &[]);
    game.sees("The Cellar").send("s").sees("could not be saved").insist("\r", "Press ↓").sees("NOT SAVED");
    std::fs::remove_file(&obstacle).unwrap();
    assert_eq!(game.sees("Saving works again").send("wq").exit_status(), 0);
    std::fs::write(obstacle.join("default.json"), "").unwrap();
    Terminal::start(&obstacle, "", &[]).sees("Your save was damaged");
}

#[test]
fn a_killed_game_resumes_at_a_finished_save() {
    let (folder, mut moments, mut before) = (TempDir::new().unwrap(), dice(1), None);
    for _ in 0..25 {
        let mut game = Terminal::start(folder.path(), "", &[]);
        // Every retry is a change that is saved, so the kill falls among saves.
        game.sees("Griffinlock").send(F1).until("a save", |it| {
            it.send("rrrr");
            saved(folder.path()) != before
        });
        game.send(&"r".repeat(300));
        std::thread::sleep(Duration::from_micros(moments.random_range(0..8000)));
        game.signal(Signal::KILL).exit_status();
        before = saved(folder.path());
        assert!(before.as_ref().unwrap().escape().unwrap().is_untouched());
    }
}

#[test]
fn play_edits_lines_at_a_terminal_and_leaves_it_as_it_was() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut game = Terminal::start(folder.path(), "play", &[]);
    game.sees(">")
        .send("pencil 2\r")
        .sees("Code 2 is pencilled out")
        .until("a prompt", |it| it.screen().trim_end().ends_with('>'));
    game.send("\x1b[A\x7f3\r")
        .sees("Code 3 is pencilled out")
        .until("a prompt", |it| it.screen().trim_end().ends_with('>'));
    game.signal(Signal::TERM).exit_status();
    assert!(game.is_as_it_was());
}
