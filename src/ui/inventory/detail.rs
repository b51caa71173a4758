//! One item in full, and what it would change about the witcher.

use ratatui::layout::Rect;

use crate::game::Profile;
use crate::rules::duel::{Loadout, Matchup, Stat, Witcher};
use crate::rules::packs::{ItemId, ItemType};
use crate::text::t;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::keymap::Act;
use crate::ui::layout::Cut;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

/// The coming fight in the gear worn, and as it would be after pressing Enter on this item.
pub fn comparison(item: ItemId, profile: &Profile) -> Option<[Matchup; 2]> {
    let (contract, gear) = (profile.coming_contract(), profile.collection().gear());
    (profile.collection().inventory().count(item) > 0).then_some(())?;
    Some([contract.matchup(gear).ok()?, contract.matchup(toggled(gear, item)).ok()?])
}

pub fn draw(item: ItemId, c: &mut Canvas, area: Rect, cx: &Context) {
    let (detail, worn) =
        area.cut_bottom(if area.height >= 34 { 11 } else { 7 } + u16::from((26..34).contains(&area.height)) * 2);
    draw_item(item, c, detail, cx);
    draw_worn(item, c, worn, &cx.profile);
}

fn draw_item(item: ItemId, c: &mut Canvas, pane: Rect, cx: &Context) {
    let (text, tone) = (c.text, Tone::of(item.rarity()));
    let count = cx.profile.collection().inventory().count(item);
    let inside = c.panel(pane, &text.item(item), tone);
    let inside = inside.inset(u16::from(inside.width > 30), 0);
    let dye = if count > 0 { Dye::Natural } else { Dye::silhouette(&c.theme) };
    let effects = text.effects(item).join(", ");
    let lore = if count > 0 { text.lore(item) } else { t!(text, "item-missing") };
    let comparison = comparison(item, &cx.profile);
    let odds = comparison.as_ref().map(|[now, then]| {
        let tone = match cx.oracle.chance(now).zip(cx.oracle.chance(then)) {
            Some((now, then)) if then > now + 5e-4 => Tone::Good,
            Some((now, then)) if then < now - 5e-4 => Tone::Bad,
            _ => Tone::Text,
        };
        (
            text.monster(now.monster()),
            format!("{} → {}", cx.oracle.percent(now, text), cx.oracle.percent(then, text)),
            tone,
        )
    });
    let worn = cx.profile.collection().gear().get(item.item_type()) == Some(item);
    let change = t!(text, if worn { "odds-if-off" } else { "odds-if-on" });
    let rows = (wrap(&effects, inside.width).len() + wrap(&lore, inside.width).len()) as u16;

    let below = if inside.height >= 23 && inside.width >= 24 {
        let (picture, rest) = inside.cut_top(inside.height - 11);
        c.sprite(picture, Sprite::item(item), dye);
        let kind = format!("{} · {}", text.of("rarity", item.rarity()), text.of("type", item.item_type()));
        c.write_centred(rest, &kind, tone.bold());
        if let Some((monster, figures, tone)) = odds {
            c.write_centred(rest.row(2), &format!("{monster}, {change}"), Tone::Faint);
            c.write_centred(rest.row(3), &figures, tone.bold());
        }
        rest.below(5)
    } else {
        let inside = inside.middle(inside.width, (rows + 9).max(13));
        let (top, rest) = inside.cut_top(6);
        let (picture, facts) = top.cut_left(13);
        c.sprite(picture.cut_left(12).0, Sprite::item(item), dye);
        c.write(facts, &text.of("rarity", item.rarity()), tone.bold());
        c.write(facts.row(1), &text.of("type", item.item_type()), Tone::Faint);
        if let Some((monster, figures, tone)) = odds {
            c.write(facts.row(3), &monster, Tone::Faint);
            c.write(facts.row(4), &change, Tone::Faint);
            c.write(facts.row(5), &figures, tone.bold());
        }
        rest.below(u16::from(rest.height > rows + 1))
    };
    let below = c.paragraph(below, &effects, Tone::Text);
    c.paragraph(below.below(u16::from(below.height as usize > wrap(&lore, inside.width).len())), &lore, Tone::Faint);
}

fn draw_worn(item: ItemId, c: &mut Canvas, pane: Rect, profile: &Profile) {
    let (text, gear) = (c.text, profile.collection().gear());
    let inside = c.panel(pane, &t!(text, "pane-worn"), Tone::Border);
    let inside = inside.inset(u16::from(inside.width > 30), 0);
    let (now, then) = (Witcher::wearing(gear), Witcher::wearing(gear.with(item)));
    type Figure = (&'static str, fn(&Witcher) -> u32);
    let figures: [Figure; 6] = [
        ("hp", |it| it.stats.get(Stat::Hp)),
        ("defense", |it| it.stats.get(Stat::Defense)),
        ("attack", |it| it.stats.attack()),
        ("hit", |it| it.accuracy),
        ("block", |it| it.block),
        ("igni", |it| it.igni_range().0),
    ];
    let figures = &figures[..if inside.height > 5 { 6 } else { 4 }];
    let (slots, stats) = inside.cut_bottom(figures.len() as u16 / 2);
    let named = slots.height >= 6;
    for (index, slot) in ItemType::ALL.into_iter().enumerate() {
        let place = if named {
            slots.middle(slots.width, 4).row(index as u16)
        } else {
            slots.column(index, ItemType::ALL.len())
        };
        match gear.get(slot) {
            Some(worn) if named => _ = c.write(place, &text.item(worn), Tone::of(worn.rarity()).bold()),
            None if named => _ = c.write(place, &format!("{}: -", text.of("type", slot)), Tone::Disabled),
            Some(worn) => c.sprite(place, Sprite::icon(worn), Dye::Natural),
            None => c.sprite(place, Sprite::icon(super::item_at(index * super::COLUMNS)), Dye::silhouette(&c.theme)),
        }
        gear.get(slot).into_iter().for_each(|worn| c.target(place, Act::Pick(worn.index())));
    }
    for (index, (name, figure)) in figures.iter().enumerate() {
        let rest =
            c.write(stats.row(index as u16 / 2).column(index % 2, 2), &text.of("figure", *name), Tone::Faint).after(1);
        let rest = c.write(rest, &figure(&now).to_string(), Tone::Text.bold());
        let change = i64::from(figure(&then)) - i64::from(figure(&now));
        if change != 0 && profile.collection().inventory().count(item) > 0 {
            c.write(rest, &format!("→{}", figure(&then)), if change > 0 { Tone::Good } else { Tone::Bad });
        }
    }
}

fn toggled(gear: Loadout, item: ItemId) -> Loadout {
    if gear.get(item.item_type()) == Some(item) { gear.without(item.item_type()) } else { gear.with(item) }
}
