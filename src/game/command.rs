//! Everything a player can ask of the game, and everything it can answer.

use serde::{Deserialize, Serialize};

use super::hunt::{HuntStart, Lane, Offer};
use super::{Hint, Mode, Opponent, RoomChoice, Settings, SolvedTale, Tab};
use crate::content::{ChapterNumber, Coins, EditionNumber, PotionId, Price, Rank};
use crate::game::Tried;
use crate::rules::duel::{Action, Loadout, Turn, Unavailable};
use crate::rules::escape::{Channel, Code, Codes, Minute, Row, RowFault};
use crate::rules::packs::{ItemId, Pack};
use crate::solve::Unsolved;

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
    Send(Channel, Codes),
    Open(Codes),
    TakeHint(Hint),
    /// Pencils a code out, or back in. It is the player's own note, and no rule reads it.
    Pencil(Code),

    StartFight(Opponent),
    RetryFight,
    Act(Action),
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

    StartHunt(HuntStart),
    AbandonHunt,
    OpenTale(Box<SolvedTale>),
    /// Puts a new draft in the place of the open tale, at the same chapter.
    ReloadTale(Box<SolvedTale>),
    /// Of the open tale, from 0.
    EnterChapter(usize),
    /// Takes a hunt's next step.
    Go(Lane),
    /// For the next step.
    Drink(PotionId),
    /// Keeps one of the cards, or takes one of the offers, by its place.
    Take(usize),
    /// The same for an item, which then goes into the bag and is not put on.
    Bag(usize),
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
    Reply(Channel, Minute),
    /// This send's window has closed, and no reply came in it.
    Silence(Row),
    /// The rows still to come were changed. So many at their start are as they were.
    Planned {
        kept: usize,
    },
    Pencilled(Code),
    /// In a room that is played live: something has been learnt or freed, and something can be done.
    Decision,
    OneCodeFits,
    /// The padlock is free, and the one code that fits can go in.
    PadlockFree,
    /// The ice has gone from a frozen padlock.
    Thawed,
    /// A try's jam has ended while more than one code fits.
    JamOver,
    SignalBack,
    LastMinute,
    RoomEnded,
    Turn(Turn),
    FightEnded,
    Sold {
        copies: u64,
        coins: Coins,
    },
    Bought(Pack),
    Unpacked,
    /// With the gear that was worn before.
    Dressed(Loadout),
    /// A card, which is free, or an offer.
    Took(Offer),
    /// A gamble brought nothing, and cost this beyond its price.
    GambleLost(Price),
    Drank(PotionId),
    Bagged(ItemId),
    Configured,
    HuntAbandoned,
    HuntEnded,
    /// Another scene is in front, or the same one has begun again.
    NewScene,
}

/// Why a command changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Locked(ChapterNumber),
    NoSuchRoom,
    /// The second book opens after this chapter.
    BookClosed(ChapterNumber),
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
    NotSoldUntil(ChapterNumber),
    TooPoor {
        short: Coins,
    },
    ShelfFull,
    /// It is too large for the solver that it needs.
    Unsolved,
    /// The solver that it needs was stopped. The command can be given again.
    Interrupted,
    NoHunt,
    HuntInProgress,
    HuntNotInFront,
    HuntOver,
    RankLocked(Rank),
    /// With the newest.
    NoSuchEdition(EditionNumber),
    NoSuchSchool(EditionNumber),
    BadSeed,
    /// A hunt has no retries, no fleeing and no picking of rooms or monsters.
    OneLife,
    /// It does not fit where the hunt stands.
    NotNow,
    GearFixed,
    OutOfReach,
    NoSuchOffer,
    CannotPay,
    AlreadyTaken,
    NotWounded,
    /// The card was left behind on breaking out.
    CardLost,
    NoPlaceForPotion,
    NoSuchPotion,
    AlreadyDrunk,
    /// The potion would change nothing on any step that can be taken next.
    PotionWasted,
    /// Only an item can go into the bag.
    NotAnItem,
    /// The hunt has recorded as many plans as a replay can hold.
    RecordFull,
    /// Without that gear's hp, the wounds would be fatal.
    TooWounded,
    NoTale,
    /// With how many the tale has.
    NoSuchChapter(usize),
    TooManyTales,
    BadRoomCode,
}

impl Command {
    /// Whether it acts on the room or the fight in hand.
    pub(super) fn is_about_a_trial(&self) -> bool {
        use Command::*;
        matches!(self, RetryRoom | Schedule(_) | Wait(_) | WaitForEvent | Send(..) | Open(_) | TakeHint(_) | Pencil(_))
            || matches!(self, RetryFight | Act(_) | AutoTurn | Practise(_))
    }

    /// Whether it brings a scene to the front, even if one of that kind was there.
    pub(super) fn opens_a_scene(&self) -> bool {
        use Command::*;
        matches!(
            self,
            EnterRoom(_)
                | RetryRoom
                | StartFight(_)
                | RetryFight
                | Practise(_)
                | GoOn
                | Show(_)
                | Switch(_)
                | StartHunt(_)
                | OpenTale(_)
                | ReloadTale(_)
                | EnterChapter(_)
                | Drink(_)
                | Take(_)
                | Bag(_)
                | Leave
        )
    }
}

impl From<Unsolved> for Refusal {
    fn from(unsolved: Unsolved) -> Self {
        if unsolved == Unsolved::Cancelled { Self::Interrupted } else { Self::Unsolved }
    }
}

impl Event {
    /// Whether the player should get to look before more time passes.
    pub fn stops_the_watch(&self) -> bool {
        matches!(
            self,
            Self::Reply(..)
                | Self::Decision
                | Self::OneCodeFits
                | Self::PadlockFree
                | Self::LastMinute
                | Self::RoomEnded
        )
    }
}
