//! Everything a player can ask of the game, and everything it can answer.

use serde::{Deserialize, Serialize};

use super::hunt::{Lane, Rank};
use super::{Chapter, Coins, Hint, Mode, Opponent, RoomChoice, Settings, Tab, Tried};
use crate::rules::duel::{Loadout, Tactic, Turn, Unavailable};
use crate::rules::escape::{Code, Minute, Row, RowFault};
use crate::rules::packs::{ItemId, Pack};

/// Those for a room, a fight and gear go to the hunt while it is in front, and otherwise to the campaign.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    EnterRoom(RoomChoice),
    RetryRoom,
    /// Replaces the rows that are still to come.
    Schedule(Vec<Row>),
    /// So many minutes, or until something happens.
    Wait(u32),
    WaitForEvent,
    Send(Code),
    Open(Code),
    TakeHint(Hint),
    /// Pencils a code out, or back in. It is the player's own note, and no rule reads it.
    Pencil(Code),

    StartFight(Opponent),
    RetryFight,
    Act(Tactic),
    /// One turn of a level that plays itself.
    AutoTurn,
    /// Takes the last fight up again at one of its logged turns.
    Practise(usize),

    /// Opens these packs, so many of each.
    OpenPacks(Vec<(Pack, u32)>),
    /// Opens packs that were never on the shelf. With a seed, the profile's own dice stay where they are.
    OpenGifts {
        pack: Pack,
        count: u32,
        seed: Option<u64>,
    },
    PutCardsAway,
    Wear(Loadout),
    Notice(ItemId),
    Sell(ItemId),
    SellAllSpares,
    Buy(Pack),

    StartHunt {
        seed: String,
        rank: Rank,
    },
    AbandonHunt,
    /// Takes a hunt's next step.
    Go(Lane),
    /// Keeps one of the cards, or takes one of the offers, by its place.
    Take(usize),
    /// Takes coins for the cards, passes the offers by, or leaves a room with the crowbar.
    Leave,

    /// Moves to whatever comes next.
    GoOn,
    /// Counts the solvers' advice, for whatever is in front, as a hint.
    TakeAdvice,
    Show(Tab),
    Switch(Mode),
    Configure(Settings),
    DismissNews,
    /// Erases all but the settings.
    StartOver {
        seed: u64,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Sent(Row),
    Tried(Row, Tried),
    Reply(Minute),
    OneCodeFits,
    PadlockFree,
    LastMinute,
    RoomEnded,
    Turn(Turn),
    FightEnded,
    Sold { copies: u64, coins: Coins },
    HuntEnded,
}

/// Why a command changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Locked(Chapter),
    RoomOver,
    AlreadyDeduced,
    InThePast,
    Row(RowFault),
    NoPlanKnown,
    Action(Unavailable),
    PlaysItself,
    NoSuchTurn,
    BadMonster,
    NoPack,
    NotOwned,
    NoSpare,
    NotSoldUntil(Chapter),
    TooPoor {
        short: Coins,
    },
    ShelfFull,
    /// The solver was stopped, or the fight is too large for it.
    Unsolved,
    NoHunt,
    HuntInProgress,
    HuntNotInFront,
    HuntOver,
    RankLocked(Rank),
    BadSeed,
    /// A hunt has no retries, no fleeing and no picking of rooms or monsters.
    OneLife,
    /// It does not fit where the hunt stands.
    NotNow,
    OutOfReach,
    NoSuchOffer,
    CannotPay,
    AlreadyTaken,
    NotWounded,
    /// The hunt has recorded as many plans as a replay can hold.
    RecordFull,
    /// Without that gear's hp, the wounds would be fatal.
    TooWounded,
}

impl Event {
    /// Whether the player should get to look before more time passes.
    pub fn stops_the_watch(&self) -> bool {
        matches!(self, Self::Reply(_) | Self::OneCodeFits | Self::PadlockFree | Self::LastMinute | Self::RoomEnded)
    }
}
