//! Every screen in both languages: what it looks like at 80x24, and that nothing is clipped at any size.

use std::sync::LazyLock;

use griffinlock::internal::hunt::{Lane, Spot, Stage};
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::duel::Loadout;
use griffinlock::rules::packs::{ItemId, PackRarity};
use itertools::{Itertools, iproduct};
use ratatui::style::Color;
use serde_json::json;

use crate::hunt::{WON, at, hunting};
use crate::second_edition;
use crate::support::player::Player;
use crate::support::{SAVE_1, content, edited, edition, opening, veteran};

/// What each step shows, the keys that lead there from the step before, and English words that prove it.
type Steps = &'static [(&'static str, &'static str, &'static str)];

const NEWCOMER: Steps = &[
    ("escape", "", "The Cellar"),
    ("escape help", "?", "Help"),
    ("two codes alike", "Esc s Down PageDown s", "▓"),
    ("failing world", "e", "The world in which"),
    ("a safe plan", "Esc d Right d", "always gets you out"),
    ("hints", "i Enter Enter", "Dandelion whispers"),
    ("a reply, and the padlock", "Esc n n o Down", "NEW REPLY"),
    ("escaped", "Esc 8223 Enter", "Escaped"),
    ("saving the plan", "s", "Save the plan"),
    ("stepping back", "Esc v Left", "Step by step"),
    ("time is up", "Esc r n n", "Locked in"),
    ("rooms", "Esc m", "Rooms"),
    ("the workshop", "Up Enter 99", "from 1 to 16"),
    ("empty inventory", "F2", "0/32"),
    ("inventory help", "?", "Help"),
    ("shelf", "Esc p", "open some"),
    ("cards", "Enter", "next pack"),
    ("one more pack", "Enter a", "next pack"),
    ("search", "Enter f / de", "/de"),
    ("shop", "Esc s", "Shop"),
    ("the forge", "f", "forging costs"),
    ("ways to play", "F4", "The second book"),
    ("classic duel", "F3 2 3", "900/1000"),
    ("classic stats", "e", "The classic duel"),
    ("victory", "Esc 22222222222", "Victory"),
    ("settings", "c", "Settings"),
    ("profiles", "Up Up Enter", "Profiles"),
    ("start over", "Esc Down Enter", "Are you sure?"),
];

const VETERAN: Steps = &[
    ("what is new", "", "New in this version"),
    ("a room under way", "F1 [", "did not open it"),
    ("a complete set", "F2", "all eight common items"),
    ("inventory", "Enter Right Right Right", "23/32"),
    ("the list", "v Left", "Rarity"),
    ("monsters", "v ] Right", "Usual best answer"),
    ("rooms and rules", "] Down", "Rooms"),
    ("odds", "[ [ i", "Your exact odds"),
    ("several packs", "Esc a", "Packs opened"),
    ("a contract", "F3 i", "▶1 Attack"),
    ("duel help", "?", "Help"),
    ("contracts", "Esc m", "Contracts"),
    ("defeat", "Esc 3333333333333333333333333", "Defeat"),
    ("review", "v", "Review"),
    ("journal", "b", "Journal"),
];

const HUNTER: Steps = &[
    ("the hunt's menu", "g", "A new hunt"),
    ("a seed", "Down Down Enter 1", "Any text"),
    ("schools", "Enter Right", "Choose a school"),
    ("the map", "Left Enter", "The Marsh"),
    ("the lair", "Right Right Right Right Right Right", "death"),
    ("the hunt's help", "?", "One life"),
    ("before the first fight", "F3", "No fight yet"),
    ("an empty bag", "F2", "Nothing yet"),
    ("abandoning", "g Down Enter Enter", "Abandon it"),
];

const TALE: Steps = &[
    ("a tale's chapters", "", "Mudwater"),
    ("its room", "Enter", "The Pump House"),
    ("a chapter with no monster", "F3", "no monster"),
    ("a chapter with no room", "m Down", "You are lent"),
    ("its monster", "Enter", "Toad King"),
    ("the tales", "m Down Enter", "Tales and room codes"),
    ("a file or a code", "Enter gl-3 Enter", "cut short"),
];

