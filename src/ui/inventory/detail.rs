//! One item in full, with the witcher trying it on.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{exhibit, worn};
use crate::game::{Front, Profile};
use crate::rules::packs::ItemId;
use crate::text::{Caption, t};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

const PICTURE: (u16, u16) = (12, 6);

/// He stands below its picture where there is room, and otherwise beside it.
pub fn draw(c: &mut Canvas, pane: Rect, item: ItemId, caption: &Caption, cx: &Context) {
    let (text, tone, profile) = (c.text, Tone::of(item.rarity()), cx.profile());
    let (count, gear) = (profile.inventory().count(item), profile.chosen_gear());
    let tried = if count > 0 { gear.with(item) } else { gear };
    let inside = c.panel(pane, &caption.name, tone);
    let inside = inside.inset(u16::from(inside.width > 30), 0);
    let owned = if count > 0 { format!("×{count}") } else { t!(text, "item-not-owned") };
    let state = if gear.get(item.item_type()) == Some(item) { format!("✓ {owned}") } else { owned };
    let (picture, doll, words) = if inside.height >= 38 {
        let [picture, doll, _, words] =
            inside.layout(&Layout::vertical([Length(PICTURE.1 * 2 + 5), Length(worn::DOLL_ROWS), Length(1), Fill(1)]));
        (picture.below(1).above(1), doll, words)
    } else {
        let [picture, doll] =
            inside.top_rows(worn::DOLL_ROWS).layout(&Layout::horizontal([Length(PICTURE.0), Fill(1)]));
        (picture.above(1), doll.after(1), inside.below(worn::DOLL_ROWS))
    };
    worn::draw_doll(c, doll, tried, profile.school());
    exhibit::draw_picture(c, picture.above(3), caption.exhibit);
    let labels = [
        (text.of("rarity", item.rarity()), tone.bold()),
        (caption.kind.clone(), tone.into()),
        (state, Tone::Faint.into()),
    ];
    for ((label, look), row) in labels.into_iter().zip(picture.bottom_rows(3).rows()) {
        c.write_centred(row, &label, look);
    }
    draw_words(c, words, item, caption, profile);
}

/// Only the lore gives way when rows are short.
fn draw_words(c: &mut Canvas, area: Rect, item: ItemId, caption: &Caption, profile: &Profile) {
    let text = c.text;
    let mut rest = c.paragraph(area, &caption.rule, Tone::Text);
    if caption.exhibit.record.is_none() {
        c.paragraph(rest, &text.standing(caption.exhibit), Tone::Info);
        return;
    }
    if let Front::Hunt(hunt) = profile.front()
        && let Some(tempering) = text.tempering(hunt, item)
    {
        rest = c.paragraph(rest, &tempering, Tone::Accent);
    }
    if let Some(losses) = text.losses(profile, item) {
        rest = c.paragraph(rest, &losses, Tone::Bad);
    }
    if let Some(spare) = usize::from(rest.height).checked_sub(wrap(&caption.flavour, rest.width).len()) {
        c.paragraph(rest.below(u16::from(spare > 0)), &caption.flavour, Tone::Faint);
    }
}
