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
#[allow(missing_docs)]
mod codes;
#[allow(missing_docs)]
mod line;
#[allow(missing_docs)]
mod lock;
mod padlock;
mod phone;
mod plan;
mod room;
#[allow(missing_docs)]
mod rules;
#[allow(missing_docs)]
mod timetable;
mod watch;

pub(crate) use self::internal::*;
pub use code::Code;
pub use padlock::{Latch, Padlock};
pub use phone::{Message, Phone, Refused};
pub use plan::{Plan, PlanError, Row, RowFault, Step};
pub use room::{Room, RoomError, RoomField, RoomNumbers};
pub use watch::{Minute, Watch};

/// The rules beyond the classic ones, which the library does not promise yet.
pub(crate) mod internal {
    pub use super::codes::Codes;
    pub use super::line::{Line, may_send};
    pub use super::lock::{Lock, Side, Tried};
    pub use super::rules::{Channel, Dark, RoomRules, Rule, RuleSet, Service};
    pub use super::timetable::{Deed, DeedKind, Timetable};
}
