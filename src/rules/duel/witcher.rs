//! The witcher, and what his gear makes of him.

use serde::{Deserialize, Serialize};

use super::{Bonuses, Sign, Signs, Stat, Stats};
use crate::rules::effects::{Effect, Modifiers, Quantity};
use crate::rules::is_default;
use crate::rules::packs::{ItemId, ItemType};

/// The gear that is worn, with at most one item of each type.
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

    /// Whether this item is worn.
    pub fn has(&self, item: ItemId) -> bool {
        self.get(item.item_type()) == Some(item)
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
    pub(crate) sign_skills: SignSkills,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) bonuses: Bonuses,
    /// The hp that he has already lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) wounds: u32,
}

/// The signs that he knows, and what makes them stronger.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct SignSkills {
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
        sign_skills: SignSkills { signs: Signs::NONE, opens_shielded: false, long_trap: false, light_aard: false },
        bonuses: Bonuses::NONE,
        wounds: 0,
    };

    /// The witcher with these stats, and this gear on top of them.
    pub fn new(stats: Stats, gear: Loadout) -> Self {
        let effects = gear.items().flat_map(|item| &item.item().effects);
        Self::under(stats, &Modifiers::of(effects.copied()))
    }

    pub(crate) fn under(stats: Stats, modifiers: &Modifiers) -> Self {
        let (plain, has) = (Self::CLASSIC, |ability| modifiers.grants(ability));
        let changed = [(Stat::Hp, Quantity::Hp), (Stat::Defense, Quantity::Defense), (Stat::Weapon, Quantity::Weapon)];
        let change = |stats: Stats, (stat, quantity)| {
            stats.with(stat, modifiers.apply(quantity, stats.get(stat))).expect("a quantity keeps to its stat's range")
        };
        Self {
            stats: changed.into_iter().fold(stats, change),
            accuracy: modifiers.apply(Quantity::Accuracy, plain.accuracy),
            igni: modifiers.apply(Quantity::Igni, plain.igni),
            block: modifiers.apply(Quantity::Block, plain.block),
            ward: modifiers.apply(Quantity::Ward, plain.ward),
            pierce: modifiers.apply(Quantity::Pierce, plain.pierce),
            critical: modifiers.apply(Quantity::Critical, plain.critical),
            dodge: modifiers.apply(Quantity::Dodge, plain.dodge),
            counter: modifiers.apply(Quantity::Counter, plain.counter),
            stamina: modifiers.apply(Quantity::Stamina, plain.stamina.into()) as u8,
            reach: has(Effect::Reach),
            parry: has(Effect::Parry),
            stagger: has(Effect::Stagger),
            siphon: has(Effect::Siphon),
            second_wind: has(Effect::SecondWind),
            steadfast: has(Effect::Steadfast),
            bulwark: has(Effect::Bulwark),
            scorch: has(Effect::Scorch),
            muse: has(Effect::Muse),
            sign_skills: SignSkills {
                signs: modifiers.signs().collect(),
                opens_shielded: has(Effect::OpensShielded),
                long_trap: has(Effect::LongTrap),
                light_aard: has(Effect::LightAard),
            },
            bonuses: Bonuses::under(modifiers),
            wounds: 0,
        }
    }

    /// The classic witcher in this gear.
    pub fn wearing(gear: Loadout) -> Self {
        Self::new(Stats::WITCHER, gear)
    }

    /// The same witcher, knowing these signs besides Igni. The classic duel has no use for them.
    pub fn knowing(mut self, signs: impl IntoIterator<Item = Sign>) -> Self {
        self.sign_skills.signs = signs.into_iter().collect();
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

    /// Whether he has at least as much of everything that gear can give.
    pub(crate) fn has_all_of(&self, other: &Self) -> bool {
        let amounts = |it: &Self| {
            let of_gear = [
                it.accuracy,
                it.igni,
                it.block,
                it.ward,
                it.stamina.into(),
                it.pierce,
                it.critical,
                it.dodge,
                it.counter,
                it.bonuses.opening,
                it.bonuses.guard_blow,
                it.bonuses.listen_blow,
            ];
            let abilities = [
                it.reach,
                it.parry,
                it.stagger,
                it.siphon,
                it.second_wind,
                it.steadfast,
                it.bulwark,
                it.scorch,
                it.muse,
            ];
            Stat::ALL.map(|stat| it.stats.get(stat)).into_iter().chain(of_gear).chain(abilities.map(u32::from))
        };
        amounts(self).zip(amounts(other)).all(|(own, others)| own >= others)
    }

    pub(super) fn is_in_range(&self) -> bool {
        [self.accuracy, self.pierce, self.critical, self.dodge].iter().all(|&percent| percent <= 100)
            && [self.igni, self.block, self.ward, self.counter].iter().all(|&amount| amount <= Stat::MAX)
            && self.bonuses.is_in_range()
            && (1..=6).contains(&self.stamina)
            && self.wounds < self.stats.get(Stat::Hp)
    }
}
