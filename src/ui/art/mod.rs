//! Finding the sprite for a thing, and colouring it.

mod dressing;

use std::fmt::Display;
use std::sync::LazyLock;

use super::theme::{Ink, Theme, Tone};
use crate::content::{Content, MonsterId, SchoolId, Sheet};
use crate::rules::duel::{Monster, Mood};
use crate::rules::packs::{ItemId, PackKind};
use crate::text::Text;

pub use self::dressing::Pose;
pub use crate::content::Sprite;

static PALETTE: LazyLock<[Option<Ink>; 256]> = LazyLock::new(|| {
    let mut palette = [None; 256];
    for (letter, rgb, basic) in Content::built_in().palette() {
        palette[usize::from(letter)] = Some(Ink::new(rgb, basic));
    }
    palette
});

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
        fixed(Sheet::Items, item.item().id.as_str())
    }

    pub fn icon(item: ItemId) -> &'static Self {
        fixed(Sheet::Icons, item.item().id.as_str())
    }

    /// The largest of an item's three pictures that fits.
    pub fn item_within(item: ItemId, columns: u16, rows: u16) -> &'static Self {
        let mut larger = [Sheet::Items, Sheet::IconsMedium].into_iter().map(|sheet| fixed(sheet, &item.item().id));
        larger.find(|it| it.width() <= columns && it.height() <= rows * 2).unwrap_or_else(|| Self::icon(item))
    }

    pub fn monster(monster: &Monster, text: Text) -> &'static Self {
        text.known(monster).map_or_else(Self::stranger, |(id, _)| Self::species(id, text.content))
    }

    /// The monster as it looks with this much hp.
    pub fn monster_at(monster: &Monster, hp: u32, text: Text) -> &'static Self {
        match text.known(monster).filter(|_| monster.has_two_phases && monster.mood(hp) == Mood::Enraged) {
            Some((id, _)) => text.content.sprite(Sheet::Fighters, &format!("{id}-second")),
            None => Self::monster(monster, text),
        }
    }

    pub fn species(id: MonsterId, content: Content) -> &'static Self {
        content.sprite(Sheet::Fighters, id.as_str())
    }

    /// What a player's own monster looks like.
    pub fn stranger() -> &'static Self {
        fixed(Sheet::Fighters, "stranger")
    }

    pub fn scenery(name: &str) -> &'static Self {
        fixed(Sheet::Scenes, name)
    }

    /// A kind of move, or a sign.
    pub fn intent(name: &str, size: Size) -> &'static Self {
        fixed(Sheet::Intents, sized(name, size).as_str())
    }

    /// A marker on the map. Its scenery and the moon have only the small size.
    pub fn place(name: &str, size: Size) -> &'static Self {
        fixed(Sheet::Places, sized(name, size).as_str())
    }

    /// Or a potion.
    pub fn charm(id: impl Display, size: Size, content: Content) -> &'static Self {
        content.sprite(Sheet::Charms, &format!("{id}{}", if size == Size::Small { "-small" } else { "" }))
    }

    pub fn medallion(school: SchoolId, content: Content) -> &'static Self {
        Self::charm(format!("school-{school}"), Size::Large, content)
    }

    pub fn vignette(name: &str, content: Content) -> &'static Self {
        content.sprite(Sheet::Events, name)
    }

    pub fn picture_page(name: &str) -> &'static Self {
        fixed(Sheet::Tableaux, name)
    }

    pub fn prop(prop: Prop) -> &'static Self {
        fixed(Sheet::Props, <&str>::from(prop))
    }

    pub fn small_pack(kind: PackKind) -> &'static Self {
        fixed(Sheet::Props, &format!("pack-{kind}"))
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
    pub fn letter(&self, x: i32, y: i32) -> Option<u8> {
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
/// The colours of a flame, from its heart outwards.
pub const FLAME: [Ink; 4] =
    [Ink::new(0xfff3b0, 15), Ink::new(0xfbc94b, 11), Ink::new(0xe8732a, 9), Ink::new(0xb52c26, 1)];

fn sized(name: &str, size: Size) -> String {
    format!("{name}{}", if size == Size::Large { "-large" } else { "" })
}

/// The pictures of the 32 items and of the interface itself are the same whatever content is added.
fn fixed(sheet: Sheet, name: &str) -> &'static Sprite {
    Content::built_in().sprite(sheet, name)
}
