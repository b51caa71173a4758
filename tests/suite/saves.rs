//! Saves: the format, the store, and what happens when things go wrong.

use crate::support::content;
use std::fs;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::duel::{Action, Level, Monster, Stat, Stats};
use rand::RngExt;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::player::Player;
use crate::support::{BINARY, SAVE_1, command, dice, edited, json_of, save_file};

fn folder() -> (TempDir, Folder, ProfileName) {
    let directory = TempDir::new().unwrap();
    let folder = Folder::new(Some(directory.path().to_owned()), content()).unwrap();
    (directory, folder, ProfileName::default())
}

fn save_all(folder: &Folder, seeds: &[u64]) {
    let (mut store, _) = folder.open(&ProfileName::default()).unwrap();
    seeds.iter().for_each(|&seed| _ = store.save(&Profile::new(Seed(seed), content())).unwrap());
}

fn cards_owned(directory: &TempDir) -> u64 {
    let inventory = json_of(command("inventory --data-dir").arg(directory.path()));
    inventory["items"].as_array().unwrap().iter().map(|item| item["count"].as_u64().unwrap()).sum()
}

#[test]
fn reloading_at_any_point_rerolls_nothing() {
    let mut profile = format::decode(SAVE_1, content()).unwrap();
    let commands: [fn(&Profile) -> Command; 5] = [
        |_| Command::Room(RoomCommand::WaitForEvent),
        |_| Command::Fight(FightCommand::Act(Action::Attack)),
        |profile| Command::Campaign(CampaignCommand::OpenPacks(profile.collection().shelf())),
        |_| Command::Retry(RetryCommand::Room),
        |_| Command::Retry(RetryCommand::Fight),
    ];
    for command in commands {
        let mut reloaded = format::decode(&format::encode(&profile), content()).unwrap();
        assert_eq!(reloaded.apply(command(&profile)).unwrap(), profile.apply(command(&profile)).unwrap());
        assert_eq!(reloaded, profile);
    }
}

#[test]
fn impossible_values_are_damage() {
    let profile = format::decode(SAVE_1, content()).unwrap();
    let edits = [
        ("/collection/coins", json!(-1)),
        ("/collection/inventory/items", json!({})),
        ("/collection/inventory/fair_droughts/rare", json!(3)),
        ("/progress/rooms/classic/stars", json!(4)),
        ("/dice/packs/s", json!([0, 0, 0, 0])),
        ("/escape/right", json!(16)),
        ("/escape/watch", json!(5000)),
        ("/escape/labels", json!([1234])),
        ("/escape/puzzle/room/reply_max", json!(1)),
        ("/duel/opponent/listed", json!("zmey")),
        ("/duel/fight/witcher/hp", json!(99999)),
        ("/duel/fight/stance/intent", json!(7)),
        ("/duel/fight/matchup/monster/moves", json!([])),
        ("/duel/fight/matchup/witcher/accuracy", json!(101)),
    ];
    for (path, value) in edits {
        let bytes = edited(&profile, |profile| *profile["campaign"].pointer_mut(path).expect(path) = value);
        assert!(matches!(format::decode(&bytes, content()), Err(format::Unreadable::Damaged(_))), "{path}");
    }
}

