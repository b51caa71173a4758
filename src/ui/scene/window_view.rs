//! Timers that are seen through an arch in the wall.

use super::Scene;
use super::brush::{PITCH, in_disc, scatter, tiled};
use super::stage::{Composition, Plot};
use crate::ui::art::{Dye, FLAME, GLARE, Sprite};
use crate::ui::theme::Ink;
use crate::ui::widgets::Pixels;

const NIGHT: [Ink; 2] = [Ink::new(0x2c4490, 4), Ink::new(0x6490dc, 4)];
const MIST: [Ink; 2] = [Ink::new(0x24506c, 4), Ink::new(0x8cd0c0, 6)];
const PINE: [Ink; 2] = [Ink::new(0x2a6440, 2), Ink::new(0x12301f, 0)];
const DUSK: Ink = Ink::new(0x5c2c74, 5);
const MOON: [Ink; 2] = [Ink::new(0xf4f4e4, 15), Ink::new(0xc4cad4, 7)];

/// An opening in the wall. Its width and height are of the view, inside the frame.
struct Arch {
    frame: Plot,
    thickness: i32,
    width: i32,
    height: i32,
    trim: [Ink; 3],
}

impl Arch {
    fn new(scene: &Scene, stage: &Composition, frame: Plot) -> Self {
        let thickness = stage.size.pick(1, 2);
        let (width, height) = (frame.width - 2 * thickness, frame.height - 2 * thickness);
        Self { frame, thickness, width, height, trim: scene.setting.walls.masonry().trim() }
    }

    /// Raised off the floor where there is room, so that it is not taken for a second door.
    fn window(scene: &Scene, stage: &Composition) -> Self {
        let height = (stage.timer.height - stage.size.pick(3, 4)).max(9);
        Self::new(scene, stage, Plot { height, ..stage.timer })
    }

    fn paint(&self, pixels: &mut Pixels, view: impl Fn(i32, i32) -> Option<Ink>) {
        let radius = self.frame.width / 2;
        pixels.fill(self.frame, |x, y| {
            let (across, up) = (x - radius, (radius - y).max(0));
            let under_view = y - self.thickness - self.height;
            if under_view >= 0 {
                Some(self.trim[if under_view == 0 { 2 } else { 0 }])
            } else if in_disc(across, up, radius - self.thickness) {
                view(x - self.thickness, y - self.thickness)
            } else {
                in_disc(across, up, radius).then(|| self.trim[if across > 0 || y % 4 == 3 { 1 } else { 2 }])
            }
        });
    }

    fn sky(&self, [zenith, horizon]: [Ink; 2], y: i32) -> Ink {
        zenith.towards(horizon, y as f32 / self.height as f32)
    }

    /// A pixel of a sprite that stands in the middle of the sill, sunk by some rows.
    fn figure(&self, sprite: &Sprite, sunk: i32, x: i32, y: i32) -> Option<Ink> {
        let place = Plot { x: 0, y: sunk, width: self.width, height: self.height }.stand(sprite);
        sprite.at(x - place.x, y - place.y, Dye::Natural)
    }
}

/// The pines close in, and their master with them.
pub fn forest(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let (arch, leshy) = (Arch::window(scene, stage), stage.size.prop("leshy"));
    let sunk = scene.between(i32::from(leshy.height()) - stage.size.pick(0, 5), 0);
    let (top, tier) = (scene.between(arch.height / 4, -1), stage.size.pick(2, 4));
    let pines = [(arch.width / 4, top), (arch.width * 7 / 8, top + 2), (arch.width * 3 / 5, top + arch.height / 2)];
    arch.paint(pixels, |x, y| {
        let pine = pines.iter().find_map(|&(trunk, top)| {
            let spread = (y - top) / 4 + (y - top) % tier * stage.size.pick(3, 2) / 3;
            (y >= top && (x - trunk).abs() <= spread).then(|| PINE[usize::from(x >= trunk)])
        });
        arch.figure(leshy, sunk, x, y).or(pine).or(Some(arch.sky(MIST, y * 3 / 2)))
    });
}

