//! The parts that an item's effect is made from.

use serde::Deserialize;

use crate::rules::effects::{Ability, Modifier, Quantity};

/// One thing that a worn item does for the witcher.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Effect {
    /// More hp.
    Hp(u32),
    /// More defense, which magic ignores.
    Defense(u32),
    /// More weapon damage.
    Weapon(u32),
    /// Points added to the chance that an attack lands.
    Accuracy(i32),
    /// More Igni damage.
    Igni(u32),
    /// Guarding can block this much more.
    Block(u32),
    /// Magic hurts this much less.
    Ward(u32),
    /// More stamina.
    Stamina(u8),
    /// Attacks ignore this percentage of the monster's defense.
    Pierce(u32),
    /// This percentage of landed attacks do double damage.
    Critical(u32),
    /// This percentage of the monster's moves miss.
    Dodge(u32),
    /// After guarding against a hit, the next attack does this much more.
    Counter(u32),
    /// Flying monsters are no harder to hit.
    Reach,
    /// Attacks draw no riposte.
    Parry,
    /// A landed attack interrupts what Igni would.
    Stagger,
    /// A landed attack restores 1 stamina.
    Siphon,
    /// Guarding restores 1 stamina.
    SecondWind,
    /// Stamina cannot be drained.
    Steadfast,
    /// Guarding works against unblockable moves.
    Bulwark,
    /// Igni ignores fireproof skin.
    Scorch,
    /// The witcher keeps his guard up while he listens to Dandelion.
    Muse,
    /// Every contract starts with Quen up.
    OpensShielded,
    /// Yrden holds for one more attack.
    LongTrap,
    /// Aard costs 1 stamina less.
    LightAard,
}

impl Effect {
    /// The same in the vocabulary that items share with everything else.
    pub(crate) fn modifier(self) -> Modifier {
        let add = |to, amount: u32| Modifier::Add(to, amount.try_into().unwrap_or(i16::MAX));
        match self {
            Self::Hp(amount) => add(Quantity::Hp, amount),
            Self::Defense(amount) => add(Quantity::Defense, amount),
            Self::Weapon(amount) => add(Quantity::Weapon, amount),
            Self::Igni(amount) => add(Quantity::Igni, amount),
            Self::Block(amount) => add(Quantity::Block, amount),
            Self::Ward(amount) => add(Quantity::Ward, amount),
            Self::Pierce(amount) => add(Quantity::Pierce, amount),
            Self::Critical(amount) => add(Quantity::Critical, amount),
            Self::Dodge(amount) => add(Quantity::Dodge, amount),
            Self::Counter(amount) => add(Quantity::Counter, amount),
            Self::Stamina(amount) => add(Quantity::Stamina, amount.into()),
            Self::Accuracy(points) => Modifier::Add(Quantity::Accuracy, points.clamp(-100, 100) as i16),
            Self::Reach => Modifier::Grant(Ability::Reach),
            Self::Parry => Modifier::Grant(Ability::Parry),
            Self::Stagger => Modifier::Grant(Ability::Stagger),
            Self::Siphon => Modifier::Grant(Ability::Siphon),
            Self::SecondWind => Modifier::Grant(Ability::SecondWind),
            Self::Steadfast => Modifier::Grant(Ability::Steadfast),
            Self::Bulwark => Modifier::Grant(Ability::Bulwark),
            Self::Scorch => Modifier::Grant(Ability::Scorch),
            Self::Muse => Modifier::Grant(Ability::Muse),
            Self::OpensShielded => Modifier::Grant(Ability::OpensShielded),
            Self::LongTrap => Modifier::Grant(Ability::LongTrap),
            Self::LightAard => Modifier::Grant(Ability::LightAard),
        }
    }
}
