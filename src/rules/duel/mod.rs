//! The witcher against a monster, turn by turn.
//!
//! ```
//! use griffinlock::rules::duel::{Action, Fight, Matchup, Outcome};
//! use griffinlock::rules::{Seed, Stream};
//!
//! let mut dice = Seed::from_text("nest").dice(Stream::Duels);
//! let mut fight = Fight::new(Matchup::classic(), &mut dice);
//! while fight.outcome().is_none() {
//!     fight.play(Action::Igni, &mut dice)?;
//! }
//! assert_eq!(fight.outcome(), Some(Outcome::Won));
//! # Ok::<(), griffinlock::rules::duel::Unavailable>(())
//! ```

mod action;
mod fight;
mod fighter;
mod matchup;
mod monster;
mod turn;
mod witcher;

pub use action::{Action, Level, Reflex, Unavailable};
pub use fight::{Fight, Outcome, Position, Turn, Verse};
pub use fighter::{Fighter, Stat, StatError, Stats};
pub use matchup::Matchup;
pub use monster::{Monster, MonsterError, Mood, Move, MoveIndex, Style};
pub use turn::{Landing, Reaction};
pub(crate) use turn::{Poise, Stance};
pub use witcher::{Loadout, SameType, Witcher};
