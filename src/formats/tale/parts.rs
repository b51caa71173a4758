//! What a tale has that no room or monster file has: scenes and sprites.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml::de::DeValue;

use crate::formats::fields::Fields;
use crate::formats::{Expected, FileError};

/// That of every fighter, in pixels.
pub const SPRITE_SIZE: (usize, usize) = (32, 20);

/// What a tale may name or draw with.
pub struct BuiltInParts {
    pub sprites: Vec<String>,
    pub scenes: Vec<String>,
    pub letters: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    Borrowed(String),
    Drawn(Vec<String>),
}

/// The rooms whose walls, furnishings and timer it takes.
pub(super) fn scene(fields: &Fields, known: &BuiltInParts) -> Result<Option<[String; 3]>, FileError> {
    let id = |value: &DeValue| Some(value.as_str()?.trim().to_lowercase()).filter(|id| known.scenes.contains(id));
    fields.read("scene", Expected::Scene(known.scenes.clone()), |value| match value.as_array() {
        Some(ids) => ids.iter().map(|it| id(it.get_ref())).collect::<Option<Vec<_>>>()?.try_into().ok(),
        None => id(value).map(|id| [id.clone(), id.clone(), id]),
    })
}

/// Rows may be indented, and may differ in length.
pub(super) fn picture(fields: &Fields, key: &'static str, known: &BuiltInParts) -> Result<Option<Picture>, FileError> {
    let Some(value) = fields.get(key) else { return Ok(None) };
    let (columns, rows) = SPRITE_SIZE;
    let grid =
        value.get_ref().as_str().unwrap_or_default().lines().map(str::trim).filter(|row| !row.is_empty()).collect_vec();
    if grid.len() < 2 {
        let known_id = |_: &DeValue| Some(grid.first()?.to_lowercase()).filter(|id| known.sprites.contains(id));
        return Ok(fields.read(key, Expected::OneOf(known.sprites.clone()), known_id)?.map(Picture::Borrowed));
    }
    let is_row = |row: &str| row.len() <= columns && row.chars().all(|it| it == '.' || known.letters.contains(it));
    for bad in grid.iter().take(rows).filter(|row| !is_row(row)).chain(grid.get(rows)) {
        fields.refuse_part(key, bad, value.span().start, Expected::Sprite(columns, rows, known.letters.clone()))?;
    }
    Ok(Some(Picture::Drawn(grid.into_iter().map(str::to_owned).collect())))
}
