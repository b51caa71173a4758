//! Everything that can wake the event loop. Each source blocks on a thread of its own, so a still screen costs
//! nothing, and a reader that spins or hangs on a closed terminal cannot keep the game from saving.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event};

use super::signals::Signals;
use crate::save::SaveError;

pub enum Wake {
    Input(Event),
    JobDone,
    Saved(Result<(), SaveError>),
    Suspend,
    Resume,
    Stop,
    /// A background job panicked.
    Crashed,
}

/// Signals are caught from the start, but the threads can wait until the first frame is out.
pub struct Listeners(Signals);

impl Listeners {
    pub fn register() -> io::Result<Self> {
        Signals::register().map(Self)
    }

    pub fn start(self, wake: &Sender<Wake>) {
        let (keys, signals) = (wake.clone(), wake.clone());
        thread::spawn(move || {
            while event::read().is_ok_and(|event| keys.send(Wake::Input(event)).is_ok()) {}
            let _ = keys.send(Wake::Stop);
        });
        thread::spawn(move || self.0.forward(&signals));
    }
}
