//! The Inventory tab: the collection, one item in detail, the gear worn and the packs waiting.

mod card;
mod detail;
mod filter;
mod grid;
mod hand;
mod haul;
mod odds;
mod reveal;
mod stall;
mod unwrapping;

use ratatui::layout::Rect;

use self::filter::Filter;
use self::stall::{Counter, Stall};
use super::canvas::Canvas;
use super::keymap::{Act, Scope};
use super::layout::Cut;
use super::screen::{Context, Notice, Screen};
use super::theme::Tone;
use super::widgets::Field;
use crate::game::{Command, Event, Half, Opening, Profile};
use crate::rules::duel::Matchup;
use crate::rules::packs::{ItemId, Pack};
use crate::text::t;

const COLUMNS: usize = 8;

pub struct InventoryTab {
    cursor: ItemId,
    filter: Filter,
    searching: bool,
    /// How many items were owned at the last look.
    owned: Option<usize>,
}

impl Default for InventoryTab {
    fn default() -> Self {
        Self { cursor: item_at(0), filter: Filter::default(), searching: false, owned: None }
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

    fn act(&mut self, act: Act, cx: &mut Context) {
        if std::mem::take(&mut self.searching) && act == Act::Confirm {
            return;
        }
        let collection = cx.profile.collection();
        match act {
            Act::Left => self.step(ItemId::COUNT - 1, cx),
            Act::Right => self.step(1, cx),
            Act::Up => self.step(ItemId::COUNT - COLUMNS, cx),
            Act::Down => self.step(COLUMNS, cx),
            Act::Pick(index) if index != self.cursor.index() => self.go(item_at(index), cx),
            Act::Confirm | Act::Pick(_) => toggle_worn(self.cursor, cx),
            Act::OpenPack => drop(open_next(cx)),
            Act::OpenAll => drop(cx.run(Command::OpenPacks(collection.shelf()))),
            Act::Shelf => cx.open(Stall::new(Counter::Shelf, &cx.profile)),
            Act::Shop => cx.open(Stall::new(Counter::Shop, &cx.profile)),
            Act::Odds => odds::OddsPage::open(next_pack(&cx.profile).rarity, cx),
            Act::Search => self.searching = true,
            Act::Sell => sell(Command::Sell(self.cursor), cx),
            Act::SellAll => sell(Command::SellAllSpares, cx),
            _ => self.filter.act(act),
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
        let wanted: Vec<Matchup> = detail::comparison(self.cursor, &cx.profile).into_iter().flatten().collect();
        cx.oracle.want_chances(&wanted, &mut cx.jobs);
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.searching.then_some(&mut self.filter.search)
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let (text, collection) = (cx.text(), cx.profile.collection());
        let is_bare = |(item, _): (ItemId, u64)| collection.gear().get(item.item_type()).is_none();
        Some(if self.filter.is_on() {
            let found = ItemId::all().filter(|&item| self.filter.shows(item, cx)).count();
            (Tone::Info, t!(text, "coach-filter", n = found))
        } else if collection.unopened() > 0 {
            (Tone::Info, t!(text, "coach-packs", n = collection.unopened()))
        } else if let Some((item, _)) = collection.inventory().owned().find(|&owned| is_bare(owned)) {
            (Tone::Info, t!(text, "coach-wear", slot = <&str>::from(item.item_type())))
        } else {
            let key = if matches!(cx.profile.progress().next(), Some((_, Half::Room))) {
                "coach-to-room"
            } else {
                "coach-to-duel"
            };
            (Tone::Faint, t!(text, key))
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let cell = (area.width.saturating_sub(2 + (area.width * 6 / 25).max(29)) / COLUMNS as u16).max(6);
        let (left, right) = area.cut_left(cell * COLUMNS as u16 + 1);
        let (grid, shelf) = left.cut_bottom(grid::shelf_height(area.height));
        grid::draw(self, c, grid, cx);
        stall::draw_strip(c, shelf, &cx.profile);
        detail::draw(self.cursor, c, right, cx);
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

fn toggle_worn(item: ItemId, cx: &mut Context) {
    let worn = cx.profile.collection().gear().get(item.item_type()) == Some(item);
    if cx.run(if worn { Command::TakeOff(item.item_type()) } else { Command::Wear(item) }).is_some() {
        cx.run(Command::Notice(item));
        let bout = cx.profile.bout();
        let key = match worn {
            _ if !bout.is_untouched() && bout.fight().outcome().is_none() => "gear-next-fight",
            true => "gear-off",
            false => "gear-on",
        };
        cx.say(Tone::Good, t!(cx.text(), key, item = cx.text().item(item)));
    }
}

fn sell(command: Command, cx: &mut Context) {
    if let Some(&[Event::Sold { copies, coins }]) = cx.run(command).as_deref() {
        cx.say(Tone::Good, t!(cx.text(), "sold", n = copies, coins = t!(cx.text(), "coins", n = coins)));
    }
}
