//! Opening one pack: it tears, five cards land face down, and each glows and turns over.

use ratatui::layout::Rect;

use super::card::{self, Script};
use super::{toggle_worn, unwrapping};
use crate::game::{Command, Opening, Profile};
use crate::rules::packs::{Card, Pack, Rarity};
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Cue, ease_out, phase};
use crate::ui::keymap::{Act, Scope};
use crate::ui::layout::Cut;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

const DEALING: f32 = 0.45;
const DEAL_GAP: f32 = 0.08;

pub struct Reveal {
    pack: Pack,
    /// Left to right, the two best last, each with the time at which its turn begins.
    cards: Vec<(Card, f32)>,
    length: f32,
    cue: Cue,
    selected: usize,
    /// A free pack's cards are not the player's.
    free: bool,
}

impl Reveal {
    pub fn kept(pack: Pack, cards: [Card; Pack::CARDS], cx: &Context) -> Self {
        let mut length = unwrapping::LENGTH + DEALING + DEAL_GAP * Pack::CARDS as f32;
        let timed = (0..Pack::CARDS).rev().map(|place| {
            // Of two alike, the one that turns over first is the new one.
            let mut card = cards[place];
            let alike = |other: &Card| other.item == cards[place].item;
            card.new = cards.iter().any(|other| alike(other) && other.new) && !cards[place + 1..].iter().any(alike);
            let start = length;
            length += Script::of(&card).length();
            (card, start)
        });
        let cards: Vec<(Card, f32)> = timed.collect();
        let best = (0..cards.len()).max_by_key(|&index| (cards[index].0.item.rarity(), cards[index].0.new));
        Self { pack, selected: best.unwrap_or(0), cards, length, cue: cx.clock.cue(), free: false }
    }

    pub fn free(pack: Pack, cards: [Card; Pack::CARDS], cx: &Context) -> Self {
        Self { free: true, ..Self::kept(pack, cards, cx) }
    }
}

impl Screen for Reveal {
    fn scope(&self, _: &Profile) -> Scope {
        if self.free { Scope::FreeCards } else { Scope::Cards }
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match act {
            Act::Left => self.selected = (self.selected + Pack::CARDS - 1) % Pack::CARDS,
            Act::Right => self.selected = (self.selected + 1) % Pack::CARDS,
            Act::Pick(index) => self.selected = index.min(Pack::CARDS - 1),
            Act::Confirm => cx.close(),
            Act::Edit => toggle_worn(self.cards[self.selected].0.item, cx),
            Act::OpenPack => {
                if let (Some(_), Some(&Opening::One { pack, cards })) =
                    (super::open_next(cx), cx.profile.collection().opening())
                {
                    *self = Self::kept(pack, cards, cx);
                }
            }
            _ => {}
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if !self.free {
            cx.run(Command::PutCardsAway);
        }
    }

    fn is_busy(&self, clock: &Clock) -> bool {
        clock.playing(self.cue, self.length).is_some()
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let (text, unopened) = (cx.text(), cx.profile.collection().unopened());
        Some(match unopened {
            _ if self.is_busy(&cx.clock) => (Tone::Faint, t!(text, "coach-skip")),
            _ if self.free => (Tone::Info, t!(text, "free-not-kept")),
            0 => (Tone::Info, t!(text, "coach-cards")),
            _ => (Tone::Info, t!(text, "coach-cards-more", n = unopened)),
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, playing) = (c.text, c.animation(Some(self.cue), self.length));
        let time = playing.unwrap_or(f32::INFINITY);
        let scale = if area.width >= 135 && area.height >= 28 { 2 } else { 1 };
        let (columns, rows) = (12 * scale + 3 + u16::from(scale == 1), 6 * scale + 7);
        let stage = area.middle(columns * Pack::CARDS as u16, rows + 8);
        let row = stage.below(2).cut_top(rows).0;
        let slot = |index: usize| row.column(index, Pack::CARDS).cut_right(1).0;
        c.clear(area, Tone::Paper);

        let turning = self.cards.iter().rposition(|&(_, start)| start <= time).filter(|_| playing.is_some());
        let legendary = |index: &usize| self.cards[*index].0.item.rarity() == Rarity::Legendary;
        if let Some(index) = turning.filter(legendary) {
            card::draw_rays(c, area, slot(index), &self.cards[index].0, time - self.cards[index].1);
        }
        let pack_tone = Tone::of(self.pack.rarity.rarity());
        if time < unwrapping::LENGTH + DEALING {
            unwrapping::draw(c, area, pack_tone, time);
        }
        for (index, (card, start)) in self.cards.iter().enumerate() {
            let dealt = phase(time, unwrapping::LENGTH + DEAL_GAP * index as f32, DEALING);
            if dealt > 0.0 {
                let (from, to) = (f32::from(slot(Pack::CARDS / 2).x), f32::from(slot(index).x));
                let place = Rect { x: (from + (to - from) * ease_out(dealt)).round() as u16, ..slot(index) };
                let worn = !self.free && cx.profile.collection().gear().get(card.item.item_type()) == Some(card.item);
                card::draw(c, place, card, time - start, worn);
                c.target(place, Act::Pick(index));
            }
        }

        let name = self.pack.say(text);
        c.write_centred(stage, &if self.free { t!(text, "title-free", pack = name) } else { name }, pack_tone.bold());
        let caption = stage.below(rows + 2);
        match turning {
            Some(index) => {
                let (card, start) = &self.cards[index];
                if let Some((tone, words)) = card::headline(card, time - start, text) {
                    c.write_centred(caption.row(2), &words, tone.bold());
                }
            }
            None if playing.is_some() => {}
            None => {
                let item = self.cards[self.selected].0.item;
                c.write_centred(Rect { y: caption.y, ..slot(self.selected) }, "▲", Tone::Accent);
                let kind = format!("{} · {}", text.item(item), text.of("type", item.item_type()));
                c.write_centred(caption.row(2), &kind, Tone::of(item.rarity()).bold());
                let rest = c.paragraph_centred(caption.below(3), &text.effects(item).join(", "), Tone::Text);
                c.write_centred(rest, &text.lore(item), Tone::Faint);
            }
        }
    }
}
