//! What each charm of the second edition does when it is given at random, and the pairs that beat their sum.
//!
//! `cargo bench --bench charms -- write` also puts the worths that the hints use into the edition. A number sets how
//! many hunts are played, and `pairs` gives the pairs instead.

#[path = "../tests/suite/support"]
#[expect(dead_code, reason = "the tests use the rest")]
mod support {
    pub mod cores;
    pub mod rivals;
}

use std::collections::BTreeMap;

use griffinlock::internal::hunt::{Hunt, Place};
use griffinlock::internal::*;
use griffinlock::rules::duel::{Matchup, Stat};
use griffinlock::rules::{Seed, Stream};
use itertools::Itertools;
use rand::seq::IndexedRandom;
use support::cores::on_every_core;
use support::rivals::{Rival, second_edition};

const WORTHS: &str = "assets/editions/2/hints/charms.toml";
/// Hard enough that three more charms do not make every hunt a win.
const RANK: u32 = 6;
/// These seeds are not those that the edition is judged on.
const FIRST_SEED: u64 = 10_000;
/// One step in so many is also played without one of the charms given.
const COMPARED: usize = 4;

/// Near death any two charms would seem to add up to more, so pairs are judged far from it.
const SPARE_HP: u32 = 1200;

struct Trial {
    given: Vec<CharmId>,
    school: usize,
    won: f64,
    /// The mean hp that best play expected to have left in the three lairs, with 0 for one not reached.
    margin: f64,
    /// What the duel solver alone made of each charm given, in the middle of the hunt.
    solved: Vec<(CharmId, f64)>,
    /// For a charm and a scene, whether the hints would have differed without it.
    changes: Vec<((CharmId, &'static str), bool)>,
}

fn main() {
    run(Content::built_in());
}

pub fn run(content: Content) {
    let charms = content.edition(EditionNumber(2)).expect("it is built in").charms.iter().map(|it| it.id).collect_vec();
    if std::env::args().any(|arg| arg == "pairs") {
        pairs(content, &charms);
    } else {
        let hunts = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(720);
        report(&charms, &on_every_core(hunts, |seed| trial(content, FIRST_SEED + seed, &charms)));
    }
}

fn trial(content: Content, seed: u64, charms: &[CharmId]) -> Trial {
    let count = if (seed / 4).is_multiple_of(6) { 0 } else { 3 };
    let given = charms.sample(&mut Seed(seed).dice(Stream::Generator), count).copied().collect_vec();
    let (start, cache) =
        (given.iter().fold(second_edition(content, seed, RANK), |hunt, &it| hunt.given(it)), SolverCache::default());
    let (mut solved, mut changes) = (Vec::new(), BTreeMap::new());
    // The same step without one charm, which follows the real commands for as long as its hints agree.
    let mut twin: Option<(CharmId, Profile)> = None;
    let record = Rival::default().play(start, &cache, |hunt, command| {
        let step = hunt.route().len();
        if hunt.scene() == Scene::Map {
            let charm = given.get(step / COMPARED % 3).filter(|it| hunt.kit().charms.contains(it));
            let charm = charm.filter(|_| (step + seed as usize / 4).is_multiple_of(COMPARED));
            twin = charm.map(|&it| (it, Profile::watching(hunt.clone().without(it), Settings::default())));
            solved
                .extend(charm.map(|&it| (it, hunt.clone().without(it).solved_worth(it, &cache).expect("it is small"))));
        }
        let scene = hunt.scene();
        if let Some((charm, mut other)) = twin
            .take()
            .filter(|(_, it)| it.scene() == scene && matches!(scene, Scene::Map | Scene::Room | Scene::Fight))
        {
            let differs = other.advice(&cache).expect("it is small").as_ref() != Some(command);
            changes.insert((step, charm, <&str>::from(scene)), differs);
            if (scene == Scene::Map || !differs) && other.apply(command.clone()).is_ok() {
                twin = Some((charm, other));
            }
        }
    });
    Trial {
        given,
        school: seed as usize % 4,
        won: record.won().into(),
        margin: record.lairs.iter().map(|(odds, _)| odds.hp_left).sum::<f64>() / ACTS as f64,
        solved,
        changes: changes.into_iter().map(|((_, charm, scene), differs)| ((charm, scene), differs)).collect(),
    }
}

fn report(charms: &[CharmId], trials: &[Trial]) {
    let ((wins, win_error), (margins, margin_error)) =
        (effects(charms, trials, |it| 100.0 * it.won), effects(charms, trials, |it| it.margin));
    let changes = trials.iter().flat_map(|it| it.changes.clone()).into_group_map();
    let solved = trials.iter().flat_map(|it| it.solved.clone()).into_group_map();
    println!("{} hunts at rank {RANK}. Standard errors: {win_error:.1} points and {margin_error:.0} hp.", trials.len());
    println!(
        "With no charm given, {:.1}% are won.",
        mean(trials.iter().filter(|it| it.given.is_empty()).map(|it| 100.0 * it.won))
    );
    println!("{:<18}{:>7}{:>10}{:>30}", "charm", "points", "hp an act", "changes fights, rooms, route");
    let mut file = "# What each charm saves in an act, in hp, beyond what the duel solver finds for it.\n".to_owned();
    file += "# `cargo bench --bench charms -- write` measures them again. No rule reads them.\n\n";
    for charm in charms.iter().sorted_by(|a, b| margins[b].total_cmp(&margins[a])) {
        let changed = |scene| 100.0 * mean(changes.get(&(*charm, scene)).into_iter().flatten().map(|&it| it.into()));
        let shares = ["fight", "room", "map"].map(changed);
        println!(
            "{charm:<18}{:>+7.0}{:>+10.0}{:>17.0}%{:>5.0}%{:>5.0}%",
            wins[charm], margins[charm], shares[0], shares[1], shares[2]
        );
        let by_solver = mean(solved.get(charm).into_iter().flatten().copied()) / ACTS as f64;
        file += &format!("{charm} = {}\n", (margins[charm] - by_solver).round() as i16);
    }
    if std::env::args().any(|arg| arg == "write") {
        std::fs::write(WORTHS, file).expect("it runs in the project's folder");
    }
}

/// Least squares over the schools and the charms, by fitting each in turn. It also gives a charm's standard error.
fn effects(charms: &[CharmId], trials: &[Trial], result: fn(&Trial) -> f64) -> (BTreeMap<CharmId, f64>, f64) {
    let (mut left, mut effects) = (trials.iter().map(result).collect_vec(), BTreeMap::new());
    let mut fit = |has: &dyn Fn(&Trial) -> bool| {
        let places = trials.iter().positions(has).collect_vec();
        let effect = mean(places.iter().map(|&at| left[at]));
        places.iter().for_each(|&at| left[at] -= effect);
        effect
    };
    for _ in 0..200 {
        (0..4).for_each(|school| _ = fit(&|it| it.school == school));
        charms.iter().for_each(|&charm| *effects.entry(charm).or_default() += fit(&|it| it.given.contains(&charm)));
    }
    let each = trials.iter().map(|it| it.given.len()).sum::<usize>() as f64 / charms.len() as f64;
    (effects, (mean(left.iter().map(|it| it * it)) / each).sqrt())
}

/// In exact hp saved against the first act's great monsters, by a witcher with nothing else.
fn pairs(content: Content, charms: &[CharmId]) {
    let hunts =
        (0..40).map(|seed| second_edition(content, seed * 4, 1)).unique_by(|it| it.map().lair.species).collect_vec();
    let hp_left = |given: &[CharmId]| {
        let left = |hunt: &Hunt| {
            let hunt = given.iter().fold(hunt.clone(), |hunt, &it| hunt.given(it));
            let matchup = hunt.matchup_at(Place::Lair(hunt.map().lair)).expect("it is a fight");
            let mut witcher = *matchup.witcher();
            let hp = witcher.stats.get(Stat::Hp) + SPARE_HP;
            witcher.stats = witcher.stats.with(Stat::Hp, hp).expect("it is in range");
            let sturdy = Matchup::new(witcher.wounded_to(hp), matchup.monster().clone(), matchup.level());
            SolverCache::default().fight_odds(&sturdy.expect("it is valid")).expect("it is small").hp_left
        };
        mean(hunts.iter().map(left))
    };
    let plain = hp_left(&[]);
    let alone: BTreeMap<CharmId, f64> = charms.iter().map(|&it| (it, hp_left(&[it]) - plain)).collect();
    // A charm that counts the others would pair with any of them.
    let useful = charms.iter().copied().filter(|it| alone[it] > 0.0);
    let all = useful.tuple_combinations::<(_, _)>().collect_vec();
    let together = on_every_core(all.len() as u64, |at| hp_left(&<[CharmId; 2]>::from(all[at as usize])) - plain);
    let extra = |&((a, b), both): &((CharmId, CharmId), f64)| both - alone[&a] - alone[&b];
    println!("\nHp left in the first lair, over {plain:.0}: each alone, and both");
    for ((a, b), both) in all.into_iter().zip(together).sorted_by(|a, b| extra(b).total_cmp(&extra(a))).take(12) {
        println!("{a:<18}{b:<18}{:>+6.0}{:>+6.0}{both:>+6.0}", alone[&a], alone[&b]);
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / f64::from(count.max(1))
}
