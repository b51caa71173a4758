//! A room to be played, wherever it came from, with its par.

use jiff::civil::Date;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Chapter;
use crate::rules::escape::{Minute, Plan, Room, Row};
use crate::rules::{Seed, Stream};
use crate::solve::escape::{Difficulty, find_plan, generate, prove};
use crate::solve::{Cancel, Unsolved};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomSource {
    Chapter(Chapter),
    Daily(Date),
    Generated(Difficulty),
    Custom,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub source: RoomSource,
    pub room: Room,
    /// Only a room with the player's own numbers can lack one.
    pub par: Option<Minute>,
    pub par_plan: Vec<Row>,
}

impl Puzzle {
    /// The same room for everyone on one UTC date. It grows harder from Monday to Sunday.
    pub fn daily(date: Date, cancel: &Cancel) -> Result<Self, Unsolved> {
        let difficulty = Difficulty::ALL[[0, 1, 1, 2, 2, 3, 4][date.weekday().to_monday_zero_offset() as usize]];
        let mut dice = Seed::from_text(&date.to_string()).dice(Stream::Generator);
        Ok(Self { source: RoomSource::Daily(date), ..Self::generated(difficulty, &mut dice, cancel)? })
    }

    pub fn generated(difficulty: Difficulty, rng: &mut impl Rng, cancel: &Cancel) -> Result<Self, Unsolved> {
        let made = generate(difficulty, rng, cancel)?;
        Ok(Self::with_plan(RoomSource::Generated(difficulty), made.plan.room(), Some(made.plan)))
    }

    pub fn custom(room: Room, cancel: &Cancel) -> Result<Self, Unsolved> {
        Ok(Self::with_plan(RoomSource::Custom, room, find_plan(room, cancel)?))
    }

    fn with_plan(source: RoomSource, room: Room, plan: Option<Plan>) -> Self {
        let par = plan.as_ref().and_then(|plan| prove(plan).ok());
        Self { source, room, par, par_plan: plan.map(|plan| plan.rows().to_vec()).unwrap_or_default() }
    }
}
