//! A row of cards that are dealt face down, and then turned over.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::card::Script;
use super::{Face, card, legend};
use crate::rules::packs::{Card, Pack, Rarity};
use crate::ui::canvas::{Canvas, FRAMES_A_SECOND};
use crate::ui::clock::{Clock, Cue, ease_out, phase};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

const DEALING: f32 = 0.45;
const DEAL_GAP: f32 = 0.08;
/// When several cards are turned at once, a plain one makes the next wait no longer than this.
const RIPPLE: f32 = 0.14;

pub struct Hand {
    /// From left to right.
    cards: Vec<Card>,
    /// When each card begins to turn: so many seconds after a cue. One that waits face down has none.
    turns: Vec<Option<(Cue, f32)>>,
}

/// Where a hand lies on the screen.
pub struct Table {
    pub title: Rect,
    row: Rect,
    pub caption: Rect,
}

impl Hand {
    pub fn face_down(cards: Vec<Card>) -> Self {
        Self { turns: vec![None; cards.len()], cards }
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Seconds from the deal until the last card has landed.
    pub fn dealing(&self) -> f32 {
        DEALING + DEAL_GAP * self.cards.len() as f32
    }

    pub fn is_face_down(&self, index: usize) -> bool {
        self.turns[index].is_none()
    }

    pub fn turn(&mut self, index: usize, cue: Cue) {
        self.turns[index].get_or_insert((cue, 0.0));
    }

    /// Turns the cards that are face down from left to right, starting so many seconds after the cue.
    pub fn turn_the_rest(&mut self, cue: Cue, mut delay: f32) {
        for (card, turn) in self.cards.iter().zip(&mut self.turns).filter(|(_, turn)| turn.is_none()) {
            *turn = Some((cue, delay));
            let is_an_event = card.upgraded() || card.item.rarity() == Rarity::Legendary;
            delay += if is_an_event { Script::of(card).length() } else { RIPPLE };
        }
    }

    /// Seconds from its cue until the last card that has been turned lies still.
    pub fn length(&self) -> f32 {
        let ends =
            self.cards.iter().zip(&self.turns).filter_map(|(card, turn)| Some((*turn)?.1 + Script::of(card).length()));
        ends.fold(0.0, f32::max)
    }

    pub fn is_turning(&self, clock: &Clock) -> bool {
        (0..self.cards.len()).any(|index| self.time_of(index, clock).is_finite())
    }

    pub fn shows_a_legend(&self, clock: &Clock) -> bool {
        let is_legendary = |index: usize| self.cards[index].item.rarity() == Rarity::Legendary;
        (0..self.cards.len()).any(|index| is_legendary(index) && self.time_of(index, clock).is_finite())
    }

    /// Seconds into a card's turn. It is infinite one way for a card that waits, and the other way for one that is done.
    fn time_of(&self, index: usize, clock: &Clock) -> f32 {
        let Some((cue, delay)) = self.turns[index] else { return f32::NEG_INFINITY };
        clock.playing(cue, delay + Script::of(&self.cards[index]).length()).map_or(f32::INFINITY, |time| time - delay)
    }

    pub fn table(&self, area: Rect) -> Table {
        let scale = if area.width >= 135 && area.height >= 28 { 2 } else { 1 };
        let (columns, rows) = (12 * scale + 3 + u16::from(scale == 1), 13 + 4 * scale);
        let all = area.middle(columns * Pack::CARDS as u16, rows + 8);
        let [title, rest] = all.layout(&Layout::vertical([Length(if all.height < rows + 6 { 1 } else { 2 }), Fill(1)]));
        let [row, caption] = rest.layout(&Layout::vertical([Length(rows), Fill(1)]));
        Table { title, row: row.middle(columns * self.cards.len() as u16, rows), caption }
    }

    pub fn slot(&self, table: &Table, index: usize) -> Rect {
        table.row.column(index, self.cards.len()).before(1)
    }

    /// `since_deal` is infinite once the cards have landed. Says whether the rows under the cards are still free.
    pub fn draw(&self, c: &mut Canvas, area: Rect, since_deal: f32, faces: &[Face]) -> bool {
        let (table, clock) = (self.table(area), c.clock);
        let times = (0..self.cards.len()).map(|index| self.time_of(index, &clock)).collect_vec();
        if self.is_turning(&clock) {
            c.keep_moving(FRAMES_A_SECOND);
        }
        for (index, (card, face)) in self.cards.iter().zip(faces).enumerate() {
            let (dealt, slot) = (phase(since_deal, DEAL_GAP * index as f32, DEALING), self.slot(&table, index));
            if dealt > 0.0 {
                let (from, to) = (f32::from(self.slot(&table, self.cards.len() / 2).x), f32::from(slot.x));
                let place = Rect { x: (from + (to - from) * ease_out(dealt)).round() as u16, ..slot };
                card::draw(c, place, card, times[index], face);
                c.target(place, Intent::Pick(index));
            }
        }
        for (card, &time) in self.cards.iter().zip(&times).rev() {
            if let Some(time) = Script::of(card).fanfare_at(time).filter(|_| card.item.rarity() == Rarity::Legendary) {
                legend::draw(c, area, card.item, time);
                return false;
            }
            if let Some(words) = card::headline(card, time, c.text) {
                c.write_centred(table.caption.row(1), &words, Tone::of(card.item.rarity()).bold());
                return false;
            }
        }
        true
    }
}
