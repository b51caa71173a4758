//! A hunt's hints, and its skill once it is over. Both are worked out in the background.

use itertools::Itertools;

use crate::game::hunt::{HuntHint, Reviewing, Skill};
use crate::game::{Command, Front, ProfileCommand};
use crate::text::{Say, t};
use crate::ui::jobs::Task;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

/// The hint on its way, and how many commands had been carried out when it was asked for.
#[derive(Default)]
pub struct HuntHints(Option<(Task<Option<HuntHint>>, u64)>);

/// The review that will give the latest hunt its skill. It goes on even if the player leaves the last screen.
#[derive(Default)]
pub struct HuntRating(Option<Task<Skill>>);

impl HuntHints {
    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        if cx.run(Command::TakeAdvice).is_some() {
            let profile = cx.snapshot();
            self.0 = Some((cx.start(move |cache| profile.hint(cache)), cx.commands()));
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
        let (HuntHint { command, why }, text) = (advised?, cx.text());
        let Front::Hunt(hunt) = cx.profile().front() else { return None };
        let what = text.hunt_advice(hunt, &command);
        cx.say(Tone::Magic, [what].into_iter().chain(why.map(|why| why.say(text))).join("\n"));
        Some(command)
    }
}

impl HuntRating {
    pub fn update(&mut self, cx: &mut Context) {
        let profile = cx.snapshot();
        self.0.take_if(|_| profile.unrated_hunt().is_none());
        match (&self.0, profile.unrated_hunt()) {
            (Some(task), _) if let Some(&skill) = task.answer() => _ = cx.run(ProfileCommand::RateHunt(skill)),
            // An old save's last hunt is rated once it is looked at, and not while the game starts.
            (None, Some(hunt)) if matches!(profile.front(), Front::Hunt(_)) => {
                let own = hunt.clone();
                self.0 = Some(cx.start(move |cache| Ok(Reviewing::alone(&own, cache, |_| {})?.skill())));
            }
            _ => {}
        }
    }
}
