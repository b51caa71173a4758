//! The estimate of a whole hunt, the hints that follow it, the review, and practice from a point of it.

use std::sync::LazyLock;

use griffinlock::internal::hunt::{ChanceReview, Hunt, HuntOutcome, Moment, Reviewing, Skill, TurningPoint, replay};
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::duel::{Action, Loadout, Stat};
use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::second_edition::{WON, hunting};
use crate::support::player::Player;
use crate::support::{assert_says, command, content, edited, gear, json_of, played, saved, saved_hunt};

/// The commands of a hunt that follows the hints to the first lair, and there only listens until it is lost.
static THROWN: LazyLock<(Vec<Command>, Profile)> = LazyLock::new(|| {
    let (mut profile, cache, mut commands) = (hunting("moat", "wolf"), SolverCache::default(), Vec::new());
    while let Some(advised) = profile.advice(&cache).unwrap() {
        let is_in_the_lair = profile.scene() == Scene::Fight && profile.hunt().unwrap().route().len() == 7;
        commands.push(if is_in_the_lair { FightCommand::Act(Action::Listen).into() } else { advised });
        profile.apply_with(commands[commands.len() - 1].clone(), &cache).unwrap();
    }
    (commands, profile)
});

pub fn thrown() -> Profile {
    THROWN.1.clone()
}

fn review_of(hunt: &Hunt) -> ChanceReview {
    Reviewing::alone(hunt, &SolverCache::default(), |_| {}).unwrap()
}

fn with_replay(hunt: &Hunt) -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("hunt.txt");
    std::fs::write(&path, replay::write(hunt)).unwrap();
    (folder, path.to_str().unwrap().to_owned())
}

#[test]
fn a_fights_cost_is_what_the_full_solver_finds_for_a_witcher_who_cannot_fall() {
    let cache = SolverCache::default();
    for profile in WON.iter().filter(|it| it.scene() == Scene::Fight && it.duel().unwrap().is_untouched()).take(4) {
        let matchup = profile.duel().unwrap().fight().matchup();
        let mut witcher = *matchup.witcher();
        witcher.stats = witcher.stats.with(Stat::Hp, 9000).unwrap();
        let sturdy = cache.fight_odds(&matchup.with_witcher(witcher.wounded_to(9000)).unwrap()).unwrap();
        let cost = cache.fight_cost(matchup).unwrap();
        assert!((cost.mean - sturdy.hp_lost).abs() < 0.02 * sturdy.hp_lost + 1.0, "{cost:?} {sturdy:?}");
        assert!(cost.spread > 0.0 && cost.spread < 2.0 * cost.mean, "{cost:?}");
    }
}

#[test]
fn hunts_that_look_the_same_and_hide_other_dice_get_the_same_figures() {
    let (cache, mut differences) = (SolverCache::default(), 0);
    let choosing = |it: &&Profile| matches!(it.scene(), Scene::Map | Scene::Draft | Scene::Offers);
    for profile in WON.iter().filter(choosing).filter(|it| it.hunt().unwrap().route().len() <= 7) {
        let hunt = profile.hunt().unwrap();
        // It has other dice and other maps ahead, and the charms that wait behind a pack are another pair.
        let mut twin = saved_hunt(hunt.for_practice(Seed(5)));
        for stage in twin["spoils"].as_array_mut().unwrap() {
            if let Some(offers) = stage.pointer_mut("/offers/offers").and_then(Value::as_array_mut) {
                offers[0]["boon"] = json!({ "charm": "thorn-ring" });
                differences += 1;
            }
        }
        assert_ne!(twin["maps"][2], saved(profile)["hunt"]["maps"][2]);
        let twin = format::decode(&edited(profile, |it| it["practice"] = twin), content()).unwrap();
        assert_eq!(twin.hunt().unwrap().weighed_choices(&cache), hunt.weighed_choices(&cache));
        assert!((0.01..1.0).contains(&hunt.estimate(&cache).unwrap()));
    }
    assert!(differences > 0);
}

