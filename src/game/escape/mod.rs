//! One attempt at a room, played on the real watch, phone and padlock.

mod playing;

use std::collections::BTreeSet;
use std::fmt;

use itertools::Itertools;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Flaw, Puzzle, Refusal, Reward, Stars};
use crate::rules::escape::{Code, Minute, Padlock, Phone, Plan, Room, Row, Step, Watch};
use crate::rules::{Dice, Seed, Stream, below, between};
use crate::solve::escape::{Fit, weigh_with_refusals};

/// The four digits that a code is shown and typed as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Label(u32);

/// How much help has been taken.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    #[default]
    None,
    Idea,
    FirstRows,
    FullPlan,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tried {
    Opened,
    Wrong,
    Jammed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// When the padlock opened, if it did.
    pub out: Option<Minute>,
    /// The timetable's worst minute, if it was safe.
    pub worst: Option<Minute>,
    pub stars: Stars,
    pub rewards: Vec<Reward>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Escape {
    puzzle: Puzzle,
    labels: Vec<Label>,
    right: Code,
    dice: Dice,
    watch: Watch,
    phone: Phone,
    padlock: Padlock,
    played: Vec<Row>,
    /// Once one code fits these never happen, but the stars still judge them.
    scheduled: Vec<Row>,
    /// When only one code was left fitting.
    deduced: Option<Minute>,
    /// The tries made after that. They are cache, not part of the timetable.
    answers: Vec<Row>,
    pub(super) hint: Hint,
    pencilled: BTreeSet<Code>,
    pub(super) ending: Option<Ending>,
}

impl Label {
    const LOWEST: u32 = 1000;
    const HIGHEST: u32 = 9999;
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Escape {
    pub fn new(puzzle: Puzzle, rng: &mut impl Rng) -> Self {
        let room = puzzle.room;
        let right = Code::from_index(below(rng, room.codes().len()));
        let mut labels: Vec<Label> = Vec::new();
        for taken in 0..room.numbers().codes {
            let drawn = between(rng, Label::LOWEST, Label::HIGHEST - taken);
            labels.push(Label(labels.iter().sorted().fold(drawn, |label, used| label + u32::from(label >= used.0))));
        }
        Self {
            puzzle,
            labels,
            right,
            dice: Seed(rng.next_u64()).dice(Stream::Rooms),
            watch: Watch::new(),
            phone: Phone::in_room(room, right),
            padlock: Padlock::in_room(room, right),
            played: Vec::new(),
            scheduled: Vec::new(),
            deduced: (room.codes().len() == 1).then_some(Minute(0)),
            answers: Vec::new(),
            hint: Hint::None,
            pencilled: BTreeSet::new(),
            ending: None,
        }
    }

    /// The same room with new codes. Until a star is earned, a timetable that was started comes back to be mended.
    pub(super) fn retried(&self, rng: &mut impl Rng) -> Self {
        let mut retry = Self::new(self.puzzle.clone(), rng);
        if self.ending.as_ref().is_none_or(|ending| ending.stars == Stars::NONE) && !self.is_untouched() {
            retry.scheduled = self.timetable().rows().to_vec();
        }
        retry
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn room(&self) -> Room {
        self.puzzle.room
    }

    pub fn label(&self, code: Code) -> Label {
        self.labels[code.index()]
    }

    pub fn now(&self) -> Minute {
        self.watch.elapsed()
    }

    pub fn played(&self) -> &[Row] {
        &self.played
    }

    pub fn scheduled(&self) -> &[Row] {
        &self.scheduled
    }

    pub fn replies(&self) -> Vec<Minute> {
        self.phone.read_replies().collect()
    }

    /// The sends whose windows have closed with no reply in them. Copies count once.
    pub fn silences(&self) -> impl Iterator<Item = Row> + '_ {
        let is_silent = |row: &Row| {
            let window = self.room().window(row.minute);
            *window.end() <= self.now() && !self.phone.read_replies().any(|reply| window.contains(&reply))
        };
        self.played.iter().copied().filter(|row| row.action == Step::Send).unique().filter(is_silent)
    }

    pub fn padlock_free_at(&self) -> Minute {
        self.padlock.free_at()
    }

    pub fn deduced(&self) -> Option<Minute> {
        self.deduced
    }

    pub fn answers(&self) -> &[Row] {
        &self.answers
    }

    pub fn hint(&self) -> Hint {
        self.hint
    }

    pub fn is_pencilled(&self, code: Code) -> bool {
        self.pencilled.contains(&code)
    }

    /// Whether the free padlock has turned this code down.
    pub fn was_refused(&self, code: Code) -> bool {
        let made = Plan::new(self.room(), self.played.iter().chain(&self.answers).copied().take(Plan::MAX_ROWS));
        code != self.right && made.is_ok_and(|made| made.tries().any(|(row, free)| free && row.code == code))
    }

    pub fn messages_sent(&self) -> u32 {
        self.played.iter().filter(|row| row.action == Step::Send).count() as u32
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn is_untouched(&self) -> bool {
        self.now() == Minute(0) && self.played.is_empty() && self.ending.is_none()
    }

    /// Not even planned.
    pub fn is_blank(&self) -> bool {
        self.is_untouched() && self.scheduled.is_empty()
    }

    /// The right code, which stays secret until the attempt is over.
    pub fn revealed(&self) -> Option<Code> {
        self.ending.is_some().then_some(self.right)
    }

    /// The whole timetable: played and still scheduled.
    pub fn timetable(&self) -> Plan {
        self.plan_of(self.played.iter().chain(&self.scheduled).copied())
    }

    /// How each code stands against what the player had seen when one was left, or has seen by now.
    pub fn evidence(&self) -> Vec<(Code, Fit)> {
        self.evidence_at(self.deduced.unwrap_or(self.now()))
    }

    /// How each code stood at the end of an earlier minute.
    pub fn evidence_at(&self, at: Minute) -> Vec<(Code, Fit)> {
        let replies: Vec<Minute> = self.phone.read_replies().filter(|&reply| reply <= at).collect();
        weigh_with_refusals(&self.plan_of(self.played.iter().copied().filter(|row| row.minute <= at)), &replies, at)
    }

    /// The one code that fits, once the player could know it.
    pub fn only_fit(&self) -> Option<Code> {
        self.deduced?;
        self.evidence().into_iter().find(|&(_, fit)| fit == Fit::Fits).map(|(code, _)| code)
    }

    /// Whether these rows could be the ones still to come.
    pub fn could_schedule(&self, rows: &[Row]) -> Result<(), Refusal> {
        self.still_planning()?;
        if rows.iter().any(|row| row.minute < self.now()) {
            return Err(Refusal::InThePast);
        }
        self.accepts(rows).map(drop)
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        let (room, now) = (self.room(), self.now());
        let sends = self.played.iter().filter(|row| row.action == Step::Send);
        let sent: Vec<(Minute, Code)> = sends.map(|row| (row.minute, row.code)).collect();
        let last_try = self.played.iter().chain(&self.answers).rfind(|row| row.action == Step::Try);
        let made = || self.played.iter().chain(&self.answers);
        let lists = [&self.played, &self.scheduled, &self.answers];
        Flaw::UnknownCode.unless(made().map(|row| row.code).chain([self.right]).all(|code| room.has(code)))?;
        Flaw::PastTheLimit.unless(now <= room.limit())?;
        let labels = self.labels.iter().filter(|label| (Label::LOWEST..=Label::HIGHEST).contains(&label.0));
        Flaw::BadLabels.unless([labels.unique().count(), self.labels.len()] == [room.codes().len(); 2])?;
        Flaw::RowsOutOfOrder.unless(lists.iter().all(|rows| rows.is_sorted_by_key(|row| row.minute)))?;
        Flaw::RowsOutOfOrder.unless(made().map(|row| row.minute).chain(self.deduced).all(|minute| minute <= now))?;
        Flaw::RowsOutOfOrder.unless(self.scheduled.iter().all(|row| row.minute >= self.deduced.unwrap_or(now)))?;
        Flaw::RefusedRows.unless(self.accepts(&self.scheduled).is_ok())?;
        Flaw::RefusedRows.unless(Plan::new(room, self.puzzle.par_plan.iter().copied()).is_ok())?;
        Flaw::PhoneDisagrees.unless(self.phone.agrees_with(room, self.right, &sent, now))?;
        let free_at = last_try.map_or(Minute(0), |row| room.free_after(row.minute));
        Flaw::PadlockDisagrees.unless(self.padlock.belongs_to(room, self.right) && self.padlock.free_at() == free_at)
    }

    fn accepts(&self, scheduled: &[Row]) -> Result<Plan, Refusal> {
        Plan::new(self.room(), self.played.iter().chain(scheduled).copied()).map_err(|error| Refusal::Row(error.fault))
    }

    fn plan_of(&self, rows: impl Iterator<Item = Row>) -> Plan {
        Plan::new(self.room(), rows).expect("rows are checked before they are scheduled")
    }

    fn still_inside(&self) -> Result<(), Refusal> {
        if self.ending.is_some() { Err(Refusal::RoomOver) } else { Ok(()) }
    }

    pub fn still_planning(&self) -> Result<(), Refusal> {
        self.still_inside()?;
        if self.deduced.is_some() { Err(Refusal::AlreadyDeduced) } else { Ok(()) }
    }
}
