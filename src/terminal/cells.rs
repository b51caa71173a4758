//! Cells as escape codes.
//!
//! ratatui's own backend writes even the basic colours as 256-colour codes, which a 16-colour terminal may not read.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Effects, Reset, RgbColor, Style};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use crate::ui::BASIC_COLOURS;

static BLANK: Cell = Cell::EMPTY;
const EFFECTS: [(Modifier, Effects); 6] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::ITALIC, Effects::ITALIC),
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::REVERSED, Effects::INVERT),
    (Modifier::CROSSED_OUT, Effects::STRIKETHROUGH),
];

/// The cells of the new frame that have to be written. The old frame is empty if the terminal has just been cleared.
///
/// ratatui's own comparison measures the width of every cell, which was a third of the work for a key.
pub fn changes<'a>(old: &'a Buffer, new: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let (width, mut changed) = (usize::from(new.area.width), Vec::new());
    // A wide letter covers the cell after it, and that cell must be written again once the letter has gone.
    let mut uncovered = None;
    for (at, cell) in new.content.iter().enumerate() {
        let before = old.content.get(at).unwrap_or(&BLANK);
        if looks_the_same(cell, before) && uncovered != Some(at) {
            continue;
        }
        if before.cell_width() > 1 {
            uncovered = Some(at + 1);
        }
        if at % width == 0 || new.content[at - 1].cell_width() < 2 {
            changed.push(((at % width) as u16, (at / width) as u16, cell));
        }
    }
    changed
}

fn looks_the_same(one: &Cell, other: &Cell) -> bool {
    // Nearly every symbol is one byte or three, and those are compared without a call.
    let is_same_symbol = match (one.symbol().as_bytes(), other.symbol().as_bytes()) {
        ([a], [b]) => a == b,
        (&[a, b, c], &[d, e, f]) => [a, b, c] == [d, e, f],
        (one, other) => one == other,
    };
    is_same_symbol && (one.fg, one.bg, one.modifier) == (other.fg, other.bg, other.modifier)
}

/// Writes each cell at its column and row. The terminal's style is plain before and after.
pub fn write_cells<'a>(out: &mut Vec<u8>, cells: impl Iterator<Item = (u16, u16, &'a Cell)>) -> io::Result<()> {
    let plain = (Color::Reset, Color::Reset, Modifier::empty());
    let (mut pen, mut next) = (plain, None);
    for (x, y, cell) in cells {
        if next.replace((x + 1, y)) != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        // A style can only add to the one in force, so taking anything away starts from plain.
        let drops = |old, new| old != Color::Reset && new == Color::Reset;
        if !cell.modifier.contains(pen.2) || drops(pen.0, cell.fg) || drops(pen.1, cell.bg) {
            write!(out, "{Reset}")?;
            pen = plain;
        }
        if pen != (cell.fg, cell.bg, cell.modifier) {
            let changed = |old, new| colour(new).filter(|_| old != new);
            let added = EFFECTS.iter().filter(|(modifier, _)| (cell.modifier - pen.2).contains(*modifier));
            let effects = added.fold(Effects::new(), |all, &(_, effect)| all | effect);
            Style::new()
                .fg_color(changed(pen.0, cell.fg))
                .bg_color(changed(pen.1, cell.bg))
                .effects(effects)
                .write_to(out)?;
            pen = (cell.fg, cell.bg, cell.modifier);
        }
        out.extend_from_slice(cell.symbol().as_bytes());
    }
    if pen != plain {
        write!(out, "{Reset}")?;
    }
    Ok(())
}

fn colour(colour: Color) -> Option<anstyle::Color> {
    match colour {
        Color::Rgb(red, green, blue) => Some(RgbColor(red, green, blue).into()),
        Color::Indexed(index) => Some(Ansi256Color(index).into()),
        _ => {
            let basic: AnsiColor =
                Ansi256Color(BASIC_COLOURS.iter().position(|&it| it == colour)? as u8).into_ansi()?;
            Some(basic.into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cell_after_a_wide_letter_is_left_alone_until_that_letter_goes() {
        let written = |old: &str, new: &str| {
            let [old, new] = [old, new].map(|line| Buffer::with_lines([line]));
            changes(&old, &new).into_iter().map(|(x, ..)| x).collect::<Vec<_>>()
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
        write_cells(&mut out, [0, 1, 4].into_iter().zip(&cells).map(|(x, cell)| (x, 1, cell))).unwrap();
        assert_eq!(
            String::from_utf8(out).unwrap().replace('\x1b', "^"),
            "^[2;1H^[1m^[91m^[40ma^[38;5;200mb^[2;5H^[0m^[34m^[40mc^[0m"
        );
    }
}
