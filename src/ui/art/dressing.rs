//! Figures that are put together: the witcher in his gear, and a monster under its trait.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::iproduct;
use serde::Deserialize;

use super::{Sprite, fixed};
use crate::content::{Content, SchoolId, Sheet, TraitId};
use crate::formats::tale::{Picture, Portrait, SPRITE_SIZE};
use crate::rules::duel::Loadout;
use crate::rules::packs::ItemType;

/// In a piece of gear, it takes away the pixel beneath, such as hair under a helmet.
const ERASE: u8 = b'_';

static POSES: LazyLock<BTreeMap<String, Layers>> =
    LazyLock::new(|| toml::from_str(Content::built_in().file("art/poses.toml")).expect("the poses are valid"));

#[derive(Debug, Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pose {
    Stand,
    Attack,
    /// The witcher stands like this for any sign.
    Igni,
    Guard,
}

#[derive(Deserialize)]
struct Layers {
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
struct Layer {
    part: Part,
    x: i32,
    y: i32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Body,
    Weapon,
    Thrust,
    Helmet,
    Armor,
    Shield,
}

impl Sprite {
    pub fn witcher(pose: Pose, gear: Loadout, school: Option<SchoolId>) -> Self {
        let (pose, body) = (<&str>::from(pose), fixed(Sheet::Gear, "body-stand"));
        let worn = |slot| gear.get(slot).map(|item| item.to_string());
        // A weapon's piece has the fist in it, so an unarmed witcher holds a plain sword.
        let weapon = worn(ItemType::Weapon).unwrap_or_else(|| "plain-sword".to_owned());
        let mut figure = Self { rows: vec![vec![b'.'; body.width().into()].into(); body.height().into()] };
        for layer in &POSES[pose].layers {
            let name = match layer.part {
                Part::Body => Some(format!("body-{pose}")),
                Part::Weapon => Some(weapon.clone()),
                Part::Thrust => Some(format!("{weapon}-thrust")),
                Part::Helmet => worn(ItemType::Helmet),
                Part::Armor => worn(ItemType::Armor),
                Part::Shield => worn(ItemType::Shield),
            };
            if let Some(piece) = name.map(|name| fixed(Sheet::Gear, name.as_str())) {
                figure.overpaint(|x, y| piece.letter(x - layer.x, y - layer.y));
            }
        }
        if let Some(colours) = school.map(|school| fixed(Sheet::Gear, &format!("school-{school}-{pose}"))) {
            figure.overpaint(|x, y| colours.letter(x, y));
        }
        figure
    }

    /// A trait lays one tile over the monster's skin, and another around its edge.
    pub fn marked(plain: &Self, mark: Option<TraitId>, content: Content) -> Self {
        let mut figure = plain.clone();
        if let Some(mark) = mark {
            let [skin, rim] = ["skin", "rim"].map(|tile| content.sprite(Sheet::Traits, &format!("{mark}-{tile}")));
            figure.overpaint(|x, y| {
                let is_at_edge = [(-1, 0), (1, 0), (0, -1), (0, 1)]
                    .iter()
                    .any(|(across, down)| plain.letter(x + across, y + down).is_some());
                let tile = if plain.letter(x, y).is_some() { skin } else { is_at_edge.then_some(rim)? };
                tile.letter(x % i32::from(tile.width()), y % i32::from(tile.height()))
            });
        }
        figure
    }

    /// A tale's monster. One that is drawn small stands on the ground, in the middle of a fighter's place.
    pub fn told(portrait: &Portrait, is_second: bool, content: Content) -> Self {
        let own_second = portrait.second_sprite.as_ref().filter(|_| is_second);
        match own_second.or(portrait.sprite.as_ref()) {
            None => Self::stranger().clone(),
            Some(Picture::Borrowed(id)) => {
                let second = content
                    .find_sprite(Sheet::Fighters, &format!("{id}-second"))
                    .filter(|_| is_second && own_second.is_none());
                second.or(content.find_sprite(Sheet::Fighters, id.as_str())).unwrap_or(Self::stranger()).clone()
            }
            Some(Picture::Drawn(grid)) => {
                let (columns, rows) = SPRITE_SIZE;
                let left = columns.saturating_sub(grid.iter().map(String::len).max().unwrap_or(0)) / 2;
                let letter = |x: usize, y: usize| {
                    grid.get((y + grid.len()).checked_sub(rows)?)?.as_bytes().get(x.checked_sub(left)?)
                };
                Self {
                    rows: (0..rows)
                        .map(|y| (0..columns).map(|x| letter(x, y).copied().unwrap_or(b'.')).collect())
                        .collect(),
                }
            }
        }
    }

    pub fn badge(mark: TraitId, content: Content) -> &'static Self {
        content.sprite(Sheet::Traits, mark.as_str())
    }

    fn overpaint(&mut self, letter: impl Fn(i32, i32) -> Option<u8>) {
        for (y, x) in iproduct!(0..self.height(), 0..self.width()) {
            if let Some(letter) = letter(x.into(), y.into()) {
                self.rows[usize::from(y)].to_mut()[usize::from(x)] = if letter == ERASE { b'.' } else { letter };
            }
        }
    }
}
