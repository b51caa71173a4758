//! Sending a frame: only the cells that changed, in one synchronized write.
//!
//! ratatui's own backend writes even the basic colours as 256-colour codes, which a 16-colour terminal may not read,
//! and its diff measures the width of every cell, changed or not.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::modes;
use crate::ui::Frame;

/// Beyond any real screen. It bounds the memory that a false size could ask for.
const LARGEST: (u16, u16) = (1000, 500);

#[derive(Default)]
pub struct Display {
    /// What the terminal shows. It is empty when that is not known.
    shown: Vec<Print>,
    next: Buffer,
    cursor: Option<Position>,
    mouse: bool,
    bytes: Vec<u8>,
}

impl Display {
    pub fn new() -> io::Result<Self> {
        let mut display = Self::default();
        display.measure()?;
        Ok(display)
    }

    /// Asks for the terminal's size, and forgets what it shows.
    pub fn measure(&mut self) -> io::Result<()> {
        let size = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
        let (columns, rows) = size.or_else(|_| crossterm::terminal::size())?;
        self.next = Buffer::empty(Rect::new(0, 0, columns.min(LARGEST.0), rows.min(LARGEST.1)));
        self.shown.clear();
        Ok(())
    }

    pub fn buffer(&mut self) -> &mut Buffer {
        &mut self.next
    }

    pub fn present(&mut self, frame: &Frame) -> io::Result<()> {
        let out = &mut self.bytes;
        out.clear();
        queue!(out, BeginSynchronizedUpdate)?;
        let unchanged = out.len();
        if self.shown.len() != self.next.content.len() {
            self.shown = vec![Print::of(&Cell::EMPTY); self.next.content.len()];
            queue!(out, Clear(ClearType::All))?;
        }
        write_changes(out, &mut self.shown, &self.next)?;
        if self.mouse != frame.mouse {
            modes::set_mouse(out, frame.mouse)?;
        }
        let changed = out.len() > unchanged || self.cursor != frame.cursor;
        match frame.cursor {
            Some(at) => queue!(out, MoveTo(at.x, at.y), Show)?,
            None if self.cursor.is_some() => queue!(out, Hide)?,
            None => {}
        }
        queue!(out, EndSynchronizedUpdate)?;
        (self.cursor, self.mouse) = (frame.cursor, frame.mouse);
        if changed && modes::is_taken() {
            let mut stdout = io::stdout().lock();
            stdout.write_all(out)?;
            stdout.flush()?;
        }
        Ok(())
    }
}

/// A cell boiled down to what is quick to compare.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Print {
    symbol: u64,
    style: u64,
}

impl Print {
    /// Set on every symbol but the narrow ones that the game itself draws.
    const MAY_BE_WIDE: u64 = 1 << 63;

    #[inline(always)]
    fn of(cell: &Cell) -> Self {
        let symbol = match *cell.symbol().as_bytes() {
            [letter] => letter.into(),
            // Accented and Russian letters.
            [first, last] => u64::from(first) << 8 | u64::from(last),
            // Lines and blocks, the bulk of what is not ASCII.
            [0xe2, block @ 0x94..=0x96, last] => u64::from(block) << 8 | u64::from(last),
            _ => BuildHasherDefault::<DefaultHasher>::new().hash_one(cell.symbol()) | Self::MAY_BE_WIDE,
        };
        Self { symbol, style: u64::from(cell.modifier.bits()) << 50 | packed(cell.fg) << 25 | packed(cell.bg) }
    }
}

#[inline(always)]
fn packed(colour: Color) -> u64 {
    match colour {
        Color::Rgb(red, green, blue) => u32::from_le_bytes([red, green, blue, 1]).into(),
        Color::Indexed(index) => u64::from(index) + 1,
        _ => 0,
    }
}

