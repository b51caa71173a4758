//! Rooms that play themselves: `watch` on screen, in lines and in JSON.

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use itertools::Itertools;

use crate::support::player::Player;
use crate::support::{assert_says, command, content, json_of};

fn watching() -> Player {
    let mut player = Player::new(Profile::new(Seed(5), content()), |_| {});
    player.press("m").click("Watch the game play itself");
    if !player.screen().contains("Best play is always out") {
        player.press("Enter");
    }
    player.sees("Best play is always out");
    player
}

#[test]
fn best_play_gets_out_of_every_room_by_par_and_explains_every_move() {
    let (programme, cache) = (Programme { seed: Seed(7), room: None, plan: None }, SolverCache::default());
    for index in 0..programme.round() {
        let showing = programme.showing(index, content(), &cache).unwrap();
        let last = &showing.beats.last().unwrap().escape;
        assert!(Some(last.now()) <= last.solved_room().par && last.ending().is_some(), "{index}");
        let moves = showing.beats.iter().filter_map(|beat| match beat.point {
            Some(Point::Asked(_, copies)) => Some(copies),
            _ => None,
        });
        let sent = last.played().iter().filter(|row| row.action.channel().is_some()).count();
        assert_eq!(moves.sum::<usize>(), sent, "{index}");
    }
}

#[test]
fn a_seed_repeats_a_showing_and_nothing_is_stored() {
    let home = tempfile::TempDir::new().unwrap();
    let told = |seed: u32| {
        let output = command(&format!("watch --room mill --seed {seed}")).env("HOME", home.path()).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_says(&told(1), "Chances: ");
    assert_eq!(told(1), told(1));
    assert_ne!(told(1), told(2));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_plan_is_played_through_different_worlds_and_the_chances_add_up() {
    let steps = |seed: u32| {
        let words = format!("watch --plan - --seed {seed}");
        json_of(command(&words).write_stdin("minute,action,code\n0,send,1\n11,send,2\n"))[0]["steps"].clone()
    };
    let showings = (0..6).map(steps).collect_vec();
    assert!(showings.iter().map(|steps| steps.as_array().unwrap().len()).unique().count() > 2);
    for step in showings.iter().flat_map(|steps| steps.as_array().unwrap()) {
        let total: f64 = step["odds"].as_array().unwrap().iter().map(|it| it["chance"].as_f64().unwrap()).sum();
        assert!((total - 1.0).abs() < 1e-6, "{step}");
    }
}

#[test]
fn keys_pause_step_both_ways_and_take_the_room_over() {
    let mut player = watching();
    let first = player.press("Space").screen();
    assert_eq!(player.wait(20_000), 0, "a paused showing draws nothing");
    assert_ne!(player.press("Right").screen(), first);
    player.press("Left").sees("Best play is always out");
    player.press("Right Enter").sees("as practice");
    let escape = player.profile().escape().unwrap();
    assert!(escape.is_practice() && !escape.is_blank());
}

#[test]
fn a_showing_goes_on_by_itself_and_leaves_the_profile_alone() {
    let mut player = watching();
    let (before, first) = (player.profile().clone(), player.screen());
    let frames = player.wait(30_000);
    assert!((5..300).contains(&frames), "{frames}");
    assert_ne!(player.screen(), first);
    assert_eq!(player.profile(), &before);
}
