//! Bars, columns and stars.

use ratatui::layout::Rect;

use crate::game::Stars;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Look, Tone};

pub fn stars(earned: Stars) -> String {
    Stars::EACH.into_iter().map(|star| if star <= earned { '★' } else { '☆' }).collect()
}

impl Canvas<'_> {
    /// A bar filled to `share`, with a trail up to `trail` for what is being lost. Anything above 0 shows.
    pub fn bar(&mut self, area: Rect, share: f32, trail: f32, tone: Tone) {
        let cells = |share: f32| (share * f32::from(area.width)).ceil() as u16;
        for at in area.positions() {
            match at.x - area.x {
                x if x < cells(share) => self.put(at.x, at.y, "█", tone),
                x if x < cells(trail) => self.put(at.x, at.y, "▒", Tone::Text),
                _ => self.put(at.x, at.y, "░", Tone::Border),
            }
        }
    }

    /// A column that rises from the bottom of its area to `share` of its height.
    pub fn column(&mut self, area: Rect, share: f64, look: impl Into<Look> + Copy) {
        const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let eighths = ((share * f64::from(area.height) * 8.0).round() as usize).max(1);
        for at in area.positions() {
            if let Some(filled) = eighths.checked_sub(usize::from(area.bottom() - 1 - at.y) * 8 + 1) {
                self.put(at.x, at.y, EIGHTHS[filled.min(7)], look);
            }
        }
    }
}
