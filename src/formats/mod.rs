//! Bytes to rules types and back: plan, room and monster files.

mod decode;
mod error;
mod fields;
pub mod monster;
pub mod plan;
pub mod room;
pub mod room_code;
mod save_error;
pub mod tale;
pub mod typed;
pub mod typed_path;
pub mod words;

pub use decode::{MAX_FILE_BYTES, decode, read_limited};
pub use error::{Expected, Fault, FileError, nearest};
pub use fields::line_at;
pub use save_error::{Recovery, SaveError};
