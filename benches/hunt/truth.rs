//! Whether the estimate and the review say what really happens.

use griffinlock::internal::hunt::Reviewing;
use griffinlock::internal::*;
use itertools::Itertools;

use crate::support::cores::on_every_core;
use crate::support::rivals::{BEST_FORMULA, Record, Rival, second_edition};

/// Where the stated chances are cut into bands.
const BANDS: [f64; 5] = [0.0, 0.6, 0.8, 0.95, 1.01];
/// A band with fewer hunts is printed, but too rough to judge by.
const ENOUGH: usize = 100;
/// In points. The wins that a habit loses on 200 seeds are good to about half of this.
const NEAR: f64 = 6.0;

/// Each hunt comes with its stated chance in each act, and whether it was won. It says whether every band is within 5 points.
pub fn print_calibration<'a>(hunts: impl Iterator<Item = (&'a [f64], bool)> + Clone) -> bool {
    let mut is_true = true;
    for (act, (low, high)) in (0..ACTS).cartesian_product(BANDS.into_iter().tuple_windows::<(_, _)>().collect_vec()) {
        let stated = hunts.clone().filter_map(|(stated, won)| Some((*stated.get(act)?, won)));
        let band = stated.filter(|(chance, _)| (low..high).contains(chance)).collect_vec();
        let (stated, won) = (points(band.iter().map(|it| it.0)), points(band.iter().map(|it| it.1.into())));
        println!("Act {}, from {:.0}%: {} hunts, stated {stated:.1}%, won {won:.1}%", act + 1, 100.0 * low, band.len());
        is_true &= band.len() < ENOUGH || (stated - won).abs() <= 5.0;
    }
    is_true
}

/// Each bot has one bad habit, and plays the seeds that these hunts on hints had. It says whether every habit is charged
/// near what it loses.
pub fn print_habits(content: Content, on_hints: &[&Record]) -> bool {
    let (hints, mut is_near) = (Rival::default(), true);
    for (habit, rival) in [
        ("a formula for rooms", Rival { rooms: Some(BEST_FORMULA), ..hints }),
        ("a habit for loot", Rival { has_loot_habit: true, ..hints }),
        ("a habit for the route", Rival { has_route_habit: true, ..hints }),
    ] {
        let played = on_every_core(on_hints.len() as u64, |seed| {
            let cache = SolverCache::default();
            let record = rival.play(second_edition(content, seed, 1), &cache, |_, _| {});
            let review = Reviewing::alone(&record.end, &cache, |_| {}).expect("it is over");
            (record, review.cost(), f64::from(review.skill().0) / 100.0)
        });
        crate::print_wins(&format!("With {habit}"), &played.iter().map(|it| &it.0).collect_vec());
        let lost =
            points(on_hints.iter().map(|it| it.won().into())) - points(played.iter().map(|it| it.0.won().into()));
        let (charged, skill) = (points(played.iter().map(|it| it.1)), points(played.iter().map(|it| it.2)));
        println!(
            "  it wins {lost:.1} points less than the hints, and the review charges it {charged:.1}; skill {skill:.0}"
        );
        is_near &= (charged - lost).abs() <= NEAR;
    }
    is_near
}

/// The mean of some chances, in points.
fn points(chances: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = chances.len().max(1) as f64;
    100.0 * chances.sum::<f64>() / count
}