#[test]
fn any_edited_number_is_either_damage_or_playable() {
    fn numbers(value: &Value, path: &str, found: &mut Vec<String>) {
        match value {
            Value::Object(map) => map.iter().for_each(|(key, value)| numbers(value, &format!("{path}/{key}"), found)),
            Value::Array(list) => {
                list.iter().take(2).zip(0..).for_each(|(value, at)| numbers(value, &format!("{path}/{at}"), found))
            }
            Value::Number(_) | Value::Null => found.push(path.to_owned()),
            _ => {}
        }
    }
    let (mut profile, mut paths, mut played) = (format::decode(SAVE_1, content()).unwrap(), Vec::new(), 0);
    profile.apply(ProfileCommand::DismissNews).unwrap();
    let with_number = |file: &Value, path: &str, number: u64| {
        let mut file = file.clone();
        *file["profile"].pointer_mut(path).unwrap() = json!(number);
        format::decode(&serde_json::to_vec(&file).unwrap(), content())
    };
    let file = save_file(&profile);
    numbers(&file["profile"], "", &mut paths);
    for (path, number) in itertools::iproduct!(&paths, [0, 200, u64::from(u32::MAX), u64::MAX]) {
        let Ok(loaded) = with_number(&file, path, number) else {
            continue;
        };
        let mut player = Player::new(loaded, |_| {});
        player.patient = false;
        player.press("Enter F1 n v e i F1 b F2 a Enter e i F3 t Esc 5 1 Esc");
        assert_eq!(player.profile().check(), Ok(()), "{path}");
        played += 1;
    }
    assert!(played > 100 && played < paths.len() * 4);

    let first_edition = [Scene::Room, Scene::Fight, Scene::Offers].map(crate::hunt::at);
    let second_edition =
        [Scene::Room, Scene::Fight, Scene::Offers].map(|scene| crate::second_edition::changed(scene, |_| {}));
    let hunts = first_edition.into_iter().chain(second_edition).map(|save| (save, "/hunt"));
    for (save, part) in hunts.chain([(crate::tales::example(), "/tales")]) {
        let (mut paths, mut played) = (Vec::new(), 0);
        let file = save_file(&save);
        numbers(file["profile"].pointer(part).unwrap(), part, &mut paths);
        for (path, number) in itertools::iproduct!(&paths, [0, u64::from(u32::MAX)]) {
            if let Ok(loaded) = with_number(&file, path, number) {
                let mut player = Player::new(loaded, |_| {});
                player.patient = false;
                player.press("Enter n 4 m F2 Enter Esc F3 1 t Esc");
                played += 1;
            }
        }
        assert!(played > 20 && played < paths.len() * 2, "{played} of {}", paths.len());
    }
}

#[test]
fn the_save_stays_small_in_a_fight_without_end() {
    let mut profile = Profile::new(Seed(1), content());
    let witcher = Stats::WITCHER.with(Stat::Defense, 900).unwrap();
    profile
        .apply(CampaignCommand::StartFight(Opponent::Custom {
            witcher,
            monster: Monster::griffin(),
            level: Level::Three,
        }))
        .unwrap();
    (0..20_000).for_each(|_| drop(profile.apply(FightCommand::Act(Action::Listen)).unwrap()));
    assert!(format::encode(&profile).len() < 200_000);
}

/// A program that is being started shares all open files for a moment, and with them their locks.
#[test]
fn a_closed_profile_is_free_at_once_while_programs_are_being_started() {
    let (_directory, folder, name) = folder();
    std::thread::scope(|scope| {
        let starting = scope.spawn(|| (0..40).for_each(|_| _ = command("--version").assert().success()));
        while !starting.is_finished() {
            folder.open(&name).unwrap();
        }
    });
}

#[test]
fn a_damaged_save_is_set_aside_and_the_backup_loaded() {
    for damage in [&b""[..], b"{\"format\": 1", b"\xff\0"] {
        let (directory, folder, name) = folder();
        save_all(&folder, &[1, 2, 3]);
        fs::write(directory.path().join("default.json"), damage).unwrap();
        assert!(matches!(folder.read(&name).unwrap().recovery, Some(Recovery::Damaged(_))));
        let (mut store, loaded) = folder.open(&name).unwrap();
        assert_eq!(loaded.profile, Some(Profile::new(Seed(2), content())));
        store.save(&Profile::new(Seed(4), content())).unwrap();
        let Some(Recovery::SetAside(kept)) = loaded.recovery else { panic!("not set aside") };
        assert_eq!(fs::read(kept).unwrap(), damage);
        assert_eq!(
            fs::read(directory.path().join("default.backup")).unwrap(),
            format::encode(&Profile::new(Seed(2), content()))
        );
    }
}

#[test]
fn a_newer_or_hopeless_save_is_left_alone() {
    for (contents, seeds, expected) in
        [("{\"format\": 5}", &[1, 2][..], "newer Griffinlock"), ("oops", &[1][..], "no good backup")]
    {
        let (directory, folder, _) = folder();
        save_all(&folder, seeds);
        let path = directory.path().join("default.json");
        fs::write(&path, contents).unwrap();
        let output =
            command("packs open fair rare --keep --data-dir").arg(directory.path()).assert().code(2).stdout("");
        assert!(String::from_utf8_lossy(&output.get_output().stderr).contains(expected));
        assert_eq!(fs::read_to_string(path).unwrap(), contents);
    }
}

