//! Signals and suspending, on Unix.

use std::io;
use std::os::unix::net::UnixStream;

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::modes;
use super::wake::Wake;

pub const WARNS_BEFORE_CLOSING: bool = true;

pub struct Signals(SignalDelivery<UnixStream, SignalOnly>);

impl Signals {
    /// Each signal writes a byte to `bell`, which can then be read from `heard`.
    pub fn register(heard: UnixStream, bell: UnixStream) -> io::Result<Self> {
        let caught = [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH];
        SignalDelivery::with_pipe(heard, bell, SignalOnly, caught).map(Self)
    }

    pub fn socket(&self) -> &UnixStream {
        self.0.get_read()
    }

    /// It also empties the socket.
    pub fn pending(&mut self) -> impl Iterator<Item = Wake> {
        self.0.pending().map(|signal| match signal {
            SIGTSTP => Wake::Suspend,
            SIGCONT => Wake::Resume,
            SIGWINCH => Wake::Resized,
            _ => Wake::Stop,
        })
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
