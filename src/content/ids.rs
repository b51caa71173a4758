//! The names by which content is known, in files, in commands and in saves.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

const LONGEST: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("an id is 1 to {LONGEST} small Latin letters, digits and dashes")]
pub struct BadId;

fn checked(id: &str) -> Result<ArrayString<LONGEST>, BadId> {
    let is_plain = id.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
    ArrayString::from(id).ok().filter(|_| is_plain && !id.is_empty()).ok_or(BadId)
}

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(ArrayString<LONGEST>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl FromStr for $name {
            type Err = BadId;

            fn from_str(id: &str) -> Result<Self, BadId> {
                checked(id).map(Self)
            }
        }

        impl TryFrom<String> for $name {
            type Error = BadId;

            fn try_from(id: String) -> Result<Self, BadId> {
                id.parse()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }
    )*};
}

ids!(MonsterId, RoomId, CharmId, PotionId, EventId, TraitId, PowerId, SchoolId, TaleId);

impl MonsterId {
    /// It has no file, since it is part of the classic rules.
    pub(super) const GRIFFIN: &str = "griffin";
}
