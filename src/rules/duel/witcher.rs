//! The witcher, and what his gear makes of him.

use serde::{Deserialize, Serialize};

use super::{Sign, Signs, Stat, Stats};
use crate::rules::is_default;
use crate::rules::packs::{Effect, ItemId, ItemType};

/// At most one item of each type.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<ItemId>", into = "Vec<ItemId>")]
pub struct Loadout([Option<ItemId>; ItemType::ALL.len()]);

/// Two items that are worn in the same place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0} and {1} are of one type")]
pub struct SameType(pub ItemId, pub ItemId);

impl Loadout {
    /// Wears these items.
    pub fn new(items: impl IntoIterator<Item = ItemId>) -> Result<Self, SameType> {
        items.into_iter().try_fold(Self::default(), |loadout, item| match loadout.get(item.item_type()) {
            Some(worn) => Err(SameType(worn, item)),
            None => Ok(loadout.with(item)),
        })
    }

    /// What is worn in one place.
    pub fn get(&self, item_type: ItemType) -> Option<ItemId> {
        self.0[item_type as usize]
    }

    /// The same gear with this item in its place.
    pub fn with(mut self, item: ItemId) -> Self {
        self.0[item.item_type() as usize] = Some(item);
        self
    }

    /// The same gear with one place empty.
    pub fn without(mut self, item_type: ItemType) -> Self {
        self.0[item_type as usize] = None;
        self
    }

    /// The items worn, in the order of their types.
    pub fn items(&self) -> impl Iterator<Item = ItemId> + use<> {
        self.0.into_iter().flatten()
    }
}

impl TryFrom<Vec<ItemId>> for Loadout {
    type Error = SameType;

    fn try_from(items: Vec<ItemId>) -> Result<Self, SameType> {
        Self::new(items)
    }
}

impl From<Loadout> for Vec<ItemId> {
    fn from(loadout: Loadout) -> Self {
        loadout.items().collect()
    }
}

/// The witcher as he enters a fight: his stats, and his gear's effects added up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Witcher {
    /// His stats, gear included.
    pub stats: Stats,
    pub(crate) accuracy: u32,
    pub(crate) igni: u32,
    pub(crate) block: u32,
    pub(crate) ward: u32,
    pub(crate) stamina: u8,
    pub(crate) pierce: u32,
    pub(crate) critical: u32,
    pub(crate) dodge: u32,
    pub(crate) counter: u32,
    pub(crate) reach: bool,
    pub(crate) parry: bool,
    pub(crate) stagger: bool,
    pub(crate) siphon: bool,
    pub(crate) second_wind: bool,
    pub(crate) steadfast: bool,
    pub(crate) bulwark: bool,
    pub(crate) scorch: bool,
    pub(crate) muse: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) lore: SignLore,
    /// The hp that he has already lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) wounds: u32,
}

/// The signs that he knows, and what makes them stronger.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct SignLore {
    pub signs: Signs,
    pub opens_shielded: bool,
    pub long_trap: bool,
    pub light_aard: bool,
}

impl Witcher {
    /// The witcher wearing nothing.
    pub const CLASSIC: Self = Self {
        stats: Stats::WITCHER,
        accuracy: 75,
        igni: 0,
        block: 160,
        ward: 0,
        stamina: 2,
        pierce: 0,
        critical: 0,
        dodge: 0,
        counter: 0,
        reach: false,
        parry: false,
        stagger: false,
        siphon: false,
        second_wind: false,
        steadfast: false,
        bulwark: false,
        scorch: false,
        muse: false,
        lore: SignLore { signs: Signs::NONE, opens_shielded: false, long_trap: false, light_aard: false },
        wounds: 0,
    };

    /// The witcher with these stats, and this gear on top of them.
    pub fn new(stats: Stats, gear: Loadout) -> Self {
        let mut witcher = Self { stats, ..Self::CLASSIC };
        for &effect in gear.items().flat_map(|item| &item.item().effects) {
            witcher.gain(effect);
        }
        witcher.accuracy = witcher.accuracy.min(100);
        witcher
    }

    /// The classic witcher in this gear.
    pub fn wearing(gear: Loadout) -> Self {
        Self::new(Stats::WITCHER, gear)
    }

    /// The same witcher, knowing these signs besides Igni. The classic duel has no use for them.
    pub fn knowing(mut self, signs: impl IntoIterator<Item = Sign>) -> Self {
        self.lore.signs = signs.into_iter().collect();
        self
    }

    /// The same witcher, entering the fight with this much hp: at least 1, and at most his full hp.
    pub fn wounded_to(mut self, hp: u32) -> Self {
        self.wounds = self.stats.get(Stat::Hp).saturating_sub(hp.max(1));
        self
    }

    pub(crate) fn starting_hp(&self) -> u32 {
        self.stats.get(Stat::Hp) - self.wounds
    }

    pub(crate) fn igni_range(&self) -> (u32, u32) {
        (150 + self.igni, 200 + self.igni)
    }

    pub(super) fn is_possible(&self) -> bool {
        [self.accuracy, self.pierce, self.critical, self.dodge].iter().all(|&percent| percent <= 100)
            && [self.igni, self.block, self.ward, self.counter].iter().all(|&amount| amount <= Stat::MAX)
            && (1..=6).contains(&self.stamina)
            && self.wounds < self.stats.get(Stat::Hp)
    }

    pub(crate) fn gain(&mut self, effect: Effect) {
        match effect {
            Effect::Hp(amount) => self.stats.raise(Stat::Hp, amount),
            Effect::Defense(amount) => self.stats.raise(Stat::Defense, amount),
            Effect::Weapon(amount) => self.stats.raise(Stat::Weapon, amount),
            Effect::Accuracy(points) => self.accuracy = self.accuracy.saturating_add_signed(points),
            Effect::Igni(amount) => self.igni += amount,
            Effect::Block(amount) => self.block += amount,
            Effect::Ward(amount) => self.ward += amount,
            Effect::Stamina(amount) => self.stamina += amount,
            Effect::Pierce(percent) => self.pierce += percent,
            Effect::Critical(percent) => self.critical += percent,
            Effect::Dodge(percent) => self.dodge += percent,
            Effect::Counter(amount) => self.counter += amount,
            Effect::Reach => self.reach = true,
            Effect::Parry => self.parry = true,
            Effect::Stagger => self.stagger = true,
            Effect::Siphon => self.siphon = true,
            Effect::SecondWind => self.second_wind = true,
            Effect::Steadfast => self.steadfast = true,
            Effect::Bulwark => self.bulwark = true,
            Effect::Scorch => self.scorch = true,
            Effect::Muse => self.muse = true,
            Effect::OpensShielded => self.lore.opens_shielded = true,
            Effect::LongTrap => self.lore.long_trap = true,
            Effect::LightAard => self.lore.light_aard = true,
        }
    }
}
