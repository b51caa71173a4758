//! Several packs at once: the best finds turn over as cards, then everything is listed, the rarest first.

use std::cmp::Reverse;

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::Face;
use super::hand::Hand;
use crate::game::{CampaignCommand, Haul};
use crate::rules::duel::Loadout;
use crate::rules::packs::{Card, ItemId, Rarity};
use crate::text::t;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Cue};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

const MOST_FINDS: usize = 3;
/// How long the finds stay face up before the list.
const LINGER: f32 = 1.0;
const CELL_WIDTH: u16 = 38;

pub struct HaulPage {
    haul: Haul,
    /// The rarest first, and among those the new.
    items: Vec<ItemId>,
    finds: Hand,
    /// None if nothing is worth a card.
    cue: Option<Cue>,
}

/// What stands beside each name. The largest with which every item fits is used.
#[derive(Clone, Copy)]
enum Picture {
    Sprite,
    SpacedIcon,
    Icon,
    None,
}

impl HaulPage {
    pub fn new(haul: Haul, cx: &Context) -> Self {
        let items = haul.counts.keys().copied();
        let items = items.sorted_by_key(|item| (Reverse(item.rarity()), !haul.new.contains(item))).collect_vec();
        let cards = items.iter().map(|&item| Card { item, dealt: item.rarity(), new: haul.new.contains(&item) });
        let finds = cards.filter(|card| card.new || card.dealt == Rarity::Legendary).take(MOST_FINDS).collect_vec();
        let cue = (!finds.is_empty()).then(|| cx.clock.cue());
        let mut finds = Hand::face_down(finds.into_iter().rev().collect());
        finds.turn_the_rest(cx.clock.cue(), finds.dealing());
        Self { finds, cue, items, haul }
    }

    fn draw_list(&self, c: &mut Canvas, area: Rect, title: &str) {
        let columns = usize::from(area.width.saturating_sub(4) / CELL_WIDTH).clamp(2, 4);
        let rows = self.items.len().div_ceil(columns) as u16;
        let fits = |picture: &Picture| rows * picture.rows() + 2 <= area.height;
        let picture = [Picture::Sprite, Picture::SpacedIcon, Picture::Icon].into_iter().find(fits);
        let picture = picture.unwrap_or(Picture::None);
        let pitch = picture.rows();
        let inside = c.window(area, (columns as u16 * CELL_WIDTH + 4, rows * pitch + 2), title, Tone::Accent);
        for (index, &item) in self.items.iter().enumerate() {
            let row = inside.below((index / columns) as u16 * pitch).top_rows(pitch);
            self.draw_item(c, row.column(index % columns, columns).before(1), item, picture);
        }
    }

    fn draw_item(&self, c: &mut Canvas, cell: Rect, item: ItemId, picture: Picture) {
        let (text, look) = (c.text, Tone::of(item.rarity()).bold());
        let sprite = match picture {
            Picture::Sprite => Some(Sprite::item(item)),
            Picture::SpacedIcon | Picture::Icon => Some(Sprite::icon(item)),
            Picture::None => None,
        };
        let rest = match sprite {
            Some(sprite) => {
                let [place, words] = cell.layout(&Layout::horizontal([Length(sprite.width()), Fill(1)]));
                let words = words.after(2).middle(cell.width, 3);
                c.sprite(place, sprite, Dye::Natural);
                c.write(words, &text.item(item), look);
                let rest = c.write(words.row(1), &text.of("rarity", item.rarity()), Tone::Faint);
                if matches!(picture, Picture::Sprite) { words.row(2) } else { rest.after(1) }
            }
            None => c.write(cell, &text.item(item), look).after(1),
        };
        let rest = c.write(rest, &format!("×{} ", self.haul.counts[&item]), Tone::Text);
        if self.haul.new.contains(&item) {
            c.write(rest, &t!(text, "card-new"), Tone::Fire.marked());
        }
    }
}

impl Picture {
    fn rows(self) -> u16 {
        match self {
            Self::Sprite => 7,
            Self::SpacedIcon => 4,
            Self::Icon => 3,
            Self::None => 1,
        }
    }
}

impl Screen for HaulPage {
    fn leave(&mut self, cx: &mut Context) {
        cx.run(CampaignCommand::PutCardsAway);
    }

    fn is_busy(&self, clock: &Clock) -> bool {
        self.cue.and_then(|cue| clock.playing(cue, self.finds.length() + LINGER)).is_some()
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        self.is_busy(&cx.clock).then(|| (Tone::Faint, t!(cx.text(), "coach-skip-finds")))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let title = t!(c.text, "title-haul", n = self.haul.packs, new = self.haul.new.len());
        match c.animation(self.cue, self.finds.length() + LINGER) {
            Some(time) => {
                c.clear(area, Tone::Paper);
                c.write_centred(self.finds.table(area).title, &title, Tone::Accent.bold());
                let faces = self
                    .finds
                    .cards()
                    .iter()
                    .map(|card| Face::collected(card, Loadout::default(), c.text))
                    .collect_vec();
                self.finds.draw(c, area, time, &faces);
            }
            None => self.draw_list(c, area, &title),
        }
    }
}
