//! What a place would cost under best play, as the witcher stands. It gives figures, and never the moves.

use serde::Serialize;

use super::{Hunt, Offer, Place, Spot};
use crate::content::Venue;
use crate::game::{FightOdds, SafePlan, SolverCache, SureWay};
use crate::rules::escape::{Channel, Minute, Room};
use crate::solve::Unsolved;
use crate::solve::escape::Position;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PlacePreview {
    Fight(FightOdds),
    /// Both are missing if the credit left pays for no safe plan.
    Room {
        cheapest: Option<PlanCost>,
        fastest: Option<PlanCost>,
        /// In a room that is played live: its sure ways out, from the cheapest to the fastest.
        #[serde(skip_serializing_if = "Option::is_none")]
        sure: Option<Vec<SureCost>>,
    },
    /// It is empty where the event is not known.
    Offers(Vec<Offer>),
}

/// A safe plan's price.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct PlanCost {
    pub credit: u32,
    pub worst: Minute,
    pub mean: f64,
}

/// A sure way out's price.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct SureCost {
    pub credit: u32,
    pub texts: u8,
    pub minute: Minute,
}

impl Hunt {
    pub fn preview(&self, spot: Spot, cache: &SolverCache) -> Result<PlacePreview, Unsolved> {
        let place = self.place(spot);
        Ok(match (place, self.matchup_at(place)) {
            (_, Some(matchup)) => PlacePreview::Fight(cache.coming_odds(&matchup)?),
            (Place::Room(plain), _) => {
                let room = self.build().room(plain);
                let quotes: Vec<PlanCost> = cache.safe_plans(room)?.iter().map(|it| self.cost_of(it)).collect();
                // Free sends can make several plans cost the same.
                let cheapest = quotes.iter().rev().min_by_key(|quote| quote.credit).copied();
                let sure = self.edition().rules.live_rooms.then(|| self.sure_costs(room, cache)).transpose()?;
                PlacePreview::Room { cheapest, fastest: quotes.last().copied(), sure }
            }
            (Place::Event(encounter), _) => PlacePreview::Offers(self.offers_at(Venue::Event(encounter), spot)),
            (Place::Rumour(_), _) => PlacePreview::Offers(Vec::new()),
            (Place::Shop, _) => PlacePreview::Offers(self.offers_at(Venue::Shop, spot)),
            _ => PlacePreview::Offers(self.offers_at(Venue::Camp, spot)),
        })
    }

    /// The sure ways out from a room's start. Free sends can make several ways cost the same, and then only the soonest
    /// counts.
    pub fn sure_costs(&self, room: Room, cache: &SolverCache) -> Result<Vec<SureCost>, Unsolved> {
        let cost = |SureWay { texts, minute }| SureCost { credit: self.build().cost_of(texts.into()), texts, minute };
        let costs = Vec::from_iter(cache.sure_ways(room, &Position::start(room)?)?.into_iter().map(cost));
        Ok(costs.chunk_by(|a, b| a.credit == b.credit).filter_map(|same| same.last().copied()).collect())
    }

    pub(super) fn cost_of(&self, plan: &SafePlan) -> PlanCost {
        PlanCost {
            credit: self.build().cost_of(plan.plan.on(Channel::Phone).count() as u32),
            worst: plan.worst,
            mean: plan.mean,
        }
    }
}
