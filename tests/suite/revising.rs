//! Revising, tuning and telling a tale, and the workshop for rooms.

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::duel::Action;
use griffinlock::solve::Cancel;
use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::player::Player;
use crate::support::*;

const ROOM: &str = "[[chapters]]\nafter = \"The door gives.\"\n[chapters.room]\ncodes = 3\n";
const OTHER_ROOM: &str = "[[chapters]]\n[chapters.room]\ncodes = 2\n";
const FIGHT: &str =
    "[[chapters]]\n[chapters.monster]\nname = \"Eel\"\nhp = 900\nshows = 2\nmoves = [{ id = \"nip\", power = 20 }]\n";

fn solved(source: &str) -> Box<SolvedTale> {
    Box::new(SolvedTale::of(&content().read_tale(source.as_bytes()).unwrap(), &Cancel::new()).unwrap())
}

fn open(profile: &mut Profile, source: &str) {
    profile.apply(ProfileCommand::OpenTale(solved(source))).unwrap();
    assert_eq!(&format::decode(&format::encode(profile), content()).unwrap(), profile);
}

fn win_what_is_in_hand(profile: &mut Profile) {
    while matches!(profile.scene(), Scene::Room | Scene::Fight) {
        profile.apply(profile.advice(&SolverCache::default()).unwrap().unwrap()).unwrap();
    }
}

/// It has won the room of "Bell", and has made one move in its fight.
fn half_way() -> Profile {
    let mut profile = Profile::new(Seed(1), content());
    open(&mut profile, &format!("title = \"Bell\"\n{ROOM}{FIGHT}"));
    win_what_is_in_hand(&mut profile);
    profile.apply(Command::GoOn).unwrap();
    profile.apply(FightCommand::Act(Action::Igni)).unwrap();
    profile
}

fn standing(profile: &Profile) -> (usize, usize, usize, usize) {
    let tale = profile.tales().open().unwrap();
    (profile.tales().all().count(), tale.total_stars(), tale.index(), tale.duel().map_or(0, |it| it.turns().len()))
}

fn run(source: &str, words: &str, locale: &str) -> (i32, String) {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("t.toml"), source).unwrap();
    let output = command(words)
        .current_dir(&folder)
        .args(["--data-dir", "."])
        .env("LANG", locale)
        .write_stdin("")
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn checked(source: &str) -> Value {
    serde_json::from_str(&run(source, "tale check t.toml --json", "C.UTF-8").1).unwrap()
}

#[test]
fn a_new_draft_takes_the_old_ones_place_with_its_stars_and_its_fight_wherever_they_have_moved() {
    let mut profile = half_way();
    let moved = format!("{OTHER_ROOM}{}{ROOM}", FIGHT.replace("Eel", "Great Eel"));
    open(&mut profile, &format!("id = \"b\"\ntitle = \"Bell\"\n{OTHER_ROOM}{moved}"));
    assert_eq!(standing(&profile), (1, 3, 2, 1));
    assert_eq!(profile.duel().unwrap().fight().matchup().monster().name, "Great Eel");
    open(&mut profile, &format!("id = \"b\"\ntitle = \"Another name\"\n{moved}"));
    assert_eq!(standing(&profile), (1, 3, 1, 1));
    profile.apply(ProfileCommand::ReloadTale(solved(&format!("title = \"Third\"\n{FIGHT}{ROOM}")))).unwrap();
    assert_eq!(standing(&profile), (1, 3, 0, 1));
}

#[test]
fn a_wrong_guess_loses_no_star_and_another_tale_keeps_the_fight() {
    let (mut profile, first) = (half_way(), format!("title = \"Bell\"\n{ROOM}{FIGHT}"));
    open(&mut profile, &format!("title = \"Else\"\n{OTHER_ROOM}"));
    open(&mut profile, &first);
    assert_eq!(standing(&profile), (2, 3, 1, 1));
    open(&mut profile, &format!("title = \"Bell\"\n{OTHER_ROOM}"));
    assert_eq!(standing(&profile), (2, 0, 0, 0));
    open(&mut profile, &first);
    assert_eq!(standing(&profile).1, 3);
}

#[test]
fn the_shelf_dates_a_tale_without_reading_it_and_removes_it_after_asking() {
    let mut player = Player::new(half_way(), |_| {});
    player
        .press("F4 Enter")
        .sees("Bell")
        .sees("played 2026-01-07")
        .sees("★ 3/6")
        .press("Down x")
        .sees("Remove \"Bell\"");
    player.press("n").sees("★ 3/6").press("x y");
    assert_eq!((player.profile().tales().all().count(), player.profile().mode()), (0, Mode::Campaign));
}

