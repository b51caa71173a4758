//! From ROOM and FIGHT arguments, and the files they name, to checked values.

use std::fs::File;
use std::io;
use std::path::Path;

use itertools::Itertools;
use strum::VariantArray;

use super::args::{FightArgs, RoomArgs};
use super::output::Failure;
use super::values::Who;
use super::{Options, tell};
use crate::formats::tale::{Tale, TaleChapter};
use crate::formats::{self, FileError, nearest, read_limited, room_code, typed};
use crate::game::hunt::replay::{self, Replay};
use crate::game::{Profile, Refusal};
use crate::rules::duel::{Level, Loadout, Matchup, SameType, Sign, Stats, Witcher};
use crate::rules::escape::{Room, RoomError, RoomNumbers, Rule, RuleSet};
use crate::rules::packs::ItemId;
use crate::save::{Folder, Loaded};
use crate::text::{Say, Text, quoted, t};

/// Reads and parses a file, or standard input for `-`.
pub fn file<T>(path: &Path, text: Text, parse: impl FnOnce(&[u8]) -> Result<T, FileError>) -> Result<T, Failure> {
    let (name, bytes) = read(path, text)?;
    parse(&bytes).map_err(|error| Failure::Said(text.file_error(name, &error)))
}

pub fn replay(path: &Path, text: Text) -> Result<Replay, Failure> {
    file(path, text, |bytes| replay::read(bytes, text.content))
}

pub fn tale(path: &Path, text: Text) -> Result<Tale, Failure> {
    let (name, bytes) = read(path, text)?;
    text.content.read_tale(&bytes).map_err(|errors| Failure::Said(text.file_errors(name, &errors)))
}

/// Gives a file's bytes, and the name that errors call it by.
fn read(path: &Path, text: Text) -> Result<(&Path, Vec<u8>), Failure> {
    let (name, bytes) = match path.to_str() {
        Some("-") => (Path::new("stdin"), read_limited(io::stdin())),
        _ => (path, File::open(path).and_then(read_limited)),
    };
    Ok((name, bytes.map_err(|error| Failure::Said(text.read_error(name, &error)))?))
}

/// A room file or a monster file, or else that part of a tale's chapter. A tale with only one such part needs no number.
fn file_or_chapter<T>(
    path: &Path,
    chapter: Option<u32>,
    text: Text,
    parse: impl FnOnce(&[u8]) -> Result<T, FileError>,
    part_of: impl Fn(TaleChapter) -> Option<T>,
) -> Result<T, Failure> {
    let (name, bytes) = read(path, text)?;
    if chapter.is_none() && !formats::tale::has_chapters(&bytes) {
        return parse(&bytes).map_err(|error| Failure::Said(text.file_error(name, &error)));
    }
    let tale = text.content.read_tale(&bytes).map_err(|errors| Failure::Said(text.file_errors(name, &errors)))?;
    let mut parts: Vec<(u32, T)> =
        (1..).zip(tale.chapters).filter_map(|(number, it)| Some((number, part_of(it)?))).collect();
    match parts.iter().position(|(number, _)| chapter.map_or(parts.len() == 1, |wanted| wanted == *number)) {
        Some(at) => Ok(parts.swap_remove(at).1),
        None if parts.is_empty() => Err(Failure::Said(t!(text, "tale-has-no-such-part"))),
        None => {
            let chapters = text.list(parts.iter().map(|it| it.0));
            Err(Failure::Said(match chapter {
                Some(wanted) => t!(text, "tale-wrong-chapter", n = wanted, chapters = chapters),
                None => t!(text, "tale-which-chapter", chapters = chapters),
            }))
        }
    }
}

pub fn named_room(given: &Path, chapter: Option<u32>, text: Text) -> Result<Room, Failure> {
    if chapter.is_some() && !given.exists() && given != Path::new("-") {
        return Err(Failure::Said(t!(text, "chapter-needs-a-tale", given = quoted(&given.to_string_lossy()))));
    }
    if let Some(coded) = room_code::find(&given.to_string_lossy()).filter(|_| !given.exists()) {
        return coded.map_err(|_| Refusal::BadRoomCode.into());
    }
    let listed = built_in(given, text.content.room_ids(), "unknown-room", text)?;
    match listed.and_then(|id| text.content.room(id)) {
        Some(listed) => Ok(listed.file.room),
        None => Ok(file_or_chapter(given, chapter, text, formats::room::read, |it| it.room)?.room),
    }
}

pub fn room(args: &RoomArgs, text: Text) -> Result<Room, Failure> {
    let room = named_room(&args.room, args.chapter, text)?;
    let base = room.numbers();
    let reply = args.reply.clone().unwrap_or(base.reply_min..=base.reply_max);
    let numbers = RoomNumbers {
        codes: args.codes.unwrap_or(base.codes),
        limit: args.limit.unwrap_or(base.limit),
        reply_min: *reply.start(),
        reply_max: *reply.end(),
        jam: args.jam.unwrap_or(base.jam),
        messages: args.messages.or(base.messages),
    };
    room.changed(|it| *it = numbers).map_err(|error| Failure::Said(error.say(text)))
}

