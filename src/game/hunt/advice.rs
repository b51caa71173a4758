//! A hunt's hints. Fights and plans are solved exactly. To choose between them, everything is given a worth in hp,
//! which is a judgement and not a proof.

use super::foe::Circumstances;
use super::{Boon, Hunt, Kit, Lane, Offer, Place, PlacePreview, PlanCost, STEPS, Spot, Stage};
use crate::content::{ACTS, Coins, Price, Venue};
use crate::game::{Command, Escape, Scene, SolverCache};
use crate::rules::duel::{Level, Matchup};
use crate::rules::effects::Modifiers;
use crate::solve::Unsolved;

const DEATH: f64 = 4000.0;
const MINUTE: f64 = 10.0;
const COIN: f64 = 2.0;
const PACK: f64 = 120.0;
const CHARM: f64 = 250.0;
/// A credit is worth this much to someone with none, and half of it to someone with `AMPLE_CREDIT`.
const FIRST_CREDIT: f64 = 40.0;
const AMPLE_CREDIT: f64 = 8.0;
/// Gear is weighed against the great monster, cut down to this share of its hp, whose fight stands for this many.
const FIGHTS_AHEAD: f64 = 4.5;
const YARDSTICK_HP_PERCENT: u32 = 55;
/// He fights it with this much hp. More would seldom change what he loses, and takes longer to solve.
const YARDSTICK_WITCHER_HP: u32 = 900;

