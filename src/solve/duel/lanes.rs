//! One figure for each of several neighbouring values of the monster's hp.
//!
//! No blow is smaller than such a run, so its positions do not depend on each other and are solved side by side.
//! It only becomes vector code if all of it is inlined, also in the builds that tests use.

pub(super) const LANES: usize = 8;
/// The worth of a choice that may not be taken.
pub(super) const FORBIDDEN: f64 = -1e30;

#[derive(Debug, Clone, Copy)]
pub(super) struct Lanes(pub [f64; LANES]);

/// One bit a lane.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct LaneSet(u8);

impl LaneSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u8::MAX);

    /// The first `count` lanes, which must be fewer than all.
    #[inline(always)]
    pub fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }
}

impl Lanes {
    #[inline(always)]
    pub fn all(value: f64) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    pub fn at(cells: &[f64], start: usize) -> Self {
        Self(cells[start..start + LANES].try_into().expect("the slice is as long as the lanes"))
    }

    #[inline(always)]
    pub fn plus(self, weight: f64, other: Self) -> Self {
        self.with(other, |sum, value| sum + weight * value)
    }

    /// Adds each of `values` that `terms` names, times its weight.
    #[inline(always)]
    pub fn plus_weighted(self, terms: &[(f64, usize)], values: &[Self]) -> Self {
        terms.iter().fold(self, |sum, &(weight, index)| sum.plus(weight, values[index]))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        // `f64::max` also looks for NaN, which takes three times as long.
        self.with(other, |own, other| if own > other { own } else { other })
    }

    #[inline(always)]
    pub fn below(self, other: Self) -> LaneSet {
        LaneSet((0..LANES).fold(0, |bits, lane| bits | u8::from(self.0[lane] < other.0[lane]) << lane))
    }

    #[inline(always)]
    pub fn replacing(mut self, lanes: LaneSet, value: f64) -> Self {
        for (lane, own) in self.0.iter_mut().enumerate() {
            *own = if lanes.0 >> lane & 1 == 1 { value } else { *own };
        }
        self
    }

    #[inline(always)]
    pub fn with(mut self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = combine(*own, other);
        }
        self
    }
}
