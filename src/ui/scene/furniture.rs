//! Fills the space to either side with a room's pieces.

use super::Scene;
use super::light::{self, Light};
use super::pieces::{Mount, Piece};
use super::setting::Room;
use super::stage::{Composition, Plot, Point, Size};
use crate::ui::art::{Dye, Sprite};
use crate::ui::widgets::Pixels;

pub struct Placed {
    piece: Piece,
    sprite: &'static Sprite,
    plot: Plot,
}

/// A row of pieces that runs from the middle of the room out to both edges.
struct PieceRow<'a> {
    pieces: &'a [Piece],
    /// From the timer on the left, and from the door on the right.
    margin: i32,
    gap: i32,
}

/// Places the pieces, in the order in which they are painted.
pub fn arrange(room: Room, stage: &Composition) -> Vec<Placed> {
    let (standing, hanging) = Piece::of_room(room);
    let mut placed = Vec::new();
    if stage.ground - stage.ceiling < 16 {
        // Too low for one thing above another, so they take turns.
        let by_turns: Vec<_> = standing.into_iter().zip(hanging).flat_map(<[Piece; 2]>::from).collect();
        PieceRow { pieces: &by_turns, margin: 1, gap: 2 }.set_out(stage, &mut placed);
    } else {
        PieceRow { pieces: &standing, margin: stage.size.pick(1, 5), gap: 2 }.set_out(stage, &mut placed);
        PieceRow { pieces: &hanging, margin: stage.size.pick(1, 11), gap: stage.size.pick(6, 8) }
            .set_out(stage, &mut placed);
    }
    if stage.ceiling > 0 {
        placed.extend(gallery(stage));
    }
    placed.reverse();
    placed
}

/// Windows and lanterns by turns, above the ceiling.
fn gallery(stage: &Composition) -> impl Iterator<Item = Placed> {
    let bay = stage.size.pick(11, 24);
    let centres = (stage.width / 2 % bay..stage.width).step_by(bay as usize);
    centres.zip([Piece::Window, Piece::Lantern].into_iter().cycle()).map(|(centre, piece)| {
        let sprite = piece.sprite(stage.size);
        let y = if piece.mount() == Mount::Ceiling { 0 } else { (stage.ceiling - i32::from(sprite.height())) / 2 };
        Placed { piece, sprite, plot: Plot::of(sprite, (centre - i32::from(sprite.width()) / 2, y)) }
    })
}

/// The top row of a piece.
fn level(piece: Piece, sprite: &Sprite, stage: &Composition) -> i32 {
    let spare = stage.ground - stage.ceiling - i32::from(sprite.height());
    stage.ceiling
        + match piece.mount() {
            Mount::Floor => spare + i32::from(stage.size == Size::Large),
            Mount::Wall if spare > 17 => spare / 4,
            Mount::Wall => stage.size.pick(2, 1),
            Mount::Ceiling => 0,
        }
}

impl PieceRow<'_> {
    fn set_out(&self, stage: &Composition, placed: &mut Vec<Placed>) {
        for is_left in [true, false] {
            let space = if is_left { stage.timer.x } else { stage.width - stage.door.right() };
            let mut used = self.margin;
            for &piece in self.pieces.iter().cycle().skip(if is_left { 0 } else { self.pieces.len() / 2 }) {
                if used >= space {
                    break;
                }
                let sprite = piece.sprite(stage.size);
                let (width, y) = (i32::from(sprite.width()), level(piece, sprite, stage));
                // A wide piece may run off the edge, so long as enough is left to know it by.
                let least = (width * 3 / 5).max(width.min(7));
                let free = (used..=space - least).find_map(|out| {
                    let x = if is_left { space - out - width } else { stage.door.right() + out };
                    let plot = Plot::of(sprite, (x, y));
                    placed.iter().all(|other| !other.hides(plot)).then_some((out, plot))
                });
                used = free.map_or(used + 1, |(out, _)| out + width + self.gap);
                placed.extend(free.map(|(_, plot)| Placed { piece, sprite, plot }));
            }
        }
    }
}

impl Placed {
    pub fn light(&self, scene: &Scene, stage: &Composition) -> Option<Light> {
        let reach = stage.size.pick(9.0, 19.0) * (1.0 + 0.04 * scene.flicker(self.plot.x));
        self.piece.shines().then(|| Light { at: self.plot.centre(), reach, ink: light::FIRELIGHT, power: 0.8 })
    }

    pub fn paint(&self, scene: &Scene, lights: &[Light], pixels: &mut Pixels) {
        let mut dye = Dye::Natural;
        if scene.rich && !self.piece.shines() {
            // Always a little dim, so that the door and the timer catch the eye first.
            let dimness = 0.08 + 0.2 * light::darkness(lights, self.plot.centre());
            dye = Dye::Towards(scene.setting.walls.masonry().night, dimness);
            pixels.outline(self.sprite, self.plot.corner(), 0.35);
        }
        pixels.put_sprite(self.sprite, self.plot.corner(), dye);
    }

    /// Whether it covers the foot of something that hangs behind it.
    fn hides(&self, plot: Plot) -> bool {
        let covers = |(x, y): Point| self.sprite.at(x - self.plot.x, y - self.plot.y, Dye::Natural).is_some();
        Plot { y: plot.bottom() - 1, height: 1, ..plot }.points().any(covers)
    }
}
