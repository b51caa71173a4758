//! The picture of an escape room: the door and its padlock, the witcher, and the time running out.

mod backdrop;
mod brush;
mod door;
mod fixtures;
mod furniture;
mod gesture;
mod light;
mod pieces;
mod rules;
mod setting;
mod stage;
mod timer;
mod water;
mod window_view;

use light::Light;
use pieces::Piece;
use stage::Composition;

use crate::rules::escape::RuleSet;
use crate::ui::art::{Dye, GLARE};
use crate::ui::theme::Ink;
use crate::ui::widgets::Pixels;
pub use gesture::Gesture;
pub use setting::Setting;

const SCREEN: Ink = Ink::new(0x60ccff, 14);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scene {
    pub setting: Setting,
    /// From 0 to 1 of the room's limit.
    pub elapsed: f32,
    /// The clock for flicker and drift.
    pub seconds: f32,
    /// From 0 to 1: the phone lights up, and lights its surroundings.
    pub phone_glow: f32,
    /// How hard the padlock shakes, from 0 to 1.
    pub shudder: f32,
    /// What the witcher makes of something that has just happened.
    pub gesture: Option<Gesture>,
    pub jammed: bool,
    pub rules: RuleSet,
    pub is_frozen: bool,
    /// Whether there is no signal just now.
    pub is_dark: bool,
    /// From 0 to 1 of its flight, while the raven is out.
    pub raven: Option<f32>,
    /// The door is shut at 0, and wide open at 1.
    pub door: f32,
    /// Whether there are shades enough for walls and light. Without them the background is left clear.
    pub rich: bool,
}

impl Scene {
    /// The room at its first minute, with nothing happening.
    pub fn still(setting: Setting, rich: bool) -> Self {
        Self {
            setting,
            elapsed: 0.0,
            seconds: 0.0,
            phone_glow: 0.0,
            shudder: 0.0,
            gesture: None,
            jammed: false,
            rules: RuleSet::default(),
            is_frozen: false,
            is_dark: false,
            raven: None,
            door: 0.0,
            rich,
        }
    }

    pub fn paint(&self, pixels: &mut Pixels) {
        let scene = &Self { elapsed: self.elapsed.clamp(0.0, 1.0), door: self.door.clamp(0.0, 1.0), ..*self };
        let stage = &Composition::new(pixels.size());
        let furniture = furniture::arrange(scene.setting.furnishings, stage);
        let mut lights = vec![timer::light(scene, stage), door::light(scene, stage), scene.phone_light(stage)];
        lights.extend(furniture.iter().filter_map(|piece| piece.light(scene, stage)));

        backdrop::paint(scene, stage, pixels);
        if scene.rich {
            light::shine(&lights, scene.setting.walls.masonry().night, pixels);
            light::motes(&lights, scene.seconds, pixels);
        }
        for piece in &furniture {
            piece.paint(scene, &lights, pixels);
        }
        timer::paint(scene, stage, pixels);
        door::paint(scene, stage, pixels);
        rules::paint_raven(scene, stage, pixels);
        scene.paint_witcher(stage, pixels);
        if scene.setting.timer.floods() {
            water::paint(scene, stage, pixels);
        }
        door::paint_padlock(scene, stage, pixels);
        rules::paint(scene, stage, pixels);
        scene.paint_ringing(stage, pixels);
    }

    /// The room's own props against its wall, for a picture too small to hold the witcher and the door.
    pub fn paint_props(&self, pixels: &mut Pixels) {
        let mut stage = Composition::new(pixels.size());
        stage.timer.x = (stage.width / 2 - stage.timer.width).max(0);
        backdrop::paint(self, &stage, pixels);
        if self.rich {
            light::shine(&[timer::light(self, &stage)], self.setting.walls.masonry().night, pixels);
        }
        let standing = Piece::of_room(self.setting.furnishings).0[0].sprite(stage.size);
        pixels.put_sprite(standing, (stage.timer.right(), stage.ground - i32::from(standing.height())), Dye::Natural);
        timer::paint(self, &stage, pixels);
    }

    fn paint_witcher(&self, stage: &Composition, pixels: &mut Pixels) {
        let (sprite, (x, y)) = (stage.size.figure("witcher"), stage.witcher.corner());
        let corner = (x, y + self.gesture.map_or(0, Gesture::drop));
        if self.rich {
            pixels.outline(sprite, corner, 0.45);
        }
        pixels.put_sprite(sprite, corner, Dye::Towards(SCREEN, 0.12 * self.phone_glow));
        if let Some(gesture) = self.gesture {
            gesture.paint(stage, pixels);
        }
    }

    fn phone_light(&self, stage: &Composition) -> Light {
        let reach = stage.witcher.height as f32 * (0.75 + 0.5 * self.phone_glow);
        Light { at: stage.phone(), reach, ink: SCREEN, power: 0.45 + 1.2 * self.phone_glow }
    }

    /// Rays from the phone, which show it ringing even without colour.
    fn paint_ringing(&self, stage: &Composition, pixels: &mut Pixels) {
        if self.phone_glow < 0.25 {
            return;
        }
        let (x, y) = stage.phone();
        let nearest = stage.size.pick(2, 3);
        pixels.set(x, y, GLARE);
        for step in nearest..nearest + (self.phone_glow.min(1.0) * stage.size.pick(1.5, 3.0)).ceil() as i32 {
            pixels.set(x, y - step - 1, GLARE);
            pixels.set(x + step, y - step, SCREEN);
        }
    }

    /// From -1 to 1, unevenly, like a flame. Each `phase` wavers on its own.
    fn flicker(&self, phase: i32) -> f32 {
        let phase = phase as f32;
        0.6 * (self.seconds * 7.0 + phase * 1.7).sin() + 0.4 * (self.seconds * 11.3 + phase * 0.6).sin()
    }

    /// From `first` at the room's start to `last` at its limit.
    fn between(&self, first: i32, last: i32) -> i32 {
        first + ((last - first) as f32 * self.elapsed).round() as i32
    }
}
