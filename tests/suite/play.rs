//! Playing through the screen, with a clock that the test holds.

use crate::support::content;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::escape::Minute;

use crate::support::player::Player;
use crate::support::{fitting, gear, monster, rows, veteran};

fn newcomer(pace: Pace) -> Player {
    Player::new(Profile::new(Seed::from_text("3"), content()), |setup| setup.pace = Some(pace))
}

fn with_two_packs() -> Player {
    let mut player = newcomer(Pace::Normal);
    player.press("s Down Enter s n n 8223 Enter").wait(5000);
    player.press("Enter");
    player
}

fn tap(player: &mut Player, key: KeyCode, after_millis: u64) {
    player.now += Duration::from_millis(after_millis);
    player.send(&Event::Key(key.into()));
}

pub fn sit_out_the_room(player: &mut Player) {
    while player.profile().escape().unwrap().ending().is_none() {
        let escape = player.profile().escape().unwrap();
        let keys =
            if escape.deduced().is_some() { format!("{} Enter", escape.name(fitting(escape))) } else { "n".to_owned() };
        player.press(&keys);
    }
}

fn fight_on_hints(player: &mut Player) {
    while player.profile().duel().unwrap().fight().outcome().is_none() {
        player.press("i Enter y");
    }
}

#[test]
fn the_whole_campaign_by_keyboard() {
    let mut player = Player::new(Profile::new(Seed(5), content()), |setup| setup.locale = Language::Ru);
    while let Some((_, trial)) = player.profile().progress().next() {
        if trial == Trial::Room {
            sit_out_the_room(player.press("i Enter Enter Enter"));
            player.press("Enter");
        } else {
            fight_on_hints(player.press("F2 a Esc w F3"));
            player.press("v Esc Enter");
        }
    }
    player.sees("Конец").press("Enter Enter Enter");
    assert_eq!((player.profile().scene(), &player.clipped), (Scene::Map, &Vec::new()));
}

#[test]
fn a_whole_hunt_by_keyboard_on_hints() {
    let cache = SolverCache::default();
    let mut player = Player::new(Profile::new(Seed::from_text("3"), content()), |setup| setup.cache = cache.clone());
    let seed = crate::second_edition::WON[0].hunt().unwrap().seed();
    player.press(&format!("g Down Down Enter {seed} Enter Enter i y"));
    for _ in 0..600 {
        let advice = player.profile().advice(&cache).unwrap();
        match (player.profile().scene(), advice) {
            (Scene::HuntOver, _) => break,
            (Scene::Room, Some(Command::Room(RoomCommand::Wait(minutes)))) => {
                _ = player.press(&"w".repeat(minutes as usize))
            }
            (Scene::Room, Some(Command::Room(RoomCommand::WaitForEvent))) => _ = player.press("n"),
            (Scene::Fight, _) => fight_on_hints(&mut player),
            (Scene::Draft, Some(Command::Hunt(HuntCommand::Leave))) => {
                _ = player.press("i").sees("take the coins").press("a")
            }
            _ => _ = player.press("i Enter"),
        }
    }
    player
        .press("Enter")
        .sees("The moon sets")
        .press("jjjjjjjj")
        .sees(&format!("griffinlock hunt --seed {seed} --rank 1"));
    player.sees("with hints");
    assert_eq!(player.clipped, Vec::<String>::new());
}

#[test]
fn the_first_chapter_teaches_one_key_at_a_time() {
    let mut player = newcomer(Pace::Off);
    player.sees("Press s").press("s").sees("Press ↓").press("Down").sees("Enter jumps to minute 11").press("Enter");
    player.press("s").sees("Space starts the watch").press("Space").wait(60_000);
    player.sees("This is the right code!").sees("Press o and type it");
    assert_eq!(player.profile().escape().unwrap().now(), Minute(35));
}

