//! Seeds and the few ways in which the rules draw on a generator.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use smallvec::{SmallVec, smallvec};

/// The game's generator: the same on every platform, and it can be saved.
pub type Dice = Xoshiro256PlusPlus;

/// Where a run's luck comes from. Any text is a seed.
///
/// ```
/// use griffinlock::rules::{Seed, Stream};
///
/// assert_eq!(Seed::from_text("toss a coin").dice(Stream::Packs), Seed::from_text("toss a coin").dice(Stream::Packs));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub u64);

/// Each part of the game has its own dice, so playing one never changes the luck of another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stream {
    /// Right codes and reply minutes.
    Rooms = 1,
    /// Cards.
    Packs = 2,
    /// Blows and the monsters' moves.
    Duels = 3,
    /// The numbers of generated rooms.
    Generator = 4,
    /// A hunt's map.
    Map = 5,
}

impl Seed {
    /// Hashes the text with 64-bit FNV-1a, which is fixed for good.
    pub fn from_text(text: &str) -> Self {
        Self(
            text.bytes()
                .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)),
        )
    }

    /// A seed of its own for each numbered part of a run, so that no part's luck depends on another's.
    pub(crate) fn part(self, number: u64) -> Self {
        Self(Dice::seed_from_u64(self.0 ^ number.wrapping_mul(0x9e37_79b9_7f4a_7c15)).next_u64())
    }

    /// Fresh dice for one part of the game.
    pub fn dice(self, stream: Stream) -> Dice {
        Dice::seed_from_u64(self.0 ^ (stream as u64).wrapping_mul(0xd134_2543_de82_ef95))
    }
}

/// A uniform number under `bound`, from exactly one draw.
///
/// Seeds must give the same results in every release, and `rand` may change how it samples a range. The bias is
/// below `bound / 2^64`.
pub(crate) fn below(rng: &mut impl Rng, bound: usize) -> usize {
    ((u128::from(rng.next_u64()) * bound as u128) >> 64) as usize
}

/// A uniform number from `low` to `high`, both included. A certain result costs no draw.
pub(crate) fn between(rng: &mut impl Rng, low: u32, high: u32) -> u32 {
    if high <= low { low } else { low + below(rng, (high - low) as usize + 1) as u32 }
}

/// Weighted outcomes, which play draws from and the solvers sum over. At least one weight must be positive.
#[derive(Debug, Clone)]
pub(crate) struct Odds<T>(SmallVec<[(u32, T); 4]>);

impl<T: Copy> Odds<T> {
    pub fn certain(outcome: T) -> Self {
        Self(smallvec![(1, outcome)])
    }

    pub fn of(outcomes: impl IntoIterator<Item = (u32, T)>) -> Self {
        Self(outcomes.into_iter().filter(|&(weight, _)| weight > 0).collect())
    }

    pub fn draw(&self, rng: &mut impl Rng) -> T {
        let mut roll = if self.0.len() == 1 { 0 } else { between(rng, 0, self.total() - 1) };
        for &(weight, outcome) in &self.0 {
            if roll < weight {
                return outcome;
            }
            roll -= weight;
        }
        unreachable!("the roll is below the total weight")
    }

    pub fn chances(&self) -> impl Iterator<Item = (f64, T)> + '_ {
        let total = f64::from(self.total());
        self.0.iter().map(move |&(weight, outcome)| (f64::from(weight) / total, outcome))
    }

    pub fn outcomes(&self) -> impl Iterator<Item = T> + '_ {
        self.0.iter().map(|&(_, outcome)| outcome)
    }

    pub fn weights(&self) -> impl Iterator<Item = (u32, T)> + '_ {
        self.0.iter().copied()
    }

    /// Follows each outcome with more. The weights that `then` gives must always have the same sum.
    pub fn and_then<U: Copy, I: IntoIterator<Item = (u32, U)>>(&self, then: impl Fn(T) -> I) -> Odds<U> {
        let scaled = |(weight, outcome)| then(outcome).into_iter().map(move |(share, next)| (weight * share, next));
        Odds::of(self.weights().flat_map(scaled))
    }

    pub fn total(&self) -> u32 {
        self.0.iter().map(|&(weight, _)| weight).sum()
    }
}
