//! Proving plans, finding them, and making rooms that have one.
//!
//! A world is one way in which a room can turn out: which code is right, and at which minute each reply comes. A plan is
//! safe if, in every world, only one code fits what the player has seen while there is still time to open the padlock.
//!
//! For example, replies in the classic room take 30 to 40 minutes. Code 1 is sent at minute 0, and code 2 at minute 10. A
//! reply at minute 40 could then answer either, so that plan is not safe. With code 2 at minute 11 instead, the two
//! windows no longer touch, and silence until minute 51 leaves only code 3.
//!
//! In the source, `slots` says when each reply can come. On that, `proof` settles whether a plan is safe by comparing codes
//! two at a time, and `checker` counts worlds for the exact chance. `planner` searches for plans, with `patterns` and
//! `exhaustive` in classic rooms and `ruled` in others. `live` solves a room for a player who decides as replies come.
//!
//! ```
//! use griffinlock::rules::escape::{Code, Minute, Plan, Room, Row, Step};
//! use griffinlock::solve::{Cancel, escape};
//!
//! let send = |minute, code| Row { minute: Minute(minute), action: Step::Send, code: Code::new(code).unwrap() };
//! let plan = Plan::new(Room::CLASSIC, [send(0, 1), send(10, 2), send(20, 3)])?;
//! assert_eq!(escape::check(&plan, &Cancel::new())?.chance.to_string(), "29/33");
//!
//! let best = escape::find_plan(Room::CLASSIC, &Cancel::new())?.unwrap();
//! assert_eq!(escape::prove(&best), Ok(Minute(31)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checker;
mod confusion;
mod evidence;
mod exhaustive;
mod fraction;
mod generator;
mod goal;
#[allow(missing_docs)]
mod live;
mod patterns;
#[allow(missing_docs)]
mod planner;
mod proof;
mod ruled;
#[allow(missing_docs)]
mod ruled_generator;
mod slots;
#[allow(missing_docs)]
mod tricks;
mod worlds;

pub use checker::{Verdict, check};
pub(crate) use confusion::{Confusion, confusions, replies_within};
pub use evidence::{Fit, weigh};
pub use fraction::Fraction;
pub use generator::{Difficulty, Generated, generate};
pub(crate) use internal::*;
pub use planner::find_plan;
pub(crate) use proof::slowest_worlds;
pub use proof::{Counterexample, Failure, World, prove};
pub use worlds::MAX_WORLDS;

/// Live play, and what the game needs beside it, which the library does not promise yet.
pub(crate) mod internal {
    pub use super::checker::{check_from, odds};
    pub use super::evidence::{Seen, weigh_played};
    pub use super::live::{LiveMove, LiveSolver, MOST_MESSAGES, MOST_MINUTES, MOST_POSITIONS, Position};
    pub use super::planner::{Effort, Planning};
    pub use super::proof::prove_from;
    pub use super::ruled_generator::generate_with;
    pub use super::tricks::{Formula, Gap, Trick};
}
