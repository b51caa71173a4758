//! The pairs of charms that save more than their sum, in exact hp against the first act's great monsters.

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
use itertools::Itertools;
use support::cores::on_every_core;
use support::rivals::second_edition;

/// Near death any two charms would seem to add up to more, so pairs are judged far from it.
const SPARE_HP: u32 = 1200;

fn main() {
    let content = Content::built_in();
    let charms = second_edition(content, 0, 1).edition().charms.iter().map(|it| it.id).collect_vec();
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
    println!("Hp left in the first lair, over {plain:.0}: each alone, and both");
    for ((a, b), both) in all.into_iter().zip(together).sorted_by(|a, b| extra(b).total_cmp(&extra(a))).take(12) {
        println!("{a:<18}{b:<18}{:>+6.0}{:>+6.0}{both:>+6.0}", alone[&a], alone[&b]);
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / f64::from(count.max(1))
}
