//! Room files.

use std::fmt::Write;

use strum::VariantArray;
use toml::de::DeValue;

use super::decode::decode;
use super::fields::{Fields, whole};
use super::{Expected, Fault, FileError};
use crate::rules::escape::{Dark, Minute, Room, RoomError, RoomField, RoomNumbers, RoomRules, Rule, Service};

pub(super) const KEYS: &[&str] = &[
    "id",
    "name",
    "codes",
    "limit",
    "reply_min",
    "reply_max",
    "jam",
    "messages",
    "par",
    "bound",
    "live",
    "group",
    "right",
    "raven",
    "dark",
    "warm",
    "frozen",
];
const RAVEN_KEYS: &[&str] = &["reply_min", "reply_max", "messages"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoomFile {
    pub id: Option<String>,
    pub name: Option<String>,
    pub room: Room,
    pub par: Option<Minute>,
    /// No safe plan has an earlier worst minute.
    pub bound: Option<Minute>,
    /// Whether no timetable makes par.
    pub is_live: bool,
}

/// A key that is left out has the classic room's value. A file with no key at all is a mistake.
pub fn read(bytes: &[u8]) -> Result<RoomFile, FileError> {
    let source = decode(bytes)?;
    let fields = Fields::parse(&source, KEYS)?;
    if fields.is_empty() {
        return Err(Fault::NoKeys.into());
    }
    from_fields(&fields)
}

pub(super) fn from_fields(fields: &Fields) -> Result<RoomFile, FileError> {
    let mut numbers = RoomNumbers::default();
    for &field in RoomField::VARIANTS {
        if let Some(value) = fields.number(field.into(), field.range())? {
            numbers.set(field, value);
        }
    }
    // These are read first, so that a backwards window hides none of their mistakes.
    let rules = rules(fields);
    let window_key =
        if numbers.reply_max == RoomNumbers::default().reply_max { RoomField::ReplyMin } else { RoomField::ReplyMax };
    let room = Room::new(numbers).map_err(|error| fields.blame(window_key.into(), Fault::Room(error)))?;
    let blame = |error| {
        let key = if let RoomError::RuleOutOfRange { key, .. } = error { key } else { "warm" };
        fields.blame(key, Fault::Room(error))
    };
    Ok(RoomFile {
        id: fields.name("id")?,
        name: fields.name("name")?,
        room: room.with_rules(rules?).map_err(blame)?,
        is_live: fields.flag("live")?,
        par: fields.number("par", RoomField::Limit.range())?.map(Minute),
        bound: fields.number("bound", RoomField::Limit.range())?.map(Minute),
    })
}

fn rules(fields: &Fields) -> Result<RoomRules, FileError> {
    let classic = RoomRules::CLASSIC;
    Ok(RoomRules {
        group: fields.number("group", RoomField::Codes.range())?.unwrap_or(classic.group),
        right: fields.number("right", 1..=2)?.unwrap_or(classic.right),
        raven: fields.table("raven", RAVEN_KEYS)?.as_ref().map(raven).transpose()?,
        dark: fields.read("dark", Expected::Spans(Dark::MOST_SPANS), dark)?.unwrap_or(classic.dark),
        warm: fields.flag("warm")?,
        frozen: fields.number("frozen", RoomField::Limit.range())?.unwrap_or(classic.frozen),
    })
}

fn raven(fields: &Fields) -> Result<Service, FileError> {
    let end = |key| fields.number(key, RoomField::ReplyMin.range())?.ok_or_else(|| fields.missing(key));
    let (min, max) = (end("reply_min")?, end("reply_max")?);
    if min > max {
        return Err(fields.blame("reply_max", Fault::Room(RoomError::WindowBackwards { min, max })));
    }
    Ok(Service { reply_min: min, reply_max: max, messages: fields.number("messages", RoomField::Messages.range())? })
}

fn dark(value: &DeValue) -> Option<Dark> {
    let span = |span: &DeValue| {
        let [from, to] = &span.as_array()?[..] else { return None };
        Some([u16::try_from(whole(from.get_ref())?).ok()?, u16::try_from(whole(to.get_ref())?).ok()?])
    };
    value.as_array()?.iter().map(|it| span(it.get_ref())).collect::<Option<Vec<_>>>()?.try_into().ok()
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
    if file.is_live {
        text += "live = true\n";
    }
    write_rules(file.room.rules(), &mut text);
    text
}

fn write_rules(rules: &RoomRules, text: &mut String) {
    for rule in rules.in_force().iter() {
        let value = match rule {
            Rule::Group => rules.group.to_string(),
            Rule::Right => rules.right.to_string(),
            Rule::Dark => format!("{:?}", Vec::from(rules.dark)),
            Rule::Warm => rules.warm.to_string(),
            Rule::Frozen => rules.frozen.to_string(),
            // A table must come after the keys.
            Rule::Raven => continue,
        };
        let _ = writeln!(text, "{rule} = {value}");
    }
    if let Some(Service { reply_min, reply_max, messages }) = rules.raven {
        let _ = writeln!(text, "\n[raven]\nreply_min = {reply_min}\nreply_max = {reply_max}");
        text.extend(messages.map(|messages| format!("messages = {messages}\n")));
    }
}
