//! Work that is too heavy for a frame. A screen holds the [`Task`]; whoever runs the game runs the [`Job`].

use std::sync::{Arc, OnceLock};

use crate::game::SolverCache;
use crate::solve::{Cancel, Unsolved};

pub type Job = Box<dyn FnOnce() + Send>;

/// An answer on its way. Dropping it cancels the work.
pub struct Task<T> {
    answer: Arc<OnceLock<Result<T, Unsolved>>>,
    cancel: Cancel,
}

impl<T: Send + Sync + 'static> Task<T> {
    pub fn start(
        jobs: &mut Vec<Job>,
        cache: &SolverCache,
        work: impl FnOnce(&SolverCache) -> Result<T, Unsolved> + Send + 'static,
    ) -> Self {
        let task = Self { answer: Arc::default(), cancel: Cancel::new() };
        let (answer, cache) = (task.answer.clone(), cache.cancelled_by(&task.cancel));
        jobs.push(Box::new(move || {
            answer.get_or_init(|| cache.cancel().check().and_then(|()| work(&cache)));
        }));
        task
    }
}

impl<T> Task<T> {
    /// `None` while it is still being worked out.
    pub fn result(&self) -> Option<&Result<T, Unsolved>> {
        self.answer.get()
    }

    pub fn answer(&self) -> Option<&T> {
        self.result()?.as_ref().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
