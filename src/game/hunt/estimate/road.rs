//! Every road from here to the lair, walked with what each place should cost and pay.

use arrayvec::ArrayVec;
use itertools::iproduct;

use super::lairs::Lairs;
use super::standing::Standing;
use super::{Grounds, Outlook, chance_of};
use crate::content::{Goods, LANES, Stock, Venue};
use crate::game::hunt::kit::MOST;
use crate::game::hunt::{Build, Hunt, Kit, Place, STEPS, Spot};
use crate::game::{SolverCache, SureWay};
use crate::rules::effects::{Effect, Quantity};
use crate::rules::escape::Room;
use crate::solve::Unsolved;
use crate::solve::escape::Position;

/// A fight further along is taken to vary by this share of its mean cost.
const SPREAD: f64 = 0.6;
/// The coins that buy a shop's cheapest gear, and all that is worth having there, at plain prices.
const SHOPPING: [f64; 2] = [35.0, 100.0];

/// The witcher part way along a road, with all that it has given him.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Traveller {
    pub hp: f64,
    /// The minutes that are sure to be left, and how many more may be if rooms open early.
    pub minutes: f64,
    pub slack: f64,
    pub credit: u32,
    pub coins: f64,
    /// The chance that he has come so far alive.
    pub survival: f64,
    pub packs: f64,
    pub trophies: f64,
    pub lessons: f64,
    pub events: f64,
    /// The coins spent on gear and charms, at plain prices.
    pub shopping: f64,
    pub break_outs: f64,
}

/// One way in which a room ends.
#[derive(Debug, Clone, Copy)]
pub(in crate::game::hunt) struct RoomEnd {
    pub credit: u32,
    /// The latest minute at which it ends, and how much sooner it may.
    pub minute: u32,
    pub slack: u32,
    pub opens: bool,
}

/// What something on sale gives, and its price.
#[derive(Clone, Copy)]
struct Ware {
    amount: f64,
    price: f64,
}

pub(in crate::game::hunt) struct Road {
    hunt: Hunt,
    lairs: Lairs,
    start: Traveller,
    /// By step and lane, the ways in which a room there can end.
    rooms: [[Vec<RoomEnd>; LANES]; STEPS],
    /// The hp that a plain monster, a dangerous one and breaking out cost.
    monster: f64,
    danger: f64,
    breaking_out: f64,
    salvages: bool,
    /// What a free charm counts for. With no place for it, another must go.
    trophy: f64,
    /// A shop's prices, as a share of the plain ones.
    prices: f64,
    shop_healing: Option<Ware>,
    shop_credit: Option<Ware>,
    camp_healing: Option<Ware>,
}

impl RoomEnd {
    /// `sent` counts the texts that have gone already.
    pub fn by(way: SureWay, sent: u32, room: Room, build: &Build) -> Self {
        let (credit, minute) = (build.cost_of(sent + u32::from(way.texts)), way.minute.0);
        Self { credit, minute, slack: minute.saturating_sub(room.thaw().0), opens: true }
    }

    /// Every sure way out that this kit can pay for, and then breaking out.
    pub fn all(hunt: &Hunt, kit: &Kit, plain: Room, cache: &SolverCache) -> Result<Vec<Self>, Unsolved> {
        let (room, build) = (hunt.build_of(kit).room(plain), hunt.build());
        let ways = match Position::start(room).and_then(|start| cache.sure_ways(room, &start)) {
            Err(Unsolved::TooLarge(_)) => Vec::new(),
            ways => ways?,
        };
        let minute = if hunt.can_leave_rooms() { hunt.minutes_to_leave() } else { room.limit().0 };
        let failing = Self { credit: 0, minute, slack: 0, opens: false };
        Ok(ways.into_iter().map(|way| Self::by(way, 0, room, &build)).chain([failing]).collect())
    }
}