#[test]
fn a_fight_is_only_thrown_away_after_a_yes() {
    for (keys, turns_after) in [("4", 2), ("r", 0), ("m Enter", 0)] {
        let mut player = newcomer(Pace::Off);
        assert_eq!(player.press("F3 2").press(keys).sees("away").press("n").profile().duel().unwrap().turns().len(), 1);
        assert_eq!(player.press("F3").press(keys).press("y").profile().duel().unwrap().turns().len(), turns_after);
    }
}

#[test]
fn a_action_is_previewed_on_both_bars_and_the_move_table_has_the_chances() {
    let mut player = newcomer(Pace::Off);
    player.press("F3 Down").sees(" -25 ").sees(" -188 ").press("Down").sees(" -175 ").press("Enter").sees("Igni burns");
    for (columns, rows) in [(80, 24), (100, 30), (160, 48)] {
        player.resize(columns, rows).sees("Atk 370  Def 100").sees("Atk 150  Def 120");
    }
    Player::new(veteran(), |_| {}).press("F3 m Enter t").sees("inferno").sees("enraged below");
}

#[test]
fn one_key_wears_the_best_gear_and_a_comparison_hides_no_loss() {
    let mut profile = veteran();
    profile.apply(GearCommand::Wear(gear("dragon-skull"))).unwrap();
    let mut player = Player::new(profile, |_| {});
    player
        .press("F3 m Enter F2 PageDown Right Right Right Down")
        .sees("╭ Winged Helm")
        .sees("give up: 100")
        .press("PageUp")
        .sees("better");
    assert_eq!(player.press("w").sees("Best gear on. Zmey Gorynych: ").profile().chosen_gear().items().count(), 4);
    player.press("w").sees("already wear your best");
}

#[test]
fn a_missing_item_says_where_it_is_found_and_the_shop_opens_on_something_useful() {
    newcomer(Pace::Off).press("F2 Left").sees("legendary: 26.27%");
    let save = crate::support::edited(&veteran(), |it| {
        _ = it["campaign"]["collection"]["inventory"]["items"].as_object_mut().unwrap().remove("mirror-aegis")
    });
    let mut player = Player::new(format::decode(&save, content()).unwrap(), |_| {});
    assert!(!player.press("F2 s").screen().contains("anything new: 0%"));
    player.press("Esc i").sees("you have 7");
}

#[test]
fn the_watch_keeps_its_pace_under_a_flood_of_keys_and_stops_when_it_is_out_of_sight() {
    let mut player = newcomer(Pace::Normal);
    player.press("Space");
    (0..2000).for_each(|_| tap(&mut player, KeyCode::Down, 1));
    let mut undisturbed = newcomer(Pace::Normal);
    undisturbed.press("Space").wait(2000);
    assert_eq!([&player, &undisturbed].map(|it| it.profile().escape().unwrap().now()), [Minute(17); 2]);
    for hide in
        [|it: &mut Player| tap(it, KeyCode::Tab, 0), |it: &mut Player| _ = it.resize(79, 24).sees("needs 80x24")]
    {
        let before = player.profile().escape().unwrap().now();
        hide(&mut player);
        player.wait(5000);
        player.resize(80, 24).press("F1").wait(5000);
        assert_eq!(player.profile().escape().unwrap().now(), before);
        player.press("Space");
    }
}

#[test]
fn a_still_screen_asks_for_no_frames_and_an_animation_for_sixty_a_second() {
    let mut player = newcomer(Pace::Normal);
    assert_eq!(["F1", "F3", "F2"].map(|keys| player.press(keys).wait(5000)), [0; 3]);
    assert_eq!(player.press("o").wait(2000), 120);
    player.wait(20_000);
    assert_eq!(player.sees("Pick a card").wait(5000), 0);
}

#[test]
fn a_pack_is_saved_before_it_is_shown_and_two_keys_skip_to_all_five() {
    let mut player = newcomer(Pace::Normal);
    player.press("F2 o").sees("turn the rest");
    let saved = format::decode(&format::encode(&player.app.take_unsaved().unwrap()), content()).unwrap();
    player.press("x Space").wait(3000);
    let all_five = player.screen();
    assert_eq!(all_five.matches("NEW").count(), 5);
    assert_eq!(Player::new(saved, |_| {}).screen(), all_five);
}

