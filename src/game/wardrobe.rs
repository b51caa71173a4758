//! Finding the owned gear with the best odds against the coming monster.

use itertools::Itertools;

use super::{Profile, SolverCache};
use crate::rules::duel::{Loadout, Matchup};
use crate::rules::packs::{ItemId, ItemType};
use crate::solve::Unsolved;

/// How many of each type's best items are tried in every combination.
const FINALISTS: usize = 2;
/// Figures this close count as equal.
const TIE: f64 = 1e-6;
const CLEAR_GAIN: f64 = 0.002;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outfit {
    pub gear: Loadout,
    pub win: f64,
}

impl Profile {
    /// Solving all 4,096 loadouts would take a minute. This finds one that no single swap improves, nor any mix of
    /// each type's two best items, leaving out any item that another outclasses. The gear worn stays unless it is beaten.
    pub fn best_outfit(&self, cache: &SolverCache) -> Result<Outfit, Unsolved> {
        let owned = self.contenders();
        let (try_on, better) = (|gear| self.outfit(gear, cache), |old, new| self.better(old, new, cache));
        // The catalogue rises in rarity, so this starts from the rarest of each type.
        let mut best = try_on(owned.iter().copied().fold(Loadout::default(), Loadout::with))?;
        loop {
            let (start, mut finalists) = (best, Vec::new());
            for slot in ItemType::ALL {
                let items = owned.iter().filter(|item| item.item_type() == slot);
                let mut tried: Vec<Outfit> = items.map(|&item| try_on(best.gear.with(item))).try_collect()?;
                tried.sort_by(|a, b| b.win.total_cmp(&a.win));
                best = tried.iter().copied().try_fold(best, better)?;
                finalists.push(tried.iter().filter_map(|outfit| outfit.gear.get(slot)).take(FINALISTS).collect_vec());
            }
            if best == start {
                for items in finalists.into_iter().filter(|items| !items.is_empty()).multi_cartesian_product() {
                    best = better(best, try_on(items.into_iter().fold(best.gear, Loadout::with))?)?;
                }
            }
            if best == start {
                return better(try_on(self.chosen_gear())?, best);
            }
        }
    }

    /// Whether changing one item would win clearly more often, or fill an empty place to any good. The best outfit
    /// never has such a swap.
    pub(super) fn has_a_better_swap(&self, cache: &SolverCache) -> Result<bool, Unsolved> {
        let worn = self.outfit(self.chosen_gear(), cache)?;
        let is_bare = |item: ItemId| worn.gear.get(item.item_type()).is_none();
        let (bare, others): (Vec<_>, Vec<_>) = self.contenders().into_iter().rev().partition(|&item| is_bare(item));
        for item in bare.into_iter().chain(others) {
            let swapped = self.outfit(worn.gear.with(item), cache)?;
            if swapped.win >= worn.win + CLEAR_GAIN || is_bare(item) && self.better(worn, swapped, cache)? != worn {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn contenders(&self) -> Vec<ItemId> {
        let owned = self.inventory().owned().map(|(item, _)| item).collect_vec();
        owned.iter().copied().filter(|&item| !owned.iter().any(|&other| self.outclasses(other, item))).collect()
    }

    fn outclasses(&self, better: ItemId, worse: ItemId) -> bool {
        let [own, other] = [better, worse].map(|item| self.witcher_in(Loadout::default().with(item)));
        better.item_type() == worse.item_type() && own != other && own.has_all_of(&other)
    }

    pub fn outfit(&self, gear: Loadout, cache: &SolverCache) -> Result<Outfit, Unsolved> {
        Ok(Outfit { gear, win: cache.win_chance(&self.fitted(gear)?)? })
    }

    /// The win chance decides, and the hp left only where that cannot. The chance never falls, so the search ends.
    fn better(&self, old: Outfit, new: Outfit, cache: &SolverCache) -> Result<Outfit, Unsolved> {
        let hp_left = |outfit: Outfit| Ok(cache.fight_odds(&self.fitted(outfit.gear)?)?.hp_left);
        let (old_grade, new_grade) = ((old.win / TIE).round(), (new.win / TIE).round());
        let is_better =
            new_grade > old_grade || new_grade == old_grade && new != old && hp_left(new)? > hp_left(old)? + TIE;
        Ok(if is_better { new } else { old })
    }

    fn fitted(&self, gear: Loadout) -> Result<Matchup, Unsolved> {
        self.coming_matchup(gear).ok_or(Unsolved::NotFound)
    }
}
