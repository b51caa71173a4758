//! Playing many seeds at once.

use std::sync::atomic::{AtomicU64, Ordering};

use itertools::Itertools;

/// Plays seeds on every core, and gives the results in their order.
pub fn on_every_core<T: Send>(seeds: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let (threads, next) = (std::thread::available_parallelism().map_or(1, usize::from), AtomicU64::new(0));
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&seed| seed < seeds);
        taken.map(|seed| (seed, play(seed))).collect_vec()
    };
    let done = std::thread::scope(|scope| {
        let workers = (0..threads).map(|_| scope.spawn(work)).collect_vec();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect_vec()
    });
    done.into_iter().sorted_by_key(|&(seed, _)| seed).map(|(_, result)| result).collect()
}
