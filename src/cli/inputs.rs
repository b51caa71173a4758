//! From ROOM and FIGHT arguments, and the files they name, to checked values.

use std::fs::File;
use std::io;
use std::path::Path;

use super::args::{FightArgs, RoomArgs};
use super::output::Failure;
use super::values::Who;
use crate::formats::{self, FileError, nearest, read_limited};
use crate::game::{Chapter, Contract};
use crate::rules::duel::{Level, Loadout, Matchup, SameType, Stats};
use crate::rules::escape::{Room, RoomNumbers};
use crate::rules::packs::ItemId;
use crate::text::{Say, Text, quoted, t};

/// Reads and parses a file, or standard input for `-`.
pub fn file<T>(path: &Path, text: Text, parse: impl FnOnce(&[u8]) -> Result<T, FileError>) -> Result<T, Failure> {
    let (name, bytes) = match path.to_str() {
        Some("-") => (Path::new("stdin"), read_limited(io::stdin())),
        _ => (path, File::open(path).and_then(read_limited)),
    };
    let bytes = bytes.map_err(|error| Failure::Said(text.read_error(name, &error)))?;
    parse(&bytes).map_err(|error| Failure::Said(text.file_error(name, &error)))
}

pub fn room(args: &RoomArgs, text: Text) -> Result<Room, Failure> {
    let base = match built_in(&args.room, Chapter::room_id, "unknown-room", text)? {
        Some(chapter) => chapter.room().room.numbers(),
        None => file(&args.room, text, formats::room::read)?.room.numbers(),
    };
    let reply = args.reply.clone().unwrap_or(base.reply_min..=base.reply_max);
    let numbers = RoomNumbers {
        codes: args.codes.unwrap_or(base.codes),
        limit: args.limit.unwrap_or(base.limit),
        reply_min: *reply.start(),
        reply_max: *reply.end(),
        jam: args.jam.unwrap_or(base.jam),
        messages: args.messages.or(base.messages),
    };
    Room::new(numbers).map_err(|error| Failure::Said(error.say(text)))
}

pub fn matchup(args: &FightArgs, level: Level, text: Text) -> Result<Matchup, Failure> {
    let mut monster = match built_in(&args.monster, |chapter| &chapter.monster().id, "unknown-monster", text)? {
        Some(chapter) => chapter.monster().clone(),
        None => file(&args.monster, text, formats::monster::read)?.monster,
    };
    let mut witcher = Stats::WITCHER;
    for setting in &args.set {
        let stats = if setting.who == Who::Witcher { &mut witcher } else { &mut monster.stats };
        *stats = stats.with(setting.stat, setting.value).expect("the value was checked when it was parsed");
    }
    Contract::Custom { witcher, monster, level }
        .matchup(gear(&args.gear, text)?)
        .map_err(|refusal| Failure::Said(refusal.say(text)))
}

fn gear(ids: &[String], text: Text) -> Result<Loadout, Failure> {
    let find = |id: &str| {
        let near = || nearest(id, ItemId::all().map(|item| item.item().id.as_str())).unwrap_or_default();
        ItemId::find(id).ok_or_else(|| Failure::Said(t!(text, "unknown-item", id = quoted(id), near = near())))
    };
    let ids = ids.iter().map(|id| id.trim()).filter(|id| !id.is_empty() && !id.eq_ignore_ascii_case("none"));
    Loadout::new(ids.map(find).collect::<Result<Vec<_>, _>>()?).map_err(|SameType(one, other)| {
        let item_type = text.of("type", one.item_type()).to_lowercase();
        Failure::Said(t!(text, "same-type", one = one.to_string(), other = other.to_string(), item_type = item_type))
    })
}

/// The chapter that an `ID|FILE` argument names, or `None` if it names a file.
fn built_in(
    given: &Path,
    id_of: fn(Chapter) -> &'static str,
    unknown: &str,
    text: Text,
) -> Result<Option<Chapter>, Failure> {
    let word = given.to_string_lossy();
    let found = Chapter::all().find(|&chapter| id_of(chapter).eq_ignore_ascii_case(&word));
    if found.is_some() || given.exists() || word == "-" || word.contains(['.', '/', '\\']) {
        return Ok(found);
    }
    let ids: Vec<&str> = Chapter::all().map(id_of).collect();
    let near = nearest(&word, ids.iter().copied()).unwrap_or_default();
    Err(Failure::Said(t!(text, unknown, id = quoted(&word), near = near, known = ids.join(", "))))
}
