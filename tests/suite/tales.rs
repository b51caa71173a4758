//! Tales, from the file to the last star, and room codes.

use std::fs;
use std::path::PathBuf;

use crossterm::event::Event;
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::escape::Room;
use griffinlock::solve::Cancel;
use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::client::Client;
use crate::support::player::Player;
use crate::support::{command, content, damaged, dice, json_of, room, seeded};

const EXAMPLE: &str = include_str!("../../assets/tales/example.toml");

fn written(folder: &TempDir, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path
}

fn check(text: &str) -> (Option<i32>, Value, String) {
    let output = command("tale check - --json").write_stdin(text).output().unwrap();
    let answer = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code(), answer, String::from_utf8(output.stderr).unwrap())
}

pub fn reading(text: &str) -> Profile {
    let (mut profile, tale) = (Profile::new(Seed(1), content()), content().read_tale(text.as_bytes()).unwrap());
    profile.apply(ProfileCommand::OpenTale(Box::new(SolvedTale::of(&tale, &Cancel::new()).unwrap()))).unwrap();
    profile
}

pub fn example() -> Profile {
    reading(EXAMPLE)
}

fn win_on_hints(folder: &TempDir, file: &std::path::Path) -> Client {
    let mut game = Client::start(folder.path(), &["--seed", "1", "--tale", file.to_str().unwrap()]);
    for _ in 0..400 {
        if !game.is_over() {
            let hint = game.hint();
            game.send(&hint);
        }
    }
    assert_eq!(game.state["outcome"], "won");
    game
}

#[test]
fn a_new_tale_is_never_written_over_a_file_and_plays_to_its_end_without_touching_the_campaign() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("my.toml");
    command("tale new").arg(&file).assert().success();
    command("tale new").arg(written(&folder, "other.toml", "mine")).assert().code(2);
    assert_eq!(fs::read(folder.path().join("other.toml")).unwrap(), b"mine");
    drop(win_on_hints(&folder, &file));
    let [played, fresh] = [
        fs::read(folder.path().join("default.json")).unwrap(),
        format::encode(&Profile::new(Seed::from_text("1"), content())),
    ]
    .map(|save| serde_json::from_slice::<Value>(&save).unwrap()["profile"].take());
    assert_eq!((&played["campaign"], &played["encounters"]), (&fresh["campaign"], &fresh["encounters"]));
}

#[test]
fn the_example_and_plain_room_and_monster_files_play_in_lines() {
    let folder = TempDir::new().unwrap();
    for text in [EXAMPLE, content().file("rooms/mill.toml"), content().file("monsters/harpy.toml")] {
        win_on_hints(&folder, &written(&folder, "tale.toml", text));
    }
}

#[test]
fn check_gives_each_chapters_figures_and_says_which_cannot_be_won() {
    let (status, answer, _) = check(EXAMPLE);
    let [first, second] = [0, 1].map(|index| &answer["chapters"][index]);
    assert_eq!(
        (status, &answer["playable"], &first["win"], &second["par"]),
        (Some(0), &json!(true), &Value::Null, &Value::Null)
    );
    assert!(first["par"].is_u64() && second["win"].as_f64() > second["one_turn_win"].as_f64());
    let harpy = check(content().file("monsters/harpy.toml")).1["chapters"][0]["win"].as_f64().unwrap();
    let gear = crate::support::monster("harpy").gear().items().join(",");
    let odds = json_of(&mut command(&format!("duel odds --monster harpy --signs quen --gear {gear}")));
    assert!((harpy - odds["best"].as_f64().unwrap()).abs() < 1e-9);
    for hopeless in [EXAMPLE.replace("limit = 20", "limit = 3"), EXAMPLE.replace("strength = 100", "strength = 9000")] {
        let (status, answer, _) = check(&hopeless);
        assert_eq!((status, &answer["playable"]), (Some(1), &json!(false)));
    }
}

#[test]
fn the_second_book_is_a_tale_whose_pars_the_checker_finds_again() {
    let answer = check(content().file("tales/second-book.toml")).1;
    let found =
        answer["chapters"].as_array().unwrap().iter().map(|it| (it["par"].clone(), it["live"].clone())).collect_vec();
    let files = content().rooms_of(Book::Second).iter().map(|it| &content().room(it.room).unwrap().file);
    assert_eq!(found, files.map(|it| (json!(it.par), json!(it.is_live))).collect_vec());
}

