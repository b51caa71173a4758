//! The world in which a timetable fails, played out on the timeline.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::timeline::Timeline;
use super::view;
use crate::game::Profile;
use crate::rules::escape::{Minute, Plan, Row};
use crate::solve::escape::{Counterexample, Fit, confusions, prove, weigh_with_refusals};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Cue};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;

const SECONDS: f32 = 5.0;

pub struct FailingWorld {
    plan: Plan,
    world: Counterexample,
    cue: Cue,
    /// The minute shown once it has played.
    minute: Minute,
    scroll: Minute,
}

impl FailingWorld {
    pub fn open(cx: &mut Context) {
        let plan = cx.escape().timetable();
        match prove(&plan) {
            Ok(_) => cx.refuse(t!(cx.text(), "no-failing-world")),
            Err(world) => {
                cx.open(Self { minute: plan.room().limit(), plan, world, cue: cx.clock.cue(), scroll: Minute(0) })
            }
        }
    }
}

impl Screen for FailingWorld {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Failure
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let limit = self.plan.room().limit();
        match intent {
            Intent::Confirm => cx.close(),
            Intent::Failure => (self.cue, self.minute) = (cx.clock.cue(), limit),
            Intent::Left => self.minute.0 = self.minute.0.saturating_sub(1),
            Intent::Right => self.minute = limit.min(self.minute + 1),
            Intent::Point(minute, _) => self.minute = limit.min(Minute(minute)),
            _ => {}
        }
    }

    fn is_busy(&self, clock: &Clock) -> bool {
        clock.playing(self.cue, SECONDS).is_some()
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, escape, room) = (c.text, cx.escape(), self.plan.room());
        let now = c
            .animation(Some(self.cue), SECONDS)
            .map_or(self.minute, |time| Minute((time / SECONDS * self.minute.0 as f32) as u32));
        let until = self.world.runs_until(room);
        let rows: Vec<Row> = self.plan.rows().iter().copied().filter(|row| row.minute <= until).collect();
        let replies: Vec<Minute> =
            self.world.replies.iter().copied().filter(|&reply| reply <= now.min(until)).collect();
        let label = |code| escape.label(code).to_string();

        c.clear(area, Tone::Paper);
        let [top, bottom] = view::chart_over_words(area, room);
        let inside =
            view::draw_frame(c, top, escape, &t!(text, "title-failure", code = label(self.world.code)), Tone::Bad);
        if let Ok(plan) = Plan::new(room, rows.iter().copied()) {
            let confusions = &confusions(&self.plan);
            let timeline = Timeline {
                right: Some(self.world.code),
                confusions,
                ..Timeline::still(escape, &plan, replies.clone(), now)
            };
            timeline.draw(c, inside, &mut self.scroll);
        }

        let played = Plan::new(room, rows.iter().copied().filter(|row| row.minute <= now));
        let evidence = played.map(|played| weigh_with_refusals(&played, &replies, now.min(until))).unwrap_or_default();
        let fitting = evidence.into_iter().filter(|&(_, fit)| fit == Fit::Fits).map(|(code, _)| label(code));
        let [face, words] = c
            .panel(bottom, &t!(text, "pane-watch"), Tone::Border)
            .layout(&Layout::horizontal([Length(area.width * 9 / 40), Fill(1)]));
        c.digits(
            face.inset(2, 1),
            &format!("{:02}", now.0),
            if now == room.limit() { Tone::Bad } else { Tone::Accent },
        );
        let words = words.before(1).middle(words.width.min(70), 6);
        let (key, tone) = if now == room.limit() { ("locked-in", Tone::Bad) } else { ("still-fitting", Tone::Accent) };
        let below = c.paragraph(words, &t!(text, key, codes = text.list(fitting)), tone.bold());
        c.paragraph(below.below(1), &text.failure(&self.world, room, label), Tone::Text);
    }
}
