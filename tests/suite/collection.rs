//! The collection's pages, the advice before a fight, and what `play` says aloud.

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::packs::ItemId;
use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::lines::transcript;
use crate::second_edition::WON;
use crate::support::client::Client;
use crate::support::player::Player;
use crate::support::{chapter, command, content, edited, json_of, root, veteran};

fn saved(profile: &Profile) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("default.json"), format::encode(profile)).unwrap();
    folder
}

fn entry<'a>(catalogue: &'a Value, page: &str, id: &str) -> &'a Value {
    catalogue[page].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()
}

#[test]
fn a_won_hunt_fills_in_its_charms_monsters_rules_and_school() {
    let (won, folder) = (WON.last().unwrap(), saved(WON.last().unwrap()));
    let catalogue = json_of(command("inventory --all --data-dir").arg(folder.path()));
    let (hunt, once) = (won.hunt().unwrap(), json!({ "tries": 1, "wins": 1 }));
    assert_eq!(
        ["items", "charms", "monsters", "rooms", "schools"].map(|it| catalogue[it].as_array().unwrap().len()),
        [32, 54, 20, 48, 4]
    );
    assert_eq!(entry(&catalogue, "charms", hunt.kit().charms[0].as_str())["record"], once);
    assert_eq!(entry(&catalogue, "monsters", hunt.map().lair.species.as_str())["record"], once);
    assert_eq!(entry(&catalogue, "schools", "wolf")["record"], once);
    assert!(entry(&catalogue, "rooms", "frozen")["record"]["tries"].as_u64() >= Some(4));
    let cat = entry(&catalogue, "schools", "cat");
    assert_eq!((&cat["met"], &cat["rule"], cat["where"].is_string()), (&json!(false), &json!(""), true));
    assert_eq!(Client::start(folder.path(), &[]).send("collection")["collection"], catalogue);
}

#[test]
fn an_older_save_brings_what_it_knows() {
    let mut known = (0, 0);
    for file in root().join("tests/fixtures/edition-1").read_dir().unwrap().map(|it| it.unwrap().path()) {
        if file.extension().is_some_and(|it| it == "json") && !file.ends_with("results.json") {
            let profile = format::decode(&std::fs::read(file).unwrap(), content()).unwrap();
            let met = profile.encounters();
            assert!(met.charms.keys().eq(itertools::sorted(&profile.hunt().unwrap().kit().charms)));
            known = (known.0 + met.charms.len(), known.1 + met.monsters.len());
        }
    }
    assert!(known.0 > 0 && known.1 > 0);
    let oldest = format::decode(crate::support::SAVE_1, content()).unwrap();
    assert_eq!(oldest.encounters().monsters[&chapter(1).guardian().id()], Tally { tries: 1, wins: 1 });
}

#[test]
fn every_cell_is_named_and_one_search_covers_every_page_in_a_hunt_too() {
    let mut player = Player::new(veteran(), |_| {});
    player
        .press("F2")
        .sees("Militia")
        .sees("Sword")
        .sees("×2")
        .sees("HP 1000")
        .press("PageDown PageDown PageDown")
        .sees("Sunburst");
    player
        .press("/ griffin Enter")
        .sees("Griffin")
        .sees("Talon")
        .sees("2 entries match")
        .press("Esc ]")
        .press("Right")
        .sees("It waits in chapter 2.");
    let mut hunter = Player::new(WON.iter().rfind(|it| it.scene() == Scene::Fight).unwrap().clone(), |_| {});
    hunter
        .press("F2 [")
        .sees("Wolf")
        .sees("Steel, fire and no tricks")
        .press("Right")
        .sees("Choose it when")
        .press("Esc")
        .sees("Bag");
}

#[test]
fn the_catalogue_shows_one_type_at_a_time_or_all_four_where_there_is_room() {
    let mut player = Player::new(veteran(), |_| {});
    let weapons = player.press("F2 Enter").sees("▶ Weapons ◆●●●●●●●").sees("worn").sees("Thunder Maul").screen();
    assert!(!weapons.contains("Kettle"));
    player.press("Right Right Right Right").sees("▶ Helmets").press("Up").sees("▶ Weapons");
    player.press("Down Down Down").sees("▶ Armor").click("Shields").sees("▶ Shields");
    player.resize(160, 48).sees("Thunder Maul").sees("Kettle Helm").sees("Chainmail").sees("Mirror Aegis");
}