#[test]
fn wounds_and_ranks_lower_the_estimate_and_each_school_has_its_own() {
    let cache = SolverCache::default();
    let estimate = |school, edit: &dyn Fn(&mut Value)| {
        let profile = format::decode(&edited(&hunting("moat", school), |it| edit(&mut it["hunt"])), content()).unwrap();
        profile.hunt().unwrap().estimate(&cache).unwrap()
    };
    let plain = estimate("wolf", &|_| {});
    assert!(estimate("wolf", &|hunt| hunt["kit"]["wounds"] = json!(720)) < plain - 0.03);
    assert!(estimate("wolf", &|hunt| hunt["rank"] = json!(10)) < plain - 0.2);
    assert!(["cat", "bear", "griffin"].into_iter().all(|school| estimate(school, &|_| {}) != plain));
}

#[test]
fn the_review_lays_a_thrown_fight_on_the_player_and_nothing_on_the_hints() {
    let review = review_of(THROWN.1.hunt().unwrap());
    let (last, hinted) = review.moments.split_last().unwrap();
    for (moment, next) in review.moments.iter().tuple_windows() {
        assert!((moment.before - moment.cost + moment.luck - next.before).abs() < 1e-12);
    }
    assert!(hinted.iter().all(|it| it.cost == 0.0 && it.command == it.best));
    assert_eq!((review.outcome, last.scene(), last.step()), (HuntOutcome::Lost, Scene::Fight, 6));
    assert!(last.after() < 1e-12 && last.cost > 0.8 * last.before && review.is_mistake(last), "{}", last.cost);
    assert_eq!(review.turning_points()[0], TurningPoint::Choice(hinted.len()));
    assert!(review.skill() < Skill(10));
}

#[test]
fn a_pack_passed_over_and_a_room_waited_out_are_charged_to_those_moments() {
    let (mut profile, cache) = (hunting("moat", "wolf"), SolverCache::default());
    while let Some(advised) = profile.advice(&cache).unwrap() {
        let rooms = profile
            .hunt()
            .unwrap()
            .route()
            .filter(|&(spot, _)| matches!(profile.hunt().unwrap().place(spot), hunt::Place::Room(_)));
        let command = match (profile.scene(), rooms.count()) {
            (Scene::Draft, _) => HuntCommand::Leave.into(),
            (Scene::Room, 2..) => RoomCommand::WaitForEvent.into(),
            (Scene::Fight, 2..) => FightCommand::Act(Action::Listen).into(),
            _ => advised,
        };
        profile.apply_with(command, &cache).unwrap();
    }
    let review = review_of(profile.hunt().unwrap());
    let draft = review.moments.iter().find(|it| it.scene() == Scene::Draft).unwrap();
    assert!(draft.cost > 0.01 && matches!(draft.best, Command::Hunt(HuntCommand::Take(_))), "{}", draft.cost);
    let rooms = review.moments.iter().filter(|it| it.scene() == Scene::Room).collect_vec();
    assert!(rooms[0].cost == 0.0 && rooms[1].cost > 0.1 * rooms[1].before, "{} of {}", rooms[1].cost, rooms[1].before);
}

