//! The nine packs, three kinds by three rarities: on the shelf to open, or in the shop to buy.

use ratatui::layout::Rect;

use super::forge::ForgePage;
use super::odds::{OddsPage, worth_knowing};
use crate::game::{CampaignCommand, Preparation, Profile};
use crate::rules::packs::{Pack, PackKind, PackRarity, Rarity};
use crate::solve::packs::{chance_of_new, mean_cards};
use crate::text::{Say, t};
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::{Canvas, shortened, width};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::{Form, parse_number};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, cycled};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counter {
    Shelf,
    Shop,
}

const SIDE: usize = PackKind::ALL.len();
const PROMISE_COLUMNS: u16 = 28;

pub struct PackList {
    counter: Counter,
    selected: Pack,
}

impl PackList {
    pub fn new(counter: Counter, cx: &Context) -> Self {
        let first = match (counter, cx.preparation()) {
            (Counter::Shelf, _) => super::next_pack(cx.profile()),
            (Counter::Shop, Some(Preparation::Buy(pack) | Preparation::SellFor(pack))) => pack,
            (Counter::Shop, _) => best_buy(cx.profile()),
        };
        Self { counter, selected: first }
    }

    fn draw_pack(&self, c: &mut Canvas, cell: Rect, pack: Pack, profile: &Profile) {
        let (text, content, held) = (c.text, profile.content(), profile.collection().on_shelf(pack));
        let is_on_sale = content.sold_from(pack.rarity) <= profile.progress().chapter();
        let is_lit = if self.counter == Counter::Shop { is_on_sale } else { held > 0 };
        if pack == self.selected {
            c.clear(cell, Tone::Raised);
        }
        let tone = if is_lit { Tone::of(pack.rarity.rarity()) } else { Tone::Disabled };
        c.sprite(cell.after(1).left_columns(4), Sprite::small_pack(pack.kind), Dye::cloth(&c.theme, tone));

        let (words, price) = (cell.after(6), content.price(pack));
        let (headline, headline_tone) = match self.counter {
            Counter::Shelf => (format!("×{held}"), tone),
            Counter::Shop if !is_on_sale => (t!(text, "chapter", n = content.sold_from(pack.rarity)), tone),
            Counter::Shop => (
                t!(text, "coins", n = price),
                if price <= profile.collection().coins() { Tone::Accent } else { Tone::Faint },
            ),
        };
        c.write(words, &headline, headline_tone.marked_if(pack == self.selected));
        if is_lit {
            let chance = text.percent(chance_of_new(pack, profile.inventory()), 0);
            c.write(words.row(1), &t!(text, "pack-new", chance = chance), Tone::Faint);
        }
        if self.counter == Counter::Shop && held > 0 {
            c.write(words.row(2), &t!(text, "pack-held", n = held), Tone::Text);
        }
    }
}

impl Screen for PackList {
    fn scope(&self, _: &Profile) -> Scope {
        if self.counter == Counter::Shop { Scope::Shop } else { Scope::Shelf }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let before = self.selected;
        match intent {
            Intent::Left | Intent::Right => self.selected.rarity = cycled(&PackRarity::ALL, before.rarity, intent),
            Intent::Up => self.selected.kind = cycled(&PackKind::ALL, before.kind, Intent::Left),
            Intent::Down => self.selected.kind = cycled(&PackKind::ALL, before.kind, Intent::Right),
            Intent::Pick(index) => self.selected = Pack::all().nth(index).unwrap_or(before),
            _ => {}
        }
        let chosen = intent == Intent::Confirm || matches!(intent, Intent::Pick(_)) && self.selected == before;
        let (pack, collection) = (self.selected, cx.profile().collection());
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
            Intent::Forge => ForgePage::open(cx),
            Intent::SellAll => super::sell(CampaignCommand::SellAllSpares, cx),
            Intent::Odds => OddsPage::open(pack.rarity, cx),
            _ => {}
        }
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        super::spares_notice(cx).filter(|_| self.counter == Counter::Shop)
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, profile, is_shop) = (c.text, cx.profile(), self.counter == Counter::Shop);
        let inside =
            c.window(area, (80, 21), &t!(text, if is_shop { "title-shop" } else { "title-shelf" }), Tone::Accent);
        let row_of = |kind: PackKind| inside.below(1 + 5 * kind as u16).top_rows(4);
        for kind in PackKind::ALL {
            let words = row_of(kind).left_columns(PROMISE_COLUMNS - 1);
            c.write(words, &text.of("kind", kind), Tone::Text.bold());
            c.paragraph(words.below(1), &text.of("about-kind", kind), Tone::Faint);
        }
        for (index, pack) in Pack::all().enumerate() {
            let column = |row: Rect| row.after(PROMISE_COLUMNS).column(pack.rarity as usize, SIDE);
            c.write(column(inside).after(1), &text.of("rarity", pack.rarity), Tone::of(pack.rarity.rarity()).bold());
            self.draw_pack(c, column(row_of(pack.kind)).top_rows(3), pack, profile);
            c.target(column(row_of(pack.kind)), Intent::Pick(index));
        }

        let (pack, foot) = (self.selected, inside.bottom_rows(4));
        let means = Rarity::ALL.into_iter().zip(mean_cards(pack, profile.inventory()));
        let worth: f64 = means.map(|(rarity, cards)| profile.content().resale(rarity, 1).0 as f64 * cards).sum();
        c.write(foot.row(1), &t!(text, "resale", coins = text.decimal(worth, 0)), Tone::Text);
        let chance = text.percent(chance_of_new(pack, profile.inventory()), 1);
        let words = t!(text, "pack-chance-of-new", pack = pack.say(text), chance = chance);
        c.write(foot, &words, Tone::of(pack.rarity.rarity()).bold());
        if pack.kind == PackKind::Fair {
            c.write(foot.row(2), &text.fair_counter(profile.inventory(), pack.rarity), Tone::Info);
        }
        if is_shop && !profile.forgeable().is_empty() {
            c.write(foot.row(3), &t!(text, "shop-forge"), Tone::Fire.bold());
            c.target(foot.row(3), Intent::Forge);
        }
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

/// The shelf in a narrow place: a row for each kind of pack, as far as the rows go.
pub fn draw_column(c: &mut Canvas, area: Rect, profile: &Profile) {
    c.target(area, Intent::Shelf);
    let inside = c.panel(area, &t!(c.text, "title-shelf"), Tone::Border);
    for ((pack, count), row) in profile.collection().shelf().into_iter().zip(inside.rows()) {
        let rest = c.write_right(row, &format!(" ×{count}"), Tone::Text);
        c.write(rest, &shortened(&pack.say(c.text), rest.width), Tone::of(pack.rarity.rarity()).bold());
    }
}

/// The pack on sale that is likeliest to bring something new for its price.
fn best_buy(profile: &Profile) -> Pack {
    let value = |pack: &Pack| chance_of_new(*pack, profile.inventory()) / profile.content().price(*pack).0 as f64;
    let on_sale = Pack::all().filter(|pack| profile.content().sold_from(pack.rarity) <= profile.progress().chapter());
    on_sale.max_by(|a, b| value(a).total_cmp(&value(b))).unwrap_or_else(|| super::next_pack(profile))
}

fn open(packs: Vec<(Pack, u32)>, cx: &mut Context) {
    cx.run_and_close(CampaignCommand::OpenPacks(packs));
}

fn buy(pack: Pack, cx: &mut Context) {
    if cx.run(CampaignCommand::Buy(pack)).is_some() {
        cx.say(Tone::Good, t!(cx.text(), "bought", pack = pack.say(cx.text())));
    }
}
