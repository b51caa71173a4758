//! The ways in which time runs out.

use super::light::{FIRELIGHT, Light, MOONLIGHT};
use super::stage::Composition;
use super::{Scene, fixtures, window_view};
use crate::ui::art::FLAME;
use crate::ui::widgets::Pixels;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timer {
    Candle,
    Millrace,
    Forest,
    Bell,
    Sunset,
    Furnace,
    Moon,
    Tomb,
    Tide,
    Basilisk,
    Hourglass,
    Dragon,
}

impl Timer {
    pub fn floods(self) -> bool {
        matches!(self, Self::Millrace | Self::Tide)
    }
}

pub fn light(scene: &Scene, stage: &Composition) -> Light {
    let (waxing, waning) = (0.6 + 0.6 * scene.elapsed, 1.1 - 0.5 * scene.elapsed);
    let flicker = 0.04 * scene.flicker(0);
    let mut at = stage.timer.centre();
    let (ink, power) = match scene.setting.timer {
        Timer::Candle => {
            at.1 = fixtures::wax(scene, stage).y - 2;
            (FIRELIGHT, waning + 0.1 + flicker)
        }
        Timer::Sunset => (FLAME[2], waning),
        Timer::Furnace | Timer::Dragon => (FLAME[2], waxing + 0.15 + flicker),
        Timer::Moon => (MOONLIGHT, waxing),
        Timer::Tomb => (fixtures::GHOSTLIGHT, waxing - 0.1),
        Timer::Forest | Timer::Basilisk => (fixtures::SCALES[0], waxing - 0.15),
        Timer::Millrace | Timer::Bell | Timer::Tide => (MOONLIGHT, 0.7),
        Timer::Hourglass => (FLAME[1], 0.7),
    };
    Light { at, reach: stage.size.pick(15.0, 30.0) * (0.5 + 0.5 * power), ink, power }
}

pub fn paint(scene: &Scene, stage: &Composition, pixels: &mut Pixels) {
    let paint = match scene.setting.timer {
        Timer::Candle => fixtures::candle,
        Timer::Millrace => fixtures::wheel,
        Timer::Forest => window_view::forest,
        Timer::Bell => fixtures::bell,
        Timer::Sunset => window_view::sunset,
        Timer::Furnace => window_view::furnace,
        Timer::Moon => window_view::moon,
        Timer::Tomb => fixtures::tomb,
        Timer::Tide => window_view::stained_glass,
        Timer::Basilisk => fixtures::basilisk,
        Timer::Hourglass => fixtures::hourglass,
        Timer::Dragon => window_view::dragon,
    };
    paint(scene, stage, pixels);
}
