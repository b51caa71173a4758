//! The worth of every position, filled in from low hp to high. Nobody heals, so each needs only those below it.

use std::ops::{Add, Mul, Sub};

use itertools::Itertools;

use super::cycles::{Cycles, FORBIDDEN};
use super::model::{Model, Target};
use crate::rules::duel::{Matchup, Mood, Stat};
use crate::solve::{Cancel, Unsolved};

/// The most positions that are solved: the witcher's reachable hp values, times the monster's hp, times the
/// combinations of stamina and shown move.
pub const MAX_POSITIONS: u64 = 12_000_000;
/// Actions whose win chances are this close are equally good.
pub(super) const TIE: f64 = 1e-9;

/// The chance to win, and the mean number of turns left.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Worth {
    pub win: f64,
    pub turns: f64,
}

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
                for ((reached, target), start) in pair.reached.iter_mut().zip(&model.targets).zip(&starts) {
                    let after = |damage: u32| table.cells[start + monster_hp.saturating_sub(damage as usize) * poises];
                    // Igni's mean slides along with the monster's hp, so it costs two terms whatever its spread.
                    *reached = match target.high - target.low {
                        0 => after(target.low),
                        spread => {
                            *reached + (after(target.low) - after(target.high + 1)) * (1.0 / f64::from(spread + 1))
                        }
                    };
                }
                table.cells.extend(pair.solve(matchup.monster().mood(monster_hp as u32)));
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

/// The working space for one pair of hp values.
struct Pair<'a> {
    model: &'a Model,
    /// The worth of each of the model's targets, seen from this pair.
    reached: Vec<Worth>,
    /// By mood: one solver for the win chance and one for the turns.
    cycles: [[Cycles<'a>; 2]; 2],
    win_rewards: Vec<f64>,
    haste_rewards: Vec<f64>,
    wins: Vec<f64>,
    /// Turns, negated so that they too can be maximised.
    hastes: Vec<f64>,
}

impl<'a> Pair<'a> {
    fn new(model: &'a Model) -> Self {
        Self {
            model,
            reached: vec![Worth::default(); model.targets.len()],
            cycles: [Mood::Calm, Mood::Enraged].map(|mood| [Cycles::new(model, mood), Cycles::new(model, mood)]),
            win_rewards: vec![0.0; model.choices.len()],
            haste_rewards: vec![0.0; model.choices.len()],
            wins: vec![0.0; model.poises.len()],
            hastes: vec![0.0; model.poises.len()],
        }
    }

    fn solve(&mut self, mood: Mood) -> impl Iterator<Item = Worth> {
        let [for_wins, for_turns] = &mut self.cycles[mood as usize];
        for ((choice, win), haste) in self.model.choices.iter().zip(&mut self.win_rewards).zip(&mut self.haste_rewards)
        {
            let exits =
                choice.exits.iter().fold(Worth::ONE_TURN, |sum, &(chance, target)| sum + self.reached[target] * chance);
            (*win, *haste) = (exits.win, -exits.turns);
        }
        for_wins.maximise(&self.win_rewards, &mut self.wins);
        for run in &self.model.choices_of {
            let (wins, mut best) = (&mut self.win_rewards[run.clone()], FORBIDDEN);
            for (win, choice) in wins.iter_mut().zip(&self.model.choices[run.clone()]) {
                *win += choice.staying(&self.wins);
                best = if *win > best { *win } else { best };
            }
            for (win, haste) in wins.iter().zip(&mut self.haste_rewards[run.clone()]) {
                *haste = if *win < best - TIE { FORBIDDEN } else { *haste };
            }
        }
        for_turns.maximise(&self.haste_rewards, &mut self.hastes);
        self.wins.iter().zip(&self.hastes).map(|(&win, &haste)| Worth { win, turns: -haste })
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

impl Worth {
    pub const ONE_TURN: Self = Self { win: 0.0, turns: 1.0 };
}

impl Add for Worth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { win: self.win + other.win, turns: self.turns + other.turns }
    }
}

impl Sub for Worth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { win: self.win - other.win, turns: self.turns - other.turns }
    }
}

impl Mul<f64> for Worth {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { win: self.win * factor, turns: self.turns * factor }
    }
}
