//! Opening one pack: it tears, five cards land face down, and each glows and turns over.

use ratatui::layout::Rect;

use super::hand::{DEALING, Hand};
use super::{toggle_worn, unwrapping};
use crate::game::{Command, Opening, Profile};
use crate::rules::duel::Loadout;
use crate::rules::packs::{Card, Pack};
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Cue};
use crate::ui::keymap::{Act, Scope};
use crate::ui::layout::Cut;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

pub struct Reveal {
    pack: Pack,
    /// The two best cards come last.
    hand: Hand,
    cue: Cue,
    selected: usize,
    /// A free pack's cards are not the player's.
    free: bool,
}

impl Reveal {
    pub fn kept(pack: Pack, cards: [Card; Pack::CARDS], cx: &Context) -> Self {
        let hand = Hand::new((0..Pack::CARDS).rev().map(|place| {
            // Of two alike, the one that turns over first is the new one.
            let alike = |other: &Card| other.item == cards[place].item;
            let new = cards.iter().any(|other| alike(other) && other.new) && !cards[place + 1..].iter().any(alike);
            Card { new, ..cards[place] }
        }));
        let best = (0..Pack::CARDS).max_by_key(|&index| (hand.card(index).item.rarity(), hand.card(index).new));
        Self { pack, selected: best.unwrap_or(0), hand, cue: cx.clock.cue(), free: false }
    }

    pub fn free(pack: Pack, cards: [Card; Pack::CARDS], cx: &Context) -> Self {
        Self { free: true, ..Self::kept(pack, cards, cx) }
    }

    fn length(&self) -> f32 {
        unwrapping::LENGTH + self.hand.length()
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
            Act::Edit => toggle_worn(self.hand.card(self.selected).item, cx),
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
        clock.playing(self.cue, self.length()).is_some()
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
        let (text, playing) = (c.text, c.animation(Some(self.cue), self.length()));
        let (time, stage) = (playing.unwrap_or(f32::INFINITY), self.hand.stage(area));
        let pack_tone = Tone::of(self.pack.rarity.rarity());
        c.clear(area, Tone::Paper);
        if time < unwrapping::LENGTH + DEALING {
            unwrapping::draw(c, area, pack_tone, time);
        }
        let gear = if self.free { Loadout::default() } else { cx.profile.collection().gear() };
        self.hand.draw(c, area, time - unwrapping::LENGTH, gear);

        let name = self.pack.say(text);
        let title = if self.free { t!(text, "title-free", pack = name) } else { name };
        c.write_centred(stage.title, &title, pack_tone.bold());
        if playing.is_none() {
            let (item, caption) = (self.hand.card(self.selected).item, stage.caption);
            c.write_centred(Rect { y: caption.y, ..self.hand.slot(&stage, self.selected) }, "▲", Tone::Accent);
            let kind = format!("{} · {}", text.item(item), text.of("type", item.item_type()));
            c.write_centred(caption.row(2), &kind, Tone::of(item.rarity()).bold());
            let rest = c.paragraph_centred(caption.below(3), &text.effects(item).join(", "), Tone::Text);
            c.write_centred(rest, &text.lore(item), Tone::Faint);
        }
    }
}
