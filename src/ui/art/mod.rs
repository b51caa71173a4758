//! The sprites, read from the text grids under `assets/art`.

mod dressing;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use self::dressing::Pose;
use super::theme::{Ink, Theme, Tone};
use crate::game::MonsterId;
use crate::game::hunt::Charm;
use crate::rules::duel::Monster;
use crate::rules::packs::ItemId;

type Sheet = LazyLock<BTreeMap<&'static str, Sprite>>;

macro_rules! sheet {
    ($file:literal) => {
        LazyLock::new(|| read_sheet(include_str!(concat!("../../../assets/art/", $file, ".txt"))))
    };
}

static ITEMS: Sheet = sheet!("items");
static MEDIUM_ICONS: Sheet = sheet!("icons-medium");
static ICONS: Sheet = sheet!("icons");
static FIGHTERS: Sheet = sheet!("fighters");
static GEAR: Sheet = sheet!("gear");
static TRAITS: Sheet = sheet!("traits");
static INTENTS: Sheet = sheet!("intents");
static PROPS: Sheet = sheet!("props");
static SCENES: Sheet = sheet!("scenes");
static CHARMS: Sheet = sheet!("charms");
static VIGNETTES: Sheet = sheet!("events");
static PLACES: Sheet = sheet!("places");
static TABLEAUX: Sheet = sheet!("tableaux");

static PALETTE: LazyLock<[Option<Ink>; 256]> = LazyLock::new(|| {
    let mut palette = [None; 256];
    for line in include_str!("../../../assets/art/palette.txt").lines().filter(|line| !line.starts_with('#')) {
        if let [letter, rgb, basic, ..] = line.split_whitespace().collect::<Vec<_>>()[..] {
            let ink =
                u32::from_str_radix(rgb, 16).ok().zip(basic.parse().ok()).map(|(rgb, basic)| Ink::new(rgb, basic));
            palette[usize::from(letter.as_bytes()[0])] = ink;
        }
    }
    palette
});

#[derive(Clone)]
pub struct Sprite {
    rows: Vec<Cow<'static, [u8]>>,
}

#[derive(Debug, Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Prop {
    Padlock,
    PadlockOpen,
    Pack,
    CardBack,
    Dandelion,
    DoorOpen,
    DoorShut,
    Trophy,
    Grave,
    Boots,
}

/// Some things are drawn twice, to suit the room that there is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Small,
    Large,
}

/// How a sprite is coloured.
#[derive(Debug, Clone, Copy)]
pub enum Dye {
    Natural,
    /// Part of the way, from 0 to 1, towards one colour. All the way makes a silhouette.
    Towards(Ink, f32),
    /// Its three purples become these shades, darkest first.
    Cloth([Ink; 3]),
}

impl Sprite {
    pub fn item(item: ItemId) -> &'static Self {
        &ITEMS[item.item().id.as_str()]
    }

    pub fn icon(item: ItemId) -> &'static Self {
        &ICONS[item.item().id.as_str()]
    }

    /// The largest of an item's three pictures that fits.
    pub fn item_within(item: ItemId, columns: u16, rows: u16) -> &'static Self {
        let larger = [&ITEMS, &MEDIUM_ICONS].into_iter().map(|sheet| &sheet[item.item().id.as_str()]);
        larger
            .into_iter()
            .find(|it| it.width() <= columns && it.height() <= rows * 2)
            .unwrap_or_else(|| Self::icon(item))
    }

    pub fn monster(monster: &Monster) -> &'static Self {
        MonsterId::of(monster).map_or_else(Self::stranger, |it| &FIGHTERS[it.id()])
    }

    /// What a player's own monster looks like.
    pub fn stranger() -> &'static Self {
        &FIGHTERS["stranger"]
    }

    pub fn scenery(name: &str) -> &'static Self {
        &SCENES[name]
    }

    /// A kind of move, or a sign.
    pub fn intent(name: &str, size: Size) -> &'static Self {
        &INTENTS[sized(name, size).as_str()]
    }

    /// A marker on the map. Its scenery and the moon have only the small size.
    pub fn place(name: &str, size: Size) -> &'static Self {
        &PLACES[sized(name, size).as_str()]
    }

    pub fn charm(charm: Charm, size: Size) -> &'static Self {
        &CHARMS[format!("{}{}", charm.id(), if size == Size::Small { "-small" } else { "" }).as_str()]
    }

    pub fn vignette(name: &str) -> &'static Self {
        &VIGNETTES[name]
    }

    pub fn tableau(name: &str) -> &'static Self {
        &TABLEAUX[name]
    }

    pub fn prop(prop: Prop) -> &'static Self {
        &PROPS[<&str>::from(prop)]
    }

    pub fn width(&self) -> u16 {
        self.rows[0].len() as u16
    }

    /// In pixels, two to a row of the terminal.
    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    /// The largest whole magnification that fits, and at least 1.
    pub fn scale_for(&self, columns: u16, rows: u16) -> u16 {
        (columns / self.width()).min(rows.saturating_mul(2) / self.height()).max(1)
    }

    pub fn at(&self, x: i32, y: i32, dye: Dye) -> Option<Ink> {
        let letter = self.letter(x, y)?;
        let natural = PALETTE[usize::from(letter)]?;
        Some(match dye {
            Dye::Natural => natural,
            Dye::Towards(ink, share) => natural.towards(ink, share),
            Dye::Cloth(shades) => {
                b"pPv".iter().position(|&purple| purple == letter).map_or(natural, |shade| shades[shade])
            }
        })
    }

    /// It is `None` where the sprite is transparent.
    fn letter(&self, x: i32, y: i32) -> Option<u8> {
        let letter = *self.rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?;
        (letter != b'.').then_some(letter)
    }
}

impl Dye {
    pub fn cloth(theme: &Theme, tone: Tone) -> Self {
        let ink = theme.ink(tone);
        Self::Cloth([ink.towards(SHADOW, 0.72), ink.towards(SHADOW, 0.35), ink.towards(GLARE, 0.25)])
    }

    pub fn silhouette(theme: &Theme) -> Self {
        Self::Towards(theme.faded(Tone::Border, 0.45), 1.0)
    }
}

pub const GLARE: Ink = Ink::new(0xffffff, 15);
pub const SHADOW: Ink = Ink::new(0x14101e, 8);
/// From the heart of a flame outwards.
pub const FLAME: [Ink; 4] =
    [Ink::new(0xfff3b0, 15), Ink::new(0xfbc94b, 11), Ink::new(0xe8732a, 9), Ink::new(0xb52c26, 1)];

fn sized(name: &str, size: Size) -> String {
    format!("{name}{}", if size == Size::Large { "-large" } else { "" })
}

fn read_sheet(source: &'static str) -> BTreeMap<&'static str, Sprite> {
    let sprite = |block: &'static str| {
        let mut lines = block.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        Some((lines.next()?.strip_suffix(']')?, Sprite { rows: lines.map(|line| line.as_bytes().into()).collect() }))
    };
    source.split("\n[").skip(1).filter_map(sprite).collect()
}

#[cfg(test)]
mod tests;
