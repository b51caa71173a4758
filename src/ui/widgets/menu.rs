//! A list with one row selected.

use ratatui::layout::Rect;

use crate::ui::canvas::Canvas;
use crate::ui::keymap::Act;
use crate::ui::layout::Cut;
use crate::ui::theme::Tone;

#[derive(Debug, Clone, Copy, Default)]
pub struct Menu {
    pub selected: usize,
}

impl Menu {
    /// Moves the selection, and says whether its row was chosen: by Enter, or by a second click.
    pub fn chooses(&mut self, act: Act, rows: usize) -> bool {
        match act {
            Act::Up => self.selected = (self.selected + rows - 1) % rows,
            Act::Down => self.selected = (self.selected + 1) % rows,
            Act::Pick(row) => return std::mem::replace(&mut self.selected, row.min(rows - 1)) == row,
            _ => {}
        }
        act == Act::Confirm
    }

    /// `row` fills in one line, after the pointer.
    pub fn draw(&self, c: &mut Canvas, area: Rect, rows: usize, mut row: impl FnMut(&mut Canvas, Rect, usize)) {
        let pitch = if usize::from(area.height) + 1 >= rows * 2 { 2 } else { 1 };
        let first = (self.selected + 1).saturating_sub(area.height.into());
        for (index, line) in (first..rows).zip(area.rows().step_by(pitch)) {
            if index == self.selected {
                c.clear(line, Tone::Raised);
                c.write(line, "▶", Tone::Accent.bold());
            }
            c.target(line, Act::Pick(index));
            row(c, line.after(2).cut_right(1).0, index);
        }
    }
}

/// The choice before `current` for [`Act::Left`], and otherwise the one after, wrapping round.
pub fn cycled<T: Copy + PartialEq>(all: &[T], current: T, act: Act) -> T {
    let at = all.iter().position(|&it| it == current).unwrap_or(0);
    all[(at + if act == Act::Left { all.len() - 1 } else { 1 }) % all.len()]
}
