//! One or more text fields, and what to do with them.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::formats::tale::Tale;
use crate::formats::typed_path::{under_home, unquoted};
use crate::formats::{Expected, FileError};
use crate::game::Profile;
use crate::save::read_plain_file;
use crate::text::{Say, Text, t};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu};

const COLUMNS: u16 = 64;
const LONGEST_PATH: usize = 1024;

/// Takes each field's label and value. An error is shown in the form, which stays open.
type Submit = Box<dyn Fn(&[(&str, &str)], &mut Context) -> Result<(), String>>;

pub struct Form {
    /// Its messages are `title-NAME` and `form-NAME`.
    name: &'static str,
    fields: Vec<(String, Field)>,
    menu: Menu,
    error: Option<String>,
    submit: Submit,
}

impl Form {
    pub fn new(
        name: &'static str,
        fields: Vec<(String, Field)>,
        submit: impl Fn(&[(&str, &str)], &mut Context) -> Result<(), String> + 'static,
    ) -> Self {
        Self { name, fields, menu: Menu::default(), error: None, submit: Box::new(submit) }
    }

    pub fn for_path(
        name: &'static str,
        suggested: &str,
        text: Text,
        submit: impl Fn(&str, &mut Context) -> Result<(), String> + 'static,
    ) -> Self {
        Self::new(name, vec![(t!(text, "field-file"), Field::new(suggested, LONGEST_PATH))], move |fields, cx| {
            submit(fields[0].1, cx)
        })
    }
}

impl Screen for Form {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Form
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if self.menu.chooses(intent, self.fields.len()) && intent == Intent::Confirm {
            let values: Vec<(&str, &str)> =
                self.fields.iter().map(|(label, field)| (label.as_str(), field.value())).collect();
            self.error = (self.submit)(&values, cx).err();
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.fields[self.menu.selected].1)
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let intro = c.text.of("form", self.name);
        let error_rows = self.error.as_ref().map_or(0, |error| wrap(error, COLUMNS).len() + 1);
        let rows = wrap(&intro, COLUMNS).len() + 1 + self.fields.len() + error_rows;
        let inside = c.window(area, (COLUMNS + 4, rows as u16 + 2), &c.text.of("title", self.name), Tone::Accent);
        let [list, rest] = c
            .paragraph(inside, &intro, Tone::Faint)
            .below(1)
            .layout(&Layout::vertical([Length(self.fields.len() as u16), Fill(1)]));
        let labels = self.fields.iter().map(|(label, _)| width(label)).max().unwrap_or(0) + 2;
        self.menu.draw(c, list, self.fields.len(), |c, row, index| {
            let (label, field) = &self.fields[index];
            c.write(row, label, Tone::Text);
            field.draw(c, row.after(labels), index == self.menu.selected);
        });
        if let Some(error) = &self.error {
            c.paragraph(rest.below(1), error, Tone::Bad);
        }
    }
}

pub fn parse_number((label, value): (&str, &str), range: RangeInclusive<u32>, text: Text) -> Result<u32, String> {
    let number = value.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| t!(text, "form-bad-value", label = label, expected = Expected::from(range).say(text)))
}

/// A path as a shell would take it, unless a file has that very name.
pub fn typed_path(typed: &str) -> PathBuf {
    let as_typed = PathBuf::from(typed);
    if as_typed.exists() { as_typed } else { under_home(&unquoted(typed), std::env::home_dir()) }
}

pub fn load_file<T>(typed: &str, text: Text, parse: impl FnOnce(&[u8]) -> Result<T, FileError>) -> Result<T, String> {
    let path = typed_path(typed);
    parse(&read(&path, text)?).map_err(|error| text.file_error(&path, &error))
}

pub fn load_tale(path: &Path, text: Text) -> Result<Tale, String> {
    text.content.read_tale(&read(path, text)?).map_err(|errors| text.file_errors(path, &errors))
}

fn read(path: &Path, text: Text) -> Result<Vec<u8>, String> {
    read_plain_file(path).map_err(|error| text.read_error(path, &error))
}
