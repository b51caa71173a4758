//! The one vocabulary of what items, charms, potions, schools, traits, powers and ranks do: modifiers, and "when this, then that".
//!
//! A figure is worked out in one place, [`Modifiers::apply`], and only then brought within its range.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::duel::{Monster, Sign, Stat};
use super::escape::RoomField;

#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    pub modifiers: Vec<Modifier>,
    pub triggers: Vec<Trigger>,
}

/// One thing that an item, a charm or the like does while it is in force.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Modifier {
    Add(Quantity, i16),
    /// To a percentage, after all that is added.
    Scale(Quantity, u16),
    /// Before anything is added.
    AtLeast(Quantity, u16),
    /// Adds `amount` for `each` so much of what is held.
    Per {
        to: Quantity,
        amount: u16,
        each: std::num::NonZeroU16,
        of: Held,
        most: u16,
    },
    Grant(Effect),
    Teach(Sign),
}

/// A figure that a [`Modifier`] can change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Quantity {
    Hp,
    Defense,
    Weapon,
    /// The percentage of attacks that land.
    Accuracy,
    /// What is added to Igni's damage.
    Igni,
    /// The most that a guard blocks.
    Block,
    /// What is taken off magic.
    Ward,
    Stamina,
    /// The percentage of the monster's defense that attacks ignore.
    Pierce,
    /// The percentage of landed attacks that do double damage.
    Critical,
    /// The percentage of the monster's moves that miss.
    Dodge,
    /// What is added to the attack after a block.
    Counter,
    /// These five add to an attack: for each blow in a row before it, while the monster shows no blow, at full stamina,
    /// at none, and behind Quen.
    Streak,
    Opening,
    Rested,
    Spent,
    Shielded,
    /// These three are percentages: of an attack on a trapped monster, of a double hit and of Igni.
    TrapBlow,
    CriticalBlow,
    Flame,
    /// Adds to Igni on a trapped monster.
    TrapIgni,
    /// What Igni and an attack cost the witcher.
    IgniHp,
    AttackHp,
    /// The most that Quen takes.
    Quen,
    /// Damage done by guarding against a blow, by listening and by two signs.
    GuardBlow,
    ListenBlow,
    AardBlow,
    AxiiBlow,
    /// The minutes that a reply takes, at both ends of its window.
    ReplyTime,
    LatestReply,
    Jam,
    FreeSends,
    /// The credit that a text costs.
    TextCost,
    /// The most codes that a text names.
    Group,
    /// Messages that a raven carries, beyond a room's own.
    Ravens,
    Frozen,
    BreakOutHp,
    /// With any, a room can be left at once, in so many minutes.
    LeaveMinutes,
    Night,
    /// What a minute left before moonrise counts for.
    MoonBonus,
    /// Powers that sleep whatever the moon does, and the most that can.
    Asleep,
    MostAsleep,
    CharmPlaces,
    PotionPlaces,
    /// How many times each tempering counts.
    Tempering,
    Prices,
    /// The hp that a camp or an act's end heals.
    Healing,
    MonsterHp,
    MonsterMight,
    MonsterDefense,
    MonsterFire,
    /// The riposte of the monster's lightest blow.
    Riposte,
}

/// An ability or a rule that is either in force or not. A [`Modifier`] grants it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Effect {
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
    /// A broken Quen, or a dodge, readies the counterblow as a block does.
    QuenCharges,
    DodgeCharges,
    /// Casting Axii also guards.
    GuardedAxii,
    /// A fight opens with 1 stamina spent.
    Winded,
    /// Where one code is right, the padlock is warm.
    Warm,
    /// Breaking out keeps half the prize.
    Salvage,
    /// Shops sell no healing.
    NoHealer,
    /// The monster's heaviest blow cannot be blocked.
    Crushing,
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
    /// A fight was won in at most this many turns.
    WonWithin(u16),
    /// These two count once each, whether or not the room opened.
    ReplyRead,
    TextSent,
    /// These two count once each, in a fight that was won.
    SignCast,
    BlowBlocked,
    PotionDrunk,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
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
    /// Hp for good.
    Vigour,
    /// Minutes that are added to the night.
    Minutes,
    /// Hp lost, short of the last.
    Hurt,
}

