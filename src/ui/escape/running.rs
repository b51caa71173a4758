//! The watch as it runs in real time.

use std::time::Duration;

use super::EscapeTab;
use crate::game::{Escape, RoomCommand};
use crate::text::t;
use crate::ui::screen::{Context, PartScreen};
use crate::ui::theme::Tone;

/// Game minutes a second while a reply could come.
pub(super) const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
/// The watch runs this many times as fast through the other minutes.
const HURRY: u32 = 4;
/// A longer gap between frames means that the machine slept, and that time is not the player's.
const LONGEST_GAP: Duration = Duration::from_secs(1);

impl EscapeTab {
    pub(super) fn toggle_watch(&mut self, cx: &mut Context) {
        if self.next_minute.take().is_none() {
            self.editor.follows_watch = true;
            self.pass_a_minute(cx.clock.now, cx);
        }
    }

    pub(super) fn set_speed(&mut self, speed: usize, cx: &mut Context) {
        self.speed = speed.min(SPEEDS.len() - 1);
        cx.say(Tone::Info, t!(cx.text(), "watch-speed", n = SPEEDS[self.speed]));
    }

    /// Lets every minute pass that has fallen due.
    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        while let Some(due) = self.next_minute.filter(|&due| due <= cx.clock.now) {
            let due = if cx.clock.now - due > LONGEST_GAP { cx.clock.now } else { due };
            self.pass_a_minute(due, cx);
        }
    }

    /// Lets a minute pass, and sets the watch for the next. It hurries unless a reply could come then.
    fn pass_a_minute(&mut self, due: Duration, cx: &mut Context) {
        self.next_minute = Some(due);
        self.perform(RoomCommand::Wait(1).into(), cx);
        let is_expectant = cx.profile().escape().is_some_and(Escape::expects_a_reply);
        self.minute_length = Duration::from_secs(1) / (SPEEDS[self.speed] * if is_expectant { 1 } else { HURRY });
        self.next_minute = self.next_minute.map(|due| due + self.minute_length);
    }
}
