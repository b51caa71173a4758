//! The one vocabulary of what items, charms, traits and ranks do: modifiers, and "when this, then that".
//!
//! A figure is worked out in one place, [`Modifiers::apply`], and only then brought within its range.

use std::ops::RangeInclusive;

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::duel::{Monster, Sign, Stat};
use super::escape::RoomField;

#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    pub modifiers: Vec<Modifier>,
    pub triggers: Vec<Trigger>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Modifier {
    Add(Quantity, i16),
    /// To a percentage, after all that is added.
    Scale(Quantity, u16),
    /// Before anything is added.
    AtLeast(Quantity, u16),
    /// Adds `amount` for every so many unspent credits.
    PerCredits {
        to: Quantity,
        amount: u16,
        credits: std::num::NonZeroU16,
        most: u16,
    },
    Grant(Ability),
    Teach(Sign),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Quantity {
    Hp,
    Defense,
    Weapon,
    Accuracy,
    Igni,
    Block,
    Ward,
    Stamina,
    Pierce,
    Critical,
    Dodge,
    Counter,
    /// Both ends of the reply window.
    ReplyTime,
    LatestReply,
    Jam,
    FreeSends,
    BreakOutHp,
    /// With any, a room can be left at once, in so many minutes.
    LeaveMinutes,
    Night,
    /// What a minute left before moonrise counts for.
    MoonBonus,
    Prices,
    /// At camps and at an act's end.
    Healing,
    MonsterHp,
    MonsterMight,
    MonsterDefense,
    MonsterFire,
    /// Of the monster's lightest blow.
    Riposte,
}

/// What is either there or not. [`Effect`](super::packs::Effect) explains the witcher's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ability {
    Reach,
    Parry,
    Stagger,
    Siphon,
    SecondWind,
    Steadfast,
    Bulwark,
    Scorch,
    Muse,
    OpensShielded,
    LongTrap,
    LightAard,
    /// The monster's lightest blow drains stamina.
    Draining,
    /// The monster is hard to hit during its lightest blow.
    Elusive,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub when: When,
    pub then: (Gain, u16),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum When {
    RoomOpened,
    /// Once for each minute that an opened room had left.
    MinuteSaved,
    FightWon,
    WonLosingAtMost(u16),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Gain {
    Coins,
    Credit,
    Heal,
    /// Hp that the next monster starts without.
    Wound,
    /// More cards kept from the prize.
    Picks,
}

/// What triggers answer to.
#[derive(Debug, Clone, Copy)]
pub enum Occasion {
    RoomOpened { minutes_left: u32 },
    FightWon { hp_lost: u32 },
}

/// All the modifiers in force.
#[derive(Debug, Clone, Default)]
pub struct Modifiers {
    pub all: Vec<Modifier>,
    pub unspent_credit: u32,
}

impl Modifiers {
    pub fn of(all: impl IntoIterator<Item = Modifier>) -> Self {
        Self { all: all.into_iter().collect(), unspent_credit: 0 }
    }

    /// Each percentage rounds down, in the order in which they were gained.
    pub fn apply(&self, quantity: Quantity, base: u32) -> u32 {
        let (mut start, mut added, mut percentages) = (i64::from(base), 0, Vec::new());
        for &modifier in &self.all {
            match modifier {
                Modifier::AtLeast(of, least) if of == quantity => start = start.max(least.into()),
                Modifier::Add(to, amount) if to == quantity => added += i64::from(amount),
                Modifier::PerCredits { to, amount, credits, most } if to == quantity => {
                    let times = i64::from(self.unspent_credit / u32::from(credits.get()));
                    added += (times * i64::from(amount)).min(most.into());
                }
                Modifier::Scale(of, percent) if of == quantity => percentages.push(i64::from(percent)),
                _ => {}
            }
        }
        let value = percentages.into_iter().fold(start + added, |value, percent| value.saturating_mul(percent) / 100);
        let (least, most) = quantity.range().into_inner();
        value.clamp(least.into(), most.into()) as u32
    }

    pub fn grants(&self, ability: Ability) -> bool {
        self.all.contains(&Modifier::Grant(ability))
    }

    pub fn signs(&self) -> impl Iterator<Item = Sign> + '_ {
        self.all.iter().filter_map(|&modifier| if let Modifier::Teach(sign) = modifier { Some(sign) } else { None })
    }
}

impl Quantity {
    /// A monster's hp and might are percentages of those in its file.
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Hp => Stat::Hp.range(),
            Self::Defense | Self::Weapon | Self::Igni | Self::Block | Self::Ward | Self::Counter => 0..=Stat::MAX,
            Self::Accuracy | Self::Pierce | Self::Critical | Self::Dodge | Self::FreeSends | Self::MoonBonus => 0..=100,
            Self::Stamina => 1..=6,
            Self::ReplyTime | Self::LatestReply | Self::Night => RoomField::ReplyMax.range(),
            Self::LeaveMinutes => RoomField::Limit.range(),
            Self::Jam => RoomField::Jam.range(),
            Self::BreakOutHp | Self::Prices | Self::Healing | Self::MonsterDefense | Self::Riposte => 0..=5000,
            Self::MonsterHp | Self::MonsterMight => 1..=2000,
            Self::MonsterFire => Monster::FIRE,
        }
    }
}

impl Trigger {
    /// How much of a gain it gives on this occasion.
    pub fn gives(&self, gain: Gain, occasion: Occasion) -> u32 {
        let times = match (self.when, occasion) {
            _ if self.then.0 != gain => 0,
            (When::RoomOpened, Occasion::RoomOpened { .. }) | (When::FightWon, Occasion::FightWon { .. }) => 1,
            (When::MinuteSaved, Occasion::RoomOpened { minutes_left }) => minutes_left,
            (When::WonLosingAtMost(most), Occasion::FightWon { hp_lost }) => u32::from(hp_lost <= most.into()),
            _ => 0,
        };
        times * u32::from(self.then.1)
    }
}
