//! The Inventory tab in a hunt: the gear kept, the charms and the signs.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::offers::picture_of;
use crate::game::CataloguePage;
use crate::game::hunt::{Benefit, Hunt};
use crate::rules::packs::ItemId;
use crate::text::{Say, t};
use crate::ui::art::Dye;
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::inventory::{Browser, Fitting, Tile, TileGrid, detail, toggle_worn, worn};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Field;

const NARROWEST_PANE: u16 = 26;

#[derive(Default)]
pub struct Bag {
    grid: TileGrid,
    fitting: Fitting,
    /// The collection, while it is in front of the bag.
    browser: Option<Browser>,
}

impl PartScreen for Bag {
    type Part = Hunt;

    fn scope(&self, _: &Hunt) -> Scope {
        match &self.browser {
            None => Scope::Bag,
            Some(browser) if browser.is_searching() => Scope::Search,
            Some(_) => Scope::Catalogue,
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.browser.as_mut()?.field()
    }

    fn act(&mut self, intent: Intent, hunt: &Hunt, cx: &mut Context) {
        if self.browser.take_if(|it| intent == Intent::Back && !it.is_searching() && !it.is_filtered()).is_some() {
            return;
        }
        if self.browser.is_some() || matches!(intent, Intent::NextPage | Intent::PreviousPage | Intent::Search) {
            self.browser.get_or_insert_default().chooses(intent, cx);
            return;
        }
        let carried = carried(hunt);
        let is_chosen = self.grid.chooses(intent, carried.len());
        match carried.get(self.grid.selected) {
            Some(&Benefit::Item(item)) if is_chosen => toggle_worn(item, cx),
            _ if is_chosen || intent == Intent::Back => super::go_back(hunt, cx),
            _ => {}
        }
    }

    fn update(&mut self, hunt: &Hunt, cx: &mut Context) {
        if let Some(browser) = &mut self.browser {
            return browser.update(cx);
        }
        let carried = carried(hunt);
        self.grid.selected = self.grid.selected.min(carried.len().saturating_sub(1));
        if let Some(&Benefit::Item(item)) = carried.get(self.grid.selected) {
            self.fitting.update(item, cx);
        }
    }

    fn coach(&self, _: &Hunt, cx: &Context) -> Option<Notice> {
        self.browser.as_ref().and_then(|it| it.coach(cx)).or_else(|| Some((Tone::Info, super::way_back(cx))))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, hunt: &Hunt, cx: &Context) {
        if let Some(browser) = &mut self.browser {
            return browser.draw(c, area, cx);
        }
        let (text, gear, carried) = (c.text, cx.profile().chosen_gear(), carried(hunt));

        let [area, totals] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let item = if let Some(&Benefit::Item(item)) = carried.get(self.grid.selected) { Some(item) } else { None };
        worn::draw_totals(c, totals, cx.profile(), item.map_or(gear, |item| gear.with(item)));
        let [left, right] = area.layout(&Layout::horizontal([Fill(1), Length((area.width / 4).max(NARROWEST_PANE))]));
        let title = if hunt.edition().rules.shows_charm_places {
            t!(text, "pane-charm-places", n = hunt.kit().charms.len(), of = hunt.build().charm_places())
        } else {
            t!(text, "pane-charms")
        };
        let inside = c.panel(left, &format!("{} · {title}", t!(text, "pane-bag")), Tone::Border);
        if let Some(school) = cx.profile().school() {
            c.badge(left, &text.school(school), Tone::Accent);
        }
        if carried.is_empty() {
            c.paragraph(inside.inset(1, 1), &t!(text, "bag-empty"), Tone::Faint);
        }
        let tiles = carried.iter().filter_map(|&benefit| tile(benefit, hunt, &self.fitting, c, cx)).collect_vec();
        self.grid.draw(c, inside, &tiles);

        match carried.get(self.grid.selected) {
            Some(&Benefit::Item(item)) => {
                let captions = text.captions(cx.profile(), CataloguePage::Items, cx.profile().inventory());
                detail::draw(c, right, item, &captions[item.index()], self.fitting.comparison(item, cx), cx);
            }
            Some(&benefit) => {
                let inside = c.panel(right, &name(benefit, c), Tone::Teal);
                let words = text.about_benefit(benefit).unwrap_or_default();
                let rows = inside.height.saturating_sub(wrap(&words, inside.width).len() as u16 + 1).min(14);
                if let Some(sprite) = picture_of(benefit, text.content).filter(|_| rows >= 6) {
                    c.sprite(inside.top_rows(rows), sprite, Dye::Natural);
                }
                c.paragraph_centred(inside.below(rows), &words, Tone::Text);
            }
            None => {
                let inside = c.panel(right, &t!(text, "witcher"), Tone::Border);
                worn::draw_doll(c, inside, gear, cx.profile().school());
            }
        }
    }
}

/// Gear by type, then charms, potions and signs.
fn carried(hunt: &Hunt) -> Vec<Benefit> {
    let (kit, signs) = (hunt.kit(), hunt.build().signs());
    let potions = kit.potions.iter().copied().map(Benefit::Potion);
    let items = ItemId::all().filter(|&item| kit.bag.count(item) > 0).map(Benefit::Item);
    items
        .chain(kit.charms.iter().copied().map(Benefit::Charm))
        .chain(potions)
        .chain(signs.iter().map(Benefit::Sign))
        .collect()
}

fn tile(benefit: Benefit, hunt: &Hunt, fitting: &Fitting, c: &Canvas, cx: &Context) -> Option<Tile> {
    let (kind, tone) = match benefit {
        Benefit::Item(item) => {
            let tile = Tile::of_item(item, fitting, c, cx);
            let tempers = hunt.build().tempers(hunt.kit().bag.count(item));
            return Some(Tile { name: tile.name + &"+".repeat(tempers as usize), ..tile });
        }
        Benefit::Charm(_) => (t!(c.text, "bag-charm"), Tone::Teal),
        Benefit::Potion(_) => (t!(c.text, "bag-potion"), Tone::Info),
        _ => (t!(c.text, "bag-sign"), Tone::Magic),
    };
    let sprite = picture_of(benefit, c.text.content)?;
    Some(Tile { sprite, dye: Dye::Natural, name: name(benefit, c), tone, state: Some((kind, Tone::Faint)) })
}

fn name(benefit: Benefit, c: &Canvas) -> String {
    if let Benefit::Sign(sign) = benefit { c.text.of("action", sign) } else { benefit.say(c.text) }
}