/// Each is a profile to start from, and the steps from there.
fn tours() -> Vec<(Profile, Steps)> {
    let late = |scene| WON.iter().rfind(|profile| profile.scene() == scene).unwrap().clone();
    let second = |scene| second_edition::WON.iter().rfind(|profile| profile.scene() == scene).unwrap().clone();
    vec![
        (Profile::new(Seed::from_text("3"), content()), NEWCOMER),
        (format::decode(SAVE_1, content()).unwrap(), VETERAN),
        (Profile::new(Seed(1), content()), HUNTER),
        (crate::tales::example(), TALE),
        (
            hunting("1"),
            &[
                ("a hunt's room", "Enter", "A locked gate"),
                ("broken out", "n PageDown PageDown PageDown PageDown s n n", "Broken out"),
            ],
        ),
        (second(Scene::Room), &[("a live room in a hunt", "", "A locked gate")]),
        (second(Scene::Draft), &[("cards that say what they do", "", "Keep"), ("a build", "F2", "Charms")]),
        (second(Scene::Fight), &[("a second phase", "", "PHASE 2"), ("the moves of both phases", "t", "chance")]),
        (second(Scene::HuntOver), &[("how a score adds up", "", "Score:")]),
        (
            crate::hunt_review::thrown(),
            &[
                ("the review of a hunt", "v", "Estimated chance"),
                ("a fight inside it", "v", "Review"),
                ("another turning point", "Esc n", "The estimate went"),
                ("comparing", "f", "same seed"),
                ("skill over the hunts", "Esc g Down Down Down Down Enter", "Skill in your hunts"),
                ("practice", "Esc Up Enter Enter", "practice"),
                ("a hint that says why", "i", "Hint:"),
            ],
        ),
        (
            second_edition::changed(Scene::Map, |hunt| hunt["kit"]["potions"] = json!(["owl-tea", "firewater"])),
            &[("potions", "p", "Without a potion")],
        ),
        (
            late(Scene::Draft),
            &[("a draft", "", "Keep one card"), ("the bag", "F2", "Charms"), ("a charm", "Up Up Up Up Up", "Bag")],
        ),
        (late(Scene::Offers), &[("offers", "", "Move on")]),
        (late(Scene::Fight), &[("the last fight", "Down", "Mean:"), ("its moves", "t", "chance")]),
        (
            late(Scene::HuntOver),
            &[("the hunt's end", "", "The moon sets"), ("past hunts", "Enter Down Down Down Enter", "Without hints")],
        ),
    ]
}

/// Every tour waits for the same odds, so they are worked out once.
static TOURED: LazyLock<SolverCache> = LazyLock::new(SolverCache::default);

fn tour(language: Language, size: (u16, u16), mut visit: impl FnMut(&str, &Player)) {
    let mut clipped = Vec::new();
    for (profile, steps) in tours() {
        let mut player = Player::new(profile, |setup| (setup.locale, setup.cache) = (language, TOURED.clone()));
        player.resize(size.0, size.1);
        for (name, keys, words) in steps {
            player.press(keys);
            if language == Language::En {
                player.sees(words);
            }
            visit(name, &player);
        }
        clipped.append(&mut player.clipped);
    }
    assert_eq!(clipped.iter().unique().collect_vec(), Vec::<&String>::new(), "{language:?} {size:?}");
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
    for (language, size) in iproduct!([Language::En, Language::Ru], [(100, 30), (160, 48), (81, 50)]) {
        tour(language, size, |name, player| {
            assert!(
                player.screen().contains('╭') || player.screen().contains('┏') || player.screen().contains('╔'),
                "{name}"
            )
        });
    }
}

/// Presses keys in each language, and keeps the text that did not fit.
#[derive(Default)]
struct Fitter {
    clipped: Vec<String>,
    cache: SolverCache,
}

impl Fitter {
    /// A patient look also waits for the solvers.
    fn look(&mut self, profile: &Profile, keys: &str, is_patient: bool) {
        for language in [Language::En, Language::Ru] {
            let mut player = Player::new(profile.clone(), |it| (it.locale, it.cache) = (language, self.cache.clone()));
            player.patient = is_patient;
            self.clipped.append(&mut player.press(keys).clipped);
        }
    }

    #[track_caller]
    fn assert_all_fitted(&self) {
        assert_eq!(self.clipped.iter().unique().collect_vec(), Vec::<&String>::new());
    }
}

