//! A card as the collection shows it: a picture, a name in its own colour, and one word of state at most.

use ratatui::layout::Rect;

use super::Fitting;
use crate::rules::packs::ItemId;
use crate::text::{Text, t};
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

/// The room that a card needs for a name of two rows and its state.
pub const COLUMNS: u16 = 14;
pub const ROWS: u16 = 9;
const PICTURE: (u16, u16) = (12, 6);

pub struct Tile {
    pub sprite: &'static Sprite,
    pub dye: Dye,
    pub name: String,
    pub tone: Tone,
    pub state: Option<(String, Tone)>,
}

/// Cards in rows that scroll, with one of them selected.
#[derive(Default)]
pub struct TileGrid {
    pub selected: usize,
    view: Viewport,
}

/// The part of a grid that was last drawn.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub columns: usize,
    pub rows: usize,
    pub first_row: usize,
}

impl Tile {
    /// What the player does not own is a silhouette.
    pub fn of_item(item: ItemId, fitting: &Fitting, c: &Canvas, cx: &Context) -> Self {
        let shown = Self { state: state(item, fitting, cx), ..Self::plain(item, c.text) };
        if cx.profile().inventory().count(item) > 0 {
            shown
        } else {
            Self { dye: Dye::Towards(c.theme.ink(Tone::Border), 1.0), tone: Tone::Disabled, ..shown }
        }
    }

    pub fn plain(item: ItemId, text: Text) -> Self {
        Self {
            sprite: Sprite::item(item),
            dye: Dye::Natural,
            name: text.item(item),
            tone: Tone::of(item.rarity()),
            state: None,
        }
    }

    /// Where the picture goes in a card's cell.
    pub fn picture_in(cell: Rect) -> Rect {
        let scale = if cell.width >= 2 * PICTURE.0 + 2 && cell.height >= 2 * PICTURE.1 + 2 { 2 } else { 1 };
        cell.top_rows(PICTURE.1 * scale).middle(PICTURE.0 * scale, PICTURE.1 * scale)
    }

    pub fn draw(&self, c: &mut Canvas, cell: Rect, is_selected: bool) {
        let picture = Self::picture_in(cell);
        let cell = cell.top_rows(picture.height + ROWS - PICTURE.1);
        if is_selected {
            c.clear(cell, Tone::Raised);
        }
        c.sprite_within(picture, self.sprite, self.dye);

        // A margin keeps neighbouring names apart, unless a name needs it.
        let words = cell.below(picture.height);
        let needs_margin = wrap(&self.name, words.width.saturating_sub(1)).len() > 2;
        let look = if is_selected && self.tone == Tone::Disabled { Tone::Faint } else { self.tone };
        let rest = c.paragraph_centred(words.after(u16::from(!needs_margin)), &self.name, look.marked_if(is_selected));
        // All the cards of a grid have their state in one place, however long their names are.
        match &self.state {
            Some((word, tone)) if cell.height < picture.height + ROWS - PICTURE.1 || rest.is_empty() => {
                let corner = cell.top_rows(1).right_columns(width(word));
                c.clear(corner, if is_selected { Tone::Raised } else { Tone::Paper });
                c.write(corner, word, if *tone == Tone::Fire { tone.bold() } else { tone.marked() });
            }
            Some((word, tone)) => c.write_centred(rest.top_rows(1), word, tone.bold()),
            None => {}
        }
    }
}

/// The one thing that is most worth knowing about an item.
pub fn state(item: ItemId, fitting: &Fitting, cx: &Context) -> Option<(String, Tone)> {
    let (text, profile) = (cx.text(), cx.profile());
    match profile.inventory().count(item) {
        0 => None,
        _ if profile.chosen_gear().has(item) => Some((t!(text, "state-worn"), Tone::Teal)),
        _ if profile.allowed().packs && profile.collection().is_unseen(item) => {
            Some((t!(text, "state-new"), Tone::Fire))
        }
        _ if fitting.change(item, cx).is_some_and(|change| change.rank() > 0) => {
            Some((t!(text, "state-better"), Tone::Good))
        }
        _ => None,
    }
}

impl TileGrid {
    /// Moves the selection, and says whether its card was chosen: by Enter, or by a second click.
    pub fn chooses(&mut self, intent: Intent, count: usize) -> bool {
        let was = self.selected;
        self.selected = self.view.moved(was, count, intent).unwrap_or(was);
        intent == Intent::Confirm || intent == Intent::Pick(was)
    }

    pub fn draw(&mut self, c: &mut Canvas, area: Rect, tiles: &[Tile]) {
        let rows = ((area.height + 2) / ROWS).max(1);
        let pitch = (area.height / rows).min(ROWS + 1);
        self.view = self.view.showing(self.selected, tiles.len(), (area.width / COLUMNS).into(), rows.into());
        for (index, cell) in self.view.cells(c, area, tiles.len(), pitch) {
            tiles[index].draw(c, cell, index == self.selected);
        }
    }
}

impl Default for Viewport {
    fn default() -> Self {
        Self { columns: 1, rows: 1, first_row: 0 }
    }
}

impl Viewport {
    /// Scrolls as little as keeps this entry in view.
    pub fn showing(self, index: usize, count: usize, columns: usize, rows: usize) -> Self {
        let (columns, rows) = (columns.max(1), rows.max(1));
        let (row, hidden) = (index / columns, count.div_ceil(columns).saturating_sub(rows));
        Self { columns, rows, first_row: self.first_row.clamp((row + 1).saturating_sub(rows), row).min(hidden) }
    }

    /// The entry that a key or a click leads to from this one.
    pub fn moved(self, at: usize, count: usize, intent: Intent) -> Option<usize> {
        let (columns, last) = (self.columns, count.checked_sub(1)?);
        Some(match intent {
            Intent::Left => (at + last) % count,
            Intent::Right => (at + 1) % count,
            Intent::Up => at.checked_sub(columns).unwrap_or(at),
            Intent::Down if at / columns < last / columns => (at + columns).min(last),
            Intent::PageUp => at.saturating_sub(columns * self.rows),
            Intent::PageDown => (at + columns * self.rows).min(last),
            Intent::Pick(index) => index.min(last),
            _ => return None,
        })
    }

    /// The entries in view, each with its cell, which can be clicked. It also draws the scroll bar.
    pub fn cells(self, c: &mut Canvas, area: Rect, count: usize, pitch: u16) -> Vec<(usize, Rect)> {
        let hidden = count.div_ceil(self.columns).saturating_sub(self.rows);
        c.scrollbar(area, self.first_row * usize::from(pitch), usize::from(area.height) + hidden * usize::from(pitch));
        let first = self.first_row * self.columns;
        let cell = |index: usize| {
            let row = area.below(((index - first) / self.columns) as u16 * pitch).top_rows(pitch);
            let cell = row.column(index % self.columns, self.columns).left_columns(area.width / self.columns as u16);
            c.target(cell, Intent::Pick(index));
            (index, cell)
        };
        (first..count).take(self.columns * self.rows).map(cell).collect()
    }
}
