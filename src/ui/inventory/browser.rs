//! Browsing the collection, in the campaign or in a hunt: its pages, its search, and the entry that is selected.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::BorderType;
use strum::VariantArray;

use super::catalogue::{self, Spread};
use super::filter::Filter;
use super::list::Column;
use super::{Fitting, detail, exhibit, grid, list, packs, worn};
use crate::game::{CataloguePage, GearCommand, Subject};
use crate::rules::packs::ItemId;
use crate::text::{Caption, t};
use crate::ui::canvas::{Canvas, width};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, cycled};

const SHELF_ROWS: u16 = 4;
const NARROWEST_PANE: u16 = 24;

pub struct Browser {
    page: CataloguePage,
    filter: Filter,
    is_searching: bool,
    /// The list's order, while it is a list.
    order: Option<Column>,
    pub(super) shown: Vec<Caption>,
    /// It outlasts a change of order or filter.
    wanted: Option<Subject>,
    pub(super) view: Viewport,
    /// How the catalogue of items was last drawn.
    spread: Spread,
    pub fitting: Fitting,
}

/// As it was last drawn.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    pub columns: usize,
    pub rows: usize,
    pub first_row: usize,
}

impl Default for Browser {
    fn default() -> Self {
        Self {
            page: CataloguePage::Items,
            filter: Filter::default(),
            is_searching: false,
            order: None,
            shown: Vec::new(),
            wanted: None,
            view: Viewport { columns: 1, rows: 1, first_row: 0 },
            spread: Spread::OneType,
            fitting: Fitting::default(),
        }
    }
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

    pub fn point_at(&mut self, item: ItemId) {
        (self.page, self.wanted) = (CataloguePage::Items, Some(Subject::Item(item)));
    }

    /// Says whether the selected entry was chosen: by Enter, or by a second click.
    pub fn chooses(&mut self, intent: Intent, cx: &mut Context) -> bool {
        if std::mem::take(&mut self.is_searching) && intent == Intent::Confirm {
            return false;
        }
        let (at, Viewport { columns, rows, .. }) = (self.index(), self.view);
        let (count, last) = (self.shown.len().max(1), self.shown.len().saturating_sub(1));
        let turn = |way| cycled(CataloguePage::VARIANTS, self.page, way);
        match (intent, self.order) {
            _ if let Some(index) = self.spread.neighbour(at, intent).filter(|_| self.shows_catalogue()) => {
                self.go(index, cx)
            }
            (Intent::Left | Intent::Right, Some(order)) => {
                self.order = Some(cycled(Column::of(&self.shown), order, intent))
            }
            (Intent::Sort(index), Some(_)) => self.order = Column::of(&self.shown).get(index).copied().or(self.order),
            (Intent::Left, _) => self.go((at + count - 1) % count, cx),
            (Intent::Right, _) => self.go((at + 1) % count, cx),
            (Intent::Up, _) => self.go(at.checked_sub(columns).unwrap_or(at), cx),
            (Intent::Down, _) => self.go(if at / columns < last / columns { (at + columns).min(last) } else { at }, cx),
            (Intent::PageUp, _) => self.go(at.saturating_sub(columns * rows), cx),
            (Intent::PageDown, _) => self.go((at + columns * rows).min(last), cx),
            (Intent::Pick(index), _) if index != at => self.go(index, cx),
            (Intent::Confirm | Intent::Pick(_), _) => return true,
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
        let pages = CataloguePage::VARIANTS.iter().filter(|&&page| self.filter.covers(page, self.page));
        let captions = pages.flat_map(|&page| cx.text().captions(cx.profile(), page, cx.profile().inventory()));
        self.shown = captions.filter(|caption| self.filter.shows(caption)).collect();
        if let Some(order) = self.order {
            order.sort(&mut self.shown, &self.fitting, cx);
        }
        if let Some(item) = self.item() {
            self.fitting.update(item, cx);
        }
    }

    /// Nothing, on the plain page of items.
    pub fn coach(&self, cx: &Context) -> Option<Notice> {
        let words = match self.order {
            _ if self.filter.is_on() => t!(cx.text(), "coach-filter", n = self.shown.len()),
            Some(_) => t!(cx.text(), "coach-sort"),
            None if self.page == CataloguePage::Items => return None,
            None => t!(cx.text(), "coach-album"),
        };
        Some((Tone::Info, words))
    }

    pub fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let [panes, totals] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let (gear, owned) =
            (cx.profile().chosen_gear(), self.item().filter(|&item| cx.profile().inventory().count(item) > 0));
        worn::draw_totals(c, totals, cx.profile(), owned.map_or(gear, |item| gear.with(item)));

        if let Some(item) = self.item().filter(|_| self.shows_catalogue()) {
            return self.draw_catalogue(c, panes, item, cx);
        }
        // A monster is too wide for the usual pane.
        let is_monster = |it: &Caption| matches!(it.exhibit.subject, Subject::Monster(_));
        let least = if self.shown.iter().any(is_monster) { 34 } else { 29 };
        let side = if self.order.is_some() { 0 } else { (area.width * 3 / 10).max(least) };
        let [pane, right] = panes.layout(&Layout::horizontal([Fill(1), Length(side)]));
        let inside = self.draw_frame(c, pane, cx);
        match self.order {
            Some(order) => list::draw(self, order, c, inside, cx),
            None => grid::draw(self, c, inside, cx),
        }

        match (self.selected(), self.item()) {
            _ if side == 0 => {}
            (Some(caption), Some(item)) => detail::draw(c, right, item, caption, None, cx),
            (Some(caption), None) => exhibit::draw(c, right, caption),
            (None, _) => _ = c.frame(right, BorderType::Rounded, Tone::Border),
        }
    }

