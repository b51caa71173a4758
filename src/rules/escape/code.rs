//! One of a room's codes.

use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// A code, known by its number. Codes are numbered from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Code(NonZeroU8);

impl Code {
    /// The code with this number, if it is from 1 to 255.
    pub fn new(number: u32) -> Option<Self> {
        u8::try_from(number).ok().and_then(NonZeroU8::new).map(Self)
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

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
