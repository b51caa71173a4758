//! What a room's further rules add to its picture.

use super::stage::{Composition, Plot};
use super::{SCREEN, Scene};
use crate::rules::escape::Rule;
use crate::ui::art::{Dye, FLAME, GLARE, SHADOW};
use crate::ui::theme::Ink;
use crate::ui::widgets::Pixels;

const RAIN: Ink = Ink::new(0x8fb4e0, 12);
const ICE: Ink = Ink::new(0xbfeaff, 14);

/// Behind the witcher.
pub fn paint_raven(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    if !scene.rules.has(Rule::Raven) {
        return;
    }
    let is_beating = scene.raven.is_some() && (scene.seconds * 5.0).fract() < 0.5;
    let sprite = stage.size.prop(if is_beating {
        "raven-up"
    } else if scene.raven.is_some() {
        "raven-down"
    } else {
        "raven"
    });
    // It flies out to the far wall and back, and otherwise sits over the door.
    let away = scene.raven.map_or(0.0, |flown| 1.0 - (2.0 * flown - 1.0).abs());
    let perch = stage.door.x - i32::from(sprite.width()) / 2;
    let corner = ((perch as f32 * (1.0 - away)) as i32, (stage.door.y - i32::from(sprite.height())).max(1));
    // A pale rim keeps a black bird clear of a dark wall.
    for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        pixels.put_sprite(sprite, (corner.0 + across, corner.1 + down), Dye::Towards(RAIN, 0.75));
    }
    pixels.put_sprite(sprite, corner, Dye::Towards(SHADOW, 0.25));
}

/// Over everything else.
pub fn paint(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    if scene.rules.has(Rule::Dark) {
        paint_storm(scene, stage, pixels);
    }
    if scene.rules.has(Rule::Group) {
        let (x, y) = stage.phone();
        for (across, up) in [(1, 2), (2, 3), (3, 4), (3, 5), (4, 4), (5, 4)] {
            pixels.set(x + across, y - up + 1, SCREEN);
        }
    }
    if scene.is_frozen {
        let (x, y) = stage.door.centre();
        let reach = stage.size.pick(3, 6);
        for (across, down) in (Plot { x: -reach, y: -reach + 1, width: 2 * reach + 1, height: 3 * reach }).points() {
            let is_icicle = across % 2 == 0 && down < 2 * reach - across.abs();
            if across.abs() + down.abs() <= reach + 1 || down > 0 && is_icicle {
                let at = (x + across, y + down);
                pixels.tint(at, if (across + 2 * down) % 4 == 0 { GLARE } else { ICE }, 0.62);
            }
        }
    }
}

pub fn padlock_dye(scene: &Scene) -> Dye {
    if scene.rules.has(Rule::Warm) { Dye::Towards(FLAME[2], 0.5 + 0.15 * scene.flicker(3)) } else { Dye::Natural }
}

/// A few drops while there is a signal, and a downpour while there is none.
fn paint_storm(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let (fallen, apart) = ((scene.seconds * 22.0) as i32, if scene.is_dark { 5 } else { 17 });
    for (x, y) in stage.band(0, stage.ground).points() {
        if scene.is_dark && scene.rich {
            pixels.tint((x, y), SHADOW, 0.35);
        }
        let streak = x + y / 2;
        if streak % apart == 0 && (y - fallen + streak * 7).rem_euclid(11) < 3 {
            pixels.set(x, y, pixels.get(x, y).map_or(RAIN, |under| under.towards(RAIN, 0.75)));
        }
    }
}
