//! The one runner for background jobs: a thread that is only started when there is work.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::inbox::Waker;
use super::wake::Wake;
use crate::ui::Job;

pub struct Runner {
    wake: Waker,
    queue: Option<Sender<Vec<Job>>>,
}

impl Runner {
    pub fn new(wake: Waker) -> Self {
        Self { wake, queue: None }
    }

    /// A later batch goes before what is left of earlier ones, since it is what the player now looks at.
    pub fn run(&mut self, batch: Vec<Job>) {
        if batch.is_empty() {
            return;
        }
        let queue = self.queue.get_or_insert_with(|| {
            let ((queue, batches), wake) = (mpsc::channel(), self.wake.clone());
            thread::spawn(move || work(&batches, &wake));
            queue
        });
        // The thread only ends once this sender is dropped.
        let _ = queue.send(batch);
    }
}

fn work(batches: &Receiver<Vec<Job>>, wake: &Waker) {
    for batch in batches {
        let mut stack: Vec<Job> = batch.into_iter().rev().collect();
        while let Some(job) = stack.pop() {
            job();
            wake.send(Wake::JobDone);
            stack.extend(batches.try_iter().flat_map(|batch| batch.into_iter().rev()));
        }
    }
}
