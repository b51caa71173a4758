//! Saves of every released format. The fixtures were written by the releases themselves, and are never edited.

use crate::support::content;
use std::collections::BTreeSet;
use std::fs;

use griffinlock::internal::*;
use griffinlock::rules::duel::{Action, Sign};
use griffinlock::rules::escape::Minute;
use itertools::Itertools;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::player::Player;
use crate::support::{SAVE_1, chapter, code, command, gear, monster, root, rows, saved, without_remarks};

fn fixture(name: &str) -> Vec<u8> {
    fs::read(root().join(format!("tests/fixtures/save-format-{name}.json"))).unwrap()
}

/// A save's text with the keys that format 4 renamed.
fn with_new_keys(save: &[u8]) -> String {
    let renamed = [
        ("bout", "duel"),
        ("knacks", "bonuses"),
        ("lore", "sign_skills"),
        ("telling", "narration"),
        ("trappings", "appearance"),
    ];
    let rename = |text: String, (old, new)| text.replace(&format!("\"{old}\":"), &format!("\"{new}\":"));
    renamed.into_iter().fold(String::from_utf8(save.to_vec()).unwrap(), rename)
}

/// Asserts that every value is where it was. A turn's sign has become its action.
fn assert_kept(old: &Value, new: &Value, path: &str) {
    match old {
        Value::Object(map) if map.contains_key("landing") && map.contains_key("sign") => {
            let mut turn = map.clone();
            let sign = turn.remove("sign").unwrap();
            turn.insert("action".to_owned(), sign);
            assert_kept(&turn.into(), new, path);
        }
        Value::Object(map) => map.iter().for_each(|(key, it)| assert_kept(it, &new[key], &format!("{path}/{key}"))),
        Value::Array(list) => list.iter().enumerate().for_each(|(at, it)| assert_kept(it, &new[at], path)),
        _ => assert_eq!(old, new, "{path}"),
    }
}

fn hps(profile: &Profile) -> (u32, u32) {
    (profile.duel().unwrap().fight().witcher().hp(), profile.duel().unwrap().fight().monster().hp())
}

#[test]
fn the_save_of_format_1_opens_whole() {
    let (mut profile, old) =
        (format::decode(SAVE_1, content()).unwrap(), serde_json::from_str::<Value>(&with_new_keys(SAVE_1)).unwrap());
    let (new, old) = (&saved(&profile)["campaign"], &old["profile"]);
    for part in
        ["/dice", "/collection", "/escape/played", "/escape/scheduled", "/escape/phone", "/duel/fight", "/duel/turns"]
    {
        assert_eq!(new.pointer(part).expect(part), old.pointer(part).unwrap(), "{part}");
    }
    for (chapter, record) in content().chapters().zip(old["progress"]["chapters"].as_array().unwrap()) {
        let stars = [Trial::Room, Trial::Duel].map(|trial| profile.progress().stars(chapter, trial).count());
        assert_eq!([&record["room"], &record["duel"]], stars.map(Value::from).each_ref());
    }
    let collection = profile.collection();
    assert_eq!((collection.coins(), collection.inventory().owned().count(), collection.unopened()), (Coins(20), 23, 2));
    assert_eq!(
        (profile.progress().chapter(), profile.escape().unwrap().now(), hps(&profile)),
        (chapter(5), Minute(10), (980, 1987))
    );
    assert_eq!(profile.progress().signs().iter().collect_vec(), [Sign::Quen, Sign::Yrden]);
    assert_eq!(without_remarks(profile.apply(RoomCommand::WaitForEvent).unwrap()), [Event::Sent(rows("16:5")[0])]);
    profile.apply(FightCommand::Act(Action::Attack)).unwrap();
    assert_eq!(hps(&profile), (920, 1987));
}

#[test]
fn a_room_of_format_1_goes_on_to_the_same_reply() {
    let mut profile = format::decode(&fixture("1-room"), content()).unwrap();
    let escape = profile.escape().unwrap();
    assert_eq!((escape.now(), escape.played(), escape.scheduled()), (Minute(5), &rows("0:1")[..], &rows("11:2")[..]));
    assert_eq!((escape.label(code(1)).to_string(), profile.collection().unopened()), ("8223".to_owned(), 3));
    while profile.apply(RoomCommand::WaitForEvent).is_ok() {}
    assert_eq!(profile.escape().unwrap().replies(), [vec![Minute(35)], vec![]]);
}

#[test]
fn a_fight_of_format_1_finishes_under_its_own_rules() {
    let mut profile = format::decode(&fixture("1-fight"), content()).unwrap();
    assert_eq!(
        (profile.tab(), profile.duel().unwrap().ranked(), hps(&profile)),
        (Tab::Duel, Some(monster("harpy").id()), (880, 1242))
    );
    assert_eq!(profile.chosen_gear(), gear("thunder-maul,kettle-helm,knights-plate,mirror-aegis"));
    assert!(profile.apply(FightCommand::Act(Action::Quen)).is_err());
    let course = [Action::Attack, Action::Igni, Action::Attack, Action::Attack].map(|action| {
        profile.apply(FightCommand::Act(action)).unwrap();
        hps(&profile)
    });
    assert_eq!(course, [(820, 1242), (820, 1055), (460, 1055), (400, 643)]);
    profile.apply(RetryCommand::Fight).unwrap();
    assert!(profile.apply(FightCommand::Act(Action::Quen)).is_ok());
}

