//! Stopping a solver from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

/// A flag that solvers look at as they work. Clones share it.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    percent_done: AtomicU32,
}

/// Why a solver gave no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// The work would pass the solver's limit, given here.
    #[error("too large to solve: the limit is {0}")]
    TooLarge(u64),
    /// [`Cancel::cancel`] was called.
    #[error("cancelled")]
    Cancelled,
    /// The room or the fight that was asked about does not exist.
    #[error("there is nothing to solve")]
    NotFound,
}

impl Cancel {
    /// A flag that is not set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks every solver that holds this flag to stop.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Ordering::Relaxed);
    }

    pub(crate) fn check(&self) -> Result<(), Unsolved> {
        if self.0.cancelled.load(Ordering::Relaxed) { Err(Unsolved::Cancelled) } else { Ok(()) }
    }

    /// Says how far the work has come, for whoever shows a progress bar.
    pub(crate) fn report(&self, done: usize, of: usize) {
        self.0.percent_done.store((done as u64 * 100 / of as u64) as u32, Ordering::Relaxed);
    }

    pub(crate) fn percent_done(&self) -> u32 {
        self.0.percent_done.load(Ordering::Relaxed)
    }
}
