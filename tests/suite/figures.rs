//! What a move, a card or an offer says it will do is what it does.

use griffinlock::internal::hunt::{Benefit, Change, Exception, Hunt, HuntStart, Measure, Place};
use griffinlock::internal::{Command, EditionNumber, HuntCommand, Language, Rank, Text};
use griffinlock::rules::Dice;
use griffinlock::rules::duel::{Action, Fight, Landing, Matchup, Turn};
use griffinlock::rules::packs::ItemId;
use itertools::Itertools;
use rand::seq::IteratorRandom;
use serde_json::json;
use strum::VariantArray;

use crate::support::client::Client;
use crate::support::{assert_says, commands, content, dice, played};

fn hunts() -> Vec<Hunt> {
    let of_edition = |edition: EditionNumber| {
        let schools = content().edition(edition).unwrap().schools().map(Some).collect_vec();
        let schools = if schools.is_empty() { vec![None] } else { schools };
        schools.into_iter().zip(0..).map(move |(school, seed)| {
            Hunt::new(HuntStart { seed: format!("s{seed}"), rank: Rank::FIRST, edition, school }, content()).unwrap()
        })
    };
    content().editions().flat_map(of_edition).collect()
}

fn benefits(hunt: &Hunt) -> Vec<Benefit> {
    let charms = hunt.edition().charms.iter().map(|it| Benefit::Charm(it.id));
    let potions = hunt.edition().potions.iter().map(|it| Benefit::Potion(it.id));
    ItemId::all().map(Benefit::Item).chain(charms).chain(potions).collect()
}

fn lair(hunt: &Hunt) -> Matchup {
    hunt.matchup_at(Place::Lair(hunt.map().lair)).unwrap()
}

/// The last number of the line that starts with these words, leaving out any reason in brackets.
fn result(sums: &[String], start: &str) -> Option<u32> {
    let line = sums.iter().find(|line| line.starts_with(start))?.split_once(": ").unwrap().1;
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect_vec();
    if line.contains("counts as 0") && !line.split("counts as 0").last().unwrap().contains(char::is_numeric) {
        return Some(0);
    }
    // A sum of one term has no result after it.
    if line.contains(['=', ',']) { numbers.last().copied() } else { numbers.first().copied() }
}

