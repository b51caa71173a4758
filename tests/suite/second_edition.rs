//! The Hunt's second edition: its maps, schools, charms, potions and great monsters.

use std::sync::LazyLock;

use griffinlock::internal::hunt::{Benefit, Hunt, HuntOutcome, HuntStart, Lane, Place, STEPS, Spot, Stage, replay};
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::duel::{Action, Fight, Landing, Mood, Outcome, Stat};
use itertools::{Itertools, iproduct};
use serde_json::json;
use tempfile::TempDir;

use crate::support::client::Client;
use crate::support::player::Player;
use crate::support::rivals::second_edition;
use crate::support::{command, content, dice, edited, json_of, saved_hunt};

const SECOND: EditionNumber = EditionNumber(2);

/// A replay's `take` counts only the unsold wares, and a player's counts them all.
pub fn as_played(recorded: Command, profile: &Profile) -> Command {
    match (recorded, profile.hunt().unwrap()) {
        (Command::Hunt(HuntCommand::Take(unsold)), hunt) if hunt.scene() == Scene::Offers => {
            Command::Hunt(HuntCommand::Take((0..).filter(|&index| !hunt.is_taken(index)).nth(unsold).unwrap()))
        }
        (command, _) => command,
    }
}

/// The profile before each command of the recorded win, and after the last.
pub static WON: LazyLock<Vec<Profile>> = LazyLock::new(|| {
    let recorded = replay::read(include_bytes!("../fixtures/edition-2/wolf.replay"), content()).unwrap();
    let (mut profile, cache) = (hunting(recorded.start.seed(), "wolf"), SolverCache::default());
    let mut course = vec![profile.clone()];
    for command in recorded.commands {
        profile.apply_with(as_played(command, &profile), &cache).unwrap();
        course.push(profile.clone());
    }
    assert_eq!(profile.hunt().unwrap().outcome(), Some(HuntOutcome::Won));
    // Otherwise every screen that shows its end would review the whole hunt first.
    course.last_mut().unwrap().apply(ProfileCommand::RateHunt(hunt::Skill(90))).unwrap();
    course
});

pub fn edition() -> &'static Edition {
    content().edition(SECOND).unwrap()
}

fn start(seed: &str, school: &str) -> HuntStart {
    HuntStart { seed: seed.to_owned(), rank: Rank::FIRST, edition: SECOND, school: Some(school.parse().unwrap()) }
}

pub fn hunting(seed: &str, school: &str) -> Profile {
    let mut profile = Profile::new(Seed(1), content());
    profile.apply(ProfileCommand::StartHunt(start(seed, school))).unwrap();
    profile
}

/// The won hunt when it first comes to a scene, with its saved form edited.
pub fn changed(scene: Scene, edit: impl FnOnce(&mut serde_json::Value)) -> Profile {
    let profile = WON.iter().find(|profile| profile.scene() == scene).unwrap();
    format::decode(&edited(profile, |it| edit(&mut it["hunt"])), content()).unwrap()
}

/// At a venue, with what it would offer at a place.
pub fn visiting(venue: Venue, visit: usize, edit: impl FnOnce(&mut serde_json::Value)) -> Profile {
    let offers = WON[0].hunt().unwrap().offers_at(venue, Spot::of_visit(visit, Lane::MIDDLE));
    changed(Scene::Offers, |hunt| {
        hunt["stage"] = json!(Stage::Offers { venue, offers });
        edit(hunt);
    })
}

#[test]
fn the_list_has_all_that_the_manual_counts() {
    let list = json_of(&mut command("hunt list"));
    let counts = ["schools", "charms", "events", "potions"].map(|key| list[key].as_array().unwrap().len());
    assert_eq!((counts, &list["ranks"], &list["schools"][1]["id"]), ([4, 54, 23, 9], &json!(10), &json!("cat")));
    assert_eq!(json_of(&mut command("duel list")).as_array().unwrap().len(), 20);
}

#[test]
fn every_route_meets_four_or_five_rooms() {
    for seed in 0..60 {
        let hunt = second_edition(content(), seed, 1);
        let maps = serde_json::from_value::<Vec<hunt::Map>>(saved_hunt(hunt)["maps"].take()).unwrap();
        let rooms = |map: &hunt::Map| {
            let routes = [Lane::ALL; STEPS].into_iter().multi_cartesian_product();
            let open =
                routes.filter(|it| (1..STEPS).all(|step| map.ways_on(step - 1, it[step - 1]).contains(&it[step])));
            let count =
                |it: Vec<Lane>| (0..STEPS).filter(|&at| matches!(map.place(at, it[at]), Place::Room(_))).count();
            open.map(count).minmax().into_option().unwrap()
        };
        let (fewest, most) = maps.iter().map(rooms).fold((0, 0), |sum, act| (sum.0 + act.0, sum.1 + act.1));
        assert!(fewest >= 4 && most <= 5, "{seed}: {fewest} to {most}");
    }
}

