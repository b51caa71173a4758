//! Tales: other people's adventures, played beside the campaign. They neither take from it nor pay into it.

mod open;
mod outline;
mod solved;
mod tuning;

use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use self::open::InHand;
use self::outline::TrialMark;
use super::{Flaw, Refusal, Stars};
use crate::content::TaleId;
use crate::rules::{Seed, is_default};

pub use self::open::OpenTale;
pub use self::outline::Outline;
pub use self::solved::{FightProof, SolvedChapter, SolvedTale};
pub use self::tuning::{RoomReport, Warning};

pub const MOST_TALES: usize = 500;
/// Only the tales that were played last keep a room or a fight in progress.
const MOST_IN_PROGRESS: usize = 50;
const MOST_EARLIER_STARS: usize = 400;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShelvedTale {
    /// That of its latest text.
    pub id: TaleId,
    pub stars: TaleStars,
    /// A tale from a save of an earlier release has none, until its text has been read again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outline: Option<Outline>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_played: Option<Date>,
    /// The stars of rooms and fights that its latest text lacks. They come back with any text that has those again.
    #[serde(default, skip_serializing_if = "is_default")]
    earlier_stars: Vec<(TrialMark, Stars)>,
    #[serde(default, skip_serializing_if = "is_default")]
    in_progress: Option<Box<InHand>>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tales {
    /// The tales that were open before, the latest first. Their texts lie beside the save, so that it stays small.
    shelved: Vec<ShelvedTale>,
    pub(super) open: Option<OpenTale>,
    /// These two belong to the open tale, and mean what they do in [`ShelvedTale`].
    #[serde(default, skip_serializing_if = "is_default")]
    last_played: Option<Date>,
    #[serde(default, skip_serializing_if = "is_default")]
    earlier_stars: Vec<(TrialMark, Stars)>,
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

    /// Every tale that has been opened, the latest first.
    pub fn all(&self) -> impl Iterator<Item = ShelvedTale> + '_ {
        self.open_as_shelved().into_iter().chain(self.shelved.iter().cloned())
    }

    pub fn last_played(&self) -> Option<Date> {
        self.last_played
    }

    /// The stars that were earned in rooms and fights which the open tale's latest draft no longer has.
    pub fn stars_put_aside(&self) -> usize {
        self.earlier_stars.iter().map(|(_, stars)| stars.count()).sum()
    }

    /// The tales whose texts must be read before a new draft can be known for one of them.
    pub fn without_outlines(&self) -> impl Iterator<Item = TaleId> + '_ {
        self.shelved.iter().filter(|it| it.outline.is_none()).map(|it| it.id)
    }

    pub(super) fn add_outlines(&mut self, outlines: Vec<(TaleId, Outline)>) {
        for (id, outline) in outlines {
            self.shelved.iter_mut().filter(|it| it.id == id).for_each(|it| it.outline = Some(outline.clone()));
        }
    }

    pub(super) fn note_date(&mut self, today: Date) {
        self.last_played = Some(today);
    }

    /// It takes the place of every earlier draft on the shelf. With `is_reloaded`, the open tale is one whatever it was called.
    pub(super) fn begin(&mut self, tale: SolvedTale, is_reloaded: bool, seed: Seed) -> Result<(), Refusal> {
        if let Some(open) = self.open.as_mut().filter(|it| it.tale.id == tale.id) {
            open.solved_again(tale);
            return Ok(());
        }
        let (outline, reloaded) =
            (Outline::of_solved(&tale), self.open.as_ref().filter(|_| is_reloaded).map(|it| it.tale.id));
        let known_as = [outline.identity, outline.identity_by_title()];
        let is_a_draft = |it: &ShelvedTale| {
            it.id == tale.id
                || Some(it.id) == reloaded
                || it.outline.as_ref().is_some_and(|old| known_as.contains(&old.identity))
        };
        let (drafts, mut others): (Vec<_>, Vec<_>) = self.all().partition(is_a_draft);
        if drafts.is_empty() && others.len() >= MOST_TALES {
            return Err(Refusal::TooManyTales);
        }
        others.iter_mut().skip(MOST_IN_PROGRESS).for_each(|it| it.in_progress = None);

        let mut earned = drafts.iter().flat_map(ShelvedTale::earned).collect_vec();
        let mut stars = drafts.iter().find(|it| it.id == tale.id).map(|it| it.stars.clone()).unwrap_or_default();
        for (mark, best) in earned.extract_if(.., |(mark, _)| outline.marks.contains(&Some(*mark))) {
            stars.raise(outline.marks.iter().position(|&it| it == Some(mark)).unwrap_or(0), best);
        }
        earned.truncate(MOST_EARLIER_STARS);

        self.openings = self.openings.wrapping_add(1);
        let mut open = OpenTale::new(tale, stars, seed.part(self.openings));
        if let Some(draft) = drafts.first() {
            let in_hand = self.open.as_ref().filter(|it| it.tale.id == draft.id).map(OpenTale::in_hand);
            if let Some(in_hand) = in_hand.or_else(|| draft.in_progress.as_deref().cloned()) {
                open.resume(in_hand);
            }
        }
        (self.shelved, self.open, self.earlier_stars) = (others, Some(open), earned);
        self.last_played = drafts.first().and_then(|it| it.last_played);
        Ok(())
    }

    pub(super) fn remove(&mut self, id: TaleId) {
        self.shelved.retain(|it| it.id != id);
        if self.open.take_if(|it| it.tale.id == id).is_some() {
            (self.last_played, self.earlier_stars) = (None, Vec::new());
        }
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        self.shelved.iter().filter_map(|it| it.in_progress.as_deref()).try_for_each(InHand::check)?;
        self.open.as_ref().map_or(Ok(()), OpenTale::check)
    }

    fn open_as_shelved(&self) -> Option<ShelvedTale> {
        let open = self.open.as_ref()?;
        Some(ShelvedTale {
            id: open.tale.id,
            stars: open.stars.clone(),
            outline: Some(Outline::of_solved(&open.tale)),
            last_played: self.last_played,
            earlier_stars: self.earlier_stars.clone(),
            in_progress: Some(open.in_hand()).filter(InHand::is_under_way).map(Box::new),
        })
    }
}

impl ShelvedTale {
    fn earned(&self) -> Vec<(TrialMark, Stars)> {
        let marks = self.outline.iter().flat_map(|outline| outline.marks.iter().enumerate());
        let own = marks.filter_map(|(place, mark)| Some(((*mark)?, self.stars.get(place))));
        own.chain(self.earlier_stars.iter().copied()).filter(|&(_, stars)| stars > Stars::NONE).collect()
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
