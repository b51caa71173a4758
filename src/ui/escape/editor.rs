//! The cursor on the timeline, and placing, moving and removing rows.

use super::history::{History, without};
use crate::game::{Escape, RoomCommand};
use crate::rules::escape::{Channel, Code, Codes, Minute, Row, Step};
use crate::text::t;
use crate::ui::keymap::Intent;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

const PAGE: u32 = 10;

pub struct Editor {
    pub minute: Minute,
    pub lane: Code,
    /// Whether the view keeps the watch in sight, rather than the cursor.
    pub follows_watch: bool,
    /// The first minute shown.
    pub scroll: Minute,
    /// The minute typed so far, while the last key was a digit.
    typed: Option<u32>,
    /// The rows under the cursor go where it goes.
    grip: Option<Grip>,
    history: History,
}

struct Grip {
    rows: Vec<Row>,
    /// A click's grip lasts only while the mouse is dragged.
    by_mouse: bool,
    has_moved: bool,
}

impl Editor {
    pub fn at(minute: Minute) -> Self {
        Self {
            minute,
            lane: Code::from_index(0),
            follows_watch: true,
            scroll: Minute(0),
            typed: None,
            grip: None,
            history: History::default(),
        }
    }

    pub fn is_carrying(&self) -> bool {
        self.grip.as_ref().is_some_and(|grip| !grip.by_mouse)
    }

    /// Called for any key that is not the editor's.
    pub fn let_go(&mut self) {
        self.typed = None;
        self.grip = None;
    }

    pub fn act(&mut self, intent: Intent, escape: &Escape, cx: &mut Context) {
        let typed = self.typed.take();
        let (lanes, limit) = (escape.room().codes().len(), escape.room().limit());
        let lane_at = |index: usize| Code::from_index(index % lanes);
        self.grip.take_if(|grip| grip.by_mouse && !matches!(intent, Intent::Drag(..)));
        let (minute, lane) = match intent {
            Intent::Up => (self.minute, lane_at(self.lane.index() + lanes - 1)),
            Intent::Down => (self.minute, lane_at(self.lane.index() + 1)),
            Intent::Left => (Minute(self.minute.0.saturating_sub(1)), self.lane),
            Intent::Right => (self.minute + 1, self.lane),
            Intent::PageUp => (Minute(self.minute.0.saturating_sub(PAGE)), self.lane),
            Intent::PageDown => (self.minute + PAGE, self.lane),
            Intent::Home => (escape.now(), self.lane),
            Intent::Drag(minute, lane) => (Minute(minute), lane_at(lane)),
            Intent::Digit(digit) => {
                let digit = digit.to_digit(10).unwrap_or(0);
                // A digit that would pass the limit starts a new number.
                let number = typed.map(|typed| typed * 10 + digit).filter(|&it| it <= limit.0).unwrap_or(digit);
                self.typed = Some(number);
                (Minute(number), self.lane)
            }
            // Enter after a typed minute only ends the number.
            Intent::Jump if typed.is_some() => return,
            Intent::Jump => return self.jump(escape, cx),
            Intent::Point(minute, lane) => return self.click(Minute(minute).min(limit), lane_at(lane), escape, cx),
            _ => return self.edit(intent, escape, cx),
        };
        self.go(minute.min(limit), lane, escape, cx);
    }

    /// A cursor that is not ahead of the watch rides along with it.
    pub fn keep_up(&mut self, before: Minute, now: Minute) {
        self.minute = self.minute.max(now);
        self.follows_watch |= now > before + 1;
    }

    pub fn place(&mut self, row: Row, escape: &Escape, cx: &mut Context) {
        self.let_go();
        self.history.schedule([escape.scheduled(), &[row]].concat(), escape, cx);
    }

    fn edit(&mut self, intent: Intent, escape: &Escape, cx: &mut Context) {
        let was_carrying = self.grip.take().is_some();
        let mut rows = escape.scheduled().to_vec();
        // The lane's row nearest to the cursor, so that it need not be hit exactly.
        let in_lane = rows.iter().enumerate().rev().filter(|(_, row)| row.code.has(self.lane));
        let nearest = in_lane.min_by_key(|(_, row)| row.minute.0.abs_diff(self.minute.0)).map(|(index, _)| index);
        match (intent, nearest) {
            (Intent::Carry, _) if was_carrying => {}
            (Intent::Carry, Some(index)) => {
                self.minute = rows[index].minute;
                self.take_hold(escape, false);
            }
            (Intent::Remove, Some(index)) => {
                rows.remove(index);
                self.history.schedule(rows, escape, cx);
            }
            (Intent::Carry | Intent::Remove, None) => cx.refuse(t!(cx.text(), "nothing-to-remove")),
            (Intent::Undo, _) => self.history.undo(escape, cx),
            (Intent::Redo, _) => self.history.redo(escape, cx),
            (Intent::Pencil, _) => _ = cx.run(RoomCommand::Pencil(self.lane)),
            _ => {}
        }
    }

