//! Plan files as people write them. Everything in a file is either used or reported in a [`Note`]. Whatever could be
//! read in two ways, or could change the result if it were left out, is an error.

mod comments;
mod header;
mod reader;
mod row;
mod table;
mod words;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::ops::RangeInclusive;

use self::row::{CodeCell, Entry};
pub use self::words::Label;
use super::decode::decode_any;
use super::{Fault, FileError};
use crate::rules::escape::{Code, Codes, Minute, Plan, Room, Row, RowFault};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlanFile {
    pub plan: Plan,
    /// The minutes of the `reply` rows, by channel.
    pub replies: [Vec<Minute>; 2],
    pub notes: Vec<Note>,
}

/// Something that was guessed or left out. Lines count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Note {
    Table(RangeInclusive<usize>),
    Column { role: Label, heading: String },
    SkippedColumns(Vec<String>),
    Skipped(Skipped, BTreeSet<usize>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Skipped {
    Prose,
    Comment,
    Heading,
    Numbering,
    Symbols,
    Cells,
}

pub fn read(bytes: &[u8], room: Room) -> Result<PlanFile, FileError> {
    reader::read(&decode_any(bytes)?, room)
}

impl PlanFile {
    fn of(entries: Vec<(usize, Entry)>, notes: Vec<Note>, room: Room) -> Result<Self, FileError> {
        let (mut rows, mut replies) = (Vec::new(), [Vec::new(), Vec::new()]);
        for (line, entry) in entries {
            match entry {
                Entry::Reply { minute, channel } => replies[channel as usize].push(Minute(minute)),
                Entry::Do { minute, action, code, copies } => {
                    let codes = match code {
                        CodeCell::Group(codes) => codes,
                        CodeCell::Number(code) => {
                            let unknown =
                                Fault::Row(RowFault::UnknownCode { code, codes: room.numbers().codes }).at(line);
                            Code::new(code).map(Codes::one).ok_or(unknown)?
                        }
                    };
                    let row = Row { minute: Minute(minute), action, code: codes };
                    rows.extend((0..copies).map(|_| (line, row)).take(Plan::MAX_ROWS + 1 - rows.len()));
                }
            }
        }
        let plan = Plan::new(room, rows.iter().map(|&(_, row)| row));
        Ok(Self { plan: plan.map_err(|error| Fault::Row(error.fault).at(rows[error.row].0))?, replies, notes })
    }
}

/// Writes rows under a comment.
pub fn write(comment: &str, rows: &[Row]) -> String {
    let mut text: String = comment.lines().map(|line| format!("# {line}\n")).collect();
    for row in rows {
        let _ = writeln!(text, "{:<4} {:<4} {}", row.minute, row.action, row.code);
    }
    text
}
