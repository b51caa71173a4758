//! The pack itself: it trembles, tears along the top, and falls away.

use ratatui::layout::Rect;

use crate::ui::art::{Dye, GLARE, Prop, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{phase, scatter};
use crate::ui::theme::Tone;
use crate::ui::widgets::Pixels;

/// When the cards come out.
pub const LENGTH: f32 = 1.25;
const TEAR_STARTS: f32 = 0.55;
const TEARING: f32 = 0.5;
/// The rows of the sprite that come off.
const STRIP: i32 = 4;

pub fn draw(c: &mut Canvas, area: Rect, tone: Tone, time: f32) {
    let (sprite, mut pixels) = (Sprite::prop(Prop::Pack), Pixels::new(area));
    let scale = i32::from(sprite.scale_for(area.width, area.height.saturating_sub(6)));
    let ((columns, rows), width, height) = (pixels.size(), i32::from(sprite.width()), i32::from(sprite.height()));
    let (torn, fallen) = (phase(time, TEAR_STARTS, TEARING), phase(time, LENGTH - 0.1, 0.45));
    let tremble = if torn == 0.0 { ((time * 45.0).sin() * time * 3.0).round() as i32 } else { 0 };
    let corner = ((columns - width * scale) / 2 + tremble, (rows - height * scale) / 2 + 2);
    let tear_at = torn * width as f32;

    // Light spills from the part that is open.
    let (light, lip) = (c.theme.ink(tone).towards(GLARE, 0.35), corner.1 + STRIP * scale);
    for x in (0..(tear_at as i32) * scale).filter(|_| fallen == 0.0) {
        let reach = (scatter(x / scale, (time * 14.0) as i32) * 9.0 + 5.0) * scale as f32;
        for up in 0..reach as i32 {
            let lean = (x - width * scale / 2) * up / (22 * scale);
            pixels.set(corner.0 + x + lean, lip - 1 - up, light.towards(c.theme.ink(Tone::Paper), up as f32 / reach));
        }
    }
    let (flown, drop) = (phase(time, TEAR_STARTS + TEARING, 0.35), (fallen * fallen * rows as f32) as i32 / scale);
    pixels.sprite(sprite, corner, scale, Dye::cloth(&c.theme, tone), |x, y| {
        let lift = (tear_at - x as f32).max(0.0) * 0.35 + flown * 24.0;
        Some(if y < STRIP { (x + (flown * 30.0) as i32, y - lift as i32) } else { (x, y + drop) })
    });
    pixels.show(c);
}
