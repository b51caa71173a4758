//! One figure for each of several neighbouring values of the monster's hp.
//!
//! No blow is smaller than such a run, so its positions do not depend on each other and are solved side by side.
//! The vectors are explicit, because a build that favours size neither unrolls nor widens a loop by itself.

use wide::f64x4;

pub(super) const LANES: usize = 16;
/// The reward of a choice that may not be taken.
pub(super) const FORBIDDEN: f64 = -1e30;

#[derive(Debug, Clone, Copy)]
pub(super) struct Lanes([f64x4; 4]);

/// One bit a lane.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct LaneSet(u16);

impl LaneSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);
}

impl Lanes {
    #[inline(always)]
    pub fn all(value: f64) -> Self {
        Self([four(value), four(value), four(value), four(value)])
    }

    pub fn each(&self) -> &[f64; LANES] {
        bytemuck::cast_ref(&self.0)
    }

    pub fn each_mut(&mut self) -> &mut [f64; LANES] {
        bytemuck::cast_mut(&mut self.0)
    }

    /// Adds each of `values` that `terms` names, times its weight.
    #[inline(always)]
    pub fn plus_weighted(mut self, terms: &[(f64, usize)], values: &[Self]) -> Self {
        for &(weight, index) in terms {
            self = self.with(&values[index], |sum, value| sum + value * four(weight));
        }
        self
    }

    #[inline(always)]
    pub fn max(self, other: &Self) -> Self {
        self.with(other, f64x4::fast_max)
    }

    #[inline(always)]
    pub fn below(self, other: &Self) -> LaneSet {
        let [a, b, c, d] = self.with(other, |own, other| own.simd_lt(other)).0;
        LaneSet((a.to_bitmask() | b.to_bitmask() << 4 | c.to_bitmask() << 8 | d.to_bitmask() << 12) as u16)
    }

    pub fn forbidding(mut self, lanes: LaneSet) -> Self {
        for (lane, value) in self.each_mut().iter_mut().enumerate() {
            if lanes.0 >> lane & 1 == 1 {
                *value = FORBIDDEN;
            }
        }
        self
    }

    #[inline(always)]
    pub fn with(self, other: &Self, combine: impl Fn(f64x4, f64x4) -> f64x4) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

/// `f64x4::splat` repeats its value in a loop, which such a build keeps.
#[inline(always)]
pub(super) fn four(value: f64) -> f64x4 {
    f64x4::from_array([value, value, value, value])
}
