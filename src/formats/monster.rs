//! Monster files.

use strum::VariantArray;

use super::decode::decode;
use super::fields::Fields;
use super::{Expected, Fault, FileError};
use crate::formats::fields::LONGEST_NAME;
use crate::formats::words::{self, Words};
use crate::rules::duel::{Loadout, Monster, MonsterError, Mood, Move, MoveIndex, Sign, Signs, Stat, Stats};
use crate::rules::packs::ItemId;

/// Only a tale reads the last three.
pub(super) const KEYS: &[&str] = &[
    "id",
    "name",
    "hp",
    "defense",
    "strength",
    "weapon",
    "fire",
    "rage_below",
    "shows",
    "phases",
    "gear",
    "signs",
    "moves",
    "opening",
    "about",
    "sprite",
    "second_sprite",
];
const MOVE_KEYS: &[&str] = &[
    "id",
    "name",
    "weight",
    "power",
    "magic",
    "airborne",
    "armor",
    "riposte",
    "interruptible",
    "unblockable",
    "drains",
    "then",
    "when",
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MonsterFile {
    pub monster: Monster,
    /// The gear and the signs that it is balanced for.
    pub gear: Loadout,
    pub signs: Signs,
}

/// A stat that is left out has the griffin's value.
pub fn read(bytes: &[u8]) -> Result<MonsterFile, FileError> {
    let source = decode(bytes)?;
    from_fields(&Fields::parse(&source, KEYS)?)
}

pub(super) fn from_fields(fields: &Fields) -> Result<MonsterFile, FileError> {
    let is_translated = fields.get("name").is_some_and(|it| it.get_ref().is_table());
    let names = if is_translated { words::read(fields, "name", LONGEST_NAME)? } else { Words::default() };
    let (id, name) =
        (fields.name("id")?, if is_translated { names.get("en").map(str::to_owned) } else { fields.name("name")? });
    if !fields.has("id") {
        fields.require("name")?;
    }
    // A missing name has been noted by now, and the rest is still read for its own mistakes.
    let name = name.or_else(|| id.clone()).unwrap_or_default();
    let (gear, signs) = outfit(fields)?;
    let mut stats = Stats::GRIFFIN;
    for stat in Stat::ALL {
        stats =
            fields.number(stat.into(), stat.range())?.and_then(|value| stats.with(stat, value).ok()).unwrap_or(stats);
    }
    let mut monster = Monster::new(id.unwrap_or_else(|| name.to_lowercase()), name, stats, read_moves(fields)?);
    monster.fire = fields.number("fire", Monster::FIRE)?.unwrap_or(monster.fire);
    monster.rage_below = fields.number("rage_below", 0..=Stat::MAX)?.unwrap_or(0);
    monster.shows_two = fields.number("shows", 1..=2u32)? == Some(2);
    monster.has_two_phases = fields.number("phases", 1..=2u32)? == Some(2);
    let ids: Vec<&str> = monster.moves.iter().map(|it| it.id.as_str()).collect();
    monster.opening = named_move(fields, "opening", &ids)?;
    monster.names = names.0;
    monster.check().map_err(|error| {
        fields.blame(if error == MonsterError::NoSecondPhase { "phases" } else { "moves" }, Fault::Monster(error))
    })?;
    Ok(MonsterFile { monster, gear: gear.unwrap_or_default(), signs: signs.unwrap_or_default() })
}

pub(super) fn outfit(fields: &Fields) -> Result<(Option<Loadout>, Option<Signs>), FileError> {
    let gear = fields.read("gear", Expected::Gear, |value| {
        let items: Option<Vec<ItemId>> =
            value.as_array()?.iter().map(|id| ItemId::find(&id.get_ref().as_str()?.trim().replace(' ', "-"))).collect();
        Loadout::new(items?).ok()
    })?;
    let names = Sign::VARIANTS.iter().map(Sign::to_string).collect();
    let signs = fields.read("signs", Expected::SomeOf(names), |value| {
        value.as_array()?.iter().map(|id| id.get_ref().as_str()?.trim().parse::<Sign>().ok()).collect()
    })?;
    Ok((gear, signs))
}

fn read_moves(fields: &Fields) -> Result<Vec<Move>, FileError> {
    let tables = fields.tables("moves", MOVE_KEYS)?;
    if tables.len() > Monster::MAX_MOVES {
        return Err(fields.blame("moves", Fault::Monster(MonsterError::MoveCount)));
    }
    let mut ids: Vec<String> = Vec::new();
    for table in &tables {
        table.require("id")?;
        let id = table.name("id")?.unwrap_or_default();
        if !id.is_empty() && ids.iter().any(|other| other.to_lowercase() == id.to_lowercase()) {
            table.read("id", Expected::UniqueName, |_| None::<()>)?;
        }
        ids.push(id);
    }
    let ids: Vec<&str> = ids.iter().map(String::as_str).collect();
    let signed = -(Stat::MAX as i32)..=Stat::MAX as i32;
    let read_move = |(table, &id): (&Fields, &&str)| {
        Ok(Move {
            id: id.to_owned(),
            names: words::read(table, "name", LONGEST_NAME)?.0,
            weight: table.number("weight", Move::WEIGHTS)?.unwrap_or(1),
            power: table.number("power", signed.clone())?,
            magic: table.flag("magic")?,
            airborne: table.flag("airborne")?,
            armor: table.number("armor", signed.clone())?.unwrap_or(0),
            riposte: table.number("riposte", 0..=Stat::MAX)?.unwrap_or(0),
            interruptible: table.flag("interruptible")?,
            unblockable: table.flag("unblockable")?,
            drains: table.flag("drains")?,
            then: named_move(table, "then", &ids)?,
            when: table.word("when", &["calm", "enraged"])?.map(|index| [Mood::Calm, Mood::Enraged][index]),
        })
    };
    tables.iter().zip(&ids).map(read_move).collect()
}

/// While a move lacks its id, which is reported already, any name could be meant for that move.
fn named_move(fields: &Fields, key: &'static str, ids: &[&str]) -> Result<Option<MoveIndex>, FileError> {
    if ids.contains(&"") {
        return Ok(None);
    }
    Ok(fields.word(key, ids)?.map(|index| MoveIndex(index as u8)))
}
