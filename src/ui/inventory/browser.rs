//! Browsing the collection, in the campaign or in a hunt: its pages, its search, and the entry that is selected.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::BorderType;
use strum::VariantArray;

use super::arrivals::Arrivals;
use super::catalogue::{self, Spread};
use super::filter::Filter;
use super::list::Column;
use super::move_answers::MoveAnswers;
use super::tile::Viewport;
use super::{Fitting, detail, exhibit, grid, list, packs, worn};
use crate::game::{CatalogueEntry, CataloguePage, GearCommand, Subject};
use crate::rules::packs::{ItemId, ItemType};
use crate::text::{Caption, t};
use crate::ui::canvas::{Canvas, width};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, cycled};

const SHELF_ROWS: u16 = 4;
const NARROWEST_PANE: u16 = 24;
/// A pane this tall has rows to spare for the packs that are waiting.
const TALL_PANE: u16 = 33;
/// This much holds a monster's picture.
const WIDE_PANE: u16 = 34;

#[derive(Default)]
pub struct Browser {
    page: CataloguePage,
    filter: Filter,
    is_searching: bool,
    /// The list's order, while it is a list.
    order: Option<Column>,
    /// The captions of every page that is on show or searched.
    captions: Vec<Caption>,
    /// The count of commands, and the pages, that the captions and the counts were made for.
    captioned: Option<(u64, Vec<CataloguePage>)>,
    pub(super) shown: Vec<Caption>,
    /// It outlasts a change of order or filter.
    wanted: Option<Subject>,
    pub(super) view: Viewport,
    /// How the catalogue of items was last drawn.
    spread: Spread,
    pub fitting: Fitting,
    pub(super) arrivals: Arrivals,
    moves: MoveAnswers,
    /// Each page on show, with how many of its entries are found and how many it has.
    counts: Vec<(CataloguePage, (usize, usize))>,
}

impl Browser {
    pub fn is_searching(&self) -> bool {
        self.is_searching
    }

    pub fn is_filtered(&self) -> bool {
        self.filter.is_on()
    }

    pub fn field(&mut self) -> Option<&mut Field> {
        self.is_searching.then_some(&mut self.filter.search)
    }

    pub fn index(&self) -> usize {
        self.shown.iter().position(|it| Some(it.exhibit.subject) == self.wanted).unwrap_or(0)
    }

    pub fn item(&self) -> Option<ItemId> {
        self.selected()?.exhibit.subject.item()
    }

    /// Shows where these new items belong, and selects the first.
    pub fn welcome(&mut self, items: &[ItemId], cx: &Context) {
        let Some(&first) = items.first() else { return };
        self.open(CataloguePage::Items);
        (self.wanted, self.arrivals) = (Some(Subject::Item(first)), Arrivals::new(items, &cx.clock));
    }

    /// Says whether the selected entry was chosen: by Enter, or by a second click.
    pub fn chooses(&mut self, intent: Intent, cx: &mut Context) -> bool {
        if std::mem::take(&mut self.is_searching) && intent == Intent::Confirm {
            return false;
        }
        let (at, pages) = (self.index(), cx.profile().pages());
        let turn = |way| cycled(&pages, self.page, way);
        match (intent, self.order) {
            _ if let Some(index) = self.spread.neighbour(at, intent).filter(|_| self.shows_catalogue()) => {
                self.go(index, cx)
            }
            (Intent::Left | Intent::Right, Some(order)) => {
                self.order = Some(cycled(Column::of(&self.shown), order, intent))
            }
            (Intent::Sort(index), Some(_)) => self.order = Column::of(&self.shown).get(index).copied().or(self.order),
            _ if intent == Intent::Confirm || intent == Intent::Pick(at) => return true,
            _ if let Some(index) = self.view.moved(at, self.shown.len(), intent) => self.go(index, cx),
            (Intent::NextPage, _) => self.open(turn(Intent::Right)),
            (Intent::PreviousPage, _) => self.open(turn(Intent::Left)),
            (Intent::Page(page), _) => self.open(page),
            (Intent::List, order) => self.order = order.xor(Some(Column::Type)),
            (Intent::Search, _) => self.is_searching = true,
            _ => self.filter.act(intent),
        }
        false
    }

    pub fn update(&mut self, cx: &mut Context) {
        let profile = cx.snapshot();
        let pages: Vec<_> = profile.pages().into_iter().filter(|&page| self.filter.covers(page, self.page)).collect();
        if self.captioned.replace((cx.commands(), pages.clone())) != self.captioned {
            let captions = pages.into_iter().flat_map(|page| cx.text().captions(&profile, page, profile.inventory()));
            self.captions = captions.collect();
            self.counts =
                profile.pages().into_iter().map(|page| (page, profile.page_count(page, profile.inventory()))).collect();
        }
        self.shown = self.captions.iter().filter(|caption| self.filter.shows(caption)).cloned().collect();
        if let Some(order) = self.order {
            order.sort(&mut self.shown, &self.fitting, cx);
        }
        if let Some(item) = self.item() {
            self.fitting.update(item, cx);
        }
        let monster = match self.selected().map(|it| it.exhibit) {
            Some(CatalogueEntry { subject: Subject::Monster(species), record: Some(_) }) => Some(species),
            _ => None,
        };
        self.moves.update(monster, cx);
    }

    /// Nothing, on the plain page of items.
    pub fn coach(&self, cx: &Context) -> Option<Notice> {
        let words = match self.order {
            _ if self.filter.is_on() => t!(cx.text(), "coach-filter", n = self.shown.len()),
            Some(_) => t!(cx.text(), "coach-sort"),
            None if self.page == CataloguePage::Items => return None,
            None if matches!(self.page, CataloguePage::Charms | CataloguePage::Schools)
                || !cx.profile().allowed().picking =>
            {
                t!(cx.text(), "coach-pages")
            }
            None => t!(cx.text(), "coach-album"),
        };
        Some((Tone::Info, words))
    }

