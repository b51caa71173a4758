//! One card's turn. The rarer it is, the longer it makes the player wait and the more it makes of arriving.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::BorderType;

use crate::rules::packs::{Card, Rarity};
use crate::text::{Text, t};
use crate::ui::art::{Dye, GLARE, Prop, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{ease_out, phase, pulse, scatter};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

const FLIP: f32 = 0.24;

/// When each part of a card's turn ends, in seconds from its start.
pub struct Script {
    glow: f32,
    upgrade: f32,
    flip: f32,
    fanfare: f32,
}

/// What a card says on its own face, where a choice hangs on it.
#[derive(Clone)]
pub struct Face {
    pub effects: String,
    pub foot: Option<(Tone, String)>,
    pub is_of_use: bool,
}

impl Script {
    pub fn of(card: &Card) -> Self {
        let glow = [0.12, 0.25, 0.5, 0.9][card.dealt as usize];
        let upgrade = glow + if card.upgraded() { 0.9 } else { 0.0 };
        let fanfare = [0.05, 0.15, 0.5, 1.7][card.item.rarity() as usize] + if card.new { 0.3 } else { 0.0 };
        Self { glow, upgrade, flip: upgrade + FLIP, fanfare: upgrade + FLIP + fanfare }
    }

    pub fn length(&self) -> f32 {
        self.fanfare
    }
}

/// `time` is counted from the start of this card's turn.
pub fn draw(c: &mut Canvas, slot: Rect, card: &Card, time: f32, worn: bool, face: Option<&Face>) {
    let (script, rarity) = (Script::of(card), card.item.rarity());
    let turned = phase(time, script.upgrade, FLIP);
    let climbing = phase(time, script.glow, script.upgrade - script.glow + f32::EPSILON);
    let mut place =
        slot.middle(((turned * 2.0 - 1.0).abs() * f32::from(slot.width)).ceil().max(2.0) as u16, slot.height);
    if card.upgraded() && climbing > 0.0 && climbing < 1.0 {
        place.y -= u16::from(((time * 16.0) as u32).is_multiple_of(2));
    }
    if turned < 0.5 {
        let tone = Tone::of(if climbing > 0.4 { rarity } else { card.dealt });
        let glow = phase(time, 0.0, script.glow);
        if glow > 0.0 && turned == 0.0 {
            draw_halo(c, place, tone, glow * (0.8 + 0.2 * (time * 18.0).sin()));
        }
        c.clear(place, Tone::Paper);
        let inside = c.frame(place, BorderType::Rounded, if glow > 0.0 { tone.bold() } else { Tone::Disabled.into() });
        c.fill(inside, "▒", if glow > 0.0 { c.theme.faded(tone, 0.6 - glow * 0.4) } else { c.theme.ink(Tone::Border) });
        if turned == 0.0 {
            let emblem = inside.middle(inside.width, inside.height - 4);
            c.clear(emblem, Tone::Paper);
            c.sprite(
                emblem,
                Sprite::prop(Prop::CardBack),
                Dye::cloth(&c.theme, if glow > 0.0 { tone } else { Tone::Disabled }),
            );
        }
        return;
    }
    let (text, tone) = (c.text, Tone::of(rarity));
    let fanfare = phase(time, script.flip, script.fanfare - script.flip);
    if fanfare > 0.0 && fanfare < 1.0 && (rarity >= Rarity::Rare || card.new) {
        draw_sparks(c, slot, tone, fanfare, [6, 10, 22, 60][rarity as usize]);
    }
    c.clear(place, Tone::Paper);
    let edge = [BorderType::Rounded, BorderType::Rounded, BorderType::Thick, BorderType::Double][rarity as usize];
    let inside = c.frame(place, edge, tone);
    if turned < 1.0 {
        return c.fill(inside, "▒", tone);
    }
    if let Some(face) = face {
        return draw_face(c, place, card, face, 1.0 - phase(time, script.flip, 0.25));
    }
    let [picture, words] = inside.layout(&Layout::vertical([Fill(1), Length(4)]));
    c.sprite(picture.below(1), Sprite::item(card.item), Dye::Towards(GLARE, 1.0 - phase(time, script.flip, 0.25)));
    c.paragraph_centred(words.top_rows(3), &text.item(card.item), Tone::Text.bold());
    c.write_centred(words.row(3), &text.of("rarity", rarity), tone);
    if card.new {
        c.write_centred(place, &format!(" {} ", t!(text, "card-new")), Tone::Fire.marked());
    }
    let foot = if worn { Some(("✓", "card-worn")) } else { card.upgraded().then_some(("✦", "card-upgraded")) };
    if let Some((mark, key)) = foot {
        c.write_centred(place.bottom_rows(1), &format!(" {mark} {} ", t!(text, key)), Tone::Accent.bold());
    }
}

fn draw_face(c: &mut Canvas, place: Rect, card: &Card, face: &Face, glare: f32) {
    let (text, inside, tone) = (c.text, place.inset(1, 1), Tone::of(card.item.rarity()));
    let rows = if inside.width >= 24 { 12 } else { 6 };
    let dye = if face.is_of_use { Dye::Towards(GLARE, glare) } else { Dye::Towards(c.theme.ink(Tone::Paper), 0.6) };
    c.sprite(inside.top_rows(rows), Sprite::item(card.item), dye);
    c.write_centred(place, &format!(" {} ", text.of("type", card.item.item_type())), tone);
    let rest = c.paragraph_centred(inside.below(rows), &text.item(card.item), tone.bold());
    c.paragraph_centred(rest, &face.effects, if face.is_of_use { Tone::Text } else { Tone::Faint });
    let (tone, foot) = face.foot.clone().unwrap_or_else(|| (tone, text.of("rarity", card.item.rarity())));
    c.write_centred(place.bottom_rows(1), &format!(" {foot} "), tone.bold());
}

/// What to shout under the cards at this point of a card's turn.
pub fn headline(card: &Card, time: f32, text: Text) -> Option<(Tone, String)> {
    let (script, rarity) = (Script::of(card), card.item.rarity());
    if card.upgraded() && (script.glow..script.flip).contains(&time) {
        return Some((
            Tone::of(rarity),
            t!(text, "shout-upgrade", from = text.of("rarity", card.dealt), to = text.of("rarity", rarity)),
        ));
    }
    let key = if rarity == Rarity::Legendary { "shout-legendary" } else { card.new.then_some("shout-new")? };
    (time >= script.flip).then(|| (Tone::of(rarity), t!(text, key, item = text.item(card.item))))
}

/// A legendary card's sunburst, which fills the screen behind all five.
pub fn draw_rays(c: &mut Canvas, area: Rect, slot: Rect, card: &Card, time: f32) {
    let script = Script::of(card);
    let shown = phase(time, script.flip, script.fanfare - script.flip);
    let centre =
        (f32::from(slot.x - area.x) + f32::from(slot.width) / 2.0, f32::from((slot.y - area.y) * 2 + slot.height));
    let (theme, reach) = (c.theme, ease_out(phase(shown, 0.0, 0.4)) * f32::from(area.width));
    c.paint(area, |x, y| {
        let (across, down) = (x as f32 - centre.0, y as f32 - centre.1);
        let strength = pulse(shown).sqrt() * (1.0 - across.hypot(down) / reach);
        let in_ray = (down.atan2(across) * 9.0 + time * 2.5).sin() > if theme.is_rich() { 0.0 } else { 0.8 };
        // A few steps of shade keep the bytes of a frame down.
        (in_ray && strength > 0.1).then(|| theme.faded(Tone::Accent, 1.0 - (strength * 6.0).ceil() / 9.0))
    });
}

fn draw_halo(c: &mut Canvas, place: Rect, tone: Tone, strength: f32) {
    let around = Rect {
        x: place.x.saturating_sub(1),
        y: place.y.saturating_sub(1),
        width: place.width + 2,
        height: place.height + 2,
    };
    let (ink, rows) = (c.theme.faded(tone, 1.0 - strength * 0.65), i32::from(around.height) * 2);
    c.paint(around, |_, y| (1..rows - 1).contains(&y).then_some(ink));
}

fn draw_sparks(c: &mut Canvas, slot: Rect, tone: Tone, progress: f32, count: i32) {
    for spark in 0..count {
        let angle = scatter(spark, slot.x.into()) * std::f32::consts::TAU;
        let distance = 0.55 + ease_out(progress) * (0.15 + scatter(spark, 1) * count as f32 / 70.0);
        let x = f32::from(slot.x) + f32::from(slot.width) * (0.5 + angle.cos() * distance * 1.3);
        let y = f32::from(slot.y) + f32::from(slot.height) * (0.5 + angle.sin() * distance);
        let is_free = c.buffer.cell((x as u16, y as u16)).is_some_and(|cell| matches!(cell.symbol(), " " | "▀" | "▄"));
        if is_free && x >= 0.0 && y >= 1.0 && y < f32::from(c.buffer.area.height - 2) {
            c.put(x as u16, y as u16, if (spark + (progress * 9.0) as i32) % 3 == 0 { "✦" } else { "·" }, tone.bold());
        }
    }
}
