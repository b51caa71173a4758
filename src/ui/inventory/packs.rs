//! The nine packs: on the shelf to open, or in the shop to buy and to try for free.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::odds::{OddsPage, worth_knowing};
use super::reveal::Reveal;
use crate::game::{CampaignCommand, Preparation, Profile};
use crate::rules::packs::{Inventory, ItemId, Pack, PackRarity, Rarity};
use crate::rules::{Dice, Seed, Stream};
use crate::solve::packs::{chance_of_new, mean_cards};
use crate::text::{Say, t};
use crate::ui::art::{Dye, Prop, Sprite};
use crate::ui::canvas::{Canvas, width};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::{Form, parse_number};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counter {
    Shelf,
    Shop,
}

pub struct PackList {
    counter: Counter,
    menu: Menu,
    /// Free packs open into this, with dice of their own, so the profile is left alone.
    scratch: Option<(Inventory, Dice)>,
}

impl PackList {
    pub fn new(counter: Counter, cx: &Context) -> Self {
        let first = match (counter, cx.preparation()) {
            (Counter::Shelf, _) => super::next_pack(cx.profile()),
            (Counter::Shop, Some(Preparation::Buy(pack) | Preparation::SellFor(pack))) => pack,
            (Counter::Shop, _) => best_buy(cx.profile()),
        };
        let selected = Pack::all().position(|pack| pack == first).unwrap_or(0);
        Self { counter, menu: Menu { selected }, scratch: None }
    }
}

impl Screen for PackList {
    fn scope(&self, _: &Profile) -> Scope {
        if self.counter == Counter::Shop { Scope::Shop } else { Scope::Shelf }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let packs: Vec<Pack> = Pack::all().collect();
        let chosen = self.menu.chooses(intent, packs.len());
        let (pack, collection) = (packs[self.menu.selected], cx.profile().collection());
        let held = collection.on_shelf(pack);
        match intent {
            _ if chosen && self.counter == Counter::Shop => buy(pack, cx),
            _ if held == 0 && (chosen || intent == Intent::OpenSome) => cx.refuse(t!(cx.text(), "none-of-these")),
            _ if chosen => open(vec![(pack, 1)], cx),
            Intent::OpenAll => open(collection.shelf(), cx),
            Intent::OpenSome => {
                let fields = vec![(t!(cx.text(), "field-count"), Field::for_number(&held.to_string(), 6))];
                cx.open(Form::new("open-some", fields, move |typed, cx| {
                    open(vec![(pack, parse_number(typed[0], 1..=held, cx.text())?)], cx);
                    Ok(())
                }));
            }
            Intent::FreePack => {
                let seed = Seed(cx.profile().spare_seed().0 ^ cx.clock.presses);
                let (inventory, dice) =
                    self.scratch.get_or_insert_with(|| (Inventory::new(), seed.dice(Stream::Packs)));
                cx.open(Reveal::free(pack, inventory.open(pack, dice), cx));
            }
            Intent::Odds => OddsPage::open(pack.rarity, cx),
            _ => {}
        }
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let (inventory, _) = self.scratch.as_ref()?;
        Some((Tone::Info, t!(cx.text(), "scratch", n = inventory.owned().count(), of = ItemId::COUNT)))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, collection, shop) = (c.text, cx.profile().collection(), self.counter == Counter::Shop);
        let packs: Vec<Pack> = Pack::all().collect();
        let inside = c.window(area, (80, 21), &t!(text, if shop { "title-shop" } else { "title-shelf" }), Tone::Accent);
        let [top, words] = inside.layout(&Layout::vertical([Fill(1), Length(5)]));
        let [list, picture] = top.layout(&Layout::horizontal([Fill(1), Length(22)]));
        self.menu.draw(c, list.inset(0, 2).top_rows(packs.len() as u16), packs.len(), |c, row, index| {
            let (pack, held) = (packs[index], collection.on_shelf(packs[index]));
            let on_sale = cx.profile().content().sold_from(pack.rarity) <= cx.profile().progress().chapter();
            let mut rest = row;
            if shop {
                let tag = if on_sale {
                    t!(text, "coins", n = cx.profile().content().price(pack))
                } else {
                    t!(text, "chapter", n = cx.profile().content().sold_from(pack.rarity))
                };
                c.write_right(
                    row,
                    &tag,
                    if on_sale && cx.profile().content().price(pack) <= collection.coins() {
                        Tone::Accent.bold()
                    } else {
                        Tone::Faint.into()
                    },
                );
                rest = row.before(12);
            }
            if held > 0 {
                rest = c.write_right(rest, &format!("×{held}"), Tone::Text.bold());
            }
            c.write(
                rest,
                &pack.say(text),
                if shop && on_sale || !shop && held > 0 { Tone::of(pack.rarity.rarity()) } else { Tone::Disabled },
            );
        });
        let pack = packs[self.menu.selected];
        c.sprite(picture, Sprite::prop(Prop::Pack), Dye::cloth(&c.theme, Tone::of(pack.rarity.rarity())));
        let rest = c.paragraph(words, &text.of("about-kind", pack.kind), Tone::Text);
        let means = Rarity::ALL.into_iter().zip(mean_cards(pack, collection.inventory()));
        let worth: f64 = means.map(|(rarity, cards)| cx.profile().content().resale(rarity, 1).0 as f64 * cards).sum();
        let new = t!(text, "odds-new", chance = text.percent(chance_of_new(pack, collection.inventory()), 1));
        c.write(rest, &t!(text, "resale", coins = text.decimal(worth, 1)), Tone::Faint);
        c.write(words.row(4), &new, Tone::Accent);
        c.write(words.row(3), &text.fair_counter(collection.inventory(), pack.rarity), Tone::Info);
    }
}

