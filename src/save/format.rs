//! A profile as versioned JSON.
//!
//! Renaming or reshaping anything that a profile holds needs a new step in `migrations`, which raises [`VERSION`].

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::migrations::STEPS;
use crate::content::Content;
use crate::game::Profile;

pub const VERSION: u64 = STEPS.len() as u64 + 1;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unreadable {
    /// Written by a later version of the game, in this format.
    Newer(u64),
    /// The parser's words, or the part that is impossible and why.
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct File<P> {
    format: u64,
    profile: P,
}

pub fn encode(profile: &Profile) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(&File { format: VERSION, profile }).expect("a profile is plain data");
    bytes.push(b'\n');
    bytes
}

pub fn decode(bytes: &[u8], content: Content) -> Result<Profile, Unreadable> {
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    let profile: Profile = match format_of(bytes).map_err(damaged)? {
        VERSION => parse::<File<Profile>>(bytes).map_err(damaged)?.profile,
        older @ 1..VERSION => {
            let old = parse::<File<Value>>(bytes).map_err(damaged)?.profile;
            let migrated = STEPS[older as usize - 1..].iter().try_fold(old, |profile, step| step(profile));
            let profile = migrated.ok_or(Unreadable::Damaged("profile".to_owned()))?;
            // Reading it as text again saves building a second reader for every type in a profile.
            let text = serde_json::to_vec_pretty(&File { format: VERSION, profile }).map_err(damaged)?;
            parse::<File<Profile>>(&text).map_err(|error| Unreadable::Damaged(without_place(&error)))?.profile
        }
        0 => return Err(Unreadable::Damaged("format".to_owned())),
        newer => return Err(Unreadable::Newer(newer)),
    };
    profile.loaded_with(content).map_err(|flawed| Unreadable::Damaged(format!("profile.{flawed}")))
}

/// The lines of a migrated save are not those of the player's file.
fn without_place(error: &serde_json::Error) -> String {
    error.to_string().replace(&format!(" at line {} column {}", error.line(), error.column()), "")
}

pub(super) fn format_of(bytes: &[u8]) -> serde_json::Result<u64> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    parse::<Header>(bytes).map(|header| header.format)
}

fn parse<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    // Some editors add a byte order mark.
    serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes))
}
