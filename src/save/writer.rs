//! Saving on a thread of its own, so that a slow disk never delays a frame.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::{SaveError, Store};
use crate::game::Profile;

const RETRY_AFTER: Duration = Duration::from_secs(2);
/// A program can play thousands of commands a second, and the disk need not hear of each.
const LEAST_GAP: Duration = Duration::from_millis(25);

type Outcome = Result<(), SaveError>;

/// What the player should hear of.
#[derive(Debug)]
pub enum Report {
    Failed(SaveError),
    WorksAgain,
    /// The save was written, but a file beside it was not. Each file is reported once.
    SideFailed(SaveError),
}

struct Order {
    /// It is boxed because a queue sets room aside for dozens of orders.
    profile: Box<Profile>,
    /// Someone who waits for the outcome.
    reply: Option<Sender<Outcome>>,
}

type Worker = (Sender<Order>, JoinHandle<()>);

/// Dropping it waits until the latest profile is on disk, or has failed one last time.
pub struct Writer {
    /// The thread starts with the first save, so that it does not delay the first frame.
    start: Option<Box<dyn FnOnce() -> Worker + Send>>,
    worker: Option<Worker>,
    /// A profile that is newer than the last one ordered, and not worth a save of its own.
    held: Option<Arc<Profile>>,
}

impl Writer {
    /// `report` hears of a failed save only if nobody waits for it.
    pub fn new(store: Store, report: impl FnMut(Report) + Send + 'static) -> Self {
        let start = move || {
            let (orders, queue) = mpsc::channel();
            (orders, thread::spawn(move || keep_saving(store, &queue, report)))
        };
        Self { start: Some(Box::new(start)), worker: None, held: None }
    }

    /// Saves the profile only if the writer is dropped before it is given a later one.
    pub fn hold(&mut self, profile: Arc<Profile>) {
        self.held = Some(profile);
    }

    pub fn save(&mut self, profile: Profile) {
        self.order(Order { profile: Box::new(profile), reply: None });
    }

    /// Saves, and waits for the outcome.
    pub fn save_now(&mut self, profile: Profile) -> Outcome {
        let (reply, outcome) = mpsc::channel();
        self.order(Order { profile: Box::new(profile), reply: Some(reply) });
        outcome.recv().expect("the latest order is always answered")
    }

    fn order(&mut self, order: Order) {
        self.held = None;
        self.worker = self.worker.take().or_else(|| self.start.take().map(|start| start()));
        if let Some((orders, _)) = &self.worker {
            // The thread only ends once this sender is dropped.
            let _ = orders.send(order);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        // A flawed profile may be what crashed the game, and then the last save is the better one.
        if let Some(profile) = self.held.take().filter(|profile| profile.check().is_ok()) {
            self.save(Arc::unwrap_or_clone(profile));
        }
        if let Some((orders, thread)) = self.worker.take() {
            drop(orders);
            let _ = thread.join();
        }
    }
}

fn keep_saving(mut store: Store, queue: &Receiver<Order>, mut report: impl FnMut(Report)) {
    let mut unsaved: Option<Box<Profile>> = None;
    let mut rested_at = Instant::now();
    let mut reported = HashSet::new();
    loop {
        let failing = unsaved.is_some();
        let next = if failing { queue.recv_timeout(RETRY_AFTER) } else { queue.recv().map_err(RecvTimeoutError::from) };
        if let Err(RecvTimeoutError::Disconnected) = next {
            return drop(unsaved.map(|profile| store.save(&profile)));
        }
        let retry = unsaved.take().map(|profile| Order { profile, reply: None });
        let meanwhile = || queue.recv_timeout(rested_at.saturating_duration_since(Instant::now())).ok();
        let orders = retry.into_iter().chain(next).chain(std::iter::from_fn(meanwhile));
        // Only the latest profile is saved, but a hunt that ended in a skipped one still leaves its replay.
        let latest = orders.take_while_inclusive(|order| order.reply.is_none()).reduce(|skipped, later| {
            let _ = store.keep_replay(&skipped.profile);
            later
        });
        let Some(Order { profile, reply }) = latest else { continue };
        let outcome = store.save(&profile).map(|side_failures| {
            let news = side_failures.into_iter().filter(|failure| reported.insert(failure.path().map(Path::to_owned)));
            news.map(Report::SideFailed).for_each(&mut report)
        });
        rested_at = Instant::now() + LEAST_GAP;
        unsaved = outcome.is_err().then_some(profile);
        if failing && outcome.is_ok() {
            report(Report::WorksAgain);
        }
        match (reply, outcome) {
            (Some(reply), outcome) => drop(reply.send(outcome)),
            (None, Err(error)) => report(Report::Failed(error)),
            (None, Ok(())) => {}
        }
    }
}
