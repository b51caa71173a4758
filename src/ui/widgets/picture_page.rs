//! A wide picture over some lines, for the ends of things.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::Scroll;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::{Canvas, wrap_all};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

/// The picture gives way to the words, down to this.
const FEWEST_PICTURE_ROWS: u16 = 6;

pub struct PicturePage {
    pub picture: &'static str,
    pub title: String,
    pub tone: Tone,
    pub lines: Vec<(Tone, String)>,
    /// Left free between the picture and the words.
    pub chart_rows: u16,
}

impl PicturePage {
    /// Returns the chart's rows.
    pub fn draw(&self, c: &mut Canvas, area: Rect, scroll: &mut Scroll) -> Rect {
        let sprite = Sprite::picture_page(self.picture);
        let scale = sprite.scale_for(area.width.saturating_sub(4), area.height.saturating_sub(14)).min(2);
        let (columns, picture_rows) = (sprite.width() * scale, sprite.height() * scale / 2);
        let lines = wrap_all(&self.lines, sprite.width());
        let needed = self.chart_rows + lines.len() as u16;
        let inside = c.window(area, (columns + 4, picture_rows + needed + 2 + scale), &self.title, self.tone);
        let spare = inside.height.saturating_sub(needed);
        // A chart as tall as a picture takes its place.
        let gives_way = spare < FEWEST_PICTURE_ROWS && self.chart_rows > 2 * FEWEST_PICTURE_ROWS;
        let shown_rows = if gives_way { 0 } else { spare.clamp(FEWEST_PICTURE_ROWS, picture_rows) };
        let [picture, rest] = inside.layout(&Layout::vertical([Length(shown_rows), Fill(1)]));
        // It is mostly the ground that gets cut, which spares the heads.
        let (cut, scale) = (i32::from(picture_rows - shown_rows) / 2, i32::from(scale));
        c.paint(picture, |x, y| sprite.at(x / scale, (y + cut) / scale, Dye::Natural));
        let rest = rest.middle(sprite.width(), needed);
        scroll.draw(c, rest.below(self.chart_rows), &lines);
        rest.top_rows(self.chart_rows)
    }
}
