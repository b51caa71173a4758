//! The exact win chance from any position, and the review of a fight that it makes possible.
//!
//! A position is the hp of both fighters and a stance, which is all else that the fight remembers: stamina, signs and
//! the moves shown. The win chance of a position is that of its best action. An action is worth the mean of the positions
//! that it can lead to. Nobody heals, so the solver starts at the lowest hp and works upwards.
//!
//! For example, say that one blow fells either fighter. The witcher's attack lands 75% of the time, and after a miss the
//! griffin attacks or flies, each as likely. His chance `p` by attacking is then `0.75 + 0.25 × 0.5 × p`, which makes
//! it 6/7. As here, a turn in which nobody is hurt can lead back to where it began. Such loops are solved as equations.
//!
//! In the source, `model` lists the stances and what each action does in them. `grid`, `wiring`, `order` and `reach` build
//! on that in turn, and `layout` holds them together. `table` then fills in the figures by `sweep`s, with `cycles` for the
//! loops, and `solution` answers questions from them.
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

mod cost;
mod course;
mod cycles;
mod grid;
mod lanes;
mod layout;
#[allow(missing_docs)]
pub(crate) mod lookahead;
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

#[doc(hidden)]
pub use cost::FightCost;
pub(crate) use course::Course;
pub use grid::MAX_POSITIONS;
pub(crate) use model::plays_alike;
pub(crate) use one_turn::{one_turn_choice, one_turn_choices, one_turn_wins};
pub(crate) use player::BestPlayer;
pub use reason::Reason;
pub use review::{Grade, Judgement, Review};
pub use solution::{Advice, Solution};
