//! Small steps within an area. ratatui's `Layout` shares space out in proportions, but takes too long for the first frame.

use ratatui::layout::{Margin, Rect};

/// No step can panic or leave its parent, whatever the size.
pub trait Within: Sized {
    fn top_rows(self, rows: u16) -> Rect;
    fn bottom_rows(self, rows: u16) -> Rect;
    fn left_columns(self, columns: u16) -> Rect;
    fn right_columns(self, columns: u16) -> Rect;
    /// What is left without so many rows at the top, rows at the bottom, columns at the left or columns at the right.
    fn below(self, rows: u16) -> Rect;
    fn above(self, rows: u16) -> Rect;
    fn after(self, columns: u16) -> Rect;
    fn before(self, columns: u16) -> Rect;
    fn middle(self, width: u16, height: u16) -> Rect;
    fn inset(self, columns: u16, rows: u16) -> Rect;
    /// One of `count` columns of equal width.
    fn column(self, index: usize, count: usize) -> Rect;

    fn row(self, index: u16) -> Rect {
        self.below(index).top_rows(1)
    }
}

impl Within for Rect {
    fn top_rows(self, rows: u16) -> Rect {
        Rect { height: rows.min(self.height), ..self }
    }

    fn bottom_rows(self, rows: u16) -> Rect {
        self.below(self.height.saturating_sub(rows))
    }

    fn left_columns(self, columns: u16) -> Rect {
        Rect { width: columns.min(self.width), ..self }
    }

    fn right_columns(self, columns: u16) -> Rect {
        self.after(self.width.saturating_sub(columns))
    }

    fn below(self, rows: u16) -> Rect {
        Rect { y: self.y + rows.min(self.height), ..self.above(rows) }
    }

    fn above(self, rows: u16) -> Rect {
        Rect { height: self.height.saturating_sub(rows), ..self }
    }

    fn after(self, columns: u16) -> Rect {
        Rect { x: self.x + columns.min(self.width), ..self.before(columns) }
    }

    fn before(self, columns: u16) -> Rect {
        Rect { width: self.width.saturating_sub(columns), ..self }
    }

    fn middle(self, width: u16, height: u16) -> Rect {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Rect { x: self.x + (self.width - width) / 2, y: self.y + (self.height - height) / 2, width, height }
    }

    fn inset(self, columns: u16, rows: u16) -> Rect {
        self.inner(Margin::new(columns, rows))
    }

    fn column(self, index: usize, count: usize) -> Rect {
        let edge = |index: usize| (usize::from(self.width) * index / count.max(1)) as u16;
        self.left_columns(edge(index + 1)).after(edge(index))
    }
}
