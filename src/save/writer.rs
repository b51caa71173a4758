//! Saving on a thread of its own, so that a slow disk never delays a frame.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{SaveError, Store};
use crate::game::Profile;

const RETRY_AFTER: Duration = Duration::from_secs(2);

type Outcome = Result<(), SaveError>;

struct Order {
    profile: Profile,
    /// Someone who waits for the outcome.
    reply: Option<Sender<Outcome>>,
}

pub struct Writer {
    orders: Sender<Order>,
    thread: JoinHandle<Outcome>,
}

impl Writer {
    /// `report` hears of every failure that nobody waits for, and of the first success after a failure.
    pub fn start(store: Store, report: impl Fn(Outcome) + Send + 'static) -> Self {
        let (orders, queue) = mpsc::channel();
        Self { orders, thread: thread::spawn(move || keep_saving(store, &queue, report)) }
    }

    pub fn save(&self, profile: Profile) {
        // The thread only ends once this sender is dropped.
        let _ = self.orders.send(Order { profile, reply: None });
    }

    /// Saves, and waits for the outcome.
    pub fn save_now(&self, profile: Profile) -> Outcome {
        let (reply, outcome) = mpsc::channel();
        let _ = self.orders.send(Order { profile, reply: Some(reply) });
        outcome.recv().expect("the latest order is always answered")
    }

    /// Waits until the latest profile is on disk, or has failed one last time.
    pub fn finish(self) -> Outcome {
        drop(self.orders);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn keep_saving(mut store: Store, queue: &Receiver<Order>, report: impl Fn(Outcome)) -> Outcome {
    let mut unsaved: Option<Profile> = None;
    loop {
        let failing = unsaved.is_some();
        let next = if failing { queue.recv_timeout(RETRY_AFTER) } else { queue.recv().map_err(RecvTimeoutError::from) };
        if let Err(RecvTimeoutError::Disconnected) = next {
            return unsaved.map_or(Ok(()), |profile| store.save(&profile));
        }
        let retry = unsaved.take().map(|profile| Order { profile, reply: None });
        let Some(Order { profile, reply }) = queue.try_iter().last().or(next.ok()).or(retry) else { continue };
        let outcome = store.save(&profile);
        unsaved = outcome.is_err().then_some(profile);
        if failing && outcome.is_ok() {
            report(Ok(()));
        }
        match (reply, outcome) {
            (Some(reply), outcome) => drop(reply.send(outcome)),
            (None, Err(error)) => report(Err(error)),
            (None, Ok(())) => {}
        }
    }
}
