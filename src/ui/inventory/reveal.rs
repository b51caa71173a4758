//! A pack's cards, to look at and to wear.

use ratatui::layout::Rect;

use super::{PackShow, toggle_worn};
use crate::game::{CampaignCommand, Opening, Profile};
use crate::rules::duel::Loadout;
use crate::rules::packs::{Card, Pack};
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::clock::Clock;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

pub struct Reveal {
    show: PackShow,
    /// A free pack's cards are not the player's.
    free: bool,
}

impl Reveal {
    pub fn kept(pack: Pack, cards: [Card; Pack::CARDS], cx: &Context) -> Self {
        Self { show: PackShow::new(pack, cards, Some(cx.clock.cue())), free: false }
    }

    pub fn free(pack: Pack, cards: [Card; Pack::CARDS], cx: &Context) -> Self {
        Self { free: true, ..Self::kept(pack, cards, cx) }
    }
}

impl Screen for Reveal {
    fn scope(&self, _: &Profile) -> Scope {
        if self.free { Scope::FreeCards } else { Scope::Cards }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Confirm => cx.close(),
            Intent::Wear => toggle_worn(self.show.item(), cx),
            Intent::OpenPack => {
                if let (Some(_), Some(&Opening::One { pack, cards })) =
                    (super::open_next(cx), cx.profile().collection().opening())
                {
                    *self = Self::kept(pack, cards, cx);
                }
            }
            _ => self.show.act(intent),
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if !self.free {
            cx.run(CampaignCommand::PutCardsAway);
        }
    }

    fn is_busy(&self, clock: &Clock) -> bool {
        self.show.is_playing(clock)
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let (text, unopened) = (cx.text(), cx.profile().collection().unopened());
        Some(match unopened {
            _ if self.is_busy(&cx.clock) => (Tone::Faint, t!(text, "coach-skip")),
            _ if self.free => (Tone::Info, t!(text, "free-not-kept")),
            0 => (Tone::Info, t!(text, "coach-cards")),
            _ => (Tone::Info, t!(text, "coach-cards-more", n = unopened)),
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, name) = (c.text, self.show.pack.say(c.text));
        let (title, gear) = if self.free {
            (t!(text, "title-free", pack = name), Loadout::default())
        } else {
            (name, cx.profile().chosen_gear())
        };
        if let Some(rest) = self.show.draw(c, area, &title, gear) {
            c.paragraph_centred(rest, &text.flavour(self.show.item()), Tone::Faint);
        }
    }
}