pub fn rules(ids: &[String], text: Text) -> Result<RuleSet, Failure> {
    let known = Rule::VARIANTS.iter().join(", ");
    let parse = |id: &str| {
        id.parse::<Rule>().map_err(|_| Failure::Said(t!(text, "unknown-rule", id = quoted(id), known = &known)))
    };
    let rules: RuleSet = listed(ids).map(parse).collect::<Result<_, _>>()?;
    if rules.is_allowed() { Ok(rules) } else { Err(Failure::Said(RoomError::WarmWithTwoRight.say(text))) }
}

pub fn matchup(args: &FightArgs, level: Level, text: Text) -> Result<Matchup, Failure> {
    // A tale's chapter lends gear and signs, unless the flags name others.
    let alone = |bytes: &[u8]| Ok((formats::monster::read(bytes)?.monster, None));
    let in_chapter = |it: TaleChapter| {
        it.fight.map(|it| (it.matchup.monster().clone(), Some((it.gear, it.matchup.witcher().sign_skills.signs))))
    };
    let (mut monster, lent) = match built_in(&args.monster, text.content.monsters(), "unknown-monster", text)? {
        Some(listed) if args.chapter.is_some() => {
            return Err(Failure::Said(t!(text, "chapter-needs-a-tale", given = listed.to_string())));
        }
        Some(listed) => (listed.monster().clone(), None),
        None => file_or_chapter(&args.monster, args.chapter, text, alone, in_chapter)?,
    };
    let worn = lent.filter(|_| args.gear.is_empty()).map_or_else(|| gear(&args.gear, text), |(gear, _)| Ok(gear))?;
    let known = lent
        .filter(|_| args.signs.is_empty())
        .map_or_else(|| signs(&args.signs, text), |(_, signs)| Ok(signs.iter().collect()))?;
    let mut witcher = Stats::WITCHER;
    for setting in &args.set {
        let stats = if setting.who == Who::Witcher { &mut witcher } else { &mut monster.stats };
        *stats = stats.with(setting.stat, setting.value).expect("the value was checked when it was parsed");
    }
    let witcher = Witcher::new(witcher, worn).knowing(known);
    Matchup::new(witcher, monster, level).map_err(|error| Failure::Said(error.say(text)))
}

/// The saved profile, if there is one. It is neither locked nor changed.
pub fn profile(options: &Options, text: Text) -> Result<Option<Profile>, Failure> {
    let loaded = Folder::new(options.data_dir.clone(), text.content)?.read(&options.profile)?;
    warn_about(&loaded, text);
    Ok(loaded.profile)
}

pub fn warn_about(loaded: &Loaded, text: Text) {
    loaded.recovery.iter().for_each(|recovery| tell(&recovery.say(text)));
    if loaded.is_unlocked {
        tell(&t!(text, "save-unlocked"));
    }
}

/// Every witcher knows Igni, so naming it changes nothing.
fn signs(ids: &[String], text: Text) -> Result<Vec<Sign>, Failure> {
    let known = Sign::VARIANTS.iter().join(", ");
    let parse =
        |id: &str| id.parse().map_err(|_| Failure::Said(t!(text, "unknown-sign", id = quoted(id), known = &known)));
    listed(ids).filter(|id| !id.eq_ignore_ascii_case("igni")).map(parse).collect()
}

fn listed(ids: &[String]) -> impl Iterator<Item = &str> {
    ids.iter().map(|id| id.trim()).filter(|id| !id.is_empty() && !id.eq_ignore_ascii_case("none"))
}

fn gear(ids: &[String], text: Text) -> Result<Loadout, Failure> {
    let find = |id: &str| {
        let near = || nearest(id, ItemId::all().map(|item| item.item().id.as_str())).unwrap_or_default();
        ItemId::find(&typed::name(id).replace(' ', "-"))
            .ok_or_else(|| Failure::Said(t!(text, "unknown-item", id = quoted(id), near = near())))
    };
    Loadout::new(listed(ids).map(find).collect::<Result<Vec<_>, _>>()?).map_err(|SameType(one, other)| {
        let item_type = text.of("type", one.item_type()).to_lowercase();
        Failure::Said(t!(text, "same-type", one = one.to_string(), other = other.to_string(), item_type = item_type))
    })
}

/// The built-in room or monster that an `ID|FILE` argument names, or `None` if it names a file.
fn built_in<T: ToString>(
    given: &Path,
    all: impl Iterator<Item = T> + Clone,
    unknown: &str,
    text: Text,
) -> Result<Option<T>, Failure> {
    let word = given.to_string_lossy();
    let found = all.clone().find(|it| typed::name(&it.to_string()) == typed::name(&word));
    if found.is_some() || given.exists() || word == "-" || word.contains(['.', '/', '\\']) {
        return Ok(found);
    }
    let ids: Vec<String> = all.map(|it| it.to_string()).collect();
    let near = nearest(&word, ids.iter().map(String::as_str)).unwrap_or_default();
    Err(Failure::Said(t!(text, unknown, id = quoted(&word), near = near, known = ids.join(", "))))
}