    /// Whether all the items are on show as pictures, with no search or filter.
    fn shows_catalogue(&self) -> bool {
        self.page == CataloguePage::Items && self.order.is_none() && !self.is_searching && !self.filter.is_on()
    }

    fn draw_catalogue(&mut self, c: &mut Canvas, area: Rect, item: ItemId, cx: &Context) {
        self.draw_pages(c, area.row(0).inset(1, 0), area.row(0));
        catalogue::draw_strip(c, area.row(1).after(1), item, cx);
        let side = (area.width / 4).max(NARROWEST_PANE);
        let [left, right] = area.below(2).layout(&Layout::horizontal([Fill(1), Length(side)]));
        let shelf = if area.height >= 25 && cx.profile().allowed().packs { SHELF_ROWS } else { 0 };
        self.spread = Spread::fitting(left.above(shelf));
        catalogue::draw(self, self.spread, c, left.above(shelf), cx);
        if shelf > 0 {
            packs::draw_strip(c, left.bottom_rows(shelf), cx.profile());
        }
        if let Some(caption) = self.selected() {
            detail::draw(c, right, item, caption, self.fitting.comparison(item, cx), cx);
        }
    }

    /// The count of what has been found goes to `spare` if the row has no room for it.
    fn draw_pages(&self, c: &mut Canvas, mut row: Rect, spare: Rect) {
        for &page in CataloguePage::VARIANTS {
            let name = format!(" {} ", c.text.of("page", page));
            c.target(row.left_columns(width(&name)), Intent::Page(page));
            row = c.write(row, &name, if page == self.page { Tone::Text.marked() } else { Tone::Faint.into() });
        }
        let count =
            format!("{}/{}", self.shown.iter().filter(|it| it.exhibit.record.is_some()).count(), self.shown.len());
        c.write_right(if width(&count) <= row.width { row } else { spare }, &count, Tone::Accent);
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

    /// The pages or the search stand in its top border, and what the selected item would do in its bottom one.
    fn draw_frame(&self, c: &mut Canvas, pane: Rect, cx: &Context) -> Rect {
        let (text, inside) = (c.text, c.frame(pane, BorderType::Rounded, Tone::Border));
        let (mut top, foot) = (pane.top_rows(1).inset(1, 0), pane.bottom_rows(1).inset(1, 0));
        if self.is_searching || self.filter.is_on() {
            let names = self.filter.names(text).join(", ");
            top = if names.is_empty() { top } else { c.write_right(top, &format!(" {names} "), Tone::Info) };
            let field = c.write(top, " /", Tone::Accent.bold());
            self.filter.search.draw(c, field.left_columns(24).before(1), self.is_searching);
        } else {
            self.draw_pages(c, top, foot);
        }
        if let Some((words, tone)) =
            self.item().and_then(|item| self.fitting.verdict(item, foot.width.saturating_sub(2), cx))
        {
            c.write(foot, &format!(" {words} "), tone);
        }
        inside
    }
}

impl Viewport {
    /// Scrolls as little as keeps this entry in view.
    pub fn showing(self, index: usize, count: usize, columns: usize, rows: usize) -> Self {
        let (columns, rows) = (columns.max(1), rows.max(1));
        let (row, hidden) = (index / columns, count.div_ceil(columns).saturating_sub(rows));
        Self { columns, rows, first_row: self.first_row.clamp((row + 1).saturating_sub(rows), row).min(hidden) }
    }
}
