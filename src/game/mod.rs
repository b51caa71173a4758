//! The game over the rules: a campaign, a hunt and the profile that holds both. A [`Command`] goes in; events or a
//! [`Refusal`] come out.

mod advice;
mod campaign;
mod catalogue;
mod collection;
mod command;
mod duel;
mod encounters;
mod escape;
mod flaw;
mod forge;
mod front;
pub mod hunt;
mod preparation;
mod profile;
mod progress;
mod puzzles;
mod rewards;
mod sets;
mod settings;
mod solved_room;
mod solver_cache;
mod tale;
pub mod view;
mod wardrobe;
pub mod words;

pub use advice::Scene;
use campaign::Campaign;
pub use catalogue::{CatalogueEntry, CataloguePage, Record, Subject};
pub use collection::{Collection, Haul, ItemHistory, Opening, Origin};
pub use command::{
    CampaignCommand, Command, Event, FightCommand, GearCommand, HuntCommand, ProfileCommand, PuzzleCommand, Refusal,
    RetryCommand, RoomCommand,
};
pub use duel::{Appearance, Duel, Opponent};
pub use encounters::{Encounters, Tally};
pub use escape::{
    Beat, Ending, Escape, Hint, Label, Point, Programme, Remark, Rescue, Ruling, Showing, Slip, Tip, Tried,
};
pub use flaw::{Flaw, FlawedPart};
pub use forge::ForgeQuote;
pub use front::{Allowed, Front};
pub use preparation::Preparation;
pub use profile::Profile;
pub use progress::{KeptRoom, Progress};
pub use puzzles::{
    Answer, Attempt, BadPuzzleCode, DAILY_PUZZLES, Explanation, FightPuzzle, Fighters, Finding, GearPuzzle, Goal,
    PartPlayed, Playthrough, Puzzle, PuzzleKind, PuzzleOrder, PuzzleResult, Puzzles, Question, Reader, Series, edits,
    ideas,
};
pub use rewards::{Fired, Reward, Stars, Trial};
pub use sets::CollectedSet;
pub use settings::{Language, Mode, Pace, Settings, Tab, ThemeName};
pub use solved_room::{RoomChoice, RoomSource, SolvedRoom};
pub use solver_cache::{FightOdds, SafePlan, SolverCache, SureWay};
pub use tale::{
    FightProof, MOST_TALES, OpenTale, Outline, RoomReport, ShelvedTale, SolvedChapter, SolvedTale, TaleStars, Tales,
    Warning,
};
pub use wardrobe::Outfit;
