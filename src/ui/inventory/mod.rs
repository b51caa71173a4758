//! The Inventory tab: the collection, and the packs and gear that go with it.

mod arrivals;
mod browser;
mod card;
mod catalogue;
mod celebration;
pub(super) mod detail;
mod exhibit;
mod filter;
mod fitting;
mod forge;
mod grid;
mod hand;
mod haul;
mod legend;
mod list;
mod move_answers;
mod odds;
mod packs;
mod reveal;
mod show;
mod tile;
mod unwrapping;
pub(super) mod worn;

use itertools::Itertools;
use ratatui::layout::Rect;

use self::celebration::Celebration;
use self::packs::{Counter, PackList};
use super::canvas::Canvas;
use super::keymap::{Binding, Intent, Scope};
use super::preparation;
use super::screen::{Context, Notice, Screen};
use super::theme::Tone;
use super::widgets::Field;
use crate::content::Coins;
use crate::game::{
    CampaignCommand, CatalogueEntry, Duel, Event, GearCommand, Opening, Opponent, Profile, Programme, Subject,
};
use crate::rules::packs::{Inventory, ItemId, Pack, Rarity};
use crate::text::t;
use crate::ui::escape::ShowingPage;

pub use self::browser::Browser;
pub use self::card::Face;
pub use self::fitting::Fitting;
pub use self::show::PackShow;
pub use self::tile::{Tile, TileGrid};

#[derive(Default)]
pub struct InventoryTab {
    browser: Browser,
    /// What was owned at the last look.
    owned: Option<Inventory>,
    /// How many commands had been given when the sets were last looked over.
    sets_checked_at: Option<u64>,
}

/// Shows the cards of the packs last opened, until they are put away. This also resumes a saved game at them.
pub fn show_opening(cx: &mut Context) {
    match cx.profile().collection().opening().cloned() {
        Some(Opening::One { pack, cards }) => cx.open(reveal::Reveal::new(pack, cards, cx)),
        Some(Opening::Many(haul)) => cx.open(haul::HaulPage::new(haul, cx)),
        None => {}
    }
}

impl InventoryTab {
    fn welcome_what_is_new(&mut self, cx: &mut Context) {
        let now = cx.profile().collection().inventory();
        if let Some(before) = self.owned.replace(now.clone()) {
            let rarest_first = Rarity::ALL.into_iter().rev().flat_map(|rarity| before.missing(rarity));
            self.browser.welcome(&rarest_first.filter(|&item| now.count(item) > 0).collect_vec(), cx);
        }
        let is_covered = cx.profile().has_news() || cx.profile().collection().opening().is_some();
        if !is_covered
            && !self.browser.arrivals.is_playing(&cx.clock)
            && self.sets_checked_at.replace(cx.commands()) != Some(cx.commands())
        {
            let sets = cx.profile().sets_to_celebrate();
            if !sets.is_empty() {
                cx.open(Celebration::new(sets, cx));
            }
        }
    }

    fn showing(&self, cx: &Context) -> Option<Programme> {
        let Subject::Room(room) = self.browser.selected()?.exhibit.subject else { return None };
        cx.profile().best_showing(room, cx.setup.luck)
    }
}

