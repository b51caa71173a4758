//! Changing gear is free between fights, so the estimate counts the best gear in the bag, whatever is worn.

use super::ALL_BUT_WON;
use super::road::Road;
use super::standing::Standing;
use crate::game::SolverCache;
use crate::rules::duel::Loadout;
use crate::rules::packs::ItemId;
use crate::solve::Unsolved;

impl Standing {
    /// One item is changed at a time, for as long as any change raises the estimate.
    pub fn in_best_gear(mut self, cache: &SolverCache) -> Result<Self, Unsolved> {
        let estimate = |standing: &Self| Ok(Road::of(standing, cache)?.outlook().chance);
        let (bag, mut best) = (self.hunt.kit.bag.clone(), estimate(&self)?);
        loop {
            let before = best;
            for item in ItemId::all().filter(|&item| bag.count(item) > 0) {
                let changed = self.wearing(self.hunt.kit.gear.with(item));
                if best >= ALL_BUT_WON || !changed.may_beat(&self) {
                    continue;
                }
                let chance = estimate(&changed)?;
                if chance > best {
                    (self, best) = (changed, chance);
                }
            }
            if best <= before {
                return Ok(self);
            }
        }
    }

    pub fn wearing(&self, gear: Loadout) -> Self {
        let mut changed = self.clone();
        changed.hunt.kit.gear = gear;
        changed
    }

    /// Gear that is better in nothing need not be solved.
    pub fn may_beat(&self, other: &Self) -> bool {
        self.hunt.hp() > 0 && !other.hunt.build().rested().has_all_of(&self.hunt.build().rested())
    }
}
