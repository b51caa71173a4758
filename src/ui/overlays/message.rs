//! Something to read, or to confirm.

use ratatui::layout::Rect;

use crate::game::Profile;
use crate::text::t;
use crate::ui::art::Prop;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Act, Scope};
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

pub struct Message {
    /// The key of its title.
    title: &'static str,
    tone: Tone,
    picture: Option<Prop>,
    words: String,
    if_confirmed: Option<fn(&mut Context)>,
    scroll: Scroll,
}

impl Message {
    pub fn alert(words: String) -> Self {
        Self { title: "title-alert", tone: Tone::Fire, picture: None, words, if_confirmed: None, scroll: Scroll(0) }
    }

    pub fn finale(cx: &Context) -> Self {
        Self {
            title: "title-finale",
            tone: Tone::Accent,
            picture: Some(Prop::Dandelion),
            ..Self::alert(t!(cx.text(), "finale"))
        }
    }

    pub fn confirm(words: String, if_confirmed: fn(&mut Context)) -> Self {
        Self { title: "title-confirm", if_confirmed: Some(if_confirmed), ..Self::alert(words) }
    }
}

impl Screen for Message {
    fn scope(&self, _: &Profile) -> Scope {
        if self.if_confirmed.is_some() { Scope::Confirm } else { Scope::Page }
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        self.scroll.act(act);
        if act == Act::Confirm {
            cx.close();
            self.if_confirmed.inspect(|then| then(cx));
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        Page::new(t!(c.text, self.title), self.tone, self.picture).add(Tone::Text, self.words.clone()).draw(
            c,
            area,
            &mut self.scroll,
        );
    }

    fn must_be_seen(&self) -> bool {
        self.if_confirmed.is_none()
    }
}
