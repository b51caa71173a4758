//! Signals, suspending and the terminal's hang-up, on Unix.

use std::io;
use std::os::unix::net::UnixStream;
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::modes;
use super::wake::Wake;

pub const WARNS_BEFORE_CLOSING: bool = true;

pub struct Signals(SignalDelivery<UnixStream, SignalOnly>);

impl Signals {
    pub fn register() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        SignalDelivery::with_pipe(
            read,
            write,
            SignalOnly,
            [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH],
        )
        .map(Self)
    }

    /// Never returns, so that a late signal cannot end the process before its last save.
    pub fn forward(mut self, wake: &Sender<Wake>) {
        // A terminal can close without any signal reaching us, so its hang-up is watched for too.
        let (stdin, mut watches_terminal) = (io::stdin(), true);
        loop {
            let mut watched = [PollFd::new(self.0.get_read(), PollFlags::IN), PollFd::new(&stdin, PollFlags::empty())];
            let _ = poll(&mut watched[..1 + usize::from(watches_terminal)], None);
            let terminal = watched[1].revents();
            // Some systems cannot poll a terminal, and say so at once.
            watches_terminal &= terminal.is_empty();
            let hang_up = terminal.intersects(PollFlags::HUP | PollFlags::ERR).then_some(SIGHUP);
            for signal in self.0.pending().chain(hang_up) {
                let _ = wake.send(match signal {
                    SIGTSTP => Wake::Suspend,
                    SIGCONT => Wake::Resume,
                    SIGWINCH => Wake::Repaint,
                    _ => Wake::Stop,
                });
            }
        }
    }
}

/// Does what Ctrl-Z would outside raw mode, so that a script around the game stops too.
pub fn ask_to_suspend() {
    if has_job_control() {
        modes::give_back();
        let _ = kill_current_process_group(Signal::TSTP);
    }
}

/// A shell that can resume a job gives it a process group of its own. Under `ssh -t` there is no such shell.
pub fn has_job_control() -> bool {
    rustix::process::getsid(None).is_ok_and(|session| session != rustix::process::getpgrp())
}

/// Returns once the shell continues the process.
pub fn stop_process() {
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
}

/// A job in the background is stopped as soon as it touches the terminal, and could then not even be killed.
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != rustix::process::getpgrp())
}
