//! Fits the weights of the Hunt's estimate again, and writes them into the second edition.
//!
//! Bots play by the weights that are there. The weights are fitted to what happened, and the bots play by those, four
//! times over. `cargo bench --features fit --bench fit -- 200` plays 200 hunts in each round instead of 650.

mod regression;

#[path = "../../tests/suite/support"]
mod support {
    pub mod cores;
}

use std::collections::BTreeMap;
use std::time::Instant;

use griffinlock::internal::hunt::{Hunt, HuntStart, LairCase, Place, STEPS, Spot};
use griffinlock::internal::*;
use griffinlock::rules::{Dice, Seed, Stream};
use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;
use regression::{Weight, fitted, parts};
use strum::VariantArray;

const TABLE: &str = "editions/2/hints/estimate.toml";
const EDITION: EditionNumber = EditionNumber(2);
const ROUNDS: u64 = 4;
/// Most bots begin carelessly, so that the fit also sees hunts that have gone wrong. Each has one of these rows: how often it
/// chooses at random on the map, over cards, and over offers.
const WHIMS: [[f64; 3]; 3] = [[0.45, 0.45, 0.45], [0.0, 0.9, 0.0], [0.0, 0.7, 0.5]];

/// What one hunt showed.
#[derive(Default)]
pub struct Lessons {
    /// Each lair as it was seen from each step, with the chance to survive the road to it.
    seen: Vec<(usize, LairCase, f64)>,
    /// By act, the exact chance in its lair. It is 0 if the witcher died on the road, and missing if he never set out.
    results: Vec<f64>,
    /// For each fight on the road: its act, whether it was dangerous, and its share of the lair's cost.
    shares: Vec<((usize, bool), f64)>,
    /// At each lair's door, how far the estimate was from the one with the exact odds.
    errors: Vec<f64>,
    /// Whether the bot was careful from the first step.
    is_whole: bool,
}

fn main() {
    let hunts = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(650);
    let read = std::fs::read_to_string(format!("assets/{TABLE}")).expect("it runs in the project's folder");
    let (mut table, mut all, started) = (read, Vec::new(), Instant::now());
    let cache = SolverCache::default();
    for round in 0..ROUNDS {
        let content = Content::built_in().with_files([(TABLE.to_owned(), table)]).expect("the table is sound");
        // Numbers alone are the seeds that the estimate is judged on, so none is used here.
        let played = support::cores::on_every_core(hunts, |seed| play(content, &format!("fit {round} {seed}"), &cache));
        let wins = |it: &Lessons| if it.results.len() == ACTS { it.results[ACTS - 1] } else { 0.0 };
        let won = 100.0 * mean(played.iter().filter(|it| it.is_whole).map(wins));
        println!("Round {}: careful bots won {won:.0}% over all ranks, {:.0?}", round + 1, started.elapsed());
        all.push(played);
        table = written(&fitted(&all), &all[all.len() - 1]);
        std::fs::write(format!("assets/{TABLE}"), &table).expect("the table can be written");
    }
}

/// One hunt in five is of rank 1, and the rest are of any. One in three begins with a charm at random.
fn start(content: Content, seed: &str, dice: &mut Dice) -> Hunt {
    let edition = content.edition(EDITION).expect("it is built in");
    let school = edition.schools().collect_vec().choose(dice).copied();
    let rank = edition.ranks().collect_vec().choose(dice).copied().filter(|_| dice.random_bool(0.9));
    let start = HuntStart { seed: seed.to_owned(), rank: rank.unwrap_or(Rank::FIRST), edition: EDITION, school };
    let given = edition.charms.choose(dice).filter(|_| dice.random_ratio(1, 3));
    given.into_iter().fold(Hunt::new(start, content).expect("it is a hunt"), |hunt, charm| hunt.given(charm.id))
}

/// Plays until the map is in front with so many places passed, unless the witcher dies first.
fn play_carelessly(hunt: &mut Hunt, places: usize, dice: &mut Dice, cache: &SolverCache) {
    let &[on_the_map, over_cards, over_offers] = WHIMS.choose(dice).expect("there are some");
    while hunt.outcome().is_none() && (hunt.route().len() < places || hunt.scene() != Scene::Map) {
        let whims = Profile::watching(hunt.clone(), Settings::default()).choices();
        let chance = match hunt.scene() {
            Scene::Map => on_the_map,
            Scene::Draft => over_cards,
            Scene::Offers => over_offers,
            _ => 0.0,
        };
        let command = match whims.choose(dice).filter(|_| dice.random_bool(chance)) {
            Some(whim) => whim.clone(),
            None => hunt.hint(cache).expect("it is small").expect("it is not over").command,
        };
        hunt.apply_with(command, cache).expect("it is allowed");
    }
}

