//! Every screen in both languages: what it looks like at 80x24, and that nothing is clipped at any size.

use griffinlock::internal::{Chapter, Command, Contract, Depth, Language, Profile, ThemeName, format};
use griffinlock::rules::Seed;
use griffinlock::rules::packs::ItemId;
use itertools::{Itertools, iproduct};
use ratatui::style::Color;

use crate::support::player::Player;
use crate::support::{SAVE_1, veteran};

/// What each step shows, the keys that lead there from the step before, and English words that prove it.
const NEWCOMER: &[(&str, &str, &str)] = &[
    ("escape", "", "The Cellar"),
    ("escape help", "?", "Help"),
    ("overlapping windows", "Esc s Down PageDown s", "▓"),
    ("unsafe verdict", "v", "Not safe"),
    ("failing world", "w", "The world in which"),
    ("safe verdict", "Esc Esc x Right s v", "Proved"),
    ("hints", "Esc i Enter Enter", "Dandelion whispers"),
    ("a reply, and the padlock", "Esc n n o Down", "NEW REPLY"),
    ("escaped", "Esc 8223 Enter", "Escaped"),
    ("saving the plan", "s", "Save the plan"),
    ("time is up", "Esc r n n", "Time is up"),
    ("rooms", "Esc m", "Rooms"),
    ("own numbers", "Up Enter Backspace 99 Enter", "from 1 to 16"),
    ("empty inventory", "F2", "0/32"),
    ("inventory help", "?", "Help"),
    ("shelf", "Esc p", "open some"),
    ("cards", "Enter", "next pack"),
    ("several packs", "Enter a", "Packs opened"),
    ("search", "Enter f / de", "/de"),
    ("shop", "Esc s f Enter", "Shop"),
    ("classic duel", "F3 2 3", "900/1000"),
    ("classic stats", "e", "The classic duel"),
    ("victory", "Esc 22222222222", "Victory"),
    ("settings", "c", "Settings"),
    ("profiles", "Up Up Enter", "Profiles"),
    ("start over", "Esc Down Enter", "Are you sure?"),
];

const VETERAN: &[(&str, &str, &str)] = &[
    ("a room under way", "F1", "did not open it"),
    ("inventory", "F2 Right Right Right", "23/32"),
    ("odds", "i", "Your exact odds"),
    ("a contract", "F3 i", "▶1 Attack"),
    ("duel help", "?", "Help"),
    ("contracts", "Esc m", "Contracts"),
    ("defeat", "Esc 3333333333333333333333333", "Defeat"),
    ("review", "v", "Review"),
    ("journal", "b", "Journal"),
];

fn tour(language: Language, size: (u16, u16), mut visit: impl FnMut(&str, &Player)) {
    for (profile, steps) in [(Profile::new(Seed::from_text("3")), NEWCOMER), (format::decode(SAVE_1).unwrap(), VETERAN)]
    {
        let mut player = Player::new(profile, |setup| setup.locale = language);
        player.resize(size.0, size.1);
        for (name, keys, words) in steps {
            player.press(keys);
            if language == Language::En {
                player.sees(words);
            }
            visit(name, &player);
        }
        assert_eq!(player.clipped.iter().unique().collect_vec(), Vec::<&String>::new(), "{language:?} {size:?}");
    }
}

#[test]
fn every_screen_at_80x24() {
    for (language, name) in [(Language::En, "english"), (Language::Ru, "russian")] {
        let mut screens = String::new();
        tour(language, (80, 24), |name, player| screens += &format!("== {name}\n{}\n", player.screen()));
        insta::assert_snapshot!(name, screens);
    }
}

#[test]
fn nothing_is_clipped_on_larger_terminals() {
    for (language, size) in iproduct!([Language::En, Language::Ru], [(100, 30), (140, 40), (81, 50)]) {
        tour(language, size, |name, player| assert!(player.screen().contains("Griffinlock"), "{name}"));
    }
}

#[test]
fn every_item_room_monster_and_move_fits() {
    let mut clipped = Vec::new();
    for language in [Language::En, Language::Ru] {
        let mut look = |profile: &Profile, keys: &str| {
            let mut player = Player::new(profile.clone(), |setup| setup.locale = language);
            player.patient = false;
            clipped.append(&mut player.press(keys).clipped);
        };
        let mut profile = veteran();
        look(&profile, &format!("F2 {}", "Right Enter ".repeat(ItemId::all().len())));
        look(&profile, &format!("F2 s {}", "f Left Left Left Left Enter f Enter f Enter f Enter Down ".repeat(18)));
        look(&profile, &format!("m {0} b {0} F3 m {0} F2 f t r t r t r t r f", "Down ".repeat(15)));
        for chapter in Chapter::all() {
            profile.apply(Command::EnterRoom(chapter.puzzle())).unwrap();
            profile.apply(Command::StartFight(Contract::Chapter(chapter))).unwrap();
            chapter.gear().items().for_each(|item| drop(profile.apply(Command::Wear(item))));
            look(
                &profile,
                &format!("i Enter Enter Enter v Esc nnnnnnnnnnnn F3 {}", "1152113111521131115211311 r ".repeat(3)),
            );
        }
    }
    assert_eq!(clipped.iter().unique().collect_vec(), Vec::<&String>::new());
}

#[test]
fn text_stands_out_from_its_ground_in_every_theme() {
    let luminance = |colour| {
        let Color::Rgb(red, green, blue) = colour else { panic!("{colour:?} is left to the terminal") };
        [(red, 0.2126), (green, 0.7152), (blue, 0.0722)]
            .map(|(part, share)| (f64::from(part) / 255.0).powf(2.2) * share)
            .iter()
            .sum::<f64>()
            + 0.05
    };
    let themes = [(ThemeName::Dark, 2.6), (ThemeName::Light, 2.4), (ThemeName::HighContrast, 3.4)];
    for ((theme, least), keys) in iproduct!(themes, ["F1", "F2", "F3"]) {
        let mut player = Player::new(format::decode(SAVE_1).unwrap(), |setup| {
            (setup.theme, setup.depth) = (Some(theme), Depth::True)
        });
        player.patient = false;
        for cell in
            player.press(keys).buffer.content.iter().filter(|cell| cell.symbol().starts_with(char::is_alphanumeric))
        {
            let ratio = luminance(cell.fg) / luminance(cell.bg);
            assert!(ratio.max(1.0 / ratio) >= least, "{theme:?} {cell:?}");
        }
    }
}
