//! Who fights in a `fight` puzzle.

use crate::content::{Content, EditionNumber, MonsterId};
use crate::game::hunt::FightSetup;
use crate::game::{Appearance, Duel, Opponent};
use crate::rules::Dice;
use crate::rules::duel::{Fight, Loadout, Matchup, Signs};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fighters {
    /// A monster of the campaign or of a contract.
    Listed { monster: MonsterId, gear: Loadout, signs: Signs },
    /// A fight from a hunt, in which the player blundered.
    Hunted(Box<FightSetup>),
}

impl Fighters {
    pub fn monster(&self) -> MonsterId {
        match self {
            Self::Listed { monster, .. } => *monster,
            Self::Hunted(setup) => setup.foe.species,
        }
    }

    pub fn gear(&self) -> Loadout {
        match self {
            Self::Listed { gear, .. } => *gear,
            Self::Hunted(setup) => setup.kit.gear,
        }
    }

    pub fn signs(&self) -> Signs {
        match self {
            Self::Listed { signs, .. } => *signs,
            Self::Hunted(setup) => setup.kit.signs,
        }
    }

    pub fn edition(&self) -> Option<EditionNumber> {
        match self {
            Self::Listed { .. } => None,
            Self::Hunted(setup) => Some(setup.edition),
        }
    }

    pub(super) fn matchup(&self, content: Content) -> Option<Matchup> {
        match self {
            Self::Listed { monster, gear, signs } => Opponent::Listed(*monster).matchup(*gear, *signs, content).ok(),
            Self::Hunted(setup) => setup.matchup(content),
        }
    }

    pub(super) fn duel(&self, fight: Fight, dice: Dice) -> Duel {
        let (opponent, appearance) = match self {
            Self::Listed { monster, .. } => (Opponent::Listed(*monster), Appearance::default()),
            Self::Hunted(setup) => (setup.opponent(), setup.appearance()),
        };
        Duel::staged(opponent, self.gear(), appearance, fight, dice)
    }
}
