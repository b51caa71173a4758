//! Everything a player can ask of the game, and everything it can answer.

use jiff::civil::Date;

use super::hunt::{Hunt, HuntStart, Lane, Offer};
use super::{Hint, Mode, Opponent, RoomChoice, Settings, SolvedTale, Tab};
use crate::content::{ChapterNumber, Coins, EditionNumber, PotionId, Price, Rank, TaleId};
use crate::game::hunt::Skill;
use crate::game::{Answer, Escape, Outline, Puzzle, PuzzleKind, Remark, Series, Tried};
use crate::rules::duel::{Action, Loadout, Turn, Unavailable};
use crate::rules::escape::{Channel, Code, Codes, Minute, Row, RowFault};
use crate::rules::packs::{ItemId, Pack};
use crate::solve::Unsolved;

/// Something that a player asks of the game. Commands are grouped by what they act on.
#[derive(Debug, Clone, PartialEq, Eq, derive_more::From)]
pub enum Command {
    Room(RoomCommand),
    Fight(FightCommand),
    Retry(RetryCommand),
    Gear(GearCommand),
    Campaign(CampaignCommand),
    Hunt(HuntCommand),
    Puzzle(PuzzleCommand),
    Profile(ProfileCommand),
    /// Goes to a chapter of the open tale, counted from 0.
    #[from(skip)]
    EnterChapter(usize),
    /// Moves to whatever comes next.
    GoOn,
    /// Counts the solvers' advice, for whatever is in front, as a hint.
    TakeAdvice,
}

/// A command for the room in hand.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RoomCommand {
    /// Replaces the rows that are still to come.
    Schedule(Vec<Row>),
    /// Lets so many minutes pass, or fewer if something happens.
    Wait(u32),
    WaitForEvent,
    Send(Channel, Codes),
    Open(Codes),
    TakeHint(Hint),
    /// Lets the player see each code's chance. Where something is at stake, that counts as a hint.
    ShowOdds,
    /// Pencils a code out, or back in. It is the player's own note, and no rule reads it.
    Pencil(Code),
}

/// A command for the fight in hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FightCommand {
    Act(Action),
    /// Plays one turn of a level that plays itself.
    AutoTurn,
}

/// A command that takes something back, which a hunt never allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RetryCommand {
    Room,
    Fight,
    /// Takes the last fight up again at one of its logged turns, for practice.
    FromTurn(usize),
    /// Takes the room in hand up again at the start of an earlier minute, for practice.
    FromMinute(Minute),
}

/// A command for the items that the Inventory tab shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GearCommand {
    Wear(Loadout),
    /// Takes the mark off an item that was new.
    Notice(ItemId),
}

/// A command that only the campaign has: picking a room or a monster, and dealing in packs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CampaignCommand {
    EnterRoom(RoomChoice),
    StartFight(Opponent),
    /// Makes an attempt that was being watched the room in hand, for practice.
    TakeOver(Box<Escape>),
    /// Opens these packs, so many of each.
    OpenPacks(Vec<(Pack, u32)>),
    PutCardsAway,
    Sell(ItemId),
    SellAllSpares,
    Buy(Pack),
    /// Pays the forge to make an item that is missing.
    Forge(ItemId),
}

/// A command that only a hunt has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HuntCommand {
    /// Takes the next step.
    Go(Lane),
    /// Drinks a potion for the next step.
    Drink(PotionId),
    /// Keeps one of the cards, or takes one of the offers, by its place.
    Take(usize),
    /// Takes an item in the same way, but into the bag.
    Bag(usize),
    /// Takes coins for the cards, passes the offers by, or leaves a room with the crowbar.
    Leave,
}

/// A command for the puzzle in hand. A `fight` puzzle takes its moves as any fight does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PuzzleCommand {
    Answer(Answer),
    GiveUp,
}

/// A command that does the same whichever game is in front.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ProfileCommand {
    StartHunt(HuntStart),
    /// Abandons the hunt in front. If that is practice, the player's own hunt stays.
    AbandonHunt,
    /// Brings a fork of some hunt to the front, until another game is.
    PractiseHunt(Box<Hunt>),
    /// Keeps the skill that the review of the latest hunt found.
    RateHunt(Skill),
    StartPuzzles(Series),
    /// Opens one puzzle from its code.
    OpenPuzzle(Box<Puzzle>),
    OpenTale(Box<SolvedTale>),
    /// Puts a new draft in the place of the open tale, at the same chapter.
    ReloadTale(Box<SolvedTale>),
    /// Takes a tale off the shelf, with its stars.
    RemoveTale(TaleId),
    /// Tells the shelf what the texts of its tales from an earlier release say.
    AddOutlines(Vec<(TaleId, Outline)>),
    /// Notes the day on which the open tale is being played.
    DateTale(Date),
    /// Opens packs for the campaign that were never on its shelf. With a seed, its own dice stay where they are.
    OpenGifts {
        pack: Pack,
        count: u32,
        seed: Option<u64>,
    },
    Show(Tab),
    Switch(Mode),
    Configure(Settings),
    DismissNews,
    /// Notes that the player has been told of every set that is complete.
    Celebrate,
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
    /// Dandelion says something that is no reply.
    Remark(Minute, Remark),
    LastMinute,
    RoomEnded,
    Turn(Turn),
    FightEnded,
    Sold {
        copies: u64,
        coins: Coins,
    },
    Bought(Pack),
    Forged(ItemId),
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
    PuzzleEnded,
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
    /// There is nothing to go back to, or that minute lies after the present one, which is this.
    NoSuchMinute(Minute),
    BadMonster,
    NoPack,
    NotOwned,
    NoSpare,
    NotSoldUntil(ChapterNumber),
    TooPoor {
        short: Coins,
    },
    ShelfFull,
    /// The forge only makes what is missing.
    AlreadyOwned,
    /// It is too large for the solver that it needs.
    Unsolved,
    /// The solver that it needs was stopped. The command can be given again.
    Interrupted,
    NoHunt,
    HuntInProgress,
    HuntNotInFront,
    HuntOver,
    RankLocked(Rank),
    /// The game lacks the edition that was asked for. This is its newest.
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
    /// It is mistyped, or it spells out something that has no answer.
    BadPuzzleCode,
    NotAnAnswer(PuzzleKind),
    PuzzleOver,
    DailyPuzzlesDone,
    NoBlunders,
    /// The third book opens once every room of the second has a star.
    ThirdBookClosed,
    /// The room opens once so many more rooms of its book have a star.
    RoomsFirst(usize),
}

impl Command {
    /// Whether it brings a scene to the front, even if one of that kind was there.
    pub(super) fn opens_a_scene(&self) -> bool {
        use ProfileCommand::{OpenPuzzle, OpenTale, PractiseHunt, ReloadTale, Show, StartHunt, StartPuzzles, Switch};
        match self {
            Self::Room(_) | Self::Fight(_) | Self::Gear(_) | Self::Puzzle(_) | Self::TakeAdvice => false,
            Self::Retry(_) | Self::EnterChapter(_) | Self::GoOn => true,
            Self::Campaign(it) => matches!(
                it,
                CampaignCommand::EnterRoom(_) | CampaignCommand::TakeOver(_) | CampaignCommand::StartFight(_)
            ),
            Self::Hunt(it) => !matches!(it, HuntCommand::Go(_)),
            Self::Profile(it) => matches!(
                it,
                Show(_)
                    | Switch(_)
                    | StartHunt(_)
                    | PractiseHunt(_)
                    | OpenTale(_)
                    | ReloadTale(_)
                    | StartPuzzles(_)
                    | OpenPuzzle(_)
            ),
        }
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
