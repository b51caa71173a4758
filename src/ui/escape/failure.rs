//! The world in which a timetable fails, played out on the timeline.

use ratatui::layout::Rect;

use super::timeline::{self, Timeline};
use crate::game::Profile;
use crate::rules::escape::{Minute, Plan, Row};
use crate::solve::escape::{Counterexample, Fit, prove, weigh_with_refusals};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Cue};
use crate::ui::keymap::{Act, Scope};
use crate::ui::layout::Cut;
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
        let plan = cx.profile.escape().timetable();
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

    fn act(&mut self, act: Act, cx: &mut Context) {
        let limit = self.plan.room().limit();
        match act {
            Act::Watch => (self.cue, self.minute) = (cx.clock.cue(), limit),
            Act::Left => self.minute.0 = self.minute.0.saturating_sub(1),
            Act::Right => self.minute = limit.min(self.minute + 1),
            Act::Point(minute, _) => self.minute = limit.min(Minute(minute)),
            _ => {}
        }
    }

    fn is_busy(&self, clock: &Clock) -> bool {
        clock.playing(self.cue, SECONDS).is_some()
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, escape, room) = (c.text, cx.profile.escape(), self.plan.room());
        let now = c
            .animation(Some(self.cue), SECONDS)
            .map_or(self.minute, |time| Minute((time / SECONDS * self.minute.0 as f32) as u32));
        let until = self.world.runs_until(room);
        let rows: Vec<Row> = self.plan.rows().iter().copied().filter(|row| row.minute <= until).collect();
        let replies: Vec<Minute> =
            self.world.replies.iter().copied().filter(|&reply| reply <= now.min(until)).collect();
        let label = |code| escape.label(code).to_string();

        c.clear(area, Tone::Paper);
        let (top, bottom) = area.cut_top(timeline::height(room, area.height));
        c.panel(top, &t!(text, "title-failure", code = label(self.world.code)), Tone::Bad);
        let scene = Timeline {
            escape,
            rows: &rows,
            answers: &[],
            replies: &replies,
            now,
            cursor: None,
            focus: now,
            right: Some(self.world.code),
        };
        scene.draw(c, top, &mut self.scroll);

        let played = Plan::new(room, rows.iter().copied().filter(|row| row.minute <= now));
        let evidence = played.map(|played| weigh_with_refusals(&played, &replies, now.min(until))).unwrap_or_default();
        let fitting = evidence.into_iter().filter(|&(_, fit)| fit == Fit::Fits).map(|(code, _)| label(code));
        let (face, words) = c.panel(bottom, &t!(text, "pane-watch"), Tone::Border).cut_left(area.width * 9 / 40);
        c.digits(
            face.inset(2, 1),
            &format!("{:02}", now.0),
            if now == room.limit() { Tone::Bad } else { Tone::Accent },
        );
        let words = words.cut_right(1).0.middle(words.width.min(70), 6);
        let (key, tone) = if now == room.limit() { ("locked-in", Tone::Bad) } else { ("still-fitting", Tone::Accent) };
        let below = c.paragraph(words, &t!(text, key, codes = text.list(fitting)), tone.bold());
        c.paragraph(below.below(1), &text.failure(&self.world, room, label), Tone::Text);
    }
}
