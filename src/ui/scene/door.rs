//! The door, its padlock, and the daylight behind it.

use super::Scene;
use super::light::Light;
use super::stage::{Composition, Plot};
use crate::rules::escape::Rule;
use crate::ui::art::{Dye, FLAME, GLARE, SHADOW};
use crate::ui::widgets::Pixels;

pub fn light(scene: &Scene, stage: &Composition) -> Light {
    let reach = stage.door.height as f32 * (0.9 + 1.3 * scene.door);
    Light { at: stage.door.centre(), reach, ink: FLAME[1], power: 0.35 + scene.door }
}

pub fn paint(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let masonry = scene.setting.walls.masonry();
    let (door, leaf) = (stage.door, stage.size.figure(masonry.leaf));
    let (hinge, narrowing) = (hinge(stage), narrowing(scene));
    pixels.fill(door, |x, y| {
        leaf.at(x, y, Dye::Natural)?;
        let on_leaf = hinge - ((hinge - x) as f32 / narrowing).round() as i32;
        let daylight = [GLARE, FLAME[0], FLAME[0], FLAME[1]][(y * 4 / door.height) as usize];
        leaf.at(on_leaf, y, Dye::Towards(SHADOW, 0.3 * scene.door)).or(Some(daylight))
    });
    pixels.put_sprite(stage.size.figure("doorway"), door.corner(), Dye::Cloth(masonry.trim()));
    if scene.door > 0.0 {
        spill(scene, stage, pixels);
    }
}

pub fn paint_padlock(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let sprite = stage.size.prop(match scene {
        Scene { door, .. } if *door > 0.0 => "padlock-open",
        Scene { jammed: true, .. } => "padlock-jammed",
        _ => "padlock",
    });
    let (door, shut) = (stage.door, stage.size.prop("padlock"));
    let swing = if (scene.seconds * 40.0).sin() < 0.0 { -1.0 } else { 1.0 };
    let shake = (swing * (scene.shudder.min(1.0) * stage.size.pick(1.0, 2.0)).ceil()) as i32;
    // It rides on the leaf as that swings away, and drops to the floor.
    let carried = ((hinge(stage) - door.width / 2) as f32 * (1.0 - narrowing(scene)) * 1.3) as i32;
    let x = door.centre().0 - i32::from(shut.width()) / 2 + shake + carried;
    let y = door.y + (door.height - i32::from(shut.height())) / 2 + stage.size.pick(1, 2);
    let fallen = stage.ground + 1 - i32::from(sprite.height());
    let y = y - i32::from(scene.door > 0.0) + ((fallen - y + 1) as f32 * scene.door * scene.door) as i32;
    // Two right codes are two padlocks.
    let apart = stage.size.pick(2, 4);
    for &shift in if scene.rules.has(Rule::Right) { &[-1, 1][..] } else { &[0] } {
        let corner = (x + shift * apart, y + shift);
        pixels.outline(sprite, corner, 0.75);
        pixels.put_sprite(sprite, corner, super::rules::padlock_dye(scene));
    }
}

/// The last column of the leaf, counted from the left of the doorway.
fn hinge(stage: &Composition) -> i32 {
    stage.door.width - 1 - jamb(stage)
}

fn jamb(stage: &Composition) -> i32 {
    stage.size.pick(1, 3)
}

/// How much of the leaf's width still shows.
fn narrowing(scene: &Scene) -> f32 {
    1.0 - 0.8 * scene.door
}

/// Daylight fans out over the floor, towards the witcher.
fn spill(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let gap = ((stage.door.width - 2 * jamb(stage)) as f32 * (1.0 - narrowing(scene))).ceil() as i32;
    for row in 0..stage.height - stage.ground {
        let x = stage.door.x + jamb(stage) - 3 * row;
        for point in (Plot { x, y: stage.ground + row, width: gap + 3 * row, height: 1 }).points() {
            pixels.tint(point, FLAME[0], 0.85 - 0.08 * row as f32);
        }
    }
}
