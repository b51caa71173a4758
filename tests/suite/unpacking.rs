//! Turning a pack's cards by hand, and where the entries of the collection lead.

use griffinlock::internal::hunt::HuntRequest;
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::packs::{ItemId, PackRarity};
use itertools::iproduct;

use crate::hunt::hunting;
use crate::support::player::Player;
use crate::support::*;

fn with_animation(profile: Profile) -> Player {
    let mut player = Player::new(profile, |setup| setup.pace = Some(Pace::Normal));
    player.wait(3000);
    player
}

fn face_down(player: &Player) -> usize {
    5 - player.screen().matches(" NEW ").count() - player.screen().matches(" spare ").count()
}

#[test]
fn cards_wait_face_down_until_they_are_turned_and_the_screen_sleeps_meanwhile() {
    let mut player = with_animation(Profile::new(Seed::from_text("3"), content()));
    player.press("F2 o").wait(3000);
    assert_eq!((player.wait(60_000), face_down(&player)), (0, 5));
    player.press("Right Enter").wait(3000);
    assert_eq!(face_down(player.sees("Padded Jacket").sees("+120 HP")), 4);
    assert!(!player.screen().contains("Jerkin"));
    player.press("Space").wait(5000);
    assert_eq!(face_down(&player), 0);
    assert!(player.press("Enter").wait(5000) > 30, "the new cards fly to their places");
    player.sees("Items 5/32");
}

#[test]
fn quitting_half_way_keeps_the_cards_and_shows_them_again() {
    let mut player = with_animation(Profile::new(Seed(1), content()));
    player.press("F2 o").wait(3000);
    let saved = format::decode(&format::encode(player.press("Enter").profile()), content()).unwrap();
    assert_eq!(saved.inventory().owned().map(|(_, copies)| copies).sum::<u64>(), 5);
    assert_eq!(face_down(with_animation(saved).sees("turn the rest")), 5);
}

#[test]
fn a_climb_shows_its_odds_and_a_legendary_takes_the_screen() {
    for (id, odds) in [("boar-spear", "Common → Uncommon. Only 9%"), ("thunder-maul", "Common → Legendary. Only 0.1%")]
    {
        let mut player = with_animation(opening([ItemId::find(id).unwrap(); 5], PackRarity::Uncommon));
        player.press("Enter").wait(600);
        player.sees(odds).wait(2800);
        assert_eq!(player.screen().contains("L E G E N D A R Y"), id == "thunder-maul");
        assert_eq!(player.clipped, Vec::<String>::new());
    }
}

#[test]
fn a_rooms_page_keeps_the_best_plan_and_plays_it() {
    let mut profile = Profile::new(Seed(1), content());
    let room = content().first_chapter().room();
    profile.apply(RoomCommand::Schedule(room.par_plan.clone())).unwrap();
    while profile.scene() == Scene::Room {
        profile.apply(profile.advice(&SolverCache::default()).unwrap().unwrap()).unwrap();
    }
    assert_eq!(profile.progress().best_plan(room.id), Some(&room.par_plan[..]));
    let mut player = Player::new(profile, |_| {});
    player.press("F2 [").sees("Your best plan has").press("Space").sees("The Cellar").sees("take over");
    player.press("Esc").sees("Your best plan has").press("Right Space").sees("Escape a room safely");
}

#[test]
fn charms_and_schools_appear_with_the_first_hunt() {
    assert!(!Player::new(veteran(), |_| {}).press("F2").screen().contains("Charms"));
    let mut hunter = hunting("1");
    hunter.apply(ProfileCommand::Switch(Mode::Campaign)).unwrap();
    Player::new(hunter, |_| {}).press("F2").sees("Charms").sees("Schools");
}

#[test]
fn the_menu_leads_to_every_way_to_play_from_every_game() {
    let ways = [
        ("The campaign", "Journal"),
        ("The Hunt", "hunt from a seed"),
        ("The second book", "The Weigh House"),
        ("Contracts", "best play, in your gear"),
        ("The daily room", "aily"),
        ("Generated rooms", "Each new one pays"),
        ("Tales", "Tales and room codes"),
        ("Watch", "take over"),
    ];
    let mut hunter = veteran();
    hunter.apply(HuntRequest::default().command(&hunter, Seed(1))).unwrap();
    for (profile, (name, words)) in iproduct!([veteran(), hunter], ways) {
        let mut player = Player::new(profile, |_| {});
        player.press("F4");
        while !player.screen().contains(&format!("▶ {name}")) {
            player.press("Down");
        }
        player.press("Enter").sees(words);
    }
    Player::new(Profile::new(Seed(1), content()), |_| {}).press("F4").sees("opens after chapter 3");
}

#[test]
fn a_key_file_that_names_the_free_pack_gives_its_key_to_the_forge() {
    let keymap = Keymap::read(b"free-pack = \"z\"\nopen-pack = \"space\"\n").unwrap();
    Player::new(Profile::new(Seed(1), content()), |setup| setup.keymap = keymap).press("F2 s z").sees("forging costs");
}