/// What triggers answer to.
#[derive(Debug, Clone, Copy)]
pub enum Occasion {
    /// A room has ended. It only has minutes left if it opened.
    RoomEnded {
        minutes_left: Option<u32>,
        replies: u32,
        texts: u32,
    },
    FightWon {
        hp_lost: u32,
        turns: u32,
        signs: u32,
        blocks: u32,
    },
    PotionDrunk,
}

/// What a modifier can count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Held {
    Credit,
    Coins,
    Wounds,
    Signs,
    Charms,
}

/// All the modifiers in force.
#[derive(Debug, Clone, Default)]
pub struct Modifiers {
    pub all: Vec<Modifier>,
    /// How much the witcher has of each [`Held`].
    pub held: [u32; Held::VARIANTS.len()],
}

impl Modifier {
    /// The figure that it changes, unless it grants an ability or teaches a sign.
    pub fn quantity(self) -> Option<Quantity> {
        match self {
            Self::Add(it, _) | Self::Scale(it, _) | Self::AtLeast(it, _) | Self::Per { to: it, .. } => Some(it),
            Self::Grant(_) | Self::Teach(_) => None,
        }
    }
}

impl Modifiers {
    pub fn of(all: impl IntoIterator<Item = Modifier>) -> Self {
        Self { all: all.into_iter().collect(), held: Default::default() }
    }

    /// Each percentage rounds down, in the order in which they were gained.
    pub fn apply(&self, quantity: Quantity, base: u32) -> u32 {
        let (mut start, mut added, mut percentages) = (i64::from(base), 0, Vec::new());
        for &modifier in &self.all {
            match modifier {
                Modifier::AtLeast(of, least) if of == quantity => start = start.max(least.into()),
                Modifier::Add(to, amount) if to == quantity => added += i64::from(amount),
                Modifier::Per { to, amount, each, of, most } if to == quantity => {
                    let times = i64::from(self.held[of as usize] / u32::from(each.get()));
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

    pub fn grants(&self, ability: Effect) -> bool {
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
            Self::Streak
            | Self::Opening
            | Self::Rested
            | Self::Spent
            | Self::Shielded
            | Self::TrapIgni
            | Self::IgniHp
            | Self::AttackHp
            | Self::Quen
            | Self::GuardBlow
            | Self::ListenBlow
            | Self::AardBlow
            | Self::AxiiBlow => 0..=5000,
            Self::TrapBlow | Self::CriticalBlow | Self::Flame => 0..=400,
            Self::TextCost | Self::CharmPlaces => 1..=99,
            Self::Ravens | Self::Asleep | Self::MostAsleep | Self::PotionPlaces | Self::Tempering => 0..=3,
            Self::Group => RoomField::Codes.range(),
            Self::ReplyTime | Self::LatestReply | Self::Night => RoomField::ReplyMax.range(),
            Self::LeaveMinutes | Self::Frozen => RoomField::Limit.range(),
            Self::Jam => RoomField::Jam.range(),
            Self::BreakOutHp | Self::Prices | Self::Healing | Self::MonsterDefense | Self::Riposte => 0..=5000,
            Self::MonsterHp | Self::MonsterMight => 1..=2000,
            Self::MonsterFire => Monster::FIRE,
        }
    }
}

impl Trigger {
    /// How much it gives on this occasion.
    pub fn gives(&self, occasion: Occasion) -> u32 {
        let times = match (self.when, occasion) {
            (When::RoomOpened, Occasion::RoomEnded { minutes_left, .. }) => minutes_left.is_some().into(),
            (When::MinuteSaved, Occasion::RoomEnded { minutes_left, .. }) => minutes_left.unwrap_or(0),
            (When::ReplyRead, Occasion::RoomEnded { replies, .. }) => replies,
            (When::TextSent, Occasion::RoomEnded { texts, .. }) => texts,
            (When::FightWon, Occasion::FightWon { .. }) | (When::PotionDrunk, Occasion::PotionDrunk) => 1,
            (When::WonLosingAtMost(most), Occasion::FightWon { hp_lost, .. }) => (hp_lost <= most.into()).into(),
            (When::WonWithin(most), Occasion::FightWon { turns, .. }) => (turns <= most.into()).into(),
            (When::SignCast, Occasion::FightWon { signs, .. }) => signs,
            (When::BlowBlocked, Occasion::FightWon { blocks, .. }) => blocks,
            _ => 0,
        };
        times.saturating_mul(self.then.1.into())
    }
}
