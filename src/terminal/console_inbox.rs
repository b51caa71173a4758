//! What stands in for `inbox` on Windows, where a thread of its own waits for the console's keys.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use super::console;
use super::wake::Wake;

pub struct Inbox {
    waker: Waker,
    sent: Receiver<Wake>,
    /// The thread starts once the first frame is out, and the console is in raw mode.
    is_reading: bool,
}

/// How another thread wakes the event loop.
#[derive(Clone)]
pub struct Waker(Sender<Wake>);

impl Waker {
    pub fn send(&self, wake: Wake) {
        let _ = self.0.send(wake);
    }
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (queue, sent) = mpsc::channel();
        Ok(Self { waker: Waker(queue), sent, is_reading: false })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// There is none if nothing comes in that time. With no time given, it waits for ever.
    pub fn next(&mut self, wait: Option<Duration>) -> Option<Wake> {
        if !std::mem::replace(&mut self.is_reading, true) {
            let waker = self.waker();
            thread::spawn(move || {
                let error = console::read_until_closed(|event| waker.send(Wake::Input(event)));
                waker.send(Wake::Unreadable(error));
            });
        }
        wait.map_or_else(|| self.sent.recv().ok(), |wait| self.sent.recv_timeout(wait).ok())
    }
}
