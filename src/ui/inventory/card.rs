//! One card's turn. The rarer it is, the longer it makes the player wait and the more it makes of arriving.

use ratatui::layout::Rect;
use ratatui::widgets::BorderType;

use super::legend;
use crate::rules::duel::Loadout;
use crate::rules::packs::{Card, Rarity, climb_odds};
use crate::text::{Text, t};
use crate::ui::art::{Dye, GLARE, Prop, Sprite};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::clock::{ease_out, phase, scatter};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

const FLIP: f32 = 0.24;

/// When each part of a card's turn ends, in seconds from its start.
pub struct Script {
    glow: f32,
    climb: f32,
    flip: f32,
    fanfare: f32,
}

/// What a card says on its own face.
#[derive(Clone)]
pub struct Face {
    pub effects: String,
    pub foot: Option<(Tone, String)>,
    pub is_of_use: bool,
}

impl Script {
    pub fn of(card: &Card) -> Self {
        let glow = [0.05, 0.15, 0.4, 0.8][card.dealt as usize];
        let climb = glow + if card.upgraded() { 1.1 } else { 0.0 };
        let fanfare = match card.item.rarity() {
            Rarity::Legendary => legend::LENGTH,
            rarity => [0.05, 0.15, 0.5][rarity as usize] + if card.new { 0.3 } else { 0.0 },
        };
        Self { glow, climb, flip: climb + FLIP, fanfare: climb + FLIP + fanfare }
    }

    pub fn length(&self) -> f32 {
        self.fanfare
    }

    /// Seconds into the fanfare, while that lasts.
    pub fn fanfare_at(&self, time: f32) -> Option<f32> {
        (self.flip..self.fanfare).contains(&time).then_some(time - self.flip)
    }
}

impl Face {
    /// The face of a card that goes into the collection.
    pub fn collected(card: &Card, gear: Loadout, text: Text) -> Self {
        let (tone, key) = match card.new {
            true if gear.has(card.item) => (Tone::Accent, "card-worn"),
            true => (Tone::Fire, "card-new"),
            false => (Tone::Faint, "card-spare"),
        };
        Self { effects: text.effects(card.item), foot: Some((tone, t!(text, key))), is_of_use: true }
    }
}

/// `time` is counted from the start of this card's turn. It is negative while the card waits face down.
pub fn draw(c: &mut Canvas, slot: Rect, card: &Card, time: f32, face: &Face) {
    let (script, rarity) = (Script::of(card), card.item.rarity());
    let turned = phase(time, script.climb, FLIP);
    let climbing = phase(time, script.glow, script.climb - script.glow + f32::EPSILON);
    let mut place =
        slot.middle(((turned * 2.0 - 1.0).abs() * f32::from(slot.width)).ceil().max(2.0) as u16, slot.height);
    if card.upgraded() && climbing > 0.0 && climbing < 1.0 {
        place.y -= u16::from(((time * 16.0) as u32).is_multiple_of(2));
    }
    if turned < 0.5 {
        let steps = (climbing * (rarity as usize - card.dealt as usize + 1) as f32) as usize;
        return draw_back(c, place, card.dealt.climb(steps).min(rarity), phase(time, 0.0, script.glow), turned == 0.0);
    }

    let tone = Tone::of(rarity);
    if let Some(fanfare) = script.fanfare_at(time).filter(|_| rarity >= Rarity::Rare || card.new) {
        draw_sparks(c, slot, tone, fanfare / (script.fanfare - script.flip), [6, 10, 22, 60][rarity as usize]);
    }
    c.clear(place, Tone::Paper);
    let edge = [BorderType::Rounded, BorderType::Rounded, BorderType::Thick, BorderType::Double][rarity as usize];
    let inside = c.frame(place, edge, tone);
    if turned < 1.0 {
        c.fill(inside, "▒", tone);
    } else {
        draw_face(c, place, card, face, 1.0 - phase(time, script.flip, 0.25));
    }
}

/// A back glows in the colour of a rarity, and names it for those who see no colour.
fn draw_back(c: &mut Canvas, place: Rect, rarity: Rarity, flare: f32, is_flat: bool) {
    let (tone, glow) = (Tone::of(rarity), (0.15 * rarity as usize as f32 + flare).min(1.0));
    if is_flat && glow > 0.0 && c.theme.is_rich() {
        draw_halo(c, place, tone, glow);
    }
    c.clear(place, Tone::Paper);
    let inside = c.frame(place, BorderType::Rounded, tone.bold());
    c.fill(inside, "▒", c.theme.faded(tone, 0.65 - glow * 0.45));
    if is_flat {
        let emblem = inside.middle(inside.width, inside.width / 2 + 2);
        c.clear(emblem, Tone::Paper);
        c.sprite(emblem, Sprite::prop(Prop::CardBack), Dye::cloth(&c.theme, tone));
        c.write_centred(place.bottom_rows(1), &format!(" {} ", c.text.of("rarity", rarity)), tone.bold());
    }
}

fn draw_face(c: &mut Canvas, place: Rect, card: &Card, face: &Face, glare: f32) {
    let (text, inside, tone) = (c.text, place.inset(1, 1), Tone::of(card.item.rarity()));
    let rows = if inside.width >= 24 { 12 } else { 6 };
    let dye = if face.is_of_use { Dye::Towards(GLARE, glare) } else { Dye::Towards(c.theme.ink(Tone::Paper), 0.6) };
    c.sprite(inside.top_rows(rows), Sprite::item(card.item), dye);
    c.write_centred(place, &format!(" {} ", text.of("type", card.item.item_type())), tone);
    let rest = c.paragraph_centred(inside.below(rows), &text.item(card.item), tone.bold());
    // With rows to spare, the rarity is named and each effect has a line of its own.
    let listed = face.effects.replace(", ", "\n");
    let look = if face.is_of_use { Tone::Text } else { Tone::Faint };
    if face.foot.is_some() && wrap(&listed, rest.width).len() + 2 <= rest.height.into() {
        c.write_centred(rest, &text.of("rarity", card.item.rarity()), tone);
        c.paragraph_centred(rest.below(2), &listed, look);
    } else {
        c.paragraph_centred(rest, &face.effects, look);
    }
    let (tone, foot) = face.foot.clone().unwrap_or_else(|| (tone, text.of("rarity", card.item.rarity())));
    c.write_centred(place.bottom_rows(1), &format!(" {foot} "), tone.bold());
}

/// What to shout under the cards at this point of a card's turn.
pub fn headline(card: &Card, time: f32, text: Text) -> Option<String> {
    let script = Script::of(card);
    if card.upgraded() && (script.glow..script.fanfare).contains(&time) {
        Some(climb(card, text))
    } else {
        script.fanfare_at(time).filter(|_| card.new).map(|_| t!(text, "shout-new", item = text.item(card.item)))
    }
}

/// How far a card climbed, and how seldom one does.
pub fn climb(card: &Card, text: Text) -> String {
    let [from, to] = [card.dealt, card.item.rarity()].map(|rarity| text.of("rarity", rarity));
    let chance = text.percent(climb_odds(card.dealt)[card.item.rarity() as usize], 1);
    t!(text, "shout-climb", from = from, to = to, chance = chance)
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

pub fn draw_sparks(c: &mut Canvas, slot: Rect, tone: Tone, progress: f32, count: i32) {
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
