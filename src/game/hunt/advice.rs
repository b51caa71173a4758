//! A hunt's hints: of the commands that can be given, the one that is worth most.

use super::worth::DEATH;
use super::{Benefit, Hunt, Place, PlacePreview, PlanCost, STEPS, Spot, Stage};
use crate::content::{PotionId, Venue};
use crate::game::{Command, Escape, HuntCommand, RoomCommand, Scene, SolverCache, SureWay, Tip};
use crate::rules::escape::Room;
use crate::solve::Unsolved;
use crate::solve::escape::{LiveSolver, Position};

impl Hunt {
    pub(in crate::game) fn advice(&self, cache: &SolverCache) -> Result<Option<Command>, Unsolved> {
        let mut worths = Vec::new();
        match (self.scene(), &self.escape, &self.duel) {
            (Scene::Room, Some(escape), _) => return self.room_advice(escape, cache).map(Some),
            (Scene::Fight, _, Some(duel)) => return duel.advice(cache).map(Some),
            (Scene::Map, ..) => return self.map_advice(cache),
            _ => {}
        }
        for command in self.choices() {
            let worth = match (&command, &self.stage) {
                (&Command::Hunt(HuntCommand::Take(index)), Stage::Draft(draft)) => {
                    self.worth_of_benefit(Benefit::Item(draft.cards[index].item), cache)?
                }
                (&Command::Hunt(HuntCommand::Take(index)), Stage::Offers { offers, .. }) => {
                    self.worth_of_offer(offers[index], cache)?
                }
                (_, Stage::Draft(draft)) => self.worth_of_coins(draft.coins),
                (_, Stage::Offers { venue: Venue::Swap, .. }) => f64::MIN,
                _ => self.toll().map_or(0.0, |toll| -self.worth_of_price(toll)),
            };
            worths.push((worth, command));
        }
        Ok(worths.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, command)| command))
    }

    fn map_advice(&self, cache: &SolverCache) -> Result<Option<Command>, Unsolved> {
        let mut worths = Vec::new();
        for spot in self.next_spots() {
            worths.push((self.worth_of_place(spot, cache)? + self.worth_beyond(spot, cache)?, spot));
        }
        let Some((_, spot)) = worths.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) else { return Ok(None) };
        Ok(Some(
            self.potion_for(spot, cache)?
                .map_or(Command::Hunt(HuntCommand::Go(spot.lane)), |it| HuntCommand::Drink(it).into()),
        ))
    }

    fn potion_for(&self, spot: Spot, cache: &SolverCache) -> Result<Option<PotionId>, Unsolved> {
        let kept = if self.route.len() + 1 == Spot::COUNT { 0.0 } else { 2.0 * self.worths().potion };
        let mut best = (self.worth_of_place(spot, cache)? + kept, None);
        if matches!(self.place(spot), Place::Room(_) | Place::Danger(_) | Place::Lair(_)) || best.0 < -DEATH / 20.0 {
            for (potion, hunt) in self
                .kit
                .potions
                .iter()
                .filter_map(|&it| Some((it, self.could_drink(it).ok().and(self.having_drunk(it))?)))
            {
                let worth = hunt.worth_of_place(spot, cache)?;
                if worth > best.0 {
                    best = (worth, Some(potion));
                }
            }
        }
        Ok(best.1)
    }

    /// The sure way that best trades credit for minutes. Past the solver's limit there is none.
    fn live_advice(&self, escape: &Escape, cache: &SolverCache) -> Result<Option<Command>, Unsolved> {
        let Some(position) = escape.position() else { return Ok(None) };
        let worth =
            |way: &SureWay| self.worth_of_way(escape.messages_sent() + u32::from(way.texts), way.minute.0.into());
        let ways = match cache.sure_ways(escape.room(), &position) {
            Err(Unsolved::TooLarge(_)) => return Ok(None),
            ways => ways?,
        };
        let Some(sparing) =
            ways.into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).and_then(|way| position.sparing(way.texts))
        else {
            return Ok(None);
        };
        if !escape.scheduled().is_empty() {
            return Ok(Some(Command::Room(RoomCommand::Schedule(Vec::new()))));
        }
        Ok(Tip::at(&sparing, &mut LiveSolver::new(escape.room(), cache.cancel()))?.map(|tip| tip.command(escape.now())))
    }

    fn room_advice(&self, escape: &Escape, cache: &SolverCache) -> Result<Command, Unsolved> {
        if escape.solved_room().is_live {
            if let Some(command) = self.live_advice(escape, cache)? {
                return Ok(command);
            }
        } else if escape.is_untouched() {
            let plans = cache.safe_plans(escape.room())?;
            let best = plans
                .iter()
                .max_by(|a, b| self.worth_of_plan(self.cost_of(a)).total_cmp(&self.worth_of_plan(self.cost_of(b))));
            if let Some(best) = best.filter(|best| best.plan.rows() != escape.scheduled()) {
                return Ok(Command::Room(RoomCommand::Schedule(best.plan.rows().to_vec())));
            }
        }
        // With no safe plan, trying a code whenever the padlock is free is the best chance left.
        let untried = escape.seen().fitting.first().copied();
        let guess = || match (escape.padlock_free_at().since(escape.now()), untried) {
            (0, Some(code)) => Command::Room(RoomCommand::Open(code)),
            (minutes, _) => Command::Room(RoomCommand::Wait(minutes.max(1))),
        };
        Ok(escape.advice().unwrap_or_else(guess))
    }

    fn worth_of_place(&self, spot: Spot, cache: &SolverCache) -> Result<f64, Unsolved> {
        let place = self.place(spot);
        if matches!(place, Place::Rumour(_)) || matches!(place, Place::Room(_)) && self.edition().rules.live_rooms {
            return self.rough_worth(place, cache);
        }
        Ok(match self.preview(spot, cache)? {
            PlacePreview::Fight(odds) => self.worth_of_spoils(place) - odds.hp_lost - DEATH * (1.0 - odds.win),
            PlacePreview::Room { cheapest, fastest, .. } => {
                let plans = [cheapest, fastest]
                    .into_iter()
                    .flatten()
                    .map(|quote| self.worths().pack + self.worth_of_plan(quote));
                plans.reduce(f64::max).unwrap_or(-DEATH / 4.0)
            }
            PlacePreview::Offers(offers) => {
                let mut best: f64 = 0.0;
                for offer in offers.into_iter().filter(|offer| self.build().can_pay(offer.price)) {
                    best = best.max(self.worth_of_offer(offer, cache)?);
                }
                best
            }
        })
    }

    fn worth_of_live_room(&self, room: Room, cache: &SolverCache) -> Result<f64, Unsolved> {
        let ways = match Position::start(room).and_then(|start| cache.sure_ways(room, &start)) {
            Err(Unsolved::TooLarge(_)) => Vec::new(),
            ways => ways?,
        };
        let worth = |way: SureWay| self.worths().pack + self.worth_of_way(way.texts.into(), way.minute.0.into());
        let failing = -f64::from(self.cost_of_breaking_out()) - f64::from(room.limit().0) * self.worths().minute;
        Ok(ways.into_iter().map(worth).fold(failing, f64::max))
    }

    fn worth_of_spoils(&self, place: Place) -> f64 {
        match place {
            Place::Danger(_) => self.worths().pack + self.worths().charm * self.share_left(),
            _ if self.edition().rules.monsters_pay_packs => self.worths().pack,
            _ => 0.0,
        }
    }

    /// The best route on from a place, by the rough worth of each.
    fn worth_beyond(&self, spot: Spot, cache: &SolverCache) -> Result<f64, Unsolved> {
        if spot.step + 1 >= STEPS {
            return Ok(0.0);
        }
        let mut best = f64::MIN;
        for lane in self.map().ways_on(spot.step, spot.lane) {
            let next = Spot { step: spot.step + 1, lane, ..spot };
            best = best.max(self.rough_worth(self.place(next), cache)? + self.worth_beyond(next, cache)?);
        }
        Ok(best)
    }

    fn rough_worth(&self, place: Place, cache: &SolverCache) -> Result<f64, Unsolved> {
        Ok(match place {
            Place::Room(plain) if self.edition().rules.live_rooms => {
                self.worth_of_live_room(self.build().room(plain), cache)?
            }
            Place::Room(_) | Place::Monster(_) => -self.worths().monster,
            Place::Danger(_) | Place::Lair(_) => -self.worths().danger,
            Place::Camp => 300.0,
            Place::Shop => self.worth_of_coins(self.kit.coins).min(75.0 * self.worths().coin),
            Place::Event(_) | Place::Rumour(_) => 80.0,
        })
    }

    fn worth_of_way(&self, texts: u32, minutes: f64) -> f64 {
        self.worth_of_credit(self.kit.credit.saturating_sub(self.build().cost_of(texts)))
            - minutes * self.worths().minute
    }

    fn worth_of_plan(&self, quote: PlanCost) -> f64 {
        self.worth_of_credit(self.kit.credit.saturating_sub(quote.credit)) - quote.mean * self.worths().minute
    }
}
