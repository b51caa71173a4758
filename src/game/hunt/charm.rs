//! Charms: a hunt's permanent twists, read from `assets/charms.toml`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::duel::Sign;
use crate::rules::packs::Effect;

static CHARMS: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Catalogue {
        charms: Vec<Entry>,
    }
    toml::from_str::<Catalogue>(include_str!("../../../assets/charms.toml"))
        .expect("the built-in charms are valid")
        .charms
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    twist: Twist,
    #[serde(default)]
    worth: i32,
}

/// It is written as its id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Charm(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Twist {
    /// By so many minutes.
    RepliesSooner(u32),
    /// The jam lasts this share of its time.
    JamPercent(u32),
    /// The latest reply comes so many minutes sooner.
    WindowNarrower(u32),
    NightLonger(u32),
    /// So many sends in each room cost no credit.
    FreeSends(u32),
    /// Breaking out costs no hp, and a room can be left so at once, for this many minutes.
    Crowbar(u32),
    /// The next monster loses this much hp for each minute that a room had left.
    FreeBlow(u32),
    /// So many credits give one step of defense.
    CreditArmour(u32),
    /// Losing at most this much hp in a fight lets two cards be kept.
    Flawless(u32),
    /// For each minute that a room had left.
    CoinsAMinute(u32),
    CreditAWin(u32),
    HealAfterRoom(u32),
    /// Minutes left weaken the great monster twice as much.
    MoonTwice,
    /// Shops ask this share of their prices.
    PricePercent(u32),
    Gear(Effect),
    /// It teaches a sign, and makes it stronger.
    Sign(Sign, Effect),
}

impl Charm {
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..CHARMS.len()).map(Self)
    }

    pub fn id(self) -> &'static str {
        &CHARMS[self.0].id
    }

    pub fn twist(self) -> Twist {
        CHARMS[self.0].twist
    }

    /// What the hints take it to save in an act, in hp, beyond what the duel solver finds.
    pub(super) fn worth(self) -> f64 {
        CHARMS[self.0].worth.into()
    }
}

impl TryFrom<String> for Charm {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::all().find(|charm| charm.id() == id).ok_or_else(|| format!("unknown charm {id:?}"))
    }
}

impl From<Charm> for String {
    fn from(charm: Charm) -> Self {
        charm.id().to_owned()
    }
}
