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
mod lanes;
mod model;
mod pair;
mod review;
mod solution;
mod table;

pub use review::{Grade, Judgement, Reason, Review};
pub use solution::{Advice, Solution};
pub use table::MAX_POSITIONS;
