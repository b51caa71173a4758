//! Which way to play is in front, and every answer that depends on that.
//!
//! Each match here names every way to play, so a new one does not compile until it has answered them all.

use super::hunt::Hunt;
use super::{Duel, Escape, Mode, OpenTale, Profile, Scene};
use crate::content::{EditionNumber, SchoolId};
use crate::game::Attempt;
use crate::rules::duel::{Loadout, Matchup, Witcher};
use crate::rules::packs::Inventory;

/// The game that the tabs show.
#[derive(Clone, Copy)]
pub enum Front<'a> {
    Campaign,
    Hunt(&'a Hunt),
    Tale(&'a OpenTale),
    Puzzle(&'a Attempt),
}

/// What the game in front lets the player do. Front ends ask this wherever they have nothing of that game's own to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowed {
    /// The player may start a room or a fight again, flee and practise.
    pub retries: bool,
    /// The player may choose the next room or monster freely.
    pub picking: bool,
    /// The player may open, buy and sell packs.
    pub packs: bool,
    /// The player may change gear just now.
    pub dressing: bool,
    /// Fights are fought in the gear that the player has chosen, and not in gear that is lent.
    pub own_gear: bool,
    /// Wins pay something, and what is met goes into the collection.
    pub rewards: bool,
    /// The player may walk out of the room in hand.
    pub leaving: bool,
    /// A hint gives the next command, where the campaign's rooms have three steps.
    pub direct_hints: bool,
    /// The next hint marks the whole game, so it should be confirmed.
    pub hint_marks_the_game: bool,
    /// A fight may show its win chance.
    pub odds: bool,
}

impl Profile {
    pub fn front(&self) -> Front<'_> {
        let front = match self.mode() {
            Mode::Campaign => None,
            Mode::Hunt => self.hunt().map(Front::Hunt),
            Mode::Tale => self.tale().map(Front::Tale),
            Mode::Puzzle => self.puzzles.attempt.as_ref().map(Front::Puzzle),
        };
        front.unwrap_or(Front::Campaign)
    }

    pub fn allowed(&self) -> Allowed {
        let free = Allowed {
            retries: true,
            picking: true,
            packs: true,
            dressing: true,
            own_gear: true,
            rewards: true,
            leaving: false,
            direct_hints: false,
            hint_marks_the_game: false,
            odds: true,
        };
        match self.front() {
            Front::Campaign => free,
            Front::Puzzle(_) => Allowed {
                retries: false,
                picking: false,
                packs: false,
                dressing: false,
                own_gear: false,
                rewards: false,
                odds: false,
                ..free
            },
            Front::Tale(_) => Allowed { own_gear: false, rewards: false, ..free },
            Front::Hunt(hunt) => Allowed {
                retries: false,
                picking: false,
                packs: false,
                dressing: !matches!(hunt.scene(), Scene::Room | Scene::Fight),
                leaving: hunt.scene() == Scene::Room && hunt.can_leave_rooms(),
                rewards: !hunt.is_practice(),
                direct_hints: true,
                hint_marks_the_game: !hunt.is_assisted() && hunt.outcome().is_none(),
                ..free
            },
        }
    }

    /// The room in hand. A hunt has none before its first, and a tale's chapter may lack one.
    pub fn escape(&self) -> Option<&Escape> {
        match self.front() {
            Front::Campaign => Some(&self.campaign.escape),
            Front::Hunt(hunt) => hunt.escape(),
            Front::Tale(tale) => tale.escape(),
            Front::Puzzle(_) => None,
        }
    }

    /// The fight in hand. It is missing in the same cases as the room.
    pub fn duel(&self) -> Option<&Duel> {
        match self.front() {
            Front::Campaign => Some(&self.campaign.duel),
            Front::Hunt(hunt) => hunt.duel(),
            Front::Tale(tale) => tale.duel(),
            Front::Puzzle(attempt) => attempt.duel(),
        }
    }

    /// The items that the Inventory tab shows.
    pub fn inventory(&self) -> &Inventory {
        match self.front() {
            Front::Campaign | Front::Tale(_) | Front::Puzzle(_) => self.collection().inventory(),
            Front::Hunt(hunt) => &hunt.kit().bag,
        }
    }

    /// The items that are ticked on the Inventory tab.
    pub fn chosen_gear(&self) -> Loadout {
        match self.front() {
            Front::Campaign | Front::Tale(_) | Front::Puzzle(_) => self.collection().gear(),
            Front::Hunt(hunt) => hunt.kit().gear,
        }
    }

    /// The gear that the next fight is fought in. A tale lends its own.
    pub fn gear(&self) -> Loadout {
        match self.front() {
            Front::Campaign | Front::Hunt(_) => self.chosen_gear(),
            Front::Tale(_) | Front::Puzzle(_) => self.duel().map(Duel::gear).unwrap_or_default(),
        }
    }

    /// The witcher, unhurt, as he would be in this gear.
    pub fn witcher_in(&self, gear: Loadout) -> Witcher {
        match self.front() {
            Front::Campaign | Front::Tale(_) | Front::Puzzle(_) => Witcher::wearing(gear),
            Front::Hunt(hunt) => hunt.witcher_in(gear),
        }
    }

    /// The witcher's hp between fights, and his full hp.
    pub fn hp(&self) -> (u32, u32) {
        let full = self.witcher_in(self.gear()).starting_hp();
        match self.front() {
            Front::Campaign | Front::Tale(_) | Front::Puzzle(_) => (full, full),
            Front::Hunt(hunt) => (hunt.hp(), full),
        }
    }

    /// The fight that gear should be chosen for, as it would be in this gear.
    pub fn coming_matchup(&self, gear: Loadout) -> Option<Matchup> {
        match self.front() {
            Front::Campaign | Front::Tale(_) | Front::Puzzle(_) => self.campaign.coming_matchup(gear),
            Front::Hunt(hunt) => Some(hunt.next_lair_in(gear)),
        }
    }

    /// The edition whose items and charms are in play. The campaign's are its own.
    pub fn edition(&self) -> Option<EditionNumber> {
        match self.front() {
            Front::Campaign | Front::Tale(_) => None,
            Front::Hunt(hunt) => Some(hunt.edition().number),
            Front::Puzzle(attempt) => attempt.puzzle.edition(),
        }
    }

    pub fn school(&self) -> Option<SchoolId> {
        match self.front() {
            Front::Campaign | Front::Tale(_) | Front::Puzzle(_) => None,
            Front::Hunt(hunt) => hunt.school(),
        }
    }
}
