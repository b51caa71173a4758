//! What the witcher carries through a hunt, and what it makes of rooms and fights.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Boon;
use crate::content::{CharmId, Coins, Edition, Price, Rank};
use crate::game::Flaw;
use crate::rules::duel::{Loadout, Signs, Stat, Stats, Witcher};
use crate::rules::effects::{Effects, Gain, Modifiers, Occasion, Quantity};
use crate::rules::escape::{Room, RoomField, RoomNumbers};
use crate::rules::packs::Inventory;

/// Far above what a hunt can gather. Nothing grows past it, so no sum overflows.
pub(super) const MOST: u32 = 5_000;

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
    pub charms: Vec<CharmId>,
    /// The hp that the next monster starts without.
    pub next_monster_wound: u32,
}

/// A kit under an edition and a rank, with all that they do.
pub struct Build<'a> {
    kit: &'a Kit,
    edition: &'static Edition,
    rank: Rank,
    pub modifiers: Modifiers,
}

impl Kit {
    pub(super) fn new(edition: &Edition) -> Self {
        Self {
            wounds: 0,
            vigour: 0,
            credit: edition.rules.starting_credit.into(),
            coins: Coins(edition.rules.starting_coins.into()),
            bag: Inventory::new(),
            gear: Loadout::default(),
            signs: Signs::NONE,
            charms: Vec::new(),
            next_monster_wound: 0,
        }
    }

    /// Says how much it healed.
    pub(super) fn heal(&mut self, amount: u32) -> u32 {
        let healed = amount.min(self.wounds);
        self.wounds -= healed;
        healed
    }

    pub(super) fn check(&self, edition: &Edition) -> Result<(), Flaw> {
        let amounts = [self.vigour, self.credit, self.next_monster_wound];
        Flaw::TooLarge.unless(amounts.iter().all(|&amount| amount <= MOST) && self.coins <= Coins(MOST.into()))?;
        Flaw::TooLarge.unless(self.wounds <= Stat::MAX)?;
        Flaw::GearNotOwned.unless(self.gear.items().all(|item| self.bag.count(item) > 0))?;
        Flaw::BadCharms
            .unless(self.charms.iter().all_unique() && self.charms.iter().all(|&id| edition.charm(id).is_some()))
    }
}

impl<'a> Build<'a> {
    pub(super) fn new(kit: &'a Kit, edition: &'static Edition, rank: Rank) -> Self {
        let mut build = Self { kit, edition, rank, modifiers: Modifiers::default() };
        let gear = kit.gear.items().flat_map(|item| edition.item(item));
        let all = gear.chain(build.effects().flat_map(|effects| &effects.modifiers)).copied().collect();
        build.modifiers = Modifiers { all, unspent_credit: kit.credit };
        build
    }

    pub fn full_hp(&self) -> u32 {
        self.modifiers.apply(Quantity::Hp, self.bare_hp())
    }

    pub fn hp(&self) -> u32 {
        self.full_hp().saturating_sub(self.kit.wounds)
    }

    pub fn witcher(&self) -> Witcher {
        self.rested().wounded_to(self.hp())
    }

    /// The witcher without his wounds.
    pub fn rested(&self) -> Witcher {
        let stats = Stats::WITCHER.with(Stat::Hp, self.bare_hp()).unwrap_or(Stats::WITCHER);
        Witcher::under(stats, &self.modifiers).knowing(self.kit.signs.iter().chain(self.modifiers.signs()))
    }

    /// A room as the modifiers leave it, with as many messages as can be paid for.
    pub fn room(&self, plain: Room) -> Room {
        let (numbers, apply) = (plain.numbers(), |quantity, base| self.modifiers.apply(quantity, base));
        let reply_min = apply(Quantity::ReplyTime, numbers.reply_min);
        let changed = RoomNumbers {
            reply_min,
            reply_max: apply(Quantity::LatestReply, apply(Quantity::ReplyTime, numbers.reply_max)).max(reply_min),
            jam: apply(Quantity::Jam, numbers.jam),
            messages: Some((self.kit.credit + apply(Quantity::FreeSends, 0)).min(*RoomField::Messages.range().end())),
            ..numbers
        };
        Room::new(changed).expect("each quantity keeps to a room's range")
    }

    /// The credit that so many sends in one room cost.
    pub fn cost_of(&self, sends: u32) -> u32 {
        sends.saturating_sub(self.modifiers.apply(Quantity::FreeSends, 0))
    }

    /// Hp can only be paid by someone who lives through it. The night can always be overdrawn.
    pub fn can_pay(&self, price: Price) -> bool {
        match price {
            Price::Free | Price::Minutes(_) => true,
            Price::Hp(amount) => amount < self.hp(),
            Price::Coins(amount) => amount <= self.kit.coins,
            Price::Credit(amount) => amount <= self.kit.credit,
        }
    }

    /// What all the triggers give together.
    pub(super) fn gain(&self, gain: Gain, occasion: Occasion) -> u32 {
        let triggers = self.effects().flat_map(|effects| &effects.triggers);
        triggers.fold(0, |sum, trigger| (sum + trigger.gives(gain, occasion)).min(MOST))
    }

    /// The kit once it has a boon. A pack is not kept but opened, which is the hunt's job.
    pub(super) fn with(&self, boon: Boon) -> Kit {
        let mut kit = self.kit.clone();
        let full_hp = |kit: &Kit| Build::new(kit, self.edition, self.rank).full_hp();
        match boon {
            Boon::Item(item) => {
                kit.bag.add(item);
                kit.gear = kit.gear.with(item);
                if full_hp(&kit) <= kit.wounds {
                    kit.gear = self.kit.gear;
                }
            }
            Boon::Charm(charm) => {
                kit.charms.extend((!kit.charms.contains(&charm)).then_some(charm));
                kit.signs = Build::new(&kit, self.edition, self.rank).rested().lore.signs;
            }
            Boon::Sign(sign) => kit.signs = kit.signs.with(sign),
            Boon::Credit(amount) => kit.credit = (kit.credit + amount).min(MOST),
            Boon::Coins(amount) => kit.coins = kit.coins.plus(amount).min(Coins(MOST.into())),
            Boon::Heal(amount) => _ = kit.heal(amount),
            Boon::Vigour(amount) => kit.vigour = (kit.vigour + amount).min(MOST),
            Boon::Pack(_) => {}
        }
        // No gift kills.
        kit.wounds = kit.wounds.min(full_hp(&kit) - 1);
        kit
    }

    fn bare_hp(&self) -> u32 {
        Stats::WITCHER.get(Stat::Hp) + self.kit.vigour
    }

    /// The rank's, and then the charms' in the order in which they were found.
    fn effects(&self) -> impl Iterator<Item = &'static Effects> + use<'a> {
        let edition = self.edition;
        let charms = self.kit.charms.iter().filter_map(move |&id| edition.charm(id)).map(|charm| &charm.effects);
        edition.hardships(self.rank).iter().chain(charms)
    }
}