impl Screen for InventoryTab {
    fn scope(&self, _: &Profile) -> Scope {
        if self.browser.is_searching() { Scope::Search } else { Scope::Inventory }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let (is_chosen, item) = (self.browser.chooses(intent, cx), self.browser.item());
        let collection = cx.profile().collection();
        match (intent, item) {
            (_, Some(item)) if is_chosen && collection.inventory().count(item) == 0 && collection.unopened() > 0 => {
                cx.refuse(t!(cx.text(), "not-owned-but-packs"))
            }
            (_, Some(item)) if is_chosen => toggle_worn(item, cx),
            (_, None) if is_chosen => self.browser.selected().into_iter().for_each(|it| go_to(it.exhibit, cx)),
            (Intent::OpenPack, _) => drop(open_next(cx)),
            (Intent::OpenAll, _) => drop(cx.run(CampaignCommand::OpenPacks(cx.profile().collection().shelf()))),
            (Intent::Wear, _) => self.browser.fitting.wear_best(cx),
            (Intent::Shelf, _) => cx.open(PackList::new(Counter::Shelf, cx)),
            (Intent::Shop, _) => cx.open(PackList::new(Counter::Shop, cx)),
            (Intent::Odds, _) => {
                odds::OddsPage::open(odds::worth_knowing(next_pack(cx.profile()).rarity, cx.profile()), cx)
            }
            (Intent::Sell, Some(item)) => sell(CampaignCommand::Sell(item), cx),
            (Intent::SellAll, _) => sell(CampaignCommand::SellAllSpares, cx),
            (Intent::WatchPlan, Some(_)) => cx.say(Tone::Faint, t!(cx.text(), "key-unbound")),
            (Intent::WatchPlan, None) => match self.showing(cx) {
                Some(programme) => ShowingPage::open(programme, false, cx),
                None => cx.refuse(t!(cx.text(), "record-nothing-to-watch")),
            },
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        // The cards of a pack are shown first, and the grid would give them away.
        if cx.profile().collection().opening().is_none() || self.owned.is_none() {
            self.welcome_what_is_new(cx);
        }
        self.browser.fitting.finish_search(cx);
        cx.want_preparation();
        self.browser.update(cx);
    }

    fn matters(&self, binding: &Binding, cx: &Context) -> bool {
        let collection = cx.profile().collection();
        let copies = self.browser.item().map_or(0, |item| collection.inventory().count(item));
        match binding.name {
            "open-pack" | "shelf" | "open-all" => collection.unopened() > 0,
            "wear" => copies > 0,
            "play" => self.browser.item().is_none(),
            "watch-plan" => self.showing(cx).is_some(),
            "wear-best" => self.browser.item().is_some() && collection.inventory().owned().next().is_some(),
            "sell" => copies > 1,
            _ => true,
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.browser.field()
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let working = self.browser.fitting.is_searching().then(|| (Tone::Info, t!(cx.text(), "wear-best-working")));
        working.or_else(|| self.browser.coach(cx)).or_else(|| preparation::at_hand(cx))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        self.browser.draw(c, area, cx);
    }
}

/// Plays a room or a monster. The game refuses a locked one and says what opens it. Other entries say where they are found.
fn go_to(entry: CatalogueEntry, cx: &mut Context) {
    match entry.subject {
        Subject::Room(room) => super::escape::enter(room, cx),
        Subject::Rule(rule) if let Some(room) = cx.profile().content().room_teaching(rule) => {
            super::escape::enter(room, cx)
        }
        Subject::Monster(species) => super::duel::start(Opponent::Listed(species.id()), cx),
        _ => cx.say(Tone::Info, cx.text().standing(CatalogueEntry { record: None, ..entry })),
    }
}

/// The pack that `o` opens, or the kind that the chapter pays if there is none.
fn next_pack(profile: &Profile) -> Pack {
    profile.collection().shelf().first().map_or_else(|| profile.progress().chapter().fair_pack(), |&(pack, _)| pack)
}

fn open_next(cx: &mut Context) -> Option<Vec<Event>> {
    cx.run(CampaignCommand::OpenPacks(vec![(next_pack(cx.profile()), 1)]))
}

pub fn toggle_worn(item: ItemId, cx: &mut Context) {
    let gear = fitting::toggled(cx.profile().chosen_gear(), item);
    if cx.run(GearCommand::Wear(gear)).is_some() {
        cx.run(GearCommand::Notice(item));
        let key = match gear.get(item.item_type()) {
            _ if cx.profile().allowed().own_gear && cx.profile().duel().is_some_and(Duel::is_under_way) => {
                "gear-next-fight"
            }
            None => "gear-off",
            Some(_) => "gear-on",
        };
        cx.say(Tone::Good, t!(cx.text(), key, item = cx.text().item(item)));
    }
}

/// What the spare copies would fetch, if there are any.
fn spares_notice(cx: &Context) -> Option<Notice> {
    let worth = cx.profile().collection().worth_of_spares(cx.profile().content());
    (worth > Coins(0)).then(|| (Tone::Info, t!(cx.text(), "coach-spares", coins = t!(cx.text(), "coins", n = worth))))
}

fn sell(command: CampaignCommand, cx: &mut Context) {
    if let Some(&[Event::Sold { copies, coins }]) = cx.run(command).as_deref() {
        cx.say(Tone::Good, t!(cx.text(), "sold", n = copies, coins = t!(cx.text(), "coins", n = coins)));
    }
}