#[test]
fn every_item_room_monster_and_move_fits() {
    let mut fitter = Fitter::default();
    let mut look = |profile: &Profile, keys: &str| fitter.look(profile, keys, false);
    let mut profile = veteran();
    look(&profile, &format!("F2 {}", "Enter Down Enter Up Right ".repeat(ItemId::all().len() / 2)));
    look(&profile, &format!("F2 s {}", "Down Down Down Right ".repeat(3)));
    look(&profile, &format!("F2 v {0} ] {0} v {0} ] {0} v {0}", "j".repeat(36)));
    look(&profile, &format!("F2 ] {0} ] {0}", "l".repeat(36)));
    let lacking_all = edited(&profile, |it| it["campaign"]["collection"]["inventory"]["items"] = json!({}));
    look(&format::decode(&lacking_all, content()).unwrap(), &format!("F2 s f {}", "l".repeat(32)));
    for item in ItemId::all() {
        look(&opening([item; 5], PackRarity::Uncommon), "Left Left Left");
    }
    look(&profile, &format!("m {0} b {0} F3 m {0} F2 f t r t r t r t r f", "Down ".repeat(22)));
    for chapter in content().chapters() {
        profile.apply(CampaignCommand::EnterRoom(RoomChoice::Listed(chapter.room_id()))).unwrap();
        look(&profile, "Enter s Down s e Esc i Enter Enter Enter nnnnnnnnnnnn");
    }
    for monster in content().monsters() {
        profile.apply(CampaignCommand::StartFight(Opponent::Listed(monster.id()))).unwrap();
        profile.apply(GearCommand::Wear(monster.gear())).unwrap();
        look(&profile, &format!("t Esc {} {}", "Down ".repeat(9), "67315 39 38 1211111111 Esc r y ".repeat(2)));
    }
    for item in ItemId::all() {
        profile.apply(GearCommand::Wear(Loadout::default().with(item))).unwrap();
        look(&profile, &format!("F2 {} Right Right Right Down", "PageDown ".repeat(item.item_type() as usize)));
    }
    look(&Profile::new(Seed(1), content()), &format!("F2 {}", "Down Up Right ".repeat(ItemId::all().len() / 2)));
    fitter.assert_all_fitted();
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
    let themes = [(ThemeName::Dark, 2.6), (ThemeName::Light, 2.4), (ThemeName::HighContrast, 4.5)];
    for ((theme, least), keys) in iproduct!(themes, ["F1", "F2", "F3"]) {
        let mut player = Player::new(format::decode(SAVE_1, content()).unwrap(), |setup| {
            (setup.theme, setup.depth) = (Some(theme), Depth::True)
        });
        player.patient = false;
        for cell in player
            .press("Esc F2 Esc")
            .press(keys)
            .buffer
            .content
            .iter()
            .filter(|cell| cell.symbol().starts_with(char::is_alphanumeric))
        {
            let ratio = luminance(cell.fg) / luminance(cell.bg);
            assert!(ratio.max(1.0 / ratio) >= least, "{theme:?} {cell:?}");
        }
    }
}

#[test]
fn every_place_offer_charm_and_trait_of_a_hunt_fits() {
    let mut fitter = Fitter::default();
    let changed = |scene, edit: &dyn Fn(&mut serde_json::Value)| {
        format::decode(&edited(&at(scene), |it| edit(&mut it["hunt"])), content()).unwrap()
    };
    let venues = edition().events().map(Venue::Event).chain([Venue::Shop, Venue::Camp, Venue::Trophy]);
    for (venue, visit) in iproduct!(venues, 0..Spot::COUNT) {
        let offers = WON[0].hunt().unwrap().offers_at(venue, Spot::of_visit(visit, Lane::MIDDLE));
        fitter.look(
            &changed(Scene::Offers, &|hunt| hunt["stage"] = json!(Stage::Offers { venue, offers: offers.clone() })),
            "jjjjjj",
            false,
        );
    }
    let charms = json!(edition().charms.iter().map(|it| it.id).collect_vec());
    fitter.look(
        &changed(Scene::Draft, &|hunt| hunt["kit"]["charms"] = charms.clone()),
        &format!("F2 {}", "j".repeat(24)),
        false,
    );
    for mark in edition().traits() {
        fitter.look(
            &changed(Scene::Fight, &|hunt| hunt["duel"]["opponent"]["hunted"]["marked"] = json!(mark)),
            "t",
            false,
        );
    }
    let maps = WON.iter().filter(|profile| profile.scene() == Scene::Map).step_by(7).cloned();
    for profile in maps.chain([hunting(&"long seed ".repeat(6))]) {
        fitter.look(&profile, &"k j j l ".repeat(7), true);
    }
    fitter.assert_all_fitted();
}

#[test]
fn every_offer_charm_room_and_fight_of_the_second_edition_fits() {
    use second_edition::{WON, changed, edition, visiting};
    let mut fitter = Fitter::default();
    let venues = edition().events().map(Venue::Event).chain([Venue::Shop, Venue::Camp, Venue::Trophy]);
    for (venue, visit) in iproduct!(venues, 0..Spot::COUNT) {
        fitter.look(&visiting(venue, visit, |_| {}), "jjjjjjj", false);
    }
    for charms in edition().charms.chunks(5) {
        let ids = json!(charms.iter().map(|it| it.id).collect_vec());
        fitter.look(
            &changed(Scene::Draft, |hunt| hunt["kit"]["charms"] = ids),
            &format!("F2 {}", "j".repeat(9)),
            false,
        );
    }
    for potion in &edition().potions {
        fitter.look(&changed(Scene::Map, |hunt| hunt["kit"]["potions"] = json!([potion.id])), "p", true);
    }
    for profile in WON.iter() {
        let keys = match profile.scene() {
            Scene::Map => "k j j l k j j l k j j",
            Scene::Draft => "lllll",
            Scene::Fight => "jjjjjjjj",
            _ => "",
        };
        fitter.look(profile, keys, profile.scene() != Scene::Fight);
    }
    fitter.look(&Profile::new(Seed(1), content()), "g Enter llll", false);
    fitter.assert_all_fitted();
}
