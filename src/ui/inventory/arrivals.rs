//! New items fly from where their cards lay to their places in the catalogue.

use ratatui::layout::Rect;

use super::{Tile, card, tile};
use crate::rules::packs::ItemId;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Cue, phase};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

const FLIGHT: f32 = 0.7;
/// Seconds between one item's start and the next one's.
const GAP: f32 = 0.16;
const LANDING: f32 = 0.3;
const MOST_FLYING: usize = 8;

#[derive(Default)]
pub struct Arrivals {
    items: Vec<ItemId>,
    cue: Option<Cue>,
}

impl Arrivals {
    pub fn new(items: &[ItemId], clock: &Clock) -> Self {
        Self { items: items.iter().copied().take(MOST_FLYING).collect(), cue: Some(clock.cue()) }
    }

    pub fn is_playing(&self, clock: &Clock) -> bool {
        self.cue.and_then(|cue| clock.playing(cue, self.length())).is_some()
    }

    pub fn is_flying(&self, item: ItemId, clock: &Clock) -> bool {
        let landing = |index: usize| self.cue.and_then(|cue| clock.playing(cue, GAP * index as f32 + FLIGHT));
        self.items.iter().position(|&it| it == item).and_then(landing).is_some()
    }

    /// The catalogue must have been drawn. An item goes to its card, or to its dot if its type is not on show.
    pub fn draw(&self, c: &mut Canvas, area: Rect) {
        let Some(time) = c.animation(self.cue, self.length()) else { return };
        let hand = area.middle(tile::COLUMNS * self.items.len() as u16, tile::ROWS);
        for (index, &item) in self.items.iter().enumerate() {
            let Some(&(cell, _)) = c.targets.iter().rfind(|(_, intent)| *intent == Intent::Pick(item.index())) else {
                continue;
            };
            let (start, tone) = (GAP * index as f32, Tone::of(item.rarity()));
            let (from, to) = (Tile::picture_in(hand.column(index, self.items.len())), Tile::picture_in(cell));
            let (flown, landed) = (phase(time, start, FLIGHT), phase(time, start + FLIGHT, LANDING));
            if flown < 1.0 {
                let between =
                    |a: u16, b: u16| (f32::from(a) + (f32::from(b) - f32::from(a)) * flown * flown).round() as u16;
                let (x, y) = (between(from.x, to.x), between(from.y, to.y));
                let place =
                    Rect { x, y, width: between(from.width, to.width), height: between(from.height, to.height) };
                c.sprite(place, Sprite::item_within(item, place.width, place.height), Dye::Natural);
            } else if landed < 1.0 {
                card::draw_sparks(c, to, tone, landed, 14);
            }
        }
    }

    fn length(&self) -> f32 {
        GAP * self.items.len() as f32 + FLIGHT + LANDING
    }
}
