//! A timetable of sends and tries that a room's phone would accept.

use serde::{Deserialize, Serialize};

use super::{Code, Minute, Refused, Room, Timetable};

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
    /// It names more codes than a text may.
    #[error("a text names at most {0} codes")]
    TooManyCodes(u32),
    /// It tries more or fewer codes than are right.
    #[error("the padlock takes {0} codes at once")]
    PadlockTakes(u32),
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
        let mut rows: Vec<Row> = rows.into_iter().take(Self::MAX_ROWS + 1).collect();
        if rows.len() > Self::MAX_ROWS {
            return Err(PlanError { row: Self::MAX_ROWS, fault: RowFault::TooManyRows });
        }
        for (index, row) in rows.iter().enumerate() {
            room.check_code(row.code).map_err(|fault| PlanError { row: index, fault })?;
        }
        Timetable::new(room, rows.iter().map(|&row| row.into()))?;
        rows.sort_by_key(|row| row.minute);
        Ok(Self { room, rows })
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
        self.rows.iter().filter(|row| row.action == Step::Try).scan(self.room.thaw(), |free_at, &row| {
            let free = row.minute >= *free_at;
            *free_at = self.room.free_after(row.minute);
            Some((row, free))
        })
    }
}
