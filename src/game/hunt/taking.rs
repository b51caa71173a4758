//! Keeping a card, taking an offer, and what either costs.

use super::{Benefit, Hunt, Offer, Stage};
use crate::content::{CharmId, Coins, Price, Venue};
use crate::game::{Event, Refusal};
use crate::rules::{Stream, below};

impl Hunt {
    pub fn could_take(&self, index: usize) -> Result<(), Refusal> {
        let offer = match &self.stage {
            _ if self.is_taken(index) && !self.is_replayed => return Err(Refusal::AlreadyTaken),
            Stage::Draft(draft) if index < draft.lost.into() => return Err(Refusal::CardLost),
            Stage::Draft(draft) => return draft.cards.get(index).map(drop).ok_or(Refusal::NoSuchOffer),
            Stage::Offers { offers, .. } => offers.get(index).ok_or(Refusal::NoSuchOffer)?,
            _ => return Err(Refusal::NotNow),
        };
        match offer.benefit {
            Benefit::Heal(_) if self.kit.wounds == 0 && !self.is_replayed => Err(Refusal::NotWounded),
            Benefit::Potion(_) if self.kit.potions.len() >= self.build().potion_places() => {
                Err(Refusal::NoPlaceForPotion)
            }
            _ if !self.build().can_pay(offer.price) => Err(Refusal::CannotPay),
            _ => Ok(()),
        }
    }

    pub fn is_taken(&self, index: usize) -> bool {
        self.taken.contains(&index) && !self.is_swapping()
    }

    /// What passing by the offers in front costs.
    pub fn toll(&self) -> Option<Price> {
        if let Stage::Offers { venue: Venue::Event(id), .. } = self.stage { self.edition().toll(id) } else { None }
    }

    /// The same hunt with one more charm that no rule gave it, to measure that charm by. It cannot be replayed.
    pub fn given(mut self, charm: CharmId) -> Self {
        self.receive(Benefit::Charm(charm));
        self
    }

    /// The card or the offer at a place among those in front.
    pub(super) fn offer(&self, index: usize) -> Option<Offer> {
        Some(self.choice()?.options.get(index)?.offer)
    }

    pub(super) fn is_swapping(&self) -> bool {
        matches!(self.stage, Stage::Offers { venue: Venue::Swap, .. })
    }

    pub(super) fn take(&mut self, index: usize) -> Result<Event, Refusal> {
        self.could_take(index)?;
        if !self.is_swapping() {
            self.taken.insert(index);
        }
        let (offer, stays) = match &mut self.stage {
            Stage::Draft(draft) => {
                draft.picks -= 1;
                let has_more = draft.picks > 0 && self.taken.len() + usize::from(draft.lost) < draft.cards.len();
                (Offer::free(Benefit::Item(draft.cards[index].item)), has_more)
            }
            Stage::Offers { venue, offers } => {
                (offers[index], *venue == Venue::Shop && self.taken.len() < offers.len())
            }
            _ => return Err(Refusal::NotNow),
        };
        self.pay(offer.price);
        self.kit.sequels.extend(offer.sequel.filter(|id| !self.kit.sequels.contains(id)));
        let event = self.deliver(offer, index);
        if self.kit.charms.len() > self.build().charm_places() {
            self.swap(stays);
        } else if !stays {
            self.move_on();
        }
        Ok(event)
    }

    /// Passing a swap by gives up the newest charm.
    pub(super) fn leave(&mut self) {
        match &self.stage {
            Stage::Draft(draft) => self.receive(Benefit::Coins(draft.coins)),
            Stage::Offers { venue: Venue::Swap, offers } => {
                self.receive(offers.last().map_or(Benefit::Nothing, |offer| offer.benefit))
            }
            _ => _ = self.toll().map(|toll| self.pay(toll)),
        }
        self.move_on();
    }

    pub(super) fn receive(&mut self, benefit: Benefit) {
        self.kit = self.build().with(benefit);
        if let Benefit::Minutes(minutes) = benefit {
            self.night_spent -= minutes as i32;
        }
    }

    /// As far as it can be paid, which is what it gives back. No price kills.
    pub(super) fn pay(&mut self, price: Price) -> Price {
        let paid = match price {
            Price::Hp(amount) => Price::Hp(amount.min(self.build().hp().saturating_sub(1))),
            Price::Coins(amount) => Price::Coins(amount.min(self.kit.coins)),
            Price::Credit(amount) => Price::Credit(amount.min(self.kit.credit)),
            Price::Free | Price::Minutes(_) => price,
        };
        match paid {
            Price::Free => {}
            Price::Hp(amount) => self.kit.wounds += amount,
            Price::Coins(Coins(amount)) => self.kit.coins.0 -= amount,
            Price::Credit(amount) => self.kit.credit -= amount,
            Price::Minutes(amount) => self.night_spent += amount as i32,
        }
        paid
    }

    fn deliver(&mut self, offer: Offer, index: usize) -> Event {
        let Some(spot) = self.spot() else { return Event::Took(offer) };
        let roll = below(&mut self.seed_at(spot).part(index as u64).dice(Stream::Duels), 100);
        if let Some(gamble) = offer.gamble.filter(|gamble| roll >= gamble.percent.into()) {
            return Event::GambleLost(self.pay(gamble.loss));
        }
        self.receive(offer.benefit);
        if let Benefit::Pack(pack) = offer.benefit {
            self.spoils.push_front(self.drafting(pack, 1, 0, spot));
        }
        Event::Took(offer)
    }

    fn swap(&mut self, comes_back: bool) {
        let offers = self.kit.charms.iter().map(|&charm| Offer::free(Benefit::Discard(charm))).collect();
        let before = std::mem::replace(&mut self.stage, Stage::Offers { venue: Venue::Swap, offers });
        if comes_back {
            self.spoils.push_front(before);
        }
    }
}
