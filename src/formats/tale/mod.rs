//! Tale files: a title, an author, and chapters with a room, a monster or both.

mod parts;

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strum::VariantArray;

use super::fields::{Fields, Mistakes};
use super::room::RoomFile;
use super::{Expected, Fault, FileError, decode, monster, plan, room};
use crate::formats::words;
use crate::rules::duel::{Level, Loadout, Matchup, Witcher};
use crate::rules::escape::{Room, RoomField, Row, Rule};
use crate::rules::is_default;
use crate::solve::duel::Solution;

pub use self::parts::{BuiltInParts, Picture, SPRITE_SIZE};
pub use super::words::Words;

pub const MOST_CHAPTERS: usize = 40;
const MOST_KIB: usize = 256;
const LONGEST_TITLE: usize = 40;
const LONGEST_STORY: usize = 500;
/// A fight of this size is solved in a second or two.
const MOST_POSITIONS: u64 = 100_000_000;

const LONGEST_PROLOGUE: usize = 2000;
/// A file with any of the first three is a tale. A room file and a monster file have an id too.
const KEYS: &[&str] = &["title", "author", "chapters", "id", "speaker", "prologue", "ending"];
const CHAPTER_KEYS: &[&str] = &[
    "id",
    "title",
    "story",
    "idea",
    "after",
    "scene",
    "gear",
    "signs",
    "room",
    "monster",
    "plan",
    "teaches",
    "fewest_texts",
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tale {
    /// As it was decoded, so the same however an editor saved it.
    pub source: String,
    pub title: Words,
    pub author: Words,
    pub frame: TaleFrame,
    pub chapters: Vec<TaleChapter>,
}

/// What a tale may have beside its chapters.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaleFrame {
    /// The author's own name for it, which stays the same from draft to draft.
    pub id: Option<String>,
    pub prologue: Words,
    pub ending: Words,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TaleChapter {
    pub narration: Narration,
    pub room: Option<RoomFile>,
    pub fight: Option<TaleFight>,
    /// Only the game's own books have a use for the rest.
    pub fewest_texts: Option<u32>,
    pub id: Option<String>,
    pub plan: Vec<Row>,
    pub teaches: Option<Rule>,
}

/// A chapter's words and its scene.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Narration {
    pub title: Words,
    pub story: Words,
    pub idea: Words,
    pub scene: Option<[String; 3]>,
    /// What is told once the chapter is won.
    #[serde(default, skip_serializing_if = "is_default")]
    pub after: Words,
    /// Who tells it and answers the phone, unless that is Dandelion.
    #[serde(default, skip_serializing_if = "is_default")]
    pub speaker: Words,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaleFight {
    pub matchup: Matchup,
    pub gear: Loadout,
    pub portrait: Portrait,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Portrait {
    pub about: Words,
    pub sprite: Option<Picture>,
    pub second_sprite: Option<Picture>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub speaker: Words,
}

struct Reader<'a> {
    known: &'a BuiltInParts,
    mistakes: &'a Mistakes,
}

/// A room file or a monster file is a tale of one chapter. An error lists every mistake, and at least one.
pub fn read(bytes: &[u8], known: &BuiltInParts) -> Result<Tale, Vec<FileError>> {
    let (source, mistakes) = (decode(bytes).map_err(|error| vec![error])?, Mistakes::default());
    if source.len() > MOST_KIB << 10 {
        return Err(vec![Fault::TaleTooLarge(MOST_KIB).into()]);
    }
    let reader = Reader { known, mistakes: &mistakes };
    let tale = reader.part(|| reader.tale(Fields::unchecked(&source, Some(&mistakes))?));
    match tale.filter(|_| mistakes.count() == 0) {
        Some(tale) => Ok(Tale { source, ..tale }),
        None => Err(mistakes.into_list()),
    }
}

/// Whether a file has chapters, which no room file or monster file has.
pub fn has_chapters(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|source| Fields::unchecked(&source, None).is_ok_and(|fields| fields.has("chapters")))
}

impl Tale {
    /// Every language tag that it uses.
    pub fn language_tags(&self) -> BTreeSet<&str> {
        let mut texts = vec![&self.title.0, &self.author.0, &self.frame.prologue.0, &self.frame.ending.0];
        for TaleChapter { narration: it, fight, .. } in &self.chapters {
            texts.extend([&it.title.0, &it.story.0, &it.idea.0, &it.after.0, &it.speaker.0]);
            if let Some(fight) = fight {
                let monster = fight.matchup.monster();
                texts.extend(
                    [&fight.portrait.about.0, &monster.names]
                        .into_iter()
                        .chain(monster.moves.iter().map(|it| &it.names)),
                );
            }
        }
        let mut tags = BTreeSet::new();
        tags.extend(texts.into_iter().flat_map(|text| text.keys().map(String::as_str)).filter(|tag| !tag.is_empty()));
        tags
    }

    /// Two tales have the same only if they have the same text.
    pub fn fingerprint(&self) -> String {
        Sha256::digest(self.source.trim().as_bytes())[..16].iter().map(|byte| format!("{byte:02x}")).join("")
    }
}

