//! The Hunt: its maps, its economy, its replays, and a slice of the bots.

use crate::support::content;
use std::fs;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use griffinlock::internal::hunt::{CostlyChoice, Hunt, HuntOutcome, Lane, Place, Regret, STEPS, Spot, Stage, replay};
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::duel::Action;
use itertools::Itertools;
use rand::RngExt;
use serde_json::json;
use tempfile::TempDir;

use crate::second_edition;
use crate::support::client::{Client, command_of};
use crate::support::hunters::Hunter;
use crate::support::player::Player;
use crate::support::{command, damaged, dice, json_of, rows};

/// The profile before each command of one hunt that is won on hints, and after the last.
pub static WON: LazyLock<Vec<Profile>> = LazyLock::new(|| {
    let (mut profile, cache) = (hunting("5"), SolverCache::default());
    let mut course = vec![profile.clone()];
    while let Some(command) = profile.advice(&cache).unwrap() {
        profile.apply_with(command, &cache).unwrap();
        course.push(profile.clone());
    }
    assert_eq!(profile.hunt().unwrap().outcome(), Some(HuntOutcome::Won));
    course
});

pub fn hunting(seed: &str) -> Profile {
    let mut profile = Profile::new(Seed(1), content());
    profile.apply(ProfileCommand::StartHunt(crate::support::first_edition(seed))).unwrap();
    profile
}

/// The first time that the won hunt comes to a scene.
pub fn at(scene: Scene) -> Profile {
    WON.iter().find(|profile| profile.scene() == scene).unwrap().clone()
}

fn won_replay() -> String {
    replay::write(at(Scene::HuntOver).hunt().unwrap())
}

#[test]
fn every_route_of_every_act_meets_two_or_three_rooms_and_as_many_monsters() {
    for (seed, act) in (0..40).cartesian_product(0..ACTS) {
        let hunt = Hunt::new(crate::support::first_edition(&seed.to_string()), content()).unwrap();
        let routes = [Lane::ALL; STEPS].into_iter().multi_cartesian_product();
        for lanes in routes.filter(|lanes| lanes.iter().tuple_windows().all(|(a, b)| a.neighbours().contains(b))) {
            let places =
                lanes.iter().enumerate().map(|(step, &lane)| hunt.place(Spot { act, step, lane })).collect_vec();
            assert!((2..=3).contains(&places.iter().filter(|it| matches!(it, Place::Room(_))).count()), "{seed}");
            assert!((2..=3).contains(&places.iter().filter_map(Place::foe).count()), "{seed}");
        }
        assert!(Lane::ALL.iter().any(|&lane| hunt.place(Spot { act, step: STEPS - 1, lane }) == Place::Camp), "{seed}");
    }
}

#[test]
fn a_hunt_on_hints_ends_with_a_score_and_a_replay_that_gives_it_again() {
    assert!(at(Scene::HuntOver).hunt().unwrap().fight_turns() <= 100);
    let run = Hunter::Hints.play(5, 1);
    let (score, file) = (&run.last["score"], run.last["replay"].as_str().unwrap());
    let expected = json!({ "seed": "5", "outcome": "won", "score": score, "assisted": true, "edition": 1, "rank": 1, "steps": 21 });
    assert_eq!(json_of(command("hunt replay").arg(file)), expected);
    assert_eq!(json_of(command("hunt scores --data-dir").arg(run.folder.path())), json!([expected]));
    assert!(run.offers.iter().any(|(_, taken)| *taken));
    assert_eq!(Client::start(run.folder.path(), &["--hunt", "--rank", "2"]).state["hunt"]["rank"], 2);
    command("play --hunt --rank 3 --data-dir").arg(run.folder.path()).assert().code(2);
}

/// If this fails, the same seed and commands give another hunt: the change belongs in a new edition.
#[test]
fn a_recorded_replay_still_gives_its_result() {
    let result = json_of(&mut command("hunt replay tests/fixtures/hunt.replay"));
    assert_eq!(
        result,
        json!({ "seed": "fixture", "outcome": "won", "score": 3135, "assisted": true, "edition": 1, "rank": 1, "steps": 21 })
    );
}

#[test]
fn it_can_be_saved_and_resumed_at_any_moment_and_leaves_the_campaign_alone() {
    for profile in WON.iter() {
        assert_eq!(&format::decode(&format::encode(profile), content()).unwrap(), profile);
        assert_eq!((profile.collection(), profile.progress()), (WON[0].collection(), WON[0].progress()));
    }
}

