//! The room's one source of time.

use std::fmt;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// Minutes elapsed since the door was locked, from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Minute(pub u32);

impl Minute {
    /// How many minutes lie between `earlier` and this one; 0 if it is not earlier.
    pub fn since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<u32> for Minute {
    type Output = Self;

    fn add(self, minutes: u32) -> Self {
        Self(self.0.saturating_add(minutes))
    }
}

impl fmt::Display for Minute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The watch that the phone and the padlock take their time from.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Watch {
    elapsed: Minute,
}

impl Watch {
    /// A watch that reads 1.
    pub fn new() -> Self {
        Self::default()
    }

    /// A watch that shows this many minutes elapsed.
    pub fn at(elapsed: Minute) -> Self {
        Self { elapsed }
    }

    /// What the dial reads: 1 when the watch is made.
    pub fn time(&self) -> u32 {
        (self.elapsed + 1).0
    }

    /// The minute as plans and screens count it: `time - 1`.
    pub fn elapsed(&self) -> Minute {
        self.elapsed
    }

    /// Lets `minutes` pass.
    pub fn wait(&mut self, minutes: u32) {
        self.elapsed = self.elapsed + minutes;
    }
}
