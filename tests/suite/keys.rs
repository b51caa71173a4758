//! Rebinding, and keyboards of other kinds.

use crate::support::content;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use griffinlock::internal::*;
use griffinlock::rules::Seed;

use crate::support::player::Player;
use crate::support::{command, damaged, dice, rows, sources};

fn with_keys(file: &str) -> Player {
    Player::new(Profile::new(Seed(1), content()), |setup| setup.keymap = Keymap::read(file.as_bytes()).unwrap())
}

fn refusal(file: &[u8]) -> Option<String> {
    Keymap::read(file).err().map(|error| Text::new(Language::En, content()).file_error("keys.toml".as_ref(), &error))
}

#[test]
fn a_rebound_key_acts_and_is_named_in_the_coaching_the_footer_and_help() {
    let mut player = with_keys("send = 'q'\nquit = 'f10'\ndown = [',', 'down']");
    player.sees("Press q to plan").sees("q send").sees("F10 quit").press("s").sees("does nothing");
    assert_eq!(
        player.press("q").sees("Press , for").press(", j q").profile().escape().unwrap().scheduled(),
        rows("0:1 0:2")
    );
    assert!(
        player
            .resize(80, 40)
            .press("?")
            .screen()
            .lines()
            .any(|line| line.contains("F10") && line.contains("save and quit"))
    );
    assert_eq!(player.app.take_requests(), []);
    assert_eq!(
        player.send(&Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL))).app.take_requests(),
        [Request::Quit]
    );
}

