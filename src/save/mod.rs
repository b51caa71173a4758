//! The save format and its store.

mod disk;
pub mod format;
mod migrations;
mod name;
mod replays;
mod shared_writer;
mod store;
mod tales;
mod writer;

pub use disk::read_plain_file;
pub use name::ProfileName;
pub use shared_writer::SharedWriter;
pub use store::{Folder, Loaded, Store};
pub use writer::{Report, Writer};

pub use crate::formats::{Recovery, SaveError};
