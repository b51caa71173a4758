//! The verdict on what remains of the timetable, given what has been seen, and the sure minute beside it.

use crate::game::{Escape, SolverCache};
use crate::rules::escape::{Minute, Plan};
use crate::solve::Unsolved;
use crate::solve::escape::{
    Confusion, Counterexample, Failure, Position, Seen, Verdict, check_from, confusions, prove_from,
};
use crate::text::{Text, t};
use crate::ui::canvas::width;
use crate::ui::jobs::Task;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

pub struct LiveVerdict {
    pub standing: (Plan, Seen),
    proof: Result<Minute, Counterexample>,
    pub confusions: Vec<Confusion>,
    /// The proof is instant. The exact chance of a tangled plan is not, so it comes from the background.
    figures: Task<Verdict>,

    sure: Option<SureMinute>,
}

struct SureMinute {
    task: Task<Outlook>,
    /// The last answer is shown for the moment that the task takes, so that the line does not blink each minute.
    before: Option<Outlook>,
}

/// What a live player can still be sure of.
#[derive(Clone, Copy)]
struct Outlook {
    /// The sure minute of someone who keeps to the rows on the chart.
    as_planned: Option<Minute>,
    /// There is a sure way out from here, whether or not those rows keep to it.
    is_open: bool,
    /// The minute of the move that lost the sure way, if one did.
    lost_at: Option<Minute>,
}

impl SureMinute {
    fn shown(&self) -> Option<Outlook> {
        self.task.result().map_or(self.before, |result| result.ok())
    }
}

impl Outlook {
    fn of(escape: &Escape, position: &Position, cache: &SolverCache) -> Result<Self, Unsolved> {
        let is_open = cache.sure_minute(escape.room(), position)?.is_some();
        let slip = if is_open { None } else { escape.slip(cache.cancel()).ok().flatten() };
        Ok(Self { as_planned: escape.sure_minute_as_planned(cache)?, is_open, lost_at: slip.map(|slip| slip.minute) })
    }
}

impl LiveVerdict {
    pub fn of(standing: (Plan, Seen), earlier: Option<Self>, escape: &Escape, cx: &mut Context) -> Self {
        let (plan, seen) = &standing;
        let (own_plan, own_seen) = standing.clone();
        let figures = cx.start(move |cache| check_from(&own_plan, &own_seen, cache.cancel()));

        // Until a classic room's watch starts, only the timetable is in question.
        let position = escape.position().filter(|_| escape.is_judged_live() || !escape.is_untouched());
        let sure = position.map(|position| {
            let escape = escape.clone();
            let task = cx.start(move |cache| Outlook::of(&escape, &position, cache));
            SureMinute { task, before: earlier.and_then(|it| it.sure?.shown()) }
        });
        Self { proof: prove_from(plan, seen), confusions: confusions(plan, seen), figures, sure, standing }
    }

    pub fn is_safe(&self) -> bool {
        self.proof.is_ok()
    }

    pub fn lost_at(&self) -> Option<Minute> {
        self.sure.as_ref()?.shown()?.lost_at
    }

    pub fn sure_minute(&self, escape: &Escape, text: Text) -> Option<(Tone, String)> {
        escape.still_planning().ok()?;
        let Outlook { as_planned: sure, is_open, .. } = self.sure.as_ref()?.shown()?;
        // A safe plan's own verdict says all that there is to say, unless deciding live is quicker.
        if self.proof.as_ref().is_ok_and(|&worst| Some(worst) == sure) {
            return None;
        }
        let tone = match sure {
            None => Tone::Bad,
            Some(minute) if escape.solved_room().par.is_some_and(|par| minute > par) => Tone::Fire,
            Some(_) => Tone::Teal,
        };
        let words = match sure {
            // Beside a plan that can fail, a bare promise of a way out would seem to speak of that plan.
            Some(minute) if !self.is_safe() && !escape.is_blank() => t!(text, "sure-with-more", minute = minute),
            _ => text.sure_minute(sure, is_open && !escape.scheduled().is_empty()),
        };
        Some((tone, words))
    }

    /// As much as fits in so many columns.
    pub fn line(&self, escape: &Escape, text: Text, columns: u16) -> (Tone, String) {
        if escape.is_judged_live() && escape.still_planning().is_err() {
            let key = if escape.ending().is_some() { "live-over" } else { "live-one-fits" };
            return (Tone::Faint, t!(text, key, minute = escape.now().max(escape.padlock_free_at())));
        }
        let is_counting = self.figures.result().is_none();
        let unknown = || if is_counting { "…" } else { "?" }.to_owned();
        let fitting = |full: String, short: String| if width(&full) + 2 <= columns { full } else { short };
        match &self.proof {
            Ok(worst) => {
                let words = fitting(t!(text, "live-safe", worst = *worst), t!(text, "live-safe-short", worst = *worst));
                (Tone::Good, format!("✓ {words}"))
            }
            Err(_) if self.standing.0.rows().is_empty() => (Tone::Faint, t!(text, "live-empty")),
            Err(_) if escape.is_played_by_ear() && self.too_soon(escape).is_none() => {
                (Tone::Faint, t!(text, "live-open"))
            }
            Err(world) => {
                let chance =
                    self.figures.answer().map_or_else(unknown, |verdict| text.percent(verdict.chance.to_f64(), 1));
                let full = t!(text, "live-unsafe", chance = &chance, cause = self.cause(world, escape, text));
                (Tone::Fire, format!("✗ {}", fitting(full, t!(text, "live-unsafe-short", chance = chance))))
            }
        }
    }

    /// A try still to come that will find the padlock jammed, with the minute at which it would be free.
    fn too_soon(&self, escape: &Escape) -> Option<(Minute, Minute)> {
        let (plan, seen) = &self.standing;
        let frees =
            [plan.room().thaw()].into_iter().chain(plan.tries().map(|(row, _)| escape.room().free_after(row.minute)));
        plan.tries().map(|(row, _)| row.minute).zip(frees).find(|&(minute, free)| minute >= seen.now && minute < free)
    }

    fn cause(&self, world: &Counterexample, escape: &Escape, text: Text) -> String {
        let name = |codes| escape.name(codes);
        let clash = self.confusions.iter().find(|it| !it.minutes.is_empty()).or(self.confusions.first());
        match (clash, world.reason) {
            _ if let Some((minute, free)) = self.too_soon(escape) => {
                t!(text, "live-too-soon", minute = minute, free = free)
            }
            (Some(Confusion { codes: [one, other], minutes }), _) => match minutes.first().zip(minutes.last()) {
                Some((first, last)) => {
                    let (from, to) = (*first.start().min(last.start()), *last.end().max(first.end()));
                    let when = if from == to { from.to_string() } else { format!("{from}-{to}") };
                    t!(text, "live-alike", one = name(*one), other = name(*other), when = when)
                }
                None => t!(text, "live-silent", one = name(*one), other = name(*other)),
            },
            (None, Failure::Jammed { free, .. }) => t!(text, "live-jammed", free = free),
            (None, Failure::Ambiguous { .. }) => {
                t!(text, "live-silent", one = name(world.world.right), other = name(world.world.rival))
            }
        }
    }
}
