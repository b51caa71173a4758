//! The bare room: wall, beam, pillars and floor.

use super::Scene;
use super::brush::PITCH;
use super::stage::{Composition, Plot, Size};
use crate::ui::art::{Dye, Sprite};
use crate::ui::widgets::Pixels;

pub fn paint(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let masonry = scene.setting.walls.masonry();
    let floor = stage.band(stage.ground, stage.height);
    if !scene.rich {
        pixels.tile(Plot { height: floor.height.min(2), ..floor }, masonry.floor.tile, masonry.dye(&masonry.floor));
        return;
    }
    pixels.tile(stage.band(0, stage.ground), masonry.wall.tile, masonry.dye(&masonry.wall));
    // A shadow along the foot of the wall parts it from the floor.
    for point in stage.band(stage.ground - 1, stage.ground).points() {
        pixels.tint(point, PITCH, 0.45);
    }
    pixels.tile(floor, masonry.floor.tile, masonry.dye(&masonry.floor));

    for point in stage.band(stage.ground, stage.ground + 1).points() {
        pixels.tint(point, masonry.trim()[2], 0.6);
    }

    let trim = Dye::Cloth(masonry.trim());
    let beam = Sprite::scenery("beam");
    let has_beam = stage.door.y - stage.ceiling > beam.height().into();
    let under_beam = stage.ceiling + if has_beam { beam.height().into() } else { 0 };
    pixels.tile(stage.band(stage.ceiling, under_beam), beam, trim);
    if stage.size == Size::Large {
        for x in [stage.timer.x - 6, stage.door.right() + 5] {
            pillar(pixels, x, (under_beam, stage.ground), trim);
        }
    }
    if stage.size == Size::Large || stage.timer.x > 8 {
        let cobweb = Sprite::scenery("cobweb");
        pixels.put_sprite(cobweb, (0, under_beam), Dye::Natural);
        pixels.sprite(cobweb, (stage.width - 1, under_beam), 1, Dye::Natural, |x, y| Some((-x, y)));
    }
}

fn pillar(pixels: &mut Pixels, centre: i32, (top, ground): (i32, i32), dye: Dye) {
    let (shaft, capital) = (Sprite::scenery("pillar"), Sprite::scenery("capital"));
    let left = |sprite: &Sprite| centre - i32::from(sprite.width()) / 2;
    pixels.tile(Plot { height: ground - top, ..Plot::of(shaft, (left(shaft), top)) }, shaft, dye);
    pixels.put_sprite(capital, (left(capital), top), dye);
}