#[test]
fn an_item_that_can_be_taken_off_again_is_charged_for_no_more_than_the_next_fight() {
    let cache = SolverCache::default();
    let (mut spares, mut changes) = (0, 0);
    for profile in WON.iter().filter(|it| it.scene() == Scene::Draft).take(4) {
        let all = profile.hunt().unwrap().weighed_choices(&cache).unwrap();
        let chance = |command: HuntCommand| Some(all.iter().find(|it| it.command == command.into())?.outlook.chance);
        for index in (0..5).filter(|&index| chance(HuntCommand::Bag(index)).is_some()) {
            assert_eq!(chance(HuntCommand::Take(index)), chance(HuntCommand::Bag(index)));
            spares += 1;
        }
    }
    // On the map, taking everything off loses nothing, since the hint is to put it on again.
    let is_before_a_room = |[map, next]: &&[Profile; 2]| (map.scene(), next.scene()) == (Scene::Map, Scene::Room);
    for [dressed, _] in WON.array_windows().filter(is_before_a_room).skip(1).take(2) {
        let mut bare = dressed.clone();
        bare.apply(GearCommand::Wear(Loadout::default())).unwrap();
        let [worn, bagged] = [dressed, &bare].map(|it| it.hunt().unwrap().estimate(&cache).unwrap());
        assert!((worn - bagged).abs() < 0.005, "{worn} {bagged}");
        changes += usize::from(matches!(bare.advice(&cache).unwrap(), Some(Command::Gear(_))));
    }
    assert!(spares > 10 && changes == 2, "{spares} {changes}");
}

#[test]
fn the_command_leads_from_the_first_chance_to_the_result() {
    let review = json_of(&mut command("hunt review tests/fixtures/edition-2/wolf.replay"));
    let (mut chance, moments) = (review["chance"].as_f64().unwrap(), review["moments"].as_array().unwrap());
    for moment in moments {
        let [before, cost, luck] = ["before", "cost", "luck"].map(|key| moment[key].as_f64().unwrap());
        assert!((before - chance).abs() < 1e-9 && (0.0..=before).contains(&cost), "{moment}");
        assert!(moment["command"].is_string() && (cost > 0.0) == (moment["command"] != moment["best"]), "{moment}");
        chance = before - cost + luck;
    }
    assert!(review["outcome"] == "won" && (chance - 1.0).abs() < 1e-9);
    assert_eq!(moments.iter().map(|it| it["step"].as_u64().unwrap()).dedup().collect_vec(), (0..21).collect_vec());
}

#[test]
fn the_command_compares_hunts_of_one_seed_and_refuses_what_a_replay_would() {
    let (_folder, path) = with_replay(THROWN.1.hunt().unwrap());
    let both = String::from_utf8(command("hunt review").args([&path, &path]).output().unwrap().stdout).unwrap();
    assert_says(&both, "The other hunt");
    assert_eq!(both.matches("Your moves cost about").count(), 2);

    let error = |words: &str, files: &[&str]| {
        String::from_utf8(command(words).args(files).assert().code(2).get_output().stderr.clone()).unwrap()
    };
    assert_says(&error("hunt review", &[&path, "tests/fixtures/edition-2/cat.replay"]), "different seeds");
    std::fs::write(&path, replay::write(THROWN.1.hunt().unwrap()).replacen("go ", "go 9", 1)).unwrap();
    for file in [&path[..], "missing.txt", "README.md"] {
        assert_eq!(error("hunt review", &[file]), error("hunt replay", &[file]));
    }
    let first_edition = json_of(&mut command("hunt review tests/fixtures/hunt.replay"));
    assert_eq!((&first_edition["chance"], &first_edition["moments"]), (&Value::Null, &json!([])));
}

#[test]
fn in_lines_the_estimate_waits_for_a_hint_or_the_end_and_the_skill_is_kept() {
    let commands = THROWN.0.iter().map(|it| format!("{it}\n")).collect_vec();
    let (last, earlier) = commands.split_last().unwrap();
    let under_way = played("--hunt --seed moat", &earlier.iter().map(|it| format!("{it}review\nmap\n")).join(""));
    assert!(!under_way.to_lowercase().contains("estimate"), "{under_way}");
    assert_says(&played("--hunt --seed moat", "hint\n"), "By the estimate, this road reaches the lair with");

    let folder = TempDir::new().unwrap();
    let run = |words: &str, typed: String| {
        command(words).arg("--data-dir").arg(folder.path()).write_stdin(typed).output().unwrap()
    };
    let typed = format!("{}{last}review\npractise 9\npractise 7\nlook\n", earlier.concat());
    let over = String::from_utf8(run("play --hunt --seed moat", typed).stdout).unwrap();
    for words in ["your choices kept", "The estimate began at", "This is practice"] {
        assert_says(&over, words);
    }
    let scores: Value = serde_json::from_slice(&run("hunt scores --json", String::new()).stdout).unwrap();
    assert!(scores.as_array().unwrap().len() == 1 && scores[0]["skill"].as_u64().unwrap() < 10, "{scores}");
}

