//! Past hunts, and the rank that they have opened.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Hunt, HuntOutcome};
use crate::content::{EditionNumber, Rank};

/// So many are kept of the assisted hunts, and so many of the others. The lowest scores go.
const KEPT: usize = 50;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    open_rank: Rank,
    /// Those without hints first, and each kind from the highest score down.
    hunts: Vec<Score>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub seed: String,
    pub edition: EditionNumber,
    pub rank: Rank,
    pub outcome: HuntOutcome,
    pub score: u32,
    pub assisted: bool,
    /// How many places were entered.
    pub steps: usize,
}

impl Default for Scores {
    fn default() -> Self {
        Self { open_rank: Rank::FIRST, hunts: Vec::new() }
    }
}

impl Scores {
    /// The highest rank that may be played.
    pub fn open_rank(&self) -> Rank {
        self.open_rank
    }

    pub fn hunts(&self) -> &[Score] {
        &self.hunts
    }

    pub(in crate::game) fn add(&mut self, hunt: &Hunt) {
        let Some(score) = hunt.result() else { return };
        if score.outcome == HuntOutcome::Won {
            self.open_rank = hunt
                .edition()
                .ranks()
                .find(|&rank| rank > score.rank)
                .map_or(self.open_rank, |next| next.max(self.open_rank));
        }
        let assisted = score.assisted;
        self.hunts.insert(0, score);
        self.hunts.sort_by_key(|it| (it.assisted, Reverse(it.score)));
        if let Some(extra) = self.hunts.iter().positions(|it| it.assisted == assisted).nth(KEPT) {
            self.hunts.remove(extra);
        }
    }
}

impl Hunt {
    /// Once it is over.
    pub fn result(&self) -> Option<Score> {
        Some(Score {
            seed: self.seed.clone(),
            edition: self.edition,
            rank: self.rank,
            outcome: self.outcome()?,
            score: self.score(),
            assisted: self.assisted,
            steps: self.route.len(),
        })
    }
}