#[test]
fn with_credit_enough_every_school_has_a_sure_way_out_of_every_room() {
    let cache = SolverCache::default();
    for school in edition().schools() {
        let rich = edited(&hunting("1", school.as_str()), |it| it["hunt"]["kit"]["credit"] = json!(20));
        let profile = format::decode(&rich, content()).unwrap();
        let build = profile.hunt().unwrap().build();
        let rooms = edition().maps.iter().flat_map(|act| &act.rooms);
        for &plain in rooms.filter(|it| it.rules().right == 1 || school.as_str() != "cat") {
            let room = build.room(plain);
            let sure = cache.sure_minute(room, &Position::start(room).unwrap()).unwrap();
            assert!(sure.is_some(), "{school} {plain:?}");
        }
    }
}

#[test]
fn no_blow_skips_the_second_phase_and_real_play_matches_the_odds() {
    let mut dice = dice(1);
    for seed in [0, 1, 2, 3] {
        let given = ["salamander-heart", "thorn-ring"].map(|id| id.parse().unwrap());
        let hunt = given.into_iter().fold(second_edition(content(), seed, 1), Hunt::given);
        let matchup = hunt.matchup_at(Place::Lair(hunt.map().lair)).unwrap();
        let solution = SolverCache::default().solution(&matchup).unwrap();
        let mut play = || {
            let mut fight = Fight::new(matchup.clone(), &mut dice);
            while fight.outcome().is_none() {
                let turn = fight.play(solution.best_action(fight.position()).unwrap(), &mut dice).unwrap();
                assert!(turn.after.monster_hp > 0 || matchup.monster().mood(turn.before.monster_hp) == Mood::Enraged);
            }
            fight.outcome() == Some(Outcome::Won)
        };
        let won = (0..4000).filter(|_| play()).count() as f64 / 4000.0;
        assert!((won - solution.win_chance()).abs() < 0.03, "{seed}: {won} against {}", solution.win_chance());
    }
}

#[test]
fn minutes_left_put_the_powers_to_sleep_one_by_one_and_cut_no_hp() {
    let with_minutes = |left: i32| {
        let profile = changed(Scene::Map, |hunt| hunt["night_spent"] = json!(i32::from(edition().act(0).night) - left));
        let hunt = profile.hunt().unwrap();
        let hp = hunt.matchup_at(Place::Lair(hunt.map().lair)).unwrap().monster().stats.get(Stat::Hp);
        (hunt.powers().iter().filter(|power| power.asleep).count(), hp)
    };
    let (asleep, hp): (Vec<_>, Vec<_>) = [0, 7, 8, 16, 23, 24].map(with_minutes).into_iter().unzip();
    assert_eq!(asleep, [0, 0, 1, 2, 2, 3]);
    assert!(hp.iter().all_equal());
}

#[test]
fn a_sixth_charm_is_a_swap_and_passing_it_by_keeps_the_five() {
    let offered = WON[0].hunt().unwrap().offers_at(Venue::Trophy, Spot::of_visit(1, Lane::MIDDLE));
    let is_offered = |id| offered.iter().any(|offer| offer.benefit == Benefit::Charm(id));
    let five = edition().charms.iter().map(|it| it.id).filter(|&id| !is_offered(id)).take(5).collect_vec();
    let mut profile = visiting(Venue::Trophy, 1, |hunt| hunt["kit"]["charms"] = json!(five));
    profile.apply(HuntCommand::Take(0)).unwrap();
    assert!(matches!(profile.hunt().unwrap().stage(), Stage::Offers { venue: Venue::Swap, .. }));
    let after = |command| {
        let mut profile = profile.clone();
        profile.apply(command).unwrap();
        profile.hunt().unwrap().kit().charms.clone()
    };
    assert_eq!(after(Command::Hunt(HuntCommand::Leave)), five);
    assert_eq!(
        (after(Command::Hunt(HuntCommand::Take(0))).len(), &after(Command::Hunt(HuntCommand::Take(0)))[..4]),
        (5, &five[1..])
    );
}

