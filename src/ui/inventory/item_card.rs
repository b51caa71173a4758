//! An item as the collection shows it: its picture, its name in its rarity's colour, and one word of state at most.

use ratatui::layout::Rect;

use super::{Fitting, exhibit};
use crate::rules::packs::ItemId;
use crate::text::{Caption, t};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

/// The room that a card needs for a name of two rows and its state.
pub const COLUMNS: u16 = 14;
pub const ROWS: u16 = 9;
const PICTURE: (u16, u16) = (12, 6);

pub fn draw(c: &mut Canvas, cell: Rect, caption: &Caption, is_selected: bool, fitting: &Fitting, cx: &Context) {
    let Some(item) = caption.exhibit.subject.item() else { return };
    let scale = if cell.width >= 2 * PICTURE.0 + 2 && cell.height >= 2 * PICTURE.1 + 2 { 2 } else { 1 };
    let cell = cell.top_rows(PICTURE.1 * scale + ROWS - PICTURE.1);
    if is_selected {
        c.clear(cell, Tone::Raised);
    }
    let picture = cell.top_rows(PICTURE.1 * scale).middle(PICTURE.0 * scale, PICTURE.1 * scale);
    exhibit::draw_picture(c, picture, caption.exhibit);
    let tone = if caption.exhibit.record.is_some() { Tone::of(item.rarity()) } else { Tone::Disabled };
    // A margin keeps neighbouring names apart, unless a name needs it.
    let words = cell.below(picture.height);
    let needs_margin = wrap(&caption.name, words.width.saturating_sub(1)).len() > 2;
    let name = words.after(u16::from(!needs_margin));
    let rest = c.paragraph_centred(name, &caption.name, if is_selected { tone.marked() } else { tone.into() });
    match state(item, fitting, cx) {
        Some((word, tone)) if rest.is_empty() => {
            let corner = picture.top_rows(1).right_columns(width(&word));
            c.clear(corner, Tone::Paper);
            c.write(corner, &word, tone.marked());
        }
        Some((word, tone)) => c.write_centred(rest.top_rows(1), &word, tone.bold()),
        None => {}
    }
}

/// The one thing that is most worth knowing about an item.
fn state(item: ItemId, fitting: &Fitting, cx: &Context) -> Option<(String, Tone)> {
    let (text, profile) = (cx.text(), cx.profile());
    match profile.inventory().count(item) {
        0 => None,
        _ if profile.chosen_gear().get(item.item_type()) == Some(item) => Some((t!(text, "state-worn"), Tone::Accent)),
        _ if profile.allowed().packs && profile.collection().is_unseen(item) => {
            Some((t!(text, "state-new"), Tone::Fire))
        }
        _ if fitting.change(item, cx).is_some_and(|change| change.rank() > 0) => {
            Some((t!(text, "state-better"), Tone::Good))
        }
        _ => None,
    }
}
