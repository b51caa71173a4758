//! The first edition's hints, which give each choice a worth in hp. Fights and rooms are solved, and the rest is a judgement.

use super::{Benefit, Hunt, Kit, Lane, Offer, Place, PlacePreview, PlanCost, STEPS, Spot, Stage};
use crate::content::{ACTS, Coins, Price, Venue, Worths};
use crate::game::{Command, Escape, HuntCommand, RoomCommand, SolverCache};
use crate::rules::duel::{Level, Matchup};
use crate::rules::effects::Modifiers;
use crate::solve::Unsolved;

const DEATH: f64 = 4000.0;
/// Gear is weighed against the great monster, cut down to this share of its hp.
const YARDSTICK_HP_PERCENT: u32 = 55;
/// The witcher fights it with this much hp. More would seldom change what he loses, and takes longer to solve.
const YARDSTICK_WITCHER_HP: u32 = 900;

pub(super) struct ByWorth<'a> {
    pub hunt: &'a Hunt,
    pub worths: &'a Worths,
    pub cache: &'a SolverCache,
}

impl ByWorth<'_> {
    /// The best step, card or offer.
    pub fn choice(&self) -> Result<Option<Command>, Unsolved> {
        let mut all = Vec::new();
        for command in self.hunt.choices() {
            let worth = match (&command, &self.hunt.stage) {
                (&Command::Hunt(HuntCommand::Go(lane)), _) => {
                    let spot = Spot::of_visit(self.hunt.route.len(), lane);
                    self.place(spot)? + self.beyond(spot)
                }
                (&Command::Hunt(HuntCommand::Take(index)), _) if let Some(offer) = self.hunt.offer(index) => {
                    self.offer(offer)?
                }
                (_, Stage::Draft(draft)) => self.coins(draft.coins),
                _ => 0.0,
            };
            all.push((worth, command));
        }
        Ok(all.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, command)| command))
    }

    /// The safe plan that best trades credit for minutes, unless the room has begun or that plan is laid already.
    pub fn plan(&self, escape: &Escape) -> Result<Option<Command>, Unsolved> {
        if !escape.is_untouched() {
            return Ok(None);
        }
        let worth = |plan| self.way_out(self.hunt.cost_of(plan));
        let plans = self.cache.safe_plans(escape.room())?;
        let rows = plans.iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).map(|best| best.plan.rows());
        Ok(rows.filter(|&rows| rows != escape.scheduled()).map(|rows| RoomCommand::Schedule(rows.to_vec()).into()))
    }

    fn place(&self, spot: Spot) -> Result<f64, Unsolved> {
        Ok(match self.hunt.preview(spot, self.cache)? {
            PlacePreview::Fight(odds) => {
                let pays_a_charm = matches!(self.hunt.place(spot), Place::Danger(_));
                let charm = if pays_a_charm { self.worths.charm * self.share_left() } else { 0.0 };
                self.worths.pack + charm - odds.hp_lost - DEATH * (1.0 - odds.win)
            }
            PlacePreview::Room { cheapest, fastest, .. } => {
                let plans = [cheapest, fastest].into_iter().flatten().map(|plan| self.worths.pack + self.way_out(plan));
                plans.reduce(f64::max).unwrap_or(-DEATH / 4.0)
            }
            PlacePreview::Offers(offers) => {
                let mut best: f64 = 0.0;
                for offer in offers.into_iter().filter(|offer| self.hunt.build().can_pay(offer.price)) {
                    best = best.max(self.offer(offer)?);
                }
                best
            }
        })
    }

    /// The best route on from a place, by the rough worth of each.
    fn beyond(&self, spot: Spot) -> f64 {
        if spot.step + 1 >= STEPS {
            return 0.0;
        }
        let rough = |place| match place {
            Place::Room(_) | Place::Monster(_) => -self.worths.monster,
            Place::Danger(_) | Place::Lair(_) => -self.worths.danger,
            Place::Camp => self.worths.camp,
            Place::Shop => self.coins(self.hunt.kit.coins).min(75.0 * self.worths.coin),
            Place::Event(_) | Place::Rumour(_) => self.worths.event,
        };
        let lanes = self.hunt.map().ways_on(spot.step, spot.lane).into_iter();
        let next = lanes.map(|lane| Spot { step: spot.step + 1, lane, ..spot });
        next.map(|next| rough(self.hunt.place(next)) + self.beyond(next)).fold(f64::MIN, f64::max)
    }

    fn way_out(&self, plan: PlanCost) -> f64 {
        self.credit(self.hunt.kit.credit.saturating_sub(plan.credit)) - plan.mean * self.worths.minute
    }

    fn offer(&self, offer: Offer) -> Result<f64, Unsolved> {
        // A free charm is worth taking unless it does harm.
        let keepsake = f64::from(u8::from(matches!(self.hunt.stage, Stage::Offers { venue: Venue::Trophy, .. })));
        let price = match offer.price {
            Price::Free => 0.0,
            Price::Hp(amount) => self.hp(amount),
            Price::Coins(amount) => self.coins(amount),
            Price::Credit(amount) => -self.credit(self.hunt.kit.credit.saturating_sub(amount)),
            Price::Minutes(amount) => f64::from(amount) * self.worths.minute,
        };
        Ok(self.benefit(offer.benefit)? + keepsake - price)
    }

    fn benefit(&self, benefit: Benefit) -> Result<f64, Unsolved> {
        let kit = &self.hunt.kit;
        let stronger = || Ok(self.strength(&self.hunt.build().with(benefit))? - self.strength(kit)?);
        Ok(match benefit {
            Benefit::Item(_) => stronger()?,
            Benefit::Sign(_) => stronger()? * (0.5 + self.share_left()),
            Benefit::Charm(charm) => {
                let listed = self.worths.charms.get(&charm).map_or(0.0, |&worth| f64::from(worth));
                stronger()? + listed * ACTS as f64 * self.share_left()
            }
            Benefit::Pack(_) => self.worths.pack,
            Benefit::Credit(amount) => self.credit(kit.credit + amount),
            Benefit::Coins(amount) => self.coins(amount),
            Benefit::Heal(amount) => self.hp(amount.min(kit.wounds)),
            Benefit::Vigour(amount) => self.hp(amount),
            // The first edition offers none of these.
            Benefit::Discard(_) | Benefit::Potion(_) | Benefit::Minutes(_) | Benefit::Nothing => 0.0,
        })
    }

    fn strength(&self, kit: &Kit) -> Result<f64, Unsolved> {
        // Once its lair is entered, an act's great monster says nothing about what lies ahead.
        let act = Spot::of_visit(self.hunt.route.len(), Lane::MIDDLE).act.min(ACTS - 1);
        let build = self.hunt.build_of(kit);
        let monster =
            self.hunt.maps[act].lair.monster(self.hunt.edition(), &Modifiers::default(), YARDSTICK_HP_PERCENT, 0);
        let witcher = build.rested().wounded_to(YARDSTICK_WITCHER_HP);
        let matchup = Matchup::new(witcher, monster, Level::Three).expect("a hunt's numbers are small");
        Ok(f64::from(build.full_hp()) - self.worths.fights_ahead * self.cache.fight_odds(&matchup)?.hp_lost)
    }

    /// The worth of going from the credit held to this much.
    fn credit(&self, then: u32) -> f64 {
        let Worths { first_credit, ample_credit, .. } = *self.worths;
        let worth = |credit: u32| first_credit * ample_credit * (1.0 + f64::from(credit) / ample_credit).ln();
        (worth(then) - worth(self.hunt.kit.credit)) * (3.0 * self.share_left()).min(1.0)
    }

    fn coins(&self, coins: Coins) -> f64 {
        coins.0 as f64 * self.worths.coin * (4.0 * self.share_left()).min(1.0)
    }

    /// Hp is worth more the less of it is left.
    fn hp(&self, amount: u32) -> f64 {
        f64::from(amount) * (0.8 + f64::from(self.hunt.kit.wounds) / f64::from(self.hunt.build().full_hp()))
    }

    /// How much of the hunt lies ahead, from 1 to 0.
    fn share_left(&self) -> f64 {
        1.0 - self.hunt.route.len() as f64 / Spot::COUNT as f64
    }
}
