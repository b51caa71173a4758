//! Past hunts, and the rank that they have opened.

use std::cmp::Reverse;
use std::collections::VecDeque;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Hunt, HuntOutcome, STEPS, Skill};
use crate::content::{EditionNumber, Rank, SchoolId};
use crate::rules::{Seed, is_default};

/// So many are kept of each list. The lowest scores go.
const KEPT: usize = 50;
/// So many hunts' skill is charted. The oldest go.
const CHARTED: usize = 100;
/// So many seeds are remembered. The oldest go.
const REMEMBERED: usize = 2000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    open_rank: Rank,
    /// List by list, each from the highest score down.
    hunts: Vec<Score>,
    /// The hashed seeds of hunts that have ended or been abandoned.
    #[serde(default, skip_serializing_if = "is_default")]
    met: VecDeque<u64>,
    /// The skill shown in hunts played without hints, from the oldest to the newest.
    #[serde(default, skip_serializing_if = "is_default")]
    skills: VecDeque<Skill>,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub school: Option<SchoolId>,
    /// Its player had met the seed before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub repeat: bool,
    /// The hunt's review gives it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<Skill>,
}

impl Score {
    /// Only scores of one list can be compared. The newest edition's come first, and those without help.
    pub fn list(&self) -> impl Ord + use<> {
        (Reverse(self.edition), self.school, self.assisted, self.repeat)
    }
}

impl Default for Scores {
    fn default() -> Self {
        Self { open_rank: Rank::FIRST, hunts: Vec::new(), met: VecDeque::new(), skills: VecDeque::new() }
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

    pub fn skills(&self) -> impl DoubleEndedIterator<Item = Skill> + ExactSizeIterator + '_ {
        self.skills.iter().copied()
    }

    /// Keeps a finished hunt's skill with its score, and for the chart.
    pub(in crate::game) fn rate(&mut self, hunt: &mut Hunt, skill: Skill) {
        let Some(unrated) = hunt.result().filter(|score| score.skill.is_none()) else { return };
        hunt.skill = Some(skill);
        if let Some(score) = self.hunts.iter_mut().find(|score| **score == unrated) {
            score.skill = Some(skill);
        }
        self.skills.extend((!unrated.assisted).then_some(skill));
        self.skills.drain(..self.skills.len().saturating_sub(CHARTED));
    }

    pub fn has_met(&self, seed: &str) -> bool {
        self.met.contains(&Seed::from_text(seed).0) || self.hunts.iter().any(|score| score.seed == seed)
    }

    pub(in crate::game) fn remember(&mut self, seed: &str) {
        let hash = Seed::from_text(seed).0;
        self.met.retain(|&other| other != hash);
        self.met.push_back(hash);
        self.met.drain(..self.met.len().saturating_sub(REMEMBERED));
    }

    pub(in crate::game) fn add(&mut self, hunt: &Hunt) {
        let Some(score) = hunt.result() else { return };
        if score.outcome == HuntOutcome::Won
            && let Some(next) = hunt.edition().ranks().find(|&rank| rank > score.rank)
        {
            self.open_rank = self.open_rank.max(next);
        }
        self.remember(hunt.seed());
        let list = score.list();
        self.hunts.insert(0, score);
        self.hunts.sort_by_key(|it| (it.list(), Reverse(it.score)));
        if let Some(extra) = self.hunts.iter().positions(|it| it.list() == list).nth(KEPT) {
            self.hunts.remove(extra);
        }
    }
}

/// What a score is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Points {
    pub places: u32,
    pub lairs: u32,
    pub win: u32,
    /// For the hp, coins and credit that a winner has.
    pub left: u32,
    pub rank: u32,
}

impl Hunt {
    pub fn points(&self) -> Points {
        let (passed, each) =
            (self.route.iter().filter(|visit| visit.hp > 0).count() as u32, &self.edition().rules.score);
        let (places, lairs) = (u32::from(each.place) * passed, u32::from(each.lair) * (passed / (STEPS as u32 + 1)));
        let left = self.build().hp() / 2 + self.kit.coins.0 as u32 + u32::from(each.credit) * self.kit.credit;
        let (win, left) =
            if self.outcome() == Some(HuntOutcome::Won) { (each.win.into(), left.min(1 << 24)) } else { (0, 0) };
        Points { places, lairs, win, left, rank: (places + lairs + win + left) * (self.rank.number() - 1) / 4 }
    }

    pub fn score(&self) -> u32 {
        let Points { places, lairs, win, left, rank } = self.points();
        places + lairs + win + left + rank
    }

    /// Once it is over. Practice is never scored.
    pub fn result(&self) -> Option<Score> {
        Some(Score {
            seed: self.seed.clone(),
            edition: self.edition,
            rank: self.rank,
            outcome: self.outcome().filter(|_| !self.is_practice())?,
            score: self.score(),
            assisted: self.assisted,
            steps: self.route.len(),
            school: self.school(),
            repeat: self.is_repeat,
            skill: self.skill,
        })
    }
}
