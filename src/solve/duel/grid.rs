//! Where each position's figure is kept: in a row for the witcher's hp, a line for the pending stance and a column
//! for the monster's hp.

use itertools::Itertools;

use super::lanes::LANES;
use super::model::Model;
use crate::rules::duel::{Matchup, Stat};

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
    /// How many rows are held. Fewer than all are used in turn.
    pub(super) held_rows: usize,
    pub(super) step: u32,
    monster_hp: u32,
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
        Self {
            held_rows: witcher_hps.len(),
            witcher_hps,
            blows,
            columns: monster_hp.div_ceil(step) as usize + 1,
            lines: model.pending.len(),
            step,
            monster_hp,
            stances: model.stances.len(),
        }
    }

    /// Holds only the rows that one turn can span, which is enough to reach the opening's figure.
    pub(super) fn forgetting(self) -> Self {
        let hardest = self.blows[self.blows.len() - 1];
        let span = |(row, &hp): (usize, &u32)| row - self.witcher_hps.partition_point(|&it| it + hardest < hp);
        // The fallen witcher's row is always held too.
        let held_rows = self.witcher_hps.iter().enumerate().map(span).max().unwrap_or(0) + 2;
        Self { held_rows: held_rows.min(self.held_rows), ..self }
    }

    pub fn size(&self) -> Size {
        let [witcher_hps, monster_hps, stances] =
            [self.witcher_hps.len() - 1, self.columns - 1, self.stances].map(|count| count as u64);
        Size { witcher_hps, monster_hps, stances }
    }

    pub(super) fn cells(&self) -> usize {
        self.row_start_at(self.held_rows)
    }

    pub(super) fn row_start(&self, row: usize) -> usize {
        self.row_start_at(if row == 0 { 0 } else { 1 + (row - 1) % (self.held_rows - 1) })
    }

    pub(super) fn monster_hp(&self, column: usize) -> u32 {
        self.monster_hp - (self.columns - 1 - column) as u32 * self.step
    }

    /// The cell of a position, if the fight can reach its hp values.
    pub(super) fn cell(&self, witcher_hp: u32, monster_hp: u32, pending: usize) -> Option<usize> {
        let row = self.witcher_hps.binary_search(&witcher_hp).ok()?;
        let column = monster_hp.div_ceil(self.step) as usize;
        (column < self.columns).then(|| self.row_start(row) + pending * self.columns + column)
    }

    /// A margin comes first, because lanes are read whole also where the monster falls in some of them.
    fn row_start_at(&self, place: usize) -> usize {
        LANES + place * self.lines * self.columns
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
