//! The land behind a fight: two ridges and the ground, kept faint so that the fighters stand out.

use crate::ui::clock::scatter;
use crate::ui::theme::{Theme, Tone};
use crate::ui::widgets::Pixels;

const LANDS: [Tone; 6] = [Tone::Info, Tone::Teal, Tone::Good, Tone::Magic, Tone::Faint, Tone::Fire];

/// `land` picks the colour and the shape of the hills. `ground` is the first row of pixels below the fighters.
pub fn draw(pixels: &mut Pixels, theme: &Theme, land: usize, ground: i32) {
    let ((columns, rows), tone, land) = (pixels.size(), LANDS[land % LANDS.len()], land as i32);
    let [star, far, near, soil, grass] = [0.6, 0.92, 0.86, 0.8, 0.62].map(|share| theme.faded(tone, share));
    let is_night = theme.ink(Tone::Paper).brightness() < 128;
    for x in 0..columns {
        let ridge = |layer: i32, span: i32, height: f32| {
            let share = (x % span) as f32 / span as f32;
            let [left, right] = [0, 1].map(|step| scatter(x / span + step, land * 2 + layer));
            ground - ((0.3 + 0.7 * (left + (right - left) * share)) * height * ground as f32) as i32
        };
        let (far_top, near_top) = (ridge(0, columns / 7 + 1, 0.75), ridge(1, columns / 12 + 1, 0.35));
        for y in far_top.min(near_top)..rows {
            let ink = match y - ground {
                0 => grass,
                1.. => soil,
                _ if y >= near_top => near,
                _ => far,
            };
            pixels.set(x, y, ink);
        }
        let height = (scatter(x, land) * 9.0 * far_top as f32) as i32;
        if is_night && height + 2 < far_top {
            pixels.set(x, height, star);
        }
    }
}
