//! A model's edges as the places in a grid that they read from.

use indexmap::IndexSet;

use super::grid::Grid;
use super::lanes::LANES;
use super::model::{Model, index_of};
use super::order::Order;

#[derive(Debug, Clone, Copy)]
pub(super) struct Wire {
    pub chance: f64,
    /// Which blow's row it reads. The row after the blows' holds the spreads.
    pub source: u32,
    /// In columns.
    pub dealt: u32,
    /// Where its line starts in that row.
    pub line: usize,
}

/// Damage that is uniform over many columns. Its mean slides along with the monster's hp, in a line of its own, so
/// it costs two terms whatever its width.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Spread {
    pub source: usize,
    pub line: usize,
    pub low: usize,
    pub high: usize,
}

pub(super) struct Wiring {
    /// One for each of the model's edges.
    pub wires: Vec<Wire>,
    pub spreads: IndexSet<Spread>,
    pub order: Order,
    /// How many columns can be solved side by side.
    pub widest: usize,
}

impl Wiring {
    pub fn of(model: &Model, grid: &Grid) -> Self {
        let (mut wires, mut spreads, mut widest) = (Vec::new(), IndexSet::new(), LANES);
        for edge in &model.edges {
            let source = grid.blows.partition_point(|&blow| blow < edge.taken);
            let [low, high] = [edge.low, edge.high].map(|damage| (damage / grid.step) as usize);
            let line = edge.pending * grid.columns;
            if edge.taken == 0 && high > 0 {
                widest = widest.min(low);
            }
            wires.push(if low == high {
                Wire { chance: edge.chance, source: source as u32, dealt: low as u32, line }
            } else {
                let line = index_of(&mut spreads, Spread { source, line, low, high }) * (grid.columns + LANES);
                Wire { chance: edge.chance, source: grid.blows.len() as u32, dealt: 0, line }
            });
        }
        Self { wires, spreads, order: Order::of(model), widest }
    }
}
