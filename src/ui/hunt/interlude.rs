//! What a tab shows before a hunt's first room or fight.

use ratatui::layout::Rect;

use crate::game::{Profile, Tab};
use crate::text::t;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

#[derive(Default)]
pub struct Interlude;

impl Screen for Interlude {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Interlude
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if intent == Intent::Confirm {
            super::go_back(cx);
        }
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        Some((Tone::Info, super::way_back(cx)))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let tab = cx.profile.tab();
        let (picture, key) = if tab == Tab::Escape { ("gate", "interlude-room") } else { ("camp", "interlude-fight") };
        let inside =
            c.panel(area, &c.text.of("tab", tab), Tone::Border).middle(70, if area.height > 30 { 24 } else { 14 });
        c.sprite(inside.above(4), Sprite::vignette(picture, c.text.content), Dye::Natural);
        c.paragraph_centred(inside.bottom_rows(3), &t!(c.text, key), Tone::Faint);
    }
}
