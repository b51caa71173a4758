//! The arrival of a legendary card, which takes the whole screen.

use ratatui::layout::Rect;

use super::card;
use crate::rules::packs::ItemId;
use crate::text::t;
use crate::ui::art::{Dye, GLARE, Sprite};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::clock::{ease_out, phase};
use crate::ui::layout::Within;
use crate::ui::theme::{Look, Tone};

pub const LENGTH: f32 = 3.2;
const WORD_ROWS: u16 = 6;

/// `time` is counted from the moment at which the card lay face up.
pub fn draw(c: &mut Canvas, area: Rect, item: ItemId, time: f32) {
    let (text, sprite) = (c.text, Sprite::item(item));
    let scale = sprite.scale_for(area.width, area.height.saturating_sub(WORD_ROWS + 2)).min(4);
    let all = area.middle(70, sprite.height() * scale / 2 + WORD_ROWS + 2);
    let picture = all.below(2).above(WORD_ROWS).middle(sprite.width() * scale, all.height);
    c.clear(area, Tone::Paper);
    draw_rays(c, area, picture, time);
    c.sprite(picture, sprite, Dye::Towards(GLARE, 1.0 - phase(time, 0.3, 0.7)));
    card::draw_sparks(c, picture, Tone::Accent, phase(time, 0.0, LENGTH), 70);

    let mut banner = |row: Rect, words: &str, look: Look, from: f32| {
        let lines = wrap(words, row.width.saturating_sub(2));
        for (line, place) in lines.iter().zip(row.rows()).filter(|_| time >= from) {
            c.clear(place.middle(width(line) + 2, 1), Tone::Paper);
            c.write_centred(place, line, look);
        }
    };
    let words = all.bottom_rows(WORD_ROWS);
    banner(all.row(0), &format!(" {} ", t!(text, "shout-legendary")), Tone::Accent.marked(), 0.0);
    banner(words.row(1), &text.item(item), Tone::Accent.bold(), 0.7);
    banner(words.below(2).top_rows(2), &text.effects(item), Tone::Text.into(), 1.1);
    banner(words.below(4), &text.flavour(item), Tone::Sand.into(), 1.5);
}

fn draw_rays(c: &mut Canvas, area: Rect, heart: Rect, time: f32) {
    let centre =
        (f32::from(heart.x - area.x) + f32::from(heart.width) / 2.0, f32::from((heart.y - area.y) * 2 + heart.height));
    let (theme, reach) = (c.theme, ease_out(phase(time, 0.0, 0.9)) * f32::from(area.width) * 0.8);
    let fading = 1.0 - phase(time, LENGTH - 0.4, 0.4);
    c.paint(area, |x, y| {
        let (across, down) = (x as f32 - centre.0, y as f32 - centre.1);
        let strength = fading * (1.0 - across.hypot(down) / reach);
        let in_ray = (down.atan2(across) * 9.0 + time * 2.5).sin() > if theme.is_rich() { 0.0 } else { 0.8 };
        // A few steps of shade keep the bytes of a frame down.
        (in_ray && strength > 0.1).then(|| theme.faded(Tone::Accent, 1.0 - (strength * 6.0).ceil() / 12.0))
    });
}