pub fn sunset(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let (arch, bridge) = (Arch::window(scene, stage), stage.size.prop("bridge"));
    let radius = stage.size.pick(2, 4);
    let sun = scene.between(radius + 1, arch.height - 1);
    let sky = [FLAME[2].towards(DUSK, 0.3 + scene.elapsed), FLAME[1].towards(FLAME[3], 0.2 + 0.8 * scene.elapsed)];
    arch.paint(pixels, |x, y| {
        let across = x - arch.width / 2;
        let halo = if in_disc(across, y - sun, radius + 1) { 0.4 } else { 0.0 };
        let behind = if in_disc(across, y - sun, radius) { FLAME[0] } else { arch.sky(sky, y).towards(FLAME[1], halo) };
        arch.figure(bridge, 0, x, y).or(Some(behind))
    });
}

pub fn moon(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let (arch, wolf) = (Arch::window(scene, stage), stage.size.prop("wolf"));
    let radius = stage.size.pick(3, 7);
    let moon = scene.between(arch.height - 3, radius - 1);
    arch.paint(pixels, |x, y| {
        let (across, down) = (x - arch.width / 2 - stage.size.pick(0, 2), y - moon);
        let behind = if in_disc(across, down, radius) {
            MOON[usize::from(in_disc(across + radius / 2, down + radius / 3, radius / 5))]
        } else if scatter(x, y) < 0.035 {
            MOON[1]
        } else {
            arch.sky(NIGHT, y)
        };
        arch.figure(wolf, 0, x + stage.size.pick(0, 2), y).or(Some(behind))
    });
}

pub fn stained_glass(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let (arch, glass) = (Arch::window(scene, stage), stage.size.prop("glass"));
    let inset = (i32::from(glass.width()) - arch.width) / 2;
    arch.paint(pixels, |x, y| tiled(glass, x + inset, y, Dye::Natural));
}

pub fn furnace(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let height = stage.timer.height.min(stage.size.pick(13, 24));
    let arch = Arch::new(scene, stage, Plot { y: stage.ground - height, height, ..stage.timer });
    let (blaze, logs) = (arch.height as f32 * (0.45 + 0.8 * scene.elapsed), stage.size.pick(1, 2));
    arch.paint(pixels, |x, y| {
        let up = arch.height - 1 - y;
        if up < logs && (x + up * 2) % 5 != 0 {
            return Some(Ink::new(0x452a1e, 1));
        }
        let off_centre = (2 * x + 1 - arch.width).abs() as f32 / arch.width as f32;
        let tongue = (1.0 - 0.55 * off_centre * off_centre) * (0.85 + 0.22 * scene.flicker(x));
        let coolness = up as f32 / (blaze * tongue) + 0.2 * off_centre;
        let soot = PITCH.towards(FLAME[3], 0.45 - 0.15 * coolness);
        Some(FLAME.get((coolness * 3.6) as usize).copied().unwrap_or(soot))
    });
}

/// One eye fills the window, and it is opening.
pub fn dragon(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let (arch, scales) = (Arch::window(scene, stage), Sprite::scenery("scales"));
    let half_width = arch.width as f32 / 2.0;
    let opening = half_width * (0.22 + 0.46 * scene.elapsed);
    let gaze = ((scene.seconds * 0.8).sin() * half_width * 0.15).round() as i32;
    arch.paint(pixels, |x, y| {
        let (across, down) = (x - arch.width / 2, y - arch.height * 11 / 20);
        let off_centre = across.abs() as f32 / half_width;
        // Slanted, so that it glares.
        let from_axis = (down as f32 - across as f32 * 0.14).abs();
        let past_lid = from_axis - opening * (1.0 - off_centre * off_centre);
        let pupil = i32::from(down.abs() < stage.size.pick(0, 4) && opening > 3.0);
        match past_lid {
            ..0.0 if (across, down) == (-stage.size.pick(1, 3), -stage.size.pick(1, 2)) => Some(GLARE),
            ..0.0 if (across - gaze).abs() <= pupil => Some(PITCH),
            ..0.0 => Some(FLAME[1 + usize::from(off_centre > 0.55)]),
            ..1.0 => Some(PITCH),
            _ => tiled(scales, x, y, Dye::Towards(PITCH, 0.04 * past_lid)),
        }
    });
}
