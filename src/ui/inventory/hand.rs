//! A row of cards that are dealt face down and turn over one by one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::card::{self, Face, Script};
use crate::rules::duel::Loadout;
use crate::rules::packs::{Card, Pack, Rarity};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{ease_out, phase};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;

pub const DEALING: f32 = 0.45;
const DEAL_GAP: f32 = 0.08;

pub struct Hand {
    /// Left to right, each with the time at which its turn begins.
    cards: Vec<(Card, f32)>,
    length: f32,
    /// The words on the cards, from left to right, if they have any. Cards with words on them are taller.
    pub faces: Vec<Face>,
}

/// Where a hand lies on the screen.
pub struct Spread {
    pub title: Rect,
    row: Rect,
    pub caption: Rect,
}

impl Hand {
    pub fn new(cards: impl ExactSizeIterator<Item = Card>) -> Self {
        let mut length = DEALING + DEAL_GAP * cards.len() as f32;
        let timed = cards.map(|card| {
            let start = length;
            length += Script::of(&card).length();
            (card, start)
        });
        Self { cards: timed.collect(), length, faces: Vec::new() }
    }

    /// Seconds from the deal until the last card is done.
    pub fn length(&self) -> f32 {
        self.length
    }

    pub fn card(&self, index: usize) -> Card {
        self.cards[index].0
    }

    pub fn stage(&self, area: Rect) -> Spread {
        let scale = if area.width >= 135 && area.height >= 28 { 2 } else { 1 };
        let (columns, rows) = (
            12 * scale + 3 + u16::from(scale == 1),
            if self.faces.is_empty() { 6 * scale + 7 } else { 13 + 4 * scale },
        );
        let all = area.middle(columns * Pack::CARDS as u16, rows + 8);
        let [title, rest] = all.layout(&Layout::vertical([Length(if all.height < rows + 6 { 1 } else { 2 }), Fill(1)]));
        let [row, caption] = rest.layout(&Layout::vertical([Length(rows), Fill(1)]));
        Spread { title, row: row.middle(columns * self.cards.len() as u16, rows), caption }
    }

    pub fn slot(&self, stage: &Spread, index: usize) -> Rect {
        stage.row.column(index, self.cards.len()).before(1)
    }

    /// `time` is counted from the deal, and is infinite once the hand lies still.
    pub fn draw(&self, c: &mut Canvas, area: Rect, time: f32, gear: Loadout) {
        let stage = self.stage(area);
        let turning = self.cards.iter().rposition(|&(_, start)| start <= time).filter(|_| time.is_finite());
        if let Some(index) = turning.filter(|&index| self.card(index).item.rarity() == Rarity::Legendary) {
            card::draw_rays(c, area, self.slot(&stage, index), &self.card(index), time - self.cards[index].1);
        }
        for (index, (card, start)) in self.cards.iter().enumerate() {
            let (dealt, slot) = (phase(time, DEAL_GAP * index as f32, DEALING), self.slot(&stage, index));
            if dealt > 0.0 {
                let (from, to) = (f32::from(self.slot(&stage, self.cards.len() / 2).x), f32::from(slot.x));
                let place = Rect { x: (from + (to - from) * ease_out(dealt)).round() as u16, ..slot };
                card::draw(
                    c,
                    place,
                    card,
                    time - start,
                    gear.get(card.item.item_type()) == Some(card.item),
                    self.faces.get(index),
                );
                c.target(place, Intent::Pick(index));
            }
        }
        let headline = |index: usize| card::headline(&self.card(index), time - self.cards[index].1, c.text);
        if let Some((tone, words)) = turning.and_then(headline) {
            c.write_centred(stage.caption.row(2), &words, tone.bold());
        }
    }
}
