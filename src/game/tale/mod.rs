//! Tales: other people's adventures, played beside the campaign. They neither take from it nor pay into it.

mod open;
mod solved;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::open::OpenTale;
pub use self::solved::{FightProof, SolvedChapter, SolvedTale};
use super::{Flaw, Refusal, Stars};
use crate::content::TaleId;
use crate::rules::Seed;

pub const MOST_TALES: usize = 500;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tales {
    /// The stars of the tales that were open before. Their texts lie beside the save, so that it stays small.
    shelved: BTreeMap<TaleId, TaleStars>,
    pub(super) open: Option<OpenTale>,
    /// Each opening has dice of its own.
    openings: u64,
}

/// For each chapter, its room's and its fight's. They are stored as a row of digits.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TaleStars(Vec<Stars>);

impl Tales {
    pub fn open(&self) -> Option<&OpenTale> {
        self.open.as_ref()
    }

    /// Every tale that has been opened, with its stars. The latest comes first.
    pub fn all(&self) -> impl Iterator<Item = (TaleId, &TaleStars)> {
        self.open.iter().map(|it| (it.tale.id, &it.stars)).chain(self.shelved.iter().map(|(&id, stars)| (id, stars)))
    }

    /// One that is open already goes on where it stood.
    pub(super) fn begin(&mut self, tale: SolvedTale, seed: Seed) -> Result<(), Refusal> {
        if let Some(open) = self.open.as_mut().filter(|it| it.tale.id == tale.id) {
            open.solved_again(tale);
            return Ok(());
        }
        if self.all().count() >= MOST_TALES && !self.shelved.contains_key(&tale.id) {
            return Err(Refusal::TooManyTales);
        }
        let stars = self.shelved.remove(&tale.id).unwrap_or_default();
        self.openings = self.openings.wrapping_add(1);
        let before = self.open.replace(OpenTale::new(tale, stars, seed.part(self.openings)));
        self.shelved.extend(before.map(|it| (it.tale.id, it.stars)));
        Ok(())
    }

    /// Unchanged rooms and fights keep their stars. The old draft stays on the shelf only if some would be lost.
    pub(super) fn reload(&mut self, tale: SolvedTale, seed: Seed) -> Result<(), Refusal> {
        let old = self.open.clone().ok_or(Refusal::NoTale)?;
        self.begin(tale, seed)?;
        if self.open.as_mut().filter(|it| it.tale.id != old.tale.id).is_some_and(|new| new.succeed(&old)) {
            self.shelved.remove(&old.tale.id);
        }
        Ok(())
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        self.open.as_ref().map_or(Ok(()), OpenTale::check)
    }
}

impl TaleStars {
    pub fn total(&self) -> usize {
        self.0.iter().map(|stars| stars.count()).sum()
    }

    fn get(&self, place: usize) -> Stars {
        self.0.get(place).copied().unwrap_or_default()
    }

    fn raise(&mut self, place: usize, stars: Stars) {
        self.0.resize(self.0.len().max(place + 1), Stars::NONE);
        self.0[place] = self.0[place].max(stars);
    }
}

impl TryFrom<String> for TaleStars {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        digits
            .bytes()
            .map(|digit| Stars::try_from(usize::from(digit.wrapping_sub(b'0'))))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl From<TaleStars> for String {
    fn from(stars: TaleStars) -> Self {
        stars.0.iter().map(|stars| stars.count().to_string()).collect()
    }
}
