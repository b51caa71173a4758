//! The items laid out as the catalogue is: by type, with the four rarities across and a pair of each.

use ratatui::layout::Rect;

use super::browser::Browser;
use super::{Tile, tile};
use crate::game::CollectedSet;
use crate::rules::packs::{ItemId, ItemType, Rarity};
use crate::ui::art::Dye;
use crate::ui::canvas::{Canvas, width};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

const PAIR: usize = ItemId::VARIANTS;
const RARITIES: usize = Rarity::ALL.len();
const OF_A_TYPE: usize = RARITIES * PAIR;

/// How much of the catalogue is on show.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Spread {
    /// One type, with each pair one above the other.
    #[default]
    OneType,
    /// Every type, each in a row of its own.
    AllTypes,
}

impl Spread {
    pub fn fitting(cards: Rect) -> Self {
        let (columns, rows) = (OF_A_TYPE as u16 * tile::COLUMNS, ItemType::ALL.len() as u16 * (tile::ROWS - 1));
        if cards.width >= columns && cards.height > rows { Self::AllTypes } else { Self::OneType }
    }

    /// The item that a key leads to from this one. Past an edge lies the next type.
    pub fn neighbour(self, at: usize, intent: Intent) -> Option<usize> {
        let is_upper = at.is_multiple_of(PAIR);
        let (step, is_forward) = match (self, intent) {
            (_, Intent::PageUp | Intent::PageDown) => (OF_A_TYPE, intent == Intent::PageDown),
            (Self::AllTypes, Intent::Left | Intent::Right) => (1, intent == Intent::Right),
            (Self::AllTypes, Intent::Up | Intent::Down) => (OF_A_TYPE, intent == Intent::Down),
            (Self::OneType, Intent::Left | Intent::Right) => (PAIR, intent == Intent::Right),
            (Self::OneType, Intent::Down) => (if is_upper { 1 } else { OF_A_TYPE - 1 }, true),
            (Self::OneType, Intent::Up) => (if is_upper { OF_A_TYPE - 1 } else { 1 }, false),
            _ => return None,
        };
        Some((at + if is_forward { step } else { ItemId::COUNT - step }) % ItemId::COUNT)
    }
}

/// One dot for each of the 32 items, in its rarity's colour. A diamond is the one that is worn.
pub fn draw_strip(c: &mut Canvas, row: Rect, selected: ItemId, cx: &Context) {
    let (text, profile) = (c.text, cx.profile());
    let mut rest = row;
    for item_type in ItemType::ALL {
        let is_open = item_type == selected.item_type();
        let name = format!("{}{} ", if is_open { "▶ " } else { " " }, text.of("types", item_type));
        let first = ItemId::at(item_type, Rarity::Common, 0).index();
        if !is_open {
            c.target(rest.left_columns(width(&name) + OF_A_TYPE as u16), Intent::Pick(first));
        }
        rest = c.write(rest, &name, if is_open { Tone::Accent.bold() } else { Tone::Faint.into() });
        for item in ItemId::all().filter(|item| item.item_type() == item_type) {
            let (dot, tone) = match profile.inventory().count(item) {
                0 => ("○", Tone::Disabled),
                _ if profile.chosen_gear().get(item_type) == Some(item) => ("◆", Tone::of(item.rarity())),
                _ => ("●", Tone::of(item.rarity())),
            };
            c.target(rest.left_columns(1), Intent::Pick(item.index()));
            rest = c.write(rest, dot, tone);
        }
        rest = c.write(rest, mark(CollectedSet::Type(item_type), cx), Tone::Accent).after(1);
    }
}

/// The browser must be showing all the items, in their own order.
pub fn draw(browser: &Browser, spread: Spread, c: &mut Canvas, area: Rect, cx: &Context) {
    for (column, rarity) in Rarity::ALL.into_iter().enumerate() {
        let name = format!(" {}{}", c.text.of("rarity", rarity), mark(CollectedSet::Rarity(rarity), cx));
        c.write_centred(area.row(0).column(column, RARITIES), &name, Tone::of(rarity).bold());
    }
    let (cards, selected) = (area.below(1), browser.index());
    let (columns, rows) = if spread == Spread::AllTypes { (OF_A_TYPE, ItemType::ALL.len()) } else { (RARITIES, PAIR) };
    let pitch = cards.height / rows as u16;
    for (index, item) in ItemId::all().enumerate() {
        let (column, row) = match spread {
            Spread::AllTypes => (index % OF_A_TYPE, index / OF_A_TYPE),
            Spread::OneType if index / OF_A_TYPE == selected / OF_A_TYPE => (index % OF_A_TYPE / PAIR, index % PAIR),
            Spread::OneType => continue,
        };
        let cell = cards.below(row as u16 * pitch).top_rows(pitch).column(column, columns);
        let mut tile = Tile::of_item(item, &browser.fitting, c, cx);
        if browser.arrivals.is_flying(item, &c.clock) {
            tile.dye = Dye::Towards(c.theme.ink(Tone::Border), 1.0);
        }
        tile.draw(c, cell, index == selected);
        c.target(cell, Intent::Pick(index));
    }
}

/// A star stays beside a set that is complete.
fn mark(set: CollectedSet, cx: &Context) -> &'static str {
    if set.items().all(|item| cx.profile().inventory().count(item) > 0) { "★" } else { " " }
}
