//! One frame: the header, the tab, the overlay above it, the advice and the keys.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::App;
use crate::text::{name_keys, t};
use crate::ui::ascii;
use crate::ui::canvas::{Canvas, width};
use crate::ui::chrome::{self, SMALLEST};
use crate::ui::layout::Within;
use crate::ui::theme::{Theme, Tone};

/// What a frame asks of the terminal, besides its cells.
pub struct Frame {
    pub cursor: Option<Position>,
    /// When to draw again if nothing else happens. A still screen has none.
    pub wake: Option<Duration>,
    pub mouse: bool,
    pub clipped: Vec<String>,
}

impl App {
    pub fn draw(&mut self, buffer: &mut Buffer, now: Duration) -> Frame {
        let area = buffer.area;
        self.too_small = area.width < SMALLEST.0 || area.height < SMALLEST.1;
        self.set_time(now);
        self.update();
        self.catch_up();
        let theme = Theme::new(self.cx.theme(), self.cx.setup.depth, self.cx.setup.ascii);
        let (text, clock, keymap) = (self.cx.text(), self.cx.clock, &self.keymap());
        if self.named_keys != *keymap {
            name_keys(keymap.names(theme.ascii));
            self.named_keys = keymap.clone();
        }
        let mut c = Canvas {
            buffer,
            theme,
            text,
            clock,
            keymap,
            targets: Vec::new(),
            cursor: None,
            wake: None,
            clipped: Vec::new(),
        };
        c.clear(area, Tone::Paper);
        if self.too_small {
            chrome::too_small(&mut c, area);
        } else {
            self.draw_screens(&mut c, area);
        }
        if theme.ascii {
            ascii::flatten(c.buffer, text.language);
        }
        self.targets = c.targets;
        Frame { cursor: c.cursor, wake: c.wake, mouse: self.cx.profile().settings().mouse, clipped: c.clipped }
    }

    fn draw_screens(&mut self, c: &mut Canvas, area: Rect) {
        let (header, body) = (area.top_rows(1), area.below(1).above(2));
        let (advice, footer) = (area.above(1).bottom_rows(1), area.bottom_rows(1));
        chrome::header(c, header, self.cx.profile(), self.programme.is_some());
        self.tabs.of(self.cx.profile()).draw(c, body, &self.cx);
        if let Some(overlay) = self.overlays.last_mut() {
            if !overlay.screen.leaves_tab_lit() {
                c.recede(body);
            }
            c.disarm(body);
            overlay.screen.draw(c, body, &self.cx);
            overlay.note_progress(&c.clock);
            overlay.shown_at.get_or_insert(c.clock.now);
        }
        let (scope, commentary) =
            (self.scope(), self.playback.as_ref().map(|playback| playback.commentary(c, &self.cx)));
        let (is_played, has_tabs) = (commentary.is_none(), self.programme.is_none());
        let (screen, cx) = self.front();
        let waiting = cx.is_held_up().then(|| (Tone::Faint, t!(c.text, "held-up")));
        if let Some(notice) = commentary.or(waiting).or_else(|| cx.notice().cloned()).or_else(|| screen.coach(cx)) {
            chrome::advice(c, advice, &notice);
        }
        let bindings = scope
            .for_footer(cx.profile().mode())
            .filter(|binding| (!is_played || screen.matters(binding, cx)) && (has_tabs || binding.name != "tabs"))
            .collect();
        // Help's key would be typed into a field.
        chrome::footer(c, footer, bindings, cx.profile().duel(), is_played && screen.field().is_none());
        if self.is_save_failing {
            let warning = format!(" {} ", t!(c.text, "not-saved"));
            c.clear(header.left_columns(width(&warning).max(13)), Tone::Paper);
            c.write(header, &warning, Tone::Bad.marked());
        }
    }
}