#[test]
fn a_potion_lasts_for_one_step_and_only_one_is_drunk() {
    let mut profile = changed(Scene::Map, |hunt| {
        hunt["kit"]["potions"] = json!(["thunder-draught", "owl-tea"]);
        // The first step has no fight. With this charm, any potion is worth drinking all the same.
        hunt["kit"]["charms"] = json!(["herb-pouch"]);
    });
    let attack = |profile: &Profile| profile.hunt().unwrap().build().witcher().stats.attack();
    let (sober, cache) = (attack(&profile), SolverCache::default());
    profile.apply(HuntCommand::Drink("thunder-draught".parse().unwrap())).unwrap();
    assert_eq!(attack(&profile), sober + 120);
    assert_eq!(profile.apply(HuntCommand::Drink("owl-tea".parse().unwrap())), Err(Refusal::AlreadyDrunk));
    while profile.hunt().unwrap().kit().drunk.is_some() {
        profile.apply_with(profile.advice(&cache).unwrap().unwrap(), &cache).unwrap();
    }
    assert_eq!((profile.hunt().unwrap().route().len(), attack(&profile)), (1, sober));
}

#[test]
fn a_gamble_is_won_as_often_as_it_says() {
    let gambles = |event| edition().stock(Venue::Event(event)).iter().any(|stock| stock.gamble.is_some());
    let profile = visiting(Venue::Event(edition().events().find(|&it| gambles(it)).unwrap()), 1, |hunt| {
        hunt["kit"]["coins"] = json!(500);
    });
    let offers = profile.hunt().unwrap().choice().unwrap().options;
    let (place, gamble) = offers.iter().enumerate().find_map(|(at, it)| Some((at, it.offer.gamble?))).unwrap();
    let wins = (0..600).filter(|seed| {
        let save = edited(&profile, |it| it["hunt"]["seed"] = json!(seed.to_string()));
        let events = format::decode(&save, content()).unwrap().apply(HuntCommand::Take(place)).unwrap();
        matches!(events[0], Event::Took(_))
    });
    assert!((wins.count() as f64 / 6.0 - f64::from(gamble.percent)).abs() < 6.0);
}

#[test]
fn a_second_copy_tempers_an_item_twice_at_most() {
    let (build, item) = (WON[0].hunt().unwrap().build(), "moonsilver-blade");
    let by_copies = [1, 2, 3, 4].map(|copies| build.item(crate::support::gear(item).items().next().unwrap(), copies));
    assert!(by_copies[0] != by_copies[1] && by_copies[1] != by_copies[2] && by_copies[2] == by_copies[3]);
}

#[test]
fn a_seed_that_was_met_before_is_marked_even_if_its_hunt_was_abandoned() {
    let mut profile = hunting("again", "bear");
    profile.apply(ProfileCommand::AbandonHunt).unwrap();
    for (seed, is_repeat) in [("again", true), ("other", false), ("other", true)] {
        profile.apply(ProfileCommand::StartHunt(start(seed, "cat"))).unwrap();
        while let Some(command) = profile.choices().last().cloned() {
            profile.apply(command).unwrap();
        }
        let score = profile.hunt().unwrap().result().unwrap();
        assert_eq!((score.repeat, score.school), (is_repeat, "cat".parse().ok()));
    }
}

#[test]
fn play_takes_a_school_and_names_it() {
    let folder = TempDir::new().unwrap();
    let hunt = Client::start(folder.path(), &["--hunt", "--seed", "1", "--school", "bear"]).state["hunt"].take();
    assert_eq!((&hunt["school"], &hunt["edition"]), (&json!("bear"), &json!(2)));
    command("play --hunt --school viper --data-dir").arg(TempDir::new().unwrap().path()).assert().code(2);
}

/// If this fails, the same seed and commands give another hunt: the change belongs in a new edition.
#[test]
fn the_recorded_hunts_end_as_they_did() {
    let results: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("../fixtures/edition-2/results.json")).unwrap();
    assert_eq!(results.len(), 4);
    for (school, result) in results {
        assert_eq!(json_of(&mut command(&format!("hunt replay tests/fixtures/edition-2/{school}.replay"))), result);
    }
}

#[test]
fn the_recorded_saves_open_where_the_recorded_win_stood() {
    let room = include_bytes!("../fixtures/edition-2/wolf-in-a-room.json").as_slice();
    let fight = include_bytes!("../fixtures/edition-2/wolf-in-a-fight.json").as_slice();
    for (save, scene) in [(room, Scene::Room), (fight, Scene::Fight)] {
        let saved = format::decode(save, content()).unwrap();
        assert_eq!(saved.scene(), scene);
        assert!(WON.iter().any(|it| it.hunt() == saved.hunt()));
    }
}

#[test]
fn it_can_be_saved_and_resumed_at_any_moment() {
    for profile in WON.iter() {
        assert_eq!(&format::decode(&format::encode(profile), content()).unwrap(), profile);
    }
}

#[test]
fn each_rank_adds_a_hardship_and_any_school_may_take_it() {
    for (rank, seed) in iproduct!(2..=10, 0..4) {
        let [easier, harder] =
            [rank - 1, rank].map(|rank| second_edition(content(), seed, rank).build().modifiers.all.len());
        assert!(harder > easier);
    }
}

