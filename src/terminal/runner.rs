//! The one runner for background jobs: a thread that is only started when there is work.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::wake::Wake;
use crate::ui::Job;

pub struct Runner {
    wake: Sender<Wake>,
    queue: Option<Sender<Job>>,
}

impl Runner {
    pub fn new(wake: Sender<Wake>) -> Self {
        Self { wake, queue: None }
    }

    pub fn run(&mut self, job: Job) {
        let queue = self.queue.get_or_insert_with(|| {
            let ((queue, jobs), wake) = (mpsc::channel::<Job>(), self.wake.clone());
            thread::spawn(move || {
                for job in jobs {
                    let _ = wake.send(if catch_unwind(AssertUnwindSafe(job)).is_ok() {
                        Wake::JobDone
                    } else {
                        Wake::Crashed
                    });
                }
            });
            queue
        });
        // The thread only ends once this sender is dropped.
        let _ = queue.send(job);
    }
}
