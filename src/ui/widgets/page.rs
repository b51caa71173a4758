//! A window of text beside a picture, which scrolls when it must.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::game::view::StarsView;
use crate::game::{Reward, Stars};
use crate::text::{Text, t};
use crate::ui::art::{Dye, Prop, Sprite};
use crate::ui::canvas::{Canvas, wrap_all};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::theme::{Look, Tone};

const PAGE_ROWS: usize = 10;
const PICTURE_COLUMNS: u16 = 16;
const PICTURE_ROWS: u16 = 8;
const LONGEST_LINE: u16 = 80;

type StyledLine = (Look, String);

pub struct Page {
    title: String,
    tone: Tone,
    picture: Option<Prop>,
    stars: Option<Stars>,
    paragraphs: Vec<StyledLine>,
}

/// How many rows are hidden before the first one shown.
#[derive(Debug, Clone, Copy, Default)]
pub struct Scroll(pub usize);

impl Page {
    pub fn new(title: String, tone: Tone, picture: Option<Prop>) -> Self {
        Self { title, tone, picture, stars: None, paragraphs: Vec::new() }
    }

    pub fn add(&mut self, look: impl Into<Look>, words: String) -> &mut Self {
        self.paragraphs.push((look.into(), words));
        self
    }

    pub fn gap(&mut self) -> &mut Self {
        self.add(Tone::Text, String::new())
    }

    /// The stars earned, with what each asks for.
    pub fn add_stars(&mut self, stars: StarsView, text: Text) -> &mut Self {
        self.stars = Some(stars.earned);
        for (is_earned, name) in text.stars(stars) {
            let (mark, tone) = if is_earned { ('★', Tone::Accent) } else { ('☆', Tone::Faint) };
            self.add(tone, format!("{mark} {name}"));
        }
        self
    }

    pub fn add_rewards(&mut self, rewards: &[Reward], text: Text) -> &mut Self {
        let tidings = text.rewards(rewards);
        if tidings.won.is_none() && tidings.spent.is_none() {
            self.add(Tone::Faint, t!(text, "won-nothing"));
        }
        self.paragraphs.extend(tidings.won.map(|words| (Tone::Good.bold(), words)));
        self.paragraphs.extend(tidings.spent.map(|words| (Tone::Fire.into(), words)));
        self.paragraphs.extend(tidings.news.into_iter().map(|words| (Tone::Accent.bold(), words)));
        self
    }

    /// Draws the page in the middle of the area.
    pub fn draw(&self, c: &mut Canvas, area: Rect, scroll: &mut Scroll) {
        let scale = if area.width >= 120 && area.height >= 30 { 2 } else { 1 };
        let columns = 56 + 8 * (scale - 1) + if self.picture.is_some() { 0 } else { 8 };
        let lines = wrap_all(&self.paragraphs, columns);
        let rows = row_count(&lines).max(self.picture_size(scale).1);
        let padding = u16::from(rows + 4 <= area.height);
        let size = (columns + self.picture_size(scale).0 + 4, rows + 2 + 2 * padding);
        let inside = c.window(area, size, &self.title, self.tone).inset(0, padding);
        self.draw_inside(c, inside, scale, &lines, scroll);
    }

    /// What stands in for a page while a solver works.
    pub fn draw_waiting(c: &mut Canvas, area: Rect, words: String) {
        Self::new(t!(c.text, "title-waiting"), Tone::Info, None).add(Tone::Text, words).draw(c, area, &mut Scroll(0));
    }

    /// Across the foot of the area. It is `least` rows high unless its words need more.
    pub fn draw_docked(&self, c: &mut Canvas, area: Rect, least: u16, scroll: &mut Scroll) {
        let scale = (least.saturating_sub(2) / PICTURE_ROWS).min(2);
        let (margin, _) = self.picture_size(scale);
        let columns = area.width.saturating_sub(margin + 4).min(LONGEST_LINE);
        let lines = wrap_all(&self.paragraphs, columns);
        let dock = area.bottom_rows(least.max(row_count(&lines) + 2));
        let inside = c.window(dock, (dock.width, dock.height), &self.title, self.tone);
        self.draw_inside(c, inside.middle(margin + columns, inside.height), scale, &lines, scroll);
    }

    /// With its margin and the stars below it. Scale 0 leaves the picture out.
    fn picture_size(&self, scale: u16) -> (u16, u16) {
        let size = (PICTURE_COLUMNS * scale + 2, PICTURE_ROWS * scale + 2 * u16::from(self.stars.is_some()));
        if self.picture.is_some() && scale > 0 { size } else { (0, 0) }
    }

    fn draw_inside(&self, c: &mut Canvas, inside: Rect, scale: u16, lines: &[StyledLine], scroll: &mut Scroll) {
        let (margin, picture_rows) = self.picture_size(scale);
        let [left, right] = inside.layout(&Layout::horizontal([Length(margin), Fill(1)]));
        if let Some(picture) = self.picture.filter(|_| scale > 0) {
            let [place, below] = left
                .before(2)
                .middle(PICTURE_COLUMNS * scale, picture_rows)
                .layout(&Layout::vertical([Length(PICTURE_ROWS * scale), Fill(1)]));
            c.sprite(place, Sprite::prop(picture), Dye::Natural);
            if let Some(earned) = self.stars {
                let spaced: String = super::stars(earned).chars().flat_map(|star| [star, ' ']).collect();
                c.write_centred(below.row(1), spaced.trim_end(), Tone::Accent.bold());
            }
        }
        scroll.draw(c, right.middle(right.width, row_count(lines)), lines);
    }
}

impl Scroll {
    pub fn act(&mut self, intent: Intent) {
        match intent {
            Intent::Up => self.0 = self.0.saturating_sub(1),
            Intent::Down => self.0 += 1,
            Intent::PageUp => self.0 = self.0.saturating_sub(PAGE_ROWS),
            Intent::PageDown => self.0 += PAGE_ROWS,
            _ => {}
        }
    }

    /// Writes those of the lines that are scrolled into the area.
    pub fn draw(&mut self, c: &mut Canvas, area: Rect, lines: &[(impl Into<Look> + Copy, String)]) {
        for ((look, line), row) in lines[self.clamped(c, area, lines.len())..].iter().zip(area.rows()) {
            c.write(row, line, *look);
        }
    }

    /// The first row to show. A bar on the border to the right of the area shows where that is.
    pub fn clamped(&mut self, c: &mut Canvas, area: Rect, rows: usize) -> usize {
        let hidden = rows.saturating_sub(area.height.into());
        self.0 = self.0.min(hidden);
        c.scrollbar(Rect { width: area.width + 1, ..area }, self.0, rows);
        self.0
    }
}

/// Capped far above any terminal's height, so that sums of rows cannot overflow.
fn row_count(lines: &[StyledLine]) -> u16 {
    lines.len().min(1000) as u16
}
