//! The worth of every position, filled in from low hp to high. Nobody heals, so each needs only those below it.

use itertools::Itertools;

use super::model::{Model, Target};
use super::pair::Pair;
use super::worth::Worth;
use crate::rules::duel::{Matchup, Stat};
use crate::solve::{Cancel, Unsolved};

/// The most positions that are solved: the witcher's reachable hp values, times the monster's hp, times the
/// combinations of stamina and shown move.
pub const MAX_POSITIONS: u64 = 12_000_000;

/// Worth by the witcher's hp, the monster's hp and poise.
pub(super) struct Table {
    /// The witcher's reachable hp values, rising from 0.
    witcher_hps: Vec<u32>,
    columns: usize,
    poises: usize,
    cells: Vec<Worth>,
}

impl Table {
    pub fn fill(matchup: &Matchup, model: &Model, cancel: &Cancel) -> Result<Self, Unsolved> {
        let witcher_hps = reachable_hps(matchup, model);
        if positions(matchup, model, &witcher_hps) > MAX_POSITIONS {
            return Err(Unsolved::TooLarge(MAX_POSITIONS));
        }
        let (columns, poises) = (matchup.monster().stats.get(Stat::Hp) as usize + 1, model.poises.len());
        let mut table =
            Self { cells: Vec::with_capacity(witcher_hps.len() * columns * poises), witcher_hps, columns, poises };
        let mut pair = Pair::new(model);
        for row in 0..table.witcher_hps.len() {
            cancel.check()?;
            // A dead monster does not strike back, so this column is a win even in the row of the dead witcher.
            let won = Worth { win: 1.0, turns: 0.0 };
            table.cells.resize(table.cells.len() + poises, won);
            if row == 0 {
                table.cells.resize(columns * poises, Worth::default());
                continue;
            }
            let start = |target: &Target| {
                table.start(table.witcher_hps[row].saturating_sub(target.taken)).unwrap_or(0) + target.poise
            };
            let starts: Vec<usize> = model.targets.iter().map(start).collect();
            pair.reached.fill(won);
            for monster_hp in 1..columns {
                for (index, target) in model.targets.iter().enumerate() {
                    let cell = |damage: u32| starts[index] + monster_hp.saturating_sub(damage as usize) * poises;
                    let (entering, reached) = (table.cells[cell(target.low)], &mut pair.reached[index]);
                    // Igni's mean slides along with the monster's hp, so it costs two terms whatever its spread.
                    *reached = match target.high - target.low {
                        0 => entering,
                        spread => {
                            *reached + (entering - table.cells[cell(target.high + 1)]) * (1.0 / f64::from(spread + 1))
                        }
                    };
                }
                pair.solve(matchup.monster().mood(monster_hp as u32), &mut table.cells);
            }
        }
        Ok(table)
    }

    /// The worth of each poise at these hp values, if the fight can reach them.
    pub fn at(&self, witcher_hp: u32, monster_hp: u32) -> Option<&[Worth]> {
        let start = self.start(witcher_hp).filter(|_| (monster_hp as usize) < self.columns)?;
        self.cells.get(start + monster_hp as usize * self.poises..)?.get(..self.poises)
    }

    pub fn positions(&self, matchup: &Matchup, model: &Model) -> u64 {
        positions(matchup, model, &self.witcher_hps)
    }

    fn start(&self, witcher_hp: u32) -> Option<usize> {
        self.witcher_hps.binary_search(&witcher_hp).ok().map(|row| row * self.columns * self.poises)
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
