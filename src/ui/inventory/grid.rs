//! The collection in pictures. Each cell has its own name, count and marks.

use ratatui::layout::Rect;

use super::browser::Browser;
use super::exhibit;
use crate::game::{Record, Subject};
use crate::text::{Caption, t};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;
use crate::ui::widgets::stars;

pub fn draw(browser: &mut Browser, c: &mut Canvas, area: Rect, cx: &Context) {
    let is_roomy = area.width >= 64 && area.height >= 24;
    let sizes = browser.shown.iter().map(|it| picture_size(it.exhibit.subject, is_roomy));
    let picture = sizes.fold((1, 1), |most, size| (most.0.max(size.0), most.1.max(size.1)));
    let marks = if browser.shown.iter().any(|it| it.exhibit.subject.item().is_some()) { 4 } else { 3 };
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
        if index == selected {
            c.clear(cell, Tone::Raised);
        }
        let top = cell.top_rows(picture.1).middle(picture.0 + marks + 1, picture.1);
        exhibit::draw_picture(c, top.after(1).left_columns(picture.0), caption.exhibit);
        draw_marks(browser, c, top.right_columns(marks), caption, cx);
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
        c.target(cell, Intent::Pick(index));
    }
}

/// The columns and rows that a picture takes.
fn picture_size(subject: Subject, is_roomy: bool) -> (u16, u16) {
    match subject {
        Subject::Item(_) if !is_roomy => (7, 4),
        Subject::Item(_) | Subject::Charm(_) | Subject::School(_) => (12, 6),
        Subject::Monster(_) | Subject::Rule(_) | Subject::Room(_) => (16, 5),
    }
}

fn draw_marks(browser: &Browser, c: &mut Canvas, area: Rect, caption: &Caption, cx: &Context) {
    let count = match caption.exhibit.record {
        None => return,
        Some(Record::Copies(count @ ..100)) => format!("×{count}"),
        Some(Record::Copies(_)) => "×99+".to_owned(),
        Some(Record::Tally(tally)) if tally.wins == 0 => String::new(),
        Some(Record::Tally(tally)) => format!("✓{}", tally.wins.min(99)),
        Some(Record::Room { stars: earned, .. }) => stars(earned),
    };
    c.write(area, &count, Tone::Faint);
    let Some(item) = caption.exhibit.subject.item() else { return };
    if cx.profile().chosen_gear().get(item.item_type()) == Some(item) {
        c.write(area.row(1), "✓", Tone::Accent.bold());
    } else if let Some(change) = browser.fitting.change(item, cx) {
        let ((mark, tone), figure) = (change.mark(), change.figure(c.text, 0));
        c.write(area.row(1), mark, tone);
        if width(&figure) <= area.width {
            c.write(area.row(2), &figure, tone);
        }
    }
    if cx.profile().allowed().packs && cx.profile().collection().is_unseen(item) {
        let new = t!(c.text, "card-new");
        c.write(area.row(3), if width(&new) <= area.width { &new } else { "•" }, Tone::Fire.bold());
    }
}
