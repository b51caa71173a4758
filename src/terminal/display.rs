//! Sending a frame: only the cells that changed, in one synchronized write.
//!
//! ratatui's own backend writes even the basic colours as 256-colour codes, which a 16-colour terminal may not read,
//! and its diff measures the width of every cell, changed or not.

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
    shown: Buffer,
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
        self.shown = Buffer::default();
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
        if self.shown.area != self.next.area {
            self.shown = Buffer::empty(self.next.area);
            queue!(out, Clear(ClearType::All))?;
        }
        write_changes(out, &self.shown, &self.next)?;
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
        std::mem::swap(&mut self.shown, &mut self.next);
        (self.cursor, self.mouse) = (frame.cursor, frame.mouse);
        if changed && modes::is_taken() {
            let mut stdout = io::stdout().lock();
            stdout.write_all(out)?;
            stdout.flush()?;
        }
        Ok(())
    }
}

fn write_changes(out: &mut Vec<u8>, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    let (columns, start) = (usize::from(next.area.width.max(1)), out.len());
    let mut pen = Cell::EMPTY;
    for (y, (old_row, new_row)) in shown.content.chunks(columns).zip(next.content.chunks(columns)).enumerate() {
        // `stale` is where the rest of a wide letter may be left behind; `covered` is the end of one just written.
        let (mut cursor, mut stale, mut covered) = (None, 0, 0);
        for (x, (old, new)) in old_row.iter().zip(new_row).enumerate() {
            if x < covered || x >= stale && is_same(old, new) {
                continue;
            }
            if cursor != Some(x) {
                queue!(out, MoveTo(x as u16, y as u16))?;
            }
            write_style(out, &mut pen, new);
            out.extend_from_slice(new.symbol().as_bytes());
            (stale, covered) = (x + width(old), x + width(new));
            // Terminals disagree about wide letters, so the place after one is stated rather than assumed.
            cursor = (covered == x + 1).then_some(covered);
        }
    }
    if out.len() > start {
        out.extend_from_slice(b"\x1b[0m");
    }
    Ok(())
}

#[inline(always)]
fn is_same(old: &Cell, new: &Cell) -> bool {
    // Nearly every symbol has one byte or three, and comparing those in place saves a call for each cell.
    let same_symbol = match (old.symbol().as_bytes(), new.symbol().as_bytes()) {
        ([a], [b]) => a == b,
        ([a, b, c], [d, e, f]) => a == d && b == e && c == f,
        (old, new) => old == new,
    };
    same_symbol && old.fg == new.fg && old.bg == new.bg && old.modifier == new.modifier
}

fn width(cell: &Cell) -> usize {
    // Lines and blocks, the bulk of what is not ASCII, all start with these two bytes.
    match cell.symbol().as_bytes() {
        [_] | [0xe2, 0x94..=0x96, _] => 1,
        _ => cell.symbol().width().clamp(1, 2),
    }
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
