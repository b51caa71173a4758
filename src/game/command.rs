//! Everything a player can ask of the game, and everything it can answer.

use super::{Chapter, Coins, Contract, Hint, Puzzle, Settings, Tab, Tried};
use crate::rules::duel::{Action, Turn, Unavailable};
use crate::rules::escape::{Code, Minute, Row, RowFault};
use crate::rules::packs::{ItemId, ItemType, Pack};
use crate::solve::duel::Solution;

pub enum Command<'a> {
    EnterRoom(Puzzle),
    RetryRoom,
    /// Replaces the rows that are still to come.
    Schedule(Vec<Row>),
    WaitMinute,
    WaitForEvent,
    Send(Code),
    Open(Code),
    TakeHint(Hint),

    StartFight(Contract),
    RetryFight,
    /// A won fight is graded with the solution; without one it is solved on the spot.
    Act(Action, Option<&'a Solution>),
    /// One turn of a level that plays itself.
    AutoTurn,
    TakeAdvice,
    /// Takes the last fight up again at one of its logged turns, for practice.
    Replay(usize),

    /// Opens these packs, so many of each.
    OpenPacks(Vec<(Pack, u32)>),
    PutCardsAway,
    Wear(ItemId),
    TakeOff(ItemType),
    Notice(ItemId),
    Sell(ItemId),
    SellAllSpares,
    Buy(Pack),

    /// Moves to whatever the campaign has next.
    GoOn,
    Show(Tab),
    Configure(Settings),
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
    TooPoor { short: Coins },
    ShelfFull,
}

impl Event {
    /// Whether the player should get to look before more time passes.
    pub fn stops_the_watch(&self) -> bool {
        matches!(self, Self::Reply(_) | Self::OneCodeFits | Self::PadlockFree | Self::LastMinute | Self::RoomEnded)
    }
}
