//! One attempt at a room, played on the real watch, phone and padlock.

mod chatter;
mod live;
mod playing;
mod reasoning;
mod showing;

use std::collections::BTreeSet;
use std::fmt;

use itertools::Itertools;
use rand::Rng;
use serde::{Deserialize, Serialize};

pub use self::chatter::Remark;
pub use self::live::{Rescue, Slip, Tip};
pub use self::reasoning::Ruling;
pub use self::showing::{Beat, Point, Programme, Showing};
use super::{Flaw, Refusal, Reward, SolvedRoom, Stars};
use crate::rules::escape::{Channel, Code, Codes, Latch, Minute, Padlock, Phone, Plan, Room, Row, Side, Step, Watch};
use crate::rules::{Dice, Seed, Stream, below, between, is_default};
use crate::solve::escape::{Fit, Seen, weigh_played};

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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// When the padlock opened, if it did.
    pub out: Option<Minute>,
    /// The timetable's worst minute, if it was safe. In live play, the latest that the sure minute ever was.
    pub worst: Option<Minute>,
    /// The room was too large to prove the play safe or unsafe.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unproved: bool,
    pub stars: Stars,
    pub rewards: Vec<Reward>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Escape {
    puzzle: SolvedRoom,
    labels: Vec<Label>,
    right: Codes,
    dice: Dice,
    watch: Watch,
    phone: Phone,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    raven: Option<Phone>,
    padlock: Padlock,
    played: Vec<Row>,
    /// Once one code fits these never happen, but the stars still judge them.
    scheduled: Vec<Row>,
    /// When only one code was left fitting.
    deduced: Option<Minute>,
    /// The tries made after that. They are answers, not part of the timetable.
    answers: Vec<Row>,
    pub(super) hint: Hint,
    pencilled: BTreeSet<Code>,
    pub(super) ending: Option<Ending>,
    /// The player went back in time or took the room over, so no star is at stake.
    #[serde(default, skip_serializing_if = "is_default")]
    practice: bool,
    /// The player looked at the odds while stars were at stake.
    #[serde(default, skip_serializing_if = "is_default")]
    odds_hinted: bool,
}

/// How a try went. The padlock does not tell a jam from a wrong code, but the player has the watch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tried {
    Opened,
    Wrong(Option<Side>),
    Jammed,
}

impl Tried {
    fn at(padlock: &mut Padlock, row: Row) -> Self {
        let is_free = row.minute >= padlock.free_at();
        match padlock.open(row.code, &Watch::at(row.minute)) {
            Latch::Open => Self::Opened,
            Latch::Warm(side) => Self::Wrong(Some(side)),
            Latch::Stuck if is_free => Self::Wrong(None),
            Latch::Stuck => Self::Jammed,
        }
    }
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
    pub fn new(puzzle: SolvedRoom, rng: &mut impl Rng) -> Self {
        let room = puzzle.room;
        let secrets = room.secrets();
        let right = secrets[below(rng, secrets.len())];
        let mut labels: Vec<Label> = Vec::new();
        for taken in 0..room.numbers().codes {
            let drawn = between(rng, Label::LOWEST, Label::HIGHEST - taken);
            let used = labels.iter().copied().sorted_unstable();
            labels.push(Label(used.fold(drawn, |label, used| label + u32::from(label >= used.0))));
        }
        // "Higher" must be true of the digits too.
        if room.rules().warm {
            labels.sort_unstable();
        }
        Self {
            puzzle,
            labels,
            right,
            dice: Seed(rng.next_u64()).dice(Stream::Rooms),
            watch: Watch::new(),
            phone: Phone::on_channel(room, Channel::Phone, right),
            raven: room.rules().raven.map(|_| Phone::on_channel(room, Channel::Raven, right)),
            padlock: Padlock::in_room(room, right),
            played: Vec::new(),
            scheduled: Vec::new(),
            deduced: (secrets.len() == 1).then_some(Minute(0)),
            answers: Vec::new(),
            hint: Hint::None,
            pencilled: BTreeSet::new(),
            ending: None,
            practice: false,
            odds_hinted: false,
        }
    }

