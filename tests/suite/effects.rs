//! What each charm, trait and rank of the first edition does, to the figure, and that no mix of effects goes wrong.

use griffinlock::internal::hunt::{Benefit, Hunt, Lane, Place, Spot, Stage};
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::escape::Room;
use griffinlock::rules::packs::{Effect, Quantity};
use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::hunt::{WON, at, hunting};
use crate::support::{content, dice, edited, edition, saved};

fn changed(profile: &Profile, edit: impl FnOnce(&mut Value)) -> Profile {
    format::decode(&edited(profile, |it| edit(&mut it["hunt"])), content()).unwrap()
}

/// Every figure that a modifier can change, by name.
fn figures(hunt: &Hunt) -> serde_json::Map<String, Value> {
    let (spot, matchup) = (Spot::of_visit(0, Lane::MIDDLE), hunt.matchup_at(Place::Monster(hunt.map().lair)).unwrap());
    let (mut all, monster) = (json!(matchup.witcher()), matchup.monster());
    let Benefit::Heal(healing) = hunt.offers_at(Venue::Camp, spot)[0].benefit else { unreachable!() };
    let lightest = monster.moves.iter().filter(|it| it.power.is_some()).min_by_key(|it| it.power).unwrap();
    let more = json!({
        "night": hunt.night(),
        "moon": hunt.moon_rate(),
        "healing": healing,
        "price": hunt.offers_at(Venue::Shop, spot)[0].price.amount(),
        "breaking_out": hunt.cost_of_breaking_out(),
        "leaves": hunt.can_leave_rooms(),
        "monster": monster.stats,
        "fire": monster.fire,
        "blows": monster.moves.iter().filter_map(|it| it.power).sum::<i32>(),
        "riposte": lightest.riposte,
        "drains": lightest.drains,
        "airborne": lightest.airborne,
    });
    for part in [more, json!(hunt.build().room(Room::CLASSIC))] {
        all.as_object_mut().unwrap().extend(part.as_object().unwrap().clone());
    }
    all.as_object().unwrap().clone()
}

/// The figures that an edit changes, against a leshy at the size of the first lair.
fn difference(edit: impl Fn(&mut Value)) -> Value {
    let start = changed(&hunting("5"), |hunt| hunt["maps"][0]["lair"]["species"] = json!("leshy"));
    let [plain, other] = [start.clone(), changed(&start, edit)].map(|it| figures(it.hunt().unwrap()));
    other.into_iter().filter(|(name, value)| plain.get(name) != Some(value)).collect()
}

fn lore(signs: &[&str], gift: &str) -> Value {
    let mut lore = json!({ "signs": signs, "opens_shielded": false, "long_trap": false, "light_aard": false });
    lore[gift] = json!(true);
    json!({ "sign_skills": lore })
}

#[test]
fn each_charm_changes_its_own_figures_by_its_own_amount() {
    let expected = json!({
        "carrier-pigeon": { "reply_min": 25, "reply_max": 35 },
        "goose-grease": { "jam": 15 },
        "tuning-fork": { "reply_max": 37 },
        "sand-glass": { "night": 76 },
        "penny-stamp": { "messages": 10 },
        "crowbar": { "breaking_out": 0, "leaves": true },
        "copper-mail": { "stats": [1000, 140, 120, 250] },
        "wolf-tooth": { "stamina": 3 },
        "amber-bead": lore(&[], "opens_shielded"),
        "whetstone": { "stats": [1000, 100, 120, 290] },
        "fire-opal": { "igni": 80 },
        "spider-silk": lore(&["yrden"], "long_trap"),
        "storm-feather": lore(&["aard"], "light_aard"),
        "moon-pearl": { "moon": 2 },
        "guild-seal": { "price": 24 },
    });
    for charm in &edition().charms {
        let expected = expected.get(charm.id.as_str()).cloned().unwrap_or(json!({}));
        assert_eq!(difference(|hunt| hunt["kit"]["charms"] = json!([charm.id])), expected, "{}", charm.id);
        assert_ne!(expected == json!({}), charm.effects.triggers.is_empty(), "{}", charm.id);
    }
}