#[test]
fn a_shelved_tale_of_the_last_release_is_known_by_its_next_draft() {
    let (folder, tale) =
        (TempDir::new().unwrap(), content().read_tale(format!("title = \"Bell\"\n{ROOM}").as_bytes()).unwrap());
    Folder::new(Some(folder.path().to_owned()), content()).unwrap().keep_tale(&tale).unwrap();
    let mut save: Value = serde_json::from_slice(include_bytes!("../fixtures/save-format-3-tale.json")).unwrap();
    save["profile"]["tales"]["shelved"] = json!({ TaleId::of(&tale).to_string(): "20" });
    std::fs::write(folder.path().join("default.json"), save.to_string()).unwrap();
    let draft = folder.path().join("draft.toml");
    std::fs::write(&draft, format!("title = \"Bell\"\n{OTHER_ROOM}{ROOM}")).unwrap();
    assert_eq!(client::Client::start(folder.path(), &["--tale", draft.to_str().unwrap()]).state["tale"]["stars"], 2);
}

#[test]
fn the_check_helps_to_tune_and_warns() {
    let report = checked(&format!("title.jp = \"T\"\n{ROOM}warm = true\njam = 200\nmessages = 2\n{FIGHT}"));
    assert_eq!(
        (&report["chapters"][0]["level"], report["chapters"][0]["plan"].as_array().unwrap().is_empty()),
        (&json!(1), false)
    );
    let shares = report["chapters"][1]["best_moves"].as_object().unwrap().values().map(|it| it.as_f64().unwrap());
    assert!((shares.sum::<f64>() - 1.0).abs() < 1e-9 && report["chapters"][1]["mean_turns"].as_f64() > Some(3.0));
    let kinds = |report: &Value| {
        report["warnings"].as_array().unwrap().iter().map(|it| it["kind"].as_str().unwrap().to_owned()).collect_vec()
    };
    assert_eq!(kinds(&report), ["idle-rule", "one-move-wins", "unknown-language"]);
    assert_eq!(kinds(&checked(include_str!("../fixtures/tales/hopeless.toml"))), ["seldom-won"]);
    assert_eq!(
        kinds(&checked(include_str!("../fixtures/tales/dead-moves.toml")))
            .iter()
            .filter(|it| *it == "dead-move")
            .count(),
        2
    );
}

#[test]
fn one_mistake_hides_no_other() {
    let (status, said) = run(include_str!("../fixtures/tales/hidden-mistake.toml"), "tale check t.toml", "C.UTF-8");
    assert!(status == 2 && said.contains("heal") && said.trim().lines().count() == 1, "{said}");
    let many = "title = \"T\"\n[[chapters]]\n[chapters.room]\nreply_min = 50\ngroup = 99\n[chapters.monster]\nmoves = [{ power = 1 }, { id = \"a\", weight = 999 }]\n";
    let said = run(many, "tale check t.toml", "C.UTF-8").1;
    assert!(["99", "name", "id", "999"].iter().all(|it| said.contains(it)), "{said}");
}

#[test]
fn the_commands_take_a_chapter() {
    let tale = format!(
        "title = \"T\"\n{ROOM}{OTHER_ROOM}{}",
        FIGHT.replace("[[chapters]]", "[[chapters]]\ngear = [\"chainmail\"]")
    );
    let ask = |words| run(&tale, words, "C.UTF-8");
    assert!(ask("escape code --room t.toml --chapter 2").1.starts_with("gl-2-80-30-40-30-"));
    assert_eq!(ask("escape solve --room t.toml --chapter 1 --json"), ask("escape solve --json"));
    for words in ["escape solve --room t.toml", "escape solve --room t.toml --chapter 3"] {
        assert!(matches!(ask(words), (2, said) if said.contains("1 and 2")));
    }
    assert_eq!(
        ask("duel odds --monster t.toml --chapter 3 --json"),
        ask("duel odds --monster t.toml --gear chainmail --json")
    );
    assert_eq!((ask("duel play --monster t.toml --policy best").0, ask("duel odds --chapter 1").0), (0, 2));
}

