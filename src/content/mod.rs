//! Everything under `assets`, as one value that is passed to whatever needs it.
//!
//! Each part is read when it is first asked for, so a frame waits only for what it shows. [`Content::checked`] reads
//! it all at once, and a test does that for the built-in content.

mod art;
mod campaign;
mod check;
mod edition;
mod hints;
mod ids;
mod layout;
mod shelf;
mod tales;
mod venues;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

pub use self::art::{Sheet, Sprite};
use self::campaign::CampaignFile;
pub use self::campaign::{BookTerms, Chapter, ChapterNumber, FightLesson, ListedRoom, RoomLesson, Species};
pub use self::edition::{ACTS, Act, ActMaps, Charm, Edition, EditionNumber, MapKind, MonsterPool, Rank, School};
pub use self::hints::{Factor, Hints, LAIR_PAIRS, Particular, Weights, Worths};
pub use self::ids::{CharmId, EventId, MonsterId, PotionId, PowerId, RoomId, SchoolId, TaleId, TraitId};
pub use self::layout::{LANES, Layout, Roads, STEPS, Site};
pub use self::shelf::ContentError;
use self::shelf::{Files, Shelf};
pub use self::tales::{Book, BookRoom};
pub use self::venues::{Coins, Gamble, Goods, Price, Stock, Venue};
use crate::formats::monster::MonsterFile;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// It is cheap to copy, and lasts as long as the program.
#[derive(Clone, Copy)]
pub struct Content(&'static Parts);

struct Parts {
    files: Files,
    campaign: OnceLock<CampaignFile>,
    books: [OnceLock<Vec<BookRoom>>; 2],
    monsters: Shelf<MonsterId, MonsterFile>,
    rooms: Shelf<RoomId, ListedRoom>,
    editions: Shelf<EditionNumber, Edition>,
    sheets: [OnceLock<BTreeMap<&'static str, art::UnreadSprite>>; Sheet::COUNT],
}

impl Content {
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Content> = LazyLock::new(|| Content::of(Files::of(&ASSETS)));
        *BUILT_IN
    }

    /// The same with these files added or replaced, each by its path under `assets`, and checked.
    pub fn with_files(self, files: impl IntoIterator<Item = (String, String)>) -> Result<Self, ContentError> {
        Self::of(self.0.files.with(files)).checked()
    }

    /// A file's text, or nothing.
    pub fn file(self, path: &str) -> &'static str {
        self.0.files.text(path)
    }

    /// A language's Fluent files. They are read only until a message is found, so those of the first frame come first.
    pub fn words(self, language: &str) -> impl Iterator<Item = &'static str> + use<> {
        const FIRST: [&str; 9] =
            ["frame", "escape", "world", "tabs", "album", "effects", "overlays", "hunt", "hunt-second"];
        let folder = format!("text/{language}");
        let names = self.0.files.names(&folder, ".ftl");
        let first = FIRST.iter().filter(|name| names.contains(name));
        let rest = names.iter().filter(|name| !FIRST.contains(name));
        let paths: Vec<String> = first.chain(rest).map(|name| format!("{folder}/{name}.ftl")).collect();
        paths.into_iter().map(move |path| self.file(&path))
    }

    fn of(files: Files) -> Self {
        let monsters = files.names("monsters", ".toml").into_iter().chain([MonsterId::GRIFFIN]);
        Self(Box::leak(Box::new(Parts {
            campaign: OnceLock::new(),
            books: Default::default(),
            monsters: Shelf::of(monsters),
            rooms: Shelf::of(files.names("rooms", ".toml")),
            editions: Shelf::of(files.names("editions", "/edition.toml")),
            sheets: Default::default(),
            files,
        })))
    }
}

/// What a profile holds between being read and being given its content.
impl Default for Content {
    fn default() -> Self {
        Self::built_in()
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Content {}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Content")
    }
}