impl Hunt {
    pub(in crate::game) fn advice(&self, cache: &SolverCache) -> Result<Option<Command>, Unsolved> {
        let mut worths = Vec::new();
        match (self.scene(), &self.escape, &self.bout) {
            (Scene::Room, Some(escape), _) => return self.room_advice(escape, cache).map(Some),
            (Scene::Fight, _, Some(bout)) => return bout.advice(cache).map(Some),
            _ => {}
        }
        for command in self.choices() {
            let worth = match (&command, &self.stage) {
                (&Command::Go(lane), _) => self.worth_of_step(Spot::of_visit(self.route.len(), lane), cache)?,
                (&Command::Take(index), Stage::Draft(draft)) => {
                    self.worth_of_boon(Boon::Item(draft.cards[index].item), cache)?
                }
                (&Command::Take(index), Stage::Offers { offers, .. }) => self.worth_of_offer(offers[index], cache)?,
                (_, Stage::Draft(draft)) => self.worth_of_coins(draft.coins),
                _ => 0.0,
            };
            worths.push((worth, command));
        }
        Ok(worths.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, command)| command))
    }

    fn room_advice(&self, escape: &Escape, cache: &SolverCache) -> Result<Command, Unsolved> {
        if escape.is_untouched() {
            let plans = cache.safe_plans(escape.room())?;
            let best = plans
                .iter()
                .max_by(|a, b| self.worth_of_plan(self.cost_of(a)).total_cmp(&self.worth_of_plan(self.cost_of(b))));
            if let Some(best) = best.filter(|best| best.plan.rows() != escape.scheduled()) {
                return Ok(Command::Schedule(best.plan.rows().to_vec()));
            }
        }
        // With no safe plan, trying a code whenever the padlock is free is the best chance left.
        let untried = escape.room().secrets().into_iter().find(|&codes| !escape.was_refused(codes));
        let guess = || match (escape.padlock_free_at().since(escape.now()), untried) {
            (0, Some(code)) => Command::Open(code),
            (minutes, _) => Command::Wait(minutes.max(1)),
        };
        Ok(escape.advice().unwrap_or_else(guess))
    }

    fn worth_of_step(&self, spot: Spot, cache: &SolverCache) -> Result<f64, Unsolved> {
        let here = match self.preview(spot, cache)? {
            PlacePreview::Fight(outlook) => {
                let charm = if matches!(self.place(spot), Place::Danger(_)) { CHARM * self.share_left() } else { 0.0 };
                PACK + charm - outlook.hp_lost - DEATH * (1.0 - outlook.win)
            }
            PlacePreview::Room { cheapest, fastest } => {
                let plans = [cheapest, fastest].into_iter().flatten().map(|quote| PACK + self.worth_of_plan(quote));
                plans.reduce(f64::max).unwrap_or(-DEATH / 4.0)
            }
            PlacePreview::Offers(offers) => {
                let mut best: f64 = 0.0;
                for offer in offers.into_iter().filter(|offer| self.build().can_pay(offer.price)) {
                    best = best.max(self.worth_of_offer(offer, cache)?);
                }
                best
            }
        };
        Ok(here + self.worth_beyond(spot))
    }

    /// The best route on from a place, by the rough worth of each kind.
    fn worth_beyond(&self, spot: Spot) -> f64 {
        if spot.step + 1 >= STEPS {
            return 0.0;
        }
        let worth_at = |lane: Lane| {
            let next = Spot { step: spot.step + 1, lane, ..spot };
            let rough = match self.place(next) {
                Place::Room(_) | Place::Monster(_) | Place::Danger(_) | Place::Lair(_) => -100.0,
                Place::Camp => 300.0,
                Place::Shop => self.worth_of_coins(self.kit.coins).min(150.0),
                Place::Event(_) => 80.0,
            };
            rough + self.worth_beyond(next)
        };
        spot.lane.neighbours().map(worth_at).fold(f64::MIN, f64::max)
    }

    fn worth_of_plan(&self, quote: PlanCost) -> f64 {
        self.worth_of_credit(self.kit.credit.saturating_sub(quote.credit)) - quote.mean * MINUTE
    }

    fn worth_of_offer(&self, offer: Offer, cache: &SolverCache) -> Result<f64, Unsolved> {
        let cost = match offer.price {
            Price::Free => 0.0,
            Price::Hp(amount) => f64::from(amount) * self.worth_of_hp(),
            Price::Coins(amount) => self.worth_of_coins(amount),
            Price::Credit(amount) => -self.worth_of_credit(self.kit.credit.saturating_sub(amount)),
            Price::Minutes(amount) => f64::from(amount) * MINUTE,
        };
        // A free charm is always worth taking.
        let keepsake = f64::from(u8::from(matches!(self.stage, Stage::Offers { venue: Venue::Trophy, .. })));
        Ok(self.worth_of_boon(offer.boon, cache)?.max(keepsake) - cost)
    }

    fn worth_of_boon(&self, boon: Boon, cache: &SolverCache) -> Result<f64, Unsolved> {
        let stronger = || {
            let kit = self.build().with(boon);
            Ok(self.strength(&kit, cache)? - self.strength(&self.kit, cache)?)
        };
        Ok(match boon {
            Boon::Item(_) => stronger()?,
            Boon::Sign(_) => stronger()? * (0.5 + self.share_left()),
            Boon::Charm(charm) => {
                stronger()?
                    + self.edition().charm(charm).map_or(0.0, |it| it.worth.into()) * ACTS as f64 * self.share_left()
            }
            Boon::Pack(_) => PACK,
            Boon::Credit(amount) => self.worth_of_credit(self.kit.credit + amount),
            Boon::Coins(amount) => self.worth_of_coins(amount),
            Boon::Heal(amount) => f64::from(amount.min(self.kit.wounds)) * self.worth_of_hp(),
            Boon::Vigour(amount) => f64::from(amount) * self.worth_of_hp(),
        })
    }

    fn strength(&self, kit: &Kit, cache: &SolverCache) -> Result<f64, Unsolved> {
        // Once its lair is entered, an act's great monster says nothing about what lies ahead.
        let act = Spot::of_visit(self.route.len(), Lane::MIDDLE).act.min(ACTS - 1);
        let build = self.build_of(kit);
        let plain = Circumstances { modifiers: &Modifiers::default(), hp_percent: YARDSTICK_HP_PERCENT, wound: 0 };
        let witcher = build.rested().wounded_to(YARDSTICK_WITCHER_HP);
        let matchup = Matchup::new(witcher, self.maps[act].lair.monster(self.edition(), &plain), Level::Three)
            .expect("a hunt's numbers are small");
        Ok(f64::from(build.full_hp()) - FIGHTS_AHEAD * cache.fight_odds(&matchup)?.hp_lost)
    }

    /// Of going from the credit held to this much.
    fn worth_of_credit(&self, then: u32) -> f64 {
        let worth = |credit: u32| FIRST_CREDIT * AMPLE_CREDIT * (1.0 + f64::from(credit) / AMPLE_CREDIT).ln();
        (worth(then) - worth(self.kit.credit)) * (3.0 * self.share_left()).min(1.0)
    }

    fn worth_of_coins(&self, coins: Coins) -> f64 {
        coins.0 as f64 * COIN * (4.0 * self.share_left()).min(1.0)
    }

    /// Hp is worth more the less of it is left.
    fn worth_of_hp(&self) -> f64 {
        0.8 + f64::from(self.kit.wounds) / f64::from(self.build().full_hp())
    }

    /// How much of the hunt lies ahead, from 1 to 0.
    fn share_left(&self) -> f64 {
        1.0 - self.route.len() as f64 / Spot::COUNT as f64
    }
}
