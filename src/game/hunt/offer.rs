//! Priced choices: a shop's wares, a camp's evening, an event's bargain and a choice of charms.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::foe::scaled;
use super::map::shuffled;
use super::{Hunt, Spot};
use crate::content::{CharmId, Coins, Edition, Goods, Price, Stock, Venue};
use crate::game::Flaw;
use crate::rules::duel::Sign;
use crate::rules::effects::Quantity;
use crate::rules::packs::{ItemId, Pack};
use crate::rules::{Dice, Stream, between};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub price: Price,
    pub boon: Boon,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boon {
    Item(ItemId),
    Charm(CharmId),
    Sign(Sign),
    Pack(Pack),
    Credit(u32),
    Coins(Coins),
    Heal(u32),
    Vigour(u32),
}

/// A place's dice, and the charms and signs that the witcher lacks, in the order in which it would offer them.
struct Draw {
    dice: Dice,
    charms: Vec<CharmId>,
    signs: Vec<Sign>,
}

impl Hunt {
    /// What a place would offer the witcher as he stands.
    pub fn offers_at(&self, venue: Venue, spot: Spot) -> Vec<Offer> {
        let (mut draw, mut offers) = (self.draw_at(spot), Vec::new());
        for stock in self.edition().stock(venue) {
            let price = self.price_of(stock, venue, spot.act);
            let boons = self.boons(stock.gives, venue, spot.act, &mut draw);
            offers.extend(boons.into_iter().map(|boon| Offer { price, boon }));
        }
        offers
    }

    /// What a camp or an act's end heals.
    pub(super) fn healing(&self, plain: u16) -> u32 {
        scaled(self.build().modifiers.apply(Quantity::Healing, plain.into()), 100)
    }

    fn draw_at(&self, spot: Spot) -> Draw {
        let mut dice = self.seed_at(spot).dice(Stream::Map);
        let mut charms = shuffled(self.edition().charms.iter().map(|charm| charm.id).collect(), &mut dice);
        let mut signs = shuffled(Sign::VARIANTS.to_vec(), &mut dice);
        charms.retain(|charm| !self.kit.charms.contains(charm));
        signs.retain(|&sign| !self.kit.signs.has(sign));
        Draw { dice, charms, signs }
    }

    fn boons(&self, goods: Goods, venue: Venue, act: usize, draw: &mut Draw) -> Vec<Boon> {
        let pack = |ahead: u8| self.edition().act(act + usize::from(ahead)).pack();
        match goods {
            Goods::Heal(amount) if venue == Venue::Camp => vec![Boon::Heal(self.healing(amount))],
            Goods::Heal(amount) => vec![Boon::Heal(amount.into())],
            Goods::Vigour(amount) => vec![Boon::Vigour(amount.into())],
            Goods::Coins(amount) => vec![Boon::Coins(Coins(amount.into()))],
            Goods::Credit(least, most) => vec![Boon::Credit(between(&mut draw.dice, least.into(), most.into()))],
            Goods::Pack(ahead) => vec![Boon::Pack(pack(ahead))],
            Goods::Charms(count) => first(&mut draw.charms, count).map(Boon::Charm).collect(),
            Goods::Signs(count) => first(&mut draw.signs, count).map(Boon::Sign).collect(),
            Goods::Items(count) => {
                let items = ItemId::all().filter(|item| item.rarity() == pack(0).rarity.rarity()).collect_vec();
                let lacking = shuffled(items, &mut draw.dice).into_iter().filter(|&item| self.kit.bag.count(item) == 0);
                lacking.take(count.into()).map(Boon::Item).collect()
            }
        }
    }

    fn price_of(&self, stock: &Stock, venue: Venue, act: usize) -> Price {
        let Price::Coins(Coins(plain)) = stock.price else { return stock.price };
        let asked = plain as u32 + u32::from(stock.more_each_act) * act as u32;
        let asked = if venue == Venue::Shop { self.build().modifiers.apply(Quantity::Prices, asked) } else { asked };
        Price::Coins(Coins(asked.into()))
    }
}

fn first<T>(left: &mut Vec<T>, count: u8) -> impl Iterator<Item = T> + '_ {
    left.drain(..left.len().min(count.into()))
}

impl Offer {
    pub(super) fn check(&self, edition: &Edition) -> Result<(), Flaw> {
        let paid = if let Price::Minutes(amount) = self.price { amount } else { 0 };
        let gained = match self.boon {
            Boon::Credit(amount) | Boon::Vigour(amount) => amount,
            Boon::Charm(id) if edition.charm(id).is_none() => return Err(Flaw::BadCharms),
            _ => 0,
        };
        Flaw::TooLarge.unless(paid.max(gained) <= Venue::LARGEST_AMOUNT)
    }
}
