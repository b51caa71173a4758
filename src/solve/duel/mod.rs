//! The exact win chance from any position, and the review of a fight that it makes possible.
//!
//! ```
//! use griffinlock::rules::duel::{Matchup, Stat, Stats, Witcher};
//! use griffinlock::solve::{Cancel, duel::Solution};
//!
//! let frail = Witcher::new(Stats::WITCHER.with(Stat::Hp, 200)?, Default::default());
//! let solution = Solution::best(&Matchup::classic().with_witcher(frail)?, &Cancel::new())?;
//! assert!((solution.win_chance() - 0.237298069).abs() < 1e-9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cycles;
mod grid;
mod lanes;
#[doc(hidden)]
pub(crate) mod model;
mod one_turn;
mod order;
mod player;
mod reach;
mod reason;
mod review;
mod solution;
mod sweep;
mod table;
mod wiring;

pub use grid::MAX_POSITIONS;
pub(crate) use model::plays_alike;
pub(crate) use one_turn::{one_turn_choice, one_turn_wins};
pub(crate) use player::BestPlayer;
pub use reason::Reason;
pub use review::{Grade, Judgement, Review};
pub use solution::{Advice, Solution};
