//! What screens draw on. It also gathers what a frame asks for: clickable places, a cursor, the next wake-up.

use std::borrow::Cow;
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{BorderType, Scrollbar, ScrollbarState, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::clock::{Clock, Cue};
use super::keymap::{Intent, Keymap};
use super::layout::Within;
use super::theme::{Look, Theme, Tone};
use crate::game::Pace;
use crate::text::{Text, inert, is_inert};

use super::fitting::cut_to;
pub use super::fitting::{shortened, width, wrap, wrap_all};

pub const FRAMES_A_SECOND: u32 = 60;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub text: Text,
    pub clock: Clock,
    pub keymap: &'a Keymap,
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Intent)>,
    pub cursor: Option<Position>,
    pub wake: Option<Duration>,
    /// Text that did not fit.
    pub clipped: Vec<String>,
}

impl Canvas<'_> {
    /// Writes at the left of the area's first row, and returns what is left of that row.
    pub fn write(&mut self, area: Rect, words: &str, look: impl Into<Look>) -> Rect {
        let (row, style) = (area.row(0), self.theme.style(look.into()));
        let fits = row.height > 0 && width(words) <= row.width;
        if !fits && !words.is_empty() {
            self.clipped.push(words.to_owned());
        }
        if row.is_empty() || !self.buffer.area.contains(row.as_position()) {
            return row;
        }
        // Most text is ASCII, which needs no search for where one letter ends.
        if fits && words.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            for (at, x) in (0..words.len()).zip(row.x..) {
                self.stamp(x, row.y, &words[at..=at], style);
            }
            return row.after(words.len() as u16);
        }
        let harmless = if words.chars().all(is_inert) { Cow::Borrowed(words) } else { Cow::Owned(inert(words)) };
        let shown = if fits { harmless } else { Cow::Owned(cut_to(&harmless, row.width)) };
        let (x, _) = self.buffer.set_stringn(row.x, row.y, shown, row.width.into(), style);
        row.after(x - row.x)
    }

    /// Writes at the right of the first row, and returns what is left of it.
    pub fn write_right(&mut self, area: Rect, words: &str, look: impl Into<Look>) -> Rect {
        self.write(area.row(0).right_columns(width(words)), words, look);
        area.row(0).before(width(words))
    }

    pub fn write_centred(&mut self, area: Rect, words: &str, look: impl Into<Look>) {
        self.write(area.row(0).middle(width(words), 1), words, look);
    }

    /// Writes wrapped text, and returns the area below it.
    pub fn paragraph(&mut self, mut area: Rect, words: &str, look: impl Into<Look> + Copy) -> Rect {
        for line in wrap(words, area.width) {
            self.write(area, &line, look);
            area = area.below(1);
        }
        area
    }

    pub fn paragraph_centred(&mut self, mut area: Rect, words: &str, look: impl Into<Look> + Copy) -> Rect {
        for line in wrap(words, area.width) {
            self.write_centred(area, &line, look);
            area = area.below(1);
        }
        area
    }

    /// Draws one symbol, one cell wide.
    pub fn put(&mut self, x: u16, y: u16, symbol: &str, look: impl Into<Look>) {
        self.stamp(x, y, symbol, self.theme.style(look.into()));
    }

    pub fn fill(&mut self, area: Rect, symbol: &str, look: impl Into<Look>) {
        let mut model = Cell::EMPTY;
        model.set_symbol(symbol).set_style(self.theme.style(look.into()));
        self.change_cells(area, |cell| {
            let ground = cell.bg;
            *cell = model.clone();
            cell.bg = ground;
        });
    }

    /// Blanks an area and gives it a ground.
    pub fn clear(&mut self, area: Rect, ground: Tone) {
        let ground = self.theme.ground(ground);
        self.change_cells(area, |cell| {
            *cell = Cell::EMPTY;
            cell.bg = ground;
        });
    }

    fn change_cells(&mut self, area: Rect, change: impl Fn(&mut Cell)) {
        for row in area.intersection(self.buffer.area).rows().filter(|row| !row.is_empty()) {
            self.cells_of(row).iter_mut().for_each(&change);
        }
    }

    /// The row must lie on the screen.
    pub(super) fn cells_of(&mut self, row: Rect) -> &mut [Cell] {
        let start = self.buffer.index_of(row.x, row.y);
        &mut self.buffer.content[start..start + usize::from(row.width)]
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Draws a border, and returns its inside.
    pub fn frame(&mut self, area: Rect, kind: BorderType, look: impl Into<Look>) -> Rect {
        // ratatui's `Block` would visit every cell inside as well.
        let (look, lines) = (look.into(), kind.to_border_set());
        let (top, bottom) = (area.top_rows(1), area.bottom_rows(1));
        for (place, symbol) in [
            (area.left_columns(1), lines.vertical_left),
            (top, lines.horizontal_top),
            (area.right_columns(1), lines.vertical_right),
            (bottom, lines.horizontal_bottom),
            (bottom.right_columns(1), lines.bottom_right),
            (top.right_columns(1), lines.top_right),
            (bottom.left_columns(1), lines.bottom_left),
            (top.left_columns(1), lines.top_left),
        ] {
            self.fill(place, symbol, look);
        }
        area.below(1).above(1).after(1).before(1)
    }

    /// Marks how far a list of so many rows is scrolled, on the border to the right of its area.
    pub fn scrollbar(&mut self, area: Rect, first: usize, rows: usize) {
        let track = Rect { x: area.right(), width: 1, ..area }.intersection(self.buffer.area);
        let hidden = rows.saturating_sub(area.height.into());
        if hidden > 0 && !track.is_empty() {
            let bar = Scrollbar::default().begin_symbol(None).end_symbol(None).track_symbol(None).thumb_symbol("┃");
            let mut state = ScrollbarState::new(hidden + 1).position(first).viewport_content_length(area.height.into());
            StatefulWidget::render(
                bar.thumb_style(self.theme.style(Tone::Accent.into())),
                track,
                self.buffer,
                &mut state,
            );
        }
    }

    /// Arrows on a pane's right border, for rows that are hidden above and below its inside.
    pub fn more_arrows(&mut self, pane: Rect, inside: Rect, [above, below]: [bool; 2]) {
        for (has_more, y, arrow) in [(above, inside.y, "▲"), (below, inside.bottom().saturating_sub(1), "▼")] {
            if has_more {
                self.put(pane.right() - 1, y, arrow, Tone::Faint);
            }
        }
    }

    /// A titled pane. Any tone but `Border` draws the eye to it.
    pub fn panel(&mut self, area: Rect, title: &str, tone: Tone) -> Rect {
        let inside = self.frame(area, BorderType::Rounded, tone);
        self.write(
            area.inset(1, 0),
            &format!(" {title} "),
            if tone == Tone::Border { Tone::Text.bold() } else { tone.bold() },
        );
        inside
    }

    /// Writes into the right end of a pane's top border, and returns what is left of that border.
    pub fn badge(&mut self, pane: Rect, words: &str, look: impl Into<Look>) -> Rect {
        self.write_right(pane.inset(1, 0), &format!(" {words} "), look)
    }

    /// A pane in the middle of the area, over whatever was there. Returns its inside, with a margin.
    pub fn window(&mut self, area: Rect, size: (u16, u16), title: &str, tone: Tone) -> Rect {
        let area = area.middle(size.0, size.1);
        self.clear(area, Tone::Paper);
        self.panel(area, title, tone).inset(1, 0)
    }

    /// Sends what is drawn so far into the background.
    pub fn recede(&mut self, area: Rect) {
        let paper = self.theme.color(self.theme.ink(Tone::Paper));
        let line = self.theme.style(Tone::Border.into());
        for at in area.positions() {
            let Some(cell) = self.buffer.cell_mut(at) else { continue };
            let is_pixel = matches!(cell.symbol(), "▀" | "▄" | "█");
            // Half of a wide letter could end up under the window's edge.
            if cell.symbol().len() > 2 && !is_pixel && cell.symbol().width() > 1 {
                cell.set_char(' ');
            }
            cell.modifier = Modifier::empty();
            let (front, back) = (cell.fg, cell.bg);
            cell.set_style(line);
            cell.bg = if back == paper || !is_pixel { paper } else { self.theme.dimmed(back) };
            if is_pixel {
                cell.fg = self.theme.dimmed(front);
            }
        }
    }

    /// Keeps what is drawn so far from being clicked or typed in.
    pub fn disarm(&mut self, area: Rect) {
        self.targets.retain(|(place, _)| !place.intersects(area));
        self.cursor = None;
    }

    pub fn target(&mut self, area: Rect, intent: Intent) {
        self.targets.push((area, intent));
    }

    pub fn wake_at(&mut self, time: Duration) {
        self.wake = Some(self.wake.map_or(time, |wake| wake.min(time)));
    }

    /// As [`Clock::playing`], and asks for the next frame while it lasts.
    pub fn animation(&mut self, cue: Option<Cue>, length: f32) -> Option<f32> {
        let seconds = self.clock.playing(cue?, length)?;
        self.keep_moving(FRAMES_A_SECOND);
        Some(seconds)
    }

    /// Asks for frames at this rate, for as long as something flickers or drifts.
    pub fn keep_moving(&mut self, frames_a_second: u32) {
        if self.clock.pace != Pace::Off {
            let gap = (Duration::from_secs(1) / frames_a_second).as_nanos();
            self.wake_at(Duration::from_nanos(((self.clock.now.as_nanos() / gap + 1) * gap) as u64));
        }
    }

    /// The keys of these intents, as the player reads them.
    pub fn keys(&self, intents: &[Intent]) -> String {
        self.keymap.caption(intents, self.text, self.theme.ascii)
    }

    fn stamp(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_symbol(symbol).set_style(style);
        }
    }
}
