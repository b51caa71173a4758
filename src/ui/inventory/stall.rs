//! The nine packs: on the shelf to open, or in the shop to buy and to try for free.

use ratatui::layout::Rect;

use super::odds::OddsPage;
use super::reveal::Reveal;
use crate::game::{Command, Profile, price, resale, sold_from};
use crate::rules::packs::{Inventory, ItemId, Pack, PackRarity, Rarity};
use crate::rules::{Dice, Seed, Stream};
use crate::solve::packs::mean_cards;
use crate::text::{Say, Text, t};
use crate::ui::art::{Dye, Prop, Sprite};
use crate::ui::canvas::{Canvas, width};
use crate::ui::keymap::{Act, Scope};
use crate::ui::layout::Cut;
use crate::ui::overlays::{Form, parse_number};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counter {
    Shelf,
    Shop,
}

pub struct Stall {
    counter: Counter,
    menu: Menu,
    /// Free packs open into this, with dice of their own, so the profile is left alone.
    scratch: Option<(Inventory, Dice)>,
}

impl Stall {
    pub fn new(counter: Counter, profile: &Profile) -> Self {
        let selected = Pack::all().position(|pack| pack == super::next_pack(profile)).unwrap_or(0);
        Self { counter, menu: Menu { selected }, scratch: None }
    }
}

impl Screen for Stall {
    fn scope(&self, _: &Profile) -> Scope {
        if self.counter == Counter::Shop { Scope::Shop } else { Scope::Shelf }
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        let packs: Vec<Pack> = Pack::all().collect();
        let chosen = self.menu.chooses(act, packs.len());
        let (pack, collection) = (packs[self.menu.selected], cx.profile.collection());
        let held = collection.on_shelf(pack);
        match act {
            _ if chosen && self.counter == Counter::Shop => buy(pack, cx),
            _ if held == 0 && (chosen || act == Act::OpenSome) => cx.refuse(t!(cx.text(), "none-of-these")),
            _ if chosen => open(vec![(pack, 1)], cx),
            Act::OpenAll => open(collection.shelf(), cx),
            Act::OpenSome => {
                let fields = vec![(t!(cx.text(), "field-count"), Field::new(&held.to_string(), 6))];
                cx.open(Form::new("open-some", fields, move |typed, cx| {
                    open(vec![(pack, parse_number(typed[0], 1..=held, cx.text())?)], cx);
                    Ok(())
                }));
            }
            Act::FreePack => {
                let seed = Seed(cx.profile.spare_seed().0 ^ cx.clock.presses);
                let (inventory, dice) =
                    self.scratch.get_or_insert_with(|| (Inventory::new(), seed.dice(Stream::Packs)));
                cx.open(Reveal::free(pack, inventory.open(pack, dice), cx));
            }
            Act::Odds => OddsPage::open(pack.rarity, cx),
            _ => {}
        }
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let (inventory, _) = self.scratch.as_ref()?;
        Some((Tone::Info, t!(cx.text(), "scratch", n = inventory.owned().count(), of = ItemId::COUNT)))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, collection, shop) = (c.text, cx.profile.collection(), self.counter == Counter::Shop);
        let packs: Vec<Pack> = Pack::all().collect();
        let inside = c.window(area, (80, 21), &t!(text, if shop { "title-shop" } else { "title-shelf" }), Tone::Accent);
        let (top, words) = inside.cut_bottom(5);
        let (list, picture) = top.cut_right(22);
        self.menu.draw(c, list.inset(0, 2).cut_top(packs.len() as u16).0, packs.len(), |c, row, index| {
            let (pack, held) = (packs[index], collection.on_shelf(packs[index]));
            let on_sale = sold_from(pack.rarity) <= cx.profile.progress().chapter();
            let mut rest = row;
            if shop {
                let tag = if on_sale {
                    t!(text, "coins", n = price(pack))
                } else {
                    t!(text, "chapter", n = sold_from(pack.rarity))
                };
                c.write_right(
                    row,
                    &tag,
                    if on_sale && price(pack) <= collection.coins() { Tone::Accent.bold() } else { Tone::Faint.into() },
                );
                rest = row.cut_right(12).0;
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
        let worth: f64 = means.map(|(rarity, cards)| resale(rarity, 1).0 as f64 * cards).sum();
        c.write(rest, &t!(text, "resale", coins = text.decimal(worth, 1)), Tone::Faint);
        c.write(words.row(3), &fair_counter(collection.inventory(), pack.rarity, text), Tone::Info);
    }
}

/// The shelf in brief, under the grid.
pub fn draw_strip(c: &mut Canvas, area: Rect, profile: &Profile) {
    let (text, collection) = (c.text, profile.collection());
    c.target(area, Act::Shelf);
    let inside =
        if area.height >= 4 { c.panel(area, &t!(text, "title-shelf"), Tone::Border) } else { area }.inset(1, 0);
    let inside = inside.middle(inside.width, 2 + u16::from(inside.height > 2));
    let shelf = collection.shelf();
    let named = |&(pack, count): &(Pack, u32)| (format!("{} ×{count}  ", pack.say(text)), pack.rarity);
    let mut parts: Vec<(String, PackRarity)> = shelf.iter().map(named).collect();
    if parts.iter().map(|(words, _)| width(words)).sum::<u16>() > inside.width {
        let count =
            |rarity| shelf.iter().filter(|(pack, _)| pack.rarity == rarity).map(|(_, count)| count).sum::<u32>();
        let held = PackRarity::ALL.into_iter().filter(|&rarity| count(rarity) > 0);
        parts = held.map(|rarity| (format!("{} ×{} ", text.of("rarity", rarity), count(rarity)), rarity)).collect();
        parts.insert(0, ("■ ".to_owned(), super::next_pack(profile).rarity));
    }
    if shelf.is_empty() {
        c.write(inside, &t!(text, "shelf-empty"), Tone::Faint);
    }
    parts.iter().fold(inside, |rest, (words, rarity)| c.write(rest, words, Tone::of(rarity.rarity()).bold()));
    c.write(
        inside.cut_bottom(1).1,
        &fair_counter(collection.inventory(), super::next_pack(profile).rarity, text),
        Tone::Faint,
    );
}

/// "●○○ a new rare is certain within 2 fair packs".
pub fn fair_counter(inventory: &Inventory, rarity: PackRarity, text: Text) -> String {
    let Some(within) = inventory.new_item_within(rarity) else {
        return t!(text, "fair-complete", rarity = <&str>::from(rarity));
    };
    let pips: String = (0..Inventory::LONGEST_WAIT)
        .map(|pip| if pip + within < Inventory::LONGEST_WAIT { '●' } else { '○' })
        .collect();
    format!("{pips} {}", t!(text, "fair-within", rarity = <&str>::from(rarity), n = within))
}

fn open(packs: Vec<(Pack, u32)>, cx: &mut Context) {
    if cx.run(Command::OpenPacks(packs)).is_some() {
        cx.close_all();
    }
}

fn buy(pack: Pack, cx: &mut Context) {
    if cx.run(Command::Buy(pack)).is_some() {
        cx.say(Tone::Good, t!(cx.text(), "bought", pack = pack.say(cx.text())));
    }
}
