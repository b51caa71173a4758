//! Bytes to rules types and back: plan, room and monster files.

mod decode;
mod error;
mod fields;
pub mod monster;
pub mod plan;
mod plan_words;
pub mod room;
mod save_error;

pub use decode::{MAX_FILE_BYTES, read_limited};
pub use error::{Expected, Fault, FileError, nearest};
pub use save_error::{Recovery, SaveError};
