//! Thousands of random keys, clicks, pastes and resizes.

use crate::support::content;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crossterm::event::Event;
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::packs::ItemId;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::hunt::{WON, at};
use crate::support::player::{Player, key_codes};
use crate::support::{SAVE_1, dice, seeded, veteran};
use crate::{second_edition, tales};

const KEYS: &str = "Up Down Left Right Up Down Left Right Enter Enter Enter Esc Esc Tab BackTab Backspace Home PageUp PageDown \
                    F1 F2 F3 F4 F5 Space abcdefgimnnnoopprssttuvwxyz?/[]+-11122234556789 й界";

/// The cases take the starting points in turn, so that none is left out.
static CASE: AtomicUsize = AtomicUsize::new(0);

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(20) })]

    #[test]
    fn nothing_panics_and_nothing_is_lost(seed in any::<u64>()) {
        let (mut dice, keys) = (dice(seed), KEYS.split_whitespace().flat_map(key_codes).collect::<Vec<_>>());
        let [in_hunt, in_second] = [&WON, &second_edition::WON].map(|course| course.choose(&mut dice).unwrap().clone());
        let profile = [Profile::new(Seed(seed), content()), veteran(), format::decode(SAVE_1, content()).unwrap(), in_hunt, in_second.clone(), in_second, tales::example(), tales::example(), crate::puzzles::sample(seed as usize), crate::hunt_review::thrown()][CASE.fetch_add(1, Ordering::Relaxed) % 10].clone();
        let (ascii, language) = (dice.random_ratio(1, 3), *[Language::En, Language::Ru].choose(&mut dice).unwrap());
        let mut player = Player::new(profile, |setup| {
            (setup.ascii, setup.pace) = (ascii, Some(*[Pace::Normal, Pace::Fast, Pace::Off].choose(&mut dice).unwrap()));
            setup.locale = language;
            setup.depth = *[Depth::Mono, Depth::Sixteen, Depth::Indexed, Depth::True].choose(&mut dice).unwrap();
        });
        let mut screen = player.screen();
        for _ in 0..1500 {
            let (before, may_start_over) = (player.profile().collection().clone(), screen.contains("\"default\"") || screen.contains("«default»"));
            let is_saving_a_file = ["plan.txt", " File ", " Файл "].iter().any(|words| screen.contains(words));
            player.patient = dice.random_ratio(1, 40);
            player.now += Duration::from_millis(dice.random_range(0..900));
            match dice.random_range(0..100) {
                // It must not write files all over the project.
                _ if is_saving_a_file => player.resize(80, 24).press("F1"),
                0 => player.resize(dice.random_range(0..=500), dice.random_range(0..=200)).resize(dice.random_range(0..90), dice.random_range(0..26)).resize(80, 24),
                1..4 => player.resize(dice.random_range(80..=170), dice.random_range(24..=50)),
                4 => player.send(&Event::Paste("q\x1b[2J界🎵\u{301}\n".repeat(50))),
                5..8 => player.drag_to(dice.random_range(0..100), dice.random_range(0..30)),
                8..18 => player.click_at(dice.random_range(0..100), dice.random_range(0..30)),
                _ => player.send(&Event::Key((*keys.choose(&mut dice).unwrap()).into())),
            };
            screen = player.screen();
            let profile = player.profile();
            prop_assert_eq!(profile.check(), Ok(()));
            prop_assert!(may_start_over || ItemId::all().all(|item| before.inventory().count(item) == 0 || profile.collection().inventory().count(item) > 0));
            prop_assert!(!screen.contains(|c: char| c.is_control() && c != '\n'));
            prop_assert!(!ascii || player.app.text().language != Language::En || screen.is_ascii());
        }
        prop_assert_eq!(&format::decode(&format::encode(player.profile()), content()).unwrap(), player.profile());
    }
}

#[test]
fn every_size_mid_animation() {
    let in_campaign = [
        "F2 o",
        "F3 2",
        "s e",
        "s Space",
        "g",
        "g Enter",
        "F2 ] ]",
        "F2 v",
        "F4",
        "F2 o x Space",
        "F2 s f",
        "m Up Up Up Up Enter",
    ]
    .map(|keys| (Profile::new(Seed(1), content()), keys));
    let in_hunt = [Scene::Map, Scene::Draft, Scene::Offers, Scene::Fight, Scene::HuntOver].map(|scene| (at(scene), ""));
    for (profile, keys) in in_campaign.into_iter().chain(in_hunt).chain([(tales::example(), "")]) {
        let mut player = Player::new(profile, |setup| (setup.pace, setup.depth) = (Some(Pace::Slow), Depth::True));
        player.press(keys);
        for (columns, rows) in
            itertools::iproduct!([0, 1, 2, 79, 80, 81, 134, 135, 500], [0, 1, 2, 23, 24, 25, 31, 200])
        {
            player.now += Duration::from_millis(25);
            let playable = player.resize(columns, rows).screen().contains("? help");
            assert_eq!(playable, columns >= 80 && rows >= 24);
        }
    }
}