    /// The same room with new codes. Until a star is earned, a timetable that was started comes back to be mended.
    pub(super) fn retried(&self, rng: &mut impl Rng) -> Self {
        let mut retry = Self::new(self.puzzle.clone(), rng);
        if self.ending.as_ref().is_none_or(|ending| ending.stars == Stars::NONE) && !self.is_untouched() {
            // In a live room, what came after the first minute answered that attempt's replies.
            let last = if self.puzzle.is_live { Minute(0) } else { Minute(u32::MAX) };
            retry.scheduled = self.timetable().until(last).rows().to_vec();
        }
        retry
    }

    /// The same attempt, at a puzzle with the same room.
    pub(super) fn retold(self, puzzle: SolvedRoom) -> Self {
        Self { puzzle, ..self }
    }

    pub fn solved_room(&self) -> &SolvedRoom {
        &self.puzzle
    }

    pub fn room(&self) -> Room {
        self.puzzle.room
    }

    pub fn label(&self, code: Code) -> Label {
        self.labels[code.index()]
    }

    /// On the screen a code goes by its four digits, also where several stand together.
    pub fn name(&self, codes: Codes) -> String {
        codes.iter().map(|code| self.label(code)).join("+")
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

    /// By channel, the minute at which each showed.
    pub fn replies(&self) -> [Vec<Minute>; 2] {
        self.replies_by(self.now())
    }

    pub fn replies_by(&self, minute: Minute) -> [Vec<Minute>; 2] {
        [Some(&self.phone), self.raven.as_ref()].map(|phone| phone.map(|it| it.shown_by(minute)).unwrap_or_default())
    }

    /// Small talk is Dandelion's own, so a tale's other speaker makes none. He makes none while a reply could come, since it
    /// would be taken for one.
    pub(super) fn remark_at(&self, minute: Minute) -> Option<Remark> {
        let could_be_answered = |row: Row| self.room().window(row.minute).contains(&minute);
        Remark::at(self.room(), minute)
            .filter(|_| self.puzzle.narration.as_ref().is_none_or(|it| it.speaker.0.is_empty()))
            .filter(|it| {
                !matches!(it, Remark::SmallTalk(_)) || !self.as_played().on(Channel::Phone).any(could_be_answered)
            })
    }

    pub fn has_fresh_reply(&self) -> bool {
        self.ending.is_none() && self.replies().iter().any(|replies| replies.last() == Some(&self.now()))
    }

    /// The sends whose windows have closed with no reply in them. Copies count once.
    pub fn silences(&self) -> impl Iterator<Item = Row> + '_ {
        let replies = self.replies();
        let is_silent = move |row: &Row| {
            let (Some(channel), span) = (row.action.channel(), self.room().reply_span(*row)) else { return false };
            *span.end() <= self.now() && !replies[channel as usize].iter().any(|reply| span.contains(reply))
        };
        self.played.iter().copied().unique().filter(is_silent)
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

    /// Whether any help has been taken in this attempt.
    pub fn is_hinted(&self) -> bool {
        self.hint > Hint::None || self.odds_hinted
    }

    pub fn is_pencilled(&self, code: Code) -> bool {
        self.pencilled.contains(&code)
    }

    /// Each try, with what the padlock said.
    pub fn tries(&self) -> Vec<(Row, Tried)> {
        self.tried_again().1
    }

    /// Whether the free padlock has turned these codes down, or has said that the right one lies the other way.
    pub fn was_refused(&self, codes: Codes) -> bool {
        let refuses = |(row, said): (Row, Tried)| match said {
            Tried::Wrong(None) => codes == row.code,
            Tried::Wrong(Some(Side::Higher)) => codes <= row.code,
            Tried::Wrong(Some(Side::Lower)) => codes >= row.code,
            Tried::Opened | Tried::Jammed => false,
        };
        self.tries().into_iter().any(refuses)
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

    /// Whether nothing has been played or even planned.
    pub fn is_blank(&self) -> bool {
        self.is_untouched() && self.scheduled.is_empty()
    }

    /// The right code, which stays secret until the attempt is over.
    pub fn revealed(&self) -> Option<Codes> {
        self.ending.is_some().then_some(self.right)
    }

    /// The whole timetable: played and still scheduled.
    pub fn timetable(&self) -> Plan {
        self.plan_of(self.played.iter().chain(&self.scheduled).copied())
    }

    /// How each code stands against what the player had seen when one was left, or has seen by now.
    pub fn evidence(&self) -> Vec<(Codes, Fit)> {
        self.evidence_at(self.last_open_minute())
    }

    /// How each code stood at the end of an earlier minute.
    pub fn evidence_at(&self, at: Minute) -> Vec<(Codes, Fit)> {
        weigh_played(&self.as_played().until(at), self.right, &self.replies_by(at), at)
    }

    pub fn as_played(&self) -> Plan {
        self.plan_of(self.played.iter().copied())
    }

    pub fn seen(&self) -> Seen {
        Seen::in_world(&self.as_played(), self.right, &self.replies(), self.now())
    }

    /// The timetable, with what its verdict may take as seen. Once nothing is left to plan, it is judged from the start.
    pub fn standing(&self) -> (Plan, Seen) {
        (self.timetable(), if self.still_planning().is_ok() { self.seen() } else { Seen::nothing(self.room()) })
    }

    /// The one code that fits, once the player could know it.
    pub fn only_fit(&self) -> Option<Codes> {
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
        let made = || self.played.iter().chain(&self.answers);
        let lists = [&self.played, &self.scheduled, &self.answers];
        Flaw::UnknownCode.unless(made().all(|row| room.check_codes(row.action, row.code).is_ok()))?;
        Flaw::UnknownCode.unless(room.secrets().contains(&self.right))?;
        Flaw::PastTheLimit.unless(now <= room.limit())?;
        let labels = self.labels.iter().filter(|label| (Label::LOWEST..=Label::HIGHEST).contains(&label.0));
        Flaw::BadLabels.unless([labels.unique().count(), self.labels.len()] == [room.codes().len(); 2])?;
        Flaw::RowsOutOfOrder.unless(lists.iter().all(|rows| rows.is_sorted_by_key(|row| row.minute)))?;
        Flaw::RowsOutOfOrder.unless(made().map(|row| row.minute).chain(self.deduced).all(|minute| minute <= now))?;
        Flaw::RowsOutOfOrder.unless(self.scheduled.iter().all(|row| row.minute >= self.deduced.unwrap_or(now)))?;
        Flaw::RefusedRows.unless(self.accepts(&self.scheduled).is_ok())?;
        Flaw::RefusedRows.unless(Plan::new(room, self.puzzle.par_plan.iter().copied()).is_ok())?;
        let agrees = |phone: &Phone, channel| {
            let sent = self.as_played().on(channel).map(|row| (row.minute, row.code)).collect_vec();
            phone.agrees_with(&Phone::on_channel(room, channel, self.right), &sent, now)
        };
        Flaw::PhoneDisagrees.unless(agrees(&self.phone, Channel::Phone))?;
        Flaw::PhoneDisagrees
            .unless(self.raven.as_ref().map(|it| agrees(it, Channel::Raven)) == room.rules().raven.map(|_| true))?;
        Flaw::PadlockDisagrees.unless(self.padlock == self.tried_again().0)
    }

    /// A fresh padlock once every try has been made on it again, with what it said to each.
    fn tried_again(&self) -> (Padlock, Vec<(Row, Tried)>) {
        let mut padlock = Padlock::in_room(self.room(), self.right);
        let tries = self.played.iter().chain(&self.answers).filter(|row| row.action == Step::Try);
        let said = tries.map(|&row| (row, Tried::at(&mut padlock, row))).collect();
        (padlock, said)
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
