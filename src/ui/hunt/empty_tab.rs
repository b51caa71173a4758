//! What a tab shows before a hunt's first room or fight, and in a tale's chapter that lacks one.

use ratatui::layout::Rect;

use crate::game::{Front, Profile, ProfileCommand, Tab};
use crate::text::t;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

#[derive(Default)]
pub struct EmptyTab;

impl Screen for EmptyTab {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::EmptyTab
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        match cx.snapshot().front() {
            _ if intent != Intent::Confirm => {}
            Front::Campaign => {}
            Front::Tale(tale) => _ = cx.run(ProfileCommand::Show(tale.tab())),
            Front::Puzzle(attempt) => _ = cx.run(ProfileCommand::Show(attempt.puzzle.tab())),
            Front::Hunt(hunt) => super::go_back(hunt, cx),
        }
    }

    fn matters(&self, binding: &Binding, cx: &Context) -> bool {
        binding.name != "hint" || cx.profile().allowed().direct_hints
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        match cx.profile().front() {
            Front::Campaign => None,
            Front::Puzzle(_) => Some((Tone::Info, t!(cx.text(), "coach-puzzle-gap"))),
            Front::Hunt(_) => Some((Tone::Info, super::way_back(cx))),
            Front::Tale(_) => Some((Tone::Info, t!(cx.text(), "coach-tale-gap"))),
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let tab = cx.profile().tab();
        let (picture, key) = match (tab, cx.profile().front()) {
            (_, Front::Puzzle(_)) => ("camp", "puzzle-elsewhere"),
            (Tab::Escape, Front::Tale(_)) => ("gate", "tale-no-room"),
            (_, Front::Tale(_)) => ("camp", "tale-no-fight"),
            (Tab::Escape, Front::Campaign | Front::Hunt(_)) => ("gate", "interlude-room"),
            (_, Front::Campaign | Front::Hunt(_)) => ("camp", "interlude-fight"),
        };
        let inside =
            c.panel(area, &c.text.of("tab", tab), Tone::Border).middle(70, if area.height > 30 { 24 } else { 14 });
        c.sprite(inside.above(4), Sprite::vignette(picture, c.text.content), Dye::Natural);
        c.paragraph_centred(inside.bottom_rows(3), &t!(c.text, key), Tone::Faint);
    }
}
