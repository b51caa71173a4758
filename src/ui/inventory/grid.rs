//! The collection in pictures. It shows every page but the plain catalogue of items, and whatever a search finds.

use ratatui::layout::Rect;

use super::browser::Browser;
use super::{exhibit, item_card};
use crate::game::{Record, Subject};
use crate::text::Caption;
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;
use crate::ui::widgets::stars;

pub fn draw(browser: &mut Browser, c: &mut Canvas, area: Rect, cx: &Context) {
    let is_roomy = area.width >= 64 && area.height >= 24;
    let sizes = browser.shown.iter().map(|it| picture_size(it.exhibit.subject));
    let picture = sizes.fold((1, 1), |most, size| (most.0.max(size.0), most.1.max(size.1)));
    let marks = if browser.shown.iter().all(|it| it.exhibit.subject.item().is_some()) { 1 } else { 3 };
    let longest_word = browser.shown.iter().flat_map(|it| it.name.split([' ', '-'])).map(width).max().unwrap_or(0);
    let columns = (area.width / (picture.0 + marks + 1).max(longest_word + 1)).max(1);
    let name_rows = browser.shown.iter().map(|it| wrap(&it.name, (area.width / columns).saturating_sub(1)).len());
    let least_rows = picture.1 + name_rows.max().unwrap_or(1) as u16;
    let rows = (area.height / (least_rows + u16::from(is_roomy))).max(1);

    let (selected, count) = (browser.index(), browser.shown.len());
    let view = browser.view.showing(selected, count, columns.into(), rows.into());
    browser.view = view;
    let pitch = (area.height / rows).min(least_rows + 2);
    let hidden = count.div_ceil(view.columns).saturating_sub(view.rows);
    c.scrollbar(area, view.first_row * usize::from(pitch), usize::from(area.height) + hidden * usize::from(pitch));
    let first = view.first_row * view.columns;
    for (index, caption) in browser.shown.iter().enumerate().skip(first).take(view.columns * view.rows) {
        let row = area.below(((index - first) / view.columns) as u16 * pitch).top_rows(least_rows);
        let cell = row.column(index % view.columns, view.columns).left_columns(area.width / columns);
        c.target(cell, Intent::Pick(index));
        if caption.exhibit.subject.item().is_some() {
            item_card::draw(c, Rect { height: pitch, ..cell }, caption, index == selected, &browser.fitting, cx);
            continue;
        }
        if index == selected {
            c.clear(cell, Tone::Raised);
        }
        let top = cell.top_rows(picture.1).middle(picture.0 + marks + 1, picture.1);
        exhibit::draw_picture(c, top.after(1).left_columns(picture.0), caption.exhibit);
        c.write(top.right_columns(marks), &record(caption), Tone::Faint);
        let tone =
            if caption.exhibit.record.is_some() { exhibit::tone(caption.exhibit.subject) } else { Tone::Disabled };
        let look = if index == selected { Tone::Accent.bold() } else { tone.into() };
        let under = Rect { x: top.x + 1, width: picture.0, ..cell.below(picture.1) };
        c.paragraph_centred(
            if width(&caption.name) <= under.width { under } else { cell.below(picture.1).after(1) },
            &caption.name,
            look,
        );
        if index == selected {
            c.write(cell.below(picture.1), "▶", Tone::Accent.bold());
        }
    }
}

/// The columns and rows that a picture takes.
fn picture_size(subject: Subject) -> (u16, u16) {
    match subject {
        Subject::Item(_) | Subject::Charm(_) | Subject::School(_) => (12, 6),
        Subject::Monster(_) | Subject::Rule(_) | Subject::Room(_) => (16, 5),
    }
}

fn record(caption: &Caption) -> String {
    match caption.exhibit.record {
        Some(Record::Tally(tally)) if tally.wins > 0 => format!("✓{}", tally.wins.min(99)),
        Some(Record::Room { stars: earned, .. }) => stars(earned),
        Some(Record::Tally(_) | Record::Copies(_)) | None => String::new(),
    }
}
