//! Duel odds, solved in the background and kept.

use std::collections::HashMap;
use std::sync::Arc;

use super::jobs::{Job, Task};
use crate::rules::duel::Matchup;
use crate::solve::duel::Solution;
use crate::text::{Text, t};

const KEPT_CHANCES: usize = 512;

/// A whole solution takes tens of megabytes, so only the current fight's is kept.
#[derive(Default)]
pub struct Oracle {
    fight: Option<(Matchup, Task<Arc<Solution>>)>,
    chances: HashMap<Matchup, Task<f64>>,
}

impl Oracle {
    pub fn solve(&mut self, matchup: &Matchup, jobs: &mut Vec<Job>) {
        if self.solving(matchup).is_none() {
            self.want_chances(&[], jobs);
            let own = matchup.clone();
            let task = Task::start(jobs, move |cancel| Solution::in_full(&own, cancel).map(Arc::new));
            self.fight = Some((matchup.clone(), task));
        }
    }

    pub fn solving(&self, matchup: &Matchup) -> Option<&Task<Arc<Solution>>> {
        self.fight.as_ref().filter(|(solved, _)| solved == matchup).map(|(_, task)| task)
    }

    pub fn solution(&self, matchup: &Matchup) -> Option<&Arc<Solution>> {
        self.solving(matchup)?.answer()
    }

    /// Asks for these win chances, in this order, and gives up on any others that are not finished.
    pub fn want_chances(&mut self, wanted: &[Matchup], jobs: &mut Vec<Job>) {
        let has_room = self.chances.len() < KEPT_CHANCES;
        self.chances.retain(|matchup, task| has_room && task.result().is_some() || wanted.contains(matchup));
        for matchup in wanted {
            if !self.chances.contains_key(matchup) {
                let own = matchup.clone();
                let task = Task::start(jobs, move |cancel| Solution::best(&own, cancel).map(|it| it.win_chance()));
                self.chances.insert(matchup.clone(), task);
            }
        }
    }

    pub fn chance(&self, matchup: &Matchup) -> Option<f64> {
        self.chances.get(matchup)?.answer().copied()
    }

    /// The chance in words, or a sign that it is on its way or out of reach.
    pub fn percent(&self, matchup: &Matchup, text: Text) -> String {
        match self.chances.get(matchup).and_then(Task::result) {
            Some(&Ok(chance)) => text.percent(chance, 1),
            Some(Err(_)) => t!(text, "odds-unknown"),
            None => "…".to_owned(),
        }
    }
}
