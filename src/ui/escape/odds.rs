//! Each code's chance of being the right one, worked out in the background as the minutes pass.

use crate::game::Escape;
use crate::rules::escape::{Codes, Minute, Plan};
use crate::solve::escape::{Fraction, Seen};
use crate::ui::jobs::Task;
use crate::ui::screen::Context;

type Chances = Vec<(Codes, Fraction)>;

#[derive(Default)]
pub struct LiveOdds {
    asked: Option<((Plan, Seen), Task<Chances>)>,
    /// The last answer stays on the screen while the next is worked out, so that the bars do not blink.
    earlier: Chances,
}

impl LiveOdds {
    pub fn update(&mut self, escape: &Escape, minute: Minute, cx: &mut Context) {
        let question = (escape.as_played().until(minute), escape.seen_at(minute));
        if self.asked.as_ref().is_none_or(|(asked, _)| *asked != question) {
            self.earlier = self.chances().to_vec();
            let escape = escape.clone();
            self.asked = Some((question, cx.start(move |cache| escape.odds_at(minute, cache.cancel()))));
        }
    }

    /// It is empty before the first answer, and where a plan has too many worlds to count.
    pub fn chances(&self) -> &[(Codes, Fraction)] {
        match self.asked.as_ref().and_then(|(_, task)| task.result()) {
            Some(answer) => answer.as_deref().unwrap_or_default(),
            None => &self.earlier,
        }
    }
}
