//! Cells as escape codes.
//!
//! ratatui's own backend writes even the basic colours as 256-colour codes, which a 16-colour terminal may not read.

use itertools::izip;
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

/// What the terminal shows. Comparing ratatui's own cells would be a third of the work for a key, so it keeps a short form of each.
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
        Self(vec![ShownCell::of(&Cell::EMPTY); cells])
    }

    /// Takes the frame as shown, and gives the cells that have to be written for that.
    pub fn change_to<'a>(&mut self, frame: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
        let (width, mut changed) = (usize::from(frame.area.width).max(1), Vec::new());
        for (y, shown_row, row) in izip!(0.., self.0.chunks_mut(width), frame.content.chunks(width)) {
            if shown_row.iter().zip(row).all(|(shown, cell)| shown.is_like(cell)) {
                continue;
            }
            // A wide letter covers the cell after it, and that cell must be written again once the letter has gone.
            let (mut was_covered, mut is_covered) = (false, false);
            for (x, shown, cell) in izip!(0.., shown_row, row) {
                let was_wide = shown.is_wide;
                if was_covered || !shown.is_like(cell) {
                    *shown = ShownCell::of(cell);
                    if !is_covered {
                        changed.push((x, y, cell));
                    }
                }
                (was_covered, is_covered) = (was_wide, shown.is_wide);
            }
        }
        changed
    }
}

impl ShownCell {
    fn of(cell: &Cell) -> Self {
        // Pictures and borders are most of the cells that change, and their width is known.
        let is_wide = !matches!(cell.symbol(), " " | "▀" | "▄" | "─" | "│") && cell.cell_width() > 1;
        Self { symbol: number_of(cell.symbol()), style: style_of(cell), is_wide }
    }

    #[inline(always)]
    fn is_like(&self, cell: &Cell) -> bool {
        let (fg, bg, modifier) = &self.style;
        *bg == cell.bg && *fg == cell.fg && *modifier == cell.modifier && self.symbol == number_of(cell.symbol())
    }
}

fn number_of(symbol: &str) -> u64 {
    match *symbol.as_bytes() {
        [only] => only.into(),
        [first, second, third] => u32::from_le_bytes([first, second, third, 1]).into(),
        _ => symbol.bytes().fold(2 << 24, |number, byte| number.wrapping_mul(257).wrapping_add(byte.into())),
    }
}

fn style_of(cell: &Cell) -> (Color, Color, Modifier) {
    (cell.fg, cell.bg, cell.modifier)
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

/// A change of tab sends thousands of these, and Rust's formatting would be a third of its work. No number is
/// over 9,999.
fn write_code(out: &mut Vec<u8>, numbers: &[u16], end: u8) {
    out.push(0x1b);
    for (at, &number) in numbers.iter().enumerate() {
        out.push(if at == 0 { b'[' } else { b';' });
        for unit in [1000, 100, 10] {
            if number >= unit {
                out.push(b'0' + (number / unit % 10) as u8);
            }
        }
        out.push(b'0' + (number % 10) as u8);
    }
    out.push(end);
}
