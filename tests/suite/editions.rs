//! Hunts that commit a3ff26e played and saved. They end the same in every release, so never record them again.

use crate::support::content;
use std::fs;

use griffinlock::internal::hunt::{Stage, replay};
use griffinlock::internal::*;
use serde_json::{Value, json};

use crate::support::root;

fn fixture(name: &str) -> Option<Vec<u8>> {
    fs::read(root().join("tests/fixtures/edition-1").join(name)).ok()
}

fn results() -> serde_json::Map<String, Value> {
    serde_json::from_slice(&fixture("results.json").unwrap()).unwrap()
}

fn assert_same(found: Value, expected: &Value, name: &str) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&found[key], value, "{name}: {key}");
    }
}

#[test]
fn every_replay_plays_to_the_same_end_and_is_written_the_same_again() {
    for (name, expected) in results() {
        let bytes = fixture(&format!("{name}.replay")).unwrap();
        let hunt = replay::read(&bytes, content()).unwrap().end;
        assert_same(json!(hunt.result()), &expected, &name);
        assert_eq!(replay::write(&hunt).as_bytes(), bytes, "{name}");
    }
}

#[test]
fn every_hunt_in_progress_plays_on_to_the_same_end() {
    let mut played = 0;
    for (name, expected) in results() {
        let Some(save) = fixture(&format!("{name}.json")) else { continue };
        let so_far =
            serde_json::from_slice::<Value>(&save).unwrap()["profile"]["hunt"]["log"].as_array().unwrap().len();
        let (mut profile, text) =
            (format::decode(&save, content()).unwrap(), fixture(&format!("{name}.replay")).unwrap());
        for command in replay::read(&text, content()).unwrap().commands.into_iter().skip(so_far) {
            let hunt = profile.hunt().unwrap();
            let command = match (command, hunt.stage()) {
                (Command::Hunt(HuntCommand::Take(unsold)), Stage::Offers { .. }) => {
                    Command::Hunt(HuntCommand::Take((0..).filter(|&index| !hunt.is_taken(index)).nth(unsold).unwrap()))
                }
                (command, _) => command,
            };
            profile.apply(command).unwrap();
        }
        assert_same(json!(profile.hunt().unwrap().result()), &expected, &name);
        assert_eq!(replay::write(profile.hunt().unwrap()).as_bytes(), text, "{name}");
        played += 1;
    }
    assert_eq!(played, 5);
}
