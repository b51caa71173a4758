//! The parts that an item's effect is made from.

use serde::Deserialize;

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
