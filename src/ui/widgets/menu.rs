//! A list with one row selected.

use ratatui::layout::Rect;

use crate::ui::canvas::Canvas;
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

#[derive(Debug, Clone, Copy, Default)]
pub struct Menu {
    pub selected: usize,
}

impl Menu {
    /// Moves the selection, and says whether its row was chosen: by Enter, or by a second click.
    pub fn chooses(&mut self, intent: Intent, rows: usize) -> bool {
        match intent {
            Intent::Up => self.selected = (self.selected + rows - 1) % rows,
            Intent::Down => self.selected = (self.selected + 1) % rows,
            Intent::Pick(row) => return std::mem::replace(&mut self.selected, row.min(rows - 1)) == row,
            _ => {}
        }
        intent == Intent::Confirm
    }

    /// `row` fills in one line, after the pointer.
    pub fn draw(&self, c: &mut Canvas, area: Rect, rows: usize, mut row: impl FnMut(&mut Canvas, Rect, usize)) {
        let pitch = if usize::from(area.height) + 1 >= rows * 2 { 2 } else { 1 };
        let first = (self.selected + 1).saturating_sub(area.height.into());
        c.scrollbar(area, first, rows);
        for (index, line) in (first..rows).zip(area.rows().step_by(pitch)) {
            c.choice(line, index, self.selected);
            row(c, line.after(2).before(1), index);
        }
    }
}

impl Canvas<'_> {
    /// Makes a list's entry clickable, and points at it if it is the selected one. Its words go on top.
    pub fn choice(&mut self, place: Rect, index: usize, selected: usize) {
        if index == selected {
            self.point_at(place);
        }
        self.target(place, Intent::Pick(index));
    }

    pub fn point_at(&mut self, place: Rect) {
        self.clear(place, Tone::Raised);
        self.write(place, "▶", Tone::Accent.bold());
    }
}

/// The choice before `current` for [`Intent::Left`], and otherwise the one after, wrapping round.
pub fn cycled<T: Copy + PartialEq>(all: &[T], current: T, intent: Intent) -> T {
    let at = all.iter().position(|&it| it == current).unwrap_or(0);
    all[(at + if intent == Intent::Left { all.len() - 1 } else { 1 }) % all.len()]
}
