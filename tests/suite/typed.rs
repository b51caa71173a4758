//! What is typed, pasted or clicked arrives as it was meant.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use griffinlock::internal::{Fault, Profile, ProfileCommand, plan, room, room_code};
use griffinlock::rules::Seed;
use griffinlock::rules::escape::Step;

use crate::support::player::Player;
use crate::support::{assert_says, content, first_edition, played, root, veteran};

#[test]
fn codes_names_and_searches_survive_chat_programs() {
    let plain = room_code::find("gl-4-40-12-18-19-m2-fg").unwrap().unwrap();
    for code in [
        "gl–4–40–12–18–19–m2–fg",
        "“gl‑4‑40‑12‑18‑19‑m2‑fg”",
        "\u{200e}gl-4-40-\u{200b}12-18-19-m2-fg",
        "ＧＬ-4−40-12-18-19-m2-fg",
    ] {
        assert_eq!(room_code::find(code), Some(Ok(plain)), "{code}");
        assert_says(&played("", &format!("room {code}\n")), "Be out by minute 40");
    }
    for (words, found) in
        [("hunter’s", 1), ("hunters hat", 1), ("war-hammer", 1), ("legendary", 8), ("common helmet", 2)]
    {
        assert_says(&played("", &format!("collection {words}\n")), &format!("\n{found} found."));
    }
    assert_says(&played("", "wear Hunter’s Hat\n"), "have not found this item");
}

#[test]
fn a_plans_channel_column_sends_the_raven() {
    let room = room::read(include_bytes!("../fixtures/channel/channel-room.toml")).unwrap().room;
    let actions = |text: &str| {
        plan::read(text.as_bytes(), room).map(|it| Vec::from_iter(it.plan.rows().iter().map(|row| row.action)))
    };
    assert_eq!(actions(include_str!("../fixtures/channel/channel-column.csv")), Ok(vec![Step::Raven]));
    assert_eq!(
        actions("minute,action,code,how\n0,send,1,phone\n1,send,2,Raven\n4,try,3,"),
        Ok(vec![Step::Send, Step::Raven, Step::Try])
    );
    assert_eq!(
        actions("minute,action,code,channel\n0,send,1,pigeon").unwrap_err().fault,
        Fault::UnknownWord("pigeon".into())
    );
}

#[test]
fn an_authors_text_is_left_as_written() {
    let output = played("--tale tests/fixtures/tales/backticks.toml --lang ru", "");
    assert_says(&output, "Say `attack` now");
    assert_says(&output, "`помощь`");
    assert!(content().read_tale(include_bytes!("../fixtures/tales/line-separator.toml")).is_ok());
    for name in ["Wiedźmin", "Face à face", "£5"] {
        let file = format!("name = \"{name}\"\ncodes = 3");
        assert_eq!(room::read(file.as_bytes()).unwrap().name.as_deref(), Some(name));
        let legacy = encoding_rs::WINDOWS_1250.encode(&file).0;
        assert!(legacy.is_ascii() || room::read(&legacy).is_err_and(|error| error.fault == Fault::StrayByte));
    }
}

fn narration(file: &str) -> Player {
    let (mut player, path) =
        (Player::new(Profile::new(Seed(1), content()), |_| {}), root().join("tests/fixtures/tales").join(file));
    player.app.open_tale(content().read_tale(&std::fs::read(&path).unwrap()).unwrap(), path);
    player.draw();
    player
}

#[test]
fn a_long_name_leaves_its_damage_and_a_long_story_scrolls() {
    let screen = narration("long-move-name.toml").press("Enter").screen();
    let shown = screen.lines().filter(|line| line.contains("sweeping")).collect::<Vec<_>>();
    assert!(shown.len() == 2 && shown.iter().all(|line| line.contains(" 150") || line.contains(" 350")), "{screen}");
    let mut player = narration("long-japanese-story.toml");
    let top = player.screen();
    assert_ne!(player.press("PageDown PageDown PageDown PageDown").screen(), top);
    assert_eq!(player.clipped, Vec::<String>::new());
}

#[test]
fn a_double_click_buys_one_pack() {
    let mut player = Player::new(veteran(), |_| {});
    player.press("F2 s");
    let row = player.screen().lines().position(|it| it.contains("Standard")).unwrap();
    player.click_at(36, row as u16);
    let before = player.profile().collection().unopened();
    player.now += Duration::from_secs(1);
    for _ in 0..2 {
        player.now += Duration::from_millis(150);
        let kind = MouseEventKind::Down(MouseButton::Left);
        player.send(&Event::Mouse(MouseEvent { kind, column: 36, row: row as u16, modifiers: KeyModifiers::NONE }));
    }
    assert_eq!(player.profile().collection().unopened(), before + 1);
}

#[test]
fn enter_straight_after_the_map_key_takes_the_step() {
    let mut profile = Profile::new(Seed(1), content());
    profile.apply(ProfileCommand::StartHunt(first_edition("1"))).unwrap();
    let mut player = Player::new(profile, |_| {});
    player.press("Esc m").now += Duration::from_millis(30);
    player.send(&Event::Key(KeyCode::Enter.into()));
    assert_eq!(player.profile().hunt().unwrap().route().len(), 1);
}

#[cfg(target_os = "linux")]
mod at_a_terminal {
    use rustix::process::Signal;
    use tempfile::TempDir;

    use crate::support::BINARY;
    use crate::support::pty::Terminal;

    #[test]
    fn a_paste_a_stray_byte_and_a_lone_esc_lose_nothing() {
        let folder = TempDir::new().unwrap();
        let mut game = Terminal::start(folder.path(), "play", &[]);
        game.sees("> ").send("send 1 at 0\rsend 2 at 11\rsend 3 at 22\r").sees("Code 3 will go at 22");
        game.send_bytes(b"\xff").sees("not UTF-8").send("\x1b");
        std::thread::sleep(std::time::Duration::from_millis(400));
        game.send("time\r").sees("It is minute 0");
    }

    #[test]
    fn abandoning_and_a_first_hint_ask_first() {
        let folder = TempDir::new().unwrap();
        let mut game = Terminal::start(folder.path(), "play --hunt --seed 1", &[]);
        game.sees("> ").send("hint\r").sees("to take one").send("yes\r").sees("Hint: ");
        game.send("abandon\r")
            .sees("to keep it")
            .send("hp\r")
            .sees("You have")
            .send("abandon\ryes\r")
            .sees("abandoned for good");
    }

    #[test]
    fn kill_ends_a_stopped_game_and_nohup_keeps_one() {
        let folder = TempDir::new().unwrap();
        let play = format!("{BINARY} play --data-dir {}", folder.path().display());
        let mut shell = Terminal::run(["/bin/bash", "--norc", "-i"], &[("PS1", "$ ")]);
        shell.sees("$").send(&format!("{play}\r")).sees("the code that fits").sees("> ").send("\x1a").sees("Stopped");
        shell.send("p=$(jobs -p); kill %1; while kill -0 $p 2>/dev/null; do sleep 0.05; jobs >/dev/null; done; echo gone$((1+1))\r").sees("gone2");
        let mut game = Terminal::run(["/bin/sh", "-c", &format!("trap '' HUP; exec {play}")], &[]);
        game.sees("> ").signal(Signal::HUP).send("time\r").sees("It is minute 0").send("hp\r").sees("You have");
    }
}