#[test]
fn every_mistake_is_named_with_its_line() {
    let slips = [
        ("codes = 7", "codes = 70"),
        ("jam = 11", "jma = 11"),
        ("scene = [\"mill\", \"well\", \"mill\"]", "scene = \"moon\""),
        ("signs = [\"quen\", \"yrden\"]", "signs = [\"quack\"]"),
        ("title.en = \"The Pump House\"", "title.en = \"Pump\\u001b[2J\""),
        (".errrrrrrrrrrrregggggggegge.", ".errrrr?"),
        (
            "idea.ru = \"Замок подскажет, в какую сторону идти. Попробуй код из середины, а с остатком разберутся два сообщения.\"",
            "idea.ru = ''",
        ),
        ("power = 160", "power = \"lots\""),
        ("then = \"belch\"", "then = \"burp\""),
    ];
    let (status, _, said) = check(&slips.iter().fold(EXAMPLE.to_owned(), |text, (from, to)| text.replace(from, to)));
    for (from, _) in slips {
        let line = EXAMPLE.lines().position(|it| it == from).unwrap() + 1;
        assert!(said.contains(&format!("line {line}: ")), "{from} in {said}");
    }
    assert_eq!((status, said.lines().count(), said.contains('\x1b')), (Some(2), slips.len(), false));
}

#[test]
fn past_a_limit_it_is_refused() {
    let chapter = "[[chapters]]\nroom.codes = 2\n";
    for (text, cause) in [
        (format!("title = 'a'\n{}", chapter.repeat(41)), "from 1 to 40"),
        (format!("{EXAMPLE}#{}", "x".repeat(256 << 10)), "256 KiB"),
        (EXAMPLE.replace("hp = 2400", "hp = 999999"), "million positions"),
        (EXAMPLE.replace(".GeGeG....", "GGGGGGGGGG.GeGeG...."), "up to 32 letters"),
        ("title = 'a'\n[[chapters]]\nstory = 'b'".to_owned(), "or both"),
        (format!("title = '{}'\n{chapter}", "a".repeat(41)), "1 to 40 characters"),
    ] {
        let (status, _, said) = check(&text);
        assert!(status == Some(2) && said.contains(cause), "{said}");
    }
}

#[test]
fn it_is_the_same_tale_however_an_editor_saved_it() {
    let windows = EXAMPLE.replace('\n', "\r\n");
    let utf_16: Vec<u8> = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{windows}").into_bytes(), utf_16, EXAMPLE.trim_end().into()] {
        assert_eq!(TaleId::of(&content().read_tale(&bytes).unwrap()), TaleId::of(&content().example_tale()));
    }
}

#[test]
fn its_words_stay_text_and_borrow_nothing_unasked() {
    let text = "title = '{ $n } { KEY(\"quit\") }'\n[[chapters]]\nstory = \"a\\u202eb\"\n\
                [chapters.monster]\nname = 'Troll'\nmoves = [{ id = 'club', power = 0 }]";
    let mut player = Player::new(reading(text), |setup| setup.locale = Language::Ru);
    player.sees("{ $n } { KEY(\"quit\") }").sees("a?b").press("Enter").sees(" Troll ").sees("club");
}

#[test]
fn a_dropped_file_plays_reloads_and_stays_in_the_picker_once_it_is_gone() {
    let (folder, text) = (TempDir::new().unwrap(), content().blank_tale().replace("hp = 1600", "hp = 100"));
    let file = written(&folder, "my tale.toml", &text);
    let mut player = Player::new(Profile::new(Seed(1), content()), |_| {});
    player
        .press("s m")
        .send(&Event::Paste(format!("'{}' ", file.display())))
        .sees("My First Tale, by Me")
        .sees("trapdoor");
    player.press("Enter").sees("The Attic").press("F3 2").sees("Victory").press("Esc");

    fs::write(&file, text.replace("codes = 4", "codes = 40")).unwrap();
    player.press("F5").sees("`codes` is 40").press("Enter");
    fs::write(&file, text.replace("The Attic", "The Loft")).unwrap();
    player.press("F1 s F5").sees("read again").sees("The Loft");
    assert_eq!(player.profile().escape().unwrap().scheduled().len(), 1);
    assert_eq!(player.profile().tales().all().map(|it| it.stars.total()).collect_vec(), [3]);

    fs::remove_file(&file).unwrap();
    player.press("m Down Enter Up Enter").sees("The Toad of Mudwater").press("Up Up Enter").sees("★ 3/6");
    assert_eq!(player.press("Up Enter").sees("The Loft").profile().escape().unwrap().scheduled().len(), 1);
    player.press("m Up Enter").sees("The Cellar");
    assert_eq!((player.profile().escape().unwrap().scheduled().len(), &player.clipped), (1, &Vec::new()));
}

