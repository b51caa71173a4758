//! Undoing and redoing edits to the timetable. What has happened since an edit stays done.

use crate::game::{Escape, RoomCommand};
use crate::rules::escape::Row;
use crate::text::t;
use crate::ui::screen::Context;

const STEPS: usize = 200;

#[derive(Default)]
pub struct History {
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
}

struct Snapshot {
    scheduled: Vec<Row>,
    /// How many rows had been played.
    played: usize,
}

impl History {
    /// Says whether the game took the rows.
    pub fn schedule(&mut self, rows: Vec<Row>, escape: &Escape, cx: &mut Context) -> bool {
        let before = Snapshot::of(escape);
        let is_taken = cx.run(RoomCommand::Schedule(rows)).is_some();
        if is_taken {
            self.undo.push(before);
            self.undo.drain(..self.undo.len().saturating_sub(STEPS));
            self.redo.clear();
        }
        is_taken
    }

    pub fn undo(&mut self, escape: &Escape, cx: &mut Context) {
        match self.undo.pop() {
            Some(earlier) => self.redo.push(earlier.restore(escape, cx)),
            None => cx.refuse(t!(cx.text(), "nothing-to-undo")),
        }
    }

    pub fn redo(&mut self, escape: &Escape, cx: &mut Context) {
        match self.redo.pop() {
            Some(later) => self.undo.push(later.restore(escape, cx)),
            None => cx.refuse(t!(cx.text(), "nothing-to-redo")),
        }
    }
}

impl Snapshot {
    fn of(escape: &Escape) -> Self {
        Self { scheduled: escape.scheduled().to_vec(), played: escape.played().len() }
    }

    /// Gives back the one that it replaces.
    fn restore(self, escape: &Escape, cx: &mut Context) -> Self {
        let (replaced, done_since) = (Self::of(escape), escape.played().get(self.played..).unwrap_or_default());
        let mut rows = without(&self.scheduled, done_since);
        rows.retain(|row| row.minute >= escape.now());
        cx.run(RoomCommand::Schedule(rows));
        replaced
    }
}

/// Takes away one row for each of `gone`.
pub(super) fn without(rows: &[Row], gone: &[Row]) -> Vec<Row> {
    let mut rows = rows.to_vec();
    for row in gone {
        if let Some(index) = rows.iter().rposition(|other| other == row) {
            rows.remove(index);
        }
    }
    rows
}