#[test]
fn a_save_of_format_2_keeps_all_that_it_held() {
    for name in ["2-fight", "2-shop", "2-draft", "2-won"] {
        let mut text = with_new_keys(&fixture(name));
        for (old, new) in [("rules", "edition"), ("free_blow", "next_monster_wound"), ("quarry", "hunted")] {
            text = text.replace(&format!("\"{old}\":"), &format!("\"{new}\":"));
        }
        let mut old: Value = serde_json::from_str(&text).unwrap();
        let campaign = &mut old["profile"]["campaign"];
        let ids = content().chapters().map(|it| it.room_id().to_string()).collect_vec();
        campaign["progress"]["rooms"] =
            ids.iter().zip(campaign["progress"]["rooms"].as_array().unwrap().clone()).collect();
        let source = &mut campaign["escape"]["puzzle"]["source"];
        *source = serde_json::json!({ "listed": ids[source["chapter"].as_u64().unwrap() as usize - 1] });
        assert_kept(&old["profile"], &saved(&format::decode(&fixture(name), content()).unwrap()), name);
    }
}

#[test]
fn a_save_of_format_3_keeps_all_that_it_held() {
    let with_signs = fs::read(root().join("tests/fixtures/edition-2/wolf-in-a-fight.json")).unwrap();
    assert!(with_new_keys(&with_signs).contains("\"sign\":"));
    for save in ["3-fight", "3-shop", "3-draft", "3-won", "3-tale"].map(fixture).into_iter().chain([with_signs]) {
        let mut old: Value = serde_json::from_str(&with_new_keys(&save)).unwrap();
        // There is news again, and the shelf has become a list.
        old["profile"]["has_news"] = true.into();
        if let Some(shelved) = old.pointer_mut("/profile/tales/shelved") {
            let tales = shelved.as_object().unwrap().iter();
            *shelved = tales.map(|(id, stars)| serde_json::json!({ "id": id, "stars": stars })).collect();
        }
        assert_kept(&old["profile"], &saved(&format::decode(&save, content()).unwrap()), "");
    }
}

#[test]
fn the_first_migration_leaves_the_original_beside_the_save() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("default.json"), SAVE_1).unwrap();
    for _ in 0..3 {
        command("packs open fair rare --keep --data-dir").arg(folder.path()).assert().success();
    }
    assert_eq!(fs::read(folder.path().join("default.format-1")).unwrap(), SAVE_1);
    assert_eq!(
        serde_json::from_slice::<Value>(&fs::read(folder.path().join("default.json")).unwrap()).unwrap()["format"],
        4
    );
}

#[test]
fn what_is_new_is_told_once() {
    let mut player = Player::new(format::decode(SAVE_1, content()).unwrap(), |_| {});
    let saved = player.sees("New in this version").press("Enter").app.take_unsaved().unwrap();
    assert!(!Player::new(saved, |_| {}).screen().contains("New in this version"));
}

/// If this fails, the saved shape has changed: raise the format, add a migration, and add fixtures beside these.
#[test]
fn the_shape_of_the_current_format_is_that_of_its_fixtures() {
    fn paths(value: &Value, path: &str, found: &mut BTreeSet<String>) {
        match value {
            Value::Object(map) => map.iter().for_each(|(key, value)| paths(value, &format!("{path}/{key}"), found)),
            Value::Array(list) => list.iter().for_each(|value| paths(value, path, found)),
            _ => drop(found.insert(path.to_owned())),
        }
    }
    for name in ["4-fight", "4-shop", "4-draft", "4-won"] {
        let profile = format::decode(&fixture(name), content()).unwrap();
        let [then, now] =
            [fixture(name), format::encode(&profile)].map(|bytes| serde_json::from_slice::<Value>(&bytes).unwrap());
        let [old_paths, new_paths] = [&then, &now].map(|file| {
            let mut found = BTreeSet::new();
            paths(file, "", &mut found);
            found
        });
        assert_eq!(old_paths.symmetric_difference(&new_paths).collect_vec(), Vec::<&String>::new(), "{name}");
        assert_eq!((&then["format"], &then["profile"]), (&now["format"], &now["profile"]), "{name}");
        assert_eq!((profile.collection().coins(), profile.latest_hunt().unwrap().seed()), (Coins(20), "fixture"));
    }
}

#[test]
fn a_save_of_format_2_whose_news_was_read_is_told_what_is_new_again() {
    let save = String::from_utf8(fixture("2-won")).unwrap().replace("\"has_news\": true", "\"has_news\": false");
    let mut player = Player::new(format::decode(save.as_bytes(), content()).unwrap(), |_| {});
    player.sees("New in this version").sees("Puzzles").sees("goes back").sees("forge");
}
