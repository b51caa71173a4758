//! The twelve chapters: their rooms, their monsters and what their stars pay.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Coins, Puzzle, RoomSource, sold_from};
use crate::formats::monster::MonsterFile;
use crate::formats::room::RoomFile;
use crate::formats::{monster, plan, room};
use crate::rules::duel::{Loadout, Monster};
use crate::rules::packs::{Pack, PackKind, PackRarity};

struct Files {
    room: &'static str,
    plan: &'static str,
    /// The griffin has no file: it is part of the classic rules.
    monster: Option<&'static str>,
}

macro_rules! files {
    ($room:literal $(, $monster:literal)?) => {
        Files {
            room: include_str!(concat!("../../assets/rooms/", $room, ".toml")),
            plan: include_str!(concat!("../../assets/rooms/", $room, ".plan")),
            monster: [$(include_str!(concat!("../../assets/monsters/", $monster, ".toml")))?].first().copied(),
        }
    };
}

const FILES: [Files; Chapter::COUNT] = [
    files!("classic"),
    files!("mill", "vodyanoy"),
    files!("lodge", "leshy"),
    files!("belfry", "harpy"),
    files!("tollhouse", "troll"),
    files!("kiln", "salamander"),
    files!("kennels", "werewolf"),
    files!("crypt", "dullahan"),
    files!("chapel", "banshee"),
    files!("well", "basilisk"),
    files!("treasury", "koschei"),
    files!("tower", "zmey"),
];

/// A chapter, by its number from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Chapter(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Half {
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
        Puzzle { source: RoomSource::Chapter(self), room, par: self.room().par, par_plan: file.plan.rows().to_vec() }
    }

    pub fn monster(self) -> &'static Monster {
        &self.monster_file().monster
    }

    /// The chapter that a monster is from, even if its stats were edited.
    pub fn of_monster(monster: &Monster) -> Option<Self> {
        Self::all().find(|chapter| (&chapter.monster().id, &chapter.monster().name) == (&monster.id, &monster.name))
    }

    /// The gear that its monster is balanced for.
    pub fn gear(self) -> Loadout {
        self.monster_file().gear
    }

    /// What one star pays, the first time it is earned. First stars alone keep the gear abreast of the monsters.
    pub fn reward(self, half: Half, star: Stars) -> Reward {
        let Pack { rarity, .. } = self.fair_pack();
        match (star.0, half) {
            (1, Half::Room) => Reward::Pack(self.fair_pack()),
            (1, Half::Duel) => Reward::Pack(Pack { kind: PackKind::Consistent, rarity }),
            (3, Half::Room) => Reward::Pack(Pack { kind: PackKind::Standard, rarity }),
            (star, _) => Reward::Coins(Coins(5 * (star + self.0 + 1) as u64)),
        }
    }

    /// A fair pack of the best rarity that this chapter has.
    pub fn fair_pack(self) -> Pack {
        let rarity = PackRarity::ALL.into_iter().rfind(|&rarity| sold_from(rarity) <= self);
        Pack { kind: PackKind::Fair, rarity: rarity.unwrap_or(PackRarity::Uncommon) }
    }

    fn monster_file(self) -> &'static MonsterFile {
        static MONSTERS: [OnceLock<MonsterFile>; Chapter::COUNT] = [const { OnceLock::new() }; Chapter::COUNT];
        MONSTERS[self.index()].get_or_init(|| match FILES[self.index()].monster {
            Some(file) => monster::read(file.as_bytes()).expect("built-in monsters are valid"),
            None => MonsterFile { monster: Monster::griffin(), gear: Loadout::default(), signs: Default::default() },
        })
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
