//! The cursor on the timeline, and placing, removing and undoing rows.

use crate::game::Command;
use crate::rules::escape::{Code, Minute, Row, Step};
use crate::text::t;
use crate::ui::keymap::Act;
use crate::ui::screen::Context;

const JUMP: u32 = 10;
const UNDO_STEPS: usize = 200;

pub struct Editor {
    pub minute: Minute,
    pub lane: Code,
    /// Whether the view keeps the watch in sight, rather than the cursor.
    pub follows_watch: bool,
    /// The first minute shown.
    pub scroll: Minute,
    undo: Vec<Snapshot>,
}

struct Snapshot {
    scheduled: Vec<Row>,
    /// How many rows had been played.
    played: usize,
}

impl Default for Editor {
    fn default() -> Self {
        Self::at(Minute(0))
    }
}

impl Editor {
    pub fn at(minute: Minute) -> Self {
        Self { minute, lane: Code::from_index(0), follows_watch: true, scroll: Minute(0), undo: Vec::new() }
    }

    pub fn act(&mut self, act: Act, cx: &mut Context) {
        let escape = cx.profile.escape();
        let (lanes, limit, mut rows) =
            (escape.room().codes().len(), escape.room().limit(), escape.scheduled().to_vec());
        let here = |action| Row { minute: self.minute, action, code: self.lane };
        match act {
            Act::Up => self.lane = Code::from_index((self.lane.index() + lanes - 1) % lanes),
            Act::Down => self.lane = Code::from_index((self.lane.index() + 1) % lanes),
            Act::Left => self.go(Minute(self.minute.0.saturating_sub(1)), limit),
            Act::Right => self.go(self.minute + 1, limit),
            Act::PageUp => self.go(Minute(self.minute.0.saturating_sub(JUMP)), limit),
            Act::PageDown => self.go(self.minute + JUMP, limit),
            Act::Home => self.go(escape.now(), limit),
            Act::Point(minute, lane) if (Minute(minute), lane) == (self.minute, self.lane.index()) => {
                self.act(Act::PlaceSend, cx)
            }
            Act::Point(minute, lane) => {
                self.lane = Code::from_index(lane.min(lanes - 1));
                self.go(Minute(minute), limit);
            }
            Act::PlaceSend | Act::PlaceTry => {
                rows.push(here(if act == Act::PlaceSend { Step::Send } else { Step::Try }));
                self.schedule(rows, cx);
            }
            Act::Remove => {
                // The lane's row nearest to the cursor, so that it need not be hit exactly.
                let in_lane = rows.iter().enumerate().rev().filter(|(_, row)| row.code == self.lane);
                match in_lane.min_by_key(|(_, row)| row.minute.0.abs_diff(self.minute.0)).map(|(index, _)| index) {
                    Some(index) => {
                        rows.remove(index);
                        self.schedule(rows, cx);
                    }
                    None => cx.refuse(t!(cx.text(), "nothing-to-remove")),
                }
            }
            Act::Undo => self.undo(cx),
            _ => {}
        }
    }

    /// A cursor that is not ahead of the watch rides along with it.
    pub fn keep_up(&mut self, before: Minute, now: Minute) {
        self.minute = self.minute.max(now);
        self.follows_watch |= now > before + 1;
    }

    fn go(&mut self, minute: Minute, limit: Minute) {
        (self.minute, self.follows_watch) = (minute.min(limit), false);
    }

    fn schedule(&mut self, rows: Vec<Row>, cx: &mut Context) {
        let escape = cx.profile.escape();
        let before = Snapshot { scheduled: escape.scheduled().to_vec(), played: escape.played().len() };
        if cx.run(Command::Schedule(rows)).is_some() {
            self.undo.push(before);
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
        }
    }

    /// What has happened since stays done.
    fn undo(&mut self, cx: &mut Context) {
        let Some(Snapshot { mut scheduled, played }) = self.undo.pop() else {
            return cx.refuse(t!(cx.text(), "nothing-to-undo"));
        };
        let escape = cx.profile.escape();
        for done in escape.played().iter().skip(played) {
            if let Some(index) = scheduled.iter().position(|row| row == done) {
                scheduled.remove(index);
            }
        }
        scheduled.retain(|row| row.minute >= escape.now());
        cx.run(Command::Schedule(scheduled));
    }
}
