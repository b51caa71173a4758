//! Everything that can wake the event loop.

use crossterm::event::Event;

use crate::save::Report;

pub enum Wake {
    Input(Event),
    JobDone,
    Saved(Report),
    /// The terminal has another size.
    #[cfg(unix)]
    Resized,
    #[cfg(unix)]
    Suspend,
    Resume,
    #[cfg(unix)]
    Stop,
    /// No more keys can be read.
    Unreadable(std::io::Error),
}
