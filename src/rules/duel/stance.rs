//! Everything but hp that a fight remembers from one turn to the next.

use serde::{Deserialize, Serialize};

use super::MoveIndex;
use crate::rules::is_default;

/// What matters when the witcher chooses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stance {
    pub stamina: u8,
    /// The next attack is a counter.
    pub primed: bool,
    pub intent: Option<MoveIndex>,
    /// The move after that, from a monster that shows two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next: Option<MoveIndex>,
    /// Quen is up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shielded: bool,
    /// How many more attacks Yrden holds the monster for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trap: u8,
    /// Blows landed in a row, for a witcher whom they strengthen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub streak: u8,
}

/// A stance whose shown moves the monster has yet to fill up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PendingStance(pub Stance);
