//! The Inventory tab: the collection, one item in detail, the gear worn and the packs waiting.

mod card;
pub(super) mod detail;
mod filter;
mod fitting;
mod grid;
mod hand;
mod haul;
mod odds;
mod packs;
mod reveal;
mod show;
mod unwrapping;
pub(super) mod worn;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

pub use self::card::Face;
use self::filter::Filter;
pub use self::fitting::Fitting;
use self::packs::{Counter, PackList};
pub use self::show::PackShow;
use super::canvas::Canvas;
use super::keymap::{Binding, Intent, Scope};
use super::screen::{Context, Notice, Screen};
use super::theme::Tone;
use super::widgets::Field;
use crate::game::{Command, Event, Opening, Profile, Trial};
use crate::rules::packs::{ItemId, Pack};
use crate::text::t;

const COLUMNS: usize = 8;

pub struct InventoryTab {
    cursor: ItemId,
    filter: Filter,
    searching: bool,
    /// How many items were owned at the last look.
    owned: Option<usize>,
    fitting: Fitting,
}

impl Default for InventoryTab {
    fn default() -> Self {
        Self {
            cursor: item_at(0),
            filter: Filter::default(),
            searching: false,
            owned: None,
            fitting: Fitting::default(),
        }
    }
}

/// Shows the cards of the packs last opened, until they are put away. This also resumes a saved game at them.
pub fn show_opening(cx: &mut Context) {
    match cx.profile.collection().opening().cloned() {
        Some(Opening::One { pack, cards }) => cx.open(reveal::Reveal::kept(pack, cards, cx)),
        Some(Opening::Many(haul)) => cx.open(haul::HaulPage::new(haul, cx)),
        None => {}
    }
}

