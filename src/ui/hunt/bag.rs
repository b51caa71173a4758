//! The Inventory tab in a hunt: the gear kept, the charms and the signs.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::offers::picture_of;
use crate::game::CataloguePage;
use crate::game::hunt::{Benefit, Hunt};
use crate::rules::packs::ItemId;
use crate::text::{Say, t};
use crate::ui::art::{Dye, Size, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::inventory::{Browser, Fitting, detail, toggle_worn, worn};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu};

const CHARM_COLUMNS: u16 = 6;

#[derive(Default)]
pub struct Bag {
    menu: Menu,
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
        let is_chosen = self.menu.chooses(intent, carried.len().max(1));
        match carried.get(self.menu.selected) {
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
        self.menu.selected = self.menu.selected.min(carried.len().saturating_sub(1));
        if let Some(&Benefit::Item(item)) = carried.get(self.menu.selected) {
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

        let area = area.middle(area.width.min(120), area.height);
        let [area, totals] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let item = if let Some(&Benefit::Item(item)) = carried.get(self.menu.selected) { Some(item) } else { None };
        worn::draw_totals(c, totals, cx.profile(), item.map_or(gear, |item| gear.with(item)));
        let [left, right] = area.layout(&Layout::horizontal([Fill(1), Length((area.width * 2 / 5).max(36))]));
        let [list, row] = left.layout(&Layout::vertical([Fill(1), Length(5)]));
        let inside = c.panel(list, &t!(text, "pane-bag"), Tone::Border);
        if carried.is_empty() {
            c.paragraph(inside.inset(1, 1), &t!(text, "bag-empty"), Tone::Faint);
        }
        self.menu.draw(c, inside, carried.len(), |c, row, index| {
            let (kind, tone) = match carried[index] {
                Benefit::Item(item) => (text.of("type", item.item_type()), Tone::of(item.rarity())),
                Benefit::Charm(_) => (t!(text, "bag-charm"), Tone::Teal),
                Benefit::Potion(_) => (t!(text, "bag-potion"), Tone::Info),
                _ => (t!(text, "bag-sign"), Tone::Magic),
            };
            let rest = c.write_right(row, &kind, Tone::Faint);
            let tempers = if let Benefit::Item(item) = carried[index] {
                hunt.build().tempers(hunt.kit().bag.count(item))
            } else {
                0
            };
            c.write(rest.after(2), &(name(carried[index], c) + &"+".repeat(tempers as usize)), tone.bold());
            match carried[index] {
                Benefit::Item(item) if gear.get(item.item_type()) == Some(item) => _ = c.write(rest, "✓", Tone::Accent),
                Benefit::Item(item) if let Some(change) = self.fitting.change(item, cx) => {
                    _ = c.write(rest, change.mark().0, change.mark().1)
                }
                _ => {}
            }
        });
        let title = if hunt.edition().rules.shows_charm_places {
            t!(text, "pane-charm-places", n = hunt.kit().charms.len(), of = hunt.build().charm_places())
        } else {
            t!(text, "pane-charms")
        };
        let shelf = c.panel(row, &title, Tone::Border).after(1);
        if let Some(school) = cx.profile().school() {
            c.badge(row, &text.school(school), Tone::Accent);
            c.sprite(
                shelf.right_columns(CHARM_COLUMNS),
                Sprite::medallion(school, Size::Small, text.content),
                Dye::Natural,
            );
        }
        let charms = carried.iter().enumerate().filter_map(|(index, benefit)| {
            if let Benefit::Charm(charm) = benefit { Some((index, *charm)) } else { None }
        });
        for ((index, charm), slot) in charms.zip(0..shelf.width / CHARM_COLUMNS) {
            let place = shelf.after(slot * CHARM_COLUMNS).left_columns(CHARM_COLUMNS - 1);
            c.sprite(place, Sprite::charm(charm, Size::Small, text.content), Dye::Natural);
            c.target(place, Intent::Pick(index));
        }

        match carried.get(self.menu.selected) {
            Some(&Benefit::Item(item)) => {
                let captions = text.captions(cx.profile(), CataloguePage::Items, cx.profile().inventory());
                detail::draw(c, right, item, &captions[item.index()], None, cx);
                if let Some((words, tone)) = self.fitting.verdict(item, list.width.saturating_sub(4), cx) {
                    c.write(list.bottom_rows(1).inset(1, 0), &format!(" {words} "), tone);
                }
            }
            Some(&benefit) => {
                let inside = c.panel(right, &name(benefit, c), Tone::Teal).inset(1, 0).middle(right.width, 19);
                if let Some(sprite) = picture_of(benefit, text.content) {
                    c.sprite(inside.top_rows(12), sprite, Dye::Natural);
                }
                c.paragraph_centred(inside.below(13), &text.about_benefit(benefit).unwrap_or_default(), Tone::Text);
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

fn name(benefit: Benefit, c: &Canvas) -> String {
    if let Benefit::Sign(sign) = benefit { c.text.of("action", sign) } else { benefit.say(c.text) }
}
