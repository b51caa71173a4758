//! Whether a loaded hunt lies within its own bounds.

use super::{Hunt, Spot, Stage, is_seed};
use crate::content::{Coins, Edition, Venue};
use crate::game::{Bout, Escape, Flaw};
use crate::rules::packs::Pack;

const LONGEST_NIGHT: u32 = 100_000;

impl Hunt {
    pub(in crate::game) fn check(&self) -> Result<(), Flaw> {
        let edition = self.content.edition(self.edition).ok_or(Flaw::UnknownEdition)?;
        Flaw::UnknownEdition.unless(edition.ranks().any(|rank| rank == self.rank))?;
        Flaw::BadSeed.unless(is_seed(&self.seed))?;
        let is_at_the_end = self.outcome().is_some() || self.fight_in_hand().is_some();
        Flaw::BadRoute.unless(self.route.len() < Spot::COUNT + usize::from(is_at_the_end))?;
        Flaw::TooLarge.unless(self.night_spent <= LONGEST_NIGHT)?;
        self.maps.iter().try_for_each(|map| map.check(edition))?;
        self.kit.check(edition)?;
        Flaw::OutcomeDisagrees.unless(self.build().hp() > 0 || self.outcome().is_some())?;
        self.spoils.iter().chain([&self.stage]).try_for_each(|stage| self.check_stage(stage, edition))?;
        self.escape.iter().try_for_each(Escape::check)?;
        let mut marks = self.bout.iter().map(Bout::marked).chain(self.fought.iter().map(|it| it.marked)).flatten();
        Flaw::UnknownTrait.unless(marks.all(|mark| edition.traits().any(|known| known == mark)))?;
        self.bout.iter().try_for_each(Bout::check)
    }

    fn check_stage(&self, stage: &Stage, edition: &Edition) -> Result<(), Flaw> {
        match stage {
            Stage::Map => Flaw::BadRoute.unless(self.route.len() < Spot::COUNT),
            _ if self.route.is_empty() => Err(Flaw::BadRoute),
            Stage::Room => Flaw::BadStage.unless(self.escape.is_some()),
            Stage::Fight => Flaw::BadStage.unless(self.bout.is_some()),
            Stage::Draft(draft) => {
                Flaw::BadStage.unless((1..=Pack::CARDS).contains(&draft.picks.into()))?;
                Flaw::TooLarge.unless(draft.coins <= Coins(Venue::LARGEST_AMOUNT.into()))
            }
            Stage::Offers { venue, offers } => {
                Flaw::UnknownEvent.unless(!edition.stock(*venue).is_empty())?;
                Flaw::BadStage.unless(offers.len() <= Venue::MOST_OFFERS)?;
                offers.iter().try_for_each(|offer| offer.check(edition))
            }
            Stage::Over(_) => Ok(()),
        }
    }
}
