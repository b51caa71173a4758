//! Everything that can wake the event loop. Each source blocks on a thread of its own, so a still screen costs
//! nothing, and a reader that spins or hangs on a closed terminal cannot keep the game from saving.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event};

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

pub fn read_keys(wake: Sender<Wake>) {
    thread::spawn(move || {
        while event::read().is_ok_and(|event| wake.send(Wake::Input(event)).is_ok()) {}
        let _ = wake.send(Wake::Stop);
    });
}

#[cfg(unix)]
pub fn watch_signals(wake: Sender<Wake>) -> io::Result<()> {
    use std::os::unix::net::UnixStream;

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::backend::SignalDelivery;
    use signal_hook::iterator::exfiltrator::SignalOnly;

    let (read, write) = UnixStream::pair()?;
    let mut signals =
        SignalDelivery::with_pipe(read, write, SignalOnly, [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        loop {
            // A terminal can close without any signal reaching us, so its hang-up is watched for too.
            let stdin = io::stdin();
            let mut watched = [PollFd::new(&stdin, PollFlags::empty()), PollFd::new(signals.get_read(), PollFlags::IN)];
            let _ = poll(&mut watched, None);
            let terminal = watched[0].revents();
            if terminal.intersects(PollFlags::HUP | PollFlags::ERR) {
                return drop(wake.send(Wake::Stop));
            }
            // Where a terminal cannot be polled, wait for signals alone.
            if terminal.contains(PollFlags::NVAL) {
                let _ = poll(&mut [PollFd::new(signals.get_read(), PollFlags::IN)], None);
            }
            for signal in signals.pending() {
                let _ = wake.send(match signal {
                    SIGTSTP => Wake::Suspend,
                    SIGCONT => Wake::Resume,
                    _ => Wake::Stop,
                });
            }
        }
    });
    Ok(())
}

/// Does what Ctrl-Z would outside raw mode, so that a script around the game stops too.
#[cfg(unix)]
pub fn signal_suspend() {
    super::modes::give_back();
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// Returns once the shell continues the process.
#[cfg(unix)]
pub fn stop_process() {
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
}

#[cfg(not(unix))]
pub fn watch_signals(_wake: Sender<Wake>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn signal_suspend() {}

#[cfg(not(unix))]
pub fn stop_process() {}
