//! `play`, in plain lines and in JSON.

use crate::support::content;
use griffinlock::internal::*;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::client::{Client, command_of, number};
use crate::support::{SAVE_1, command, damaged, dice, veteran};

pub fn transcript(folder: &TempDir, args: &str, typed: &str) -> String {
    let played = command(&format!("play {args} --data-dir")).arg(folder.path()).write_stdin(typed).assert().success();
    String::from_utf8(played.get_output().stdout.clone()).unwrap()
}

#[test]
fn a_chapter_in_words_in_both_languages() {
    let typed =
        "help\nSEND 1 at 0\nsned 2\nsend 2 at 11\nverdict\nwait\nwait\nopen 8223\nunpack all\nwear best\nshop\nnext\n"
            .to_owned()
            + "moves\nodds\nattack\nhint\n"
            + &"igni\n".repeat(11)
            + "review\njournal\nhunt 1\nmap\ngo 2\nquit\n";
    for language in ["en", "ru"] {
        let said = transcript(&TempDir::new().unwrap(), &format!("--seed 3 --lang {language}"), &typed);
        assert!(!said.contains(['\x1b', '\t', '█', '─']) && !said.contains("  "), "{said}");
        insta::assert_snapshot!(format!("chapter_{language}"), said);
    }
}

#[test]
fn the_end_of_input_saves_and_the_next_start_goes_on() {
    let folder = TempDir::new().unwrap();
    transcript(&folder, "--seed 3", "send 2 at 11\nwait");
    assert!(transcript(&folder, "", "").contains("Code 2 went at 11. Its reply can come from 41 to 51."));
}

#[test]
fn random_choices_are_never_refused_and_never_stick() {
    for (seed, args) in [(1, &["--seed", "1"][..]), (2, &[]), (3, &["--hunt", "--seed", "3"])] {
        let (folder, mut dice) = (TempDir::new().unwrap(), dice(seed));
        if args.is_empty() {
            std::fs::write(folder.path().join("default.json"), SAVE_1).unwrap();
        }
        let (mut game, mut endings) = (Client::start(folder.path(), args), 0);
        for _ in 0..600 {
            let Some(choice) = game.choices().choose(&mut dice).map(command_of) else {
                assert_eq!(game.state["outcome"], "lost");
                break;
            };
            let state = game.send(&choice);
            assert!(state["hp"].is_u64() && state["hint"].is_null() && !state["events"].as_array().unwrap().is_empty());
            endings += usize::from(game.scene().ends_with("over"));
        }
        assert!(endings >= 2, "{seed}");
    }
}

#[test]
fn a_refusal_changes_nothing_and_a_huge_line_is_one() {
    let folder = TempDir::new().unwrap();
    let mut game = Client::start(folder.path(), &["--seed", "1"]);
    let state = |mut answer: Value| {
        (answer["error"], answer["text"]) = (Value::Null, Value::Null);
        answer
    };
    let before = state(game.state.clone());
    for (line, cause) in
        [("atack", "`attack`"), ("send 9", "no code 9"), ("igni", "just now"), (&"x".repeat(1 << 22), "4096")]
    {
        assert!(game.ask(line)["error"].as_str().unwrap().contains(cause), "{}", game.state["error"]);
        assert_eq!(state(game.state.clone()), before);
    }
}

#[test]
fn nothing_hidden_shows_before_the_player_could_know_it() {
    let views: Vec<(Value, String)> = (0..8)
        .map(|seed| {
            let folder = TempDir::new().unwrap();
            let mut game = Client::start(folder.path(), &["--seed", &seed.to_string()]);
            game.send("plan send 1 at 0, send 2 at 11");
            game.send("wait");
            let mut view = game.send("wait 15").clone();
            view["room"]["codes"].as_array_mut().unwrap().iter_mut().for_each(|code| code["label"] = Value::Null);
            game.send("wait");
            (view, game.hint())
        })
        .collect();
    assert!(views.iter().all(|(view, _)| *view == views[0].0) && views.iter().any(|(_, right)| *right != views[0].1));
}

#[test]
fn a_fight_says_what_each_action_would_do_and_a_hint_costs_a_star() {
    let folder = TempDir::new().unwrap();
    let mut game = Client::start(folder.path(), &["--seed", "1"]);
    game.send("fight");
    assert_eq!(
        game.choices()[0],
        json!({ "command": "attack", "expect": { "dealt": 187.5, "taken": 25.0, "stamina": 0.0 }, "sum": "You deal: 370 attack - 120 defense = 250." })
    );
    while game.scene() == "fight" {
        let hint = game.hint();
        game.send(&hint);
    }
    assert_eq!(number(&game.state["campaign"]["stars"]), 2.0);
}

#[test]
fn no_damaged_line_panics_the_reader_or_reaches_the_terminal() {
    let lines = "send 2 at 11|plan send 1 at 0, try 2 at 5|wait 5|open 8223|gear chainmail buckler|wear war hammer|buy fair rare|\
                 room level 3|fight harpy|practise 2|take 1|go 2|hunt some seed|unpack all|sell spares|pencil 3";
    let (lines, mut dice, text): (Vec<&str>, _, _) =
        (lines.split('|').collect(), dice(1), Text::new(Language::En, content()));
    let (veteran, mut understood) = (veteran(), 0);
    for _ in 0..5000 {
        let (mut profile, line) = (veteran.clone(), damaged(lines.choose(&mut dice).unwrap().as_bytes(), &mut dice));
        match words::read(&String::from_utf8_lossy(&line), &profile, |item| text.item(item)) {
            Ok(words::ParsedLine::Do(command)) => {
                let before = profile.clone();
                understood += 1;
                assert!(profile.apply(command).is_ok() && profile.check().is_ok() || profile == before);
            }
            Ok(_) => {}
            Err(misread) => assert!(!misread.say(text).contains(char::is_control)),
        }
    }
    assert!(understood > 100);
}
