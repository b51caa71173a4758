//! A profile as versioned JSON.
//!
//! Renaming or reshaping anything that a profile holds needs a new [`VERSION`] and a migration in [`decode`].

use serde::{Deserialize, Serialize};

use crate::game::Profile;

pub const VERSION: u64 = 1;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unreadable {
    /// Written by a later version of the game, in this format.
    Newer(u64),
    /// The parser's words, or the name of the part that is impossible.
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

pub fn decode(bytes: &[u8]) -> Result<Profile, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    // Some editors add a byte order mark.
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    match serde_json::from_slice::<File<Profile>>(bytes) {
        Ok(File { format: VERSION, profile }) => match profile.impossible_part() {
            Some(part) => Err(Unreadable::Damaged(format!("profile.{part}"))),
            None => Ok(profile),
        },
        other => Err(match serde_json::from_slice::<Header>(bytes) {
            Ok(Header { format }) if format > VERSION => Unreadable::Newer(format),
            _ => Unreadable::Damaged(other.err().map_or_else(|| "format".to_owned(), |error| error.to_string())),
        }),
    }
}
