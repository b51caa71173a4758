//! The sprites, read from the text grids under `assets/art`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::theme::{Ink, Theme, Tone};
use crate::game::Chapter;
use crate::rules::duel::Monster;
use crate::rules::packs::ItemId;

type Sheet = LazyLock<BTreeMap<&'static str, Sprite>>;

static ITEMS: Sheet = LazyLock::new(|| sheet(include_str!("../../assets/art/items.txt")));
static ICONS: Sheet = LazyLock::new(|| sheet(include_str!("../../assets/art/icons.txt")));
static FIGHTERS: Sheet = LazyLock::new(|| sheet(include_str!("../../assets/art/fighters.txt")));
static PROPS: Sheet = LazyLock::new(|| sheet(include_str!("../../assets/art/props.txt")));

static PALETTE: LazyLock<[Option<Ink>; 256]> = LazyLock::new(|| {
    let mut palette = [None; 256];
    for line in include_str!("../../assets/art/palette.txt").lines().filter(|line| !line.starts_with('#')) {
        if let [letter, rgb, basic, ..] = line.split_whitespace().collect::<Vec<_>>()[..] {
            let ink =
                u32::from_str_radix(rgb, 16).ok().zip(basic.parse().ok()).map(|(rgb, basic)| Ink::new(rgb, basic));
            palette[usize::from(letter.as_bytes()[0])] = ink;
        }
    }
    palette
});

pub struct Sprite {
    rows: Vec<&'static [u8]>,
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

#[derive(Debug, Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pose {
    Witcher,
    WitcherAttack,
    WitcherIgni,
    WitcherGuard,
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

    pub fn monster(monster: &Monster) -> &'static Self {
        Chapter::of_monster(monster).map_or_else(Self::stranger, |chapter| &FIGHTERS[chapter.monster().id.as_str()])
    }

    /// What a player's own monster looks like.
    pub fn stranger() -> &'static Self {
        &FIGHTERS["stranger"]
    }

    pub fn witcher(pose: Pose) -> &'static Self {
        &FIGHTERS[<&str>::from(pose)]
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

    #[inline(always)]
    pub fn at(&self, x: i32, y: i32, dye: Dye) -> Option<Ink> {
        let letter = *self.rows.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?;
        let natural = PALETTE[usize::from(letter)]?;
        Some(match dye {
            Dye::Natural => natural,
            Dye::Towards(ink, share) => natural.towards(ink, share),
            Dye::Cloth(shades) => {
                b"pPv".iter().position(|&purple| purple == letter).map_or(natural, |shade| shades[shade])
            }
        })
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

fn sheet(source: &'static str) -> BTreeMap<&'static str, Sprite> {
    let sprite = |block: &'static str| {
        let mut lines = block.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        Some((lines.next()?.strip_suffix(']')?, Sprite { rows: lines.map(str::as_bytes).collect() }))
    };
    source.split("\n[").skip(1).filter_map(sprite).collect()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use strum::VariantArray;

    use super::*;

    #[test]
    fn everything_has_a_sprite_of_its_own_in_the_palette() {
        let monsters = Chapter::all().map(|chapter| Sprite::monster(chapter.monster()));
        let groups: [(Vec<&Sprite>, _); 4] = [
            (ItemId::all().map(Sprite::item).collect(), Some((12, 12))),
            (ItemId::all().map(Sprite::icon).collect(), Some((5, 6))),
            (
                monsters
                    .chain(Pose::VARIANTS.iter().map(|&pose| Sprite::witcher(pose)))
                    .chain([Sprite::stranger()])
                    .collect(),
                Some((32, 20)),
            ),
            (Prop::VARIANTS.iter().map(|&prop| Sprite::prop(prop)).collect(), None),
        ];
        for (sprites, size) in groups {
            assert!(sprites.iter().map(|sprite| &sprite.rows).all_unique());
            for sprite in sprites {
                assert!(size.is_none_or(|size| size == (sprite.width(), sprite.height())));
                assert!(sprite.rows.iter().map(|row| row.len()).all_equal());
                assert!(
                    sprite.rows.concat().iter().all(|&letter| letter == b'.' || PALETTE[usize::from(letter)].is_some())
                );
            }
        }
    }
}
