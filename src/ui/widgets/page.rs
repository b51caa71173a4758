//! A window of text beside a picture, which scrolls when it must.

use ratatui::layout::Rect;

use crate::game::{Coins, Reward, Stars};
use crate::text::{Say, Text, t};
use crate::ui::art::{Dye, Prop, Sprite};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::keymap::Act;
use crate::ui::layout::Cut;
use crate::ui::theme::{Look, Tone};

const PAGE_ROWS: usize = 10;

pub struct Page {
    title: String,
    tone: Tone,
    picture: Option<Prop>,
    stars: Option<Stars>,
    paragraphs: Vec<(Look, String)>,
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

    /// The stars earned, with what each asks for, from the messages `FAMILY-1` to `FAMILY-3`.
    pub fn add_stars(&mut self, earned: Stars, family: &str, text: Text) -> &mut Self {
        self.stars = Some(earned);
        for star in Stars::EACH {
            let (mark, tone) = if star <= earned { ('★', Tone::Accent) } else { ('☆', Tone::Faint) };
            self.add(tone, format!("{mark} {}", t!(text, &format!("{family}-{}", star.count()))));
        }
        self
    }

    pub fn add_rewards(&mut self, rewards: &[Reward], text: Text) -> &mut Self {
        let (mut goods, mut coins, mut news) = (Vec::new(), Coins(0), Vec::new());
        for reward in rewards {
            match *reward {
                Reward::Pack(_) => goods.push(reward.say(text)),
                Reward::Coins(more) => coins = coins.plus(more),
                Reward::Chapter(_) | Reward::Finale => news.push(reward.say(text)),
            }
        }
        goods.extend((coins > Coins(0)).then(|| Reward::Coins(coins).say(text)));
        if goods.is_empty() {
            self.add(Tone::Faint, t!(text, "won-nothing"));
        } else {
            self.add(Tone::Good.bold(), t!(text, "won", rewards = goods.join(" + ")));
        }
        news.into_iter().fold(self, |page, line| page.add(Tone::Accent.bold(), line))
    }

    pub fn draw(&self, c: &mut Canvas, area: Rect, scroll: &mut Scroll) {
        let scale = if area.width >= 120 && area.height >= 30 { 2 } else { 1 };
        let margin = if self.picture.is_some() { 16 * scale + 2 } else { 0 };
        let columns = 56 + 8 * (scale - 1) + if self.picture.is_some() { 0 } else { 8 };
        let lines = self
            .paragraphs
            .iter()
            .flat_map(|(look, words)| wrap(words, columns).into_iter().map(move |line| (*look, line)));
        let lines: Vec<(Look, String)> = lines.collect();
        let picture_rows = self.picture.map_or(0, |_| 8 * scale + 2 * u16::from(self.stars.is_some()));
        let rows = (lines.len().min(1000) as u16).max(picture_rows);
        let padding = u16::from(rows + 4 <= area.height);
        let inside =
            c.window(area, (columns + margin + 4, rows + 2 + 2 * padding), &self.title, self.tone).inset(0, padding);
        let (left, right) = inside.cut_left(margin);
        if let Some(picture) = self.picture {
            let (place, below) = left.cut_right(2).0.middle(16 * scale, picture_rows).cut_top(8 * scale);
            c.sprite(place, Sprite::prop(picture), Dye::Natural);
            if let Some(earned) = self.stars {
                let spaced: String = super::stars(earned).chars().flat_map(|star| [star, ' ']).collect();
                c.write_centred(below.row(1), spaced.trim_end(), Tone::Accent.bold());
            }
        }
        let right = right.middle(right.width, lines.len().min(1000) as u16);
        for ((look, line), row) in lines[scroll.clamped(c, right, lines.len())..].iter().zip(right.rows()) {
            c.write(row, line, *look);
        }
    }
}

impl Scroll {
    pub fn act(&mut self, act: Act) {
        match act {
            Act::Up => self.0 = self.0.saturating_sub(1),
            Act::Down => self.0 += 1,
            Act::PageUp => self.0 = self.0.saturating_sub(PAGE_ROWS),
            Act::PageDown => self.0 += PAGE_ROWS,
            _ => {}
        }
    }

    /// The first row to show. Arrows to the right of the area point to the rows that are hidden.
    pub fn clamped(&mut self, c: &mut Canvas, area: Rect, rows: usize) -> usize {
        let hidden = rows.saturating_sub(area.height.into());
        self.0 = self.0.min(hidden);
        if self.0 > 0 {
            c.put(area.right(), area.y, "▲", Tone::Accent);
        }
        if self.0 < hidden {
            c.put(area.right(), area.bottom().saturating_sub(1), "▼", Tone::Accent);
        }
        self.0
    }
}
