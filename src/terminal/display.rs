//! Sending a frame: only the cells that changed, in one synchronized write.
//!
//! ratatui's own backend writes even the basic colours as 256-colour codes, which a 16-colour terminal may not read.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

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
    let plain = Cell::EMPTY;
    let (mut pen, mut position) = ((plain.fg, plain.bg, plain.modifier), None);
    for (x, y, cell) in shown.diff_iter(next) {
        if position != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        position = Some((x + 1, y));
        if cell.modifier != pen.2 {
            out.extend(b"\x1b[0");
            let codes = [(Modifier::BOLD, b";1"), (Modifier::DIM, b";2"), (Modifier::REVERSED, b";7")];
            out.extend(
                codes.into_iter().filter(|&(modifier, _)| cell.modifier.contains(modifier)).flat_map(|(_, code)| code),
            );
            out.push(b'm');
            pen = (plain.fg, plain.bg, cell.modifier);
        }
        for (current, wanted, base) in [(&mut pen.0, cell.fg, 30), (&mut pen.1, cell.bg, 40)] {
            if std::mem::replace(current, wanted) != wanted {
                write_colour(out, wanted, base)?;
            }
        }
        out.extend(cell.symbol().as_bytes());
    }
    if position.is_some() {
        out.extend(b"\x1b[0m");
    }
    Ok(())
}

/// `base` is 30 for the foreground and 40 for the background.
fn write_colour(out: &mut Vec<u8>, colour: Color, base: u8) -> io::Result<()> {
    match colour {
        Color::Rgb(red, green, blue) => write!(out, "\x1b[{};2;{red};{green};{blue}m", base + 8),
        Color::Indexed(index @ ..8) => write!(out, "\x1b[{}m", base + index),
        Color::Indexed(index @ 8..16) => write!(out, "\x1b[{}m", base + 52 + index),
        Color::Indexed(index) => write!(out, "\x1b[{};5;{index}m", base + 8),
        _ => write!(out, "\x1b[{}m", base + 9),
    }
}