impl Reader<'_> {
    /// A value that was refused is missing, or has its default, so the fault that follows from that adds nothing.
    fn part<T>(&self, read: impl FnOnce() -> Result<T, FileError>) -> Option<T> {
        let before = self.mistakes.count();
        match read() {
            Ok(part) => return Some(part),
            Err(FileError { fault: Fault::MissingKey(_) | Fault::Room(_), .. }) if self.mistakes.count() > before => {}
            Err(error) => self.mistakes.note(|| error),
        }
        None
    }

    fn tale(&self, fields: Fields) -> Result<Tale, FileError> {
        if fields.is_empty() {
            return Err(Fault::NoKeys.into());
        }
        if !KEYS[..3].iter().any(|key| fields.has(key)) {
            return self.single(fields);
        }
        let fields = fields.only(KEYS)?;
        let [title, author, speaker] =
            ["title", "author", "speaker"].map(|key| words::read(&fields, key, LONGEST_TITLE));
        let [prologue, ending] = ["prologue", "ending"].map(|key| words::read(&fields, key, LONGEST_PROLOGUE));
        let (frame, speaker) = (TaleFrame { id: fields.name("id")?, prologue: prologue?, ending: ending? }, speaker?);
        fields.require("title")?;
        let tables = fields.tables("chapters", CHAPTER_KEYS)?;
        if !(1..=MOST_CHAPTERS).contains(&tables.len()) {
            let (found, expected) = (tables.len().to_string(), (1..=MOST_CHAPTERS as u32).into());
            return Err(fields.blame("chapters", Fault::BadValue { key: "chapters", found, expected }));
        }
        let mut chapters: Vec<TaleChapter> =
            tables.iter().filter_map(|table| self.part(|| self.chapter(table))).collect();
        for chapter in &mut chapters {
            chapter.narration.speaker = speaker.clone();
            chapter.fight.iter_mut().for_each(|fight| fight.portrait.speaker = speaker.clone());
        }
        Ok(Tale { source: String::new(), title: title?, author: author?, frame, chapters })
    }

    fn single(&self, fields: Fields) -> Result<Tale, FileError> {
        let mut chapter = TaleChapter::default();
        let name = if fields.has("moves") || fields.has("hp") {
            let fields = fields.only(monster::KEYS)?;
            Some(chapter.fight.insert(self.fight(&fields, None)?).matchup.monster().name.clone())
        } else {
            let file = chapter.room.insert(room::from_fields(&fields.only(room::KEYS)?)?);
            file.name.clone().or(file.id.clone())
        };
        let title = name.map(Words::plain).unwrap_or_default();
        chapter.narration.title = title.clone();
        Ok(Tale {
            source: String::new(),
            title,
            author: Words::default(),
            frame: TaleFrame::default(),
            chapters: vec![chapter],
        })
    }

    fn chapter(&self, fields: &Fields) -> Result<TaleChapter, FileError> {
        if !fields.has("room") && !fields.has("monster") {
            self.mistakes.note(|| fields.blame("room", Fault::EmptyChapter));
        }
        let room = fields.table("room", room::KEYS)?.and_then(|table| self.part(|| room::from_fields(&table)));
        let fight =
            fields.table("monster", monster::KEYS)?.and_then(|table| self.part(|| self.fight(&table, Some(fields))));
        if !fields.has("monster") {
            monster::outfit(fields)?;
        }
        let rules = Rule::VARIANTS.iter().map(<&str>::from).collect_vec();
        let mut title = words::read(fields, "title", LONGEST_TITLE)?;
        if let (false, Some(name)) = (fields.has("title"), room.as_ref().and_then(|it| it.name.clone())) {
            title = Words::plain(name);
        }
        Ok(TaleChapter {
            narration: Narration {
                title,
                story: words::read(fields, "story", LONGEST_STORY)?,
                idea: words::read(fields, "idea", LONGEST_STORY)?,
                scene: parts::scene(fields, self.known)?,
                after: words::read(fields, "after", LONGEST_STORY)?,
                speaker: Words::default(),
            },
            id: fields.name("id")?,
            fewest_texts: fields.number("fewest_texts", RoomField::Messages.range())?,
            teaches: fields.word("teaches", &rules)?.map(|index| Rule::VARIANTS[index]),
            plan: room.as_ref().map_or(Ok(Vec::new()), |file| rows(fields, file.room))?,
            room,
            fight,
        })
    }

    /// What its chapter does not lend, the monster's own keys do.
    fn fight(&self, fields: &Fields, chapter: Option<&Fields>) -> Result<TaleFight, FileError> {
        let (gear, signs) = chapter.map_or(Ok((None, None)), monster::outfit)?;
        let portrait = Portrait {
            about: words::read(fields, "about", LONGEST_STORY)?,
            sprite: parts::picture(fields, "sprite", self.known)?,
            second_sprite: parts::picture(fields, "second_sprite", self.known)?,
            speaker: Words::default(),
        };
        let mut file = monster::from_fields(fields)?;
        // No built-in monster has such an id, so none lends it a name or a sprite unasked.
        file.monster.id = format!("tale:{}", file.monster.id);
        let gear = gear.unwrap_or(file.gear);
        let witcher = Witcher::wearing(gear).knowing(signs.unwrap_or(file.signs).iter());
        let matchup = Matchup::new(witcher, file.monster, Level::Three)
            .map_err(|error| fields.blame("moves", Fault::Monster(error)))?;
        if Solution::size_of(&matchup).positions() > MOST_POSITIONS {
            return Err(fields.blame("hp", Fault::FightTooLarge(MOST_POSITIONS)));
        }
        Ok(TaleFight { matchup, gear, portrait })
    }
}

fn rows(fields: &Fields, room: Room) -> Result<Vec<Row>, FileError> {
    let rows = fields.read("plan", Expected::Rows, |value| {
        let lines = value.as_array()?.iter().map(|row| row.get_ref().as_str()).collect::<Option<Vec<_>>>()?;
        Some(plan::read(lines.join("\n").as_bytes(), room).ok()?.plan.rows().to_vec())
    });
    Ok(rows?.unwrap_or_default())
}
