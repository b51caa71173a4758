//! What is new, for a player whose save is from an earlier release.

use ratatui::layout::Rect;

use crate::game::ProfileCommand;
use crate::text::t;
use crate::ui::art::Prop;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Intent;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

#[derive(Default)]
pub struct News(Scroll);

impl Screen for News {
    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if intent == Intent::Confirm { cx.close() } else { self.0.act(intent) }
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.run(ProfileCommand::DismissNews);
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let text = c.text;
        let mut page = Page::new(t!(text, "title-news"), Tone::Accent, Some(Prop::Dandelion));
        page.add(Tone::Good, t!(text, "news-kept"));
        for (tone, key) in [
            (Tone::Magic, "news-ways"),
            (Tone::Text, "news-rooms"),
            (Tone::Text, "news-collection"),
            (Tone::Text, "news-hunt"),
        ] {
            page.gap().add(tone, t!(text, key));
        }
        page.draw(c, area, &mut self.0);
    }
}