#[test]
fn there_is_one_writer_at_a_time_and_reading_goes_on() {
    let (directory, folder, name) = folder();
    let keep = |profile| {
        command("packs open fair rare --keep --data-dir").arg(directory.path()).args(["--profile", profile]).assert()
    };
    keep("default").success();
    let held = folder.open(&name).unwrap();
    assert!(String::from_utf8_lossy(&keep("default").code(2).get_output().stderr).contains("in use"));
    keep("Лютик 🎵").success();
    assert_eq!(cards_owned(&directory), 5);
    assert_eq!((held.1.profile.unwrap().collection().gifts(), folder.profiles().len()), (1, 2));
}

#[test]
fn a_profile_name_is_never_a_path() {
    for name in
        ["", "..", "../x", "a/b", "a\\b", "/etc", "C:x", ".hidden", "a\nb", "NUL", "com1.x", " a", &"x".repeat(33)]
    {
        assert_eq!(ProfileName::new(name), None, "{name}");
    }
}

#[test]
fn a_failed_save_is_reported_and_tried_again() {
    let directory = TempDir::new().unwrap();
    let obstacle = directory.path().join("saves");
    fs::write(&obstacle, "").unwrap();
    let (folder, (reports, reported)) = (Folder::new(Some(obstacle.clone()), content()).unwrap(), mpsc::channel());
    let mut writer = Writer::new(folder.open(&ProfileName::default()).unwrap().0, move |report| {
        _ = reports.send(matches!(report, Report::WorksAgain));
    });
    writer.save(Profile::new(Seed(1), content()));
    assert_eq!(reported.recv(), Ok(false));
    fs::remove_file(obstacle).unwrap();
    assert!(reported.iter().any(|saved| saved));
    assert_eq!(folder.read(&ProfileName::default()).unwrap().profile, Some(Profile::new(Seed(1), content())));
}

#[test]
fn killed_while_saving_it_leaves_the_old_state_or_the_new() {
    let (directory, folder, name) = folder();
    let start = || {
        let mut command = std::process::Command::new(BINARY);
        command.args("packs open fair rare -n 2 --keep --data-dir".split(' ')).arg(directory.path());
        command.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::null()).spawn().unwrap()
    };
    let (mut moments, mut gifts, mut seen) = (dice(1), 0, [0, 0]);
    // The moments close in on the save: later after finding the old state, earlier after finding the new.
    let (mut delay, began) = (Duration::from_millis(2), Instant::now());
    while seen.iter().any(|&times| times < 40) {
        assert!(began.elapsed() < Duration::from_secs(120), "{seen:?}");
        let mut child = start();
        std::thread::sleep(delay.mul_f64(moments.random_range(0.7..1.3)));
        child.kill().unwrap();
        child.wait().unwrap();
        let loaded = folder.read(&name).unwrap();
        let now = loaded.profile.map_or(0, |profile| profile.collection().gifts());
        assert!(loaded.recovery.is_none() && (now == gifts || now == gifts + 2));
        seen[usize::from(now > gifts)] += 1;
        (delay, gifts) = (delay.mul_f64(if now > gifts { 0.9 } else { 1.1 }), now);
    }
    // No stale lock and no half-written file is left.
    assert!(start().wait().unwrap().success());
    assert_eq!(cards_owned(&directory), (gifts + 2) * 5);
    assert_eq!(directory.path().read_dir().unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_save_that_is_a_link_stays_one_and_its_target_is_written() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let ((directory, folder, _), elsewhere) = (folder(), TempDir::new().unwrap());
    let (link, target) = (directory.path().join("default.json"), elsewhere.path().join("synced.json"));
    fs::write(&target, SAVE_1).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&target, &link).unwrap();
    save_all(&folder, &[1, 2]);
    assert!(link.is_symlink());
    assert_eq!(fs::read(&target).unwrap(), format::encode(&Profile::new(Seed(2), content())));
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(unix)]
#[test]
fn a_tilde_in_the_data_folder_means_home() {
    let home = TempDir::new().unwrap();
    command("packs open fair rare --keep --data-dir=~/saves")
        .env("HOME", home.path())
        .current_dir(&home)
        .assert()
        .success();
    assert!(home.path().join("saves/default.json").exists() && !home.path().join("~").exists());
}
