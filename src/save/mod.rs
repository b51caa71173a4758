//! The save format and its store.

pub mod format;
mod name;
mod store;
mod writer;

pub use name::ProfileName;
pub use store::{Folder, Store};
pub use writer::Writer;

pub use crate::formats::{Recovery, SaveError};
