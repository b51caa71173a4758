//! What a place would cost under best play, as the witcher stands. It gives figures, and never the moves.

use serde::Serialize;

use super::{Hunt, Offer, Place, Spot, Venue};
use crate::game::{Answers, Outlook, Trade};
use crate::rules::escape::Minute;
use crate::solve::Unsolved;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Prospect {
    Fight(Outlook),
    /// Both are missing if the credit left pays for no safe plan.
    Room {
        cheapest: Option<Quote>,
        fastest: Option<Quote>,
    },
    Offers(Vec<Offer>),
}

/// A safe plan's price.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Quote {
    pub credit: u32,
    pub worst: Minute,
    pub mean: f64,
}

impl Hunt {
    pub fn prospect(&self, spot: Spot, answers: &Answers) -> Result<Prospect, Unsolved> {
        let place = self.place(spot);
        Ok(match (place, self.matchup_at(place)) {
            (_, Some(matchup)) => Prospect::Fight(answers.outlook(&matchup)?),
            (Place::Room(plain), _) => {
                let quotes: Vec<Quote> =
                    answers.trades(self.kit.room(plain))?.iter().map(|it| self.quote(it)).collect();
                // Free sends can make several plans cost the same.
                let cheapest = quotes.iter().rev().min_by_key(|quote| quote.credit).copied();
                Prospect::Room { cheapest, fastest: quotes.last().copied() }
            }
            (Place::Event(encounter), _) => Prospect::Offers(self.offers_at(Venue::Event(encounter), spot)),
            (Place::Shop, _) => Prospect::Offers(self.offers_at(Venue::Shop, spot)),
            _ => Prospect::Offers(self.offers_at(Venue::Camp, spot)),
        })
    }

    pub(super) fn quote(&self, trade: &Trade) -> Quote {
        Quote { credit: self.kit.cost_of(trade.plan.messages() as u32), worst: trade.worst, mean: trade.mean }
    }
}
