//! What things are worth to a hunt, in hp. Fights and rooms are solved exactly, but the rest is a judgement.

use super::foe::Circumstances;
use super::{Benefit, Hunt, Kit, Lane, Offer, Spot, Stage};
use crate::content::{ACTS, CharmId, Coins, Price, Venue, Worths};
use crate::game::SolverCache;
use crate::rules::duel::{Level, Matchup};
use crate::rules::effects::Modifiers;
use crate::solve::Unsolved;

pub(super) const DEATH: f64 = 4000.0;
/// Gear is weighed against the great monster, cut down to this share of its hp.
const YARDSTICK_HP_PERCENT: u32 = 55;
/// He fights it with this much hp. More would seldom change what he loses, and takes longer to solve.
const YARDSTICK_WITCHER_HP: u32 = 900;

impl Hunt {
    pub(super) fn worths(&self) -> &'static Worths {
        &self.edition().worths
    }

    pub(super) fn worth_of_offer(&self, offer: Offer, cache: &SolverCache) -> Result<f64, Unsolved> {
        // A free charm is worth taking unless it does harm.
        let keepsake = f64::from(u8::from(matches!(self.stage, Stage::Offers { venue: Venue::Trophy, .. })));
        let won = self.worth_of_benefit(offer.benefit, cache)? + keepsake;
        let mean = offer.gamble.map_or(won, |gamble| {
            let chance = f64::from(gamble.percent) / 100.0;
            chance * won - (1.0 - chance) * self.worth_of_price(gamble.loss)
        });
        let later = offer.sequel.map_or(0.0, |id| {
            self.edition().toll(id).map_or(self.worths().charm, |toll| -self.worth_of_price(toll) / 2.0)
        });
        Ok(mean + later - self.worth_of_price(offer.price))
    }

    pub(super) fn worth_of_price(&self, price: Price) -> f64 {
        match price {
            Price::Free => 0.0,
            Price::Hp(amount) => f64::from(amount) * self.worth_of_hp(),
            Price::Coins(amount) => self.worth_of_coins(amount),
            Price::Credit(amount) => -self.worth_of_credit(self.kit.credit.saturating_sub(amount)),
            Price::Minutes(amount) => f64::from(amount) * self.worths().minute,
        }
    }

    pub(super) fn worth_of_benefit(&self, benefit: Benefit, cache: &SolverCache) -> Result<f64, Unsolved> {
        let stronger = || {
            let kit = self.build().with(benefit);
            Ok(self.strength(&kit, cache)? - self.strength(&self.kit, cache)?)
        };
        Ok(match benefit {
            Benefit::Item(_) => stronger()?,
            Benefit::Sign(_) => stronger()? * (0.5 + self.share_left()),
            Benefit::Charm(charm) => {
                let is_full = self.kit.charms.len() >= self.build().charm_places();
                let mut swapped = if is_full { f64::MIN } else { 0.0 };
                for &old in self.kit.charms.iter().filter(|_| is_full) {
                    swapped = swapped.max(self.worth_of_benefit(Benefit::Discard(old), cache)?);
                }
                self.solved_worth(charm, cache)? + self.listed_worth(charm) + swapped
            }
            Benefit::Discard(charm) => stronger()? - self.listed_worth(charm),
            Benefit::Potion(_) => self.worths().potion,
            Benefit::Minutes(amount) => f64::from(amount) * self.worths().minute,
            Benefit::Nothing => 0.0,
            Benefit::Pack(_) => self.worths().pack,
            Benefit::Credit(amount) => self.worth_of_credit(self.kit.credit + amount),
            Benefit::Coins(amount) => self.worth_of_coins(amount),
            Benefit::Heal(amount) => f64::from(amount.min(self.kit.wounds)) * self.worth_of_hp(),
            Benefit::Vigour(amount) => f64::from(amount) * self.worth_of_hp(),
        })
    }

    /// What the duel solver alone finds a charm to be worth, as the witcher stands.
    pub fn solved_worth(&self, charm: CharmId, cache: &SolverCache) -> Result<f64, Unsolved> {
        Ok(self.strength(&self.build().with(Benefit::Charm(charm)), cache)? - self.strength(&self.kit, cache)?)
    }

    fn listed_worth(&self, charm: CharmId) -> f64 {
        self.edition().charm_worths.get(&charm).map_or(0.0, |&worth| worth.into()) * ACTS as f64 * self.share_left()
    }

    fn strength(&self, kit: &Kit, cache: &SolverCache) -> Result<f64, Unsolved> {
        // Once its lair is entered, an act's great monster says nothing about what lies ahead.
        let act = Spot::of_visit(self.route.len(), Lane::MIDDLE).act.min(ACTS - 1);
        let build = self.build_of(kit);
        let plain = Circumstances { modifiers: &Modifiers::default(), hp_percent: YARDSTICK_HP_PERCENT, wound: 0 };
        let witcher = build.rested().wounded_to(YARDSTICK_WITCHER_HP);
        let matchup = Matchup::new(witcher, self.maps[act].lair.monster(self.edition(), &plain), Level::Three)
            .expect("a hunt's numbers are small");
        Ok(f64::from(build.full_hp()) - self.worths().fights_ahead * cache.fight_odds(&matchup)?.hp_lost)
    }

    /// Of going from the credit held to this much.
    pub(super) fn worth_of_credit(&self, then: u32) -> f64 {
        let worth = |credit: u32| {
            self.worths().first_credit
                * self.worths().ample_credit
                * (1.0 + f64::from(credit) / self.worths().ample_credit).ln()
        };
        (worth(then) - worth(self.kit.credit)) * (3.0 * self.share_left()).min(1.0)
    }

    pub(super) fn worth_of_coins(&self, coins: Coins) -> f64 {
        coins.0 as f64 * self.worths().coin * (4.0 * self.share_left()).min(1.0)
    }

    /// Hp is worth more the less of it is left.
    pub(super) fn worth_of_hp(&self) -> f64 {
        0.8 + f64::from(self.kit.wounds) / f64::from(self.build().full_hp())
    }

    /// How much of the hunt lies ahead, from 1 to 0.
    pub(super) fn share_left(&self) -> f64 {
        1.0 - self.route.len() as f64 / Spot::COUNT as f64
    }
}
