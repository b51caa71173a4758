//! Sending a frame. It is drawn in memory, and the cells that changed go out in one synchronized write.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::cells::{Shown, write_cells};
use super::modes;
use crate::ui::Frame;

/// Beyond any real screen. It bounds the memory that a false size could ask for.
const LARGEST: (u16, u16) = (1000, 500);
/// For a terminal that does not know its size, such as a serial line.
const USUAL: (u16, u16) = (80, 24);

pub struct Display {
    /// It is `None` until the terminal has been cleared.
    shown: Option<Shown>,
    next: Buffer,
    cursor: Option<Position>,
    mouse: bool,
}

impl Display {
    /// It measures the terminal, and assumes nothing about what that shows.
    pub fn new() -> Self {
        let (columns, rows) = size();
        let area = Rect::new(0, 0, columns.min(LARGEST.0), rows.min(LARGEST.1));
        Self { shown: None, next: Buffer::empty(area), cursor: None, mouse: false }
    }

    /// `draw` must cover every cell.
    pub fn present(&mut self, draw: impl FnOnce(&mut Buffer) -> Frame) -> io::Result<Frame> {
        let frame = draw(&mut self.next);
        if !modes::is_taken() {
            return Ok(frame);
        }
        let mut out = Vec::new();
        queue!(out, BeginSynchronizedUpdate)?;
        let empty = out.len();
        if self.shown.is_none() {
            queue!(out, Hide, Clear(ClearType::All))?;
        }
        if std::mem::replace(&mut self.mouse, frame.mouse) != frame.mouse {
            modes::set_mouse(&mut out, frame.mouse)?;
        }
        let shown = self.shown.get_or_insert_with(|| Shown::blank(self.next.content.len()));
        write_cells(&mut out, shown.change_to(&self.next).into_iter());
        if out.len() == empty && self.cursor == frame.cursor {
            return Ok(frame);
        }
        match (std::mem::replace(&mut self.cursor, frame.cursor), frame.cursor) {
            (_, Some(at)) => queue!(out, MoveTo(at.x, at.y), Show)?,
            (Some(_), None) => queue!(out, Hide)?,
            (None, None) => {}
        }
        queue!(out, EndSynchronizedUpdate)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out)?;
        stdout.flush()?;
        Ok(frame)
    }
}

fn size() -> (u16, u16) {
    let measured = if cfg!(unix) {
        crossterm::terminal::window_size().map(|it| (it.columns, it.rows))
    } else {
        crossterm::terminal::size()
    };
    let stated = |name| std::env::var(name).ok()?.parse().ok();
    let known = |&(columns, rows): &(u16, u16)| columns > 0 && rows > 0;
    measured.ok().filter(known).or_else(|| stated("COLUMNS").zip(stated("LINES")).filter(known)).unwrap_or(USUAL)
}
