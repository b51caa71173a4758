//! The estimate after each command that can be given on the map, or over cards and offers.

use itertools::Itertools;

use super::road::{Road, RoomEnd};
use super::standing::Standing;
use super::{ALL_BUT_WON, Outlook, chance_of};
use crate::content::{Price, Venue};
use crate::game::hunt::{Benefit, Hunt, HuntHint, Offer, Place, Spot, Stage, Why};
use crate::game::view::Source;
use crate::game::{Command, GearCommand, HuntCommand, SolverCache};
use crate::solve::Unsolved;

/// From this chance on, no potion is tried even at a lair's door.
const WON_AT_THE_DOOR: f64 = 0.9999;

/// A command, with the outlook if play goes on well from it.
#[derive(Debug, Clone, PartialEq)]
pub struct Weighed {
    pub command: Command,
    pub outlook: Outlook,
}

/// The outlook with an offer taken.
#[derive(Clone, Copy)]
struct Taken {
    outlook: Outlook,
    /// Whether it is an item that beats the best one of its type so far.
    is_worth_wearing: bool,
}

impl Hunt {
    /// The best comes first. Of equals, a change of gear comes before a step, and passing by before taking. A room and a
    /// fight have none.
    pub fn weighed_choices(&self, cache: &SolverCache) -> Result<Vec<Weighed>, Unsolved> {
        self.weighed_from(&self.standing()?.in_best_gear(cache)?, cache)
    }

    /// The best of the weighed choices, with the reason for it.
    pub(in crate::game::hunt) fn weighed_hint(&self, cache: &SolverCache) -> Result<Option<HuntHint>, Unsolved> {
        let standing = self.standing()?.in_best_gear(cache)?;
        let all = match (&self.stage, &self.next_spots()[..], &self.kit.potions[..]) {
            // This step is the only thing to do, so its fight need not be solved.
            (Stage::Map, &[spot], []) if standing.hunt.kit.gear == standing.worn => {
                vec![Weighed { command: HuntCommand::Go(spot.lane).into(), outlook: standing.outlook(cache)? }]
            }
            _ => self.weighed_from(&standing, cache)?,
        };
        let Some(best) = all.first() else { return Ok(None) };
        let is_plain = |it: &&Weighed| matches!(it.command, Command::Hunt(HuntCommand::Go(_) | HuntCommand::Leave));
        let why = match best.command {
            Command::Hunt(HuntCommand::Go(_)) => {
                Why::Road { hp: best.outlook.lair_hp, minutes: best.outlook.lair_minutes }
            }
            Command::Hunt(HuntCommand::Leave) => Why::NothingBetter,
            Command::Gear(_) => {
                let as_worn = Road::of(&standing.wearing(standing.worn), cache)?;
                Why::between(as_worn.outlook(), Road::of(&standing, cache)?.outlook())
            }
            _ => Why::between(all.iter().find(is_plain).unwrap_or(best).outlook, best.outlook),
        };
        Ok(Some(HuntHint { command: best.command.clone(), why: Some(why) }))
    }

    fn weighed_from(&self, standing: &Standing, cache: &SolverCache) -> Result<Vec<Weighed>, Unsolved> {
        let mut all = match &self.stage {
            Stage::Map => [Vec::from_iter(standing.change_of_gear(cache)?), standing.steps(cache)?].concat(),
            Stage::Draft(_) | Stage::Offers { .. } => self.weighed_offers(standing, cache)?,
            Stage::Room | Stage::Fight | Stage::Over(_) => Vec::new(),
        };
        all.sort_by(|a, b| b.outlook.chance.total_cmp(&a.outlook.chance));
        Ok(all)
    }

    fn weighed_offers(&self, standing: &Standing, cache: &SolverCache) -> Result<Vec<Weighed>, Unsolved> {
        let Some(choice) = self.choice() else { return Ok(Vec::new()) };
        let passing = match (choice.source, choice.options.last()) {
            (Source::Pack { coins, .. }, _) => Offer::free(Benefit::Coins(coins)),
            (Source::Venue(Venue::Swap), Some(newest)) => newest.offer,
            _ => Offer { price: choice.toll.unwrap_or(Price::Free), ..Offer::free(Benefit::Nothing) },
        };
        let mut all =
            vec![Weighed { command: HuntCommand::Leave.into(), outlook: standing.taking(passing, cache)?.outlook }];

        let mut open = Vec::new();
        for (index, option) in choice.options.iter().enumerate().filter(|(_, it)| it.refusal.is_none()) {
            open.push((index, option.offer, standing.taking(option.offer, cache)?));
        }
        // Where several things can be taken, each counts with the best that could go with it, so their order is no fault.
        let plain = log_odds(standing.outlook(cache)?.chance);
        for &(index, offer, Taken { outlook, is_worth_wearing }) in &open {
            let others = open.iter().filter(|other| other.0 != index);
            let gains = others
                .map(|&(_, it, then)| (it, log_odds(then.outlook.chance) - plain))
                .filter(|&(_, gain)| gain > 0.0);
            let is_possible = |set: &Vec<(Offer, f64)>| {
                self.can_take_together(set.iter().map(|it| it.0).chain([offer]), choice.source)
            };
            let more =
                gains.powerset().filter(is_possible).map(|set| set.iter().map(|it| it.1).sum()).fold(0.0, f64::max);
            let chance = if more > 0.0 { chance_of(log_odds(outlook.chance) + more) } else { outlook.chance };
            // An item can be put on or taken off later, so both ways of keeping it are worth the same.
            let is_spare = matches!(offer.benefit, Benefit::Item(item) if !self.kit.gear.has(item));
            let commands = match (is_spare, is_worth_wearing) {
                (false, _) => vec![HuntCommand::Take(index)],
                (true, true) => vec![HuntCommand::Take(index), HuntCommand::Bag(index)],
                (true, false) => vec![HuntCommand::Bag(index), HuntCommand::Take(index)],
            };
            let outlook = Outlook { chance, ..outlook };
            all.extend(commands.into_iter().map(|command| Weighed { command: command.into(), outlook }));
        }
        Ok(all)
    }

