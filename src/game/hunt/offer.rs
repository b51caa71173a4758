//! Priced choices: a shop's wares, a camp's evening, an event's bargain and a choice of charms.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::acts::ActRules;
use super::map::shuffled;
use super::quarry::scaled;
use super::{Charm, Hunt, Kit, Spot, Twist};
use crate::game::Coins;
use crate::rules::duel::Sign;
use crate::rules::packs::{ItemId, Pack};
use crate::rules::{Stream, below};

const CAMP_HEALS: u32 = 400;
const SHOP_HEALS: u32 = 200;
const CAMP_MINUTES: u32 = 6;
const CHARM_PRICE: u32 = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Encounter {
    Shrine,
    Ferryman,
    Pedlar,
    Spring,
    Barrow,
    Hermit,
    Courier,
    Witch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Venue {
    /// The only one at which more than one offer can be taken.
    Shop,
    Camp,
    Event(Encounter),
    /// A fallen monster's charms.
    Trophy,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub price: Price,
    pub boon: Boon,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Price {
    Free,
    Hp(u32),
    Coins(Coins),
    Credit(u32),
    Minutes(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boon {
    Item(ItemId),
    Charm(Charm),
    Sign(Sign),
    Pack(Pack),
    Credit(u32),
    Coins(Coins),
    Heal(u32),
    Vigour(u32),
}

impl Venue {
    /// The name of its picture and its messages.
    pub fn id(self) -> &'static str {
        if let Self::Event(encounter) = self { encounter.into() } else { self.into() }
    }
}

impl Hunt {
    /// What a place would offer the witcher as he stands. He is offered no charm or sign that he has.
    pub fn offers_at(&self, venue: Venue, spot: Spot) -> Vec<Offer> {
        let (kit, pack) = (&self.kit, ActRules::of(spot.act).pack());
        let mut dice = self.seed_at(spot).dice(Stream::Map);
        let charms = shuffled(Charm::all().collect(), &mut dice).into_iter().filter(|it| !kit.charms.contains(it));
        let charms = charms.map(Boon::Charm);
        let signs =
            shuffled(Sign::VARIANTS.to_vec(), &mut dice).into_iter().filter(|&it| !kit.signs.has(it)).map(Boon::Sign);
        let at = |price| move |boon| Offer { price, boon };
        let coins = |amount: u32| Price::Coins(Coins(amount.into()));
        match venue {
            Venue::Trophy => charms.take(2).map(at(Price::Free)).collect(),
            Venue::Camp => {
                let rest = Boon::Heal(scaled(CAMP_HEALS, self.rank.heal_percent()));
                [rest].into_iter().chain(signs.take(2)).map(at(Price::Minutes(CAMP_MINUTES))).collect()
            }
            Venue::Shop => {
                let discount =
                    |price, twist| if let Twist::PricePercent(share) = twist { price * share / 100 } else { price };
                let asking =
                    |price: u32| at(coins(kit.twists().fold(price * self.rank.price_percent() / 100, discount)));
                let items = ItemId::all().filter(|item| item.rarity() == pack.rarity.rarity()).collect();
                let items =
                    shuffled(items, &mut dice).into_iter().filter(|&item| kit.bag.count(item) == 0).map(Boon::Item);
                let wares =
                    items.take(2).map(asking(40 + 15 * spot.act as u32)).chain(charms.take(2).map(asking(CHARM_PRICE)));
                [asking(40)(Boon::Heal(SHOP_HEALS)), asking(15)(Boon::Credit(4)), asking(30)(Boon::Credit(9))]
                    .into_iter()
                    .chain(wares)
                    .collect()
            }
            Venue::Event(Encounter::Shrine) => charms.take(2).map(at(Price::Hp(160))).collect(),
            Venue::Event(Encounter::Witch) => charms.take(2).map(at(Price::Credit(4))).collect(),
            Venue::Event(Encounter::Hermit) => signs.take(2).map(at(coins(25))).collect(),
            Venue::Event(Encounter::Ferryman) => vec![at(Price::Credit(3))(Boon::Coins(Coins(45)))],
            Venue::Event(Encounter::Pedlar) => vec![at(coins(25))(Boon::Pack(pack))],
            Venue::Event(Encounter::Spring) => vec![at(Price::Minutes(10))(Boon::Vigour(140))],
            Venue::Event(Encounter::Barrow) => vec![at(Price::Hp(140))(Boon::Pack(ActRules::of(spot.act + 1).pack()))],
            Venue::Event(Encounter::Courier) => {
                vec![at(Price::Minutes(4))(Boon::Credit(5 + below(&mut dice, 3) as u32))]
            }
        }
    }
}

impl Kit {
    /// Hp can only be paid by someone who lives through it. The night can always be overdrawn.
    pub fn can_pay(&self, price: Price) -> bool {
        match price {
            Price::Free | Price::Minutes(_) => true,
            Price::Hp(amount) => amount < self.hp(),
            Price::Coins(amount) => amount <= self.coins,
            Price::Credit(amount) => amount <= self.credit,
        }
    }

    /// A pack is not kept but opened, which is the hunt's job.
    pub(super) fn receive(&mut self, boon: Boon) {
        match boon {
            Boon::Item(item) => {
                self.bag.add(item);
                let before = self.gear;
                self.gear = before.with(item);
                if self.hp() == 0 {
                    self.gear = before;
                }
            }
            Boon::Charm(charm) => {
                self.charms.extend((!self.charms.contains(&charm)).then_some(charm));
                if let Twist::Sign(sign, _) = charm.twist() {
                    self.signs = self.signs.with(sign);
                }
            }
            Boon::Sign(sign) => self.signs = self.signs.with(sign),
            Boon::Credit(amount) => self.credit += amount,
            Boon::Coins(amount) => self.coins = self.coins.plus(amount),
            Boon::Heal(amount) => _ = self.heal(amount),
            Boon::Vigour(amount) => self.vigour += amount,
            Boon::Pack(_) => {}
        }
    }
}

impl Offer {
    pub(super) fn is_possible(&self) -> bool {
        let paid = if let Price::Minutes(amount) = self.price { amount } else { 0 };
        let gained = match self.boon {
            Boon::Credit(amount) | Boon::Vigour(amount) => amount.into(),
            Boon::Coins(amount) => amount.0,
            _ => 0,
        };
        paid <= 1000 && gained <= 1000
    }
}
