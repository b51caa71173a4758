//! A room to be played, wherever it came from, with its par.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::content::{Content, ListedRoom, RoomId};
use crate::rules::escape::{Minute, Room, Row};
use crate::rules::{Seed, Stream};
use crate::solve::escape::{Difficulty, Effort, Planning, generate};
use crate::solve::{Cancel, Unsolved};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomSource {
    Listed(RoomId),
    Daily(Date),
    Generated(Difficulty),
    Custom,
    Hunt,
}

/// What a player asks for. The game works out the par.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomChoice {
    Listed(RoomId),
    /// The same room for everyone on one UTC date. It grows harder from Monday to Sunday.
    Daily(Date),
    Generated {
        difficulty: Difficulty,
        seed: u64,
    },
    Custom(Room),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub source: RoomSource,
    pub room: Room,
    /// A hunt's room has none, and one with the player's own numbers may lack it.
    pub par: Option<Minute>,
    /// No safe plan has an earlier worst minute.
    pub bound: Option<Minute>,
    pub par_plan: Vec<Row>,
}

impl RoomChoice {
    /// A listed room must be one of the content's.
    pub fn puzzle(self, content: Content, cancel: &Cancel) -> Result<Puzzle, Unsolved> {
        let (source, difficulty, seed) = match self {
            Self::Listed(id) => return content.room(id).map(Puzzle::listed).ok_or(Unsolved::Cancelled),
            Self::Custom(room) => return Puzzle::planned(RoomSource::Custom, room, cancel),
            Self::Generated { difficulty, seed } => (RoomSource::Generated(difficulty), difficulty, Seed(seed)),
            Self::Daily(date) => {
                let level = [0, 1, 1, 2, 2, 3, 4][date.weekday().to_monday_zero_offset() as usize];
                (RoomSource::Daily(date), Difficulty::ALL[level], Seed::from_text(&date.to_string()))
            }
        };
        let made = generate(difficulty, &mut seed.dice(Stream::Generator), cancel)?;
        let mut puzzle = Puzzle::planned(source, made.plan.room(), cancel)?;
        // The tighter limit sends the search another way, which may miss the plan that the room was made from.
        if puzzle.par.is_none_or(|par| made.par < par) {
            puzzle.par = Some(made.par);
            puzzle.par_plan = made.plan.rows().to_vec();
        }
        Ok(puzzle)
    }
}

impl Puzzle {
    pub fn listed(ListedRoom { id, file, par_plan }: &ListedRoom) -> Self {
        Self {
            source: RoomSource::Listed(*id),
            room: file.room,
            par: file.par,
            bound: file.bound,
            par_plan: par_plan.clone(),
        }
    }

    pub fn is_par_best_possible(&self) -> bool {
        self.par.is_some() && self.par == self.bound
    }

    pub fn is_impossible(&self) -> bool {
        self.bound.is_some_and(|bound| bound > self.room.limit())
    }

    fn planned(source: RoomSource, room: Room, cancel: &Cancel) -> Result<Self, Unsolved> {
        let planning = Planning::of(room, Effort::Quick, cancel)?;
        let par_plan = planning.best.as_ref().map(|(plan, _)| plan.rows().to_vec()).unwrap_or_default();
        Ok(Self { source, room, par: planning.worst(), bound: Some(planning.bound), par_plan })
    }
}