impl Road {
    pub(super) fn of(standing: &Standing, cache: &SolverCache) -> Result<Self, Unsolved> {
        let (hunt, lairs) = (&standing.hunt, Lairs::of(standing, cache)?);
        let (act, build) = (hunt.act(), hunt.build());
        let mut rooms: [[Vec<RoomEnd>; LANES]; STEPS] = Default::default();
        // Solving every room again for each charm on offer would be slow, so a charm's weight stands for that.
        // Whether he can pay depends on the road, so here he can pay for anything.
        let bare = Kit { credit: MOST, drunk: None, charms: Vec::new(), ..hunt.kit.clone() };
        for (spot, plain) in hunt.rooms_ahead() {
            rooms[spot.step][spot.lane.index()] = RoomEnd::all(hunt, &bare, plain, cache)?;
        }
        let ware = |venue, amount: &dyn Fn(Goods) -> Option<u32>| {
            let priced = |stock: &Stock| {
                Some(Ware {
                    amount: amount(stock.gives)?.into(),
                    price: hunt.price_of(stock, venue, act).amount() as f64,
                })
            };
            hunt.edition().stock(venue).iter().find_map(priced)
        };
        let healing = |goods| if let Goods::Heal(amount) = goods { Some(amount) } else { None };
        let credit = |goods| if let Goods::Credit(least, _) = goods { Some(least.into()) } else { None };
        let trophy = if hunt.kit.charms.len() < build.charm_places() { 1.0 } else { 0.5 };
        Ok(Self {
            start: Traveller {
                hp: (build.hp() + standing.vigour_in_potions()).into(),
                minutes: hunt.minutes_left().into(),
                credit: hunt.kit.credit,
                coins: hunt.kit.coins.0 as f64,
                survival: 1.0,
                packs: standing.packs.into(),
                trophies: trophy * f64::from(standing.trophies),
                events: standing.events.into(),
                ..Traveller::default()
            },
            rooms,
            monster: lairs.cost() * standing.weights.monster_shares[act],
            danger: lairs.cost() * standing.weights.danger_shares[act],
            breaking_out: hunt.cost_of_breaking_out().into(),
            salvages: build.modifiers.grants(Effect::Salvage),
            trophy,
            prices: f64::from(build.modifiers.apply(Quantity::Prices, 100)) / 100.0,
            shop_healing: ware(Venue::Shop, &|it| healing(it).map(u32::from))
                .filter(|_| !build.modifiers.grants(Effect::NoHealer)),
            shop_credit: ware(Venue::Shop, &credit),
            camp_healing: ware(Venue::Camp, &|it| healing(it).map(|plain| hunt.healing(plain))),
            hunt: hunt.clone(),
            lairs,
        })
    }

    pub fn outlook(&self) -> Outlook {
        self.outlook_of(self.best_arrival())
    }

    pub(super) fn grounds(&self) -> Grounds {
        let best = self.best_arrival();
        Grounds { outlook: self.outlook_of(best), survival: best.1.survival, lairs: self.lairs.cases(&best.1) }
    }

    /// The outlook if the next step is to this place, whatever happens there.
    pub(super) fn through(&self, spot: Spot) -> Outlook {
        self.outlook_of(self.entering(spot, self.start))
    }

    /// The outlook if the fight at the next step is won for so much hp.
    pub fn through_fight(&self, spot: Spot, hp_lost: f64) -> Outlook {
        match self.hunt.place(spot) {
            Place::Lair(_) => {
                self.outlook_of((self.lairs.chance_after(&self.start, self.start.hp - hp_lost), self.start))
            }
            place => self.outlook_of(self.leaving(spot, self.after_fight(self.start, place, hp_lost))),
        }
    }

    /// The outlook if the room at the next step ends in this way.
    pub fn through_room(&self, spot: Spot, end: RoomEnd) -> Outlook {
        self.outlook_of(self.leaving(spot, self.after_room(self.start, end)))
    }

    fn outlook_of(&self, (chance, arrival): (f64, Traveller)) -> Outlook {
        self.lairs.outlook(&arrival, chance)
    }

    fn best_arrival(&self) -> (f64, Traveller) {
        best(self.hunt.next_spots().into_iter().map(|spot| self.entering(spot, self.start)))
    }

