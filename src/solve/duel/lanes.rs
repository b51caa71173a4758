//! One figure for each of several neighbouring values of the monster's hp.
//!
//! No blow is smaller than such a run, so its positions do not depend on each other and are solved side by side.
//! The vector code is spelled out and inlined, so that the solver is fast in the builds that tests use too.

use wide::f64x8;

pub(super) const LANES: usize = 8;
/// The worth of a choice that may not be taken.
pub(super) const FORBIDDEN: f64 = -1e30;

const NUMBERS: [f64; LANES] = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0];

#[derive(Debug, Clone, Copy)]
pub(super) struct Lanes(pub [f64; LANES]);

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
        Self((f64x8::from_array(self.0) + f64x8::from_array(other.0) * weight).to_array())
    }

    /// Adds each of `values` that `terms` names, times its weight.
    #[inline(always)]
    pub fn plus_weighted(mut self, terms: &[(f64, usize)], values: &[Self]) -> Self {
        for &(weight, index) in terms {
            self = self.plus(weight, values[index]);
        }
        self
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(f64x8::from_array(self.0).fast_max(f64x8::from_array(other.0)).to_array())
    }

    #[inline(always)]
    pub fn forbidden_where_below(self, chance: Self, least: Self) -> Self {
        let is_below = f64x8::from_array(chance.0).simd_lt(f64x8::from_array(least.0));
        Self((f64x8::from_array(self.0) + (is_below & f64x8::splat(FORBIDDEN))).to_array())
    }

    /// Whatever is smaller than `least` becomes 0.
    #[inline(always)]
    pub fn flushed(self, least: f64) -> Self {
        let values = f64x8::from_array(self.0);
        Self((values & values.abs().simd_gt(f64x8::splat(least))).to_array())
    }

    #[inline(always)]
    pub fn put(self, cells: &mut [f64], start: usize) {
        cells[start..start + LANES].copy_from_slice(&self.0);
    }

    /// The rest come from `other`.
    #[inline(always)]
    pub fn keeping_first(self, count: usize, other: Self) -> Self {
        let kept = f64x8::from_array(NUMBERS).simd_lt(f64x8::splat(count as f64));
        self.with(other, |own, other| kept.select(own, other))
    }

    #[inline(always)]
    pub fn with(self, other: Self, combine: impl Fn(f64x8, f64x8) -> f64x8) -> Self {
        Self(combine(f64x8::from_array(self.0), f64x8::from_array(other.0)).to_array())
    }
}
