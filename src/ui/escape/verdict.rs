//! The live verdict on the timetable.

use itertools::Itertools;

use crate::game::Escape;
use crate::rules::escape::{Minute, Plan, Step};
use crate::solve::Cancel;
use crate::solve::escape::{Confusion, Counterexample, Failure, Fraction, Verdict, check, confusions, prove};
use crate::text::{Text, t};
use crate::ui::jobs::Task;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

pub struct LiveVerdict {
    pub plan: Plan,
    proof: Result<Minute, Counterexample>,
    pub confusions: Vec<Confusion>,
    figures: Figures,
}

/// The proof is instant. The exact chance of a tangled plan is not, so it comes from the background.
enum Figures {
    Ready(Option<Verdict>),
    Counting(Task<Verdict>),
}

impl LiveVerdict {
    pub fn of(plan: Plan, cx: &mut Context) -> Self {
        let room = plan.room();
        let is_small = room.limit().0 <= 120
            && plan.rows().len() <= 40
            && room.codes().all(|code| plan.sends(code).iter().dedup().count() <= 2);
        let figures = if is_small {
            Figures::Ready(check(&plan, &Cancel::new()).ok())
        } else {
            let own = plan.clone();
            Figures::Counting(cx.start(move |cache| check(&own, cache.cancel())))
        };
        Self { proof: prove(&plan), confusions: confusions(&plan), figures, plan }
    }

    pub fn is_safe(&self) -> bool {
        self.proof.is_ok()
    }

    pub fn exits(&self) -> &[(Minute, Fraction)] {
        self.figures().map_or(&[], |verdict| &verdict.exits)
    }

    pub fn line(&self, escape: &Escape, text: Text) -> (Tone, String) {
        let is_counting = matches!(&self.figures, Figures::Counting(task) if task.result().is_none());
        let unknown = || if is_counting { "…" } else { "?" }.to_owned();
        let label = |code| escape.label(code).to_string();
        let world = match &self.proof {
            Ok(worst) => {
                let mean = self
                    .figures()
                    .and_then(|it| it.mean.as_ref())
                    .map_or_else(unknown, |it| text.decimal(it.to_f64(), 1));
                return (Tone::Good, format!("✓ {}", t!(text, "live-safe", worst = *worst, mean = mean)));
            }
            Err(_) if self.plan.rows().is_empty() => return (Tone::Faint, t!(text, "live-empty")),
            Err(world) => world,
        };
        let chance = self.figures().map_or_else(unknown, |verdict| text.chance(&verdict.chance));
        let clash = self.confusions.iter().find(|it| !it.minutes.is_empty()).or(self.confusions.first());
        let tries = self.plan.rows().iter().filter(|row| row.action == Step::Try).map(|row| row.minute);
        let too_soon = tries.tuple_windows().find(|&(first, second)| second < self.plan.room().free_after(first));
        let cause = match (clash, world.reason) {
            _ if let Some((first, second)) = too_soon => {
                t!(text, "live-too-soon", minute = second, free = self.plan.room().free_after(first))
            }
            (Some(Confusion { codes: [one, other], minutes }), _) => match minutes.first().zip(minutes.last()) {
                Some((first, last)) => {
                    let (from, to) = (*first.start(), *last.end());
                    let when = if from == to { from.to_string() } else { format!("{from}-{to}") };
                    t!(text, "live-alike", one = label(*one), other = label(*other), when = when)
                }
                None => t!(text, "live-silent", one = label(*one), other = label(*other)),
            },
            (None, Failure::Jammed { free, .. }) => t!(text, "live-jammed", free = free),
            (None, Failure::Ambiguous { rival }) => {
                t!(text, "live-silent", one = label(world.code), other = label(rival))
            }
        };
        (Tone::Fire, format!("✗ {}", t!(text, "live-unsafe", chance = chance, cause = cause)))
    }

    fn figures(&self) -> Option<&Verdict> {
        match &self.figures {
            Figures::Ready(verdict) => verdict.as_ref(),
            Figures::Counting(task) => task.answer(),
        }
    }
}
