//! One item in full, with the witcher trying it on.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{exhibit, worn};
use crate::game::{Front, Profile};
use crate::rules::packs::ItemId;
use crate::text::{Caption, Text, t};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

const PICTURE: (u16, u16) = (12, 6);
const DOLL_COLUMNS: u16 = 15;

/// The witcher stands below the item's picture where there is room, beside it in a smaller pane, and alone in a narrow one.
pub fn draw(
    c: &mut Canvas,
    pane: Rect,
    item: ItemId,
    caption: &Caption,
    compared: Option<(String, Tone)>,
    cx: &Context,
) {
    let (text, tone, profile) = (c.text, Tone::of(item.rarity()), cx.profile());
    let (count, gear) = (profile.inventory().count(item), profile.chosen_gear());
    let tried = if count > 0 { gear.with(item) } else { gear };
    let inside = c.panel(pane, &caption.name, tone);
    let inside = inside.inset(u16::from(inside.width > 30), 0);
    let owned = if count > 0 { format!("×{count}") } else { t!(text, "item-not-owned") };
    let state = if gear.has(item) { format!("✓ {owned}") } else { owned };
    let (facts, lore) = words(c.text, item, caption, compared, profile);
    let rows: u16 = facts.iter().map(|(words, _)| wrap(words, inside.width).len() as u16).sum();
    if inside.width < PICTURE.0 + DOLL_COLUMNS || inside.height < worn::DOLL_ROWS + rows {
        // The words come first, so the witcher loses his legs before they lose a row.
        let doll = inside.top_rows(inside.height.saturating_sub(rows).min(worn::DOLL_ROWS));
        worn::draw_doll(c, doll, tried, profile.school());
        c.write_right(pane.bottom_rows(1).inset(1, 0), &format!(" {state} "), Tone::Faint);
        return draw_words(c, inside.below(doll.height), &facts, lore);
    }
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
    draw_words(c, words, &facts, lore);
}

/// What must be said of an item, and its lore once it is owned.
fn words<'a>(
    text: Text,
    item: ItemId,
    caption: &'a Caption,
    compared: Option<(String, Tone)>,
    profile: &Profile,
) -> (Vec<(String, Tone)>, &'a str) {
    let mut facts = vec![(caption.rule.clone(), Tone::Text)];
    if caption.exhibit.record.is_none() {
        facts.push((text.standing(caption.exhibit), Tone::Info));
        return (facts, "");
    }
    if let Front::Hunt(hunt) = profile.front() {
        facts.extend(text.tempering(hunt, item).map(|words| (words, Tone::Accent)));
    }
    facts.extend(compared);
    facts.extend(text.losses(profile, item).map(|words| (words, Tone::Faint)));
    facts.extend(text.history(profile, item).into_iter().map(|words| (words, Tone::Sand)));
    (facts, &caption.flavour)
}

/// Only the lore gives way when rows are short.
fn draw_words(c: &mut Canvas, area: Rect, facts: &[(String, Tone)], lore: &str) {
    let rows: usize = facts.iter().map(|(words, _)| wrap(words, area.width).len() + 1).sum();
    let gap = u16::from(rows + wrap(lore, area.width).len() < area.height.into());
    let rest = facts.iter().fold(area, |rest, (words, tone)| c.paragraph(rest.below(gap), words, *tone));
    if let Some(spare) = usize::from(rest.height).checked_sub(wrap(lore, rest.width).len()) {
        c.paragraph(rest.below(u16::from(spare > 0)), lore, Tone::Faint);
    }
}
