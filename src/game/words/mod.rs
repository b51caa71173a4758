//! Commands as short words, which the line game and replays share. They are the same in every language.

mod answers;
mod reading;
mod spelling;

use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::reading::{read, read_plain};
use super::{Command, Refusal};
use crate::content::{Rank, SchoolId};
use crate::rules::duel::Action;

/// The first word of a line, unless that is an action.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Verb {
    Send,
    Raven,
    Try,
    Plan,
    Unplan,
    Wait,
    Open,
    Pencil,
    Verdict,
    Time,
    Codes,
    Hp,
    Sum,
    Turn,
    Moves,
    Odds,
    Review,
    Practise,
    Retry,
    Next,
    Room,
    Fight,
    Journal,
    Inventory,
    Collection,
    Unpack,
    Wear,
    Remove,
    Gear,
    Shop,
    Buy,
    Forge,
    Sell,
    Map,
    Go,
    Drink,
    Take,
    Bag,
    Leave,
    Hunt,
    School,
    Rank,
    Tale,
    Puzzle,
    Answer,
    Skip,
    Abandon,
    Campaign,
    #[strum(to_string = "settings", serialize = "set")]
    Settings,
    Hint,
    Look,
    Help,
    Quit,
}

/// What a line asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ParsedLine {
    Do(Command),
    /// Something to be told, which changes nothing. It is one of the verbs that take no other word.
    See(Verb),
    /// A page of the collection, or words to look for in all of it, or nothing.
    Browse(String),
    /// What one verb does.
    Explain(Verb),
    /// The arithmetic of one move, or of every move that can be made.
    Sum(Option<Action>),
    /// The figures for the places of one step of the act, counted from 0.
    LookAhead(usize),
    /// These two are for the next hunt that is started.
    School(SchoolId),
    Rank(Rank),
    /// A fork of the latest hunt, from the map before this step, counted from 0.
    PractiseHunt(usize),
    WearBest,
    DailyRoom,
    DailyPuzzles,
    /// The hunt in progress, or a new one with this seed or any.
    Hunt(Option<String>),
}

/// Why a line asks for nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Misread {
    Unknown {
        word: String,
        nearest: String,
    },
    /// What follows the verb does not fit it.
    Usage(Verb),
    Refused(Refusal),
}
