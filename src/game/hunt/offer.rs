//! Priced choices: a shop's wares, a camp's evening, an event's bargain and a choice of charms.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::foe::scaled;
use super::map::shuffled;
use super::{Hunt, STEPS, Spot};
use crate::content::{CharmId, Coins, Edition, EventId, Gamble, Goods, PotionId, Price, Stock, Venue};
use crate::game::Flaw;
use crate::rules::duel::Sign;
use crate::rules::effects::{Effect, Quantity};
use crate::rules::packs::{ItemId, Pack};
use crate::rules::{Dice, Seed, Stream, between, is_default};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub price: Price,
    #[serde(rename = "boon")]
    pub benefit: Benefit,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gamble: Option<Gamble>,
    /// It follows this act's lair.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sequel: Option<EventId>,
}

/// What a card or an offer gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Benefit {
    Item(ItemId),
    Charm(CharmId),
    Sign(Sign),
    Pack(Pack),
    Credit(u32),
    Coins(Coins),
    Heal(u32),
    Vigour(u32),
    Potion(PotionId),
    /// Minutes that are added to the night.
    Minutes(u32),
    /// Frees a charm's place.
    Discard(CharmId),
    Nothing,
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
        let (mut draw, mut offers) = (self.draw_at(venue, spot), Vec::new());
        let lacks_healing = venue == Venue::Shop && self.build().modifiers.grants(Effect::NoHealer);
        for stock in
            self.edition().stock(venue).iter().filter(|it| !(lacks_healing && matches!(it.gives, Goods::Heal(_))))
        {
            let price = self.price_of(stock, venue, spot.act);
            let benefits = self.benefits(stock.gives, venue, spot.act, &mut draw);
            offers.extend(benefits.into_iter().map(|benefit| Offer {
                price,
                benefit,
                gamble: stock.gamble,
                sequel: stock.sequel,
            }));
        }
        offers
    }

    /// What a camp or an act's end heals.
    pub(super) fn healing(&self, plain: u16) -> u32 {
        scaled(self.build().modifiers.apply(Quantity::Healing, plain.into()), 100, self.edition().step())
    }

    fn draw_at(&self, venue: Venue, spot: Spot) -> Draw {
        // A sequel shares its place with the lair's spoils, and must not offer the same.
        let is_sequel = spot.step == STEPS && venue != Venue::Trophy;
        let seed = match venue {
            // The map has shown their wares, so practice keeps them.
            Venue::Shop | Venue::Camp => spot.part_of(Seed::from_text(&self.seed)),
            _ if is_sequel => self.seed_at(spot).part(1),
            _ => self.seed_at(spot),
        };
        let mut dice = seed.dice(Stream::Map);
        let mut charms = shuffled(self.edition().charms.iter().map(|charm| charm.id).collect(), &mut dice);
        let mut signs = shuffled(Sign::VARIANTS.to_vec(), &mut dice);
        charms.retain(|charm| !self.kit.charms.contains(charm));
        let known = self.build().signs();
        signs.retain(|&sign| !known.has(sign));
        Draw { dice, charms, signs }
    }

    fn benefits(&self, goods: Goods, venue: Venue, act: usize, draw: &mut Draw) -> Vec<Benefit> {
        let pack = |ahead: u8| self.edition().act(act + usize::from(ahead)).pack();
        match goods {
            Goods::Heal(amount) if venue == Venue::Camp => vec![Benefit::Heal(self.healing(amount))],
            Goods::Heal(amount) => vec![Benefit::Heal(amount.into())],
            Goods::Vigour(amount) => vec![Benefit::Vigour(amount.into())],
            Goods::Coins(amount) => vec![Benefit::Coins(Coins(amount.into()))],
            Goods::Credit(least, most) => vec![Benefit::Credit(between(&mut draw.dice, least.into(), most.into()))],
            Goods::Pack(ahead) => vec![Benefit::Pack(pack(ahead))],
            Goods::Charms(count) => first(&mut draw.charms, count).map(Benefit::Charm).collect(),
            Goods::Signs(count) => first(&mut draw.signs, count).map(Benefit::Sign).collect(),
            Goods::Minutes(amount) => vec![Benefit::Minutes(amount.into())],
            Goods::Nothing => vec![Benefit::Nothing],
            Goods::Potions(count) => {
                let potions = self.edition().potions.iter().map(|potion| potion.id).collect();
                first(&mut shuffled(potions, &mut draw.dice), count).map(Benefit::Potion).collect()
            }
            Goods::Tempers(count) => {
                let worn = self.kit.gear.items().filter(|&item| self.build().would_temper(item)).collect();
                first(&mut shuffled(worn, &mut draw.dice), count).map(Benefit::Item).collect()
            }
            Goods::Items(count) => {
                let items = ItemId::all().filter(|item| item.rarity() == pack(0).rarity.rarity()).collect_vec();
                let lacking = shuffled(items, &mut draw.dice).into_iter().filter(|&item| self.kit.bag.count(item) == 0);
                lacking.take(count.into()).map(Benefit::Item).collect()
            }
        }
    }

    pub(super) fn price_of(&self, stock: &Stock, venue: Venue, act: usize) -> Price {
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
    pub fn free(benefit: Benefit) -> Self {
        Self { price: Price::Free, benefit, gamble: None, sequel: None }
    }

    pub(super) fn check(&self, edition: &Edition) -> Result<(), Flaw> {
        let minutes = |price| if let Price::Minutes(amount) = price { amount } else { 0 };
        let paid = minutes(self.price).max(self.gamble.map_or(0, |gamble| minutes(gamble.loss)));
        Flaw::UnknownEvent.unless(self.sequel.is_none_or(|id| edition.events().contains(&id)))?;
        let gained = match self.benefit {
            Benefit::Credit(amount) | Benefit::Vigour(amount) | Benefit::Minutes(amount) => amount,
            Benefit::Potion(id) if edition.potion(id).is_none() => return Err(Flaw::BadCharms),
            Benefit::Charm(id) | Benefit::Discard(id) if edition.charm(id).is_none() => return Err(Flaw::BadCharms),
            _ => 0,
        };
        Flaw::TooLarge.unless(paid.max(gained) <= Venue::LARGEST_AMOUNT)
    }
}
