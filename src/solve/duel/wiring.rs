//! A model's edges as the places in a grid that they read from.

use super::grid::Grid;
use super::model::{Model, Numbered};

#[derive(Debug, Clone, Copy)]
pub(super) struct Wire {
    pub chance: f64,
    /// The damage to the monster, in columns.
    pub dealt: u32,
    /// Its place among the lines in sight: those of each blow's row, and then the spreads'.
    pub line: u32,
}

/// Damage that is uniform over many columns. Its mean slides along with the monster's hp, in a line of its own, so
/// it costs two terms whatever its width.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Spread {
    pub line: usize,
    pub low: usize,
    pub high: usize,
}

/// What a line in sight holds.
pub(super) enum LineContent {
    Pending { blow: usize, pending: usize },
    Spread(usize),
}

pub(super) struct Wiring {
    /// One for each of the model's edges.
    pub wires: Vec<Wire>,
    pub spreads: Numbered<Spread>,
    lines_a_row: usize,
    first_spread: usize,
}

impl Wiring {
    pub fn of(model: &Model, grid: &Grid) -> Self {
        let (mut wires, mut spreads) = (Vec::new(), Numbered::default());
        let first_spread = grid.blows.len() * grid.lines;
        for edge in &model.edges {
            let blow = grid.blows.partition_point(|&blow| blow < edge.taken);
            let [low, high] = [edge.low, edge.high].map(|damage| (damage / grid.step) as usize);
            let line = blow * grid.lines + edge.pending;
            let (dealt, line) = match low == high {
                true => (low, line),
                false => (0, first_spread + spreads.insert_full(Spread { line, low, high }).0),
            };
            wires.push(Wire { chance: edge.chance, dealt: dealt as u32, line: line as u32 });
        }
        Self { wires, spreads, lines_a_row: grid.lines, first_spread }
    }

    pub fn line(&self, line: usize) -> LineContent {
        match line.checked_sub(self.first_spread) {
            Some(spread) => LineContent::Spread(spread),
            None => LineContent::Pending { blow: line / self.lines_a_row, pending: line % self.lines_a_row },
        }
    }

    pub fn spread_line(&self, spread: usize) -> usize {
        self.first_spread + spread
    }
}
