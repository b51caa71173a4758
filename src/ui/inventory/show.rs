//! Opening one pack: it tears, and five cards land face down, to be turned over.

use ratatui::layout::Rect;

use super::hand::Hand;
use super::{Face, unwrapping};
use crate::game::Pace;
use crate::rules::packs::{Card, Pack};
use crate::text::Say;
use crate::ui::canvas::{Canvas, width};
use crate::ui::clock::{Clock, Cue};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

pub struct PackShow {
    pack: Pack,
    /// The pack's cards from last to first, so that the two best lie on the right.
    hand: Hand,
    cue: Cue,
    selected: usize,
    /// Without it, no card is chosen until an arrow is pressed.
    pub has_pointer: bool,
}

impl PackShow {
    /// The cards wait for the player to turn them, unless there is no animation.
    pub fn face_down(pack: Pack, cards: [Card; Pack::CARDS], clock: &Clock) -> Self {
        let in_place = |place: usize| {
            // Of two alike, the one on the left is the new one.
            let alike = |other: &Card| other.item == cards[place].item;
            let new = cards.iter().any(|other| alike(other) && other.new) && !cards[place + 1..].iter().any(alike);
            Card { new, ..cards[place] }
        };
        let hand = Hand::face_down((0..Pack::CARDS).rev().map(in_place).collect());
        let mut show = Self { pack, hand, cue: clock.cue(), selected: 0, has_pointer: true };
        if clock.pace == Pace::Off {
            show.turn_the_rest(clock);
        }
        show
    }

    /// The cards turn over by themselves once they have landed. Under a cue that is over, they lie face up at once.
    pub fn turning_itself(pack: Pack, cards: [Card; Pack::CARDS], cue: Cue, clock: &Clock) -> Self {
        let mut show = Self { cue, ..Self::face_down(pack, cards, clock) };
        show.hand.turn_the_rest(cue, show.opening());
        show
    }

    /// From left to right.
    pub fn cards(&self) -> &[Card] {
        self.hand.cards()
    }

    pub fn card(&self) -> Card {
        self.cards()[self.selected]
    }

    /// The selected card's place in the pack.
    pub fn place(&self) -> usize {
        Pack::CARDS - 1 - self.selected
    }

    pub fn select(&mut self, place: usize) {
        (self.selected, self.has_pointer) = (Pack::CARDS - 1 - place, true);
    }

    pub fn has_cards_face_down(&self) -> bool {
        (0..Pack::CARDS).any(|index| self.hand.is_face_down(index))
    }

    /// Turns the selected card, and points at the next one that is face down.
    pub fn turn(&mut self, clock: &Clock) {
        self.hand.turn(self.selected, clock.cue());
        let mut onwards = (1..Pack::CARDS).map(|step| (self.selected + step) % Pack::CARDS);
        match onwards.find(|&index| self.hand.is_face_down(index)) {
            Some(index) => self.selected = index,
            None => self.point_at_the_best(),
        }
    }

    pub fn turn_the_rest(&mut self, clock: &Clock) {
        self.hand.turn_the_rest(clock.cue(), 0.0);
        self.point_at_the_best();
    }

    pub fn act(&mut self, intent: Intent) {
        self.has_pointer |= matches!(intent, Intent::Left | Intent::Right | Intent::Pick(_));
        match intent {
            Intent::Left => self.selected = (self.selected + Pack::CARDS - 1) % Pack::CARDS,
            Intent::Right => self.selected = (self.selected + 1) % Pack::CARDS,
            Intent::Pick(index) => self.selected = index.min(Pack::CARDS - 1),
            _ => {}
        }
    }

    /// Whether the next key should only finish an animation. A plain card does not hold up the turn of the next.
    pub fn is_playing(&self, clock: &Clock) -> bool {
        clock.playing(self.cue, self.opening()).is_some()
            || self.hand.shows_a_legend(clock)
            || self.hand.is_turning(clock) && !self.has_cards_face_down()
    }

    /// The faces come from left to right. Once the selected card lies face up, it returns the rows under the cards.
    pub fn draw(&self, c: &mut Canvas, area: Rect, faces: &[Face]) -> Option<Rect> {
        let (table, tone) = (self.hand.table(area), Tone::of(self.pack.rarity.rarity()));
        let time = c.animation(Some(self.cue), self.opening()).unwrap_or(f32::INFINITY);
        c.clear(area, Tone::Paper);
        if time.is_finite() {
            unwrapping::draw(c, area, tone, time);
        }
        let is_free = self.hand.draw(c, area, time - unwrapping::LENGTH, faces);
        if !self.hand.shows_a_legend(&c.clock) {
            let name = self.pack.say(c.text);
            c.clear(table.title.row(0).middle(width(&name) + 2, 1), Tone::Paper);
            c.write_centred(table.title, &name, tone.bold());
        }
        if self.is_playing(&c.clock) {
            return None;
        }
        if self.has_pointer {
            c.write_centred(
                Rect { y: table.caption.y, ..self.hand.slot(&table, self.selected) },
                "▲",
                Tone::Accent.bold(),
            );
        }
        (is_free && !self.hand.is_face_down(self.selected)).then(|| table.caption.below(1))
    }

    fn point_at_the_best(&mut self) {
        let worth = |&index: &usize| (self.cards()[index].new, self.cards()[index].item.rarity());
        self.selected = (0..Pack::CARDS).max_by_key(worth).unwrap_or(0);
    }

    /// Seconds until the cards have landed.
    fn opening(&self) -> f32 {
        unwrapping::LENGTH + self.hand.dealing()
    }
}
