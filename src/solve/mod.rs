//! Exact answers over the rules. Nothing here samples.

mod cancel;
pub mod duel;
pub mod escape;
pub mod packs;

pub use cancel::{Cancel, Unsolved};
