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
mod bonuses;
mod expectation;
mod fight;
mod fighter;
mod figures;
mod matchup;
mod monster;
pub(crate) mod sign;
mod stance;
pub(crate) mod sum;
mod turn;
mod witcher;
pub(crate) mod working;

pub use action::{Action, Level, Reflex, Unavailable};
pub(crate) use bonuses::{Bonuses, LONGEST_STREAK};
pub use fight::{Fight, Outcome, Position, Turn, Verse};
pub use fighter::{Fighter, Stat, StatError, Stats};
pub use matchup::Matchup;
pub use monster::{Monster, MonsterError, Mood, Move, MoveIndex, Style};
pub use sign::Sign;
pub(crate) use sign::Signs;
pub(crate) use stance::{PendingStance, Stance};
pub use turn::{Landing, Reaction};
pub use witcher::{Loadout, SameType, Witcher};
