//! What the full screen is started with.

use jiff::civil::Date;

use crate::game::{Language, Pace, SolverCache, ThemeName};
use crate::rules::Seed;
use crate::save::{Folder, ProfileName};
use crate::ui::keymap::Keymap;
use crate::ui::theme::Depth;

/// What the game was started with. A flag gives way once its setting is changed in the game.
#[derive(Clone)]
pub struct Setup {
    pub folder: Folder,
    pub name: ProfileName,
    /// The seed of any new profile.
    pub seed: Option<Seed>,
    pub today: fn() -> Date,
    pub locale: Language,
    pub depth: Depth,
    pub ascii: bool,
    pub keymap: Keymap,
    /// Luck from the system, for hunts that are given no seed.
    pub luck: Seed,
    pub language: Option<Language>,
    pub theme: Option<ThemeName>,
    pub pace: Option<Pace>,
    /// What the solvers have worked out so far. The game's commands read it too, and so need not wait.
    pub cache: SolverCache,
}
