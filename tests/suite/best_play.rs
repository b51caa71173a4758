//! A hunt's hints play as well as its map says that best play does.

use griffinlock::internal::hunt::{Benefit, Hunt, HuntStart, Lane, Place, STEPS, Spot};
use griffinlock::internal::{Command, EditionNumber, FightCommand, Rank, SolverCache, format};
use griffinlock::rules::duel::{Action, Fight, Matchup};
use griffinlock::rules::packs::ItemId;
use std::collections::BTreeSet;

use crate::support::{content, dice};

/// The mean hp that hinted fights leave, with its standard error.
fn hinted_hp_left(matchup: &Matchup, cache: &SolverCache) -> (f64, f64) {
    const FIGHTS: u32 = 600;
    let (solution, mut dice) = (cache.solution(matchup).unwrap(), dice(30));
    let play = |_| {
        let mut fight = Fight::new(matchup.clone(), &mut dice);
        for _ in 0..500 {
            let Some(action) = solution.best_action(fight.position()).filter(|_| fight.outcome().is_none()) else {
                break;
            };
            fight.play(action, &mut dice).unwrap();
        }
        assert!(fight.outcome().is_some(), "the hints stall against {}", matchup.monster().id);
        if fight.monster().hp() == 0 { fight.witcher().hp().into() } else { 0.0 }
    };
    let left: Vec<f64> = (0..FIGHTS).map(play).collect();
    let mean = left.iter().sum::<f64>() / f64::from(FIGHTS);
    (mean, left.iter().map(|hp| (hp - mean).powi(2)).sum::<f64>().sqrt() / f64::from(FIGHTS))
}

#[test]
fn hinted_fights_cost_what_the_map_says_against_every_great_monster() {
    for edition in content().editions() {
        let (cache, mut met) = (SolverCache::default(), BTreeSet::new());
        for seed in 0..40 {
            let start = HuntStart { seed: seed.to_string(), rank: Rank::FIRST, edition, school: None };
            // These make most lairs a sure win, which is where ties are broken.
            let charms = ["whetstone", "fire-opal", "wolf-tooth", "storm-feather", "amber-bead"];
            let hunt = charms.iter().fold(Hunt::new(start, content()).unwrap(), |it, id| it.given(id.parse().unwrap()));
            let gear = ["griffin-talon", "kettle-helm", "dragonscale-mail", "mirror-aegis"]
                .map(|id| Benefit::Item(ItemId::find(id).unwrap()));
            let hunt = gear.repeat(2).into_iter().chain([Benefit::Vigour(600)]).fold(hunt, Hunt::with_in_force);
            for act in 0..3 {
                let place @ Place::Lair(foe) = hunt.place(Spot { act, step: STEPS, lane: Lane::MIDDLE }) else {
                    panic!()
                };
                if met.insert(foe.species) {
                    let matchup = hunt.matchup_at(place).unwrap();
                    let (quoted, (played, error)) =
                        (cache.coming_odds(&matchup).unwrap(), hinted_hp_left(&matchup, &cache));
                    assert!(
                        (quoted.hp_left - played).abs() <= 4.0 * error + 2.0,
                        "{}: {quoted:?}, {played}",
                        foe.species
                    );
                }
            }
        }
        let rules = content().edition(edition).unwrap();
        assert_eq!(met, (0..3).flat_map(|act| rules.act(act).lair.species.clone()).collect());
        assert!(edition == EditionNumber::FIRST || met.len() == 9);
    }
}

#[test]
fn of_two_sure_wins_the_hint_takes_the_one_that_keeps_more_hp() {
    let profile = format::decode(include_bytes!("../fixtures/edition-2/two-sure-wins.json"), content()).unwrap();
    assert_eq!(profile.advice(&SolverCache::default()), Ok(Some(Command::Fight(FightCommand::Act(Action::Listen)))));
}
