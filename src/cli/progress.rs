//! A progress bar on standard error, for work that turns out to take long.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::solve::Cancel;
use crate::text::prints_ascii;

/// Quicker work is over before a bar could be read.
const PATIENCE: Duration = Duration::from_millis(300);
const REFRESH: Duration = Duration::from_millis(100);

/// It is hidden unless standard error is a terminal.
pub fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta}").expect("the template is valid");
    let is_ascii = prints_ascii(&|name| std::env::var(name).ok());
    ProgressBar::new(length).with_style(if is_ascii { style.progress_chars("#.") } else { style })
}

pub fn watching<T>(work: impl FnOnce(&Cancel) -> T) -> T {
    let (cancel, (working, done)) = (Cancel::new(), mpsc::channel::<()>());
    let watched = cancel.clone();
    thread::scope(|scope| {
        scope.spawn(move || {
            let (bar, mut wait) = (bar(100), PATIENCE);
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                bar.set_position(watched.percent_done().into());
                wait = REFRESH;
            }
        });
        let answer = work(&cancel);
        drop(working);
        answer
    })
}
