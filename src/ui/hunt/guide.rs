//! A hunt's hints, which are worked out in the background.

use crate::game::Command;
use crate::text::t;
use crate::ui::jobs::Task;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

/// The hint on its way, and how many commands had been carried out when it was asked for.
#[derive(Default)]
pub struct HuntHints(Option<(Task<Option<Command>>, u64)>);

impl HuntHints {
    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        if cx.run(Command::TakeAdvice).is_some() {
            let profile = cx.snapshot();
            self.0 = Some((cx.start(move |cache| profile.advice(cache)), cx.commands()));
            cx.say(Tone::Magic, t!(cx.text(), "thinking"));
        }
    }

    /// Once the hint is there, it is told and returned. A player who has moved on meanwhile does not get it.
    pub fn take_hint(&mut self, cx: &mut Context) -> Option<Command> {
        self.0.take_if(|(_, asked_at)| *asked_at != cx.commands());
        let (task, _) = self.0.take_if(|(task, _)| task.result().is_some())?;
        let Some(advised) = task.answer().cloned() else {
            cx.refuse(t!(cx.text(), "hint-unknown"));
            return None;
        };
        let advised = advised?;
        cx.say(Tone::Magic, cx.text().hunt_advice(cx.profile().latest_hunt()?, &advised));
        Some(advised)
    }
}
