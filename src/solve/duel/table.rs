//! The worth of every position, filled in from low hp to high. Nobody heals, so each needs only those below it.

use std::sync::mpsc;
use std::thread;

use itertools::Itertools;

use super::lanes::{LANES, LaneSet};
use super::model::{Model, Target};
use super::pair::Pair;
use crate::rules::duel::{Matchup, Mood, Stat};
use crate::solve::{Cancel, Unsolved};

/// The most positions that are solved: the witcher's reachable hp values, times the monster's hp, times the
/// combinations of stamina and shown move.
pub const MAX_POSITIONS: u64 = 12_000_000;
/// How far the win chances may run ahead of the turns.
const ROWS_AHEAD: usize = 4;

/// Two figures for every position.
pub(super) struct Table {
    shape: Shape,
    wins: Vec<f64>,
    /// The mean number of turns left, negated so that it too is maximised.
    hastes: Vec<f64>,
}

/// Cells go by the witcher's hp, then poise, then the monster's hp.
struct Shape {
    /// The witcher's reachable hp values, rising from 0.
    witcher_hps: Vec<u32>,
    columns: usize,
    poises: usize,
}

/// One figure being filled in, a row at a time.
struct Sweep<'a> {
    matchup: &'a Matchup,
    model: &'a Model,
    shape: &'a Shape,
    cells: Vec<f64>,
    pair: Pair<'a>,
}

impl Table {
    pub fn fill(matchup: &Matchup, model: &Model, cancel: &Cancel) -> Result<Self, Unsolved> {
        let witcher_hps = reachable_hps(matchup, model);
        if positions(matchup, model, &witcher_hps) > MAX_POSITIONS {
            return Err(Unsolved::TooLarge(MAX_POSITIONS));
        }
        let columns = matchup.monster().stats.get(Stat::Hp) as usize + 1;
        let shape = Shape { witcher_hps, columns, poises: model.poises.len() };
        let (mut wins, mut hastes) = (Sweep::new(matchup, model, &shape), Sweep::new(matchup, model, &shape));
        // A dead monster does not strike back, so its column is a win even in the row of the dead witcher.
        wins.cells.iter_mut().step_by(columns).for_each(|win| *win = 1.0);

        // The turns need only know which choices are worse, so a second thread works them out a row behind.
        thread::scope(|scope| {
            let (sender, rows) = mpsc::sync_channel::<(usize, Vec<LaneSet>)>(ROWS_AHEAD);
            scope.spawn(|| {
                for (row, worse) in rows {
                    let mut runs = worse.chunks_exact(model.choices.len());
                    hastes.fill_row(row, |pair, mood, lanes| {
                        pair.solve_hastes(mood, lanes, runs.next().expect("the same runs as the win chances"))
                    });
                }
            });
            (1..shape.witcher_hps.len()).try_for_each(|row| {
                cancel.check()?;
                let mut worse = Vec::new();
                wins.fill_row(row, |pair, mood, lanes| pair.solve_wins(mood, lanes, &mut worse));
                sender.send((row, worse)).expect("the other thread outlives the sender");
                Ok(())
            })
        })?;
        Ok(Self { wins: wins.cells, hastes: hastes.cells, shape })
    }

    /// The chance to win and the mean number of turns left, if the fight can reach these hp values.
    pub fn at(&self, witcher_hp: u32, monster_hp: u32, poise: usize) -> Option<(f64, f64)> {
        let line = self.shape.line(witcher_hp, poise).filter(|_| (monster_hp as usize) < self.shape.columns)?;
        Some((self.wins[line + monster_hp as usize], -self.hastes[line + monster_hp as usize]))
    }

    pub fn positions(&self, matchup: &Matchup, model: &Model) -> u64 {
        positions(matchup, model, &self.shape.witcher_hps)
    }
}

impl Shape {
    fn line(&self, witcher_hp: u32, poise: usize) -> Option<usize> {
        self.witcher_hps.binary_search(&witcher_hp).ok().map(|row| (row * self.poises + poise) * self.columns)
    }
}

impl<'a> Sweep<'a> {
    fn new(matchup: &'a Matchup, model: &'a Model, shape: &'a Shape) -> Self {
        let cells = vec![0.0; shape.witcher_hps.len() * shape.poises * shape.columns];
        Self { matchup, model, shape, cells, pair: Pair::new(model) }
    }

    /// Calls `solve` for each run of the monster's hp values that can be solved side by side.
    fn fill_row(&mut self, row: usize, mut solve: impl FnMut(&mut Pair, Mood, usize)) {
        let Self { matchup, model, shape, cells, pair } = self;
        let (columns, poises) = (shape.columns, shape.poises);
        let unanswered = model.targets.iter().filter(|target| target.taken == 0);
        let widest = unanswered.map(|target| target.low as usize).fold(LANES, usize::min);
        let line = |target: &Target| shape.line(shape.witcher_hps[row].saturating_sub(target.taken), target.poise);
        let lines: Vec<usize> = model.targets.iter().map(|target| line(target).expect("a reachable hp")).collect();
        let (mut first, mut means) = (1, lines.iter().map(|&line| cells[line]).collect_vec());
        while first < columns {
            let mood = |hp: usize| matchup.monster().mood(hp as u32);
            let lanes = (first..columns).take(widest).take_while(|&hp| mood(hp) == mood(first)).count();
            for (index, target) in model.targets.iter().enumerate() {
                let reached = &mut pair.reached[index].each_mut()[..lanes];
                reach(&cells[lines[index]..][..columns], target, first, &mut means[index], reached);
            }
            solve(pair, mood(first), lanes);
            for (poise, solved) in pair.values.iter().enumerate() {
                cells[(row * poises + poise) * columns + first..][..lanes].copy_from_slice(&solved.each()[..lanes]);
            }
            first += lanes;
        }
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
