//! Every screen in both languages: what it looks like at 80x24, and that nothing is clipped at any size.

use griffinlock::internal::{Chapter, Command, Contract, Depth, Language, Profile, ThemeName, format};
use griffinlock::rules::Seed;
use griffinlock::rules::packs::ItemId;
use itertools::{Itertools, iproduct};
use ratatui::style::Color;

use crate::support::player::Player;
use crate::support::{SAVE_1, veteran};

/// What each step shows, and the keys that lead there from the step before.
const NEWCOMER: &[(&str, &str)] = &[
    ("escape", ""),
    ("escape help", "?"),
    ("overlapping windows", "Esc s Down PageDown s"),
    ("unsafe verdict", "v"),
    ("failing world", "w"),
    ("safe verdict", "Esc Esc x Right s v"),
    ("hints", "Esc i Enter Enter"),
    ("a reply, and the padlock", "Esc n n o Down"),
    ("escaped", "Esc 8223 Enter"),
    ("saving the plan", "s"),
    ("time is up", "Esc r n n"),
    ("rooms", "Esc m"),
    ("own numbers", "Up Enter Backspace 99 Enter"),
    ("empty inventory", "F2"),
    ("inventory help", "?"),
    ("shelf", "Esc p"),
    ("cards", "Enter"),
    ("several packs", "Enter a"),
    ("search", "Enter f / de"),
    ("shop", "Esc s f Enter"),
    ("classic duel", "F3 2 3"),
    ("classic stats", "e"),
    ("victory", "Esc 22222222222 Enter"),
    ("settings", "c"),
    ("profiles", "Up Up Enter"),
    ("start over", "Esc Down Enter"),
];

const VETERAN: &[(&str, &str)] = &[
    ("a room under way", "F1"),
    ("inventory", "F2 Right Right Right"),
    ("odds", "i"),
    ("a contract", "F3 i"),
    ("duel help", "?"),
    ("contracts", "Esc m"),
    ("defeat", "Esc 3333333333333333333333333"),
    ("review", "v"),
    ("journal", "b"),
];

fn tour(language: Language, size: (u16, u16), mut visit: impl FnMut(&str, &Player)) {
    for (profile, steps) in [(Profile::new(Seed::from_text("3")), NEWCOMER), (format::decode(SAVE_1).unwrap(), VETERAN)]
    {
        let mut player = Player::new(profile, |setup| setup.locale = language);
        player.resize(size.0, size.1);
        for (name, keys) in steps {
            player.press(keys);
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
    for size in [(100, 30), (140, 40), (81, 50)] {
        tour(Language::Ru, size, |name, player| assert!(player.screen().contains("Griffinlock"), "{name}"));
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
