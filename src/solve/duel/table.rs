//! The figures of every position, filled in from low hp to high. Nobody heals, so each needs only those below it.

use super::grid::{Grid, MAX_FIGURES, MAX_POSITIONS};
use super::lanes::LaneSet;
use super::model::Model;
use super::sweep::{Figure, Run, Sweep, Worse};
use super::wiring::Wiring;
use crate::rules::duel::Matchup;
use crate::solve::{Cancel, Unsolved};

/// One figure, in the cells of a [`Grid`].
pub(super) type Table = Vec<f64>;

pub(super) fn check_size(grid: &Grid, figures: usize) -> Result<(), Unsolved> {
    if grid.size().positions() > MAX_POSITIONS {
        return Err(Unsolved::TooLarge(MAX_POSITIONS));
    }
    if grid.cells() as u64 * figures as u64 > MAX_FIGURES {
        return Err(Unsolved::TooLarge(MAX_FIGURES));
    }
    Ok(())
}

/// The win chances, and each of the `others` among the choices that keep them, for every pair of hp values up to these.
pub(super) fn fill(
    matchup: &Matchup,
    (model, grid, wiring): (&Model, &Grid, &Wiring),
    others: &[Figure],
    (witcher_hp, monster_hp): (u32, u32),
    cancel: &Cancel,
) -> Result<(Table, Vec<Table>), Unsolved> {
    let mut wins = Sweep::new(Figure::WinChance, model, grid, wiring);
    let mut others: Vec<Sweep> = others.iter().map(|&figure| Sweep::new(figure, model, grid, wiring)).collect();
    let mut worse = vec![LaneSet::NONE; model.choices.len()];
    let mut runs = runs(matchup, grid, wiring.widest);
    runs.retain(|run| grid.monster_hp(run.first) <= monster_hp);
    let witcher_hps = &grid.witcher_hps[..grid.witcher_hps.partition_point(|&hp| hp <= witcher_hp)];
    let mut rows_after = vec![0; grid.blows.len()];
    for (row, &hp) in witcher_hps.iter().enumerate().skip(1) {
        cancel.check()?;
        cancel.report(row, witcher_hps.len());
        for (after, &blow) in rows_after.iter_mut().zip(&grid.blows) {
            while grid.witcher_hps[*after] < hp.saturating_sub(blow) {
                *after += 1;
            }
        }
        wins.start_row(&rows_after);
        others.iter_mut().for_each(|sweep| sweep.start_row(&rows_after));
        for &run in &runs {
            wins.solve(run, &mut if others.is_empty() { Worse::Ignore } else { Worse::Note(&mut worse) });
            others.iter_mut().for_each(|sweep| sweep.solve(run, &mut Worse::Avoid(&worse)));
        }
    }
    Ok((wins.cells, others.into_iter().map(|sweep| sweep.cells).collect()))
}

fn runs(matchup: &Matchup, grid: &Grid, widest: usize) -> Vec<Run> {
    let mood = |column| matchup.monster().mood(grid.monster_hp(column));
    let (mut runs, mut first) = (Vec::new(), 1);
    while first < grid.columns {
        let lanes = (first..grid.columns).take(widest).take_while(|&column| mood(column) == mood(first)).count();
        runs.push(Run { first, lanes, mood: mood(first) });
        first += lanes;
    }
    runs
}