    /// A click takes hold of a mark. On an empty place, a second click plans a send.
    fn click(&mut self, minute: Minute, lane: Code, escape: &Escape, cx: &mut Context) {
        let is_second = (minute, lane) == (self.minute, self.lane);
        self.grip = None;
        self.go(minute, lane, escape, cx);
        self.take_hold(escape, true);
        if is_second && self.grip.is_none() {
            self.place(Row { minute, action: Step::Send, code: Codes::one(lane) }, escape, cx);
        }
    }

    fn take_hold(&mut self, escape: &Escape, by_mouse: bool) {
        let is_under_cursor = |row: &Row| row.minute == self.minute && row.code.has(self.lane);
        let rows: Vec<Row> = escape.scheduled().iter().copied().filter(is_under_cursor).collect();
        self.grip = (!rows.is_empty()).then_some(Grip { rows, by_mouse, has_moved: false });
    }

    fn go(&mut self, minute: Minute, lane: Code, escape: &Escape, cx: &mut Context) {
        if let Some(grip) = &mut self.grip {
            // Of a row's several codes, only the one in hand changes lanes.
            let carried = |codes: Codes| {
                Codes::of(codes.iter().map(|code| if code == self.lane { lane } else { code })).unwrap_or(codes)
            };
            let moved: Vec<Row> = grip.rows.iter().map(|&row| Row { minute, code: carried(row.code), ..row }).collect();
            let rows = [without(escape.scheduled(), &grip.rows), moved.clone()].concat();
            // A whole move is one step to undo.
            let is_done = if grip.has_moved {
                cx.run(RoomCommand::Schedule(rows)).is_some()
            } else {
                self.history.schedule(rows, escape, cx)
            };
            if !is_done {
                return;
            }
            grip.rows = moved;
            grip.has_moved = true;
        }
        self.follows_watch &= minute == self.minute;
        self.minute = minute;
        self.lane = lane;
    }

    fn jump(&mut self, escape: &Escape, cx: &mut Context) {
        let carried = self.grip.as_ref().map_or(&[][..], |grip| &grip.rows);
        let stops = minutes_that_matter(escape, carried);
        // After the last stop comes the first again.
        if let Some((minute, why)) = stops.into_iter().min_by_key(|&(minute, _)| (minute <= self.minute, minute)) {
            cx.say(Tone::Info, t!(cx.text(), why, n = minute));
            self.go(minute, self.lane, escape, cx);
        }
    }
}

/// Each comes with the key of the message that says why.
fn minutes_that_matter(escape: &Escape, ignored: &[Row]) -> Vec<(Minute, &'static str)> {
    let (room, rows) = (escape.room(), without(escape.timetable().rows(), ignored));
    let minutes_of = |step| rows.iter().filter(move |row| row.action == step).map(|row| row.minute);
    let is_clear =
        |minute: &Minute| minutes_of(Step::Send).all(|sent| sent.0.abs_diff(minute.0) >= room.window_width());
    let clear =
        minutes_of(Step::Send).map(|sent| sent + room.window_width()).filter(is_clear).map(|it| (it, "jump-clear"));
    let free = minutes_of(Step::Try).map(|tried| (room.free_after(tried), "jump-free"));
    let last = room.limit().0.checked_sub(room.numbers().reply_max).map(|minute| (Minute(minute), "jump-last"));
    let thaw = (room.thaw() > Minute(0)).then_some((room.thaw(), "jump-free"));
    let signal = room.dark(Channel::Phone).spans().map(|span| (*span.end() + 1, "jump-signal"));
    let stops = clear.chain(free).chain(thaw).chain(signal).chain(last).chain([(escape.now(), "jump-now")]);
    stops.filter(|&(minute, _)| escape.now() <= minute && minute <= room.limit()).collect()
}
