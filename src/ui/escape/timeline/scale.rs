//! Which minutes are in view, and in which columns.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use crate::rules::escape::Minute;
use crate::ui::layout::Within;

/// The view scrolls before its focus comes this close to an edge.
const LOOK_AHEAD: u32 = 6;

/// A minute has at least one column. Where a room nearly fits, some share theirs, so that all of it shows.
pub struct Scale {
    pub area: Rect,
    pub first: Minute,
    pub count: u32,
}

impl Scale {
    pub fn new(area: Rect, last: Minute, focus: Minute, scroll: &mut Minute) -> Self {
        let (minutes, columns) = (last.0 + 1, u32::from(area.width.max(1)));
        let count = if minutes * 4 <= columns * 5 { minutes } else { columns };
        let earliest = (focus.0 + LOOK_AHEAD + 1).saturating_sub(count);
        scroll.0 = scroll.0.max(earliest).min(focus.0.saturating_sub(LOOK_AHEAD)).min(minutes - count);
        Self { area, first: *scroll, count }
    }

    pub fn minutes(&self) -> impl Iterator<Item = Minute> + use<> {
        (self.first.0..self.first.0 + self.count).map(Minute)
    }

    pub fn shows(&self, minute: Minute) -> bool {
        (self.first..self.first + self.count).contains(&minute)
    }

    /// The columns of those of these minutes that are in view, over these rows.
    pub fn stretch(&self, minutes: RangeInclusive<Minute>, rows: Rect) -> Rect {
        let edge = |minute: Minute| {
            (minute.since(self.first).min(self.count) * u32::from(self.area.width) / self.count) as u16
        };
        let is_in_view = !minutes.is_empty() && self.shows(*minutes.start());
        let (left, right) = (edge(*minutes.start()), edge(*minutes.end() + 1));
        let columns = self.area.left_columns(right.max(left + u16::from(is_in_view))).after(left);
        Rect { y: rows.y, height: rows.height, ..columns }
    }

    pub fn span(&self, minute: Minute, rows: Rect) -> Rect {
        self.stretch(minute..=minute, rows)
    }

    /// The first column of a minute.
    pub fn mark(&self, minute: Minute, rows: Rect) -> Rect {
        self.span(minute, rows).left_columns(1)
    }
}