#[test]
fn a_tale_is_told_in_its_own_lines_by_its_own_speaker_in_the_readers_language() {
    let head = "title = \"T\"\nspeaker = \"Granny\"\nprologue = \"\"\"\nOnce.\n  Twice.\n\n\nThrice.\"\"\"\nending = \"All is well.\"\n";
    let source = format!(
        "{head}{}",
        ROOM.replace("after", "story.en = \"Hi\"\nstory.pt_BR = \"Oi\"\nstory.de = \"Hallo\"\nafter")
    );
    for (locale, flags, words) in [
        ("pt_BR.UTF-8", "", "Oi"),
        ("pt_PT.UTF-8", "", "Oi"),
        ("de_AT.UTF-8", "", "Hallo"),
        ("de_DE.UTF-8", "--lang en", "Hi"),
        ("fr_FR.UTF-8", "", "Hi"),
    ] {
        let said = run(&source, &format!("play --tale t.toml {flags}"), locale).1;
        assert!(said.contains(&format!("Granny: \"{words}\"")) && said.contains("Once.\nTwice.\n\nThrice."), "{said}");
    }
    let mut profile = Profile::new(Seed(1), content());
    open(&mut profile, &source);
    Player::new(profile.clone(), |_| {})
        .sees("Thrice.")
        .press("Enter Enter")
        .sees("╭ Granny")
        .press("i")
        .sees("Granny whispers");
    win_what_is_in_hand(&mut profile);
    Player::new(profile, |_| {}).press("Enter Enter").sees("The door gives.").sees("All is well.");
}

#[test]
fn a_monster_opens_with_its_move_and_has_translated_names() {
    let source = "name.en = \"Eel\"\nname.ru = \"Угорь\"\nshows = 2\nopening = \"roar\"\nmoves = [{ id = \"nip\", power = 20 }, { id = \"roar\", name.ru = \"рёв\", weight = 0, power = 900 }]";
    for seed in 0..4 {
        let said = run(source, &format!("play --tale t.toml --lang ru --seed {seed}"), "C.UTF-8").1;
        assert!(said.contains("Угорь") && said.contains("рёв 950"), "{said}");
    }
    assert!(
        checked(source)["chapters"][0]["win"].as_f64()
            < checked(&source.replace("opening", "#"))["chapters"][0]["win"].as_f64()
    );
}

#[test]
fn a_number_typed_in_the_workshop_leaves_the_other_end_of_its_window_alone() {
    let mut player = Player::new(Profile::new(Seed(1), content()), |_| {});
    player.patient = false;
    player.press("F4 Up Up Enter Down Down Down 15").sees("gl-4-30-8-15-15-m3");
    player.press("Down Up 5").sees("gl-4-30-5-5-15-m3");
}

#[test]
fn the_workshop_solves_as_it_goes_and_its_room_can_be_written_played_and_found_again() {
    for language in [Language::Ru, Language::En] {
        let mut player = Player::new(Profile::new(Seed(1), content()), |setup| setup.locale = language);
        player.press(&format!("F4 Up Up Enter 2 Down 1 4 Up {}", "Right Down ".repeat(15)));
        assert_eq!(player.clipped, Vec::<String>::new());
    }
    let mut player = Player::new(Profile::new(Seed(1), content()), |_| {});
    player.press("F4 Up Up Enter 3").sees("gl-3-30-8-12-15-m3").sees("level").press("Down 5").sees("no sure way out");
    player
        .press("0 Down Down Down Down Down Down Down Down 1")
        .sees("no difference")
        .press("Space")
        .sees("take over")
        .press("Esc x");
    assert!(
        matches!(&player.app.take_requests()[..], [Request::Copy(code)] if code.starts_with("gl-3-50-8-12-15-m3-f1"))
    );
    let file = player.folder.path().join("t.toml");
    for chapters in 1..=2 {
        player
            .press(&format!("s {}", "Backspace ".repeat(9)))
            .send(&crossterm::event::Event::Paste(file.display().to_string()));
        player.press("Enter").sees(&format!("chapter {chapters}"));
    }
    assert_eq!(content().read_tale(&std::fs::read(file).unwrap()).unwrap().chapters.len(), 2);

    let mut profile = player.press("Enter").profile().clone();
    win_what_is_in_hand(&mut profile);
    Player::new(profile, |_| {})
        .press("F4 Up Up Up Enter")
        .sees("gl-3-50-8-12-15-m3-f1")
        .sees("your best: minute")
        .sees("★★★");
}

#[test]
#[cfg(unix)]
fn the_workshop_writes_no_tale_to_a_device() {
    let mut player = Player::new(Profile::new(Seed(1), content()), |_| {});
    player.press(&format!("F4 Up Up Enter s {} /dev/null Enter", "Backspace ".repeat(9))).sees("a pipe or a device");
}

#[test]
fn choosing_the_chapter_in_hand_keeps_its_fight() {
    let mut profile = half_way();
    let before = profile.duel().cloned();
    profile.apply(Command::EnterChapter(profile.tale().unwrap().index())).unwrap();
    assert!(before.as_ref().is_some_and(Duel::is_under_way));
    assert_eq!(profile.duel(), before.as_ref());
}
