//! One figure for each of several neighbouring values of the monster's hp.
//!
//! No blow is smaller than such a run, so its positions do not depend on each other and are solved side by side.
//! The vector code is spelled out and inlined, so that the solver is fast in the builds that tests use too.

use wide::f64x8;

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
    pub fn below(self, other: Self) -> LaneSet {
        LaneSet(f64x8::from_array(self.0).simd_lt(f64x8::from_array(other.0)).to_bitmask() as u8)
    }

    /// Whatever is smaller than `least` becomes 0.
    #[inline(always)]
    pub fn flushed(self, least: f64) -> Self {
        let values = f64x8::from_array(self.0);
        Self((values & values.abs().simd_gt(f64x8::splat(least))).to_array())
    }

    #[inline(always)]
    pub fn replacing(self, lanes: LaneSet, value: f64) -> Self {
        let chosen = f64x8::from_array(MASKS[usize::from(lanes.0)]);
        Self(chosen.select(f64x8::splat(value), f64x8::from_array(self.0)).to_array())
    }

    #[inline(always)]
    pub fn with(self, other: Self, combine: impl Fn(f64x8, f64x8) -> f64x8) -> Self {
        Self(combine(f64x8::from_array(self.0), f64x8::from_array(other.0)).to_array())
    }
}

/// For each set, all bits in its lanes and none in the others.
static MASKS: [[f64; LANES]; 1 << LANES] = {
    let (mut masks, mut at) = ([[0.0; LANES]; _], 0);
    while at < masks.len() * LANES {
        let (set, lane) = (at / LANES, at % LANES);
        masks[set][lane] = f64::from_bits(if set >> lane & 1 == 1 { u64::MAX } else { 0 });
        at += 1;
    }
    masks
};
