//! Cells as escape codes.
//!
//! ratatui's own backend writes even the basic colours as 256-colour codes, which a 16-colour terminal may not read.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Effects, Reset, RgbColor, Style};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::ui::BASIC_COLOURS;

const EFFECTS: [(Modifier, Effects); 6] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::ITALIC, Effects::ITALIC),
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::REVERSED, Effects::INVERT),
    (Modifier::CROSSED_OUT, Effects::STRIKETHROUGH),
];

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
