//! Opening one pack: it tears, five cards land face down, and each glows and turns over.

use ratatui::layout::Rect;

use super::card::Face;
use super::hand::{DEALING, Hand};
use super::unwrapping;
use crate::rules::duel::Loadout;
use crate::rules::packs::{Card, ItemId, Pack};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Cue};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

pub struct PackShow {
    pub pack: Pack,
    /// The pack's cards from last to first, so that the two best come at the end.
    hand: Hand,
    cue: Option<Cue>,
    selected: usize,
    /// Without it, no card is chosen until an arrow is pressed.
    pub has_pointer: bool,
}

impl PackShow {
    /// Without a cue, the cards lie face up from the start.
    pub fn new(pack: Pack, cards: [Card; Pack::CARDS], cue: Option<Cue>) -> Self {
        let hand = Hand::new((0..Pack::CARDS).rev().map(|place| {
            // Of two alike, the one that turns over first is the new one.
            let alike = |other: &Card| other.item == cards[place].item;
            let new = cards.iter().any(|other| alike(other) && other.new) && !cards[place + 1..].iter().any(alike);
            Card { new, ..cards[place] }
        }));
        let best = (0..Pack::CARDS).max_by_key(|&index| (hand.card(index).item.rarity(), hand.card(index).new));
        Self { pack, selected: best.unwrap_or(0), hand, cue, has_pointer: true }
    }

    /// The faces come in the order of the cards in the pack.
    pub fn write_on_cards(&mut self, faces: Vec<Face>) {
        self.hand.faces = faces.into_iter().rev().collect();
    }

    pub fn item(&self) -> ItemId {
        self.hand.card(self.selected).item
    }

    /// The selected card's place in the pack.
    pub fn place(&self) -> usize {
        Pack::CARDS - 1 - self.selected
    }

    pub fn select(&mut self, place: usize) {
        (self.selected, self.has_pointer) = (Pack::CARDS - 1 - place, true);
    }

    pub fn act(&mut self, intent: Intent) {
        self.has_pointer |= matches!(intent, Intent::Left | Intent::Right | Intent::Pick(_));
        match intent {
            Intent::Left => self.selected = (self.selected + Pack::CARDS - 1) % Pack::CARDS,
            Intent::Right => self.selected = (self.selected + 1) % Pack::CARDS,
            Intent::Pick(index) => self.selected = index.min(Pack::CARDS - 1),
            _ => {}
        }
    }

    pub fn is_playing(&self, clock: &Clock) -> bool {
        self.cue.and_then(|cue| clock.playing(cue, self.length())).is_some()
    }

    /// Once the cards lie still, it returns the rows under the selected card's effects.
    pub fn draw(&self, c: &mut Canvas, area: Rect, title: &str, gear: Loadout) -> Option<Rect> {
        let (text, playing) = (c.text, c.animation(self.cue, self.length()));
        let (time, stage) = (playing.unwrap_or(f32::INFINITY), self.hand.stage(area));
        let pack_tone = Tone::of(self.pack.rarity.rarity());
        c.clear(area, Tone::Paper);
        if time < unwrapping::LENGTH + DEALING {
            unwrapping::draw(c, area, pack_tone, time);
        }
        self.hand.draw(c, area, time - unwrapping::LENGTH, gear);
        c.write_centred(stage.title, title, pack_tone.bold());
        if playing.is_some() {
            return None;
        }
        let (item, caption) = (self.item(), stage.caption);
        if self.has_pointer {
            c.write_centred(Rect { y: caption.y, ..self.hand.slot(&stage, self.selected) }, "▲", Tone::Accent);
        }
        if !self.hand.faces.is_empty() {
            return Some(caption.below(1));
        }
        let kind = format!("{} · {}", text.item(item), text.of("type", item.item_type()));
        c.write_centred(caption.row(1), &kind, Tone::of(item.rarity()).bold());
        Some(c.paragraph_centred(caption.below(2), &text.effects(item).join(", "), Tone::Text))
    }

    fn length(&self) -> f32 {
        unwrapping::LENGTH + self.hand.length()
    }
}
