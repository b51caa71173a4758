//! Timers that stand or hang in the room itself.

use super::Scene;
use super::stage::{Composition, Plot};
use crate::ui::art::{Dye, FLAME, GLARE};
use crate::ui::theme::Ink;
use crate::ui::widgets::Pixels;

const WAX: [Ink; 3] = [Ink::new(0xfff6dc, 15), Ink::new(0xe6d6b0, 15), Ink::new(0xb09a7c, 7)];
const WOOD: [Ink; 2] = [Ink::new(0xb07a45, 3), Ink::new(0x7a4a2b, 3)];
pub const SCALES: [Ink; 3] = [Ink::new(0x8fcf5a, 10), Ink::new(0x3f8a45, 2), Ink::new(0x1f4a34, 2)];
const GLASS: Ink = Ink::new(0x8fb4d0, 6);
pub const GHOSTLIGHT: Ink = Ink::new(0x4fe4c8, 14);

/// What is left of the candle.
pub fn wax(scene: &Scene, stage: &Composition) -> Plot {
    let foot = stage.timer.stand(stage.size.prop("candlestick")).y;
    let y = scene.between(stage.timer.y + i32::from(stage.size.prop("flame").height()) - 1, foot - 1);
    let width = stage.size.pick(3, 5);
    Plot { x: stage.timer.centre().0 - width / 2, y, width, height: foot - y }
}

pub fn candle(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let (stick, flame, wax) = (stage.size.prop("candlestick"), stage.size.prop("flame"), wax(scene, stage));
    pixels.outline(stick, stage.timer.stand(stick).corner(), 0.4);
    pixels.put_sprite(stick, stage.timer.stand(stick).corner(), Dye::Natural);
    pixels.fill(wax, |x, y| {
        // Rings mark the hours, as on any candle clock.
        let is_ring = y > 0 && (wax.height - y) % 4 == 0;
        Some(if is_ring { FLAME[3] } else { WAX[(x * 3 / wax.width) as usize] })
    });
    let puddle = scene.between(0, stage.size.pick(1, 3));
    let puddle = Plot { x: wax.x - puddle, y: wax.bottom() - 1, width: wax.width + 2 * puddle, height: 1 };
    pixels.fill(puddle, |_, _| Some(WAX[1]));
    let (lean, tip) = ((scene.flicker(0) * 0.9).round() as i32, i32::from(flame.height()) / 2);
    let corner = (wax.x, wax.y - i32::from(flame.height()));
    pixels.sprite(flame, corner, 1, Dye::Natural, |x, y| Some((if y < tip { x + lean } else { x }, y)));
}

pub fn wheel(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let is_turned = (scene.seconds * 1.5 + scene.elapsed * 12.0).rem_euclid(2.0) >= 1.0;
    let wheel = stage.size.prop(if is_turned { "wheel-turned" } else { "wheel" });
    let place = stage.timer.stand(wheel);
    let corner = (place.x, place.y.midpoint(stage.timer.y));
    // The race pours in behind the wheel, from the ceiling.
    let race =
        Plot { x: place.x, y: stage.ceiling, width: stage.size.pick(2, 4), height: stage.ground - stage.ceiling };
    let fall = (scene.seconds * 9.0).rem_euclid(5.0) as i32;
    pixels.fill(race, |x, y| Some(if (y + x * 3 - fall).rem_euclid(5) < 2 { GLASS } else { Ink::new(0x3c74b8, 12) }));
    pixels.outline(wheel, corner, 0.55);
    pixels.put_sprite(wheel, corner, Dye::Natural);
}

/// The bell sinks as its rope frays.
pub fn bell(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let bell = stage.size.prop("great-bell");
    let lowest = stage.timer.stand(bell);
    let (x, y) = (lowest.centre().0, scene.between(stage.timer.y + 1, lowest.y.max(stage.timer.y + 3)));
    let frayed = y - scene.between(0, stage.size.pick(3, 5));
    let rope = Plot { x: x - 1, y: stage.ceiling, width: 3, height: y - stage.ceiling };
    pixels.fill(rope, |x, y| match rope.y + y - frayed {
        ..0 => Some(WOOD[usize::from((x + y) % 3 == 0)]).filter(|_| x == 1 || stage.size.pick(false, true)),
        0 => Some(if x == 1 { WOOD[0] } else { WAX[2] }),
        _ => (x == 1).then_some(WAX[1]),
    });
    let swing = (scene.seconds * 2.5).sin() * (0.06 + 0.14 * scene.elapsed);
    pixels.sprite(bell, (lowest.x, y), 1, Dye::Natural, |x, y| Some((x + (y as f32 * swing).round() as i32, y)));
}

