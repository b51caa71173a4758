//! A plan: sends and tries at fixed minutes, checked against a room.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Channel, Code, Codes, Minute, Refused, Room, may_send};

/// What a row does with its code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Step {
    /// Asks the phone.
    Send,
    /// Asks by raven, in a room that has one.
    Raven,
    /// Tries the padlock.
    Try,
}

/// One line of a plan. It is written with one [`Code`] or with several [`Codes`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Row<C = Codes> {
    /// When it happens.
    pub minute: Minute,
    /// What happens.
    pub action: Step,
    /// The code or codes that it names.
    pub code: C,
}

/// A row that a room cannot carry out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("row {}: {fault}", row + 1)]
pub struct PlanError {
    /// The row's place among those given, from 0.
    pub row: usize,
    /// What is wrong with it.
    pub fault: RowFault,
}

/// What is wrong with a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RowFault {
    /// The room has no such code.
    #[error("there is no code {code}; the room has codes 1 to {codes}")]
    UnknownCode { code: u32, codes: u32 },
    /// The phone would not send it.
    #[error(transparent)]
    Refused(Refused),
    /// It is past [`Plan::MAX_ROWS`].
    #[error("a plan has at most {} rows", Plan::MAX_ROWS)]
    TooManyRows,
    /// It names more codes than a text may.
    #[error("a text names at most {0} codes")]
    TooManyCodes(u32),
    /// It tries more or fewer codes than are right.
    #[error("the padlock takes {0} codes at once")]
    PadlockTakes(u32),
}

/// Rows that a room would accept, sorted by minute. Rows of one minute keep their written order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    room: Room,
    rows: Vec<Row>,
}

impl Step {
    /// The channel that it asks on. A try has none.
    pub fn channel(self) -> Option<Channel> {
        match self {
            Self::Send => Some(Channel::Phone),
            Self::Raven => Some(Channel::Raven),
            Self::Try => None,
        }
    }
}

impl From<Channel> for Step {
    fn from(channel: Channel) -> Self {
        if channel == Channel::Phone { Self::Send } else { Self::Raven }
    }
}

impl Plan {
    /// The most rows a plan may have.
    pub const MAX_ROWS: usize = 2000;

    /// Checks rows, in any order, against a room.
    pub fn new<C: Into<Codes>>(room: Room, rows: impl IntoIterator<Item = Row<C>>) -> Result<Self, PlanError> {
        let rows = rows.into_iter().map(|Row { minute, action, code }| Row { minute, action, code: code.into() });
        Self::checked(room, rows.take(Self::MAX_ROWS + 1).enumerate().collect())
    }

    /// This part of `new` is not generic, so it is compiled once.
    fn checked(room: Room, mut numbered: Vec<(usize, Row)>) -> Result<Self, PlanError> {
        if numbered.len() > Plan::MAX_ROWS {
            return Err(PlanError { row: Plan::MAX_ROWS, fault: RowFault::TooManyRows });
        }
        numbered.sort_by_key(|(_, row)| row.minute);
        let mut sent = Channel::ALL.map(|_| Vec::new());
        for &(index, row) in &numbered {
            let fail = |fault| PlanError { row: index, fault };
            room.check_codes(row.action, row.code).map_err(fail)?;
            let Some(channel) = row.action.channel() else { continue };
            match may_send(&room, channel, &sent[channel as usize], row.minute, row.code) {
                // A row past the limit counts as a message but never reaches the phone.
                Err(Refused::TooManyCopies(_) | Refused::NoSignal(_)) if row.minute > room.limit() => {}
                allowed => allowed.map_err(|refused| fail(RowFault::Refused(refused)))?,
            }
            sent[channel as usize].push((row.minute, row.code));
        }
        Ok(Self { room, rows: numbered.into_iter().map(|(_, row)| row).collect() })
    }

    /// The plan that does nothing.
    pub fn empty(room: Room) -> Self {
        Self { room, rows: Vec::new() }
    }

    /// The room that it is for.
    pub fn room(&self) -> Room {
        self.room
    }

    /// Its rows, in the order in which they happen.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The rows up to the end of this minute.
    pub fn until(&self, minute: Minute) -> Self {
        Self { room: self.room, rows: self.rows.iter().copied().filter(|row| row.minute <= minute).collect() }
    }

    /// How many messages it sends, on both channels together.
    pub fn messages(&self) -> usize {
        self.rows.iter().filter(|row| row.action != Step::Try).count()
    }

    /// The messages that it sends on one channel.
    pub fn on(&self, channel: Channel) -> impl Iterator<Item = Row> + Clone + '_ {
        self.rows.iter().copied().filter(move |row| row.action == channel.into())
    }

    /// The minutes of the messages that name any of these codes, in order.
    pub fn sends(&self, channel: Channel, codes: impl Into<Codes>) -> Vec<Minute> {
        let codes = codes.into();
        self.on(channel).filter(|row| row.code.meets(codes)).map(|row| row.minute).collect()
    }

    /// Its tries, each with whether it finds the padlock free.
    pub fn tries(&self) -> impl Iterator<Item = (Row, bool)> + '_ {
        self.rows.iter().filter(|row| row.action == Step::Try).scan(self.room.thaw(), |free_at, &row| {
            let free = row.minute >= *free_at;
            *free_at = self.room.free_after(row.minute);
            Some((row, free))
        })
    }

    /// The first minute at which the padlock is free after all its tries.
    pub(crate) fn free_at(&self) -> Minute {
        self.tries().last().map_or(self.room.thaw(), |(row, _)| self.room.free_after(row.minute))
    }
}

impl Room {
    /// The minutes in which a reply to this row can show.
    pub(crate) fn reply_span(&self, row: Row) -> RangeInclusive<Minute> {
        let channel = row.action.channel().unwrap_or_default();
        let (first, last) = self.service(channel).window(row.minute).into_inner();
        self.dark(channel).shown(first)..=self.dark(channel).shown(last)
    }

    /// Whether the room has these codes, and one row of this kind may name so many.
    pub(crate) fn check_codes(&self, action: Step, codes: Codes) -> Result<(), RowFault> {
        let rules = self.rules();
        self.check_code(codes.last())?;
        match action {
            Step::Try if codes.count() != rules.right => Err(RowFault::PadlockTakes(rules.right)),
            Step::Send | Step::Raven if codes.count() > rules.group => Err(RowFault::TooManyCodes(rules.group)),
            _ => Ok(()),
        }
    }

    pub(crate) fn check_code(&self, code: Code) -> Result<(), RowFault> {
        if self.has(code) {
            Ok(())
        } else {
            Err(RowFault::UnknownCode { code: code.number(), codes: self.numbers().codes })
        }
    }
}
