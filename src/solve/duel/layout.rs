//! A fight prepared for solving, and the cell of a table in which each of its positions is kept.

use std::ops::Range;

use super::grid::{Grid, MAX_FIGURES, MAX_POSITIONS};
use super::lanes::LANES;
use super::model::Model;
use super::order::Order;
use super::reach::Reach;
use super::wiring::Wiring;
use crate::rules::duel::{Matchup, Reflex};
use crate::solve::Unsolved;

/// A table of so many is small, whatever a smaller one would save.
const FEW_CELLS: usize = 1 << 21;

pub(super) struct Layout {
    pub model: Model,
    pub grid: Grid,
    pub wiring: Wiring,
    pub order: Order,
    /// How many rows are held. If that is fewer than all, they are used in turn.
    held_rows: usize,
    /// If there is one, only the positions that it has are solved and held.
    reach: Option<Reach>,
}

impl Layout {
    pub fn of(matchup: &Matchup, reflex: Option<Reflex>) -> Self {
        let model = Model::of(matchup, reflex);
        let grid = Grid::of(matchup, &model);
        let wiring = Wiring::of(&model, &grid);
        Self { order: Order::of(&model, &wiring), held_rows: grid.witcher_hps.len(), reach: None, model, grid, wiring }
    }

    pub fn check_size(&self, objectives: usize) -> Result<(), Unsolved> {
        if self.grid.size().positions() > MAX_POSITIONS {
            return Err(Unsolved::TooLarge(MAX_POSITIONS));
        }
        if self.cells() as u64 * objectives as u64 > MAX_FIGURES {
            return Err(Unsolved::TooLarge(MAX_FIGURES));
        }
        Ok(())
    }

    /// Leaves out what cannot be reached from here, unless holding the rest would take much more memory.
    pub fn narrow(&mut self, witcher_hp: u32, monster_hp: u32, task: usize) {
        self.reach = None;
        let start = self.grid.row_and_column(witcher_hp, monster_hp);
        let reach = start.and_then(|(row, column)| Reach::from(&self.grid, &self.order, (row, column, task)));
        self.reach = reach.filter(|reach| reach.cells <= self.cells().max(FEW_CELLS));
    }

    /// Holds only the rows that one turn can span, which is enough to reach the opening's figure.
    pub fn forgetting(self) -> Self {
        let hardest = self.grid.blows[self.grid.blows.len() - 1];
        let span = |(row, &hp): (usize, &u32)| row - self.grid.witcher_hps.partition_point(|&it| it + hardest < hp);
        // The fallen witcher's row is always held too.
        let held_rows = self.grid.witcher_hps.iter().enumerate().map(span).max().unwrap_or(0) + 2;
        Self { held_rows: held_rows.min(self.held_rows), ..self }
    }

    pub fn cells(&self) -> usize {
        self.reach.as_ref().map_or(self.row_start_at(self.held_rows), |reach| reach.cells)
    }

    pub fn rows(&self) -> usize {
        self.reach.as_ref().map_or(self.grid.witcher_hps.len(), Reach::rows)
    }

    /// The columns of a row that are solved for one task.
    pub fn columns_of(&self, row: usize, task: usize) -> Range<usize> {
        self.reach.as_ref().map_or(1..self.grid.columns, |reach| reach.columns(row, task))
    }

    /// The cell at which a line's column 0 is, or would be.
    pub fn line(&self, row: usize, pending: usize) -> usize {
        match &self.reach {
            Some(reach) => reach.lines[row * self.grid.lines + pending],
            None if row == 0 => self.row_start_at(0),
            None => self.row_start_at(1 + (row - 1) % (self.held_rows - 1)) + pending * self.grid.columns,
        }
    }

    pub fn list_lines(&self, row: usize, lines: &mut Vec<usize>) {
        match &self.reach {
            Some(reach) => lines.extend_from_slice(&reach.lines[row * self.grid.lines..][..self.grid.lines]),
            None => lines.extend((0..self.grid.lines).map(|pending| self.line(row, pending))),
        }
    }

    /// The cell of a position, if it is solved or the witcher has fallen.
    pub fn cell(&self, witcher_hp: u32, monster_hp: u32, pending: usize) -> Option<usize> {
        let (row, column) = self.grid.row_and_column(witcher_hp, monster_hp)?;
        let is_held = row == 0 || self.columns_of(row, self.order.task_of_pending(pending)).contains(&column);
        is_held.then(|| self.line(row, pending) + column)
    }

    /// A margin comes first, because lanes are read whole also where the monster falls in some of them.
    fn row_start_at(&self, place: usize) -> usize {
        LANES + place * self.grid.lines * self.grid.columns
    }
}
