//! The locked room: a watch, a phone, a padlock and codes of which one is right.
//!
//! ```
//! use griffinlock::rules::escape::{Code, Latch, Message, Padlock, Phone, Watch};
//! use griffinlock::rules::{Seed, Stream};
//!
//! let mut dice = Seed::from_text("cellar").dice(Stream::Rooms);
//! let right = Code::new(2).unwrap();
//! let (mut watch, mut phone, mut padlock) = (Watch::new(), Phone::new(right), Padlock::new(right));
//!
//! phone.send_message(right, &watch, &mut dice)?;
//! watch.wait(40);
//! assert_eq!(phone.check_message(&watch), Message::RightCode);
//! assert_eq!(padlock.open(right, &watch), Latch::Open);
//! # Ok::<(), griffinlock::rules::escape::Refused>(())
//! ```

mod code;
mod codes;
mod padlock;
mod phone;
mod plan;
mod room;
mod rules;
mod watch;

pub use code::Code;
pub use codes::Codes;
pub use padlock::{Latch, Padlock, Side};
pub(crate) use phone::may_send;
pub use phone::{Message, Phone, Refused};
pub use plan::{Plan, PlanError, Row, RowFault, Step};
pub use room::{Room, RoomError, RoomField, RoomNumbers};
pub use rules::{Channel, Dark, RoomRules, Rule, RuleSet, Service};
pub use watch::{Minute, Watch};
