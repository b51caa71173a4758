//! Cutting rectangles. No cut can panic or leave its parent, whatever the size.

use ratatui::layout::{Margin, Rect};

pub trait Cut: Sized {
    /// The top rows, and the rest.
    fn cut_top(self, rows: u16) -> (Rect, Rect);
    /// The rest, and the bottom rows.
    fn cut_bottom(self, rows: u16) -> (Rect, Rect);
    /// The left columns, and the rest.
    fn cut_left(self, columns: u16) -> (Rect, Rect);
    /// The rest, and the right columns.
    fn cut_right(self, columns: u16) -> (Rect, Rect);
    fn middle(self, width: u16, height: u16) -> Rect;
    fn inset(self, columns: u16, rows: u16) -> Rect;

    fn row(self, index: u16) -> Rect {
        self.below(index).cut_top(1).0
    }

    fn below(self, rows: u16) -> Rect {
        self.cut_top(rows).1
    }

    fn after(self, columns: u16) -> Rect {
        self.cut_left(columns).1
    }

    /// One of `count` columns of equal width.
    fn column(self, index: usize, count: usize) -> Rect;
}

impl Cut for Rect {
    fn cut_top(self, rows: u16) -> (Rect, Rect) {
        let rows = rows.min(self.height);
        (Rect { height: rows, ..self }, Rect { y: self.y + rows, height: self.height - rows, ..self })
    }

    fn cut_bottom(self, rows: u16) -> (Rect, Rect) {
        self.cut_top(self.height.saturating_sub(rows))
    }

    fn cut_left(self, columns: u16) -> (Rect, Rect) {
        let columns = columns.min(self.width);
        (Rect { width: columns, ..self }, Rect { x: self.x + columns, width: self.width - columns, ..self })
    }

    fn cut_right(self, columns: u16) -> (Rect, Rect) {
        self.cut_left(self.width.saturating_sub(columns))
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
        self.cut_left(edge(index + 1)).0.after(edge(index))
    }
}
