//! Playing a room again, from the start or from an earlier minute.

use super::EscapeTab;
use crate::game::{Escape, RetryCommand};
use crate::rules::escape::Minute;
use crate::text::t;
use crate::ui::overlays::Message;
use crate::ui::screen::{Context, PartScreen};
use crate::ui::theme::Tone;

impl EscapeTab {
    /// It goes to the cursor if that is in the past, and otherwise to where the sure way out was lost.
    pub(super) fn go_back(&mut self, escape: &Escape, cx: &mut Context) {
        self.pause();
        match Some(self.editor.minute).filter(|&minute| minute < escape.now()).or(self.lost_at()) {
            Some(minute) => {
                self.editor.minute = minute;
                practise_from(minute, escape, cx)
            }
            None => cx.refuse(t!(cx.text(), "go-back-where")),
        }
    }
}

/// It asks first if that gives up the attempt's stars.
pub(super) fn practise_from(minute: Minute, escape: &Escape, cx: &mut Context) {
    let go = move |cx: &mut Context| {
        if cx.run_and_close(RetryCommand::FromMinute(minute)) {
            cx.say(Tone::Info, t!(cx.text(), "gone-back", n = minute));
        }
    };
    let is_at_stake = !escape.is_practice() && escape.ending().is_none();
    Message::confirm_if(is_at_stake, t!(cx.text(), "confirm-go-back", n = minute), go, cx);
}

pub(super) fn retry(cx: &mut Context) {
    cx.run(RetryCommand::Room);
    cx.close_all();
    let key = if cx.profile().escape().is_some_and(Escape::is_blank) { "room-restarted" } else { "room-rewound" };
    cx.say(Tone::Info, t!(cx.text(), key));
}