#[test]
fn another_choice_in_a_fight_changes_neither_the_map_nor_the_pack_ahead() {
    let drafts = [Action::Attack, Action::Listen].map(|opening| {
        let mut profile = at(Scene::Fight);
        profile.apply(FightCommand::Act(opening)).unwrap();
        while profile.scene() != Scene::Draft {
            profile.apply(profile.advice(&SolverCache::default()).unwrap().unwrap()).unwrap();
        }
        let hunt = profile.hunt().unwrap();
        let Stage::Draft(draft) = hunt.stage() else { unreachable!() };
        (draft.cards, hunt.map().clone())
    });
    assert_eq!(drafts[0], drafts[1]);
}

#[test]
fn sends_cost_credit_minutes_cost_the_night_and_breaking_out_costs_hp_and_the_prize() {
    let mut profile = at(Scene::Room);
    let (limit, before) = (profile.escape().unwrap().room().limit().0 as i32, profile.hunt().unwrap().clone());
    profile.apply(RoomCommand::Schedule(rows(&format!("{limit}:1 {limit}:2")))).unwrap();
    while profile.apply(RoomCommand::WaitForEvent).is_ok() {}
    let hunt = profile.hunt().unwrap();
    assert_eq!((hunt.credit(), hunt.minutes_left()), (before.credit() - 2, before.minutes_left() - limit));
    assert_eq!(hunt.hp(), before.hp() - hunt.cost_of_breaking_out());
    let regrets = hunt.review(&SolverCache::default()).unwrap().regrets;
    assert_eq!(regrets, [Regret { hp: 200.0, choice: CostlyChoice::BreakingOut { act: 1 } }]);
    assert_eq!(profile.apply(RetryCommand::Room), Err(Refusal::OneLife));
    profile.apply(Command::GoOn).unwrap();
    assert_eq!(profile.scene(), Scene::Map);
    assert_eq!(at(Scene::Fight).apply(FightCommand::Act(Action::Flee)), Err(Refusal::OneLife));
}

#[test]
fn the_last_screen_names_the_three_costliest_moves() {
    let (mut profile, cache) = (at(Scene::Fight), SolverCache::default());
    while profile.apply(FightCommand::Act(Action::Listen)).is_ok() {}
    let review = profile.hunt().unwrap().review(&cache).unwrap();
    assert_eq!(review.regrets.len(), 3);
    assert!(review.regrets.is_sorted_by(|a, b| a.hp >= b.hp));
    for regret in review.regrets {
        assert!(
            matches!(regret.choice, CostlyChoice::Move { played: Action::Listen, best, .. } if best != Action::Listen)
        );
    }
    assert_eq!(at(Scene::HuntOver).hunt().unwrap().review(&cache).unwrap().regrets, []);
}

#[test]
fn a_hunt_in_progress_is_never_dropped_without_asking() {
    let folder = TempDir::new().unwrap();
    Client::start(folder.path(), &["--hunt", "--seed", "old"]).send("go 1");
    let mut game = Client::start(folder.path(), &["--hunt", "--seed", "new"]);
    assert!(game.state["error"].as_str().unwrap().contains("abandon") && game.state["hunt"]["seed"] == "old");
    assert_eq!(game.send("abandon")["hunt"]["seed"], "new");

    let mut player = Player::new(at(Scene::Fight), |_| {});
    assert_eq!(
        player.press("g Down Down Enter Enter").sees("Abandon it").press("n").profile().hunt().unwrap().seed(),
        "5"
    );
    assert_eq!(player.press("Enter y").sees("The Marsh").profile().hunt().unwrap().seed(), "daily-2026-01-07");
}

#[test]
fn a_replay_that_is_cut_edited_or_from_other_rules_is_refused_by_line_or_version() {
    let text = won_replay();
    let lines = text.lines().collect_vec();
    let table = [
        (lines[..20].join("\n"), "line 20"),
        ([&lines[..9], &lines[10..]].concat().join("\n"), "line 10"),
        (text.replacen("rank 1", "rank 5", 1), "line 3"),
        (text.replacen("rules 1", "rules 7", 1), "version 7"),
        (text.clone() + "attack\n", &format!("line {}", lines.len() + 1)),
        (String::new(), "line 1"),
    ];
    for (file, expected) in table {
        let refused = command("hunt replay -").write_stdin(file).assert().code(2).stdout("");
        let message = String::from_utf8_lossy(&refused.get_output().stderr).into_owned();
        assert!(message.contains(expected), "{message}");
    }
    command("hunt replay -").write_stdin(format!("\u{feff}{}", text.replace('\n', "\r\n"))).assert().success();
}

