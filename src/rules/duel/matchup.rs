//! Two fighters and a level, checked so that a fight between them cannot go wrong.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Level, Monster, MonsterError, Move, Style, Witcher};

/// Everything about a fight but its dice.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Matchup {
    witcher: Witcher,
    monster: Monster,
    level: Level,
}

impl Matchup {
    /// Checks the monster.
    pub fn new(witcher: Witcher, monster: Monster, level: Level) -> Result<Self, MonsterError> {
        monster.check()?;
        if !witcher.is_in_range() {
            return Err(MonsterError::OutOfRange);
        }
        Ok(Self { witcher, monster, level })
    }

    /// The classic witcher against the griffin, at level 3.
    pub fn classic() -> Self {
        Self { witcher: Witcher::CLASSIC, monster: Monster::griffin(), level: Level::Three }
    }

    /// The same monster and level with another witcher.
    pub fn with_witcher(&self, witcher: Witcher) -> Result<Self, MonsterError> {
        Self::new(witcher, self.monster.clone(), self.level)
    }

    /// The witcher as he enters the fight.
    pub fn witcher(&self) -> &Witcher {
        &self.witcher
    }

    /// The monster as it enters the fight.
    pub fn monster(&self) -> &Monster {
        &self.monster
    }

    /// How much of the duel is switched on.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Whether the two differ in names at most.
    pub(crate) fn has_the_numbers_of(&self, other: &Self) -> bool {
        let nameless = |matchup: &Self| {
            let moves =
                matchup.monster.moves.iter().map(|it| Move { id: String::new(), names: BTreeMap::new(), ..it.clone() });
            let monster = Monster {
                id: String::new(),
                name: String::new(),
                names: BTreeMap::new(),
                moves: moves.collect(),
                ..matchup.monster
            };
            (matchup.witcher, monster, matchup.level)
        };
        nameless(self) == nameless(other)
    }

    pub(crate) fn is_contract(&self) -> bool {
        self.monster.style == Style::Contract
    }

    pub(crate) fn shows_two(&self) -> bool {
        self.is_contract() && self.monster.shows_two
    }
}

#[derive(Deserialize)]
struct Unchecked {
    witcher: Witcher,
    monster: Monster,
    level: Level,
}

impl TryFrom<Unchecked> for Matchup {
    type Error = MonsterError;

    fn try_from(unchecked: Unchecked) -> Result<Self, MonsterError> {
        Self::new(unchecked.witcher, unchecked.monster, unchecked.level)
    }
}