#[test]
fn a_shelved_tale_adds_only_its_outline_to_the_save() {
    let mut profile = example();
    let before = format::encode(&profile).len();
    for number in 0..=50 {
        let tale = content().read_tale(format!("{EXAMPLE}# {number}").as_bytes()).unwrap();
        let mut solved = SolvedTale { id: TaleId::of(&tale), ..profile.tale().unwrap().tale().clone() };
        solved.frame.id = Some(number.to_string());
        profile.apply(ProfileCommand::OpenTale(Box::new(solved))).unwrap();
    }
    // The first of them is taken for the example, which has been given an id.
    assert_eq!(profile.tales().all().count(), 51);
    assert!(format::encode(&profile).len() < before + 50 * 700);
    assert_eq!(format::decode(&format::encode(&profile), content()).unwrap(), profile);
}

/// If this fails, a code that someone has sent means something else.
#[test]
fn room_codes_never_change() {
    let codes = ["classic", "citadel", "mews"]
        .map(|id| room_code::write(content().room(id.parse().unwrap()).unwrap().file.room));
    insta::assert_snapshot!("room_codes", codes.join("\n"));
}

#[test]
fn an_ending_offers_the_code_and_the_picker_and_the_commands_take_it() {
    let (attic, mut player) = (room(2, 45, 30), Player::new(Profile::new(Seed(1), content()), |_| {}));
    let code = room_code::write(attic);
    player.press("m").send(&Event::Paste(format!("For a friend: {}, out by 40.", code.to_uppercase())));
    assert_eq!(player.profile().escape().unwrap().room(), attic);
    crate::play::sit_out_the_room(player.press("s"));
    assert!(!player.screen().contains(&code));
    player.press("x").sees(&format!("{code}, out by 40"));
    assert_eq!(
        json_of(&mut command(&format!("escape solve --room {code}"))),
        json_of(&mut command("escape solve --codes 2 --limit 45"))
    );
    command(&format!("escape solve --room {}", &code[..code.len() - 1])).assert().code(2);
}

fn every_room() -> Vec<Room> {
    let hunted = crate::second_edition::edition().maps.iter().flat_map(|act| act.rooms.clone());
    content().rooms().map(|it| it.file.room).chain(hunted).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_room_code_gives_its_room_and_a_damaged_one_no_other(room in prop::sample::select(every_room()), seed in any::<u64>()) {
        let code = room_code::write(room);
        prop_assert_eq!(room_code::find(&code), Some(Ok(room)));
        let found = room_code::find(&String::from_utf8_lossy(&damaged(code.as_bytes(), &mut dice(seed))));
        prop_assert!(found.and_then(Result::ok).is_none_or(|it| it == room));
    }

    #[test]
    fn a_damaged_tale_is_refused_in_plain_words_or_can_be_drawn(seed in any::<u64>(), is_example in any::<bool>()) {
        let bytes = damaged(if is_example { EXAMPLE } else { content().blank_tale() }.as_bytes(), &mut dice(seed));
        match content().read_tale(&bytes) {
            Err(errors) => {
                let said = Text::new(Language::Ru, content()).file_errors("f".as_ref(), &errors);
                prop_assert!(!said.is_empty() && !said.contains(|it: char| it.is_control() && it != '\n'));
            }
            Ok(tale) if seed.is_multiple_of(4) => {
                let mut profile = reading(&tale.source);
                profile.apply(Command::EnterChapter(tale.chapters.len() - 1)).unwrap();
                prop_assert_eq!(&format::decode(&format::encode(&profile), content()).unwrap(), &profile);
                let mut player = Player::new(profile, |_| {});
                player.patient = false;
                prop_assert!(!player.press("Enter F1 F3 1").screen().contains(|it: char| it.is_control() && it != '\n'));
            }
            Ok(_) => {}
        }
    }
}
