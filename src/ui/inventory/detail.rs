//! One item in full, and what wearing it would gain and lose.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Fitting, worn};
use crate::game::Profile;
use crate::rules::packs::{ItemId, PackRarity};
use crate::solve::packs::chance_to_hold;
use crate::text::{Text, t};
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

const PICTURE: (u16, u16) = (12, 6);

/// The witcher tries the item on: in a pane of his own where there is room, and otherwise beside its picture.
pub fn draw(c: &mut Canvas, area: Rect, item: ItemId, fitting: &Fitting, cx: &Context) {
    let (text, tone, profile) = (c.text, Tone::of(item.rarity()), &cx.profile);
    let (count, gear) = (profile.inventory().count(item), profile.gear());
    let tried = if count > 0 { gear.with(item) } else { gear };
    let is_tall = area.height >= 41;
    let worn_rows = if is_tall { worn::ROWS_WITH_DOLL } else { worn::ROWS * u16::from(area.height >= 26) };
    let [pane, below] = area.layout(&Layout::vertical([Fill(1), Length(worn_rows)]));
    if worn_rows > 0 {
        worn::draw(c, below, profile, tried);
    }
    let inside = c.panel(pane, &text.item(item), tone);
    let inside = inside.inset(u16::from(inside.width > 30), 0);
    let dye = if count > 0 { Dye::Natural } else { Dye::Towards(c.theme.ink(Tone::Border), 1.0) };
    let owned = if count > 0 { format!("×{count}") } else { t!(text, "item-not-owned") };
    let state = if gear.get(item.item_type()) == Some(item) { format!("✓ {owned}") } else { owned };
    let words = if is_tall {
        let rows = inside.height.saturating_sub(13).clamp(PICTURE.1, PICTURE.1 * 3);
        c.sprite(inside.top_rows(rows), Sprite::item(item), dye);
        let kind = format!("{} · {}", text.of("rarity", item.rarity()), text.of("type", item.item_type()));
        c.write_centred(inside.row(rows), &kind, tone.bold());
        c.write_centred(inside.row(rows + 1), &state, Tone::Faint);
        inside.below(rows + 3)
    } else {
        let [picture, doll] =
            inside.top_rows(worn::DOLL_ROWS).layout(&Layout::horizontal([Length(PICTURE.0), Fill(1)]));
        worn::draw_doll(c, doll.after(1), tried, profile.school());
        c.sprite(picture.top_rows(PICTURE.1 + 1), Sprite::item(item), dye);
        c.write_centred(picture.row(PICTURE.1 + 1), &text.of("rarity", item.rarity()), tone.bold());
        c.write_centred(picture.row(PICTURE.1 + 2), &state, Tone::Faint);
        inside.below(worn::DOLL_ROWS)
    };
    draw_words(c, words, item, profile);

    if let Some([now, then]) = fitting.matchups(item) {
        let figures = format!(" {} → {} ", cx.odds.percent(now, text), cx.odds.percent(then, text));
        let tone = fitting.change(item, cx).map_or(Tone::Text, |change| change.mark().1);
        let rest = c.write_right(pane.bottom_rows(1).inset(1, 0), &figures, tone.bold());
        let is_worn = gear.get(item.item_type()) == Some(item);
        let monster = format!(" {}", if is_worn { t!(text, "odds-if-off") } else { text.monster(now.monster()) });
        if width(&monster) <= rest.width {
            c.write_right(rest, &monster, Tone::Faint);
        }
    }
}

/// Only the lore gives way when rows are short.
fn draw_words(c: &mut Canvas, area: Rect, item: ItemId, profile: &Profile) {
    let text = c.text;
    let mut rest = c.paragraph(area, &text.effects(item).join(", "), Tone::Text);
    if profile.inventory().count(item) == 0 {
        c.paragraph(rest, &sources(item, text), Tone::Info);
        return;
    }
    if let Some(tempering) = profile.hunt().and_then(|hunt| text.tempering(hunt, item)) {
        rest = c.paragraph(rest, &tempering, Tone::Accent);
    }
    if let Some(losses) = text.losses(profile, item) {
        rest = c.paragraph(rest, &losses, Tone::Bad);
    }
    let lore = text.lore(item);
    if let Some(spare) = usize::from(rest.height).checked_sub(wrap(&lore, rest.width).len()) {
        c.paragraph(rest.below(u16::from(spare > 0)), &lore, Tone::Faint);
    }
}

/// The packs that can hold an item, each with the chance that one standard pack does.
fn sources(item: ItemId, text: Text) -> String {
    let line = |rarity: PackRarity| {
        let chance = chance_to_hold(rarity, item);
        (chance > 0.0).then(|| t!(text, "item-source", rarity = <&str>::from(rarity), chance = text.percent(chance, 2)))
    };
    let lines: Vec<String> = PackRarity::ALL.into_iter().filter_map(line).collect();
    format!("{}\n{}", t!(text, "item-missing"), lines.join("\n"))
}
