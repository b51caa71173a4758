//! What the tab and its pages all ask about the fight in front, or do to it.

use crate::game::{Duel, RetryCommand};
use crate::text::t;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

pub fn retry(cx: &mut Context) {
    cx.run(RetryCommand::Fight);
    cx.close_all();
    cx.say(Tone::Info, t!(cx.text(), "fight-restarted"));
}

/// Why the current fight has no odds.
pub fn unsolved(duel: &Duel, cx: &Context) -> String {
    let pending = cx.odds().solving(duel.fight().matchup()).is_none_or(|task| task.result().is_none());
    t!(cx.text(), if pending { "solving" } else { "too-large-to-solve" })
}
