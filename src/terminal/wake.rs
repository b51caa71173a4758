//! Everything that can wake the event loop.

use crossterm::event::Event;

use crate::save::SaveError;

pub enum Wake {
    Input(Event),
    JobDone,
    Saved(Result<(), SaveError>),
    /// The terminal may have another size, or show something else than what was sent.
    Repaint,
    #[cfg(unix)]
    Suspend,
    Resume,
    Stop,
    /// A background job panicked.
    Crashed,
}
