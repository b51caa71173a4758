//! What a place would cost under best play, as the witcher stands. It gives figures, and never the moves.

use serde::Serialize;

use super::{Hunt, Offer, Place, Spot};
use crate::content::Venue;
use crate::game::{FightOdds, SafePlan, SolverCache};
use crate::rules::escape::Minute;
use crate::solve::Unsolved;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PlacePreview {
    Fight(FightOdds),
    /// Both are missing if the credit left pays for no safe plan.
    Room {
        cheapest: Option<PlanCost>,
        fastest: Option<PlanCost>,
    },
    Offers(Vec<Offer>),
}

/// A safe plan's price.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct PlanCost {
    pub credit: u32,
    pub worst: Minute,
    pub mean: f64,
}

impl Hunt {
    pub fn preview(&self, spot: Spot, cache: &SolverCache) -> Result<PlacePreview, Unsolved> {
        let place = self.place(spot);
        Ok(match (place, self.matchup_at(place)) {
            (_, Some(matchup)) => PlacePreview::Fight(cache.coming_odds(&matchup)?),
            (Place::Room(plain), _) => {
                let quotes: Vec<PlanCost> =
                    cache.safe_plans(self.build().room(plain))?.iter().map(|it| self.cost_of(it)).collect();
                // Free sends can make several plans cost the same.
                let cheapest = quotes.iter().rev().min_by_key(|quote| quote.credit).copied();
                PlacePreview::Room { cheapest, fastest: quotes.last().copied() }
            }
            (Place::Event(encounter), _) => PlacePreview::Offers(self.offers_at(Venue::Event(encounter), spot)),
            (Place::Shop, _) => PlacePreview::Offers(self.offers_at(Venue::Shop, spot)),
            _ => PlacePreview::Offers(self.offers_at(Venue::Camp, spot)),
        })
    }

    pub(super) fn cost_of(&self, plan: &SafePlan) -> PlanCost {
        PlanCost { credit: self.build().cost_of(plan.plan.messages() as u32), worst: plan.worst, mean: plan.mean }
    }
}
