//! Something to read, or to confirm.

use ratatui::layout::Rect;

use crate::game::Profile;
use crate::text::t;
use crate::ui::art::Prop;
use crate::ui::canvas::{Canvas, shortened};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

type Confirmed = Box<dyn Fn(&mut Context)>;

pub struct Message {
    /// Only a lesson and a story have a title and a picture of their own.
    heading: Option<(String, Option<Prop>)>,
    words: String,
    if_confirmed: Option<Confirmed>,
    scroll: Scroll,
}

impl Message {
    pub fn alert(words: String) -> Self {
        Self { heading: None, words, if_confirmed: None, scroll: Scroll(0) }
    }

    pub fn lesson(title: String, words: String) -> Self {
        Self { heading: Some((title, Some(Prop::Dandelion))), ..Self::alert(words) }
    }

    pub fn story(title: String, words: String) -> Self {
        Self { heading: Some((title, None)), ..Self::alert(words) }
    }

    pub fn confirm(words: String, if_confirmed: impl Fn(&mut Context) + 'static) -> Self {
        Self { if_confirmed: Some(Box::new(if_confirmed)), ..Self::alert(words) }
    }

    /// Asks the question first if something would be lost, and otherwise goes ahead at once.
    pub fn confirm_if(would_lose: bool, words: String, go: impl Fn(&mut Context) + 'static, cx: &mut Context) {
        if would_lose { cx.open(Self::confirm(words, go)) } else { go(cx) }
    }
}

impl Screen for Message {
    fn scope(&self, _: &Profile) -> Scope {
        if self.if_confirmed.is_some() { Scope::Confirm } else { Scope::Page }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        self.scroll.act(intent);
        if matches!(intent, Intent::Confirm | Intent::Yes | Intent::No) {
            cx.close();
        }
        if let (Intent::Yes, Some(then)) = (intent, &self.if_confirmed) {
            then(cx);
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let title = t!(c.text, if self.if_confirmed.is_some() { "title-confirm" } else { "title-alert" });
        let mut page = match self.heading.clone() {
            Some((own, picture)) => Page::new(shortened(&own, 60), Tone::Accent, picture),
            None => Page::new(title, Tone::Fire, None),
        };
        page.add(Tone::Text, self.words.clone()).draw(c, area, &mut self.scroll);
    }

    fn must_be_seen(&self) -> bool {
        self.if_confirmed.is_none()
    }
}
