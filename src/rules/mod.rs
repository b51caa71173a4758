//! The three rule sets: the room, the packs and the duel.
//!
//! Nothing here reads a clock, a file or ambient randomness. Time is an [`escape::Watch`] and chance is any
//! [`rand::Rng`], usually the [`Dice`] of a [`Seed`].

mod dice;
pub mod duel;
#[allow(missing_docs, reason = "most variants are named after the figure that they change")]
pub(crate) mod effects;
pub mod escape;
pub mod packs;

pub use dice::{Dice, Seed, Stream};
pub(crate) use dice::{Odds, below, between};

/// A stored field that is seldom used is left out at its default, which keeps saves short.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
