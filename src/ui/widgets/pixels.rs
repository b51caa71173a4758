//! Pixels, two to a cell. Without colour or without Unicode they become shades of plain characters.

use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Within;
use crate::ui::theme::{Depth, Ink, Theme};

const UPPER_HALF: Cell = Cell::new("▀");
const LOWER_HALF: Cell = Cell::new("▄");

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

    pub fn get(&self, x: i32, y: i32) -> Option<Ink> {
        let (width, height) = self.size();
        if x >= 0 && x < width && y >= 0 && y < height { self.inks[(y * width + x) as usize] } else { None }
    }

    pub fn set(&mut self, x: i32, y: i32, ink: Ink) {
        let (width, height) = self.size();
        if x >= 0 && x < width && y >= 0 && y < height {
            self.inks[(y * width + x) as usize] = Some(ink);
        }
    }

    /// A square of `size` pixels.
    pub fn dot(&mut self, x: i32, y: i32, size: i32, ink: Ink) {
        for y in y..y + size {
            for x in x..x + size {
                self.set(x, y, ink);
            }
        }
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

    /// Draws a sprite as it is.
    pub fn stamp(&mut self, sprite: &Sprite, corner: (i32, i32), scale: i32, dye: Dye) {
        self.sprite(sprite, corner, scale, dye, |x, y| Some((x, y)));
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
        for row in area.intersection(self.buffer.area).rows().filter(|row| !row.is_empty()) {
            let y = i32::from(row.y - area.y) * 2;
            for (x, cell) in (0..).zip(self.cells_of(row)) {
                match (colour(x, y), colour(x, y + 1)) {
                    (None, None) => {}
                    (top, bottom) if theme.ascii || theme.depth == Depth::Mono => shade(cell, top, bottom, &theme),
                    (Some(top), Some(bottom)) => {
                        *cell = UPPER_HALF;
                        (cell.fg, cell.bg) = (theme.color(top), theme.color(bottom));
                    }
                    (top @ Some(ink), None) | (top @ None, Some(ink)) => {
                        let ground = cell.bg;
                        *cell = if top.is_some() { UPPER_HALF } else { LOWER_HALF };
                        (cell.fg, cell.bg) = (theme.color(ink), ground);
                    }
                }
            }
        }
    }

    /// As [`Self::sprite`], but one that is too large is drawn at half its size.
    pub fn sprite_within(&mut self, area: Rect, sprite: &Sprite, dye: Dye) {
        if sprite.width() <= area.width && sprite.height() <= area.height * 2 {
            return self.sprite(area, sprite, dye);
        }
        self.paint(area.middle(sprite.width() / 2, sprite.height().div_ceil(4)), |x, y| {
            let inks =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(across, down)| sprite.at(x * 2 + across, y * 2 + down, dye));
            let inks: Vec<Ink> = inks.into_iter().flatten().collect();
            // The commonest colour keeps edges sharp, where a mean would blur them.
            let likes = |ink: &&Ink| (inks.iter().filter(|other| other == ink).count(), ink.brightness());
            inks.iter().max_by_key(likes).filter(|_| inks.len() >= 2).copied()
        });
    }

    /// Draws a sprite in the middle of an area, as large as fits.
    pub fn sprite(&mut self, area: Rect, sprite: &Sprite, dye: Dye) {
        let scale = sprite.scale_for(area.width, area.height);
        let place = area.middle(sprite.width() * scale, (sprite.height() * scale).div_ceil(2));
        let scale = i32::from(scale);
        self.paint(place, |x, y| sprite.at(x / scale, y / scale, dye));
    }
}

/// Two pixels as one character, by how bright they are.
fn shade(cell: &mut Cell, top: Option<Ink>, bottom: Option<Ink>, theme: &Theme) {
    let Some(ink) = top.or(bottom) else { return };
    let (halves, shades) =
        if theme.ascii { (["'", "."], [":", "+", "#", "@"]) } else { (["▀", "▄"], ["░", "▒", "▓", "█"]) };
    let level =
        usize::from(ink.brightness().midpoint(bottom.unwrap_or(ink).brightness()).saturating_sub(25) / 52).min(3);
    // Half a dark pixel, drawn solid, would be brighter than a whole one.
    let is_whole = top.is_some() && bottom.is_some() || level == 0 && !theme.ascii;
    if let Some((top, bottom)) = top.zip(bottom).filter(|_| theme.depth > Depth::Mono) {
        // Plain ASCII can still have colour, and a coloured blank reads better than any letter.
        *cell = Cell::EMPTY;
        cell.bg = theme.color(top.towards(bottom, 0.5));
        return;
    }
    cell.set_symbol(if is_whole { shades[level] } else { halves[usize::from(top.is_none())] });
    (cell.fg, cell.modifier) = (theme.color(ink), Modifier::empty());
}
