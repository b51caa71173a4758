//! A tale's pars being worked out in the background. Backing out cancels it.

use std::path::PathBuf;

use ratatui::layout::Rect;

use crate::formats::tale::Tale;
use crate::game::{Profile, ProfileCommand, Refusal, SolvedTale};
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::overlays::Message;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Page;

pub struct Opening {
    tale: Tale,
    file: Option<PathBuf>,
    is_draft: bool,
    solved: Task<SolvedTale>,
}

impl Opening {
    pub fn of(tale: Tale, file: Option<PathBuf>, cx: &mut Context) {
        Self::start(tale, file, false, cx);
    }

    pub(super) fn of_a_draft(tale: Tale, file: PathBuf, cx: &mut Context) {
        Self::start(tale, Some(file), true, cx);
    }

    fn start(tale: Tale, file: Option<PathBuf>, is_draft: bool, cx: &mut Context) {
        let own = tale.clone();
        let solved = cx.start(move |cache| SolvedTale::of(&own, cache.cancel()));
        cx.open(Self { tale, file, is_draft, solved });
    }
}

impl Screen for Opening {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Waiting
    }

    fn act(&mut self, _: Intent, _: &mut Context) {}

    fn update(&mut self, cx: &mut Context) {
        if let Some(&Err(unsolved)) = self.solved.result() {
            cx.close();
            cx.refuse(Refusal::from(unsolved).say(cx.text()));
        }
        let Some(solved) = self.solved.answer().cloned().map(Box::new) else { return };
        let (text, id, stuck) =
            (cx.text(), solved.id, solved.chapters.iter().position(|it| it.can_be_won(None) == Some(false)));
        cx.close_all();
        cx.setup.folder.missing_outlines(cx.profile()).into_iter().for_each(|outlines| _ = cx.run(outlines));
        let command = if self.is_draft { ProfileCommand::ReloadTale(solved) } else { ProfileCommand::OpenTale(solved) };
        if cx.run(command).is_none() {
            return;
        }
        cx.seen.tale_file = self.file.take().map(|file| (id, file)).or(cx.seen.tale_file.take());
        cx.seen.tale_chapter = cx.profile().tales().open().filter(|_| self.is_draft).map(|it| (id, it.index()));
        if let Some(index) = stuck {
            cx.refuse(t!(text, "tale-unwinnable", n = index + 1));
        } else if self.is_draft {
            cx.say(Tone::Good, t!(text, "tale-reloaded"));
        }
        if let Err(error) = cx.setup.folder.keep_tale(&self.tale) {
            cx.open(Message::alert(t!(text, "save-side-failed", cause = error.say(text))));
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        Page::draw_waiting(c, area, t!(c.text, "waiting-tale"));
    }
}
