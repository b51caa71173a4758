//! One player's puzzles: the rating, the streak, the daily five and their own blunders, and which puzzle comes next.
//!
//! The next puzzle of a series follows from how many have been answered. Walking away from one only brings it back.

use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};
use std::collections::{BTreeMap, VecDeque};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::blunders::MOST_BLUNDERS;
use super::{Attempt, Puzzle, PuzzleKind, PuzzleOrder};
use crate::content::Content;
use crate::game::{Command, Event, FightCommand, Flaw, PuzzleCommand, Refusal, SolverCache, Tally, encounters};
use crate::rules::Seed;
use crate::solve::Unsolved;
use crate::solve::escape::Difficulty;

pub const DAILY_PUZZLES: usize = Difficulty::ALL.len();
/// The rating of a puzzle of each level. A new player starts at the first.
const LEVEL_RATINGS: [i32; 5] = [1000, 1250, 1500, 1750, 2000];
const FIRST_DEVIATION: u32 = 200;
const PUZZLE_DEVIATION: f64 = 80.0;
const CHARTED_RATINGS: usize = 60;
/// A streak moves up a level after this many.
const STREAK_STEP: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Series {
    Rated,
    Streak,
    Daily(Date),
    Blunders,
    /// One puzzle from a code, which counts for nothing.
    Shared,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzles {
    pub(in crate::game) attempt: Option<Attempt>,
    /// It is drawn with the first puzzle.
    seed: Option<u64>,
    /// The latest ratings, oldest first.
    ratings: VecDeque<i32>,
    deviation: u32,
    pub kinds: BTreeMap<PuzzleKind, Tally>,
    rated: u64,
    /// The levels of the next two rated puzzles. The second is settled early, so that it can be made in the background.
    levels: [Difficulty; 2],
    pub streak: u32,
    pub best_streak: u32,
    streak_puzzles: u64,
    /// The latest day, with whether each of its puzzles so far was solved.
    daily: Option<(Date, Vec<bool>)>,
    pub(super) blunders: VecDeque<Puzzle>,
}

impl Default for Puzzles {
    fn default() -> Self {
        Self {
            attempt: None,
            seed: None,
            ratings: VecDeque::new(),
            deviation: FIRST_DEVIATION,
            kinds: BTreeMap::new(),
            rated: 0,
            levels: [Difficulty::ALL[0]; 2],
            streak: 0,
            best_streak: 0,
            streak_puzzles: 0,
            daily: None,
            blunders: VecDeque::new(),
        }
    }
}

impl Puzzles {
    pub fn rating(&self) -> i32 {
        self.ratings.back().copied().unwrap_or(LEVEL_RATINGS[0])
    }

    pub fn ratings(&self) -> impl ExactSizeIterator<Item = i32> + Clone + '_ {
        self.ratings.iter().copied()
    }

    pub fn blunders(&self) -> usize {
        self.blunders.len()
    }

    pub fn daily_results(&self, date: Date) -> &[bool] {
        self.daily.as_ref().filter(|(day, _)| *day == date).map_or(&[], |(_, results)| results)
    }

    /// The puzzle to make while the one in hand is being solved, supposing that it will be.
    pub fn upcoming(&self) -> Option<PuzzleOrder> {
        let attempt = self.attempt.as_ref()?;
        let mut later = self.clone();
        if attempt.result.is_none() {
            later.note(attempt, true);
        }
        later.order(later.following(attempt.series))
    }

    /// An open puzzle of the same series goes on where it stood.
    pub(in crate::game) fn start(
        &mut self,
        series: Series,
        luck: Seed,
        content: Content,
        cache: &SolverCache,
    ) -> Result<(), Refusal> {
        self.seed.get_or_insert(luck.0);
        if self.attempt.as_ref().is_some_and(|it| it.series == series && it.result.is_none()) {
            return Ok(());
        }
        let puzzle = match series {
            Series::Daily(date) if self.is_day_over(date) => return Err(Refusal::DailyPuzzlesDone),
            Series::Blunders => self.blunders.front().cloned().ok_or(Refusal::NoBlunders)?,
            _ => cache.made_puzzle(self.order(series).ok_or(Refusal::NotNow)?, content)?,
        };
        self.open(puzzle, series, content, cache)
    }

    pub(in crate::game) fn open(
        &mut self,
        puzzle: Puzzle,
        series: Series,
        content: Content,
        cache: &SolverCache,
    ) -> Result<(), Refusal> {
        match cache.puzzle_answers(&puzzle, content) {
            Err(Unsolved::NotFound) => return Err(Refusal::BadPuzzleCode),
            answers => answers?,
        };
        // Whoever leaves a puzzle after seeing its answer has missed it.
        if let Some(left) = self.attempt.take().filter(|it| it.is_helped && it.result.is_none()) {
            self.note(&left, false);
        }
        let is_lesson = !self.kinds.contains_key(&puzzle.kind());
        self.attempt = Some(Attempt::new(puzzle, series, is_lesson, content)?);
        Ok(())
    }

    pub(in crate::game) fn apply(
        &mut self,
        command: Command,
        luck: Seed,
        content: Content,
        cache: &SolverCache,
    ) -> Result<Vec<Event>, Refusal> {
        let mut attempt = self.attempt.clone().ok_or(Refusal::NotNow)?;
        let answers = || cache.puzzle_answers(&attempt.puzzle, content);
        let mut events = Vec::new();
        match command {
            Command::GoOn if attempt.result.is_some() => {
                return self.start(self.following(attempt.series), luck, content, cache).map(|()| events);
            }
            Command::TakeAdvice if attempt.result.is_some() => return Ok(events),
            Command::Puzzle(_) | Command::Fight(_) if attempt.result.is_some() => return Err(Refusal::PuzzleOver),
            Command::Puzzle(PuzzleCommand::Answer(given)) => {
                answers().map(|answers| attempt.answer(given, &answers))??
            }
            Command::Puzzle(PuzzleCommand::GiveUp) => attempt.finish(None, false),
            Command::Fight(FightCommand::Act(action)) => {
                events = answers().map(|answers| attempt.act(action, &answers))??
            }
            Command::TakeAdvice => attempt.is_helped = true,
            Command::GoOn | Command::Room(_) | Command::Gear(_) | Command::Fight(FightCommand::AutoTurn) => {
                return Err(Refusal::NotAnAnswer(attempt.puzzle.kind()));
            }
            Command::Retry(_)
            | Command::Campaign(_)
            | Command::Hunt(_)
            | Command::EnterChapter(_)
            | Command::Profile(_) => return Err(Refusal::NotNow),
        }
        if attempt.result.is_some() {
            let before = self.rating();
            self.note(&attempt, attempt.is_solved());
            attempt.result.iter_mut().for_each(|result| result.rating_change = self.rating().saturating_sub(before));
            events.push(Event::PuzzleEnded);
        }
        self.attempt = Some(attempt);
        Ok(events)
    }

    pub(in crate::game) fn check(&self, content: Content) -> Result<(), Flaw> {
        let days = self.daily.as_ref().map_or(0, |(_, results)| results.len());
        Flaw::TooLarge.unless(
            self.ratings.len() <= CHARTED_RATINGS && days <= DAILY_PUZZLES && self.blunders.len() <= MOST_BLUNDERS,
        )?;
        self.attempt.as_ref().map_or(Ok(()), |attempt| attempt.check(content))
    }

    /// A series that has run out leads on to the rated puzzles.
    fn following(&self, series: Series) -> Series {
        match series {
            Series::Daily(date) if !self.is_day_over(date) => series,
            Series::Blunders if !self.blunders.is_empty() => series,
            Series::Streak => series,
            _ => Series::Rated,
        }
    }

    /// Setting the clock back does not bring a day again.
    fn is_day_over(&self, date: Date) -> bool {
        self.daily.as_ref().is_some_and(|(day, results)| date < *day || date == *day && results.len() >= DAILY_PUZZLES)
    }

    fn order(&self, series: Series) -> Option<PuzzleOrder> {
        let kind_at = |turn: u64| PuzzleKind::VARIANTS[turn as usize % PuzzleKind::VARIANTS.len()];
        let own = Seed(self.seed?);
        let (kind, level, seed) = match series {
            Series::Rated => {
                let kind = kind_at(self.rated);
                let level = if self.kinds.contains_key(&kind) { self.levels[0] } else { Difficulty::ALL[0] };
                (kind, level, own.part(self.rated))
            }
            Series::Streak => {
                let level = Difficulty::ALL[(self.streak / STREAK_STEP).min(4) as usize];
                (kind_at(self.streak_puzzles), level, own.part(!self.streak_puzzles))
            }
            Series::Daily(date) => {
                let (day, done) = (Seed::from_text(&date.to_string()), self.daily_results(date).len());
                (kind_at(day.0 % 6 + done as u64), *Difficulty::ALL.get(done)?, day)
            }
            Series::Blunders | Series::Shared => return None,
        };
        Some(PuzzleOrder { kind, level, seed: seed.0 })
    }

    fn note(&mut self, attempt: &Attempt, is_solved: bool) {
        encounters::note(&mut self.kinds, [attempt.puzzle.kind()], Some(is_solved));
        match attempt.series {
            Series::Rated => {
                if !attempt.is_lesson {
                    self.rate(attempt.puzzle.level, is_solved);
                }
                let gap = |level: &Difficulty| LEVEL_RATINGS[level.number() as usize - 1].abs_diff(self.rating());
                self.levels = [self.levels[1], Difficulty::ALL.into_iter().min_by_key(gap).unwrap_or(self.levels[1])];
                self.rated = self.rated.wrapping_add(1);
            }
            Series::Streak => {
                self.streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
                (self.best_streak, self.streak_puzzles) =
                    (self.best_streak.max(self.streak), self.streak_puzzles.wrapping_add(1));
            }
            Series::Daily(date) if !self.is_day_over(date) => {
                self.daily = Some((date, [self.daily_results(date), &[is_solved]].concat()))
            }
            Series::Blunders => {
                self.blunders.retain(|puzzle| *puzzle != attempt.puzzle);
                self.blunders.extend((!is_solved).then(|| attempt.puzzle.clone()));
                self.blunders.truncate(MOST_BLUNDERS);
            }
            Series::Daily(_) | Series::Shared => {}
        }
    }

    fn rate(&mut self, level: Difficulty, is_solved: bool) {
        let player = GlickoRating { rating: self.rating().into(), deviation: self.deviation.into() };
        let puzzle =
            GlickoRating { rating: LEVEL_RATINGS[level.number() as usize - 1].into(), deviation: PUZZLE_DEVIATION };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (player, _) = glicko(&player, &puzzle, &outcome, &GlickoConfig::new());
        self.deviation = player.deviation.round() as u32;
        self.ratings.push_back(player.rating.round() as i32);
        if self.ratings.len() > CHARTED_RATINGS {
            self.ratings.pop_front();
        }
    }
}