#[test]
fn practice_has_fresh_dice_is_never_scored_and_leaves_a_hunt_in_progress_alone() {
    let review = review_of(THROWN.1.hunt().unwrap());
    let (own, last) = (hunting("another", "cat"), review.moments.len() - 1);
    let practise = |dice| {
        let mut profile = own.clone();
        profile.apply(ProfileCommand::PractiseHunt(Box::new(review.fork(last, Seed(dice)).unwrap()))).unwrap();
        assert_eq!(format::decode(&format::encode(&profile), content()).unwrap(), profile);
        profile.apply(HuntCommand::Go(hunt::Lane::MIDDLE)).unwrap();
        while profile.apply(FightCommand::Act(Action::Listen)).is_ok() {}
        profile
    };
    let mut ended = (1..4).map(practise).collect_vec();
    assert!(!ended.iter().map(|it| it.duel().unwrap().turns()).all_equal());
    let profile = &mut ended[0];
    assert_eq!((profile.scene(), profile.hunt().unwrap().result()), (Scene::HuntOver, None));
    assert_eq!((profile.scores(), profile.latest_hunt()), (own.scores(), own.latest_hunt()));
    profile.apply(ProfileCommand::AbandonHunt).unwrap();
    assert_eq!(profile.hunt(), own.hunt());
}

#[test]
fn a_hint_to_change_gear_names_every_item_that_goes_on() {
    let (profile, text) = (hunting("moat", "wolf"), Text::new(Language::En, content()));
    let hunt = profile.hunt().unwrap();
    let better = gear("kettle-helm,spiked-targe").items().fold(hunt.kit().gear, Loadout::with);
    let hint = text.hunt_advice(hunt, &GearCommand::Wear(better).into());
    assert_eq!(hint, "Hint: Wearing Kettle Helm and Spiked Targe.");
}

/// This hunter has a charm that pays for each potion drunk, and never drinks.
#[test]
fn a_potion_that_can_still_be_drunk_is_not_charged_at_every_step() {
    let hunt = replay::read(include_bytes!("../fixtures/edition-2/bear.replay"), content()).unwrap().end;
    let review = Reviewing::alone(&hunt, &SolverCache::default(), |_| {}).unwrap();
    let is_about_a_potion = |it: &&Moment| matches!(it.best, Command::Hunt(HuntCommand::Drink(_)));
    let mistakes = review.moments.iter().filter(is_about_a_potion).filter(|it| review.is_mistake(it));
    let steps = mistakes.map(Moment::step).collect_vec();
    assert!(steps.contains(&20) && steps.iter().all(|&step| step >= 18), "{steps:?}");
}

#[test]
fn the_screen_rates_a_hunt_once_and_its_review_opens_fights_compares_and_forks() {
    let (_folder, path) = with_replay(THROWN.1.hunt().unwrap());
    let mut player = Player::new(thrown(), |_| {});
    player.sees("your choices kept").press("v").sees("Step 7").press("v").sees("blunder").press("Esc f");
    player.send(&crossterm::event::Event::Paste(path)).press("Enter").sees("The dots are the other hunt");
    player.press("Enter").sees("practice");
    assert!(player.profile().hunt().unwrap().is_practice() && player.profile().scene() == Scene::Map);
    let scores = player.profile().scores();
    assert_eq!(scores.skills().map(Some).collect_vec(), [scores.hunts()[0].skill]);
}