fn write_changes(out: &mut Vec<u8>, shown: &mut [Print], next: &Buffer) -> io::Result<()> {
    let (columns, start) = (usize::from(next.area.width.max(1)), out.len());
    let mut pen = Cell::EMPTY;
    for (y, (prints, cells)) in shown.chunks_mut(columns).zip(next.content.chunks(columns)).enumerate() {
        // `stale` is where the rest of a wide letter may be left behind; `covered` is the end of one just written.
        let (mut cursor, mut stale, mut covered) = (None, 0, 0);
        for (x, cell) in cells.iter().enumerate() {
            let old = std::mem::replace(&mut prints[x], Print::of(cell));
            if old == prints[x] && x >= stale || x < covered {
                continue;
            }
            if cursor != Some(x) {
                queue!(out, MoveTo(x as u16, y as u16))?;
            }
            write_style(out, &mut pen, cell);
            out.extend_from_slice(cell.symbol().as_bytes());
            let may_be_wide = |print: Print| print.symbol & Print::MAY_BE_WIDE != 0;
            stale = x + 1 + usize::from(may_be_wide(old) && old != prints[x]);
            covered = x + if may_be_wide(prints[x]) { cell.symbol().width().clamp(1, 2) } else { 1 };
            // Terminals disagree about wide letters, so the place after one is stated rather than assumed.
            cursor = (covered == x + 1).then_some(covered);
        }
    }
    if out.len() > start {
        out.extend_from_slice(b"\x1b[0m");
    }
    Ok(())
}

fn write_style(out: &mut Vec<u8>, pen: &mut Cell, cell: &Cell) {
    let start = out.len();
    let mut code = |number: u8| {
        out.extend_from_slice(if out.len() == start { b"\x1b[" } else { b";" });
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    };
    if cell.modifier != pen.modifier {
        code(0);
        let codes = [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::REVERSED, 7)];
        codes
            .into_iter()
            .filter(|&(modifier, _)| cell.modifier.contains(modifier))
            .for_each(|(_, number)| code(number));
        (pen.fg, pen.bg, pen.modifier) = (Color::Reset, Color::Reset, cell.modifier);
    }
    for (current, wanted, base) in [(&mut pen.fg, cell.fg, 30), (&mut pen.bg, cell.bg, 40)] {
        match wanted {
            _ if *current == wanted => continue,
            Color::Rgb(red, green, blue) => [base + 8, 2, red, green, blue].into_iter().for_each(&mut code),
            Color::Indexed(index @ ..8) => code(base + index),
            Color::Indexed(index @ 8..16) => code(base + 52 + index),
            Color::Indexed(index) => [base + 8, 5, index].into_iter().for_each(&mut code),
            _ => code(base + 9),
        }
        *current = wanted;
    }
    if out.len() > start {
        out.push(b'm');
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::rules::{Seed, Stream};

    #[test]
    fn a_terminal_that_is_sent_only_the_changes_shows_every_frame() {
        let (mut dice, area) = (Seed(1).dice(Stream::Generator), Rect::new(0, 0, 12, 1));
        let mut terminal = vt100::Parser::new(2.try_into().unwrap(), 14.try_into().unwrap(), 0);
        let (mut shown, mut next) = (vec![Print::of(&Cell::EMPTY); 12], Buffer::empty(area));
        for _ in 0..2000 {
            let words: String =
                (0..6).map(|_| *["a", " ", "я", "▀", "★", "界", "🎵"].choose(&mut dice).unwrap()).collect();
            let (colour, expected) =
                *[(Color::Indexed(9), vt100::Color::Idx(9)), (Color::Rgb(9, 0, 0), vt100::Color::Rgb(9, 0, 0))]
                    .choose(&mut dice)
                    .unwrap();
            next.reset();
            next.set_string(0, 0, &words, colour);
            let mut out = Vec::new();
            write_changes(&mut out, &mut shown, &next).unwrap();
            terminal.process(&out);
            assert_eq!(terminal.screen().contents().trim_end(), words.trim_end());
            assert_eq!(terminal.screen().cell(0, 0).unwrap().fgcolor(), expected);
        }
    }
}