#[test]
fn new_items_stop_being_new_once_their_type_has_been_seen() {
    let mut player = Player::new(Profile::new(Seed(1), content()), |_| {});
    let unseen = |player: &Player| ItemId::all().filter(|&it| player.profile().collection().is_unseen(it)).count();
    assert!(unseen(player.press("F2 o Esc")) > 1);
    assert_eq!(unseen(player.press("PageDown PageDown PageDown PageDown")), 0);
}

#[test]
fn enter_plays_a_room_or_a_monster_or_says_what_opens_it() {
    let mut player = Player::new(veteran(), |_| {});
    player.press("F2 ] Right Enter").sees("Your move").sees("Vodyanoy");
    player.press("F2 ] Right Enter").sees("╭ The Silent Mill");
    let mut newcomer = Player::new(Profile::new(Seed(1), content()), |_| {});
    newcomer.press("F2 ] Right Enter").sees("Locked.").press("] Right Enter").sees("Locked.");
}

#[test]
fn the_list_is_sorted_by_any_column() {
    let mut player = Player::new(veteran(), |_| {});
    let first_row = |player: &mut Player, keys| {
        player.press(keys).press(&"PageUp ".repeat(3)).screen().lines().nth(4).unwrap().to_owned()
    };
    assert!(first_row(&mut player, "F3 m Enter F2 v").contains("Militia Sword"));
    assert!(first_row(&mut player, "Left").contains("Legendary"));
    assert!(first_row(&mut player, "Left").contains("Bard's Beret"));
    assert!(first_row(&mut player, "Left").contains("better"));
}

#[test]
fn every_entry_of_every_page_fits() {
    let everything = edited(&veteran(), |profile| {
        let all =
            |ids: Vec<String>| Value::from_iter(ids.into_iter().map(|id| (id, json!({ "tries": 12, "wins": 10 }))));
        let edition = crate::second_edition::edition();
        profile["encounters"] = json!({
            "charms": all(edition.charms.iter().map(|it| it.id.to_string()).collect()),
            "monsters": all(content().monsters().map(|it| it.to_string()).collect()),
            "schools": all(edition.schools().map(|it| it.to_string()).collect()),
            "rules": all("group right raven dark warm frozen".split(' ').map(str::to_owned).collect()),
        });
        for room in content().room_ids() {
            profile["campaign"]["progress"]["rooms"][room.as_str()] =
                json!({ "stars": 2, "best_worst": 40, "hint": "none" });
        }
    });
    let profiles = [format::decode(&everything, content()).unwrap(), Profile::new(Seed(1), content())];
    for (profile, language, size) in
        itertools::iproduct!(profiles, [Language::En, Language::Ru], [(80, 24), (100, 30), (160, 48)])
    {
        let mut player = Player::new(profile, |setup| setup.locale = language);
        player.patient = false;
        player.resize(size.0, size.1).press("F2");
        player.press(&"jkl".repeat(16));
        for count in [32, 54, 20, 48, 4] {
            player.press(&format!("{} v {} v ]", "l".repeat(count), "j".repeat(count)));
        }
        assert_eq!(player.press("/ a").clipped.iter().unique().collect_vec(), Vec::<&String>::new(), "{size:?}");
    }
}

/// In chapter 5, with the room behind him and only these items.
fn before_the_troll(items: &[&str], coins: u32) -> Profile {
    let save = edited(&Profile::new(Seed(1), content()), |profile| {
        let campaign = &mut profile["campaign"];
        for number in 1..=5 {
            campaign["progress"]["rooms"][chapter(number).room_id().as_str()] = json!({ "stars": 1, "hint": "none" });
        }
        (1..5)
            .for_each(|it| campaign["progress"]["duels"][chapter(it).guardian().id().as_str()] = json!({ "stars": 1 }));
        campaign["collection"]["inventory"]["items"] = items.iter().map(|&id| (id, json!(1))).collect();
        (campaign["collection"]["coins"], campaign["collection"]["shelf"]) = (json!(coins), json!({}));
    });
    let mut profile = format::decode(&save, content()).unwrap();
    profile.apply(Command::GoOn).unwrap();
    profile
}

