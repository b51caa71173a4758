//! The worth of every position, filled in from low hp to high. Nobody heals, so each needs only those below it.

use itertools::Itertools;

use super::lanes::LANES;
use super::model::{Model, Target};
use super::pair::Pair;
use crate::rules::duel::{Matchup, Stat};
use crate::solve::{Cancel, Unsolved};

/// The most positions that are solved: the witcher's reachable hp values, times the monster's hp, times the
/// combinations of stamina and shown move.
pub const MAX_POSITIONS: u64 = 12_000_000;

/// Two figures by the witcher's hp, then poise, then the monster's hp.
pub(super) struct Table {
    /// The witcher's reachable hp values, rising from 0.
    witcher_hps: Vec<u32>,
    columns: usize,
    poises: usize,
    wins: Vec<f64>,
    /// The mean number of turns left, negated so that it too is maximised.
    hastes: Vec<f64>,
}

impl Table {
    pub fn fill(matchup: &Matchup, model: &Model, cancel: &Cancel) -> Result<Self, Unsolved> {
        let witcher_hps = reachable_hps(matchup, model);
        if positions(matchup, model, &witcher_hps) > MAX_POSITIONS {
            return Err(Unsolved::TooLarge(MAX_POSITIONS));
        }
        let (columns, poises) = (matchup.monster().stats.get(Stat::Hp) as usize + 1, model.poises.len());
        let cells = witcher_hps.len() * poises * columns;
        let mut table = Self { witcher_hps, columns, poises, wins: vec![0.0; cells], hastes: vec![0.0; cells] };
        // A dead monster does not strike back, so its column is a win even in the row of the dead witcher.
        table.wins.iter_mut().step_by(columns).for_each(|win| *win = 1.0);

        let unanswered = model.targets.iter().filter(|target| target.taken == 0);
        let widest = unanswered.map(|target| target.low as usize).fold(LANES, usize::min);
        let mut pair = Pair::new(model);
        for row in 1..table.witcher_hps.len() {
            cancel.check()?;
            let line = |target: &Target| table.line(table.witcher_hps[row].saturating_sub(target.taken), target.poise);
            let lines: Vec<usize> = model.targets.iter().map(|target| line(target).expect("a reachable hp")).collect();
            let (mut first, mut means) = (1, vec![[1.0, 0.0]; lines.len()]);
            while first < columns {
                let mood = |hp: usize| matchup.monster().mood(hp as u32);
                let lanes = (first..columns).take(widest).take_while(|&hp| mood(hp) == mood(first)).count();
                for (index, target) in model.targets.iter().enumerate() {
                    let (line, [win, haste]) = (lines[index]..lines[index] + columns, &mut means[index]);
                    reach(
                        &table.wins[line.clone()],
                        target,
                        first,
                        win,
                        &mut pair.wins.reached[index].each_mut()[..lanes],
                    );
                    reach(
                        &table.hastes[line],
                        target,
                        first,
                        haste,
                        &mut pair.hastes.reached[index].each_mut()[..lanes],
                    );
                }
                pair.solve(mood(first), lanes);
                for (cells, values) in [(&mut table.wins, &pair.wins.values), (&mut table.hastes, &pair.hastes.values)]
                {
                    for (poise, solved) in values.iter().enumerate() {
                        cells[(row * poises + poise) * columns + first..][..lanes]
                            .copy_from_slice(&solved.each()[..lanes]);
                    }
                }
                first += lanes;
            }
        }
        Ok(table)
    }

    /// The chance to win and the mean number of turns left, if the fight can reach these hp values.
    pub fn at(&self, witcher_hp: u32, monster_hp: u32, poise: usize) -> Option<(f64, f64)> {
        let cell = self.line(witcher_hp, poise).filter(|_| (monster_hp as usize) < self.columns)? + monster_hp as usize;
        Some((self.wins[cell], -self.hastes[cell]))
    }

    pub fn positions(&self, matchup: &Matchup, model: &Model) -> u64 {
        positions(matchup, model, &self.witcher_hps)
    }

    fn line(&self, witcher_hp: u32, poise: usize) -> Option<usize> {
        self.witcher_hps.binary_search(&witcher_hp).ok().map(|row| (row * self.poises + poise) * self.columns)
    }
}

/// What a target is worth from each monster hp from `first` on. `mean` carries that over from the hp before.
fn reach(line: &[f64], target: &Target, first: usize, mean: &mut f64, reached: &mut [f64]) {
    let (low, high) = (target.low as usize, target.high as usize);
    if low == high && first >= low {
        return reached.copy_from_slice(&line[first - low..][..reached.len()]);
    }
    // Igni's mean slides along with the monster's hp, so it costs two terms whatever its spread.
    let share = 1.0 / (high - low + 1) as f64;
    for (lane, reached) in reached.iter_mut().enumerate() {
        *mean += (line[(first + lane).saturating_sub(low)] - line[(first + lane).saturating_sub(high + 1)]) * share;
        *reached = *mean;
    }
}

fn positions(matchup: &Matchup, model: &Model, witcher_hps: &[u32]) -> u64 {
    (witcher_hps.len() as u64 - 1) * u64::from(matchup.monster().stats.get(Stat::Hp)) * model.stances.len() as u64
}

fn reachable_hps(matchup: &Matchup, model: &Model) -> Vec<u32> {
    let full = matchup.witcher().stats.get(Stat::Hp);
    let blows: Vec<u32> = model.targets.iter().map(|target| target.taken).sorted().dedup().collect();
    let mut reached = vec![false; full as usize + 1];
    (reached[0], reached[full as usize]) = (true, true);
    for hp in (1..=full).rev() {
        if reached[hp as usize] {
            blows.iter().for_each(|&blow| reached[hp.saturating_sub(blow) as usize] = true);
        }
    }
    (0..=full).filter(|&hp| reached[hp as usize]).collect()
}
