//! The collection as a table, sorted by any of its columns.

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::browser::Browser;
use super::{Fitting, exhibit, tile};
use crate::game::Record;
use crate::text::Caption;
use crate::ui::canvas::{Canvas, shortened, width, wrap};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;
use crate::ui::widgets::stars;

/// These rows hold the selected entry's card, with its words in full.
const FOOT_ROWS: u16 = 6;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Name,
    Rarity,
    Type,
    Count,
    Effect,
    Odds,
}

/// Words go up and figures down. Every column has this one type of key, so that only one sort is compiled.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum SortKey {
    Words(String),
    Figure(Reverse<u64>),
    /// Whether the entry has been found, and what it does for the coming fight.
    Gain(Reverse<(bool, i64)>),
    Last,
}

impl Column {
    pub fn of(shown: &[Caption]) -> &'static [Self] {
        if shown.iter().any(|it| it.exhibit.subject.item().is_some()) {
            &[Self::Name, Self::Rarity, Self::Type, Self::Count, Self::Effect, Self::Odds]
        } else {
            &[Self::Name, Self::Type, Self::Count, Self::Effect]
        }
    }

    /// The entries come in the order of their types, and keep it where their keys are equal.
    pub fn sort(self, shown: &mut [Caption], fitting: &Fitting, cx: &Context) {
        shown.sort_by_cached_key(|caption| {
            let (item, record) = (caption.exhibit.subject.item(), caption.exhibit.record);
            match self {
                Self::Name => SortKey::Words(caption.name.to_lowercase()),
                Self::Rarity => item.map_or(SortKey::Last, |item| SortKey::Figure(Reverse(item.rarity() as u64))),
                Self::Type => SortKey::Last,
                Self::Count => record.map_or(SortKey::Last, |record| SortKey::Figure(Reverse(record.count()))),
                Self::Effect if caption.rule.is_empty() => SortKey::Last,
                Self::Effect => SortKey::Words(caption.rule.to_lowercase()),
                Self::Odds => {
                    let gain = item.and_then(|item| fitting.change(item, cx)).map_or(0, |change| change.rank());
                    SortKey::Gain(Reverse((record.is_some(), gain)))
                }
            }
        });
    }

    fn cell(self, caption: &Caption, fitting: &Fitting, cx: &Context) -> (String, Tone) {
        let (text, subject) = (cx.text(), caption.exhibit.subject);
        match self {
            Self::Name => (caption.name.clone(), exhibit::tone(subject)),
            Self::Rarity => (subject.item().map(|it| text.of("rarity", it.rarity())).unwrap_or_default(), Tone::Faint),
            Self::Type => (caption.kind.clone(), Tone::Faint),
            Self::Count => match caption.exhibit.record {
                Some(Record::Copies(count)) => (format!("×{}", count.min(99_999)), Tone::Text),
                Some(Record::Tally(tally)) => (format!("{}/{}", tally.wins.min(999), tally.tries.min(999)), Tone::Text),
                Some(Record::Room { stars: earned, .. }) => (stars(earned), Tone::Accent),
                None => ("-".to_owned(), Tone::Faint),
            },
            Self::Effect => (caption.rule.clone(), Tone::Text),
            Self::Odds => {
                subject.item().and_then(|item| tile::state(item, fitting, cx)).unwrap_or((String::new(), Tone::Faint))
            }
        }
    }
}

pub fn draw(browser: &mut Browser, order: Column, c: &mut Canvas, area: Rect, cx: &Context) {
    let [head, body, foot] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(FOOT_ROWS)]));
    let (selected, columns) = (browser.index(), Column::of(&browser.shown));
    browser.view = browser.view.showing(selected, browser.shown.len(), 1, body.height.into());
    let cells = |caption| columns.iter().map(|it| it.cell(caption, &browser.fitting, cx)).collect::<Vec<_>>();
    let rows: Vec<Vec<(String, Tone)>> = browser.shown.iter().map(cells).collect();
    let widths = columns.iter().enumerate().map(|(at, &column)| match column {
        Column::Effect => Fill(1),
        Column::Odds => Length(7),
        _ => Length(rows.iter().map(|row| width(&row[at].0)).fold(width(&c.text.of("column", column)), u16::max)),
    });
    let layout = Layout::horizontal(widths).spacing(1 + u16::from(area.width > 90));
    for ((index, &column), place) in columns.iter().enumerate().zip(layout.split(head.after(1)).iter()) {
        c.write(*place, &c.text.of("column", column), Tone::Accent.marked_if(column == order));
        c.target(*place, Intent::Sort(index));
    }
    c.scrollbar(body, browser.view.first_row, rows.len());
    for ((index, cells), line) in rows.iter().enumerate().skip(browser.view.first_row).zip(body.rows()) {
        c.choice(line, index, selected);
        let is_met = browser.shown[index].exhibit.record.is_some();
        for ((words, tone), place) in cells.iter().zip(layout.split(line.after(1)).iter()) {
            c.write(*place, &shortened(words, place.width), if is_met { *tone } else { Tone::Disabled });
        }
    }
    if let Some(caption) = browser.selected() {
        exhibit::draw_picture(c, foot.after(1).left_columns(16), caption.exhibit);
        let words = foot.after(18).below(1);
        let rest = c.paragraph(words, &caption.rule, Tone::Text);
        let compared = caption.exhibit.subject.item().and_then(|item| browser.fitting.comparison(item, cx));
        let (last, tone) =
            compared.unwrap_or_else(|| (c.text.standing(caption.exhibit).replace('\n', " "), Tone::Info));
        if wrap(&last, rest.width).len() <= rest.height.into() {
            c.paragraph(rest, &last, tone);
        }
    }
}