    /// The best arrival at the lair by way of this place, with its chance to win the hunt.
    fn entering(&self, spot: Spot, traveller: Traveller) -> (f64, Traveller) {
        let onward = |traveller| self.leaving(spot, traveller);
        match self.hunt.place(spot) {
            Place::Lair(_) => (self.lairs.chance(&traveller), traveller),
            place @ (Place::Monster(_) | Place::Danger(_)) => {
                let cost = if matches!(place, Place::Danger(_)) { self.danger } else { self.monster };
                // A logistic curve that is 1.7 times as steep is close to the normal one.
                let survival = traveller.survival * chance_of(1.7 * (traveller.hp - cost) / (SPREAD * cost));
                onward(self.after_fight(Traveller { survival, ..traveller }, place, cost))
            }
            Place::Room(_) => {
                let ends = self.rooms[spot.step][spot.lane.index()].iter().filter(|end| end.credit <= traveller.credit);
                // Whoever can pay for a way out takes one.
                let opens = ends.clone().any(|end| end.opens);
                best(ends.filter(|end| end.opens == opens).map(|&end| onward(self.after_room(traveller, end))))
            }
            Place::Shop => best(self.after_shop(traveller).into_iter().map(onward)),
            Place::Camp => best(self.after_camp(traveller).into_iter().map(onward)),
            Place::Event(_) | Place::Rumour(_) => onward(Traveller { events: traveller.events + 1.0, ..traveller }),
        }
    }

    fn leaving(&self, spot: Spot, traveller: Traveller) -> (f64, Traveller) {
        let lanes = self.hunt.map().ways_on(spot.step, spot.lane).into_iter();
        best(lanes.map(|lane| self.entering(Spot { step: spot.step + 1, lane, ..spot }, traveller)))
    }

    fn after_fight(&self, mut traveller: Traveller, place: Place, hp_lost: f64) -> Traveller {
        let edition = self.hunt.edition();
        traveller.hp = (traveller.hp - hp_lost).max(1.0);
        traveller.coins += f64::from(edition.act(self.hunt.act()).coins);
        traveller.credit += u32::from(edition.rules.credit_a_win);
        if matches!(place, Place::Danger(_)) {
            traveller.packs += 1.0;
            traveller.trophies += self.trophy;
        }
        traveller
    }

    fn after_room(&self, mut traveller: Traveller, end: RoomEnd) -> Traveller {
        traveller.credit = traveller.credit.saturating_sub(end.credit);
        traveller.minutes -= f64::from(end.minute);
        traveller.slack += f64::from(end.slack);
        let mut prize = 1.0;
        if !end.opens {
            prize = if self.salvages { 0.5 } else { 0.0 };
            traveller.survival *= f64::from(u8::from(traveller.hp > self.breaking_out));
            traveller.hp = (traveller.hp - self.breaking_out).max(1.0);
            traveller.break_outs += 1.0;
        }
        traveller.packs += prize;
        traveller.coins += prize * f64::from(self.hunt.edition().act(self.hunt.act()).room_coins);
        traveller
    }

    /// He buys healing or not, and credit or not, and spends what he can of the rest on gear and charms.
    fn after_shop(&self, traveller: Traveller) -> ArrayVec<Traveller, 4> {
        let or_none = |ware: Option<Ware>| ware.map(Some).into_iter().chain([None]);
        let buying = |(healing, credit): (Option<Ware>, Option<Ware>)| {
            let mut after = traveller;
            after.coins -= healing.iter().chain(&credit).map(|ware| ware.price).sum::<f64>();
            after.hp = (after.hp + healing.map_or(0.0, |ware| ware.amount)).min(self.lairs.full_hp);
            after.credit += credit.map_or(0, |ware| ware.amount as u32);
            let can_pay = after.coins >= 0.0;
            if after.coins >= SHOPPING[0] * self.prices {
                let spent = after.coins.min(SHOPPING[1] * self.prices);
                after.coins -= spent;
                after.shopping += spent / self.prices;
            }
            can_pay.then_some(after)
        };
        iproduct!(or_none(self.shop_healing), or_none(self.shop_credit)).filter_map(buying).collect()
    }

    /// He passes by, heals, or spends the same time on a lesson.
    fn after_camp(&self, traveller: Traveller) -> ArrayVec<Traveller, 3> {
        let stays = self.camp_healing.into_iter().flat_map(|Ware { amount, price }| {
            let later = Traveller { minutes: traveller.minutes - price, ..traveller };
            [
                Traveller { hp: (later.hp + amount).min(self.lairs.full_hp), ..later },
                Traveller { lessons: later.lessons + 1.0, ..later },
            ]
        });
        stays.chain([traveller]).collect()
    }
}

fn best(arrivals: impl Iterator<Item = (f64, Traveller)>) -> (f64, Traveller) {
    arrivals.max_by(|a, b| a.0.total_cmp(&b.0)).expect("every place can be left")
}