#[test]
fn the_duel_and_the_inventory_give_the_same_advice_until_nothing_is_left_to_do() {
    let mut player = Player::new(before_the_troll(&["war-hammer", "buckler"], 95), |_| {});
    player
        .sees("You own better gear")
        .press("F2")
        .sees("You own better gear")
        .press("w F3")
        .sees("You can afford a pack");
    player.press("F2").sees("Standard rare pack: you can afford one").press("s Enter Esc").sees("A pack is waiting");
    player.press("o Enter w F3");
    assert!(matches!(
        player.profile().preparation(&SolverCache::default()),
        Ok(Preparation::Ready(_) | Preparation::Outmatched(_))
    ));
    assert!(
        !player.screen().contains("goes to the inventory")
            && ItemId::all().filter(|&it| player.profile().inventory().count(it) > 0).count() > 2
    );
}

#[test]
fn a_defeat_names_the_shop_and_a_second_chance_says_why_it_differs() {
    let mut player = Player::new(before_the_troll(&["war-hammer", "chainmail"], 120), |_| {});
    player
        .press("F2 w F3")
        .sees("before it showed its moves")
        .press(&"3".repeat(40))
        .sees("Defeat")
        .sees("You can afford a pack");
}

#[test]
fn enter_after_the_first_room_leads_to_the_packs() {
    let mut player = Player::new(Profile::new(Seed::from_text("3"), content()), |_| {});
    let first = player.sees("→ 80").sees("out by minute 80").screen();
    assert!(!first.contains("par") && !first.contains("jam"));
    player.press("s Down Enter s n n 8223 Enter").sees("Par, the minute to").press("Enter").sees("2 packs are waiting");
    player.press("a Enter").sees("You own better gear").press("w").sees("Best gear on");
}

#[test]
fn play_hints_in_three_steps_speaks_silence_and_rules_the_other_codes_out() {
    let said = transcript(
        &TempDir::new().unwrap(),
        "--seed 3",
        "hint\nhint\nhint\nsend 1\nsend 2 at 11\nwait\nwait\nopen 8223\n",
    );
    let places = [
        "gives away more",
        "once more gives the whole plan",
        "Hint: `plan ",
        "Code 2 could not have sent",
        "Missed: No hint but the first",
    ];
    let places = places.map(|words| said.find(words).unwrap_or_else(|| panic!("no {words:?} in {said}")));
    assert!(places.is_sorted() && !said.contains('/'), "{said}");
    let silent = (0..6).map(|seed| transcript(&TempDir::new().unwrap(), &format!("--seed {seed}"), "send 1\nwait\n"));
    assert!(silent.into_iter().any(|said| said.contains("The phone stayed silent from 30 to 40")));
}

#[test]
fn unpack_names_the_pack_and_counts_what_is_owned() {
    let folder = saved(&veteran());
    let said = transcript(&folder, "", "unpack\n");
    assert!(
        said.contains("Standard uncommon pack opened.")
            && said.contains("You have 3.")
            && !said.contains("You have 1."),
        "{said}"
    );
}

#[test]
fn russian_commands_do_what_the_english_ones_do() {
    let english = "help\nsend 1\nsend 2 at 11\nwait\nfight harpy\nattack\nwear war hammer\nbuy fair rare\nunpack all\nroom mill\n\
                   collection monsters\nhunt Зима\ngo 1\n";
    let russian = "Помощь\nотправить 1\nотправить код 2 на 11\nждать\nбой гарпия\nатака\nнадеть боевой молот\nкупить честный редкий\n\
                   распаковать всё\nкомната тихая мельница\nколлекция чудовища\nохота Зима\nидти 1\n";
    for language in ["--lang en", "--lang ru"] {
        let [one, other] = [english, russian].map(|typed| transcript(&saved(&veteran()), language, typed));
        assert_eq!(one, other);
    }
    let said = transcript(&saved(&veteran()), "--lang ru", "атакка\nбой\n");
    assert!(said.contains("`атака`?") && said.contains("`игни`:"), "{said}");
}