#[test]
fn no_message_spells_a_key_out_or_names_an_unknown_action() {
    let actions = Keymap::default().write();
    for (path, text) in sources("assets/text", "ftl") {
        for action in text.split("KEY(\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(actions.lines().any(|line| line.starts_with(&format!("{action} ="))), "{path:?}: {action}");
        }
        let spelt = text
            .lines()
            .find(|line| ["Enter", "Esc ", "F1", "F2", "F3", "↑", "↓", "←"].iter().any(|key| line.contains(key)));
        assert_eq!(spelt, None, "{path:?}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (file, expected) in [
        ("\nsned = 'x'", "line 2: there is no action \"sned\"; the nearest is `send`"),
        ("help = 'f9'\n\nsend = 't'", "line 3: the key \"t\" is bound to both `send` and `try`"),
        ("send = '0'", "line 1: the key \"0\" is bound to both `send` and `0-9`"),
        ("quit = '1'", "line 1: the key \"1\" is bound to both"),
        ("send = 'hyper-x'", "line 1: 'hyper-x' is not a key"),
        ("quit = 'f9'\nQUIT = 'f10'", "line 2: the action `quit` is given twice"),
        ("send = 'ctrl-c'", "line 1: 'ctrl-c' cannot be bound"),
        ("send 's'", "line 1: this is not valid TOML"),
    ] {
        let said = refusal(file.as_bytes()).unwrap();
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn the_printed_keys_read_back_and_no_damage_to_them_panics() {
    let (printed, mut dice) = (command("keys").output().unwrap().stdout, dice(1));
    assert_eq!(Keymap::read(&printed), Ok(Keymap::default()));
    let refusals: Vec<String> = (0..300).filter_map(|_| refusal(&damaged(&printed, &mut dice))).collect();
    assert!(refusals.len() > 100 && refusals.iter().all(|said| !said.contains(char::is_control)));
}

#[cfg(target_os = "linux")]
#[test]
fn the_file_is_found_in_the_config_folder_and_a_bad_one_leaves_the_usual_keys() {
    use std::fs;

    use crate::support::pty::Terminal;
    let home = tempfile::TempDir::new().unwrap();
    let (file, variable) =
        (home.path().join("griffinlock/keys.toml"), [("XDG_CONFIG_HOME", home.path().to_str().unwrap())]);
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, "quit = 'f10'").unwrap();
    assert!(
        String::from_utf8(command("keys").envs(variable).output().unwrap().stdout).unwrap().contains("quit = \"f10\"")
    );
    fs::write(&file, "\nqiut = 'f10'").unwrap();
    command("keys").envs(variable).assert().code(2);
    assert_eq!(
        Terminal::start(home.path(), "", &variable).sees("usual keys").sees("`quit`").send("q").exit_status(),
        0
    );
}

#[test]
fn keys_work_by_their_place_on_other_layouts() {
    for (layout, keys) in [
        ("Russian", "ы о 11 ы"),
        ("Ukrainian", "і о 11 і"),
        ("Greek", "σ ξ 11 σ"),
        ("Hebrew", "ד ח 11 ד"),
        ("Arabic", "س ت 11 س"),
        ("AZERTY", "s j && s"),
    ] {
        assert_eq!(with_keys("").press(keys).profile().escape().unwrap().scheduled(), rows("0:1 11:2"), "{layout}");
    }
    assert_eq!(with_keys("").press("F3 é").profile().duel().unwrap().turns().len(), 1);
}

#[test]
fn a_field_takes_ctrl_h_as_backspace_and_letters_typed_with_altgr_and_shift() {
    let (mut player, key) =
        (with_keys(""), |letter, modifiers| Event::Key(KeyEvent::new(KeyCode::Char(letter), modifiers)));
    player.press("f ab").send(&key('h', KeyModifiers::CONTROL));
    player.send(&key('Ł', KeyModifiers::CONTROL | KeyModifiers::ALT | KeyModifiers::SHIFT)).sees("aŁ");
}

#[test]
fn a_key_that_backs_out_is_never_dropped() {
    let escapes = [KeyCode::Esc.into(), KeyEvent::new(KeyCode::Down, KeyModifiers::ALT)];
    for escape in escapes {
        let mut player = with_keys("");
        player.press("i").now += Duration::from_millis(20);
        assert_eq!(player.send(&Event::Key(escape)).press("Enter").profile().escape().unwrap().hint(), Hint::Idea);
    }
}

#[test]
fn in_ascii_an_arrow_is_named_and_not_drawn_as_another_key() {
    let mut player = Player::new(Profile::new(Seed::from_text("3"), content()), |setup| setup.ascii = true);
    player.press("s").sees("Press Down for 1964");
}

#[test]
fn modifiers_capitals_and_the_usual_names_are_bound() {
    let written = |file: &str| Keymap::read(file.as_bytes()).unwrap().write();
    for (given, name) in [
        ("J", "J"),
        ("shift-j", "J"),
        ("Ctrl+N", "ctrl-n"),
        ("alt-shift-y", "alt-shift-Y"),
        ("Shift-Left", "shift-left"),
        ("Ins", "insert"),
    ] {
        let file = written(&format!("settings = '{given}'"));
        assert!(file.contains(&format!("settings = \"{name}\"")) && written(&file) == file, "{given}");
    }
    let usual = "left = ['←', 'h']\nprevious-tab = 'shift+tab'\nback = 'escape'\nconfirm = 'return'\npage-up = 'PgUp'";
    assert_eq!(Keymap::read(usual.as_bytes()), Ok(Keymap::default()));

    let mut player = with_keys("send = 'J'\ntry = 'ctrl-n'");
    player
        .sees("Press J to plan")
        .press("J j")
        .send(&Event::Key(KeyEvent::new(KeyCode::Char('n'), KeyModifiers::CONTROL)));
    assert_eq!(player.profile().escape().unwrap().scheduled(), rows("0:1 0:t2"));
}

#[test]
fn a_field_can_be_submitted_and_left_whatever_is_bound() {
    let mut player = with_keys("confirm = ';'\nback = '`'");
    let label = player.profile().escape().unwrap().label(crate::support::code(1)).to_string();
    player.press("p").sees("Enter done").press("Esc").sees("s send").press(&format!("p {label} Enter"));
    assert_eq!(player.profile().escape().unwrap().played(), rows("0:1"));
}
