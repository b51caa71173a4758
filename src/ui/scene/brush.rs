//! The strokes that scenes are painted with.

use super::stage::{Plot, Point};
use crate::ui::art::{Dye, Sprite};
use crate::ui::theme::Ink;
use crate::ui::widgets::Pixels;

/// Black even among sixteen colours, where the usual shadow is grey.
pub const PITCH: Ink = Ink::new(0x0c0a14, 0);

impl Pixels {
    pub(super) fn put_sprite(&mut self, sprite: &Sprite, corner: Point, dye: Dye) {
        self.stamp(sprite, corner, 1, dye);
    }

    /// Asks for the colour of every point of a plot, counted from its corner.
    pub(super) fn fill(&mut self, plot: Plot, colour: impl Fn(i32, i32) -> Option<Ink>) {
        for (x, y) in plot.points() {
            if let Some(ink) = colour(x - plot.x, y - plot.y) {
                self.set(x, y, ink);
            }
        }
    }

    /// Moves what is already painted part of the way towards a colour.
    pub(super) fn tint(&mut self, (x, y): Point, ink: Ink, share: f32) {
        if let Some(under) = self.get(x, y) {
            self.set(x, y, under.towards(ink, share));
        }
    }

    pub(super) fn tile(&mut self, plot: Plot, sprite: &Sprite, dye: Dye) {
        self.fill(plot, |x, y| tiled(sprite, x, y, dye));
    }

    /// Darkens the pixels around a sprite, so that it stands clear of what is behind.
    pub(super) fn outline(&mut self, sprite: &Sprite, corner: Point, share: f32) {
        let is_solid = |x, y| sprite.at(x, y, Dye::Natural).is_some();
        for y in -1..=sprite.height().into() {
            for x in -1..=sprite.width().into() {
                if !is_solid(x, y)
                    && [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].iter().any(|&(x, y)| is_solid(x, y))
                {
                    self.tint((corner.0 + x, corner.1 + y), PITCH, share);
                }
            }
        }
    }
}

/// A pixel of a sprite that repeats without end.
pub fn tiled(sprite: &Sprite, x: i32, y: i32, dye: Dye) -> Option<Ink> {
    sprite.at(x.rem_euclid(sprite.width().into()), y.rem_euclid(sprite.height().into()), dye)
}

/// A fixed scatter from 0 to 1, for stars, ripples and dust.
pub fn scatter(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65536.0
}

/// Whether a point lies in a disc around the origin. The slack keeps single pixels from jutting out at its poles.
pub fn in_disc(x: i32, y: i32, radius: i32) -> bool {
    x * x + y * y <= radius * radius + radius
}
