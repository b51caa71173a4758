//! The twelve chapters: their rooms, their monsters and what their stars pay.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Coins, MonsterId, Puzzle, RoomSource, sold_from};
use crate::formats::room::RoomFile;
use crate::formats::{plan, room};
use crate::rules::duel::{Sign, Signs};
use crate::rules::packs::{Pack, PackKind, PackRarity};

struct Files {
    room: &'static str,
    plan: &'static str,
}

macro_rules! rooms {
    ($($id:literal),*) => {
        [$(Files {
            room: include_str!(concat!("../../assets/rooms/", $id, ".toml")),
            plan: include_str!(concat!("../../assets/rooms/", $id, ".plan")),
        }),*]
    };
}

const FILES: [Files; Chapter::COUNT] = rooms!(
    "classic",
    "mill",
    "lodge",
    "belfry",
    "tollhouse",
    "kiln",
    "kennels",
    "crypt",
    "chapel",
    "well",
    "treasury",
    "tower"
);

/// A chapter, by its number from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Chapter(usize);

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
    Chapter(Chapter),
    /// The last chapter is done.
    Finale,
    Sign(Sign),
    /// The rest are a hunt's, which also takes.
    Credit(u32),
    CreditSpent(u32),
    Minutes(u32),
    Healed(u32),
    Hurt(u32),
    ChoiceOfCharms,
}

impl Chapter {
    pub const COUNT: usize = 12;
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(Self::COUNT);

    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (1..Self::COUNT + 1).map(Self)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn index(self) -> usize {
        self.0 - 1
    }

    pub fn room(self) -> &'static RoomFile {
        static ROOMS: [OnceLock<RoomFile>; Chapter::COUNT] = [const { OnceLock::new() }; Chapter::COUNT];
        ROOMS[self.index()]
            .get_or_init(|| room::read(FILES[self.index()].room.as_bytes()).expect("built-in rooms are valid"))
    }

    pub fn room_id(self) -> &'static str {
        self.room().id.as_deref().unwrap_or_default()
    }

    pub fn puzzle(self) -> Puzzle {
        let room = self.room().room;
        let file = plan::read(FILES[self.index()].plan.as_bytes(), room).expect("built-in plans are valid");
        let RoomFile { par, bound, .. } = *self.room();
        Puzzle { source: RoomSource::Chapter(self), room, par, bound, par_plan: file.plan.rows().to_vec() }
    }

    /// The monster behind its door.
    pub fn guardian(self) -> MonsterId {
        MonsterId::all().find(|monster| monster.chapter() == self).expect("every chapter has a monster")
    }

    /// The signs that the witcher knows once it is open. Its monster calls for any that are new.
    pub fn signs(self) -> Signs {
        self.guardian().signs()
    }

    /// What one star pays, the first time it is earned. First stars alone keep the gear abreast of the monsters.
    pub fn reward(self, trial: Trial, star: Stars) -> Reward {
        let tier = self.fair_pack().rarity as usize;
        match (trial, star.0) {
            (Trial::Room, 1) => Reward::Pack(self.fair_pack()),
            (Trial::Duel, 1) => Reward::Coins(Coins([10, 20, 50][tier])),
            _ => Reward::Coins(Coins([5, 5, 15][tier])),
        }
    }

    /// A fair pack of the best rarity that this chapter has.
    pub fn fair_pack(self) -> Pack {
        let rarity = PackRarity::ALL.into_iter().rfind(|&rarity| sold_from(rarity) <= self);
        Pack { kind: PackKind::Fair, rarity: rarity.unwrap_or(PackRarity::Uncommon) }
    }
}

impl TryFrom<usize> for Chapter {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Self, Self::Error> {
        Self::all().find(|chapter| chapter.0 == number).ok_or("a chapter is from 1 to 12")
    }
}

impl Stars {
    pub const NONE: Self = Self(0);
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
