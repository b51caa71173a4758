//! A hunt without anything that its player cannot see. Every estimate is made from one of these.

use crate::content::{Venue, Weights};
use crate::game::Scene;
use crate::game::hunt::{Benefit, Hunt, Map, STEPS, Stage};
use crate::rules::duel::Loadout;
use crate::rules::effects::{Gain, Occasion};
use crate::rules::{Seed, Stream};
use crate::solve::Unsolved;

#[derive(Clone)]
pub(super) struct Standing {
    /// It stands on the map, with no seed, and with this act's map in the place of every other.
    pub hunt: Hunt,
    /// What he has on, which counts in the next fight. The gear in `hunt` is what he will wear in the lairs.
    pub worn: Loadout,
    pub weights: &'static Weights,
    /// The packs, free charms and events that come before the next step, and are not opened yet.
    pub packs: u8,
    pub trophies: u8,
    pub events: u8,
}

impl Hunt {
    /// Cards or offers that are in front count as passed by, and a room or a fight as not yet entered.
    pub(super) fn standing(&self) -> Result<Standing, Unsolved> {
        let weights = self.edition().weights().filter(|_| self.outcome().is_none()).ok_or(Unsolved::NotFound)?;
        let mut hunt = self.back_on_the_map();
        if matches!(self.scene(), Scene::Room | Scene::Fight) {
            hunt.route.pop();
            hunt.stage = Stage::Map;
        }
        let mut map = hunt.map().clone();
        if hunt.act() > self.act() {
            // The spoils of a lair show the next great monster, but not the roads to it. Any map stands in for those.
            let any = Map::drawn(hunt.act(), &self.build(), &mut Seed(0).dice(Stream::Map));
            (map.steps, map.roads) = (any.steps, any.roads);
        }
        let hunt = Hunt {
            seed: String::new(),
            practice_dice: None,
            maps: std::array::from_fn(|_| map.clone()).into(),
            escape: None,
            duel: None,
            fought: Vec::new(),
            log: Vec::new(),
            ..hunt
        };
        let waiting = |counts: fn(&Stage) -> bool| self.spoils.iter().filter(|stage| counts(stage)).count() as u8;
        Ok(Standing {
            hunt,
            worn: self.kit.gear,
            weights,
            packs: waiting(|stage| matches!(stage, Stage::Draft(_))),
            trophies: waiting(|stage| matches!(stage, Stage::Offers { venue: Venue::Trophy, .. })),
            events: waiting(|stage| matches!(stage, Stage::Offers { venue: Venue::Event(_), .. })),
        })
    }
}

impl Standing {
    pub fn with(&self, benefit: Benefit) -> Self {
        let mut after = self.clone();
        after.hunt.receive(benefit);
        after.packs += u8::from(matches!(benefit, Benefit::Pack(_)));
        after
    }

    /// The hp that a charm will give for drinking the potions that he carries. He can drink one before each later step.
    pub fn vigour_in_potions(&self) -> u32 {
        let gains = self.hunt.build().fired(Occasion::PotionDrunk).into_iter().map(|(_, fired)| fired);
        let each: u32 = gains.filter(|it| it.gain == Gain::Vigour).map(|it| it.amount).sum();
        each * self.hunt.kit.potions.len().min(self.steps_left()) as u32
    }

    /// How many places lie before the lair.
    pub fn steps_left(&self) -> usize {
        STEPS - self.hunt.route.len() % (STEPS + 1)
    }
}