#[test]
fn a_preview_stops_where_the_phase_does() {
    let mut capped = 0;
    let fights = WON.iter().filter(|it| it.scene() == Scene::Fight).map(|it| it.duel().unwrap().fight());
    for (fight, action, seed) in iproduct!(fights, [Action::Attack, Action::Igni], 0..4) {
        let (monster, shown) = (fight.matchup().monster(), Text::new(Language::En, content()).preview(fight, action));
        let Some(turn) = fight.clone().play(action, &mut dice(seed)).ok().filter(|it| it.landing == Landing::Hit)
        else {
            continue;
        };
        assert!(shown.starts_with(&format!("{} ", turn.dealt)), "{shown}");
        capped += usize::from(
            monster.has_two_phases && monster.mood(turn.after.monster_hp) != monster.mood(turn.before.monster_hp),
        );
    }
    assert!(capped > 0);
}

#[test]
fn a_camp_shows_what_each_choice_does_to_the_odds_in_the_lair() {
    let camp = visiting(Venue::Camp, 1, |hunt| hunt["kit"]["wounds"] = json!(400));
    let mut rested = camp.clone();
    rested.apply(HuntCommand::Take(0)).unwrap();
    let (hunt, text) = (rested.hunt().unwrap(), Text::new(Language::En, content()));
    let win = SolverCache::default().fight_odds(&hunt.matchup_at(Place::Lair(hunt.map().lair)).unwrap()).unwrap().win;
    Player::new(camp, |_| {}).sees(&format!("{} after this", text.percent(win, 1)));
}

#[test]
fn charms_that_count_wounds_or_credit_follow_them_through_a_hunt() {
    let [agaric, mail] = ["fly-agaric", "copper-mail"].map(|id| id.parse::<CharmId>().unwrap());
    let maps = WON.iter().filter(|it| it.scene() == Scene::Map).filter_map(Profile::hunt);
    let with_a_free_place = maps.filter(|it| it.kit().charms.len() < it.build().charm_places()).collect_vec();
    assert!(with_a_free_place.iter().any(|it| it.kit().wounds >= 80 && it.kit().credit >= 2));
    for hunt in with_a_free_place {
        let stat = |hunt: &Hunt, stat| hunt.build().witcher().stats.get(stat);
        let gain = |charm, of| stat(&hunt.clone().given(charm), of) - stat(hunt, of);
        assert_eq!(gain(agaric, Stat::Weapon), (hunt.kit().wounds / 80 * 40).min(160));
        assert_eq!(gain(mail, Stat::Defense), (hunt.kit().credit / 2 * 40).min(80));
    }
}

#[test]
fn the_odds_in_the_lair_count_a_potion_on_offer_and_not_one_that_will_have_worn_off() {
    let shop = |visit, drunk: Option<PotionId>| {
        let profile = visiting(Venue::Shop, visit, |hunt| {
            let kit = &mut hunt["kit"];
            (kit["credit"], kit["potions"], kit["drunk"]) = (json!(9), json!([]), json!(drunk));
        });
        profile.hunt().unwrap().clone()
    };
    let mut changed_fights = 0;
    for visit in 0..STEPS {
        let sober = shop(visit, None);
        for (index, option) in sober.choice().unwrap().options.iter().enumerate() {
            let Benefit::Potion(potion) = option.offer.benefit else { continue };
            let drunk = shop(visit, Some(potion));
            assert_eq!(sober.lair_after(Some(index)), drunk.matchup_at(Place::Lair(sober.map().lair)));
            assert_eq!(drunk.lair_after(None), sober.lair_after(None));
            changed_fights += usize::from(sober.lair_after(Some(index)) != sober.lair_after(None));
        }
    }
    assert!(changed_fights > 0);
}

#[test]
fn the_map_warns_of_gear_left_in_the_bag_and_a_fight_says_why_it_stays_there() {
    let is_dressed = |it: &&Profile| it.chosen_gear().items().next().is_some();
    let mut on_map = WON.iter().filter(is_dressed).find(|it| it.scene() == Scene::Map).unwrap().clone();
    on_map.apply(GearCommand::Wear(Default::default())).unwrap();
    Player::new(on_map, |_| {}).sees("lies in your bag");
    let mut in_fight = WON.iter().filter(is_dressed).find(|it| it.scene() == Scene::Fight).unwrap().clone();
    assert_eq!(in_fight.apply(GearCommand::Wear(Default::default())), Err(Refusal::GearFixed));
}

#[test]
fn help_in_a_room_explains_its_rules() {
    let room = WON.iter().find(|it| it.scene() == Scene::Room).unwrap().clone();
    Player::new(room, |_| {}).press("?").sees("The padlock is frozen until minute");
}