fn play(content: Content, seed: &str, cache: &SolverCache) -> Lessons {
    let mut dice = Seed::from_text(seed).dice(Stream::Generator);
    let mut hunt = start(content, seed, &mut dice);
    let careless = dice.random_range(0..24_usize).saturating_sub(6);
    play_carelessly(&mut hunt, careless, &mut dice, cache);
    let (mut lessons, mut noted) = (Lessons { is_whole: careless == 0, ..Lessons::default() }, None);
    while let Some(command) = hunt.hint(cache).expect("it is small").map(|hint| hint.command) {
        let (act, step) = (hunt.act(), hunt.route().len());
        if hunt.scene() == Scene::Map && noted.replace(step) != Some(step) {
            let grounds = hunt.grounds(cache).expect("it is small");
            if step % (STEPS + 1) == STEPS {
                lessons.errors.push((grounds.outlook.chance - hunt.estimate(cache).expect("it is small")).abs());
            }
            let survivals = [grounds.survival].into_iter().chain(std::iter::repeat(1.0));
            lessons.seen.extend(itertools::izip!(act.., grounds.lairs, survivals));
            lessons.results.resize(act + 1, 0.0);
        }

        if let Command::Hunt(HuntCommand::Go(lane)) = command
            && let place = hunt.place(Spot::of_visit(step, lane))
            && let Some(matchup) = hunt.matchup_at(place)
        {
            if matches!(place, Place::Lair(_)) {
                lessons.results[act] = cache.chance_unless_safe(&matchup).expect("it is small");
                // The exact chance says more than the last fight would.
                if act + 1 == ACTS {
                    break;
                }
            } else {
                let lair = hunt.grounds(cache).expect("it is small").outlook.lair_cost;
                let share = cache.fight_cost(&matchup).expect("it is small").mean / lair;
                lessons.shares.push(((act, matches!(place, Place::Danger(_))), share));
            }
        }
        hunt.apply_with(command, cache).expect("a hint is allowed");
    }
    lessons
}

fn written(weights: &BTreeMap<Weight, f64>, latest: &[Lessons]) -> String {
    let of = |weight| weights.get(&weight).copied().unwrap_or(0.0);
    let list = |all: &mut dyn Iterator<Item = f64>| format!("[{:.3}]", all.format(", "));
    let shares = latest.iter().flat_map(|it| it.shares.clone()).into_group_map();
    let shares = |is_dangerous| list(&mut (0..ACTS).map(|act| mean(shares[&(act, is_dangerous)].iter().copied())));
    let hardships = weights.iter().filter(|(it, _)| matches!(it, Weight::Of(Particular::Hardship(_))));
    let mut lines = vec![
        "# The fitted part of the estimate of a whole hunt. `cargo bench --features fit --bench fit` makes it again. No rule reads it.".into(),
        "# `src/content/hints.rs` says what each figure is.\n".into(),
        format!("error = {:.3}", mean(latest.iter().flat_map(|it| it.errors.clone()))),
        format!("monster_shares = {}\ndanger_shares = {}", shares(false), shares(true)),
        format!("ranks = {}\n\n[terms]", list(&mut hardships.map(|(_, &weight)| weight))),
    ];
    for &term in Factor::VARIANTS {
        lines.push(format!(
            "{term} = {}",
            list(&mut (0..LAIR_PAIRS).map(|pair| parts(term, pair).map(of).iter().sum()))
        ));
    }
    for heading in ["schools", "charms", "items", "potions", "sequels"] {
        lines.push(format!("\n[{heading}]"));
        for (weight, value) in weights {
            let id = match (heading, weight) {
                ("schools", Weight::Of(Particular::School(id))) => id.to_string(),
                ("charms", Weight::Of(Particular::Charm(id))) => id.to_string(),
                ("items", Weight::Of(Particular::Item(id))) => id.to_string(),
                ("potions", Weight::Of(Particular::Potion(id))) => id.to_string(),
                ("sequels", Weight::Of(Particular::Sequel(id))) => id.to_string(),
                _ => continue,
            };
            lines.push(format!("{id} = {value:.3}"));
        }
    }
    lines.join("\n") + "\n"
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / f64::from(count.max(1))
}
