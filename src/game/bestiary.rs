//! The built-in monsters, by id. Twelve guard a chapter each, and the rest are side contracts.

use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::Chapter;
use crate::formats::monster::{self, MonsterFile};
use crate::rules::duel::{Loadout, Monster, Signs};

struct Entry {
    id: &'static str,
    /// The chapter from which it can be fought. The first monster listed for a chapter guards it.
    chapter: usize,
    /// The griffin has no file: it is part of the classic rules.
    file: Option<&'static str>,
}

macro_rules! entry {
    ($id:literal, $chapter:literal) => {
        Entry { id: $id, chapter: $chapter, file: Some(include_str!(concat!("../../assets/monsters/", $id, ".toml"))) }
    };
}

const ENTRIES: &[Entry] = &[
    Entry { id: "griffin", chapter: 1, file: None },
    entry!("vodyanoy", 2),
    entry!("leshy", 3),
    entry!("harpy", 4),
    entry!("troll", 5),
    entry!("salamander", 6),
    entry!("werewolf", 7),
    entry!("dullahan", 8),
    entry!("banshee", 9),
    entry!("basilisk", 10),
    entry!("koschei", 11),
    entry!("zmey", 12),
    entry!("kikimora", 4),
    entry!("rusalka", 5),
    entry!("golem", 6),
    entry!("poludnitsa", 7),
    entry!("upyr", 8),
    entry!("likho", 9),
    entry!("solovei", 10),
    entry!("yaga", 11),
];

/// A built-in monster. It is written as its id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MonsterId(usize);

impl MonsterId {
    pub const COUNT: usize = ENTRIES.len();

    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    /// In any letter case.
    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|it| it.id().eq_ignore_ascii_case(id))
    }

    /// The built-in monster that this one is, even if its numbers were changed.
    pub fn of(monster: &Monster) -> Option<Self> {
        Self::find(&monster.id).filter(|it| it.id() == monster.id && it.monster().name == monster.name)
    }

    pub fn id(self) -> &'static str {
        ENTRIES[self.0].id
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn chapter(self) -> Chapter {
        ENTRIES[self.0].chapter.try_into().expect("every monster has a chapter")
    }

    pub fn is_side_contract(self) -> bool {
        self.chapter().guardian() != self
    }

    pub fn monster(self) -> &'static Monster {
        &self.file().monster
    }

    /// The gear that it is balanced for.
    pub fn gear(self) -> Loadout {
        self.file().gear
    }

    /// The signs that it is balanced for.
    pub fn signs(self) -> Signs {
        self.file().signs
    }

    fn file(self) -> &'static MonsterFile {
        static FILES: [OnceLock<MonsterFile>; MonsterId::COUNT] = [const { OnceLock::new() }; MonsterId::COUNT];
        FILES[self.0].get_or_init(|| match ENTRIES[self.0].file {
            Some(file) => monster::read(file.as_bytes()).expect("built-in monsters are valid"),
            None => MonsterFile { monster: Monster::griffin(), gear: Loadout::default(), signs: Signs::NONE },
        })
    }
}

impl fmt::Display for MonsterId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl TryFrom<String> for MonsterId {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::find(&id).ok_or_else(|| format!("unknown monster {id:?}"))
    }
}

impl From<MonsterId> for String {
    fn from(monster: MonsterId) -> Self {
        monster.id().to_owned()
    }
}