#[test]
fn each_trigger_pays_its_own_amount_on_its_own_occasion() {
    let gains = |scene, charms: &[&str]| {
        let (last, _) =
            WON.iter().tuple_windows().find(|(now, next)| now.scene() == scene && next.scene() != scene).unwrap();
        let mut profile = changed(last, |hunt| {
            hunt["kit"]["charms"] = json!(charms);
            hunt["kit"]["wounds"] = json!(100);
        });
        profile.apply(last.advice(&SolverCache::default()).unwrap().unwrap()).unwrap();
        profile.apply(Command::GoOn).unwrap();
        let hunt = profile.hunt().unwrap();
        let (kit, Stage::Draft(draft)) = (hunt.kit(), hunt.stage()) else { unreachable!() };
        [kit.coins.0 as i32, kit.credit as i32, -(kit.wounds as i32), kit.next_monster_wound as i32, draft.picks.into()]
    };
    let escape = at(Scene::RoomOver).escape().unwrap().clone();
    let saved = escape.room().limit().since(escape.ending().unwrap().out.unwrap()) as i32;
    let duel = at(Scene::FightOver).duel().unwrap().clone();
    let is_flawless = duel.turns()[0].before.witcher_hp - duel.fight().witcher().hp() <= 300;
    for (charm, in_rooms, in_fights) in [
        ("toll-purse", [saved, 0, 0, 0, 0], [0; 5]),
        ("hearth-stone", [0, 0, 80, 0, 0], [0; 5]),
        ("cockerel-feather", [0, 0, 0, saved / 2 * 20, 0], [0; 5]),
        ("trophy-hook", [0; 5], [0, 2, 0, 0, 0]),
        ("four-leaf", [0; 5], [0, 0, 0, 0, 1]),
    ] {
        for (scene, expected) in [(Scene::Room, in_rooms), (Scene::Fight, in_fights)] {
            let more = gains(scene, &[charm]).into_iter().zip(gains(scene, &[])).map(|(with, without)| with - without);
            assert_eq!(more.collect_vec(), expected, "{charm}");
        }
    }
    assert!(saved > 1 && is_flawless);
}

#[test]
fn each_rank_adds_one_hardship_to_those_before_it() {
    let mut expected = serde_json::Map::new();
    for (rank, name, value) in [
        (2, "night", json!(52)),
        (3, "price", json!(50)),
        (4, "healing", json!(300)),
        (5, "monster", json!([1520, 80, 100, 0])),
    ] {
        expected.insert(name.to_owned(), value);
        assert_eq!(difference(|hunt| hunt["rank"] = json!(rank)), json!(expected), "{rank}");
    }
}

#[test]
fn each_trait_changes_its_monster() {
    let expected = json!({
        "ironhide": { "monster": [1320, 160, 100, 0], "fire": 150 },
        "ashen": { "monster": [1320, 40, 100, 0], "fire": 0 },
        "thorny": { "riposte": 80 },
        "leeching": { "drains": true },
        "ghostly": { "airborne": true },
        "savage": { "monster": [980, 80, 100, 0], "blows": 800 },
    });
    for mark in edition().traits() {
        assert_eq!(
            difference(|hunt| hunt["maps"][0]["lair"]["marked"] = json!(mark)),
            expected[mark.as_str()],
            "{mark}"
        );
    }
}

#[test]
fn the_moon_takes_at_most_half_and_adds_at_most_three_fifths() {
    for (spent, charms, percent) in [
        (0, vec![], -50),
        (20, vec![], -44),
        (44, vec!["moon-pearl"], -40),
        (74, vec!["moon-pearl"], 10),
        (200, vec![], 60),
    ] {
        let profile = changed(&hunting("5"), |hunt| {
            hunt["night_spent"] = json!(spent);
            hunt["kit"]["charms"] = json!(charms);
        });
        assert_eq!(profile.hunt().unwrap().moon_percent(), percent, "{spent}");
    }
}

