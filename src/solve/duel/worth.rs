//! What a position is worth.

use std::ops::{Add, Mul, Sub};

use super::cycles::FORBIDDEN;

/// Actions whose win chances are this close are equally good.
pub(super) const TIE: f64 = 1e-9;

/// The chance to win, and the mean number of turns left.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Worth {
    pub win: f64,
    pub turns: f64,
}

impl Worth {
    pub const ONE_TURN: Self = Self { win: 0.0, turns: 1.0 };
    pub const BARRED: Self = Self { win: FORBIDDEN, turns: -FORBIDDEN };
}

impl Add for Worth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { win: self.win + other.win, turns: self.turns + other.turns }
    }
}

impl Sub for Worth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { win: self.win - other.win, turns: self.turns - other.turns }
    }
}

impl Mul<f64> for Worth {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { win: self.win * factor, turns: self.turns * factor }
    }
}
