//! Stars, and what is won and spent.

use serde::{Deserialize, Serialize};

use crate::content::{Chapter, ChapterNumber, CharmId, Coins};
use crate::rules::duel::Sign;
use crate::rules::effects::Gain;
use crate::rules::packs::Pack;

/// The two things that a chapter asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trial {
    Room,
    Duel,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Stars(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reward {
    Pack(Pack),
    Coins(Coins),
    /// The next chapter is open.
    Chapter(ChapterNumber),
    /// So is the second book.
    Book,
    /// Each of its rooms has a star.
    BookDone,
    ThirdBookDone,
    /// The last chapter is done.
    Finale,
    Sign(Sign),
    /// The room was left by par, so its guardian starts without this much hp.
    Surprise(u32),
    /// The rest are a hunt's, which also takes.
    Credit(u32),
    CreditSpent(u32),
    Minutes(u32),
    Healed(u32),
    Hurt(u32),
    ChoiceOfCharms,
    /// What a charm added. Coins, credit and healing are also counted in the rest.
    Charm(CharmId, Fired),
}

/// What a trigger gave.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fired {
    pub gain: Gain,
    pub amount: u32,
}

impl Reward {
    /// What one star pays, the first time it is earned. First stars alone keep the gear abreast of the monsters.
    pub fn for_star(chapter: Chapter, trial: Trial, star: Stars) -> Self {
        match (trial, star.0) {
            (Trial::Room, 1) => Self::Pack(chapter.fair_pack()),
            (Trial::Duel, 1) => Self::Coins(chapter.pay_for_a_win()),
            _ => Self::Coins(chapter.pay_for_a_star()),
        }
    }
}

impl Stars {
    pub const NONE: Self = Self(0);
    /// A room's second star is for making par.
    pub const FOR_PAR: Self = Self(2);
    pub const EACH: [Self; 3] = [Self(1), Self(2), Self(3)];

    /// Each star needs those before it.
    pub fn for_meeting(conditions: [bool; 3]) -> Self {
        Self(conditions.into_iter().take_while(|&met| met).count())
    }

    pub fn count(self) -> usize {
        self.0
    }
}

impl TryFrom<usize> for Stars {
    type Error = &'static str;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        if count <= Self::EACH.len() { Ok(Self(count)) } else { Err("there are at most 3 stars") }
    }
}
