//! Room files.

use std::fmt::Write;

use strum::VariantArray;

use super::decode::decode;
use super::fields::Fields;
use super::{Fault, FileError};
use crate::rules::escape::{Minute, Room, RoomField, RoomNumbers};

const KEYS: &[&str] = &["id", "name", "codes", "limit", "reply_min", "reply_max", "jam", "messages", "par", "bound"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoomFile {
    pub id: Option<String>,
    pub name: Option<String>,
    pub room: Room,
    pub par: Option<Minute>,
    /// No safe plan has an earlier worst minute.
    pub bound: Option<Minute>,
}

/// A key that is left out has the classic room's value. A file with no key at all is a mistake.
pub fn read(bytes: &[u8]) -> Result<RoomFile, FileError> {
    let source = decode(bytes)?;
    let fields = Fields::parse(&source, KEYS)?;
    if fields.is_empty() {
        return Err(Fault::NoKeys.into());
    }
    let mut numbers = RoomNumbers::default();
    for &field in RoomField::VARIANTS {
        if let Some(value) = fields.number(field.into(), field.range())? {
            numbers.set(field, value);
        }
    }
    let window_key =
        if numbers.reply_max == RoomNumbers::default().reply_max { RoomField::ReplyMin } else { RoomField::ReplyMax };
    Ok(RoomFile {
        id: fields.name("id")?,
        name: fields.name("name")?,
        room: Room::new(numbers).map_err(|error| fields.blame(window_key.into(), Fault::Room(error)))?,
        par: fields.number("par", RoomField::Limit.range())?.map(Minute),
        bound: fields.number("bound", RoomField::Limit.range())?.map(Minute),
    })
}

pub fn write(file: &RoomFile) -> String {
    let mut text = String::new();
    for (key, name) in [("id", &file.id), ("name", &file.name)] {
        if let Some(name) = name {
            // A JSON string is a valid TOML string.
            let _ = writeln!(text, "{key} = {}", serde_json::Value::from(name.as_str()));
        }
    }
    let numbers = RoomField::VARIANTS.iter().map(|&field| (<&str>::from(field), file.room.numbers().get(field)));
    for (key, value) in numbers.chain([("par", file.par.map(|it| it.0)), ("bound", file.bound.map(|it| it.0))]) {
        if let Some(value) = value {
            let _ = writeln!(text, "{key} = {value}");
        }
    }
    text
}
