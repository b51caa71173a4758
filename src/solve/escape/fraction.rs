//! Exact chances and means.

use std::fmt;

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::ToPrimitive;

/// A fraction in lowest terms. It is shown as `29/33`, or as `44` when whole.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fraction(pub(super) Ratio<BigUint>);

impl Fraction {
    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::NAN)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
