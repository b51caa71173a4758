//! All 32 items, a named row to each type, each in the largest picture that fits.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::{COLUMNS, InventoryTab};
use crate::rules::packs::{ItemId, ItemType, Rarity};
use crate::text::t;
use crate::ui::art::{Dye, GLARE, Sprite};
use crate::ui::canvas::{Canvas, width};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::{Depth, Tone};

/// The border and the row of headings.
const FIXED_ROWS: u16 = 3;
const ROWS: u16 = ItemType::ALL.len() as u16;

/// What the grid's equal rows leave over for the packs.
pub fn shelf_height(tab: u16) -> u16 {
    let least = if tab >= 25 { 4 } else { 2 };
    least + tab.saturating_sub(least + FIXED_ROWS) % ROWS
}

pub fn draw(tab: &InventoryTab, c: &mut Canvas, pane: Rect, cx: &Context) {
    let (text, inventory) = (c.text, cx.profile.inventory());
    let inside = c.panel(pane, &t!(text, "pane-collection"), Tone::Border);
    c.badge(pane, &format!("{}/{}", inventory.owned().count(), ItemId::COUNT), Tone::Accent);
    // The first column is for the pointer. Each cell's last is for its marks, and for the next cell's pointer.
    for (index, rarity) in Rarity::ALL.into_iter().enumerate() {
        let owned = ItemId::PER_RARITY - inventory.missing(rarity).count();
        let place = inside.after(1).column(index, Rarity::ALL.len()).before(1);
        let full = format!("{} {owned}/{}", text.of("rarity", rarity), ItemId::PER_RARITY);
        let short = || format!("{} {owned}/{}", text.of("short", rarity), ItemId::PER_RARITY);
        c.write_centred(place, &if width(&full) <= place.width { full } else { short() }, Tone::of(rarity).bold());
    }
    let pitch = inside.below(1).height / ROWS;
    let row_of = |item_type: ItemType| inside.below(1 + item_type as u16 * pitch).top_rows(pitch);
    for item_type in ItemType::ALL {
        let rule = c.write(row_of(item_type), &format!(" {} ", text.of("row", item_type)), Tone::Text.bold());
        c.fill(rule.before(1), "─", Tone::Raised);
    }
    for item in ItemId::all() {
        let cell = row_of(item.item_type()).below(1).after(1).column(item.index() % COLUMNS, COLUMNS);
        if tab.filter.shows(item, cx) {
            draw_cell(tab, c, cell, item, cx);
            c.target(cell, Intent::Pick(item.index()));
        } else {
            c.write_centred(cell.before(1).middle(cell.width, 1), "·", Tone::Border);
        }
    }
    let mut foot = pane.bottom_rows(1).inset(1, 0);
    if tab.searching || !tab.filter.search.value().is_empty() {
        let [field, rest] =
            c.write(foot, " /", Tone::Accent.bold()).layout(&Layout::horizontal([Length(foot.width / 4), Fill(1)]));
        tab.filter.search.draw(c, field, tab.searching);
        foot = rest;
    }
    let names = tab.filter.names(text);
    if !names.is_empty() {
        c.write_right(foot, &format!(" {} ", names.join(", ")), Tone::Info);
    }
}

fn draw_cell(tab: &InventoryTab, c: &mut Canvas, cell: Rect, item: ItemId, cx: &Context) {
    let (collection, text, is_selected) = (cx.profile.collection(), c.text, item == tab.cursor);
    let (count, is_worn) = (collection.inventory().count(item), collection.gear().get(item.item_type()) == Some(item));
    let (body, marks) = (cell.before(1), cell.right_columns(1));
    let sprite = Sprite::item_within(item, body.width, body.height);
    let rows = sprite.height() * sprite.scale_for(body.width, body.height) / 2;
    let has_label = rows < body.height;
    let picture = body.middle(body.width, rows + u16::from(has_label)).top_rows(rows);
    if is_selected {
        if c.theme.is_rich() {
            c.buffer.set_style(body, Style::new().bg(c.theme.color(c.theme.faded(Tone::Accent, 0.6))));
        }
        c.put(cell.x - 1, cell.y + (cell.height - 1) / 2, "▶", Tone::Accent.bold());
    }
    let missing = if is_selected {
        Dye::Towards(c.theme.ink(if c.theme.is_rich() { Tone::Paper } else { Tone::Disabled }), 1.0)
    } else {
        Dye::silhouette(&c.theme)
    };
    // Without colour, shades blur a small icon's outline.
    let owned = if c.theme.depth == Depth::Mono && rows < 6 { Dye::Towards(GLARE, 1.0) } else { Dye::Natural };
    c.sprite(picture, sprite, if count > 0 { owned } else { missing });

    let change = tab.fitting.change(item, cx).filter(|_| !is_worn);
    if has_label && count > 0 {
        let copies = if count > 99 { "×99+".to_owned() } else { format!("×{count}") };
        let (own, tone) = if is_worn {
            (format!("✓{copies}"), Tone::Accent)
        } else if collection.is_unseen(item) {
            (t!(text, "card-new"), Tone::Fire)
        } else {
            (copies, Tone::Faint)
        };
        let gain = change
            .map(|it| format!(" {}{}", it.mark().0, it.figure(text)))
            .filter(|it| width(it) + width(&own) <= body.width);
        let label =
            Rect { y: picture.bottom(), height: 1, ..body }.middle(width(&own) + gain.as_deref().map_or(0, width), 1);
        let rest = c.write(label, &own, tone);
        if let Some((gain, change)) = gain.zip(change) {
            c.write(rest, &gain, change.mark().1.bold());
            return;
        }
    } else if count > 0 && collection.is_unseen(item) {
        c.write(marks.bottom_rows(1), "•", Tone::Fire.bold());
    }
    if let Some((mark, tone)) = change.map(|it| it.mark()).or((is_worn && !has_label).then_some(("✓", Tone::Accent)))
    {
        // Most items are worse than the one worn, so losses are kept quiet.
        c.write(marks, mark, if tone == Tone::Bad { c.theme.faded(tone, 0.45).into() } else { tone.bold() });
    }
}