impl Screen for InventoryTab {
    fn scope(&self, _: &Profile) -> Scope {
        if self.searching { Scope::Search } else { Scope::Inventory }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if std::mem::take(&mut self.searching) && intent == Intent::Confirm {
            return;
        }
        let collection = cx.profile.collection();
        match intent {
            Intent::Left => self.step(ItemId::COUNT - 1, cx),
            Intent::Right => self.step(1, cx),
            Intent::Up => self.step(ItemId::COUNT - COLUMNS, cx),
            Intent::Down => self.step(COLUMNS, cx),
            Intent::Pick(index) if index != self.cursor.index() => self.go(item_at(index), cx),
            Intent::Confirm | Intent::Pick(_) => toggle_worn(self.cursor, cx),
            Intent::OpenPack => drop(open_next(cx)),
            Intent::OpenAll => drop(cx.run(Command::OpenPacks(collection.shelf()))),
            Intent::Wear => self.fitting.wear_best(cx),
            Intent::Shelf => cx.open(PackList::new(Counter::Shelf, &cx.profile)),
            Intent::Shop => cx.open(PackList::new(Counter::Shop, &cx.profile)),
            Intent::Odds => odds::OddsPage::open(odds::worth_knowing(next_pack(&cx.profile).rarity, &cx.profile), cx),
            Intent::Search => self.searching = true,
            Intent::Sell => sell(Command::Sell(self.cursor), cx),
            Intent::SellAll => sell(Command::SellAllSpares, cx),
            _ => self.filter.act(intent),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let collection = cx.profile.collection();
        let owned = collection.inventory().owned().count();
        if self.owned.replace(owned).is_some_and(|before| before < owned) {
            let fresh = ItemId::all().rev().filter(|&item| collection.is_unseen(item));
            self.cursor = fresh.max_by_key(|item| item.rarity()).unwrap_or(self.cursor);
        }
        if !self.filter.shows(self.cursor, cx) {
            self.step(1, cx);
        }
        self.fitting.update(self.cursor, cx);
    }

    fn matters(&self, binding: &Binding, cx: &Context) -> bool {
        let collection = cx.profile.collection();
        match binding.name {
            "open-pack" | "shelf" | "open-all" => collection.unopened() > 0,
            "wear" => collection.inventory().count(self.cursor) > 0,
            "wear-best" => collection.inventory().owned().next().is_some(),
            "sell" => collection.inventory().count(self.cursor) > 1,
            _ => true,
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.searching.then_some(&mut self.filter.search)
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let (text, collection) = (cx.text(), cx.profile.collection());
        Some(if self.fitting.is_searching() {
            (Tone::Info, t!(text, "wear-best-working"))
        } else if self.filter.is_on() {
            let found = ItemId::all().filter(|&item| self.filter.shows(item, cx)).count();
            (Tone::Info, t!(text, "coach-filter", n = found))
        } else if collection.unopened() > 0 {
            (Tone::Info, t!(text, "coach-packs", n = collection.unopened()))
        } else if self.fitting.has_a_gain(cx) {
            (Tone::Info, t!(text, "coach-wear"))
        } else {
            let key = if matches!(cx.profile.progress().next(), Some((_, Trial::Room))) {
                "coach-to-room"
            } else {
                "coach-to-duel"
            };
            (Tone::Faint, t!(text, key))
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let cell = (area.width.saturating_sub(3 + (area.width * 7 / 32).max(29)) / COLUMNS as u16).max(6);
        let [left, right] = area.layout(&Layout::horizontal([Length(cell * COLUMNS as u16 + 3), Fill(1)]));
        let [grid, shelf] = left.layout(&Layout::vertical([Fill(1), Length(grid::shelf_height(area.height))]));
        grid::draw(self, c, grid, cx);
        packs::draw_strip(c, shelf, &cx.profile);
        detail::draw(c, right, self.cursor, &self.fitting, cx);
    }
}

impl InventoryTab {
    /// Moves to the next item that the filter shows, `stride` places at a time, or else one place at a time.
    fn step(&mut self, stride: usize, cx: &mut Context) {
        let from = self.cursor.index();
        let strides = (1..ItemId::COUNT).map(|steps| steps * stride).filter(|offset| offset % ItemId::COUNT != 0);
        let mut candidates = strides.chain(1..ItemId::COUNT).map(|offset| item_at(from + offset));
        if let Some(item) = candidates.find(|&item| self.filter.shows(item, cx)) {
            self.go(item, cx);
        }
    }

    fn go(&mut self, item: ItemId, cx: &mut Context) {
        cx.run(Command::Notice(std::mem::replace(&mut self.cursor, item)));
    }
}

fn item_at(index: usize) -> ItemId {
    ItemId::all().cycle().nth(index).expect("the cycle never ends")
}

/// The pack that `o` opens, or the kind that the chapter pays if there is none.
fn next_pack(profile: &Profile) -> Pack {
    profile.collection().shelf().first().map_or_else(|| profile.progress().chapter().fair_pack(), |&(pack, _)| pack)
}

fn open_next(cx: &mut Context) -> Option<Vec<Event>> {
    cx.run(Command::OpenPacks(vec![(next_pack(&cx.profile), 1)]))
}

pub fn toggle_worn(item: ItemId, cx: &mut Context) {
    let gear = fitting::toggled(cx.profile.gear(), item);
    if cx.run(Command::Wear(gear)).is_some() {
        cx.run(Command::Notice(item));
        let key = match gear.get(item.item_type()) {
            _ if cx.bout().is_under_way() => "gear-next-fight",
            None => "gear-off",
            Some(_) => "gear-on",
        };
        cx.say(Tone::Good, t!(cx.text(), key, item = cx.text().item(item)));
    }
}

fn sell(command: Command, cx: &mut Context) {
    if let Some(&[Event::Sold { copies, coins }]) = cx.run(command).as_deref() {
        cx.say(Tone::Good, t!(cx.text(), "sold", n = copies, coins = t!(cx.text(), "coins", n = coins)));
    }
}
