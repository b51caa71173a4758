//! Proving plans, finding them, and making rooms that have one.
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
mod patterns;
#[doc(hidden)]
pub(crate) mod planner;
mod proof;
mod slots;
mod worlds;

pub use checker::{Verdict, check};
pub(crate) use confusion::{Confusion, confusions, replies_within};
pub(crate) use evidence::weigh_with_refusals;
pub use evidence::{Fit, weigh};
pub use fraction::Fraction;
pub use generator::{Difficulty, Generated, generate};
pub use planner::find_plan;
pub(crate) use planner::{Effort, Planning};

pub use proof::{Counterexample, Failure, prove};
pub use worlds::MAX_WORLDS;
