//! The sources of input. Each blocks on a thread of its own, so a still screen costs nothing, and a reader that spins
//! or hangs on a closed terminal cannot keep the game from saving.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use super::keyboard;
use super::signals::Signals;
use super::wake::Wake;

/// Signals are caught from the start, but the threads can wait until the first frame is out.
pub struct Listeners(Signals);

impl Listeners {
    pub fn register() -> io::Result<Self> {
        Signals::register().map(Self)
    }

    pub fn start(self, wake: &Sender<Wake>) {
        let (keys, signals) = (wake.clone(), wake.clone());
        thread::spawn(move || {
            let error = keyboard::read_until_closed(|event| _ = keys.send(Wake::Input(event)));
            let _ = keys.send(Wake::Unreadable(error));
        });
        thread::spawn(move || self.0.forward(&signals));
    }
}
