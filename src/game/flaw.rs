//! Why a loaded profile cannot have come from play.

use rand::Rng;

use crate::rules::Dice;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{part}: {flaw}")]
pub struct FlawedPart {
    /// The part's name in the save.
    pub part: &'static str,
    pub flaw: Flaw,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the dice would roll one number for ever")]
    StuckDice,
    #[error("an item is worn but not owned")]
    GearNotOwned,
    #[error("an amount is larger than play can make it")]
    TooLarge,
    #[error("the room is unknown or not open")]
    UnknownRoom,
    #[error("a monster is unknown or not open")]
    UnknownMonster,
    #[error("a trait is unknown")]
    UnknownTrait,
    #[error("an event is unknown")]
    UnknownEvent,
    #[error("the school is unknown")]
    UnknownSchool,
    #[error("a power is unknown")]
    UnknownPower,
    #[error("a charm or a potion is unknown, or a charm is carried twice")]
    BadCharms,
    #[error("this game lacks the hunt's edition or rank")]
    UnknownEdition,
    #[error("a code is not one of the room's")]
    UnknownCode,
    #[error("the codes' digits are missing or repeated")]
    BadLabels,
    #[error("the watch is past the limit")]
    PastTheLimit,
    #[error("its rows are out of order, or ahead of the watch")]
    RowsOutOfOrder,
    #[error("the room would refuse its rows")]
    RefusedRows,
    #[error("the phone disagrees with the rows played")]
    PhoneDisagrees,
    #[error("the padlock disagrees with the rows played")]
    PadlockDisagrees,
    #[error("a position lies outside the fight's bounds")]
    BadPosition,
    #[error("the outcome disagrees with the hp")]
    OutcomeDisagrees,
    #[error("the log disagrees with the fight")]
    LogDisagrees,
    #[error("the seed is not one line of text")]
    BadSeed,
    #[error("the route does not fit the stage")]
    BadRoute,
    #[error("the map has a place that it cannot have")]
    BadMap,
    #[error("the stage lacks its room, fight or choices")]
    BadStage,
    #[error("it is in front, but there is none")]
    Missing,
}

impl Flaw {
    pub(super) fn unless(self, is_sound: bool) -> Result<(), Self> {
        if is_sound { Ok(()) } else { Err(self) }
    }

    pub(super) fn in_part(part: &'static str) -> impl Fn(Self) -> FlawedPart {
        move |flaw| FlawedPart { part, flaw }
    }
}

/// An all-zero state would roll the same number for ever.
pub(super) fn is_rolling(dice: &Dice) -> bool {
    let mut rolled = dice.clone();
    rolled.next_u64();
    rolled != *dice
}
