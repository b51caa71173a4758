//! Hints, in steps: the idea, the first rows, a full plan. In live play, the last two are the next move.

use ratatui::layout::Rect;

use super::view::Places;
use crate::game::{Escape, Hint, RetryCommand, RoomCommand, Tip};
use crate::text::t;
use crate::ui::art::Prop;
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::screen::{Context, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

pub struct Hints {
    scroll: Scroll,
    tip: Task<Option<Tip>>,
}

impl Hints {
    pub fn open(escape: &Escape, cx: &mut Context) {
        cx.run(RoomCommand::TakeHint(Hint::Idea));
        let escape = escape.clone();
        let tip = cx.start(move |cache| escape.tip(cache.cancel()));
        cx.open(Self { scroll: Scroll(0), tip });
    }

    /// What to do from here, in words, once it is known.
    fn next_move(&self, escape: &Escape, cx: &Context) -> String {
        let text = cx.text();
        match self.tip.result() {
            None => "…".to_owned(),
            Some(Ok(Some(_))) if let Some(codes) = escape.only_fit() => {
                t!(text, "hint-only-fit", code = escape.name(codes))
            }
            Some(Ok(Some(tip))) => {
                t!(text, "hint-from-here", sure = tip.sure, what = text.tip(tip, |codes| escape.name(codes)))
            }
            Some(Ok(None)) => t!(text, "hint-no-way"),
            Some(Err(_)) => t!(text, "hint-unknown"),
        }
    }

    /// A room that is too large for the live solver falls back on its timetable.
    fn is_move_by_move(&self, escape: &Escape) -> bool {
        escape.is_judged_live() && !(matches!(self.tip.result(), Some(Err(_))) && escape.solved_room().par.is_some())
    }

    fn take_next_move(&self, escape: &Escape, cx: &mut Context) {
        match self.tip.answer() {
            _ if matches!(self.tip.result(), Some(Err(_))) => cx.refuse(t!(cx.text(), "hint-unknown")),
            _ if escape.hint() < Hint::FirstRows => return drop(cx.run(RoomCommand::TakeHint(Hint::FirstRows))),
            Some(Some(tip)) if escape.still_planning().is_ok() => drop(cx.run(RoomCommand::Schedule(tip.rows.clone()))),
            _ => {}
        }
        cx.close();
    }
}

impl PartScreen for Hints {
    type Part = Escape;

    fn scope(&self, _: &Escape) -> Scope {
        Scope::Hints
    }

    fn act(&mut self, intent: Intent, escape: &Escape, cx: &mut Context) {
        self.scroll.act(intent);
        if intent != Intent::Confirm {
            return;
        }
        if self.is_move_by_move(escape) {
            return self.take_next_move(escape, cx);
        }
        match escape.hint() {
            Hint::None | Hint::Idea => drop(cx.run(RoomCommand::TakeHint(Hint::FirstRows))),
            Hint::FirstRows => drop(cx.run(RoomCommand::TakeHint(Hint::FullPlan))),
            Hint::FullPlan => {
                let rows = escape.solved_room().par_plan.clone();
                if !escape.is_untouched() {
                    cx.run(RetryCommand::Room);
                }
                cx.run(RoomCommand::TakeHint(Hint::FullPlan));
                cx.run(RoomCommand::Schedule(rows));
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

    fn draw(&mut self, c: &mut Canvas, area: Rect, escape: &Escape, cx: &Context) {
        let text = c.text;
        let speaker = text.speaker(escape.solved_room());
        let portrait = (speaker == t!(text, "dandelion")).then_some(Prop::Dandelion);
        let mut page = Page::new(t!(text, "title-hint", speaker = speaker), Tone::Magic, portrait);
        page.add(Tone::Text, text.idea(escape.solved_room())).gap();
        let plan = &escape.solved_room().par_plan;
        if escape.hint() >= Hint::FirstRows && (self.is_move_by_move(escape) || !escape.is_untouched()) {
            page.add(Tone::Teal, self.next_move(escape, cx)).gap();
        }
        let (rows, offer) = match escape.hint() {
            Hint::None | Hint::Idea if self.is_move_by_move(escape) => (Vec::new(), "hint-offer-move"),
            _ if self.is_move_by_move(escape) => (Vec::new(), "hint-offer-take"),
            Hint::None | Hint::Idea => (Vec::new(), "hint-offer-rows"),
            Hint::FirstRows => (escape.solved_room().first_rows(), "hint-offer-plan"),
            Hint::FullPlan if escape.is_untouched() => (plan.clone(), "hint-offer-place"),
            Hint::FullPlan => (plan.clone(), "hint-offer-restart"),
        };

        if !rows.is_empty() {
            page.add(Tone::Accent, text.rows(&rows, |codes| escape.name(codes)).join(" ")).gap();
        }
        page.add(Tone::Info, t!(text, offer));
        page.draw_docked(c, area, area.bottom() - Places::of(area, escape.room()).chart.bottom(), &mut self.scroll);
    }
}
