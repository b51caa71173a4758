//! What stands in for `signals` on systems that have none. Ctrl-C still arrives as a key.

use std::io;
use std::sync::mpsc::Sender;

use super::wake::Wake;

/// A console that is closed ends the process at once.
pub const WARNS_BEFORE_CLOSING: bool = false;

pub struct Signals;

impl Signals {
    pub fn register() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn forward(self, _wake: &Sender<Wake>) {}
}

pub fn ask_to_suspend() {}

pub fn is_in_background() -> bool {
    false
}