#[test]
fn several_packs_turn_over_their_best_finds_before_the_list() {
    let mut player = with_two_packs();
    player.press("F2 a").sees("The best finds").wait(1700);
    assert_eq!(player.screen().matches("NEW").count(), 3);
    let listed = player.press("Enter").sees("Packs opened: 2").screen().matches("NEW").count();
    assert!(listed >= player.profile().collection().inventory().owned().count());
}

#[test]
fn a_skip_that_comes_a_moment_late_dismisses_nothing() {
    let mut player = with_two_packs();
    player.press("F2 a");
    while player.screen().contains("The best finds") {
        player.wait(50);
    }
    tap(&mut player, KeyCode::Enter, 50);
    assert!(player.profile().collection().opening().is_some());
    assert!(player.press("Enter").profile().collection().opening().is_none());
}

#[test]
fn asking_for_help_dismisses_nothing() {
    let mut player = newcomer(Pace::Off);
    player.press("i ?").sees("Everywhere").press("?").sees("Dandelion whispers");
    player.app.alert("Mind the step.".to_owned());
    player.draw();
    player.press("?").sees("Everywhere").press("?").sees("Mind the step.");
}

#[test]
fn enter_held_across_an_ending_dismisses_nothing() {
    let mut player = newcomer(Pace::Off);
    player.press("s Down PageDown Right s n n 8223 Enter").sees("Escaped");
    tap(&mut player, KeyCode::Enter, 660);
    (0..200).for_each(|_| tap(&mut player, KeyCode::Enter, 33));
    player.sees("Escaped").press("Enter");
    assert_eq!(player.profile().tab(), Tab::Inventory);
}

#[test]
fn undo_takes_back_edits_but_not_what_has_happened() {
    let mut player = newcomer(Pace::Off);
    player.press("s Down PageDown s t x u");
    assert_eq!(player.profile().escape().unwrap().scheduled(), rows("0:1 10:2 10:t2"));
    player.press("w u u");
    assert_eq!(player.profile().escape().unwrap().timetable().rows(), rows("0:1"));
    player.press("u u").sees("nothing to undo").press("PageUp s").sees("That minute has passed");
}

#[test]
fn a_plan_is_saved_never_over_a_file_and_loaded_again() {
    let mut player = newcomer(Pace::Off);
    let path = Event::Paste(player.folder.path().join("план.txt").display().to_string());
    player.press("s Down PageDown Right s n n 8223 Enter");
    for expected in ["Saved as", "exists"] {
        player.press(&format!("s {}", "Backspace ".repeat(8))).send(&path).press("Enter").sees(expected);
    }
    player.press("Esc r f").send(&path).press("Enter").sees("Loaded 2 rows");
    assert_eq!(
        (player.profile().escape().unwrap().scheduled(), player.profile().escape().unwrap().hint()),
        (&rows("0:1 11:2")[..], Hint::None)
    );
}

#[test]
fn the_picker_offers_daily_generated_and_own_rooms_and_waiting_can_be_cancelled() {
    let mut player = newcomer(Pace::Off);
    player.press("m Down Enter").sees("Locked").press("Up Up Up Up Enter").sees("╭ Daily 2026-01-07");
    player.press("m Left Enter").sees("╭ Generated, level 5");
    player.press("m Down Enter Backspace 16 Enter").sees("╭ Your own numbers").press("Up").sees("16 ");
    player.patient = false;
    player.press("m Right Enter").sees("Proving").press("Esc Esc").sees("╭ Your own numbers");
}

#[test]
fn search_and_filters_narrow_the_grid() {
    let mut player = Player::new(veteran(), |_| {});
    player
        .press("F2 / FLYING Enter")
        .sees("3 entries match")
        .sees("Boar Spear")
        .press("t t")
        .sees("1 entry matches")
        .sees("Winged Helm");
    player.press("Esc f f").sees("0 entries match").press("/ q");
    assert_eq!(player.app.take_requests(), []);
}

