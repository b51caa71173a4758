//! Plan files as people write them. First the file is found to be a table under a header, or else a list of rows,
//! and then it is read as that. Whatever could be read in two ways is an error.

mod comments;
mod header;
mod list;
mod table;
mod words;

use std::fmt::Write;
use std::ops::RangeInclusive;

use self::header::Header;
use super::{Fault, FileError, decode};
use crate::rules::escape::{Code, Minute, Plan, Room, Row, RowFault, Step};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlanFile {
    pub plan: Plan,
    /// The minutes of the `reply` rows.
    pub replies: Vec<Minute>,
    /// The table's lines, where there were other words around it.
    pub lines_read: Option<RangeInclusive<usize>>,
}

/// What one row says.
#[derive(Debug, Clone, Copy)]
enum Entry {
    Do { minute: u32, action: Step, code: u32 },
    Reply { minute: u32 },
}

/// Entries, each with the number of its line.
#[derive(Default)]
struct Entries(Vec<(usize, Entry)>);

pub fn read(bytes: &[u8], room: Room) -> Result<PlanFile, FileError> {
    let text = comments::without_blocks(&decode(bytes)?)?;
    let lines: Vec<&str> = text.lines().collect();
    let (entries, lines_read) = match Header::find(&lines)? {
        Some(header) => table::read(&lines, &header)?,
        None => list::read(&lines)?,
    };
    let (mut rows, mut row_lines, mut replies) = (Vec::new(), Vec::new(), Vec::new());
    for (line, entry) in entries.0 {
        match entry {
            Entry::Reply { minute } => replies.push(Minute(minute)),
            Entry::Do { minute, action, code } => {
                let unknown = Fault::Row(RowFault::UnknownCode { code, codes: room.numbers().codes });
                rows.push(Row { minute: Minute(minute), action, code: Code::new(code).ok_or(unknown.at(line))? });
                row_lines.push(line);
            }
        }
    }
    let plan = Plan::new(room, rows).map_err(|error| Fault::Row(error.fault).at(row_lines[error.row]))?;
    Ok(PlanFile { plan, replies, lines_read })
}

/// Writes rows under a comment.
pub fn write(comment: &str, rows: &[Row]) -> String {
    let mut text: String = comment.lines().map(|line| format!("# {line}\n")).collect();
    for row in rows {
        let _ = writeln!(text, "{:<4} {:<4} {}", row.minute, row.action, row.code);
    }
    text
}

impl Entries {
    fn add(&mut self, line: usize, entry: Entry, copies: u32) -> Result<(), FileError> {
        if self.0.len() + copies as usize > Plan::MAX_ROWS {
            return Err(Fault::Row(RowFault::TooManyRows).at(line));
        }
        self.0.extend((0..copies).map(|_| (line, entry)));
        Ok(())
    }
}
