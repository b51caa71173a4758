//! What the witcher carries through a hunt, and what it makes of rooms and fights.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::quarry::STEP;
use super::{Charm, Twist};
use crate::game::Coins;
use crate::rules::duel::{Loadout, Signs, Stat, Witcher};
use crate::rules::escape::{Room, RoomField, RoomNumbers};
use crate::rules::packs::{Effect, Inventory};

const STARTING_CREDIT: u32 = 8;
const STARTING_COINS: Coins = Coins(20);
/// Credit gives at most this many steps of defense.
const MOST_ARMOUR_STEPS: u32 = 3;
/// Far above what a hunt can gather. It keeps a loaded hunt's sums from overflowing.
const MOST: u32 = 5_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    /// Hp is kept as what is missing, so that changing gear heals nothing.
    pub wounds: u32,
    /// Hp gained for good.
    pub vigour: u32,
    pub credit: u32,
    pub coins: Coins,
    pub bag: Inventory,
    pub gear: Loadout,
    pub signs: Signs,
    pub charms: Vec<Charm>,
    /// The hp that the next monster starts without.
    pub free_blow: u32,
}

/// The sum of one kind of twist over the charms carried.
macro_rules! total {
    ($kit:expr, $twist:path) => {
        $kit.twists().map(|twist| if let $twist(amount) = twist { amount } else { 0 }).sum::<u32>()
    };
}
pub(super) use total;

impl Kit {
    pub(super) fn new() -> Self {
        Self {
            wounds: 0,
            vigour: 0,
            credit: STARTING_CREDIT,
            coins: STARTING_COINS,
            bag: Inventory::new(),
            gear: Loadout::default(),
            signs: Signs::NONE,
            charms: Vec::new(),
            free_blow: 0,
        }
    }

    pub fn full_hp(&self) -> u32 {
        self.rested().stats.get(Stat::Hp)
    }

    pub fn hp(&self) -> u32 {
        self.full_hp().saturating_sub(self.wounds)
    }

    pub fn witcher(&self) -> Witcher {
        self.rested().wounded_to(self.hp())
    }

    /// The witcher without his wounds.
    pub fn rested(&self) -> Witcher {
        let mut witcher = Witcher::wearing(self.gear).knowing(self.signs.iter());
        witcher.gain(Effect::Hp(self.vigour));
        for twist in self.twists() {
            match twist {
                Twist::Gear(effect) | Twist::Sign(_, effect) => witcher.gain(effect),
                Twist::CreditArmour(each) => {
                    witcher.gain(Effect::Defense((self.credit / each).min(MOST_ARMOUR_STEPS) * STEP))
                }
                _ => {}
            }
        }
        witcher
    }

    /// A room as the charms leave it, with as many messages as can be paid for.
    pub fn room(&self, plain: Room) -> Room {
        let numbers = plain.numbers();
        let sooner = total!(self, Twist::RepliesSooner);
        let reply_min = numbers.reply_min.saturating_sub(sooner).max(1);
        let reply_max = numbers.reply_max.saturating_sub(sooner + total!(self, Twist::WindowNarrower)).max(reply_min);
        let shorten = |jam, twist| if let Twist::JamPercent(share) = twist { jam * share / 100 } else { jam };
        let messages = (self.credit + total!(self, Twist::FreeSends)).min(*RoomField::Messages.range().end());
        let twisted = RoomNumbers {
            reply_min,
            reply_max,
            jam: self.twists().fold(numbers.jam, shorten),
            messages: Some(messages),
            ..numbers
        };
        Room::new(twisted).expect("charms only shrink a room's numbers")
    }

    /// The credit that so many sends in one room cost.
    pub fn cost_of(&self, sends: u32) -> u32 {
        sends.saturating_sub(total!(self, Twist::FreeSends))
    }

    pub(super) fn twists(&self) -> impl Iterator<Item = Twist> + '_ {
        self.charms.iter().map(|charm| charm.twist())
    }

    /// Says how much it healed.
    pub(super) fn heal(&mut self, amount: u32) -> u32 {
        let healed = amount.min(self.wounds);
        self.wounds -= healed;
        healed
    }

    pub(super) fn is_possible(&self) -> bool {
        [self.wounds, self.vigour, self.credit, self.free_blow].iter().all(|&amount| amount <= MOST)
            && self.coins <= Coins(MOST.into())
            && self.gear.items().all(|item| self.bag.count(item) > 0)
            && self.charms.iter().all_unique()
    }
}