#[test]
fn the_detail_pane_gives_the_exact_change_in_win_chance() {
    let mut player = Player::new(veteran(), |_| {});
    let [bare, armed] = ["", "militia-sword"].map(|worn| {
        let matchup = Opponent::Listed(monster("vodyanoy").id()).matchup(
            gear(worn),
            player.profile().progress().signs(),
            content(),
        );
        SolverCache::default().fight_odds(&matchup.unwrap()).unwrap().win * 100.0
    });
    player.resize(300, 48).press("F3 m Down Down Down Down Enter F2");
    player.sees(&format!("Against Vodyanoy, your chance would go from {bare:.1}% to {armed:.1}%."));
}

#[test]
fn levels_one_and_two_play_themselves_and_a_vast_fight_plays_without_odds() {
    let mut player = newcomer(Pace::Fast);
    player.press("F3 e Backspace 1 Enter 2").sees("plays itself").press("Space").wait(60_000);
    player.sees("Victory").sees("Witcher: 1000 HP").sees("earn nothing");
    player
        .press("Esc e Backspace 3 Down 000 Down Down Down Down 00 Enter 1")
        .sees("no odds")
        .press("i")
        .sees("too large");
}

#[test]
fn the_mouse_works_on_tabs_the_timeline_the_grid_cards_and_actions() {
    let mut player = newcomer(Pace::Off);
    player.click_at(19, 4).click_at(19, 4);
    assert_eq!(player.profile().escape().unwrap().scheduled(), rows("8:2"));
    player
        .click("Inventory")
        .click("o open pack")
        .click("Leather")
        .sees("Boiled hard, like its la")
        .click("Enter close");
    player
        .press("/ jerkin Enter")
        .click_at(6, 4)
        .sees("Now wearing: Leather Jerkin")
        .click("Duel")
        .click("2 Igni")
        .sees("Igni burns");
}

#[test]
fn settings_apply_at_once_and_starting_over_needs_a_yes() {
    let mut player = Player::new(veteran(), |_| {});
    player.press("c Right").sees("Настройки").press("Right Down Down Down Enter");
    assert!(!player.draw().mouse);
    player
        .press("Down Enter Down Enter ../x Enter")
        .sees("not a path")
        .press("Backspace Backspace Backspace Backspace Ann Enter");
    assert!(matches!(&player.app.take_requests()[..], [Request::SwitchProfile(name)] if name.as_str() == "Ann"));
    player.press("c Up Enter Enter n").sees("Chapter 12").press("Enter y").sees("Chapter 1 · 0 coins");
    assert!(!player.profile().settings().mouse);
}

#[test]
fn a_retry_brings_back_a_failed_timetable_and_a_second_one_clears_it() {
    let mut player = newcomer(Pace::Off);
    assert_eq!(player.press("s Down s w r").profile().escape().unwrap().scheduled(), rows("0:1 0:2"));
    assert!(player.press("r").profile().escape().unwrap().is_blank());
}

#[test]
fn going_on_never_replaces_a_room_that_has_been_planned() {
    let mut player = newcomer(Pace::Off);
    player.press("m Right Enter s F3 22222222222222").sees("Victory").press("Enter").sees("Generated");
    assert_eq!(player.profile().escape().unwrap().scheduled(), rows("0:1"));
}

#[test]
fn of_two_cards_alike_the_first_shown_is_the_new_one() {
    let mut pairs = 0;
    for seed in 0..20 {
        let mut player = Player::new(Profile::new(Seed(seed), content()), |_| {});
        let Some(Opening::One { cards, .. }) = player.press("F2 o").profile().collection().opening().cloned() else {
            panic!("no cards")
        };
        let badges: Vec<char> = player.screen().lines().find(|line| line.contains("NEW")).unwrap().chars().collect();
        for place in 0..5 {
            let is_first = cards[5 - place..].iter().all(|card| card.item != cards[4 - place].item);
            assert_eq!(badges[place * 16..].iter().take(15).any(|&letter| letter == 'N'), is_first);
            pairs += usize::from(!is_first);
        }
    }
    assert!(pairs > 0);
}
