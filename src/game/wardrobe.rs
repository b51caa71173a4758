//! Finding the owned gear with the best odds against the coming monster.

use itertools::Itertools;

use super::{Answers, Outlook, Profile};
use crate::rules::duel::Loadout;
use crate::rules::packs::{ItemId, ItemType};
use crate::solve::Unsolved;

/// How many of each type's best items are tried in every combination.
const FINALISTS: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outfit {
    pub gear: Loadout,
    pub outlook: Outlook,
}

impl Profile {
    /// Solving all 4,096 loadouts would take a minute. This finds one that no single swap improves, nor any mix of
    /// each type's two best items. The gear worn stays unless it is beaten.
    pub fn best_outfit(&self, answers: &Answers) -> Result<Outfit, Unsolved> {
        let owned: Vec<ItemId> = self.inventory().owned().map(|(item, _)| item).collect();
        let try_on = |gear| self.outfit(gear, answers);
        // The catalogue rises in rarity, so this starts from the rarest of each type.
        let mut best = try_on(owned.iter().copied().fold(Loadout::default(), Loadout::with))?;
        loop {
            let (start, mut finalists) = (best, Vec::new());
            for slot in ItemType::ALL {
                let items = owned.iter().filter(|item| item.item_type() == slot);
                let mut tried: Vec<Outfit> = items.map(|&item| try_on(best.gear.with(item))).try_collect()?;
                tried.sort_by(|a, b| b.outlook.win.total_cmp(&a.outlook.win));
                best = tried.iter().copied().fold(best, Outfit::or_better);
                finalists.push(tried.iter().filter_map(|outfit| outfit.gear.get(slot)).take(FINALISTS).collect_vec());
            }
            if best == start {
                for items in finalists.into_iter().filter(|items| !items.is_empty()).multi_cartesian_product() {
                    best = best.or_better(try_on(items.into_iter().fold(best.gear, Loadout::with))?);
                }
            }
            if best == start {
                return Ok(try_on(self.gear())?.or_better(best));
            }
        }
    }

    pub fn outfit(&self, gear: Loadout, answers: &Answers) -> Result<Outfit, Unsolved> {
        let matchup = self.coming_matchup(gear).ok_or(Unsolved::Cancelled)?;
        Ok(Outfit { gear, outlook: answers.outlook(&matchup)? })
    }
}

impl Outfit {
    fn or_better(self, other: Self) -> Self {
        if other.outlook.beats(self.outlook) { other } else { self }
    }
}