/// The lid slides off, and the tenant sits up.
pub fn tomb(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let [tomb, lid, wraith] = ["tomb", "lid", "wraith"].map(|name| stage.size.prop(name));
    let place = stage.timer.stand(tomb);
    let risen = stage.timer.stand(wraith);
    let lid_height = i32::from(lid.height());
    let top = scene.between(place.y - lid_height, (place.y - risen.height).max(stage.timer.y));
    let cross = stage.size.prop("headstone");
    let head = Plot { height: place.y - stage.timer.y - stage.size.pick(1, 0), ..stage.timer }.stand(cross);
    pixels.put_sprite(cross, (head.x - stage.size.pick(1, 6), head.y.max(0)), Dye::Towards(GHOSTLIGHT, 0.12));
    let corner = (risen.x + stage.size.pick(1, 3), top);
    pixels.sprite(wraith, corner, 1, Dye::Natural, |x, y| (top + y < place.y).then_some((x, y)));
    pixels.outline(tomb, place.corner(), 0.4);
    pixels.put_sprite(tomb, place.corner(), Dye::Natural);
    pixels.fill(Plot { x: place.x + 1, width: place.width - 2, height: 1, ..place }, |_, _| Some(GHOSTLIGHT));
    let slid = scene.between(0, place.width / 2);
    // What overhangs the edge tips down.
    let tipped = |x: i32, y| Some((x, y + (slid - x).max(0) / 2));
    pixels.sprite(lid, (place.x - slid, place.y - lid_height), 1, Dye::Natural, tipped);
}

/// It lets itself down from above, coil by coil.
pub fn basilisk(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let head = stage.size.prop("basilisk");
    let lowest = stage.timer.stand(head);
    let neck = scene.between(stage.timer.y + stage.size.pick(1, 5), lowest.y);
    let (girth, sway, pace) = stage.size.pick((3, 2.0, 0.7), (5, 5.0, 0.36));
    for y in 0..=neck {
        let from_neck = (neck - y) as f32;
        let coil = (from_neck * pace + scene.seconds).sin() * (from_neck * 0.8).min(sway);
        let x = lowest.centre().0 - girth / 2 + coil.round() as i32;
        let is_band = (neck - y) % 3 == 2;
        pixels.fill(Plot { x, y, width: girth, height: 1 }, |x, _| {
            Some(if is_band && x == girth / 2 { FLAME[1] } else { SCALES[(x * 5 / girth / 2) as usize] })
        });
    }
    pixels.outline(head, (lowest.x, neck), 0.5);
    pixels.put_sprite(head, (lowest.x, neck), Dye::Natural);
}

pub fn hourglass(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let (radius, cap) = stage.size.pick((4, 1), (8, 2));
    let bulb = (stage.timer.height - 1) / 2 - cap;
    let (width, height) = (2 * radius + 1, 2 * (bulb + cap) + 1);
    let plot = Plot { x: stage.timer.centre().0 - radius, y: stage.ground - height, width, height };
    let (left, fallen) = (scene.between(bulb - 1, 0), scene.between(0, bulb - 1));
    let grain = (scene.seconds * 8.0).rem_euclid(2.0) as i32;
    pixels.fill(plot, |x, y| {
        let (across, down) = (x - radius, y - bulb - cap);
        let wall = (1 + down.abs() * stage.size.pick(2, 3) / stage.size.pick(3, 4)).min(radius - cap);
        let is_sand = if down > 0 { bulb - down + across.abs() / 2 <= fallen } else { -down < left };
        let is_falling = across == 0 && down > 0 && left > 0 && (down + grain) % 2 == 0;
        match across.abs() {
            _ if down.abs() > bulb => Some(WOOD[usize::from(y % (height - cap) > 0)]),
            from_axis if from_axis == radius => Some(WOOD[usize::from(across > 0)]),
            from_axis if from_axis == wall => Some(if across < 0 { GLASS.towards(GLARE, 0.5) } else { GLASS }),
            from_axis if from_axis > wall => None,
            _ if is_sand || is_falling => Some(if across < 0 { FLAME[1].towards(FLAME[0], 0.5) } else { FLAME[1] }),
            _ => scene.rich.then_some(Ink::new(0x2c2848, 0)),
        }
    });
}
