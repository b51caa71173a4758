//! All 32 items by type and rarity: icons where it is tight, sprites where there is room.

use ratatui::layout::Rect;

use super::{COLUMNS, InventoryTab};
use crate::game::Collection;
use crate::rules::packs::{ItemId, ItemType, Rarity};
use crate::text::t;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::{Canvas, width};
use crate::ui::keymap::Act;
use crate::ui::layout::Cut;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

/// The border and the row of headings.
const FIXED_ROWS: u16 = 3;
const ROWS: u16 = ItemType::ALL.len() as u16;

/// What the grid's equal rows leave over for the packs.
pub fn shelf_height(tab: u16) -> u16 {
    let least = if tab >= 25 { 4 } else { 2 };
    least + tab.saturating_sub(least + FIXED_ROWS) % ROWS
}

pub fn draw(tab: &InventoryTab, c: &mut Canvas, pane: Rect, cx: &Context) {
    let (text, collection) = (c.text, cx.profile.collection());
    let inventory = collection.inventory();
    c.panel(pane, &t!(text, "pane-collection"), Tone::Border);
    c.badge(pane, &format!("{}/{}", inventory.owned().count(), ItemId::COUNT), Tone::Accent);
    // The last column's gap falls on the border.
    let (headings, cells) = pane.inset(0, 1).after(1).cut_top(1);
    for (index, rarity) in Rarity::ALL.into_iter().enumerate() {
        let owned = ItemId::PER_RARITY - inventory.missing(rarity).count();
        let place = headings.column(index, Rarity::ALL.len()).cut_right(1).0;
        let full = format!("{} {owned}/{}", text.of("rarity", rarity), ItemId::PER_RARITY);
        let short = || format!("{} {owned}/{}", text.of("short", rarity), ItemId::PER_RARITY);
        c.write_centred(place, &if width(&full) <= place.width { full } else { short() }, Tone::of(rarity).bold());
    }
    let pitch = cells.height / ROWS;
    for item in ItemId::all() {
        let row = cells.below(item.item_type() as u16 * pitch).cut_top(pitch).0;
        let cell = row.column(item.index() % COLUMNS, COLUMNS).cut_right(1).0;
        if tab.filter.shows(item, cx) {
            draw_cell(c, cell, item, collection, item == tab.cursor);
            c.target(cell, Act::Pick(item.index()));
        } else {
            c.write_centred(cell.middle(cell.width, 1), "·", Tone::Border);
        }
    }
    let mut foot = pane.cut_bottom(1).1.inset(1, 0);
    if tab.searching || !tab.filter.search.value().is_empty() {
        let (field, rest) = c.write(foot, " /", Tone::Accent.bold()).cut_left(foot.width / 4);
        tab.filter.search.draw(c, field, tab.searching);
        foot = rest;
    }
    let names = tab.filter.names(text);
    if !names.is_empty() {
        c.write_right(foot, &format!(" {} ", names.join(", ")), Tone::Info);
    }
}

fn draw_cell(c: &mut Canvas, cell: Rect, item: ItemId, collection: &Collection, selected: bool) {
    let count = collection.inventory().count(item);
    let sprite = if cell.width >= 12 && cell.height >= 7 { Sprite::item(item) } else { Sprite::icon(item) };
    let rows = sprite.height() * sprite.scale_for(cell.width, cell.height - 1) / 2;
    let (picture, label) = cell.middle(cell.width, rows + 1).cut_bottom(1);
    if selected {
        c.clear(cell, Tone::Raised);
    }
    let missing = if selected { Dye::Towards(c.theme.ink(Tone::Border), 1.0) } else { Dye::silhouette(&c.theme) };
    c.sprite(picture, sprite, if count > 0 { Dye::Natural } else { missing });
    let copies = || if count > 999 { "×99+".to_owned() } else { format!("×{count}") };
    let (words, tone) = match count {
        0 => ("?".to_owned(), Tone::Disabled),
        _ if collection.gear().get(item.item_type()) == Some(item) => (format!("✓{}", copies()), Tone::Accent),
        _ if collection.is_unseen(item) => (t!(c.text, "card-new"), Tone::Fire),
        _ => (copies(), Tone::Faint),
    };
    if selected {
        c.fill(label, " ", Tone::Accent.marked());
    }
    c.write_centred(label, &words, if selected { Tone::Accent.marked() } else { tone.into() });
}
