//! The rows of an answer while it is put together on the timeline.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::game::{Answer, PartPlayed, PuzzleKind};
use crate::rules::escape::{Code, Codes, Minute, Plan, Row, RowFault, Step};
use crate::ui::keymap::Intent;

pub struct Draft {
    /// What the puzzle began with.
    start: PartPlayed,
    kind: PuzzleKind,
    /// The rows that can be changed: all of a plan, or the one move.
    pub rows: Vec<Row>,
    pub minute: Minute,
    pub lane: Code,
    /// The row that goes where the cursor goes.
    held: Option<usize>,
}

impl Draft {
    pub fn new(start: PartPlayed, kind: PuzzleKind) -> Self {
        let rows = if start.has_begun { Vec::new() } else { start.played.rows().to_vec() };
        let (minute, lane) =
            rows.first().map_or((start.minute, Code::from_index(0)), |row| (row.minute, row.code.first()));
        Self { start, kind, rows, minute, lane, held: None }
    }

    pub fn start(&self) -> &PartPlayed {
        &self.start
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn is_changed(&self) -> bool {
        Answer::plan(self.plan().rows()) != Answer::plan(self.start.played.rows())
    }

    /// With the rows that were played before.
    pub fn plan(&self) -> Plan {
        self.plan_with(&self.rows).unwrap_or_else(|_| self.start.played.clone())
    }

    /// An edit that the room would not take changes nothing, and says why.
    pub fn edit(&mut self, intent: Intent) -> Result<(), RowFault> {
        let (room, lanes) = (self.start.played.room(), self.start.played.room().codes().len());
        let (minute, lane) = match intent {
            Intent::Up => (self.minute, Code::from_index((self.lane.index() + lanes - 1) % lanes)),
            Intent::Down => (self.minute, Code::from_index((self.lane.index() + 1) % lanes)),
            Intent::Left => (Minute(self.minute.0.saturating_sub(1)), self.lane),
            Intent::Right => (self.minute + 1, self.lane),
            Intent::Point(minute, lane) | Intent::Drag(minute, lane) => {
                (Minute(minute), Code::from_index(lane % lanes))
            }
            _ => return self.change_rows(intent),
        };
        let before = std::mem::replace(&mut self.lane, lane);
        self.minute = if self.start.has_begun { self.start.minute } else { minute.min(room.limit()) };
        let Some(index) = self.held else { return Ok(()) };
        let row = self.rows[index];
        let carried =
            Codes::of(row.code.iter().map(|code| if code == before { lane } else { code })).unwrap_or(row.code);
        let moved = if before == lane { Row { minute: self.minute, ..row } } else { Row { code: carried, ..row } };
        self.replace(index, moved)
    }

    fn change_rows(&mut self, intent: Intent) -> Result<(), RowFault> {
        let (here, was_holding) = (Codes::one(self.lane), self.held.take().is_some());
        let nearest = |is_wanted: &dyn Fn(&Row) -> bool| {
            let wanted = self.rows.iter().positions(is_wanted);
            wanted.min_by_key(|&index| (self.rows[index].minute.0.abs_diff(self.minute.0), Reverse(index)))
        };
        let in_lane = nearest(&|row| row.code.has(self.lane));
        match (intent, in_lane) {
            (Intent::PlaceSend, _) => self.place(Step::Send)?,
            (Intent::PlaceRaven, _) => self.place(Step::Raven)?,
            (Intent::PlaceTry, _) => self.place(Step::Try)?,
            (Intent::Join, _) if let Some(index) = nearest(&|row| row.action != Step::Try) => {
                let row = self.rows[index];
                if let Some(code) = Codes::from_bits(row.code.bits() ^ here.bits()) {
                    self.replace(index, Row { code, ..row })?;
                }
            }
            (Intent::Carry, Some(index)) if !was_holding => {
                (self.held, self.minute) = (Some(index), self.rows[index].minute)
            }
            (Intent::Remove, Some(index)) => _ = self.rows.remove(index),
            (Intent::Undo, _) => *self = Self::new(self.start.clone(), self.kind),
            _ => {}
        }
        Ok(())
    }

    /// A move is one row, so a new one takes the place of the last.
    fn place(&mut self, action: Step) -> Result<(), RowFault> {
        let kept = if self.start.has_begun { &[][..] } else { &self.rows };
        self.take([kept, &[Row { minute: self.minute, action, code: self.lane.into() }]].concat())
    }

    /// A plan is mended by one edit, so a new edit takes back the last.
    fn replace(&mut self, index: usize, row: Row) -> Result<(), RowFault> {
        let is_mending = self.kind == PuzzleKind::Mend;
        let mut rows = if is_mending { self.start.played.rows().to_vec() } else { self.rows.clone() };
        rows[index] = match rows[index] {
            first if is_mending && row.code != self.rows[index].code => Row { code: row.code, ..first },
            first if is_mending => Row { minute: row.minute, ..first },
            _ => row,
        };
        let edited = rows[index];
        self.take(rows)?;
        if self.held.is_some() {
            self.minute = edited.minute;
            self.lane = if edited.code.has(self.lane) { self.lane } else { edited.code.first() };
        }
        Ok(())
    }

    fn take(&mut self, rows: Vec<Row>) -> Result<(), RowFault> {
        self.plan_with(&rows).map(|_| self.rows = rows)
    }

    fn plan_with(&self, rows: &[Row]) -> Result<Plan, RowFault> {
        let played = if self.start.has_begun { self.start.played.rows() } else { &[] };
        Plan::new(self.start.played.room(), [played, rows].concat()).map_err(|error| error.fault)
    }
}