#[test]
fn a_price_that_cannot_be_paid_is_refused_and_changes_nothing() {
    let standing = at(Scene::Offers);
    let (hp, kit) = (standing.hunt().unwrap().hp(), standing.hunt().unwrap().kit());
    for (currency, most) in [("hp", u64::from(hp) - 1), ("coins", kit.coins.0), ("credit", kit.credit.into())] {
        let offering = |amount| {
            let offers = json!([{ "price": { currency: amount }, "boon": { "vigour": 0 } }]);
            changed(&standing, |hunt| hunt["stage"]["offers"]["offers"] = offers)
        };
        let mut too_dear = offering(most + 1);
        assert_eq!(too_dear.apply(HuntCommand::Take(0)), Err(Refusal::CannotPay));
        assert_eq!(too_dear, offering(most + 1));
        assert!(offering(most).apply(HuntCommand::Take(0)).is_ok());
    }
}

#[test]
fn no_kit_of_random_charms_panics_or_spoils_its_save() {
    let mut dice = dice(1);
    let snake = |name: &str| name.replace('-', "_");
    for round in 0..25 {
        let mut file = String::new();
        for charm in &edition().charms {
            let quantity = snake(Quantity::VARIANTS.choose(&mut dice).unwrap().into());
            let (ability, gain) = (
                snake(Effect::VARIANTS.choose(&mut dice).unwrap().into()),
                <&str>::from(Gain::VARIANTS.choose(&mut dice).unwrap()),
            );
            let amount = *[0, 1, 30, 400, 32767].choose(&mut dice).unwrap();
            let modifier = match dice.random_range(0..5) {
                0 => format!("add = ['{quantity}', {amount}]"),
                1 => format!("add = ['{quantity}', {}]", -amount),
                2 => format!("scale = ['{quantity}', {amount}]"),
                3 => format!("at_least = ['{quantity}', {amount}]"),
                _ => format!("per = {{ to = '{quantity}', amount = {amount}, each = 1, of = 'credit', most = 32767 }}"),
            };
            let when = ["room_opened", "minute_saved", "fight_won"].choose(&mut dice).unwrap();
            file += &format!(
                "[[charms]]\nid = '{}'\neffects.modifiers = [{{ {modifier} }}, {{ grant = '{ability}' }}]\n",
                charm.id
            );
            file += &format!("effects.triggers = [{{ when = '{when}', then = ['{gain}', {amount}] }}]\n");
        }
        let content = content().with_files([("editions/1/charms.toml".to_owned(), file)]).unwrap();
        let charms = edition().charms.iter().map(|charm| charm.id).filter(|_| dice.random()).collect_vec();
        let save = edited(&hunting(&round.to_string()), |it| it["hunt"]["kit"]["charms"] = json!(charms));
        let mut profile = format::decode(&save, content).unwrap();
        for language in [Language::En, Language::Ru] {
            let text = Text::new(language, content).about(&profile);
            assert!(charms.iter().all(|&charm| !text.about_charm(charm).is_empty()));
        }
        for _ in 0..300 {
            let Some(command) = profile.choices().choose(&mut dice).cloned() else { break };
            profile.apply(command).unwrap();
            assert_eq!(profile.check(), Ok(()), "{round}");
        }
    }
}

#[test]
fn accuracy_from_gear_and_a_charm_stops_at_certainty() {
    let file = content().file("editions/1/charms.toml").replace(r#"["weapon", 40]"#, r#"["accuracy", 40]"#);
    let content = content().with_files([("editions/1/charms.toml".to_owned(), file)]).unwrap();
    let save = edited(&Profile::new(Seed(1), content), |it| {
        it["hunt"] = saved(&at(Scene::Fight))["hunt"].take();
        it["hunt"]["kit"]["charms"] = json!(["whetstone"]);
    });
    assert_eq!(
        json!(format::decode(&save, content).unwrap().latest_hunt().unwrap().build().witcher())["accuracy"],
        100
    );
}
