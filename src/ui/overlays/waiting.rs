//! A room being made in the background. Backing out cancels it.

use ratatui::layout::Rect;

use crate::game::{Command, Profile, Puzzle};
use crate::solve::{Cancel, Unsolved};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Act, Scope};
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

pub struct Waiting(Task<Puzzle>);

impl Waiting {
    pub fn for_room(cx: &mut Context, make: impl FnOnce(&Cancel) -> Result<Puzzle, Unsolved> + Send + 'static) {
        let task = cx.start(make);
        cx.open(Self(task));
    }
}

impl Screen for Waiting {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Waiting
    }

    fn act(&mut self, _: Act, _: &mut Context) {}

    fn update(&mut self, cx: &mut Context) {
        if let Some(puzzle) = self.0.answer() {
            cx.run(Command::EnterRoom(puzzle.clone()));
            if puzzle.par.is_none() {
                cx.refuse(t!(cx.text(), "refusal-no-plan"));
            }
            cx.close_all();
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        Page::new(t!(c.text, "title-waiting"), Tone::Info, None).add(Tone::Text, t!(c.text, "waiting-room")).draw(
            c,
            area,
            &mut Scroll(0),
        );
    }
}