#[test]
fn each_sum_ends_in_what_the_move_then_does() {
    let (text, mut dice, mut checked) = (Text::new(Language::En, content()), dice(2), 0);
    for hunt in hunts() {
        for _ in 0..25 {
            let kit =
                benefits(&hunt).into_iter().sample(&mut dice, 6).into_iter().fold(hunt.clone(), Hunt::with_in_force);
            let mut fight = Fight::new(lair(&kit), &mut dice);
            while fight.outcome().is_none() {
                let allowed = Action::ALL.iter().copied().filter(|&it| it != Action::Flee && fight.allows(it).is_ok());
                let action = allowed.choose(&mut dice).unwrap();
                let (sums, turn) = (text.sums(&fight, action), fight.play(action, &mut dice).unwrap());
                let dealt = match turn.landing {
                    Landing::Critical => result(&sums, "A double hit"),
                    Landing::Hit => result(&sums, "You deal"),
                    _ => Some(0),
                };
                assert_eq!(dealt, Some(turn.dealt), "{sums:?}");
                if turn.after.monster_hp > 0
                    && !turn.reaction.dodged
                    && (turn.reaction.interrupted.is_none() || action != Action::Attack)
                {
                    let answer = sums.iter().filter(|it| !it.starts_with("Its defense")).cloned().collect_vec();
                    let taken = result(&answer, "Its ").unwrap_or(0) + result(&sums, "You pay").unwrap_or(0);
                    assert_eq!(
                        (taken, result(&sums, "You block").unwrap_or(0)),
                        (turn.reaction.taken(), turn.reaction.blocked),
                        "{sums:?}"
                    );
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 500, "{checked}");
}

/// Plays one action against each of the monster's moves, often enough to see a plain hit that is not dodged.
fn turns(matchup: &Matchup, action: Action, is_shielded: bool, dice: &mut Dice) -> Vec<Turn> {
    let mut fight = json!(Fight::new(matchup.clone(), dice));
    let against = |index: usize| {
        fight["stance"] =
            json!({ "stamina": 99, "primed": false, "intent": index, "next": index, "shielded": is_shielded });
        let fight: Fight = serde_json::from_value(fight.clone()).unwrap();
        (0..12).map(|_| fight.clone().play(action, dice).unwrap()).collect_vec()
    };
    (0..matchup.monster().moves.len()).flat_map(against).collect()
}

fn as_played(hunt: &Hunt, measure: Measure, dice: &mut Dice) -> Option<u32> {
    let matchup = lair(hunt);
    let shown = |turn: &Turn| matchup.monster().moves[usize::from(turn.before.intent().unwrap().0)].clone();
    let mut most = |action, is_shielded, figure: &dyn Fn(&Turn) -> Option<u32>| {
        turns(&matchup, action, is_shielded, dice)
            .iter()
            .filter(|it| !it.reaction.dodged)
            .filter_map(figure)
            .max()
            .unwrap_or(0)
    };
    let whole = |turn: &Turn| turn.reaction.damage + turn.reaction.blocked;
    let opening = || Fight::new(matchup.clone(), &mut crate::support::dice(0));
    Some(match measure {
        Measure::Hp => opening().witcher().hp(),
        Measure::Igni => most(Action::Igni, false, &|it| Some(it.dealt)),
        Measure::Blocked => most(Action::Guard, false, &|it| Some(it.reaction.blocked)),
        Measure::WorstBlow => most(Action::Listen, false, &|it| (!shown(it).magic).then(|| whole(it))),
        Measure::WorstMagic => most(Action::Listen, false, &|it| shown(it).magic.then(|| whole(it))),
        Measure::Attack => most(Action::Attack, false, &|it| {
            (it.landing == Landing::Hit && shown(it).armor == 0 && shown(it).power.is_some()).then_some(it.dealt)
        }),
        Measure::Stamina => opening()
            .play(Action::Listen, dice)
            .map(|_| json!(matchup.witcher())["stamina"].as_u64().unwrap() as u32)
            .unwrap(),
        Measure::PowersAsleep => hunt.powers().iter().filter(|it| it.asleep).count() as u32,
        Measure::HitChance | Measure::Absorbed | Measure::CampHeals => return None,
    })
}

#[test]
fn every_item_charm_and_potion_changes_what_it_says_and_nothing_else() {
    let mut dice = dice(3);
    for hunt in hunts() {
        let before = Measure::VARIANTS.iter().map(|&it| as_played(&hunt, it, &mut dice)).collect_vec();
        for benefit in benefits(&hunt) {
            let (forecast, after) = (hunt.forecast(benefit), hunt.clone().with_in_force(benefit));
            for (&measure, &before) in Measure::VARIANTS.iter().zip(&before) {
                let Some((before, after)) = before.zip(as_played(&after, measure, &mut dice)) else { continue };
                match forecast.changes.iter().find(|it| it.measure == measure) {
                    Some(&stated) => assert_eq!(stated, Change { measure, before, after }, "{benefit:?}"),
                    None => assert_eq!(before, after, "{benefit:?} says nothing of {measure:?}"),
                }
            }
        }
    }
}

#[test]
fn a_charm_for_rooms_says_how_many_of_those_ahead_it_changes() {
    let hunt = hunts().into_iter().find(|hunt| hunt.school() == "cat".parse().ok()).unwrap();
    let forecast = hunt.forecast(Benefit::Charm("warm-glove".parse().unwrap()));
    assert!(matches!(forecast.exceptions[..], [Exception::AlreadyHas(_)]), "{forecast:?}");
    assert_says(
        &played("--hunt --seed s11 --school griffin", &commands("carrier-pigeon")),
        "in each room of under 4 messages",
    );
    assert_says(&played("--hunt --seed 65", &commands("guild-seal")), "This shop's prices stay as they are.");
}

#[test]
fn a_potion_that_can_do_nothing_is_refused_and_kept() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut game = Client::start(folder.path(), &["--hunt", "--seed", "2"]);
    game.follow("wasted-potion", 1);
    assert!(game.choices().iter().all(|it| it["potion"].is_null()));
    assert_says(game.ask("drink lock-oil")["error"].as_str().unwrap(), "would do nothing");
    assert_eq!(game.state["hunt"]["potions"], json!(["lock-oil"]));
}

#[test]
fn a_bagged_card_is_kept_unworn_and_its_replay_plays_alike() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut game = Client::start(folder.path(), &["--hunt", "--seed", "owl"]);
    let mut bagged = 0;
    while !game.is_over() {
        let Some(choice) = game.choices().iter().find(|it| it["bag"].is_string()).cloned() else {
            let hint = game.hint();
            game.send(&hint);
            continue;
        };
        let (gear, item) = (game.state["gear"].clone(), choice["boon"]["item"].as_str().unwrap());
        assert_says(&game.send("look")["text"].to_string(), choice["bag"].as_str().unwrap());
        game.send(choice["bag"].as_str().unwrap());
        assert!(game.state["gear"] == gear && game.state["items"][item].is_number());
        bagged += 1;
    }
    let replay = std::fs::read(game.state["replay"].as_str().unwrap()).unwrap();
    let replay = griffinlock::internal::hunt::replay::read(&replay, content()).unwrap();
    assert!(bagged > 0 && !replay.commands.iter().any(|it| matches!(it, Command::Hunt(HuntCommand::Bag(_)))));
    assert_eq!(json!(replay.end.score()), game.state["score"]);
    let route = game.state["hunt"]["route"].as_array().unwrap();
    assert!(route.iter().any(|visit| visit["lowest_hp"].as_u64() < visit["hp"].as_u64()) || route.len() < 8);
}

#[test]
fn lines_say_what_the_screen_shows() {
    assert_says(&played("--hunt --seed owl", &commands("to-a-shop")), "if met now with no potion: you win");
    assert_says(&played("--hunt --seed owl", &(commands("thaw") + "wait\n")), "The padlock has thawed.");
    let live = played("--tale tests/fixtures/tales/bell.toml --seed 3", &commands("live-verdict"));
    assert!(live.contains("From here: a sure way out by minute") && !live.contains("Unsafe"), "{live}");
    let asked = played(
        "--seed 1",
        "send 1 at 4\ntime\nhp\ncodes\nplan\nhelp send\nfight\nsum attack\nsettings verdict off\nschool cat\nhunt x\nmap 7\nhint\nabandon\n",
    );
    for words in [
        "It is minute 0, with 80 left.",
        "You have 1000 of 1000 HP.",
        "`send 2` texts code 2 now",
        "370 attack - 120 defense = 250",
        "`settings verdict off`",
        "Cat: ",
        "Step 7, lane 2:",
        "will now be listed apart",
        "abandoned for good",
    ] {
        assert_says(&asked, words);
    }
}

#[test]
fn json_names_the_second_books_rooms_and_a_tales_gear() {
    let rooms = crate::support::json_of(&mut crate::support::command("escape list --all"));
    assert!(rooms.as_array().unwrap().iter().all(|room| room["id"].is_string() && room["name"].is_string()));
    let folder = tempfile::TempDir::new().unwrap();
    let tale = folder.path().join("lent.toml");
    std::fs::write(&tale, "title = \"t\"\n[[chapters]]\ngear = [\"chainmail\"]\n[chapters.monster]\nname = \"m\"\nhp = 500\nmoves = [{ id = \"bite\", power = 20 }]").unwrap();
    assert_eq!(Client::start(folder.path(), &["--tale", tale.to_str().unwrap()]).state["gear"], json!(["chainmail"]));
}
