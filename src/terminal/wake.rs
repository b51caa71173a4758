//! Everything that can wake the event loop.

use crossterm::event::Event;

use crate::save::Report;

pub enum Wake {
    Input(Event),
    JobDone,
    Saved(Report),
    /// The terminal may have another size, or show something else than what was sent.
    Repaint,
    #[cfg(unix)]
    Suspend,
    Resume,
    #[cfg(unix)]
    Stop,
    /// No more keys can be read.
    Unreadable(std::io::Error),
    /// A background job panicked.
    Crashed,
}
