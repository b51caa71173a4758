//! A pack's cards, to turn over, to look at and to wear. They are the player's from the moment that the pack tears.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{Face, PackShow, card, toggle_worn};
use crate::game::{CampaignCommand, Opening, Profile};
use crate::rules::packs::{Card, Pack};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::clock::Clock;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

pub struct Reveal {
    show: PackShow,
}

impl Reveal {
    pub fn new(pack: Pack, cards: [Card; Pack::CARDS], cx: &Context) -> Self {
        Self { show: PackShow::face_down(pack, cards, &cx.clock) }
    }
}

impl Screen for Reveal {
    fn scope(&self, _: &Profile) -> Scope {
        if self.show.has_cards_face_down() { Scope::CardsFaceDown } else { Scope::Cards }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        self.show.act(intent);
        match intent {
            Intent::Confirm | Intent::Pick(_) if self.show.has_cards_face_down() => self.show.turn(&cx.clock),
            Intent::TurnAll => self.show.turn_the_rest(&cx.clock),
            Intent::Confirm => cx.close(),
            Intent::Wear => toggle_worn(self.show.card().item, cx),
            Intent::OpenPack => {
                if let (Some(_), Some(&Opening::One { pack, cards })) =
                    (super::open_next(cx), cx.profile().collection().opening())
                {
                    *self = Self::new(pack, cards, cx);
                }
            }
            _ => {}
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.run(CampaignCommand::PutCardsAway);
    }

    fn is_busy(&self, clock: &Clock) -> bool {
        self.show.is_playing(clock)
    }

    fn must_be_seen(&self) -> bool {
        !self.show.has_cards_face_down()
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let (text, unopened) = (cx.text(), cx.profile().collection().unopened());
        Some(match unopened {
            _ if self.is_busy(&cx.clock) => return None,
            _ if self.show.has_cards_face_down() => (Tone::Info, t!(text, "coach-turn-cards")),
            0 if self.show.cards().iter().all(|card| !card.new) => (Tone::Info, t!(text, "coach-only-spares")),
            0 => (Tone::Info, t!(text, "coach-cards")),
            _ => (Tone::Info, t!(text, "coach-cards-more", n = unopened)),
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, card) = (c.text, self.show.card());
        let faces = self.show.cards().iter().map(|card| Face::collected(card, cx.profile().chosen_gear(), text));
        let Some(rest) = self.show.draw(c, area, &faces.collect_vec()) else { return };
        if card.upgraded() {
            c.write_centred(rest, &card::climb(&card, text), Tone::of(card.item.rarity()).bold());
        } else {
            c.paragraph_centred(rest, &text.flavour(card.item), Tone::Faint);
        }
    }
}
