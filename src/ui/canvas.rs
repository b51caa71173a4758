//! What screens draw on. It also gathers what a frame asks for: clickable places, a cursor, the next wake-up.

use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::BorderType;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::clock::{Clock, Cue};
use super::keymap::Act;
use super::layout::Cut;
use super::theme::{Depth, Look, Theme, Tone};
use crate::text::{Text, is_inert};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub text: Text,
    pub clock: Clock,
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Act)>,
    pub cursor: Option<Position>,
    pub wake: Option<Duration>,
    /// Text that did not fit.
    pub clipped: Vec<String>,
}

pub fn width(words: &str) -> u16 {
    let columns = if is_plain(words) { words.chars().count() } else { words.width() };
    columns.min(usize::from(u16::MAX)) as u16
}

/// Whether every character takes one cell. The game's own words do, and they are nearly all there is.
fn is_plain(words: &str) -> bool {
    words.chars().all(|c| matches!(c, ' '..='~' | '«' | '·' | '»' | '×' | 'Ё' | 'А'..='ё' | '←'..='↓' | '─'..='●'))
}

pub fn wrap(words: &str, columns: u16) -> Vec<String> {
    if width(words) <= columns && !words.contains('\n') {
        return vec![words.to_owned()];
    }
    textwrap::wrap(words, usize::from(columns.max(1))).into_iter().map(Into::into).collect()
}

impl Canvas<'_> {
    /// Writes at the left of the area's first row, and returns what is left of that row.
    pub fn write(&mut self, area: Rect, words: &str, look: impl Into<Look>) -> Rect {
        let (row, style) = (area.row(0), self.theme.style(look.into()));
        let fits = row.height > 0 && width(words) <= row.width;
        if !fits && !words.is_empty() {
            self.clipped.push(words.to_owned());
        }
        if row.is_empty() {
            return row;
        }
        let (mut x, end) = (row.x, row.right() - u16::from(!fits));
        let mut place = |symbol: &str, columns: u16| {
            let has_room = x + columns <= end;
            if has_room && columns > 0 {
                for offset in 0..columns {
                    self.stamp(x + offset, row.y, if offset == 0 { symbol } else { " " }, style);
                }
                x += columns;
            }
            has_room
        };
        if is_plain(words) {
            words.chars().all(|c| place(c.encode_utf8(&mut [0; 4]), 1));
        } else {
            words
                .graphemes(true)
                .all(|it| if it.chars().all(is_inert) { place(it, width(it).min(2)) } else { place("?", 1) });
        }
        if !fits {
            self.stamp(x, row.y, "…", style);
            x += 1;
        }
        row.after(x - row.x)
    }

    /// Writes at the right of the first row, and returns what is left of it.
    pub fn write_right(&mut self, area: Rect, words: &str, look: impl Into<Look>) -> Rect {
        let (rest, place) = area.row(0).cut_right(width(words));
        self.write(place, words, look);
        rest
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
        let style = self.theme.style(look.into());
        let mut model = Cell::EMPTY;
        stamp(&mut model, symbol, style);
        for y in area.top()..area.bottom() {
            for cell in self.cells(area, y) {
                model.bg = cell.bg;
                cell.clone_from(&model);
            }
        }
    }

    /// Blanks an area and gives it a ground.
    pub fn clear(&mut self, area: Rect, ground: Tone) {
        // Of the basic sixteen, no grey leaves coloured text readable. A pointer marks the selection too.
        let ground =
            self.theme.color(self.theme.ink(if self.theme.depth > Depth::Sixteen { ground } else { Tone::Paper }));
        for y in area.top()..area.bottom() {
            for cell in self.cells(area, y) {
                *cell = Cell::EMPTY;
                cell.bg = ground;
            }
        }
    }

    /// Draws a border, and returns its inside.
    pub fn frame(&mut self, area: Rect, kind: BorderType, look: impl Into<Look>) -> Rect {
        let (lines, look) = (kind.to_border_set(), look.into());
        let ((top, _), (_, bottom)) = (area.cut_top(1), area.cut_bottom(1));
        let parts = [
            (top, lines.horizontal_top),
            (bottom, lines.horizontal_bottom),
            (area.cut_left(1).0, lines.vertical_left),
            (area.cut_right(1).1, lines.vertical_right),
            (top.cut_left(1).0, lines.top_left),
            (top.cut_right(1).1, lines.top_right),
            (bottom.cut_left(1).0, lines.bottom_left),
            (bottom.cut_right(1).1, lines.bottom_right),
        ];
        // A `Block` would visit every cell inside as well, which is a tenth of a frame's time.
        parts.into_iter().for_each(|(part, symbol)| self.fill(part, symbol, look));
        area.inset(1, 1)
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
        let (line, shape) =
            (self.theme.style(Tone::Border.into()), self.theme.color(self.theme.faded(Tone::Border, 0.65)));
        for at in area.positions() {
            let Some(cell) = self.buffer.cell_mut(at) else { continue };
            let is_pixel = matches!(cell.symbol(), "▀" | "▄" | "█");
            // Half of a wide letter could end up under the window's edge.
            if cell.symbol().len() > 2 && !is_pixel && cell.symbol().width() > 1 {
                cell.set_char(' ');
            }
            cell.modifier = Modifier::empty();
            cell.bg = if cell.bg == paper || !is_pixel { paper } else { shape };
            cell.set_style(line);
            if is_pixel {
                cell.set_fg(shape);
            }
        }
    }

    /// Keeps what is drawn so far from being clicked or typed in.
    pub fn disarm(&mut self, area: Rect) {
        self.targets.retain(|(place, _)| !place.intersects(area));
        self.cursor = None;
    }

    pub fn target(&mut self, area: Rect, act: Act) {
        self.targets.push((area, act));
    }

    pub fn wake_at(&mut self, time: Duration) {
        self.wake = Some(self.wake.map_or(time, |wake| wake.min(time)));
    }

    /// As [`Clock::playing`], and asks for the next frame while it lasts.
    pub fn animation(&mut self, cue: Option<Cue>, length: f32) -> Option<f32> {
        let seconds = self.clock.playing(cue?, length)?;
        let frames = (self.clock.now.as_nanos() / FRAME.as_nanos() + 1) * FRAME.as_nanos();
        self.wake_at(Duration::from_nanos(frames as u64));
        Some(seconds)
    }

    /// The cells of an area in one row of the screen, as far as they are on it.
    pub fn cells(&mut self, area: Rect, y: u16) -> &mut [Cell] {
        let columns = self.buffer.area.width;
        let start = usize::from(y) * usize::from(columns);
        let [left, right] = [area.left(), area.right()].map(|x| start + usize::from(x.min(columns)));
        self.buffer.content.get_mut(left..right).unwrap_or_default()
    }

    fn stamp(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            stamp(cell, symbol, style);
        }
    }
}

fn stamp(cell: &mut Cell, symbol: &str, style: Style) {
    cell.set_symbol(symbol).modifier = style.add_modifier;
    cell.fg = style.fg.unwrap_or_default();
}
