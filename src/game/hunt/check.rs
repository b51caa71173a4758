//! Whether a loaded hunt lies within its own bounds.

use super::{Hunt, Spot, Stage, is_seed};
use crate::content::{Coins, Edition, Venue};
use crate::game::{Appearance, Duel, Escape, Flaw, Reward};
use crate::rules::packs::Pack;

const LONGEST_NIGHT: i32 = 100_000;

impl Hunt {
    pub(in crate::game) fn check(&self) -> Result<(), Flaw> {
        let edition = self.content.edition(self.edition).ok_or(Flaw::UnknownEdition)?;
        Flaw::UnknownEdition.unless(edition.ranks().any(|rank| rank == self.rank))?;
        Flaw::BadSeed.unless(is_seed(&self.seed))?;
        let is_at_the_end = self.outcome().is_some() || self.fight_in_hand().is_some();
        Flaw::BadRoute.unless(self.route.len() < Spot::COUNT + usize::from(is_at_the_end))?;
        Flaw::TooLarge.unless((-LONGEST_NIGHT..=LONGEST_NIGHT).contains(&self.night_spent))?;
        self.maps.iter().try_for_each(|map| map.check(edition))?;
        self.kit.check(edition)?;
        Flaw::OutcomeDisagrees.unless(self.build().hp() > 0 || self.outcome().is_some())?;
        self.spoils.iter().chain([&self.stage]).try_for_each(|stage| self.check_stage(stage, edition))?;
        self.escape.iter().try_for_each(Escape::check)?;
        let mut marks = self.duel.iter().map(Duel::marked).chain(self.fought.iter().map(|it| it.marked)).flatten();
        Flaw::UnknownTrait.unless(marks.all(|mark| edition.traits().any(|known| known == mark)))?;
        for Appearance { school, charms, powers, .. } in self.duel.iter().map(Duel::appearance) {
            Flaw::UnknownSchool.unless(*school == self.school())?;
            Flaw::BadCharms.unless(charms.iter().all(|&id| edition.charm(id).is_some()))?;
            Flaw::UnknownPower.unless(powers.iter().all(|&id| edition.powers().any(|known| known == id)))?;
        }
        let mut rewards = self
            .duel
            .iter()
            .flat_map(Duel::rewards)
            .chain(self.escape.iter().flat_map(Escape::ending).flat_map(|it| &it.rewards));
        Flaw::BadCharms
            .unless(!rewards.any(|it| matches!(*it, Reward::Charm(id, _) if edition.charm(id).is_none())))?;
        self.duel.iter().try_for_each(Duel::check)
    }

    fn check_stage(&self, stage: &Stage, edition: &Edition) -> Result<(), Flaw> {
        match stage {
            Stage::Map => Flaw::BadRoute.unless(self.route.len() < Spot::COUNT),
            _ if self.route.is_empty() => Err(Flaw::BadRoute),
            Stage::Room => Flaw::BadStage.unless(self.escape.is_some()),
            Stage::Fight => Flaw::BadStage.unless(self.duel.is_some()),
            Stage::Draft(draft) => {
                Flaw::BadStage.unless((1..=Pack::CARDS).contains(&draft.picks.into()))?;
                Flaw::BadStage.unless(usize::from(draft.lost) < Pack::CARDS)?;
                Flaw::TooLarge.unless(draft.coins <= Coins(Venue::LARGEST_AMOUNT.into()))
            }
            Stage::Offers { venue, offers } => {
                Flaw::UnknownEvent.unless(*venue == Venue::Swap || !edition.stock(*venue).is_empty())?;
                Flaw::BadStage.unless(offers.len() <= Venue::MOST_OFFERS.max(self.kit.charms.len()))?;
                offers.iter().try_for_each(|offer| offer.check(edition))
            }
            Stage::Over(_) => Ok(()),
        }
    }
}
