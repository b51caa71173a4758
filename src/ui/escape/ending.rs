//! How a room ended: the deduction, the stars, and how the timetable compares.

use ratatui::layout::Rect;

use super::failure::FailingWorld;
use super::files;
use crate::game::{Profile, Reward, Stars};
use crate::rules::escape::Minute;
use crate::solve::escape::{Fit, find_plan, prove};
use crate::text::t;
use crate::ui::art::Prop;
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Act, Scope};
use crate::ui::overlays::{go_on, whats_next};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

pub struct EndingPage {
    planners_best: Task<Option<Minute>>,
    scroll: Scroll,
}

impl EndingPage {
    pub fn open(cx: &mut Context) {
        let room = cx.profile.escape().room();
        let planners_best = cx.start(move |cancel| Ok(find_plan(room, cancel)?.and_then(|plan| prove(&plan).ok())));
        cx.open(Self { planners_best, scroll: Scroll(0) });
    }
}

impl Screen for EndingPage {
    fn scope(&self, profile: &Profile) -> Scope {
        if profile.escape().ending().is_some_and(|ending| ending.stars > Stars::NONE) {
            Scope::RoomWon
        } else {
            Scope::RoomLost
        }
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match act {
            Act::Confirm | Act::OpenPack => {
                go_on(cx.profile.escape().ending().is_some_and(|it| it.rewards.contains(&Reward::Finale)), act, cx)
            }
            Act::Retry => super::retry(cx),
            Act::Watch => FailingWorld::open(cx),
            Act::Save => files::save_plan(cx),
            _ => self.scroll.act(act),
        }
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        Some((
            Tone::Info,
            if self.scope(&cx.profile) == Scope::RoomWon { whats_next(cx) } else { t!(cx.text(), "coach-room-lost") },
        ))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, escape) = (c.text, cx.profile.escape());
        let Some((ending, right)) = escape.ending().zip(escape.revealed()) else { return };
        let label = |code| escape.label(code).to_string();
        let (title, tone, picture) = match (ending.out, ending.worst) {
            (Some(_), Some(_)) => ("title-escaped", Tone::Good, Prop::DoorOpen),
            (Some(_), None) => ("title-lucky", Tone::Fire, Prop::DoorOpen),
            (None, _) => ("title-time-up", Tone::Bad, Prop::DoorShut),
        };
        let mut page = Page::new(t!(text, title), tone, Some(picture));
        let headline = if ending.out.is_some() { "ending-out" } else { "ending-locked" };
        page.add(tone.bold(), t!(text, headline, minute = escape.now(), code = label(right)));
        if escape.deduced().is_some() {
            for (code, fit) in escape.evidence().into_iter().filter(|&(_, fit)| fit != Fit::Fits) {
                page.add(Tone::Faint, text.fit(label(code), fit));
            }
        }
        page.gap();
        let optional = |minute: Option<Minute>| minute.map_or_else(|| "-".to_owned(), |minute| minute.to_string());
        let (par, best) = (
            optional(escape.puzzle().par),
            self.planners_best.answer().map_or_else(|| "…".to_owned(), |&best| optional(best)),
        );
        match prove(&escape.timetable()) {
            Ok(worst) => page.add(Tone::Text, t!(text, "ending-figures", worst = worst, par = par, best = best)),
            Err(world) => {
                page.add(Tone::Text, t!(text, "ending-unsafe", story = text.failure(&world, escape.room(), label)))
            }
        };
        page.gap().add_stars(ending.stars, "star-room", text).gap().add_rewards(&ending.rewards, text).draw(
            c,
            area,
            &mut self.scroll,
        );
    }
}
