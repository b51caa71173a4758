//! Waiting on Unix for a key, a signal or word from another thread. One `poll` watches all three, so a still screen costs
//! nothing. Keys are read on the drawing thread, since handing them over from another would add a fifth to their delay.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::decoder::Decoder;
use super::signals::{self, Signals};
use super::wake::Wake;

/// How often the terminal is looked at when it cannot be waited for.
const GLANCE: Duration = Duration::from_millis(25);

pub struct Inbox {
    waker: Waker,
    sent: Receiver<Wake>,
    signals: Signals,
    decoder: Decoder,
    /// When the decoder stops waiting for the rest of a sequence.
    silent_at: Option<Instant>,
    arrived: VecDeque<Wake>,
}

/// How another thread wakes the event loop.
#[derive(Clone)]
pub struct Waker {
    queue: Sender<Wake>,
    /// A byte in it ends the `poll`. Signals write to the same socket.
    bell: Arc<UnixStream>,
}

impl Waker {
    pub fn send(&self, wake: Wake) {
        let _ = self.queue.send(wake);
        // A socket that is full has rung already.
        let _ = (&*self.bell).write(&[0]);
    }
}

impl Inbox {
    /// Signals are caught from now on, so that none can end the process before its last save.
    pub fn open() -> io::Result<Self> {
        let ((heard, bell), (queue, sent)) = (UnixStream::pair()?, mpsc::channel());
        bell.set_nonblocking(true)?;
        let signals = Signals::register(heard, bell.try_clone()?)?;
        let waker = Waker { queue, bell: Arc::new(bell) };
        Ok(Self { waker, sent, signals, decoder: Decoder::default(), silent_at: None, arrived: VecDeque::new() })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// There is none if nothing comes in that time. With no time given, it waits for ever.
    pub fn next(&mut self, wait: Option<Duration>) -> Option<Wake> {
        let deadline = wait.map(|wait| Instant::now() + wait);
        while self.arrived.is_empty() {
            self.gather(deadline.into_iter().chain(self.silent_at).min());
            if deadline.is_some_and(|it| it <= Instant::now()) {
                break;
            }
        }
        self.arrived.pop_front()
    }

    fn gather(&mut self, until: Option<Instant>) {
        let (stdin, wait) = (io::stdin(), until.map(|it| it.saturating_duration_since(Instant::now())));
        let mut watched = [PollFd::new(self.signals.socket(), PollFlags::IN), PollFd::new(&stdin, PollFlags::IN)];
        if poll(&mut watched, wait.and_then(|it| Timespec::try_from(it).ok()).as_ref()).is_err() {
            // A signal has interrupted it, and the next one finds that signal's byte.
            return;
        }
        let [bell, terminal] = watched.map(|it| it.revents());
        if !bell.is_empty() {
            self.arrived.extend(self.signals.pending());
            self.arrived.extend(self.sent.try_iter());
        }
        // Some systems cannot poll a terminal, and say so at once. A terminal that has closed counts as readable.
        let is_unpolled = terminal.contains(PollFlags::NVAL);
        let is_readable = if is_unpolled { rustix::io::ioctl_fionread(&stdin) != Ok(0) } else { !terminal.is_empty() };
        // What is typed while the game is in the background is the shell's, and reading it would stop the game.
        if is_readable && !signals::is_in_background() {
            return self.read_keys();
        }
        if self.silent_at.is_some_and(|it| it <= Instant::now()) {
            let keys = self.decoder.fall_silent();
            self.take(keys);
        }
        if !terminal.is_empty() && self.arrived.is_empty() {
            thread::sleep(wait.map_or(GLANCE, |wait| wait.min(GLANCE)));
        }
    }

    fn read_keys(&mut self) {
        let mut bytes = [0; 4096];
        match rustix::io::read(io::stdin(), &mut bytes) {
            Ok(0) => self.arrived.push_back(Wake::Unreadable(io::ErrorKind::UnexpectedEof.into())),
            Ok(count) => {
                let keys = self.decoder.feed(&bytes[..count]);
                self.take(keys);
            }
            Err(Errno::INTR | Errno::AGAIN) => {}
            Err(error) => self.arrived.push_back(Wake::Unreadable(error.into())),
        }
    }

    fn take(&mut self, keys: Vec<Event>) {
        self.arrived.extend(keys.into_iter().map(Wake::Input));
        self.silent_at = self.decoder.patience().map(|patience| Instant::now() + patience);
    }
}
