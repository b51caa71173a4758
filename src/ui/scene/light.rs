//! Pools of light, and the dark between them.

use super::brush::scatter;
use super::stage::Point;
use crate::ui::art::GLARE;
use crate::ui::theme::Ink;
use crate::ui::widgets::Pixels;

pub const FIRELIGHT: Ink = Ink::new(0xff9418, 11);
pub const MOONLIGHT: Ink = Ink::new(0x70a4ff, 12);

/// Light comes in steps, as befits pixel art. It also spares the terminal from redrawing every cell at each flicker.
const STEPS: f32 = 10.0;
const DARKEST: f32 = 0.68;
const STRONGEST_TINT: f32 = 0.26;

pub struct Light {
    pub at: Point,
    /// How many pixels the light reaches.
    pub reach: f32,
    pub ink: Ink,
    /// At 1, it drives all the dark from its centre.
    pub power: f32,
}

impl Light {
    fn strength(&self, (x, y): Point) -> f32 {
        let (across, down) = ((x - self.at.0) as f32, (y - self.at.1) as f32);
        let nearness = 1.0 - (across * across + down * down) / (self.reach * self.reach);
        if nearness > 0.0 { (nearness * nearness * self.power * STEPS + 0.5) as u8 as f32 / STEPS } else { 0.0 }
    }
}

/// From 0 in full light to 1 beyond the reach of any.
pub fn darkness(lights: &[Light], at: Point) -> f32 {
    (1.0 - lights.iter().map(|light| light.strength(at)).sum::<f32>()).max(0.0)
}

/// Specks of dust that rise through the wider pools of light.
pub fn motes(lights: &[Light], seconds: f32, pixels: &mut Pixels) {
    for light in lights {
        for mote in 1..light.reach as i32 / 6 {
            let [across, start] = [0, 1].map(|axis| scatter(light.at.0 + axis, mote));
            let risen = (start + seconds * 0.06).fract();
            let x = (across - 0.5 + 0.08 * (risen * 9.0).sin()) * light.reach;
            let at = (light.at.0 + x as i32, light.at.1 + ((0.4 - risen) * light.reach) as i32);
            pixels.tint(at, light.ink.towards(GLARE, 0.5), 0.5 * light.strength(at));
        }
    }
}

/// Lights everything painted so far.
pub fn shine(lights: &[Light], night: Ink, pixels: &mut Pixels) {
    let (width, height) = pixels.size();
    let mut near = Vec::new();
    for x in 0..width {
        near.clear();
        near.extend(lights.iter().filter(|light| ((x - light.at.0).abs() as f32) < light.reach));
        for y in 0..height {
            let Some(mut ink) = pixels.get(x, y) else { continue };
            let mut dark = 1.0;
            for light in &near {
                let strength = light.strength((x, y));
                if strength > 0.0 {
                    dark -= strength;
                    ink = ink.towards(light.ink, strength * STRONGEST_TINT);
                }
            }
            pixels.set(x, y, ink.towards(night, dark * DARKEST));
        }
    }
}
