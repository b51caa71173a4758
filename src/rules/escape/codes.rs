//! Some of a room's codes: those that a text names, or those that open the padlock.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Code;

/// One or more codes from 1 to 16. They are written as `1+3`, and stored as a number or a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Codes(u16);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    One(Code),
    Several(Vec<Code>),
}

impl Codes {
    /// These codes together. It is `None` if there are none, or one is named twice.
    pub fn of(codes: impl IntoIterator<Item = Code>) -> Option<Self> {
        let add =
            |bits: u16, code: Code| Some(bits | 1u16.checked_shl(code.index() as u32).filter(|bit| bits & bit == 0)?);
        Self::from_bits(codes.into_iter().try_fold(0, add)?)
    }

    /// This code alone.
    pub fn one(code: Code) -> Self {
        Self(1 << code.index())
    }

    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        (bits != 0).then_some(Self(bits))
    }

    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    /// Its codes, in rising order.
    pub fn iter(self) -> impl Iterator<Item = Code> + Clone {
        (self.first().index()..=self.last().index()).map(Code::from_index).filter(move |&code| self.has(code))
    }

    /// How many codes it has.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Its lowest code.
    pub fn first(self) -> Code {
        Code::from_index(self.0.trailing_zeros() as usize)
    }

    /// Its highest code.
    pub fn last(self) -> Code {
        Code::from_index(self.0.ilog2() as usize)
    }

    /// Whether this is one of its codes.
    pub fn has(self, code: Code) -> bool {
        self.0.checked_shr(code.index() as u32).is_some_and(|bits| bits & 1 == 1)
    }

    /// Whether they have a code in common.
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl From<Code> for Codes {
    fn from(code: Code) -> Self {
        Self::one(code)
    }
}

impl fmt::Display for Codes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().join("+"))
    }
}

impl From<Codes> for Stored {
    fn from(codes: Codes) -> Self {
        if codes.count() == 1 { Self::One(codes.first()) } else { Self::Several(codes.iter().collect()) }
    }
}

impl TryFrom<Stored> for Codes {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let codes = match stored {
            Stored::One(code) => Self::of([code]),
            Stored::Several(codes) => Self::of(codes),
        };
        codes.ok_or("expected different codes from 1 to 16")
    }
}
