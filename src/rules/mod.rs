//! The three rule sets: the room, the packs and the duel.
//!
//! Nothing here reads a clock, a file or ambient randomness. Time is an [`escape::Watch`] and chance is any
//! [`rand::Rng`], usually the [`Dice`] of a [`Seed`].

mod dice;
pub mod duel;
#[allow(missing_docs, reason = "only reached through `internal`")]
pub(crate) mod effects;
pub mod escape;
pub mod packs;

pub use dice::{Dice, Seed, Stream};
pub(crate) use dice::{Odds, below, between};

/// A field that a later release added is left out at its default, so that released values are written as before.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
