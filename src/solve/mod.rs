//! Exact answers over the rules. Only the typical course of a fight and the one-turn player's wins come from seeded play.

mod cancel;
pub mod duel;
pub mod escape;
pub mod packs;

pub use cancel::{Cancel, Unsolved};
