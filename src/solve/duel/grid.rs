//! The three axes of a fight's positions: a row for the witcher's hp, a line for the pending stance and a column for the
//! monster's hp.

use std::ops::Range;

use itertools::Itertools;

use super::model::Model;
use crate::rules::duel::{Matchup, Mood, Stat};

/// The most positions that are solved: the witcher's reachable hp values, times the monster's, times the
/// combinations of stamina, signs and shown moves.
pub const MAX_POSITIONS: u64 = 1_000_000_000;
/// The most figures that are held at once, at eight bytes each.
pub const MAX_FIGURES: u64 = 80_000_000;

pub struct Grid {
    /// The witcher's reachable hp values, rising from 0.
    pub(super) witcher_hps: Vec<u32>,
    /// Every amount that he can lose in a turn, rising from 0.
    pub(super) blows: Vec<u32>,
    /// Column 0 is the fallen monster.
    pub(super) columns: usize,
    pub(super) lines: usize,
    pub(super) step: u32,
    /// The first column in which the monster is calm.
    first_calm: usize,
    /// The column with which a second phase begins, or 0.
    second_phase: usize,
    stances: usize,
}

/// The three factors of a fight's positions.
#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub witcher_hps: u64,
    pub monster_hps: u64,
    pub stances: u64,
}

impl Grid {
    pub fn of(matchup: &Matchup, model: &Model) -> Self {
        let blows: Vec<u32> = model.edges.iter().map(|edge| edge.taken).chain([0]).sorted_unstable().dedup().collect();
        let witcher_hps = reachable_hps(matchup.witcher().starting_hp(), &blows);
        let (step, monster_hp) = (matchup.damage_step(), matchup.monster().stats.get(Stat::Hp));
        let columns = monster_hp.div_ceil(step) as usize + 1;
        let is_enraged =
            |column: &usize| matchup.monster().mood(monster_hp - (columns - 1 - column) as u32 * step) == Mood::Enraged;
        Self {
            witcher_hps,
            blows,
            columns,
            lines: model.pending.len(),
            step,
            first_calm: 1 + (1..columns).take_while(is_enraged).count(),
            second_phase: matchup.second_phase_hp().map_or(0, |hp| hp.div_ceil(step) as usize),
            stances: model.stances.len(),
        }
    }

    pub fn size(&self) -> Size {
        let [witcher_hps, monster_hps, stances] =
            [self.witcher_hps.len() - 1, self.columns - 1, self.stances].map(|count| count as u64);
        Size { witcher_hps, monster_hps, stances }
    }

    /// The row that each blow leads to.
    pub(super) fn rows_after(&self, row: usize) -> Vec<usize> {
        let after = |blow| self.witcher_hps.partition_point(|&hp| hp < self.witcher_hps[row].saturating_sub(blow));
        self.blows.iter().copied().map(after).collect()
    }

    pub(super) fn column_after(&self, column: usize, dealt: usize) -> usize {
        column.saturating_sub(dealt).max(self.floor_under(column))
    }

    /// The lowest column that one blow can lead to.
    pub(super) fn floor_under(&self, column: usize) -> usize {
        if column > self.second_phase { self.second_phase } else { 0 }
    }

    pub(super) fn columns_in(&self, mood: Mood) -> Range<usize> {
        match mood {
            Mood::Enraged => 1..self.first_calm,
            Mood::Calm => self.first_calm..self.columns,
        }
    }

    pub(super) fn row_and_column(&self, witcher_hp: u32, monster_hp: u32) -> Option<(usize, usize)> {
        let column = monster_hp.div_ceil(self.step) as usize;
        Some((self.witcher_hps.binary_search(&witcher_hp).ok()?, column)).filter(|_| column < self.columns)
    }
}

impl Size {
    pub fn positions(self) -> u64 {
        self.witcher_hps * self.monster_hps * self.stances
    }
}

fn reachable_hps(start: u32, blows: &[u32]) -> Vec<u32> {
    let mut reached = vec![false; start as usize + 1];
    reached[0] = true;
    reached[start as usize] = true;
    for hp in (1..=start).rev() {
        if reached[hp as usize] {
            blows.iter().for_each(|&blow| reached[hp.saturating_sub(blow) as usize] = true);
        }
    }
    (0..=start).filter(|&hp| reached[hp as usize]).collect()
}
