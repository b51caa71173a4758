//! Hints, in steps: the idea, the first rows, a full plan.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::view::Places;
use crate::game::{Command, Hint, Profile, RoomSource};
use crate::rules::escape::Row;
use crate::text::t;
use crate::ui::art::Prop;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

pub struct Hints(Scroll);

impl Hints {
    pub fn open(cx: &mut Context) {
        cx.run(Command::TakeHint(Hint::Idea));
        cx.open(Self(Scroll(0)));
    }
}

impl Screen for Hints {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Hints
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        self.0.act(intent);
        if intent != Intent::Confirm {
            return;
        }
        let escape = cx.escape();
        match escape.hint() {
            Hint::None | Hint::Idea => drop(cx.run(Command::TakeHint(Hint::FirstRows))),
            Hint::FirstRows => drop(cx.run(Command::TakeHint(Hint::FullPlan))),
            Hint::FullPlan => {
                let rows = escape.puzzle().par_plan.clone();
                if !escape.is_untouched() {
                    cx.run(Command::RetryRoom);
                }
                cx.run(Command::TakeHint(Hint::FullPlan));
                cx.run(Command::Schedule(rows));
                cx.close();
            }
        }
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn leaves_tab_lit(&self) -> bool {
        true
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, escape) = (c.text, cx.escape());
        let idea = match escape.puzzle().source {
            RoomSource::Listed(room) => text.about_room("idea", room),
            _ => t!(text, "idea-any"),
        };
        let mut page = Page::new(t!(text, "title-hint"), Tone::Magic, Some(Prop::Dandelion));
        page.add(Tone::Text, idea).gap();
        let groups: Vec<(usize, &Row)> = escape.puzzle().par_plan.iter().dedup_with_count().collect();
        let (shown, offer) = match escape.hint() {
            Hint::None | Hint::Idea => (0, "hint-offer-rows"),
            Hint::FirstRows => (groups.len().div_ceil(2), "hint-offer-plan"),
            Hint::FullPlan if escape.is_untouched() => (groups.len(), "hint-offer-place"),
            Hint::FullPlan => (groups.len(), "hint-offer-restart"),
        };
        let rows: Vec<Row> = groups[..shown].iter().flat_map(|&(copies, &row)| vec![row; copies]).collect();
        if !rows.is_empty() {
            page.add(Tone::Accent, text.rows(&rows, |code| escape.label(code).to_string()).join(" "));
        }
        if shown > 0 {
            page.gap();
        }
        page.add(Tone::Info, t!(text, offer));
        page.draw_docked(c, area, area.bottom() - Places::of(area, escape.room()).chart.bottom(), &mut self.0);
    }
}
