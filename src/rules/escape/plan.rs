//! A timetable of sends and tries that a room's phone would accept.

use serde::{Deserialize, Serialize};

use super::phone::may_send;
use super::{Code, Minute, Refused, Room};

/// What a row does with its code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Step {
    /// Asks the phone.
    Send,
    /// Tries the padlock.
    Try,
}

/// One line of a timetable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Row {
    /// When it happens.
    pub minute: Minute,
    /// What happens.
    pub action: Step,
    /// To which code.
    pub code: Code,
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
}

/// A timetable for one room, sorted by minute. Rows of one minute keep their written order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    room: Room,
    rows: Vec<Row>,
}

impl Plan {
    /// The most rows a plan may have.
    pub const MAX_ROWS: usize = 2000;

    /// Checks rows, in any order, against a room.
    pub fn new(room: Room, rows: impl IntoIterator<Item = Row>) -> Result<Self, PlanError> {
        let mut numbered: Vec<(usize, Row)> = rows.into_iter().take(Self::MAX_ROWS + 1).enumerate().collect();
        if numbered.len() > Self::MAX_ROWS {
            return Err(PlanError { row: Self::MAX_ROWS, fault: RowFault::TooManyRows });
        }
        numbered.sort_by_key(|(_, row)| row.minute);
        let mut sent = Vec::new();
        for &(index, row) in &numbered {
            let fail = |fault| Err(PlanError { row: index, fault });
            if !room.has(row.code) {
                return fail(RowFault::UnknownCode { code: row.code.number(), codes: room.numbers().codes });
            }
            if row.action == Step::Send {
                match may_send(room, &sent, row.minute, row.code) {
                    // A row past the limit counts as a message but never reaches the phone.
                    Err(Refused::TooManyCopies(_)) if row.minute > room.limit() => {}
                    Err(refused) => return fail(RowFault::Refused(refused)),
                    Ok(()) => {}
                }
                sent.push((row.minute, row.code));
            }
        }
        Ok(Self { room, rows: numbered.into_iter().map(|(_, row)| row).collect() })
    }

    /// The room it is for.
    pub fn room(&self) -> Room {
        self.room
    }

    /// Its rows, in the order in which they happen.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How many of the room's messages it uses.
    pub fn messages(&self) -> usize {
        self.rows.iter().filter(|row| row.action == Step::Send).count()
    }

    /// The minutes at which it sends a code, in order.
    pub fn sends(&self, code: Code) -> Vec<Minute> {
        self.rows.iter().filter(|row| row.action == Step::Send && row.code == code).map(|row| row.minute).collect()
    }

    /// Its tries, each with whether it finds the padlock free.
    pub fn tries(&self) -> impl Iterator<Item = (Row, bool)> + '_ {
        self.rows.iter().filter(|row| row.action == Step::Try).scan(Minute(0), |free_at, &row| {
            let free = row.minute >= *free_at;
            *free_at = self.room.free_after(row.minute);
            Some((row, free))
        })
    }
}