    fn can_take_together(&self, offers: impl Iterator<Item = Offer>, source: Source) -> bool {
        let offers = offers.collect_vec();
        let total = |is_of_kind: fn(Price) -> bool| -> u64 {
            offers.iter().map(|it| it.price).filter(|&it| is_of_kind(it)).map(Price::amount).sum()
        };
        let place = |offer: &Offer| if let Benefit::Item(item) = offer.benefit { Some(item.item_type()) } else { None };
        offers.iter().filter_map(place).all_unique()
            && match source {
                Source::Pack { picks, .. } => offers.len() <= picks.into(),
                Source::Venue(Venue::Shop) => {
                    total(|it| matches!(it, Price::Coins(_))) <= self.kit.coins.0
                        && total(|it| matches!(it, Price::Credit(_))) <= self.kit.credit.into()
                }
                Source::Venue(_) => offers.len() == 1,
            }
    }
}

impl Standing {
    /// With a charm too many, he drops the one that he misses least.
    fn outlook(&self, cache: &SolverCache) -> Result<Outlook, Unsolved> {
        let charms = &self.hunt.kit.charms;
        if charms.len() <= self.hunt.build().charm_places() {
            return Ok(Road::of(self, cache)?.outlook());
        }
        let without = charms.iter().map(|&charm| Road::of(&self.with(Benefit::Discard(charm)), cache));
        without
            .process_results(|all| all.map(|road| road.outlook()).reduce(Outlook::or_better))?
            .ok_or(Unsolved::NotFound)
    }

    fn taking(&self, offer: Offer, cache: &SolverCache) -> Result<Taken, Unsolved> {
        let mut paid = self.clone();
        paid.hunt.pay(offer.price);
        paid.hunt.kit.sequels.extend(offer.sequel.filter(|id| !self.hunt.kit.sequels.contains(id)));
        let wearing = paid.with(offer.benefit);
        let bagging = wearing.wearing(paid.hunt.kit.gear);
        let mut won = Taken { outlook: bagging.outlook(cache)?, is_worth_wearing: false };
        if wearing.may_beat(&bagging) {
            let outlook = wearing.outlook(cache)?;
            if outlook.chance > won.outlook.chance {
                won = Taken { outlook, is_worth_wearing: true };
            }
        }
        if let Some(gamble) = offer.gamble {
            paid.hunt.pay(gamble.loss);
            let (share, lost) = (f64::from(gamble.percent) / 100.0, paid.outlook(cache)?);
            won.outlook.chance = share * won.outlook.chance + (1.0 - share) * lost.chance;
        }
        Ok(won)
    }

    /// Each next step, and each potion that would beat them all with the step that it serves best.
    fn steps(&self, cache: &SolverCache) -> Result<Vec<Weighed>, Unsolved> {
        let (road, mut all) = (Road::of(self, cache)?, Vec::new());
        for spot in self.hunt.next_spots() {
            all.push(Weighed { command: HuntCommand::Go(spot.lane).into(), outlook: self.going(spot, &road, cache)? });
        }
        let sober = all.iter().map(|it| it.outlook.chance).fold(0.0, f64::max);
        let enough = if self.steps_left() == 0 { WON_AT_THE_DOOR } else { ALL_BUT_WON };
        for &potion in self.hunt.kit.potions.iter().unique().filter(|_| sober < enough) {
            let Some(hunt) = self.hunt.having_drunk(potion) else { continue };
            let outlook = Self { hunt, ..self.clone() }.best_step(cache)?;
            if outlook.chance > sober && self.hunt.could_drink(potion).is_ok() {
                all.push(Weighed { command: HuntCommand::Drink(potion).into(), outlook });
            }
        }
        Ok(all)
    }

    fn best_step(&self, cache: &SolverCache) -> Result<Outlook, Unsolved> {
        self.steps(cache)?.into_iter().map(|it| it.outlook).reduce(Outlook::or_better).ok_or(Unsolved::NotFound)
    }

    fn going(&self, spot: Spot, road: &Road, cache: &SolverCache) -> Result<Outlook, Unsolved> {
        let (hunt, place) = (&self.hunt, self.hunt.place(spot));
        if let Some(matchup) = self.wearing(self.worn).hunt.matchup_at(place) {
            let after_a_win = road.through_fight(spot, cache.fight_cost(&matchup)?.mean);
            return Ok(after_a_win.times(cache.chance_unless_safe(&matchup)?));
        }
        let Place::Room(plain) = place else { return Ok(road.through(spot)) };
        let ends = RoomEnd::all(hunt, &hunt.kit, plain, cache)?.into_iter();
        ends.map(|end| road.through_room(spot, end)).reduce(Outlook::or_better).ok_or(Unsolved::NotFound)
    }

    fn change_of_gear(&self, cache: &SolverCache) -> Result<Option<Weighed>, Unsolved> {
        let best = self.hunt.kit.gear;
        if best == self.worn {
            return Ok(None);
        }
        let outlook = Self { worn: best, ..self.clone() }.best_step(cache)?;
        Ok(Some(Weighed { command: GearCommand::Wear(best).into(), outlook }))
    }
}

fn log_odds(chance: f64) -> f64 {
    let chance = chance.clamp(1e-12, 1.0 - 1e-12);
    (chance / (1.0 - chance)).ln()
}
