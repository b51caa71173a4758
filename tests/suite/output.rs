//! Fitting words into cells, and writing the cells that changed.

use griffinlock::internal::parts::{Shown, cut_to, wrap, write_cells};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};
use unicode_segmentation::UnicodeSegmentation;

#[test]
fn every_wrapped_line_fits_as_it_is_drawn() {
    let story = "We ❤️ the ☠️ and the ⚔️, ｶﾞｷﾞ 👨‍👩‍👧 地下室の扉が閉まり、奥で何かが鳴いている well-worn ".repeat(4);
    for columns in 6..40 {
        let lines = wrap(&story, columns);
        let drawn = |line: &String| line.graphemes(true).map(CellWidth::cell_width).sum::<u16>();
        assert!(lines.iter().all(|line| drawn(line) <= columns), "{columns}: {lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), story.replace(' ', ""));
    }
}

#[test]
fn a_number_is_never_what_gets_cut() {
    assert_eq!(cut_to("sweeping tail, high 300", 14), "sweeping … 300");
    assert_eq!(cut_to("The Drowned Miller: 600/600 HP", 20), "The Drow… 600/600 HP");
    assert_eq!(cut_to("no figures here", 8), "no figu…");
}

#[test]
fn the_cell_after_a_wide_letter_is_left_alone_until_that_letter_goes() {
    let written = |old: &str, new: &str| {
        let [old, new] = [old, new].map(|line| Buffer::with_lines([line]));
        let mut shown = Shown::blank(old.content.len());
        shown.change_to(&old);
        shown.change_to(&new).into_iter().map(|(x, ..)| x).collect::<Vec<_>>()
    };
    assert_eq!(written("abcd", "a鍵d"), [1]);
    assert_eq!(written("a鍵d", "ab d"), [1, 2]);
    assert_eq!(written("鍵鍵e", " 鍵 e"), [0, 1, 3]);
}

#[test]
fn basic_colours_get_basic_codes_and_only_changes_are_written() {
    let cell = |symbol, fg, modifier| {
        let mut cell = Cell::new(symbol);
        (cell.fg, cell.bg, cell.modifier) = (fg, Color::Black, modifier);
        cell
    };
    let cells = [
        cell("a", Color::LightRed, Modifier::BOLD),
        cell("b", Color::Indexed(200), Modifier::BOLD),
        cell("c", Color::Blue, Modifier::empty()),
    ];
    let mut out = Vec::new();
    write_cells(&mut out, [0, 1, 4].into_iter().zip(&cells).map(|(x, cell)| (x, 1, cell)));
    assert_eq!(
        String::from_utf8(out).unwrap().replace('\x1b', "^"),
        "^[2;1H^[1m^[91m^[40ma^[38;5;200mb^[2;5H^[0m^[34m^[40mc^[0m"
    );
}
