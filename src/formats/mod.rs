//! Bytes to rules types and back: plan, room and monster files.

mod decode;
mod error;
mod fields;
pub mod monster;
pub mod plan;
mod plan_words;
pub mod room;

pub use decode::{MAX_FILE_BYTES, read_limited};
pub use error::{Expected, Fault, FileError, nearest};
