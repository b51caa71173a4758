//! Nothing that a player did or owns is lost.

use crate::support::content;
use std::fs;
use std::path::Path;

use griffinlock::internal::hunt::replay;
use griffinlock::internal::*;
use tempfile::TempDir;

use crate::hunt::at;
use crate::support::client::Client;
use crate::support::{SAVE_1, command, json_of, rows};

fn saved(folder: &TempDir) -> Profile {
    Folder::new(Some(folder.path().to_owned()), content())
        .unwrap()
        .read(&ProfileName::default())
        .unwrap()
        .profile
        .unwrap()
}

#[test]
fn no_side_file_blocks_the_save_and_the_replay_that_is_named_exists() {
    let obstacles: &[fn(&Path) -> std::io::Result<()>] = &[
        |folder| fs::write(folder.join("replays"), ""),
        |folder| fs::create_dir(folder.join("default.backup")),
        |folder| fs::create_dir(folder.join("default.lock")),
        #[cfg(unix)]
        |folder| std::os::unix::fs::symlink("gone/away", folder.join("replays")),
        #[cfg(unix)]
        |folder| std::os::unix::fs::symlink("gone/away", folder.join("default.format-1")),
    ];
    for obstacle in obstacles {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("default.json"), SAVE_1).unwrap();
        obstacle(folder.path()).unwrap();
        let mut game = Client::start(folder.path(), &["--hunt", "--edition", "1", "--seed", "1"]);
        let file = game.follow("quick-death", 0)["replay"].as_str().unwrap();
        assert_eq!(json_of(command("hunt replay").arg(file))["outcome"], "lost");
        assert_eq!(saved(&folder).scores().hunts().len(), 1);
    }
}

#[test]
fn a_command_acts_only_on_the_game_in_front() {
    let folder = TempDir::new().unwrap();
    let mut game = Client::start(folder.path(), &["--hunt", "--edition", "1", "--seed", "1"]);
    game.send("campaign");
    game.send("fight");
    assert!(game.ask("abandon")["error"].as_str().unwrap().contains("campaign"));
    assert_eq!(game.send("hunt")["hunt"]["seed"], "1");
}

#[cfg(unix)]
#[test]
fn an_answered_command_outlives_a_signal_and_a_hint_even_a_kill() {
    use rustix::process::{Pid, Signal, kill_process};
    for (signal, last) in [(Signal::INT, "go 1"), (Signal::TERM, "go 1"), (Signal::HUP, "go 1"), (Signal::KILL, "hint")]
    {
        let folder = TempDir::new().unwrap();
        let mut game = Client::start(folder.path(), &["--hunt", "--edition", "1", "--seed", "1"]);
        game.send("gear none");
        game.send(last);
        kill_process(Pid::from_raw(game.child.id() as i32).unwrap(), signal).unwrap();
        assert!(!game.child.wait().unwrap().success());
        let hunt = saved(&folder).hunt().unwrap().clone();
        assert_eq!((hunt.route().len() == 1, hunt.is_assisted()), (last != "hint", last == "hint"));
    }
}

#[test]
fn cleaning_up_removes_only_what_the_game_left_unfinished() {
    let folder = TempDir::new().unwrap();
    let names = [".default.json.backup", ".default.backup.a1B2c3", ".default.json.unfinished-by-griffinlock-a1B2c3"];
    names.iter().for_each(|name| fs::write(folder.path().join(name), SAVE_1).unwrap());
    drop(Client::start(folder.path(), &[]));
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [true, true, false]);
}

#[test]
fn however_much_is_planned_a_hunt_can_be_finished_and_its_replay_read() {
    let (mut profile, plan) = (at(Scene::Room), rows(&"1000:t1 ".repeat(1500)));
    let mut refusals = Vec::new();
    while profile.scene() == Scene::Room {
        refusals.extend(profile.apply(RoomCommand::Schedule(plan.clone())).err());
        profile.apply(RoomCommand::Wait(1)).unwrap();
    }
    assert!(!refusals.is_empty() && refusals.iter().all(|&refusal| refusal == Refusal::RecordFull));
    while let Some(command) = profile.choices().first().cloned() {
        profile.apply(command).unwrap();
    }
    let hunt = profile.hunt().unwrap();
    assert_eq!(replay::read(replay::write(hunt).as_bytes(), content()).unwrap().end.result(), hunt.result());
}
