//! Planning on the Escape tab.

use crate::support::content;
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::escape::Codes;
use itertools::{Itertools, iproduct};

use crate::support::player::Player;
use crate::support::{chapter, code, rows, veteran};

fn newcomer() -> Player {
    Player::new(Profile::new(Seed::from_text("3"), content()), |_| {})
}

fn entering(chapter: Chapter) -> Profile {
    let mut profile = veteran();
    profile.apply(CampaignCommand::EnterRoom(RoomChoice::Listed(chapter.room_id()))).unwrap();
    profile
}

fn at_par(chapter: Chapter) -> Player {
    let mut profile = entering(chapter);
    profile.apply(RoomCommand::Schedule(SolvedRoom::listed(chapter.room()).par_plan)).unwrap();
    Player::new(profile, |_| {})
}

#[test]
fn the_classic_plan_takes_four_presses_by_jumping_and_five_by_typing() {
    for keys in ["s Down Enter s", "s Down 11 s"] {
        assert_eq!(newcomer().press(keys).profile().escape().unwrap().scheduled(), rows("0:1 11:2"));
    }
    newcomer()
        .press("t s Enter")
        .sees("Minute 11: a window")
        .press("Enter")
        .sees("Minute 31: the padlock")
        .press("Enter")
        .sees("Minute 40: the last");
}

#[test]
fn the_verdict_follows_every_edit_and_can_be_hidden() {
    let mut player = newcomer();
    player.press("s Down 10 s").sees("This plan works 93.9% of the time: 8223 and 1964 look alike at 40");
    player.press("d Right d").sees("This plan always gets you out, by minute 51 at the latest");
    player.press("u").sees("look alike").press("y").sees("always gets you out");
    let marks_a_clash = |player: &Player| player.screen().lines().nth(2).unwrap().contains('▓');
    assert!(!marks_a_clash(player.press("v u").sees("verdict is hidden")) && marks_a_clash(player.press("v")));
}

#[test]
fn a_mark_is_placed_by_clicks_and_moved_by_dragging() {
    let mut player = newcomer();
    assert_eq!(player.click_at(14, 4).click_at(14, 4).profile().escape().unwrap().scheduled(), rows("4:2"));
    assert_eq!(
        player.click_at(30, 2).click_at(14, 4).drag_to(17, 4).drag_to(19, 4).profile().escape().unwrap().scheduled(),
        rows("8:2")
    );
    assert_eq!(player.press("u").profile().escape().unwrap().scheduled(), rows("4:2"));
}

#[test]
fn no_safe_plan_is_painted_as_a_clash_and_every_room_has_a_scene_of_its_own() {
    let screens = content().chapters().map(|chapter| {
        let mut player = at_par(chapter);
        let screen = player.resize(160, 48).sees("always gets you out").screen();
        let (scene, chart) = screen.split_at(screen.find("╭").unwrap());
        let lanes = chart.lines().take_while(|line| !line.contains("replies"));
        assert!(lanes.filter(|line| line.contains('◆')).all(|line| !line.contains('▓')), "{screen}");
        scene.to_owned()
    });
    assert_eq!(screens.unique().count(), content().chapters().len());
}

#[test]
fn every_story_is_told_to_its_end_at_80x24() {
    for (chapter, language) in iproduct!(content().chapters(), [Language::En, Language::Ru]) {
        let profile = entering(chapter);
        let story = Text::new(language, content()).story(profile.escape().unwrap().solved_room());
        let screen = Player::new(profile, |setup| setup.language = Some(language)).resize(80, 24).screen();
        assert!(story.split(' ').all(|word| word.split('-').all(|part| screen.contains(part))), "{screen}");
    }
}

#[test]
fn axis_labels_never_repeat_or_touch() {
    for (chapter, columns) in iproduct!(content().chapters(), [80, 100, 131, 160]) {
        let screen = at_par(chapter).resize(columns, 48).screen();
        let axis = screen.lines().skip_while(|line| !line.starts_with("│ padlock")).nth(1).unwrap();
        let labels: Vec<u32> = axis.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect();
        assert!(
            labels.len() > 2
                && labels.is_sorted_by(|a, b| a < b)
                && labels.last() == Some(&chapter.room().file.room.limit().0),
            "{axis}"
        );
    }
}

#[test]
fn codes_can_be_pencilled_out_and_an_ending_can_be_retraced() {
    let mut player = newcomer();
    assert!(player.press("s Down Enter s z").profile().escape().unwrap().is_pencilled(code(2)));
    player
        .press("n n 8223 Enter")
        .sees("Escaped")
        .press("v")
        .sees("Minute 35: a reply")
        .sees("1964 could not have sent the reply at 35");
    player.press("Left").sees("Minute 11: you act").sees("1964 could have brought");
}

#[test]
fn enter_brings_another_generated_room_and_the_journal_leads_to_rooms_and_monsters() {
    let mut player = Player::new(veteran(), |_| {});
    let first = player.press("m Right Enter").sees("Generated").profile().escape().unwrap().solved_room().clone();
    player.press("i Enter Enter Enter");
    while player.profile().escape().unwrap().ending().is_none() {
        let keys = player
            .profile()
            .escape()
            .unwrap()
            .only_fit()
            .map(|code| format!("o {} Enter", player.profile().escape().unwrap().name(code)));
        player.press(keys.as_deref().unwrap_or("n"));
    }
    assert_ne!(player.press("Enter").sees("Generated").profile().escape().unwrap().solved_room(), &first);
    assert_eq!(
        player.press("b Up Enter").profile().escape().unwrap().solved_room(),
        &SolvedRoom::listed(chapter(11).room())
    );
    player.press("b Up Right Enter").sees("Koschei ╮");
}

#[test]
fn a_safe_plan_that_was_fumbled_is_not_offered_to_be_watched_failing() {
    let mut player = at_par(chapter(2));
    while player.profile().escape().unwrap().deduced().is_none() {
        player.press("n");
    }
    let escape = player.profile().escape().unwrap();
    let wrong = escape.label(escape.room().codes().find(|&code| Some(Codes::one(code)) != escape.only_fit()).unwrap());
    assert!(!player.press(&format!("o {wrong} Enter")).sees("jammed the padlock past").screen().contains("fail"));
}
