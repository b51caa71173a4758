//! Sending a frame. ratatui draws it into memory, and it goes out in one synchronized write.
//!
//! Drawing into memory also means that ratatui never meets a terminal that has vanished, where it would print.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::{colours, modes};
use crate::ui::{Depth, Frame};

/// Beyond any real screen. It bounds the memory that a false size could ask for.
const LARGEST: (u16, u16) = (1000, 500);
/// For a terminal that does not know its size, such as a serial line.
const USUAL: (u16, u16) = (80, 24);

pub struct Display {
    terminal: Terminal<CrosstermBackend<Outbox>>,
    outbox: Outbox,
    depth: Depth,
    /// What ratatui wrote for the last frame. It only writes the same twice when nothing has changed.
    last: Option<Vec<u8>>,
    mouse: bool,
}

#[derive(Clone, Default)]
struct Outbox(Rc<RefCell<Vec<u8>>>);

impl Display {
    /// It measures the terminal, and assumes nothing about what that shows.
    pub fn new(depth: Depth) -> io::Result<Self> {
        // The game has already weighed NO_COLOR against `--theme`.
        crossterm::style::force_color_output(true);
        let (outbox, (columns, rows)) = (Outbox::default(), size());
        let viewport = Viewport::Fixed(Rect::new(0, 0, columns.min(LARGEST.0), rows.min(LARGEST.1)));
        let terminal = Terminal::with_options(CrosstermBackend::new(outbox.clone()), TerminalOptions { viewport })?;
        Ok(Self { terminal, outbox, depth, last: None, mouse: false })
    }

    pub fn present(&mut self, draw: impl FnOnce(&mut Buffer) -> Frame) -> io::Result<Frame> {
        let mut drawn = None;
        self.terminal.draw(|screen| {
            if let Some(cursor) = drawn.insert(draw(screen.buffer_mut())).cursor {
                screen.set_cursor_position(cursor);
            }
        })?;
        let (frame, changes) = (drawn.expect("ratatui calls back once"), self.outbox.0.take());
        if self.last.as_ref() == Some(&changes) && self.mouse == frame.mouse || !modes::is_taken() {
            return Ok(frame);
        }
        let mut out = Vec::with_capacity(changes.len() + 64);
        queue!(out, BeginSynchronizedUpdate)?;
        if self.last.is_none() {
            queue!(out, Clear(ClearType::All))?;
        }
        if std::mem::replace(&mut self.mouse, frame.mouse) != frame.mouse {
            modes::set_mouse(&mut out, frame.mouse)?;
        }
        if self.depth == Depth::Sixteen {
            out.extend(colours::in_basic_codes(&String::from_utf8_lossy(&changes)).bytes());
        } else {
            out.extend(&changes);
        }
        queue!(out, EndSynchronizedUpdate)?;
        self.last = Some(changes);
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out)?;
        stdout.flush()?;
        Ok(frame)
    }
}

impl Write for Outbox {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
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
