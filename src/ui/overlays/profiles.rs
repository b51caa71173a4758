//! Picking another player's save, or naming a new one.

use ratatui::layout::Rect;

use super::Form;
use crate::game::Profile;
use crate::save::ProfileName;
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Request, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu};

pub struct Profiles {
    /// The one in use is first. The row after them makes a new one.
    names: Vec<ProfileName>,
    menu: Menu,
}

impl Profiles {
    pub fn new(cx: &Context) -> Self {
        let others = cx.setup.folder.profiles().into_iter().filter(|name| *name != cx.setup.name);
        Self { names: [cx.setup.name.clone()].into_iter().chain(others).collect(), menu: Menu::default() }
    }
}

impl Screen for Profiles {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Menu
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if !self.menu.chooses(intent, self.names.len() + 1) {
            return;
        }
        if let Some(name) = self.names.get(self.menu.selected) {
            return switch(name.clone(), cx);
        }
        let fields = vec![(t!(cx.text(), "field-name"), Field::new("", ProfileName::LONGEST))];
        cx.open(Form::new("new-profile", fields, |fields, cx| {
            let (text, (label, name)) = (cx.text(), fields[0]);
            let expected = t!(text, "expected-profile", n = ProfileName::LONGEST);
            switch(ProfileName::new(name).ok_or(t!(text, "form-bad-value", label = label, expected = expected))?, cx);
            Ok(())
        }));
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let rows = self.names.len() + 1;
        let inside = c.window(area, (72, rows.min(100) as u16 * 2 + 3), &t!(c.text, "title-profiles"), Tone::Accent);
        self.menu.draw(c, inside.inset(0, 1), rows, |c, row, index| {
            let row = if index == 0 { c.write_right(row, "✓", Tone::Good) } else { row };
            match self.names.get(index) {
                Some(name) => c.write(row, name.as_str(), Tone::Text),
                None => c.write(row, &t!(c.text, "title-new-profile"), Tone::Info),
            };
        });
    }
}

fn switch(name: ProfileName, cx: &mut Context) {
    cx.close_all();
    if name != cx.setup.name {
        cx.ask(Request::SwitchProfile(name));
    }
}