    pub fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let [panes, totals] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let (gear, owned) =
            (cx.profile().chosen_gear(), self.item().filter(|&item| cx.profile().inventory().count(item) > 0));
        worn::draw_totals(c, totals, cx.profile(), owned.map_or(gear, |item| gear.with(item)));

        self.draw_pages(c, panes.row(0).inset(1, 0));
        if let Some(item) = self.item().filter(|_| self.shows_catalogue()) {
            return self.draw_catalogue(c, panes, item, cx);
        }
        let side = if self.order.is_some() { 0 } else { (area.width * 3 / 10).max(WIDE_PANE) };
        let panes = panes.below(1);
        let [pane, right] = panes.layout(&Layout::horizontal([Fill(1), Length(side)]));
        let inside = c.frame(pane, BorderType::Rounded, Tone::Border);
        match self.order {
            Some(order) => list::draw(self, order, c, inside, cx),
            None => grid::draw(self, c, inside, cx),
        }

        match (self.selected(), self.item()) {
            _ if side == 0 => {}
            (Some(caption), Some(item)) => detail::draw(c, right, item, caption, self.fitting.comparison(item, cx), cx),
            (Some(caption), None) => exhibit::draw(c, right, caption, &self.moves, cx),
            (None, _) => _ = c.frame(right, BorderType::Rounded, Tone::Border),
        }
    }

    /// Whether all the items are on show as pictures, with no search or filter.
    fn shows_catalogue(&self) -> bool {
        self.page == CataloguePage::Items && self.order.is_none() && !self.is_searching && !self.filter.is_on()
    }

    fn draw_catalogue(&mut self, c: &mut Canvas, area: Rect, item: ItemId, cx: &Context) {
        catalogue::draw_strip(c, area.row(1).after(1), item, cx);
        // The pane narrows and the shelf goes, if that is what it takes to show every type at once.
        let fits_all = |side, shelf| Spread::fitting(area.below(2).before(side).above(shelf)) == Spread::AllTypes;
        let usual = (area.width / 4).max(NARROWEST_PANE);
        let side = (NARROWEST_PANE..=usual).rev().find(|&side| fits_all(side, 0)).unwrap_or(usual);
        let [left, mut right] = area.below(2).layout(&Layout::horizontal([Fill(1), Length(side)]));
        let has_shelf =
            area.height >= 25 && cx.profile().allowed().packs && fits_all(side, 0) == fits_all(side, SHELF_ROWS + 4);
        let shelf = if has_shelf { SHELF_ROWS } else { 0 };
        self.spread = Spread::fitting(left.above(shelf));
        if self.spread == Spread::OneType && self.counts.len() < CataloguePage::VARIANTS.len() {
            let next = cycled(&ItemType::ALL, item.item_type(), Intent::Right);
            let words = t!(c.text, "next-type", name = c.text.of("types", next));
            c.write_right(area.row(0).before(1), &words, Tone::Faint);
            c.target(area.row(0).right_columns(width(&words) + 1), Intent::PageDown);
        }
        catalogue::draw(self, self.spread, c, left.above(shelf), cx);
        let waiting = cx.profile().collection().shelf().len().min(3) as u16;
        if shelf > 0 {
            packs::draw_strip(c, left.bottom_rows(shelf), cx.profile());
        } else if waiting > 0 && cx.profile().allowed().packs && right.height >= TALL_PANE {
            packs::draw_column(c, right.bottom_rows(waiting + 2), cx.profile());
            right = right.above(waiting + 2);
        }
        if let Some(caption) = self.selected() {
            detail::draw(c, right, item, caption, self.fitting.comparison(item, cx), cx);
        }
        self.arrivals.draw(c, left);
    }

    /// A search takes the row of the pages, since it covers them all.
    fn draw_pages(&self, c: &mut Canvas, mut row: Rect) {
        if self.is_searching || self.filter.is_on() {
            row = c.write_right(row, &self.filter.names(c.text).join(", "), Tone::Info);
            let field = c.write(row, "/", Tone::Accent.bold());
            return self.filter.search.draw(c, field.left_columns(30), self.is_searching);
        }
        for &(page, (found, all)) in &self.counts {
            let count = if found == all { "★".to_owned() } else { format!("{found}/{all}") };
            let label = format!(" {} {count} ", c.text.of("page", page));
            c.target(row.left_columns(width(&label)), Intent::Page(page));
            row = c.write(row, &label, if page == self.page { Tone::Text.marked() } else { Tone::Faint.into() });
        }
    }

    pub(super) fn selected(&self) -> Option<&Caption> {
        self.shown.get(self.index())
    }

    fn open(&mut self, page: CataloguePage) {
        (self.page, self.filter) = (page, Filter::default());
    }

    fn go(&mut self, index: usize, cx: &mut Context) {
        let left = self.item().filter(|_| cx.profile().allowed().packs);
        self.wanted = self.shown.get(index).map(|it| it.exhibit.subject).or(self.wanted);
        let Some(left) = left else { return };
        // The catalogue shows a whole type at once, so leaving a type means that all of it has been seen.
        let has_left_type = self.shows_catalogue() && self.item().is_some_and(|it| it.item_type() != left.item_type());
        for item in ItemId::all().filter(|&it| it == left || has_left_type && it.item_type() == left.item_type()) {
            if cx.profile().collection().is_unseen(item) {
                cx.run(GearCommand::Notice(item));
            }
        }
    }
}
