//! What is too large for a solver is unknown. It is never called hopeless, and never held against the player.

use griffinlock::internal::{ProfileCommand, Request, format};
use serde_json::{Value, json};

use crate::support::client::Client;
use crate::support::player::Player;
use crate::support::{assert_says, command, content, json_of, played};

const TALES: &str = "tests/fixtures/tales";

#[test]
fn a_room_past_the_limit_is_not_called_unwinnable_and_safe_play_earns_a_star() {
    let checked = json_of(&mut command(&format!("tale check {TALES}/winnable-room.toml")));
    assert_eq!((&checked["playable"], &checked["chapters"][0]["playable"]), (&Value::Null, &Value::Null));
    let folder = tempfile::TempDir::new().unwrap();
    let tale = format!("{}/{TALES}/winnable-room.toml", env!("CARGO_MANIFEST_DIR"));
    let mut game = Client::start(folder.path(), &["--tale", &tale, "--seed", "1"]);
    game.send("plan send 1+2+3 at 0, send 4+5+6 at 11");
    while game.state["room"]["minute"].as_u64() < Some(51) {
        game.send("wait 1");
    }
    let codes = match game.state["room"]["replies"][0].as_u64() {
        Some(..=40) => 1..=3,
        Some(_) => 4..=6,
        None => 7..=10,
    };
    for code in codes {
        while game.scene() == "room"
            && game.state["room"]["minute"].as_u64() < game.state["room"]["padlock_free_at"].as_u64()
        {
            game.send("wait");
        }
        if game.scene() == "room" {
            game.send(&format!("open {code}"));
        }
    }
    assert_eq!(game.state["outcome"], "won");
}

#[test]
fn a_hint_past_the_limit_gives_the_timetable() {
    let output = played(&format!("--tale {TALES}/long-room.toml"), "hint\nhint\nhint\n");
    assert_says(&output, "Minute 0: ");
    assert_says(&output, "Hint: `plan ");
}

#[test]
fn a_check_says_when_play_will_have_no_odds_and_play_gives_those_at_the_start() {
    let tale = format!("{TALES}/checked-fight-unsolved.toml");
    assert_eq!(json_of(&mut command(&format!("tale check {tale}")))["chapters"][0]["odds_in_play"], json!(false));
    let output = played(&format!("--tale {tale}"), "odds\nhint\n");
    assert_says(&output, "at the start");
    assert!(!output.contains("Hint: `flee`"), "{output}");
}

#[test]
fn a_large_rooms_ending_waits_in_the_background_and_can_be_quit_or_cancelled() {
    let mut profile = format::decode(include_bytes!("../fixtures/tales/large-room-save.json"), content()).unwrap();
    profile.apply(ProfileCommand::DismissNews).unwrap();
    let mut player = Player::new(profile, |_| {});
    player.patient = false;
    player.press("Space").wait(2000);
    player.sees("Working it out").press("q");
    assert_eq!(player.app.take_requests(), [Request::Quit]);
    player.press("Esc");
    assert!(!player.screen().contains("Working it out") && player.profile().escape().unwrap().ending().is_none());
}
