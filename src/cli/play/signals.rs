//! Ending a game in lines on a signal or a panic, on Unix.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use rustix::process::getpgrp;
use rustix::termios::{OptionalActions, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTTIN, SIGTTOU};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::save::SharedWriter;

/// The system stops a background job with these when it touches the terminal, as the line editor does on waking. They
/// are caught, or `kill` after Ctrl-Z would wake the game only for it to stop again.
const STOPS: [i32; 2] = [SIGTTIN, SIGTTOU];
/// `kill` sends its signal together with the one that wakes the job, so this is long enough to see both.
const GRACE: Duration = Duration::from_millis(50);

/// Finishes the save when a panic or a signal comes that ends the program, and then lets it do so.
pub fn finish_before_ending(writer: SharedWriter) {
    let modes = tcgetattr(io::stdin());
    // The line editor may have the terminal in raw mode. In the background, the terminal is the shell's.
    let restore_terminal = move || {
        if let (Ok(modes), false) = (&modes, is_in_background()) {
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, modes);
        }
    };
    writer.finish_on_panic(restore_terminal.clone());
    let endings = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = Signals::new(endings.chain(STOPS)) else { return };
    thread::spawn(move || {
        let is_ending = |signal: &i32| !STOPS.contains(signal);
        let ending = loop {
            let found = signals.wait().find(is_ending).or_else(|| {
                thread::sleep(GRACE);
                signals.pending().find(is_ending)
            });
            match found {
                Some(signal) => break signal,
                None if is_in_background() => _ = emulate_default_handler(SIGTTOU),
                None => {}
            }
        };
        writer.finish();
        restore_terminal();
        let _ = emulate_default_handler(ending);
    });
}

fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Whether the program was started to ignore a signal, as `nohup` does. Only Linux says so. Elsewhere a hang-up is
/// ignored when neither input nor output is a terminal, which is how `nohup` leaves them.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => signal == SIGHUP && !io::stdin().is_terminal() && !io::stdout().is_terminal(),
    }
}
