//! The checker's verdict on the timetable.

use ratatui::layout::Rect;

use super::failure::FailingWorld;
use super::timeline;
use crate::game::Profile;
use crate::solve::escape::{Verdict, check, prove};
use crate::text::t;
use crate::ui::art::Prop;
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Act, Scope};
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

/// The proof is instant. Only the exact chance and mean need every world, so they come from the background.
pub struct VerdictPage(Task<Verdict>);

impl VerdictPage {
    pub fn open(cx: &mut Context) {
        let plan = cx.profile.escape().timetable();
        let task = cx.start(move |cancel| check(&plan, cancel));
        cx.open(Self(task));
    }
}

impl Screen for VerdictPage {
    fn scope(&self, profile: &Profile) -> Scope {
        if prove(&profile.escape().timetable()).is_ok() { Scope::Proof } else { Scope::Verdict }
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match act {
            Act::Confirm => cx.close(),
            Act::Watch => FailingWorld::open(cx),
            _ => {}
        }
    }

    fn leaves_tab_lit(&self) -> bool {
        true
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, escape) = (c.text, cx.profile.escape());
        let plan = escape.timetable();
        let exact = |words: &dyn Fn(&Verdict) -> String| match self.0.result() {
            Some(Ok(verdict)) => words(verdict),
            Some(Err(_)) => t!(text, "verdict-too-large"),
            None => t!(text, "verdict-counting"),
        };
        let mut page;
        match prove(&plan) {
            Ok(worst) => {
                page = Page::new(t!(text, "title-safe"), Tone::Good, Some(Prop::DoorOpen));
                page.add(Tone::Good.bold(), t!(text, "verdict-proof", worst = worst));
                page.add(
                    Tone::Text,
                    exact(&|it| {
                        t!(
                            text,
                            "verdict-mean",
                            mean = it.mean.as_ref().map(|mean| text.decimal(mean.to_f64(), 1)).unwrap_or_default()
                        )
                    }),
                );
                if let Some(par) = escape.puzzle().par {
                    page.gap().add(
                        Tone::Accent,
                        t!(text, if worst <= par { "verdict-par-met" } else { "verdict-par-missed" }, par = par),
                    );
                }
            }
            Err(world) => {
                page = Page::new(t!(text, "title-unsafe"), Tone::Bad, Some(Prop::DoorShut));
                page.add(Tone::Bad.bold(), exact(&|it| t!(text, "verdict-unsafe", chance = text.chance(&it.chance))))
                    .gap();
                page.add(Tone::Text, text.failure(&world, plan.room(), |code| escape.label(code).to_string())).gap();
                page.add(Tone::Info, t!(text, "offer-watch"));
            }
        }
        page.draw_docked(c, area, timeline::rows_below(plan.room(), area), &mut Scroll(0));
    }
}
