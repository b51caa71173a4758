//! A middling player plays the whole campaign on 100 seeds. It fails if one is stuck or the game needs grinding.

#[path = "../tests/suite/support/bot.rs"]
mod bot;

use std::thread;

use griffinlock::internal::Chapter;

const SEEDS: u64 = 100;
const PATIENCE: u32 = 5;

fn main() {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let play = |first: u64| {
        (first..SEEDS).step_by(threads).map(|seed| bot::Bot::new(seed).finish().attempts).collect::<Vec<_>>()
    };
    let runs: Vec<Vec<u32>> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads as u64).map(|first| scope.spawn(move || play(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("every seed finishes")).collect()
    });
    println!("{:<12}{:>14}{:>8}{:>14}", "monster", "mean attempts", "most", "over five");
    for chapter in Chapter::all() {
        let attempts = || runs.iter().map(|run| run[chapter.index()]);
        let mean = f64::from(attempts().sum::<u32>()) / runs.len() as f64;
        let (most, over) = (attempts().max().unwrap_or(0), attempts().filter(|&it| it > PATIENCE).count());
        println!("{:<12}{mean:>14.2}{most:>8}{over:>14}", chapter.monster().id);
    }
    let smooth = runs.iter().filter(|run| run.iter().all(|&attempts| attempts <= PATIENCE)).count();
    println!("{} campaigns finished, {smooth} of them with at most five attempts at every monster", runs.len());
    assert!(smooth * 10 >= runs.len() * 9);
}
