//! The world in which a timetable fails, or in which a safe one takes longest, played out on the timeline.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::timeline::Timeline;
use super::view;
use crate::game::{Escape, Rescue};
use crate::rules::escape::{Minute, Plan};
use crate::solve::escape::{Counterexample, Seen, World, confusions, prove_from, slowest_worlds};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Cue};
use crate::ui::jobs::Task;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, PartScreen};
use crate::ui::theme::Tone;

const SECONDS: f32 = 5.0;

pub struct FailingWorld {
    plan: Plan,
    seen: Seen,
    world: World,
    failure: Option<(Counterexample, Task<Option<Rescue>>)>,
    cue: Cue,
    /// The minute shown once it has played.
    minute: Minute,
    scroll: Minute,
}

impl FailingWorld {
    pub fn open(escape: &Escape, cx: &mut Context) {
        let (plan, seen) = escape.standing();
        let (world, failure) = match prove_from(&plan, &seen) {
            Ok(_) if escape.ending().is_none() => return cx.refuse(t!(cx.text(), "no-failing-world")),
            Ok(_) => (slowest_worlds(&plan, &seen).into_iter().max_by_key(|it| (it.opening, it.known)), None),
            Err(failure) => {
                let (plan, world) = (plan.clone(), failure.world.clone());
                (Some(world.clone()), Some((failure, cx.start(move |cache| Rescue::of(&plan, &world, cache.cancel())))))
            }
        };
        let Some(world) = world else { return };
        let minute = world.opening.min(plan.room().limit());
        cx.open(Self { minute, plan, seen, world, failure, cue: cx.clock.cue(), scroll: Minute(0) })
    }

    fn last_minute(&self) -> Minute {
        self.world.opening.min(self.plan.room().limit())
    }
}

impl PartScreen for FailingWorld {
    type Part = Escape;

    fn scope(&self, _: &Escape) -> Scope {
        Scope::Failure
    }

    fn act(&mut self, intent: Intent, _: &Escape, cx: &mut Context) {
        let limit = self.last_minute();
        match intent {
            Intent::Confirm => cx.close(),
            Intent::Failure => (self.cue, self.minute) = (cx.clock.cue(), limit),
            Intent::Left => self.minute.0 = self.minute.0.saturating_sub(1),
            Intent::Right => self.minute = limit.min(self.minute + 1),
            Intent::Point(minute, _) => self.minute = limit.min(Minute(minute)),
            _ => {}
        }
    }

    fn coach(&self, escape: &Escape, cx: &Context) -> Option<Notice> {
        (self.failure.is_none() && escape.tries().len() == 1 && escape.deduced().is_none())
            .then(|| (Tone::Info, t!(cx.text(), "coach-lucky")))
    }

    fn is_busy(&self, clock: &Clock) -> bool {
        clock.playing(self.cue, SECONDS).is_some()
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, escape: &Escape, _: &Context) {
        let (text, room) = (c.text, self.plan.room());
        let now = c
            .animation(Some(self.cue), SECONDS)
            .map_or(self.minute, |time| Minute((time / SECONDS * self.minute.0 as f32) as u32));
        // Once one code fits, the rest is dropped.
        let until = self.world.known.min(self.last_minute());
        let seen =
            Seen::in_world(&self.plan.until(now.min(until)), self.world.right, &self.world.replies, now.min(until));
        let label = |codes| escape.name(codes);

        c.clear(area, Tone::Paper);
        let [top, bottom] = view::chart_over_words(area, room);
        let (key, tone) =
            if self.failure.is_some() { ("title-failure", Tone::Bad) } else { ("title-worst-world", Tone::Accent) };
        let inside = view::draw_frame(c, top, escape, &t!(text, key, code = label(self.world.right)), tone);
        let (plan, confusions) = (self.plan.until(until), &confusions(&self.plan, &self.seen));
        let timeline =
            Timeline { right: Some(self.world.right), confusions, ..Timeline::still(escape, &plan, seen.replies, now) };
        timeline.draw(c, inside, &mut self.scroll);

        let [face, words] = c
            .panel(bottom, &t!(text, "pane-watch"), Tone::Border)
            .layout(&Layout::horizontal([Length(area.width * 9 / 40), Fill(1)]));
        let tone = if now == room.limit() { Tone::Bad } else { Tone::Accent };
        c.digits(face.inset(2, 1), &format!("{:02}", now.0), tone);
        let words = words.before(1).middle(words.width.min(70), 7);
        let (key, tone) = match now {
            _ if now == self.world.opening => ("out-at-worst", Tone::Good),
            _ if now == room.limit() => ("locked-in", Tone::Bad),
            _ => ("still-fitting", Tone::Accent),
        };
        let codes = text.list(seen.fitting.into_iter().map(label));
        let below = c.paragraph(words, &t!(text, key, codes = codes, minute = now), tone.bold());
        let Some((failure, rescue)) = &self.failure else { return };
        let below = c.paragraph(below, &text.failure(failure, room, label), Tone::Text);
        let advice = match rescue.answer() {
            Some(Some(Rescue { minute, tip })) => t!(text, "rescue-sure", minute = *minute, sure = tip.sure),
            Some(None) if plan.free_at() <= room.limit() => t!(text, "rescue-guess"),
            _ => String::new(),
        };
        c.paragraph(below, &advice, Tone::Teal);
    }
}
