//! The part of a grid that a fight can reach from one position: for each row and task, a span of columns.

use std::ops::Range;

use super::grid::Grid;
use super::lanes::LANES;
use super::order::{Link, Order};

/// With more rows times tasks, the spans would take more memory than they are likely to save.
const MOST_SPANS: usize = 1 << 20;

pub(super) struct Reach {
    /// The span of each task, row by row.
    spans: Vec<Span>,
    tasks: usize,
    /// By row and then pending stance: the cell at which its column 0 would be.
    pub lines: Vec<usize>,
    pub cells: usize,
}

/// The first and the last column that can be reached.
#[derive(Clone, Copy, PartialEq)]
struct Span(u32, u32);

impl Span {
    const EMPTY: Self = Self(u32::MAX, 0);

    fn is_empty(self) -> bool {
        self.0 > self.1
    }

    fn covering(self, other: Self) -> Self {
        if other.is_empty() { self } else { Self(self.0.min(other.0), self.1.max(other.1)) }
    }

    /// Where a link leads from here. A fallen monster needs no figure.
    fn after(self, link: &Link, grid: &Grid) -> Self {
        let Self(mut first, mut last) = self;
        if let Some(mood) = link.only {
            let columns = grid.columns_in(mood);
            (first, last) = (first.max(columns.start as u32), last.min(columns.end as u32 - 1));
        }
        if first > last {
            return Self::EMPTY;
        }
        let after = |column: u32, dealt| grid.column_after(column as usize, dealt) as u32;
        Self(after(first, link.dealt.1).max(1), after(last, link.dealt.0))
    }
}

impl Reach {
    pub fn from(grid: &Grid, order: &Order, (row, column, task): (usize, usize, usize)) -> Option<Self> {
        let (rows, tasks) = (row + 1, order.tasks.len());
        if rows * tasks > MOST_SPANS {
            return None;
        }
        let mut reach = Self { spans: vec![Span::EMPTY; rows * tasks], tasks, lines: Vec::new(), cells: 0 };
        reach.spans[row * tasks + task] = Span(column as u32, column as u32);
        for row in (1..rows).rev() {
            let rows_after = grid.rows_after(row);
            for group in order.groups.iter().rev() {
                while reach.spread(group.tasks.clone(), &rows_after, grid, order) {}
            }
        }
        reach.spans[..tasks].fill(Span::EMPTY);
        reach.pack(rows, grid, order);
        Some(reach)
    }

    pub fn rows(&self) -> usize {
        self.spans.len() / self.tasks
    }

    pub fn columns(&self, row: usize, task: usize) -> Range<usize> {
        match self.spans.get(row * self.tasks + task) {
            Some(span) if !span.is_empty() => span.0 as usize..span.1 as usize + 1,
            _ => 0..0,
        }
    }

    /// Follows every link of a group once, and says whether that widened a task which it had already been through.
    fn spread(&mut self, group: Range<usize>, rows_after: &[usize], grid: &Grid, order: &Order) -> bool {
        let mut goes_on = false;
        for task in group.clone().rev() {
            let span = self.spans[rows_after[0] * self.tasks + task];
            if span.is_empty() {
                continue;
            }
            for link in &order.links[task] {
                let target = &mut self.spans[rows_after[link.blow] * self.tasks + link.to];
                let wider = target.covering(span.after(link, grid));
                goes_on |= link.blow == 0 && link.to >= task && wider != *target;
                *target = wider;
            }
        }
        goes_on
    }

    /// Lays the reached spans end to end, after a line of zeros that stands for every line without one.
    fn pack(&mut self, rows: usize, grid: &Grid, order: &Order) {
        self.cells = LANES + grid.columns + LANES;
        for row in 0..rows {
            for pending in 0..grid.lines {
                let columns = self.columns(row, order.task_of_pending(pending));
                self.lines.push(if columns.is_empty() { LANES } else { self.cells - columns.start });
                self.cells += columns.len();
            }
        }
    }
}