/// The shelf in brief, under the grid.
pub fn draw_strip(c: &mut Canvas, area: Rect, profile: &Profile) {
    let (text, collection) = (c.text, profile.collection());
    c.target(area, Intent::Shelf);
    let inside = c.panel(area, &t!(text, "title-shelf"), Tone::Border).inset(1, 0);
    let shelf = collection.shelf();
    let named = |&(pack, count): &(Pack, u32)| (format!("{} ×{count}  ", pack.say(text)), pack.rarity);
    let mut parts: Vec<(String, PackRarity)> = shelf.iter().map(named).collect();
    if parts.iter().map(|(words, _)| width(words)).sum::<u16>() > inside.width {
        let count =
            |rarity| shelf.iter().filter(|(pack, _)| pack.rarity == rarity).map(|(_, count)| count).sum::<u32>();
        let held = PackRarity::ALL.into_iter().filter(|&rarity| count(rarity) > 0);
        parts = held.map(|rarity| (format!("{} ×{} ", text.of("rarity", rarity), count(rarity)), rarity)).collect();
    }
    if shelf.is_empty() {
        c.write(inside, &t!(text, "shelf-empty"), Tone::Faint);
    }
    parts.iter().fold(inside, |rest, (words, rarity)| c.write(rest, words, Tone::of(rarity.rarity()).bold()));
    c.write(
        inside.bottom_rows(1),
        &text.fair_counter(collection.inventory(), worth_knowing(super::next_pack(profile).rarity, profile)),
        Tone::Faint,
    );
}

/// The pack on sale that is likeliest to bring something new for its price.
fn best_buy(profile: &Profile) -> Pack {
    let value = |pack: &Pack| chance_of_new(*pack, profile.inventory()) / profile.content().price(*pack).0 as f64;
    let on_sale = Pack::all().filter(|pack| profile.content().sold_from(pack.rarity) <= profile.progress().chapter());
    on_sale.max_by(|a, b| value(a).total_cmp(&value(b))).unwrap_or_else(|| super::next_pack(profile))
}

fn open(packs: Vec<(Pack, u32)>, cx: &mut Context) {
    if cx.run(CampaignCommand::OpenPacks(packs)).is_some() {
        cx.close_all();
    }
}

fn buy(pack: Pack, cx: &mut Context) {
    if cx.run(CampaignCommand::Buy(pack)).is_some() {
        cx.say(Tone::Good, t!(cx.text(), "bought", pack = pack.say(cx.text())));
    }
}
