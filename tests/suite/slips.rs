//! A second press or a stray key costs nothing, and a hunt's figures are true.

use crate::support::content;
use griffinlock::internal::hunt::{Hunt, Lane, Place};
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::escape::{Room, RoomNumbers};
use griffinlock::solve::Cancel;
use itertools::Itertools;
use serde_json::json;
use tempfile::TempDir;

use crate::hunt::{WON, at, hunting};
use crate::support::client::{Client, command_of};
use crate::support::player::Player;
use crate::support::{edited, rows};

fn following(name: &str, seed: &str, but_last: usize) -> (Client, TempDir) {
    let folder = TempDir::new().unwrap();
    let mut game = Client::start(folder.path(), &["--hunt", "--edition", "1", "--seed", seed]);
    game.follow(name, but_last);
    (game, folder)
}

#[test]
fn a_ware_keeps_its_place_once_sold_and_healing_is_not_sold_to_the_unhurt() {
    let (mut game, _folder) = following("heal-at-full", "10", 1);
    assert_eq!(game.ask("take 1")["error"], "You have no wounds to heal.");
    let third = game.choices().iter().find(|it| it["command"] == "take 3").unwrap().clone();
    assert!(game.send("take 2")["text"].to_string().contains("2: 4 credits (15 coins): taken."));
    assert_eq!(game.ask("take 2")["error"], "You have taken that one already.");
    assert!(game.choices().contains(&third));
}

#[test]
fn two_enters_in_a_shop_buy_one_ware() {
    let (game, folder) = following("heal-at-full", "10", 1);
    drop(game);
    let mut player = Player::new(
        format::decode(&std::fs::read(folder.path().join("default.json")).unwrap(), content()).unwrap(),
        |_| {},
    );
    let coins = player.profile().hunt().unwrap().kit().coins.0;
    assert_eq!(player.press("Enter Enter").sees("sold").profile().hunt().unwrap().kit().coins.0, coins - 15);
}

#[test]
fn a_draft_with_two_picks_gives_no_card_twice() {
    let (mut game, _folder) = following("same-card-twice", "38", 2);
    assert_eq!(game.ask("take 1")["error"], "You have taken that one already.");
    assert_eq!(game.choices().iter().map(command_of).join(", "), "take 2, take 3, take 4, take 5, leave");
}

#[test]
fn looking_ahead_and_back_keeps_the_chosen_lane() {
    let mut player = Player::new(hunting("5"), |_| {});
    player.press(&format!("Up {}{}Enter", "Right ".repeat(6), "Left ".repeat(6)));
    assert_eq!(player.profile().hunt().unwrap().spot().unwrap().lane, Lane::ALL[0]);
}

#[test]
fn a_hunts_first_hint_asks_and_then_shows_in_the_header() {
    for (scene, hint) in [(Scene::Map, "Hint: go"), (Scene::Fight, "▶")] {
        let mut player = Player::new(at(scene), |_| {});
        assert!(!player.press("i").sees("Take a hint?").press("n").profile().hunt().unwrap().is_assisted());
        let before = player.screen();
        assert!(player.press("i y").profile().hunt().unwrap().is_assisted());
        assert!(player.screen().lines().next().unwrap().contains("hints") && !before.contains("hints"));
        player.sees(hint);
    }
}

#[test]
fn enter_after_a_typed_minute_stays_there() {
    let mut player = Player::new(Profile::new(Seed(1), content()), |_| {});
    assert_eq!(player.press("5 Enter s").profile().escape().unwrap().scheduled(), rows("5:1"));
}

#[test]
fn seeds_that_look_alike_give_one_hunt_and_the_line_to_share_runs() {
    let hunt_of = |words: &[&str]| {
        let folder = TempDir::new().unwrap();
        let game = Client::start(folder.path(), words);
        game.state["hunt"].clone()
    };
    let map_of = |seed: &str| hunt_of(&["--hunt", "--seed", seed]);
    assert_eq!(map_of("moat "), map_of("moat"));
    assert_eq!(map_of("cafe\u{301}\u{200b}"), map_of("caf\u{e9}"));
    let text = griffinlock::internal::Text::new(griffinlock::internal::Language::En, content());
    let line = text.share(hunting("-x").hunt().unwrap()).pop().unwrap();
    let words = ["--hunt"].into_iter().chain(line.split(' ').skip(2)).collect_vec();
    assert_eq!(hunt_of(&words)["seed"], "-x");
}

#[test]
fn no_plan_beats_the_maps_fastest() {
    let (game, _folder) = following("fastest-plan", "14", 0);
    assert!(game.choices().iter().any(|it| it["prospect"]["room"]["fastest"]["worst"] == 9));
    for (seed, credit) in (0..12).zip([4, 9, 14, 25].into_iter().cycle()) {
        let Place::Room(plain) = Hunt::new(crate::support::first_edition(&seed.to_string()), content())
            .unwrap()
            .map()
            .place(0, Lane::MIDDLE)
        else {
            unreachable!()
        };
        let room = Room::new(RoomNumbers { messages: Some(credit), ..plain.numbers() }).unwrap();
        let best = Planning::of(room, Effort::Thorough, &Cancel::new()).unwrap();
        assert_eq!(
            SolverCache::default().safe_plans(room).unwrap().last().map(|it| it.worst),
            Some(best.bound),
            "{room:?}"
        );
    }
}

#[test]
fn the_crowbar_is_among_the_choices() {
    let with_crowbar = edited(&at(Scene::Room), |it| it["hunt"]["kit"]["charms"] = json!(["crowbar"]));
    assert!(format::decode(&with_crowbar, content()).unwrap().choices().contains(&Command::Hunt(HuntCommand::Leave)));
    assert!(!at(Scene::Room).choices().contains(&Command::Hunt(HuntCommand::Leave)));
}

#[test]
fn the_bag_gives_igni_as_the_fight_does() {
    Player::new(hunting("5"), |_| {}).press("Esc").sees("Igni 180");
}

#[test]
fn the_map_names_the_lair_in_every_act() {
    for profile in WON.iter().filter(|it| it.scene() == Scene::Map).unique_by(|it| it.hunt().unwrap().act()) {
        let hunt = profile.hunt().unwrap();
        let name = hunt.edition().monster(hunt.map().lair.species).unwrap().name.clone();
        for (columns, rows) in [(80, 24), (100, 30), (160, 48)] {
            let mut player = Player::new(profile.clone(), |_| {});
            assert!(player.resize(columns, rows).sees(name.split(' ').next_back().unwrap()).clipped.is_empty());
        }
    }
}
