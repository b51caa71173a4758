//! All words, in both languages. The messages themselves are Fluent files under `assets/text`.

mod arg;
mod ascii;
mod bundle;
mod catalogue;
mod duel;
mod effects;
mod errors;
mod escape;
mod forecast;
mod hunt;
mod hunt_review;
mod items;
mod locale;
mod log;
mod plain;
mod puzzles;
mod reasoning;
mod review;
mod sums;
mod tale;
mod vocabulary;

pub use arg::{Arg, AsArg};
pub use ascii::ascii_stand_in;
pub(crate) use bundle::t;
pub use bundle::{COMMAND_MARK, KeyName, Text, name_keys};
pub use catalogue::Caption;
pub use locale::{garbles_letters, needs_ascii, prints_ascii, spoken};
pub use log::Voice;
pub use plain::{inert, is_inert, quoted};
pub use vocabulary::Vocabulary;

/// Something that can be put into the player's language.
pub trait Say {
    fn say(&self, text: Text) -> String;
}
