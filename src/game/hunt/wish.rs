//! Which hunt a player asked for, and what it takes to get there.

use jiff::civil::Date;

use super::Rank;
use crate::game::{Command, Mode, Profile};
use crate::rules::Seed;

/// Whatever is left out is that of the hunt in progress, if there is one.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HuntWish {
    pub seed: Option<String>,
    pub rank: Option<Rank>,
}

impl HuntWish {
    /// The same for everyone on one UTC date.
    pub fn daily_seed(date: Date) -> String {
        format!("daily-{date}")
    }

    /// Six letters that can be said aloud, and two digits.
    pub fn fresh_seed(Seed(mut luck): Seed) -> String {
        let (consonants, vowels, digits) = ("bdfgklmnprstvz", "aeiou", "0123456789");
        let mut pick = |letters: &str| {
            let letter = letters.as_bytes()[(luck % letters.len() as u64) as usize];
            luck /= letters.len() as u64;
            char::from(letter)
        };
        [consonants, vowels, consonants, vowels, consonants, vowels, "-", digits, digits]
            .map(&mut pick)
            .iter()
            .collect()
    }

    /// It resumes the hunt in progress if that is the one wished for. Otherwise it starts one, which is refused until
    /// the one in progress has been abandoned.
    pub fn command(&self, profile: &Profile, luck: Seed) -> Command {
        let in_progress = profile.latest_hunt().filter(|hunt| hunt.outcome().is_none());
        let is_wished = in_progress.is_some_and(|hunt| {
            self.seed.as_ref().is_none_or(|seed| seed == hunt.seed())
                && self.rank.is_none_or(|rank| rank == hunt.rank())
        });
        if is_wished {
            return Command::Switch(Mode::Hunt);
        }
        let seed = self.seed.clone().unwrap_or_else(|| Self::fresh_seed(luck));
        Command::StartHunt { seed, rank: self.rank.unwrap_or(Rank::FIRST) }
    }
}
