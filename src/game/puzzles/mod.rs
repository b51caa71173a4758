//! Short puzzles with proved answers, and one player's record with them.
//!
//! Each kind has a file that makes one and lists its answers. `attempt` plays one, `findings` says why an answer was right
//! or wrong, `record` keeps the rating and picks the next, and `code` spells a puzzle out for a friend.

mod attempt;
mod blunders;
mod code;
mod fight;
mod fighters;
mod findings;
mod gear;
mod hunt_code;
mod live_move;
mod mend;
mod plan;
mod read;
mod record;
mod rooms;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

pub use self::attempt::{Attempt, PuzzleResult};
pub use self::code::BadPuzzleCode;
pub use self::fight::FightPuzzle;
pub use self::fighters::Fighters;
pub use self::findings::{Explanation, Finding, Playthrough};
pub use self::gear::GearPuzzle;
pub use self::mend::edits;
pub use self::plan::Goal;
pub(super) use self::plan::{level_by_tricks, suits_level};
pub use self::read::Reader;
pub use self::record::{DAILY_PUZZLES, Puzzles, Series};
pub use self::rooms::{PartPlayed, ideas};
use crate::content::{Content, EditionNumber};
use crate::game::Tab;
use crate::rules::duel::{Action, Loadout};
use crate::rules::escape::{Codes, Plan, Room, Row};
use crate::rules::{Seed, Stream};
use crate::solve::escape::Difficulty;
use crate::solve::{Cancel, Unsolved};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum PuzzleKind {
    Read,
    Fight,
    Mend,
    Gear,
    Move,
    Plan,
}

/// It is stored as its code.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Puzzle {
    /// The game's own estimate of how hard it is.
    pub level: Difficulty,
    pub question: Question,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    /// Which code fits these replies?
    Read(PartPlayed),
    /// Which one edit makes this plan safe?
    Mend(Plan),
    /// What keeps the sure minute now?
    Move(PartPlayed),
    /// Which plan meets this goal?
    Plan(Room, Goal),
    Gear(GearPuzzle),
    Fight(FightPuzzle),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Code(Codes),
    /// A whole plan, in the order of `rooms::in_order`.
    Plan(Vec<Row>),
    /// Without a row, the move is to wait.
    Move(Option<Row>),
    Gear(Loadout),
    Line(Vec<Action>),
}

/// What to make a puzzle from. The same order gives the same puzzle on every machine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PuzzleOrder {
    pub kind: PuzzleKind,
    pub level: Difficulty,
    pub seed: u64,
}

impl PuzzleOrder {
    /// It draws drafts until one is a puzzle of this level.
    pub fn make(self, content: Content, cancel: &Cancel) -> Result<Puzzle, Unsolved> {
        let level = self.level.number();
        let dice = &mut Seed(self.seed).part(self.kind as u64 * 8 + u64::from(level)).dice(Stream::Generator);
        let opening = fight::wanted_opening(dice);
        for drafts in 0.. {
            cancel.check()?;
            let made = match self.kind {
                PuzzleKind::Read => Ok(read::draft(level, dice)),
                PuzzleKind::Mend => mend::draft(level, dice, cancel),
                PuzzleKind::Move => live_move::draft(level, dice, cancel),
                PuzzleKind::Plan => plan::draft(level, dice, cancel),
                PuzzleKind::Gear => gear::draft(level, dice, content, cancel),
                PuzzleKind::Fight => fight::draft(level, opening.after(drafts), dice, content, cancel),
            };
            match made {
                Ok(Some(question)) => return Ok(Puzzle { level: self.level, question }),
                Err(Unsolved::Cancelled) => break,
                Ok(None) | Err(_) => {}
            }
        }
        Err(Unsolved::Cancelled)
    }
}

impl Puzzle {
    pub fn kind(&self) -> PuzzleKind {
        match self.question {
            Question::Read(_) => PuzzleKind::Read,
            Question::Mend(_) => PuzzleKind::Mend,
            Question::Move(_) => PuzzleKind::Move,
            Question::Plan(..) => PuzzleKind::Plan,
            Question::Gear(_) => PuzzleKind::Gear,
            Question::Fight(_) => PuzzleKind::Fight,
        }
    }

    pub fn tab(&self) -> Tab {
        match self.question {
            Question::Read(_) | Question::Mend(_) | Question::Move(_) | Question::Plan(..) => Tab::Escape,
            Question::Gear(_) => Tab::Inventory,
            Question::Fight(_) => Tab::Duel,
        }
    }

    /// The edition of the hunt that it comes from, if it comes from one.
    pub fn edition(&self) -> Option<EditionNumber> {
        if let Question::Fight(it) = &self.question { it.fighters.edition() } else { None }
    }

    /// What a room's puzzle shows at its start.
    pub fn room(&self) -> Option<PartPlayed> {
        match &self.question {
            Question::Read(shown) | Question::Move(shown) => Some(shown.clone()),
            Question::Mend(plan) => Some(PartPlayed::not_begun(plan.clone())),
            Question::Plan(room, _) => Some(PartPlayed::not_begun(Plan::empty(*room))),
            Question::Gear(_) | Question::Fight(_) => None,
        }
    }

    /// Every right answer. Any plan that meets a `plan` puzzle's goal is right, so only one of those is listed.
    pub fn answers(&self, content: Content, cancel: &Cancel) -> Result<Vec<Answer>, Unsolved> {
        let answers = match &self.question {
            Question::Read(shown) => shown.seen().fitting.into_iter().map(Answer::Code).collect(),
            Question::Mend(plan) => mend::cures(plan).map(|plan| Answer::plan(plan.rows())).collect(),
            Question::Move(shown) => live_move::answers(shown, cancel)?.into_iter().map(Answer::Move).collect(),
            Question::Plan(room, goal) => {
                Vec::from_iter(goal.way_out(*room, cancel)?.map(|plan| Answer::plan(plan.rows())))
            }
            Question::Gear(puzzle) => vec![Answer::Gear(puzzle.ranked(content, cancel)?[0].0)],
            Question::Fight(puzzle) => vec![Answer::Line(puzzle.line(content, cancel)?)],
        };
        if answers.is_empty() { Err(Unsolved::NotFound) } else { Ok(answers) }
    }

    /// Every answer that could be given, right or wrong. A `plan` puzzle has too many, and a fight is answered move by move.
    pub fn candidates(&self) -> Vec<Answer> {
        match &self.question {
            Question::Read(shown) => shown.played.room().secrets().into_iter().map(Answer::Code).collect(),
            Question::Mend(plan) => edits(plan).iter().map(|plan| Answer::plan(plan.rows())).collect(),
            Question::Move(shown) => live_move::choices(shown).into_iter().map(Answer::Move).collect(),
            Question::Gear(puzzle) => puzzle.loadouts().into_iter().map(Answer::Gear).collect(),
            Question::Plan(..) | Question::Fight(_) => Vec::new(),
        }
    }
}

impl Answer {
    pub fn plan(rows: &[Row]) -> Self {
        Self::Plan(rooms::in_order(rows))
    }
}
