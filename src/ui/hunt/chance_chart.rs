//! The estimated chance through a whole hunt, as columns over the letters of its places.

use ratatui::layout::Rect;

use crate::game::hunt::{ChanceReview, STEPS, Spot};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::theme::{Depth, Tone};

const GUTTER: u16 = 5;

pub struct ChanceChart<'a> {
    pub review: &'a ChanceReview,
    /// Another hunt of the same seed, which is drawn as dots.
    pub other: Option<&'a ChanceReview>,
    pub selected: usize,
}

impl ChanceChart<'_> {
    pub fn draw(&self, c: &mut Canvas, area: Rect) {
        let (plot, text) = (area.after(GUTTER).above(2), c.text);
        let (letters, marks) = (area.after(GUTTER).bottom_rows(2).row(0), area.after(GUTTER).bottom_rows(1));
        for (row, chance) in [(0, 1.0), (plot.height.saturating_sub(1), 0.0)] {
            c.write_right(area.left_columns(GUTTER - 1).row(row), &text.percent(chance, 0), Tone::Faint);
        }
        let pitch = (plot.width / Spot::COUNT as u16).max(1);
        for x in 0..pitch * Spot::COUNT as u16 {
            let column = plot.after(x).left_columns(1);
            let step = usize::from(x / pitch);
            if let Some(shown) = moments_at(self.review, x, pitch) {
                let (moments, is_selected) = (&self.review.moments[shown.clone()], shown.contains(&self.selected));
                let tone = match moments.iter().any(|it| self.review.is_mistake(it)) {
                    _ if is_selected => Tone::Accent,
                    true => Tone::Bad,
                    false => [Tone::Teal, Tone::Good, Tone::Info][step / (STEPS + 1)],
                };
                let fading = if is_selected { 0.0 } else { 0.3 + 0.12 * (step % 2) as f32 };
                let chance = self.review.moments[shown.end - 1].after();
                c.column(column, chance, c.theme.faded(tone, fading));
                // Without colour, shades tell the places and the cursor apart.
                if c.theme.depth == Depth::Mono && !is_selected {
                    // A column is rounded to eighths of a row, so a row that lacks under half of one is whole.
                    let whole_rows = (chance * f64::from(plot.height) + 0.06) as u16;
                    c.fill(column.bottom_rows(whole_rows), ["▒", "░"][step % 2], tone);
                }
                c.target(Rect { height: area.height, ..column }, Intent::Pick(shown.start));
                if is_selected {
                    c.write(marks.after(x), "▲", Tone::Accent.bold());
                }
            }
            if let Some((other, shown)) = self.other.and_then(|other| Some((other, moments_at(other, x, pitch)?))) {
                let below_the_top = (1.0 - other.moments[shown.end - 1].after()) * f64::from(plot.height);
                c.write(column.row((below_the_top as u16).min(plot.height.saturating_sub(1))), "•", Tone::Rose.bold());
            }
        }
        if let Some(last) = self.review.moments.last() {
            for ((spot, _), step) in last.end.route().zip(0..) {
                let look = if spot.step == STEPS { Tone::Text.bold() } else { Tone::Faint.into() };
                c.write_centred(
                    letters.after(step * pitch).left_columns(pitch),
                    &text.of("letter", last.end.place(spot)),
                    look,
                );
            }
        }
        for (point, number) in self.review.turning_points().into_iter().zip(1..) {
            let has_it = |&x: &u16| moments_at(self.review, x, pitch).is_some_and(|it| it.contains(&point.moment()));
            if let Some(x) = (0..pitch * Spot::COUNT as u16).find(has_it) {
                c.write(marks.after(x), &format!("{number}"), Tone::Fire.marked_if(point.moment() == self.selected));
            }
        }
    }
}

/// The moments that one column stands for. Each place shares its columns out among its moments.
fn moments_at(review: &ChanceReview, x: u16, pitch: u16) -> Option<std::ops::Range<usize>> {
    let (step, part, pitch) = (usize::from(x / pitch), usize::from(x % pitch), usize::from(pitch));
    let first = review.moments.partition_point(|it| it.step() < step);
    let count = review.moments.partition_point(|it| it.step() <= step) - first;
    let start = part * count / pitch;
    (count > 0).then(|| first + start..first + ((part + 1) * count / pitch).max(start + 1))
}
