//! Cells as escape codes.
//!
//! ratatui's own backend writes even the basic colours as 256-colour codes, which a 16-colour terminal may not read.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use crate::ui::BASIC_COLOURS;

/// Each with the code that turns it on.
const EFFECTS: [(Modifier, u16); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];
const PLAIN: u16 = 0;
const FOREGROUND: u16 = 30;
const BACKGROUND: u16 = 40;

/// What the terminal shows. Comparing ratatui's own cells was a third of the work for a key, so it keeps a short form of each.
pub struct Shown(Vec<ShownCell>);

#[derive(Clone, Copy)]
struct ShownCell {
    /// The symbol's bytes as one number.
    symbol: u64,
    style: (Color, Color, Modifier),
    is_wide: bool,
}

impl Shown {
    /// A terminal that has just been cleared.
    pub fn blank(cells: usize) -> Self {
        Self(vec![ShownCell { symbol: number_of(" "), style: style_of(&Cell::EMPTY), is_wide: false }; cells])
    }

    /// Takes the frame as shown, and gives the cells that have to be written for that.
    pub fn change_to<'a>(&mut self, frame: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
        let (width, mut changed) = (usize::from(frame.area.width), Vec::new());
        // A wide letter covers the cell after it, and that cell must be written again once the letter has gone.
        let mut uncovered = None;
        for (at, cell) in frame.content.iter().enumerate() {
            let (before, symbol, style) = (self.0[at], number_of(cell.symbol()), style_of(cell));
            if (symbol, style) == (before.symbol, before.style) && uncovered != Some(at) {
                continue;
            }
            uncovered = before.is_wide.then_some(at + 1);
            self.0[at] = ShownCell { symbol, style, is_wide: is_wide(cell) };
            if at % width == 0 || !self.0[at - 1].is_wide {
                changed.push(((at % width) as u16, (at / width) as u16, cell));
            }
        }
        changed
    }
}

fn number_of(symbol: &str) -> u64 {
    symbol.bytes().fold(0, |number, byte| number.wrapping_mul(257).wrapping_add(byte.into()))
}

fn style_of(cell: &Cell) -> (Color, Color, Modifier) {
    (cell.fg, cell.bg, cell.modifier)
}

fn is_wide(cell: &Cell) -> bool {
    // Pictures are most of the cells that change, and their width is known.
    !matches!(cell.symbol(), "▀" | "▄" | "─" | "│") && cell.cell_width() > 1
}

/// Writes each cell at its column and row. The terminal's style is plain before and after.
pub fn write_cells<'a>(out: &mut Vec<u8>, cells: impl Iterator<Item = (u16, u16, &'a Cell)>) {
    let plain = style_of(&Cell::EMPTY);
    let ((mut fg, mut bg, mut modifier), mut next) = (plain, None);
    for (x, y, cell) in cells {
        if next.replace((x + 1, y)) != Some((x, y)) {
            write_code(out, &[y + 1, x + 1], b'H');
        }
        // A style can only add to the one in force, so taking anything away starts from plain.
        let drops = |old, new| old != Color::Reset && new == Color::Reset;
        if !cell.modifier.contains(modifier) || drops(fg, cell.fg) || drops(bg, cell.bg) {
            write_code(out, &[PLAIN], b'm');
            (fg, bg, modifier) = plain;
        }
        for &(_, code) in EFFECTS.iter().filter(|(effect, _)| (cell.modifier - modifier).contains(*effect)) {
            write_code(out, &[code], b'm');
        }
        if fg != cell.fg {
            write_colour(out, FOREGROUND, cell.fg);
        }
        if bg != cell.bg {
            write_colour(out, BACKGROUND, cell.bg);
        }
        (fg, bg, modifier) = style_of(cell);
        out.extend_from_slice(cell.symbol().as_bytes());
    }
    if (fg, bg, modifier) != plain {
        write_code(out, &[PLAIN], b'm');
    }
}

fn write_colour(out: &mut Vec<u8>, layer: u16, colour: Color) {
    match colour {
        Color::Rgb(red, green, blue) => write_code(out, &[layer + 8, 2, red.into(), green.into(), blue.into()], b'm'),
        Color::Indexed(index) => write_code(out, &[layer + 8, 5, index.into()], b'm'),
        _ => {
            let Some(place) = BASIC_COLOURS.iter().position(|&it| it == colour) else { return };
            // The codes of the eight bright colours lie 60 above the others.
            write_code(out, &[layer + place as u16 % 8 + place as u16 / 8 * 60], b'm');
        }
    }
}

/// A change of tab sends thousands of these, and Rust's formatting was a third of its work.
fn write_code(out: &mut Vec<u8>, numbers: &[u16], end: u8) {
    out.push(0x1b);
    for (at, &number) in numbers.iter().enumerate() {
        out.push(if at == 0 { b'[' } else { b';' });
        out.extend(itoa::Buffer::new().format(number).bytes());
    }
    out.push(end);
}
