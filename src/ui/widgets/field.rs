//! A text field: tui-input with a length limit, pasting and drawing.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::layout::{Position, Rect};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::is_inert;
use crate::ui::canvas::{Canvas, width};
use crate::ui::keymap::by_position;
use crate::ui::theme::Tone;

pub struct Field {
    input: Input,
    /// The field takes at most this many characters.
    longest: usize,
    takes_digits: bool,
}

impl Field {
    pub fn new(value: &str, longest: usize) -> Self {
        Self { input: Input::new(value.to_owned()), longest, takes_digits: false }
    }

    /// In this one the keys of the digit row type digits, whatever the layout.
    pub fn for_number(value: &str, longest: usize) -> Self {
        Self { takes_digits: true, ..Self::new(value, longest) }
    }

    pub fn value(&self) -> &str {
        self.input.value().trim()
    }

    /// Says whether the key was one for editing.
    pub fn key(&mut self, mut key: KeyEvent) -> bool {
        if let Some(digit) = key.code.as_char().map(by_position).filter(|it| self.takes_digits && it.is_ascii_digit()) {
            key.code = KeyCode::Char(digit);
        }
        to_input_request(&Event::Key(key)).map(|request| self.edit(request)).is_some()
    }

    /// Keeps as much of the first line with text in it as fits.
    pub fn paste(&mut self, pasted: &str) {
        let line = pasted.split(['\r', '\n']).map(str::trim).find(|line| !line.is_empty()).unwrap_or_default();
        line.chars().take(self.longest).for_each(|typed| self.edit(InputRequest::InsertChar(typed)));
    }

    pub fn draw(&self, c: &mut Canvas, area: Rect, focused: bool) {
        c.clear(area, Tone::Raised);
        c.fill(area, "_", Tone::Border);
        let room = area.width.saturating_sub(1);
        let scroll = self.input.visual_scroll(room.into());
        let mut column = 0;
        let visible = self.input.value().graphemes(true).filter(|letter| {
            let start = column;
            column += usize::from(width(letter));
            start >= scroll && column <= scroll + usize::from(area.width)
        });
        c.write(area, &visible.collect::<String>(), Tone::Text.bold());
        if focused {
            c.cursor = Some(Position::new(
                area.x + (self.input.visual_cursor().saturating_sub(scroll) as u16).min(room),
                area.y,
            ));
        }
    }

    fn edit(&mut self, request: InputRequest) {
        let before = self.input.clone();
        self.input.handle(request);
        if self.input.value().chars().count() > self.longest || !self.input.value().chars().all(is_inert) {
            self.input = before;
        }
    }
}
