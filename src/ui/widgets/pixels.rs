//! Pixels, two to a cell. Without colour or without Unicode they become shades of plain characters.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;
use crate::ui::theme::{Depth, Ink};

/// A picture built up in layers, as wide as its area and twice as high.
pub struct Pixels {
    area: Rect,
    inks: Vec<Option<Ink>>,
}

impl Pixels {
    pub fn new(area: Rect) -> Self {
        Self { area, inks: vec![None; area.area() as usize * 2] }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.area.width.into(), i32::from(self.area.height) * 2)
    }

    pub fn set(&mut self, x: i32, y: i32, ink: Ink) {
        let (width, height) = self.size();
        if (0..width).contains(&x) && (0..height).contains(&y) {
            self.inks[(y * width + x) as usize] = Some(ink);
        }
    }

    /// A square of `size` pixels.
    pub fn dot(&mut self, x: i32, y: i32, size: i32, ink: Ink) {
        (0..size * size).for_each(|at| self.set(x + at % size, y + at / size, ink));
    }

    /// Draws a sprite from its top left corner. `place` may move each of its pixels, or drop it.
    pub fn sprite(
        &mut self,
        sprite: &Sprite,
        corner: (i32, i32),
        scale: i32,
        dye: Dye,
        place: impl Fn(i32, i32) -> Option<(i32, i32)>,
    ) {
        for y in 0..sprite.height().into() {
            for x in 0..sprite.width().into() {
                if let Some((ink, (x, y))) = sprite.at(x, y, dye).zip(place(x, y)) {
                    self.dot(corner.0 + x * scale, corner.1 + y * scale, scale, ink);
                }
            }
        }
    }

    pub fn show(&self, c: &mut Canvas) {
        let width = self.size().0;
        c.paint(self.area, |x, y| self.inks[(y * width + x) as usize]);
    }
}

impl Canvas<'_> {
    /// Asks for the colour of every pixel of an area. Cells with none are left as they are.
    pub fn paint(&mut self, area: Rect, colour: impl Fn(i32, i32) -> Option<Ink>) {
        let theme = self.theme;
        for at in area.positions() {
            let (x, y) = (i32::from(at.x - area.x), i32::from(at.y - area.y) * 2);
            let (top, bottom) = (colour(x, y), colour(x, y + 1));
            let Some((ink, cell)) = top.or(bottom).zip(self.buffer.cell_mut(at)) else { continue };
            let (halves, shades) = if theme.ascii {
                (["'", "."], [":", "+", "#", "@"])
            } else {
                (["▀", "▄"], ["░", "▒", "▓", "█"])
            };
            (cell.fg, cell.modifier) = (theme.color(ink), Modifier::empty());
            match (top, bottom) {
                (Some(top), Some(bottom)) if theme.ascii || theme.depth == Depth::Mono => cell.set_symbol(
                    shades[usize::from(top.brightness().midpoint(bottom.brightness()).saturating_sub(25) / 52).min(3)],
                ),
                (Some(_), Some(bottom)) => cell.set_symbol("▀").set_bg(theme.color(bottom)),
                // Half a dark pixel would be brighter than a whole one.
                _ if theme.depth == Depth::Mono && !theme.ascii && ink.brightness() < 77 => cell.set_symbol(shades[0]),
                _ => cell.set_symbol(halves[usize::from(top.is_none())]),
            };
        }
    }

    /// Draws a sprite in the middle of an area, as large as fits.
    pub fn sprite(&mut self, area: Rect, sprite: &Sprite, dye: Dye) {
        let scale = sprite.scale_for(area.width, area.height);
        let place = area.middle(sprite.width() * scale, (sprite.height() * scale).div_ceil(2));
        let scale = i32::from(scale);
        if scale == 1 {
            self.paint(place, |x, y| sprite.at(x, y, dye))
        } else {
            self.paint(place, |x, y| sprite.at(x / scale, y / scale, dye))
        }
    }
}
