//! Which hunt a player asked for, and what it takes to get there.

use itertools::Itertools;
use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use crate::content::{EditionNumber, Rank, SchoolId};
use crate::game::{Command, Mode, Profile, ProfileCommand};
use crate::rules::Seed;

/// All that decides a hunt, but for its commands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HuntStart {
    pub seed: String,
    pub rank: Rank,
    pub edition: EditionNumber,
    /// Without one, it is the edition's first, if it has any.
    pub school: Option<SchoolId>,
}

/// Whatever is left out is that of the hunt in progress, if there is one.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HuntRequest {
    pub seed: Option<String>,
    pub rank: Option<Rank>,
    pub edition: Option<EditionNumber>,
    pub school: Option<SchoolId>,
}

impl HuntRequest {
    /// The same for everyone on one UTC date.
    pub fn daily_seed(date: Date) -> String {
        format!("daily-{date}")
    }

    /// Six letters that can be said aloud, and two digits.
    pub fn fresh_seed(Seed(mut luck): Seed) -> String {
        let (consonants, vowels, digits) = ("bdfgklmnprstvz", "aeiou", "0123456789");
        let pick = |letters: &str| {
            let letter = letters.as_bytes()[(luck % letters.len() as u64) as usize];
            luck /= letters.len() as u64;
            char::from(letter)
        };
        String::from_iter([consonants, vowels, consonants, vowels, consonants, vowels, "-", digits, digits].map(pick))
    }

    /// It resumes the hunt in progress if that is the one wished for. Otherwise it starts one, which is refused until
    /// the one in progress has been abandoned.
    pub fn command(&self, profile: &Profile, luck: Seed) -> Command {
        let is_asked_for = profile.hunt_in_progress().is_some_and(|hunt| {
            self.seed.as_ref().is_none_or(|seed| tidy(seed) == tidy(hunt.seed()))
                && self.rank.is_none_or(|rank| rank == hunt.rank())
                && self.edition.is_none_or(|edition| edition == hunt.edition)
                && self.school.is_none_or(|school| Some(school) == hunt.school())
        });
        if is_asked_for {
            return Command::Profile(ProfileCommand::Switch(Mode::Hunt));
        }
        let seed = self.seed.as_deref().map_or_else(|| Self::fresh_seed(luck), tidy);
        Command::Profile(ProfileCommand::StartHunt(HuntStart {
            seed,
            rank: self.rank.unwrap_or(Rank::FIRST),
            edition: self.edition.unwrap_or(profile.content().newest_edition()),
            school: self.school,
        }))
    }
}

/// Seeds that look alike are one seed: spaces are evened out, invisible marks dropped, and letters composed.
fn tidy(seed: &str) -> String {
    let visible: String = seed.replace(crate::formats::typed::is_invisible, "").nfc().collect();
    let is_space = |c: char| c.is_whitespace() && !c.is_control();
    visible.trim().split(is_space).filter(|word| !word.is_empty()).join(" ")
}
