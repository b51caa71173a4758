//! A tale with its pars worked out, and the proof that it can be won.

use serde::{Deserialize, Serialize};

use crate::content::TaleId;
use crate::formats::tale::{Narration, Tale, TaleChapter, TaleFight, TaleFrame, Words};
use crate::game::{RoomSource, SolvedRoom, SolverCache};
use crate::rules::is_default;
use crate::solve::duel::{Solution, one_turn_wins};
use crate::solve::{Cancel, Unsolved};

/// A smaller chance is the solver's rounding error.
const LEAST_CHANCE: f64 = 1e-12;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedTale {
    pub id: TaleId,
    pub title: Words,
    pub author: Words,
    #[serde(default, skip_serializing_if = "is_default")]
    pub frame: TaleFrame,
    pub chapters: Vec<SolvedChapter>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedChapter {
    pub narration: Narration,
    pub puzzle: Option<SolvedRoom>,
    pub fight: Option<TaleFight>,
}

/// Win chances.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FightProof {
    pub best: f64,
    pub one_turn: f64,
    /// Odds from every position take far more memory than the one chance at the start.
    pub has_odds_in_play: bool,
}

impl SolvedTale {
    pub fn of(tale: &Tale, cancel: &Cancel) -> Result<Self, Unsolved> {
        let chapters = tale.chapters.iter().map(|it| SolvedChapter::of(it, cancel)).collect::<Result<_, _>>()?;
        Ok(Self {
            id: TaleId::of(tale),
            title: tale.title.clone(),
            author: tale.author.clone(),
            frame: tale.frame.clone(),
            chapters,
        })
    }
}

impl SolvedChapter {
    pub fn of(chapter: &TaleChapter, cancel: &Cancel) -> Result<Self, Unsolved> {
        let puzzle =
            chapter.room.as_ref().map(|file| SolvedRoom::solved(RoomSource::Tale, file.room, cancel)).transpose()?;
        Ok(Self { narration: chapter.narration.clone(), puzzle, fight: chapter.fight.clone() })
    }

    pub fn prove_fight(&self, cache: &SolverCache) -> Result<Option<FightProof>, Unsolved> {
        let Some(TaleFight { matchup, .. }) = &self.fight else { return Ok(None) };
        Ok(Some(FightProof {
            best: cache.win_chance(matchup)?,
            one_turn: one_turn_wins(matchup, cache.cancel())?,
            has_odds_in_play: Solution::fits_in_full(matchup),
        }))
    }

    /// `None` if nothing in it is proved hopeless, but its room is too large to prove a way out of.
    pub fn can_be_won(&self, fight: Option<FightProof>) -> Option<bool> {
        if self.puzzle.as_ref().is_some_and(SolvedRoom::is_impossible)
            || fight.is_some_and(|it| it.best <= LEAST_CHANCE)
        {
            return Some(false);
        }
        self.puzzle.as_ref().is_none_or(|it| it.par.is_some()).then_some(true)
    }
}
