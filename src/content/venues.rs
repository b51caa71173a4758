//! What a hunt's shops, camps and events offer, and at what price.

use serde::{Deserialize, Serialize};

use super::EventId;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coins(pub u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    /// The only one at which more than one offer can be taken.
    Shop,
    Camp,
    Event(EventId),
    /// A fallen monster's charms.
    Trophy,
    /// One charm too many, of which one must go.
    Swap,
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

/// One line of a venue's list, which may become several offers.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stock {
    pub gives: Goods,
    pub price: Price,
    /// The price rises by so many coins in each later act.
    #[serde(default)]
    pub more_each_act: u8,
    pub gamble: Option<Gamble>,
    /// An event that follows this act's lair.
    pub sequel: Option<EventId>,
}

/// The price is paid either way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gamble {
    /// The chance that the goods are won.
    pub percent: u8,
    /// What is lost otherwise, as far as it can be paid.
    pub loss: Price,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goods {
    Heal(u16),
    Vigour(u16),
    Coins(u16),
    /// The least and the most.
    Credit(u8, u8),
    /// So many items that the witcher lacks.
    Items(u8),
    Charms(u8),
    Signs(u8),
    Potions(u8),
    /// Second copies of so many worn items.
    Tempers(u8),
    /// Minutes that are added to the night.
    Minutes(u8),
    Nothing,
    /// That of so many acts ahead.
    Pack(u8),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct VenuesFile {
    pub shop: Vec<Stock>,
    pub camp: Vec<Stock>,
    pub trophy: Vec<Stock>,
    pub events: Vec<EventEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EventEntry {
    pub id: EventId,
    pub offers: Vec<Stock>,
    /// What taking none of them costs.
    pub toll: Option<Price>,
}

impl Coins {
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Venue {
    pub const MOST_OFFERS: usize = 9;
    /// No price or gift is above this.
    pub const LARGEST_AMOUNT: u32 = 1000;

    /// The name of its picture and its messages.
    pub fn id(&self) -> &str {
        match self {
            Self::Shop => "shop",
            Self::Camp => "camp",
            Self::Trophy => "trophy",
            Self::Swap => "swap",
            Self::Event(id) => id.as_str(),
        }
    }
}

impl Price {
    pub fn amount(self) -> u64 {
        match self {
            Self::Free => 0,
            Self::Coins(Coins(amount)) => amount,
            Self::Hp(amount) | Self::Credit(amount) | Self::Minutes(amount) => amount.into(),
        }
    }
}
