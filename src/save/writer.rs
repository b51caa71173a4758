//! Saving on a thread of its own, so that a slow disk never delays a frame.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{SaveError, Store};
use crate::game::Profile;

const RETRY_AFTER: Duration = Duration::from_secs(2);

pub struct Writer {
    profiles: Sender<Profile>,
    thread: JoinHandle<Result<(), SaveError>>,
}

impl Writer {
    /// `report` hears of every failure, and of the first success after one.
    pub fn start(store: Store, report: impl Fn(Result<(), SaveError>) + Send + 'static) -> Self {
        let (profiles, queue) = mpsc::channel();
        Self { profiles, thread: thread::spawn(move || keep_saving(store, &queue, report)) }
    }

    pub fn save(&self, profile: Profile) {
        // The thread only ends once this sender is dropped.
        let _ = self.profiles.send(profile);
    }

    /// Waits until the latest profile is on disk, or has failed one last time.
    pub fn finish(self) -> Result<(), SaveError> {
        drop(self.profiles);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn keep_saving(mut store: Store, queue: &Receiver<Profile>, report: impl Fn(Result<(), SaveError>)) -> Result<(), SaveError> {
    let mut unsaved: Option<Profile> = None;
    loop {
        let failing = unsaved.is_some();
        let next = if failing { queue.recv_timeout(RETRY_AFTER) } else { queue.recv().map_err(RecvTimeoutError::from) };
        if let Err(RecvTimeoutError::Disconnected) = next {
            return unsaved.map_or(Ok(()), |profile| store.save(&profile));
        }
        let Some(latest) = queue.try_iter().last().or(next.ok()).or(unsaved.take()) else { continue };
        let result = store.save(&latest);
        unsaved = result.is_err().then_some(latest);
        if failing || result.is_err() {
            report(result);
        }
    }
}
