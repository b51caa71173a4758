//! What everything that speaks about a game in lines is given.

use crate::game::{Command, Event, Profile, SolverCache};
use crate::save::Folder;
use crate::text::Text;

pub struct Game {
    pub profile: Profile,
    pub cache: SolverCache,
    pub text: Text,
    pub folder: Folder,
}

/// The answer to one line.
#[derive(Default)]
pub struct Reply {
    pub lines: Vec<String>,
    /// The command that was carried out, and what it caused.
    pub done: Option<Command>,
    pub events: Vec<Event>,
    pub error: Option<String>,
    pub hint: Option<Command>,
    /// The whole of it, when it was asked for.
    pub collection: Option<serde_json::Value>,
    pub quits: bool,
}

impl Reply {
    pub fn refusing(error: String) -> Self {
        Self { error: Some(error), ..Self::default() }
    }

    pub fn narration(lines: Vec<String>) -> Self {
        Self { lines, ..Self::default() }
    }

    pub fn saying(line: String) -> Self {
        Self::narration(vec![line])
    }

    /// The lines that were asked for, or why there are none.
    pub fn page(lines: Result<Vec<String>, String>) -> Self {
        lines.map_or_else(Self::refusing, Self::narration)
    }
}