#[test]
fn a_damaged_replay_is_refused_or_is_the_same_hunt() {
    let (text, mut dice) = (won_replay(), dice(1));
    for _ in 0..400 {
        match replay::read(&damaged(text.as_bytes(), &mut dice), content()) {
            Ok(replay) => assert_eq!(replay.end.result(), at(Scene::HuntOver).hunt().unwrap().result()),
            Err(error) => {
                assert!(!Text::new(Language::En, content()).file_error("f".as_ref(), &error).contains(char::is_control))
            }
        }
    }
}

#[test]
fn a_replay_can_be_watched_paused_stepped_and_sped_up() {
    let replay = replay::read(won_replay().as_bytes(), content()).unwrap();
    let (count, end) = (replay.commands.len(), replay.end.result());
    let mut player = Player::watching(replay);
    player.patient = false;
    player.sees(&format!("Replay 0/{count}")).press("Space").wait(60_000);
    player
        .sees("Replay 0/")
        .press("Right Right 1 Enter")
        .sees("Replay 2/")
        .press("++++ Space")
        .sees("×16")
        .wait(200_000);
    assert_eq!(player.sees("The replay is over").profile().hunt().unwrap().result(), end);
}

#[test]
fn the_folder_of_replays_is_capped_and_the_players_own_files_stay() {
    let folder = TempDir::new().unwrap();
    let mut game = Client::start(folder.path(), &[]);
    let mut finish = |seed: &str| {
        game.send(&format!("hunt {seed}"));
        while !game.is_over() {
            game.ask(&game.choices().first().map(command_of).map(|it| it.replace("attack", "listen")).unwrap());
        }
        std::path::PathBuf::from(game.state["replay"].as_str().unwrap())
    };
    let first = finish("1");
    let own = ["hunt-notes.txt", "hunt-best.txt"].map(|name| first.with_file_name(name));
    own.iter().for_each(|path| _ = fs::copy(&first, path).unwrap());
    for number in 0..220 {
        let text = replay::write(hunting(&format!("old-{number}")).hunt().unwrap());
        fs::write(first.with_file_name(replay::file_name(&text).unwrap()), text).unwrap();
    }
    let second = finish("2");
    assert!(second.exists() && own.iter().all(|path| path.exists()));
    assert_eq!(second.parent().unwrap().read_dir().unwrap().count(), 200 + own.len());
}

#[test]
fn killed_while_it_saves_a_hunt_it_resumes_at_a_whole_moment() {
    let recorded = replay::read(include_bytes!("../fixtures/edition-2/wolf.replay"), content()).unwrap();
    let (course, folder, mut moments) = (&second_edition::WON, TempDir::new().unwrap(), dice(1));
    let saves = Folder::new(Some(folder.path().to_owned()), content()).unwrap();
    let commands_saved = || {
        let loaded = saves.read(&ProfileName::default()).unwrap();
        assert_eq!(loaded.recovery, None);
        loaded.profile.map_or(0, |profile| {
            let is_saved = |moment: &Profile| moment.hunt() == profile.hunt();
            course.iter().position(is_saved).expect("the hunt passed through the saved moment")
        })
    };
    let mut kept = Vec::new();
    for round in 0..50 {
        let mut game = Client::start(folder.path(), &["--hunt", "--school", "wolf", "--seed", recorded.start.seed()]);
        let before = commands_saved();
        let played = before + moments.random_range(1..=2);
        for index in before..played {
            game.send(&second_edition::as_played(recorded.commands[index].clone(), &course[index]).to_string());
        }
        // On a slow disk every early kill beats the save. Some kills wait for it, so that the hunt moves on there too.
        let began = Instant::now();
        while round % 5 == 0 && commands_saved() == before {
            assert!(began.elapsed() < Duration::from_secs(60), "nothing was saved after {before} commands");
            std::thread::sleep(Duration::from_millis(1));
        }
        std::thread::sleep(Duration::from_micros(moments.random_range(0..3000)));
        game.child.kill().unwrap();
        drop(game);
        let after = commands_saved();
        assert!((before..=played).contains(&after), "{after} commands are saved, and {before} of {played} were before");
        kept.push(course[after].hunt().unwrap().route().len());
    }
    assert!(kept.iter().unique().count() > 1, "{kept:?}");
}
