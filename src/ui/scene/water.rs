//! A flood that climbs to the witcher's belt.

use super::Scene;
use super::brush::scatter;
use super::stage::Composition;
use crate::ui::theme::Ink;
use crate::ui::widgets::Pixels;

const FOAM: Ink = Ink::new(0xa5e3f7, 14);
const SHALLOWS: Ink = Ink::new(0x3c8cc8, 12);
const DEEPS: Ink = Ink::new(0x143c70, 4);

pub fn paint(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let level = scene.between(stage.ground, stage.ground - stage.witcher.height * 2 / 5);
    let drift = (scene.seconds * 3.0).rem_euclid(1e4) as i32;
    for x in 0..stage.width {
        let swell = (x as f32 * 0.55 + scene.seconds * 2.0).sin() + (x as f32 * 0.21 - scene.seconds).sin();
        let is_crest = swell > 0.9;
        let surface = level - i32::from(is_crest);
        pixels.set(x, surface, if is_crest { FOAM } else { SHALLOWS.towards(FOAM, 0.35) });
        for y in surface + 1..stage.height {
            let depth = y - level;
            let is_ripple = depth % 2 == 0 && scatter((x + depth + drift) / 3, depth) < 0.2;
            if scene.rich {
                let ink = if is_ripple { SHALLOWS } else { SHALLOWS.towards(DEEPS, 0.3 + depth as f32 / 7.0) };
                pixels.tint((x, y), ink, 0.66);
            } else if y >= stage.ground || pixels.get(x, y).is_none() {
                pixels.set(x, y, if is_ripple { SHALLOWS } else { DEEPS });
            }
        }
    }
}
