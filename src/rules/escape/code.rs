//! One of a room's codes.

use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// A code, known by its number. Codes are numbered from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Code(NonZeroU8);

impl Code {
    /// The most codes that a room has.
    pub const MOST: u32 = 16;

    /// The code with this number, if it is from 1 to [`Self::MOST`].
    pub fn new(number: u32) -> Option<Self> {
        (1..=Self::MOST).contains(&number).then(|| Self::from_index(number as usize - 1))
    }

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        self.0.get().into()
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

impl TryFrom<u32> for Code {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a code is from 1 to 16")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
