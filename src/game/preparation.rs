//! What is worth doing before the campaign's next fight. The hints and every line of advice ask here.

use std::cmp::Reverse;

use super::{Command, Profile, SolverCache, Stars, Trial};
use crate::game::{CampaignCommand, GearCommand};
use crate::rules::packs::Pack;
use crate::solve::Unsolved;
use crate::solve::packs::chance_of_new;

/// A pack is only advised if it is at least this likely to bring something new.
const WORTH_BUYING: f64 = 0.5;
/// Below this win chance, the gear is short of what the monsters are balanced for.
const OUTMATCHED: f64 = 0.75;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Preparation {
    OpenPacks(u32),
    /// The spare copies would pay for it.
    SellFor(Pack),
    Buy(Pack),
    WearBetter,
    /// Nothing within reach would help, and this is the win chance.
    Outmatched(f64),
    Ready(f64),
}

impl Profile {
    pub fn preparation(&self, cache: &SolverCache) -> Result<Preparation, Unsolved> {
        let (unopened, usual) = (self.collection().unopened(), self.progress().chapter().fair_pack());
        if unopened > 0 {
            return Ok(Preparation::OpenPacks(unopened));
        }
        let is_last_chance = self.progress().stars(self.content().last_chapter(), Trial::Room) > Stars::NONE;
        if let Some(preparation) = self.purchase(|pack| pack == usual || is_last_chance && pack.kind == usual.kind) {
            return Ok(preparation);
        }
        if self.has_a_better_swap(cache)? {
            return Ok(Preparation::WearBetter);
        }
        Ok(match self.outfit(self.chosen_gear(), cache)?.win {
            win @ ..OUTMATCHED => {
                self.purchase(|pack| pack.rarity == usual.rarity).unwrap_or(Preparation::Outmatched(win))
            }
            win => Preparation::Ready(win),
        })
    }

    /// The command for the preparation. Failing that, a hint still looks for better gear in depth.
    pub(super) fn preparing_command(&self, cache: &SolverCache) -> Result<Option<Command>, Unsolved> {
        Ok(match self.preparation(cache)? {
            Preparation::OpenPacks(_) => Some(Command::Campaign(CampaignCommand::OpenPacks(self.collection().shelf()))),
            Preparation::SellFor(_) => Some(Command::Campaign(CampaignCommand::SellAllSpares)),
            Preparation::Buy(pack) => Some(Command::Campaign(CampaignCommand::Buy(pack))),
            _ => Some(self.best_outfit(cache)?.gear)
                .filter(|&best| best != self.chosen_gear())
                .map(|it| GearCommand::Wear(it).into()),
        })
    }

    /// Of the packs wanted, the best that can be paid for.
    fn purchase(&self, is_wanted: impl Fn(Pack) -> bool) -> Option<Preparation> {
        let (content, collection) = (self.content(), self.collection());
        let means = collection.coins().plus(collection.worth_of_spares(content));
        let within_reach = self.packs_on_sale().filter(|&pack| is_wanted(pack) && content.price(pack) <= means);
        let pack = within_reach
            .filter(|&pack| chance_of_new(pack, collection.inventory()) >= WORTH_BUYING)
            .min_by_key(|&pack| Reverse(content.price(pack)))?;
        Some(if content.price(pack) <= collection.coins() {
            Preparation::Buy(pack)
        } else {
            Preparation::SellFor(pack)
        })
    }
}
