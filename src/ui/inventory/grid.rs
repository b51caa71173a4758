//! The collection in pictures. It shows every page but the plain catalogue of items, and whatever a search finds.

use ratatui::layout::Rect;

use super::browser::Browser;
use super::{Tile, exhibit};
use crate::game::{Record, Subject};
use crate::text::{Caption, t};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;
use crate::ui::widgets::stars;

const PICTURE_ROWS: u16 = 6;

pub fn draw(browser: &mut Browser, c: &mut Canvas, area: Rect, cx: &Context) {
    let picture_columns = browser.shown.iter().map(|it| picture_columns(it.exhibit.subject)).max().unwrap_or(0);
    let longest_word = browser.shown.iter().flat_map(|it| it.name.split([' ', '-'])).map(width).max().unwrap_or(0);
    let columns = (area.width / (picture_columns.max(longest_word) + 2)).max(1);
    let name_rows = browser.shown.iter().map(|it| wrap(&it.name, (area.width / columns).saturating_sub(1)).len());
    let least_rows = PICTURE_ROWS + name_rows.max().unwrap_or(1) as u16;
    let rows = (area.height / least_rows).max(1);

    let (selected, count) = (browser.index(), browser.shown.len());
    browser.view = browser.view.showing(selected, count, columns.into(), rows.into());
    for (index, cell) in browser.view.cells(c, area, count, (area.height / rows).min(least_rows + 2)) {
        let caption = &browser.shown[index];
        match caption.exhibit.subject.item() {
            Some(item) => Tile::of_item(item, &browser.fitting, c, cx).draw(c, cell, index == selected),
            None => draw_entry(c, cell.top_rows(least_rows + 1), caption, index == selected),
        }
    }
}

fn draw_entry(c: &mut Canvas, cell: Rect, caption: &Caption, is_selected: bool) {
    if is_selected {
        c.clear(cell, Tone::Raised);
    }
    let picture = cell.top_rows(PICTURE_ROWS).middle(picture_columns(caption.exhibit.subject), PICTURE_ROWS);
    exhibit::draw_picture(c, picture, caption.exhibit);
    let tone = if caption.exhibit.record.is_some() { exhibit::tone(caption.exhibit.subject) } else { Tone::Disabled };
    let rest = c.paragraph_centred(cell.below(PICTURE_ROWS).after(1), &caption.name, tone.marked_if(is_selected));
    let state = match caption.exhibit.record {
        Some(Record::Tally(tally)) if tally.wins > 0 => t!(c.text, "state-won"),
        Some(Record::Room { stars: earned, .. }) => stars(earned),
        Some(Record::Tally(_) | Record::Copies(_)) | None => return,
    };
    if rest.is_empty() {
        let corner = picture.top_rows(1).right_columns(width(&state));
        c.clear(corner, Tone::Paper);
        c.write(corner, &state, Tone::Accent);
    } else {
        c.write_centred(rest, &state, Tone::Accent);
    }
}

fn picture_columns(subject: Subject) -> u16 {
    match subject {
        Subject::Item(_) | Subject::Charm(_) | Subject::School(_) => 12,
        Subject::Monster(_) | Subject::Rule(_) | Subject::Room(_) => 16,
    }
}
