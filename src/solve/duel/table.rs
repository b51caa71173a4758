//! The figures of every position, filled in from low hp to high. Nobody heals, so each needs only those below it.

use std::ops::Range;

use super::layout::Layout;
use super::sweep::{BLOCK, Objective, Run, Sweep};
use crate::rules::duel::Mood;
use crate::solve::{Cancel, Unsolved};

/// One figure, in the cells of a [`Layout`].
pub(super) type Table = Vec<f64>;

/// The win chances, and each of the other figures among the choices that keep them.
struct Sweeps<'a> {
    layout: &'a Layout,
    wins: Sweep<'a>,
    others: Vec<Sweep<'a>>,
    /// By task and then mood, columns in which a win is known to be certain.
    certain: Vec<[Range<usize>; 2]>,
}

/// The table of win chances comes first, and then one for each of the others.
pub(super) fn fill(layout: &Layout, others: &[Objective], cancel: &Cancel) -> Result<Vec<Table>, Unsolved> {
    let grid = &layout.grid;
    let mut sweeps = Sweeps {
        layout,
        wins: Sweep::new(Objective::WinChance, layout),
        others: others.iter().map(|&objective| Sweep::new(objective, layout)).collect(),
        certain: vec![[0..0, 0..0]; layout.order.tasks.len()],
    };
    for row in 1..layout.rows() {
        cancel.check()?;
        cancel.report(row, layout.rows());
        let rows_after = grid.rows_after(row);
        sweeps.each(|sweep| sweep.start_row(&rows_after));
        for block in pieces(1..grid.columns, BLOCK) {
            sweeps.solve_block(row, block);
        }
    }
    Ok(std::iter::once(sweeps.wins).chain(sweeps.others).map(|sweep| sweep.cells).collect())
}

impl Sweeps<'_> {
    fn each(&mut self, act: impl Fn(&mut Sweep)) {
        std::iter::once(&mut self.wins).chain(&mut self.others).for_each(act);
    }

    fn solve_block(&mut self, row: usize, block: Range<usize>) {
        let Layout { grid, order, .. } = self.layout;
        self.each(|sweep| sweep.block_start = block.start);
        for group in &order.groups {
            for mood in [Mood::Enraged, Mood::Calm] {
                for window in pieces(overlap(&block, &grid.columns_in(mood)), group.widest) {
                    for task in group.tasks.clone() {
                        self.solve_task(task, overlap(&window, &self.layout.columns_of(row, task)), mood);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn solve_task(&mut self, index: usize, columns: Range<usize>, mood: Mood) {
        let (task, floor) = (self.layout.order.tasks[index], self.layout.grid.floor_under(columns.start));
        let run = Run { first: columns.start, len: columns.len(), floor, mood };
        if run.len == 0 {
            return;
        }
        if self.others.is_empty() {
            return self.wins.solve_unless_certain(task, run, &mut self.certain[index][mood as usize]);
        }
        self.wins.solve(task, run, &[]);
        match &mut self.others[..] {
            [hp, turns] if turns.objective == Objective::FewestTurnsKeepingHp => {
                hp.solve(task, run, &[&self.wins]);
                turns.solve(task, run, &[&self.wins, hp]);
            }
            others => others.iter_mut().for_each(|sweep| sweep.solve(task, run, &[&self.wins])),
        }
    }
}

#[inline(always)]
fn overlap(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}

#[inline(always)]
fn pieces(mut rest: Range<usize>, widest: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let piece = rest.start..rest.start + rest.len().min(widest);
        rest.start = piece.end;
        Some(piece).filter(|piece| !piece.is_empty())
    })
}
