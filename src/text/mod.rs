//! All words, in both languages. The messages themselves are Fluent files under `assets/text`.

mod bundle;
mod duel;
mod errors;
mod escape;
mod items;
mod plain;

pub(crate) use bundle::t;
pub use bundle::{Arg, Text};
pub use duel::Voice;
pub use plain::{inert, is_inert, quoted};

/// Something that can be put into the player's language.
pub trait Say {
    fn say(&self, text: Text) -> String;
}
