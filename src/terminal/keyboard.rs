//! Reading a Unix terminal. crossterm's own reader leaves input beyond 1,024 bytes unread until more arrives.

use std::time::Duration;
use std::{io, thread};

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::decoder::Decoder;
use super::signals;

const POLL: Duration = Duration::from_millis(25);

/// Gives the reason why reading ended.
pub fn read_until_closed(mut emit: impl FnMut(Event)) -> io::Error {
    let (mut decoder, mut bytes) = (Decoder::default(), [0; 4096]);
    loop {
        if !is_readable(decoder.patience()) {
            decoder.fall_silent().into_iter().for_each(&mut emit);
        } else if signals::is_in_background() {
            // What is typed now is the shell's, and reading it would stop the game.
            thread::sleep(POLL);
        } else {
            match rustix::io::read(io::stdin(), &mut bytes) {
                Ok(0) => return io::ErrorKind::UnexpectedEof.into(),
                Ok(count) => decoder.feed(&bytes[..count]).into_iter().for_each(&mut emit),
                Err(Errno::INTR | Errno::AGAIN) => {}
                Err(error) => return error.into(),
            }
        }
    }
}

/// A terminal that has closed counts as readable, so that the read can say so.
fn is_readable(patience: Option<Duration>) -> bool {
    let (stdin, timeout) = (io::stdin(), patience.and_then(|it| Timespec::try_from(it).ok()));
    let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
    let ready = rustix::io::retry_on_intr(|| poll(&mut watched, timeout.as_ref()));
    match patience {
        // Some systems cannot poll a terminal, and say so at once.
        Some(patience) if watched[0].revents().contains(PollFlags::NVAL) => (0..patience.div_duration_f32(POLL) as u32)
            .any(|_| {
                thread::sleep(POLL);
                rustix::io::ioctl_fionread(&stdin) != Ok(0)
            }),
        _ => ready != Ok(0),
    }
}
