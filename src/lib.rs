//! The rules of Griffinlock, a terminal RPG that shows its odds, and exact answers over them.
//!
//! - [`rules`] has the locked room, the packs and the duel. Time and randomness are passed in.
//! - [`solve`] proves and finds escape plans, and gives the exact odds of packs and fights.
//!
//! What these two modules make public keeps working in later releases.

#[warn(missing_docs)]
pub mod rules;
#[warn(missing_docs)]
pub mod solve;

mod cli;
mod content;
mod formats;
mod game;
mod save;
mod terminal;
mod text;
mod ui;

/// What the binary, the tests and the benchmarks need. It promises nothing.
#[doc(hidden)]
pub mod internal {
    pub use crate::content::*;
    pub use crate::formats::{Fault, FileError, monster, plan, room, room_code, tale};
    pub use crate::game::*;
    pub use crate::rules::effects::Gain;
    pub use crate::save::{Folder, ProfileName, Recovery, Report, SaveError, Writer, format};
    pub use crate::solve::duel::lookahead::Lookahead;
    pub use crate::solve::duel::model::{Choice, Edge, Model};
    pub use crate::solve::escape::internal::*;
    pub use crate::terminal::main;
    pub use crate::text::{Say, Text, Vocabulary};
    pub use crate::ui::{App, Depth, Frame, Keymap, Request, Setup};

    /// The pieces of the front end that are tested by themselves.
    pub mod parts {
        pub use crate::terminal::parts::*;
        pub use crate::text::{needs_ascii, spoken};
        pub use crate::ui::parts::*;
    }
}
