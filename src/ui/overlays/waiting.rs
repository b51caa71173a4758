//! A room being made in the background. Backing out cancels it.

use ratatui::layout::Rect;

use crate::game::{CampaignCommand, Mode, Profile, ProfileCommand, Refusal, RoomChoice, SolvedRoom};
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::screen::{Context, Screen};
use crate::ui::widgets::Page;

pub struct Waiting(RoomChoice, Task<SolvedRoom>);

impl Waiting {
    pub fn for_room(choice: RoomChoice, cx: &mut Context) {
        let (content, choice) = (cx.profile().content(), choice.for_one_who_met(cx.profile().progress().rules_met()));
        let task = cx.start(move |cache| cache.solved_room(choice, content));
        cx.open(Self(choice, task));
    }
}

impl Screen for Waiting {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Waiting
    }

    fn act(&mut self, _: Intent, _: &mut Context) {}

    fn update(&mut self, cx: &mut Context) {
        if let Some(&Err(unsolved)) = self.1.result() {
            cx.close();
            cx.refuse(Refusal::from(unsolved).say(cx.text()));
        } else if let Some(puzzle) = self.1.answer() {
            cx.run(ProfileCommand::Switch(Mode::Campaign));
            cx.run(CampaignCommand::EnterRoom(self.0));
            if puzzle.par.is_none() {
                cx.refuse(t!(cx.text(), if puzzle.is_impossible() { "room-impossible" } else { "room-unknown" }));
            }
            cx.close_all();
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        Page::draw_waiting(c, area, t!(c.text, "waiting-room"));
    }
}
