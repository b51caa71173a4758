//! Sheets of sprites: grids of the palette's letters, each under its `[name]`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use strum::{IntoStaticStr, VariantArray};

use super::Content;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sheet {
    Items,
    IconsMedium,
    Icons,
    Fighters,
    Gear,
    Traits,
    Intents,
    Props,
    Scenes,
    Charms,
    Events,
    Places,
    Tableaux,
}

#[derive(Clone)]
pub struct Sprite {
    pub rows: Vec<Cow<'static, [u8]>>,
}

/// A sprite's text, which is split into rows when it is first drawn.
pub(super) struct UnreadSprite {
    text: &'static str,
    sprite: OnceLock<Sprite>,
}

impl UnreadSprite {
    fn read(&self) -> &Sprite {
        let rows = self.text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        self.sprite.get_or_init(|| Sprite { rows: rows.map(|line| line.as_bytes().into()).collect() })
    }
}

impl Sheet {
    pub(super) const COUNT: usize = Self::VARIANTS.len();

    pub(super) fn path(self) -> String {
        format!("art/{}.txt", <&str>::from(self))
    }
}

impl Content {
    /// One that is missing is drawn as nothing.
    pub fn sprite(self, sheet: Sheet, name: &str) -> &'static Sprite {
        static BLANK: LazyLock<Sprite> = LazyLock::new(|| Sprite { rows: vec![b"..".into(); 2] });
        self.find_sprite(sheet, name).unwrap_or(&BLANK)
    }

    pub fn find_sprite(self, sheet: Sheet, name: &str) -> Option<&'static Sprite> {
        self.sheet(sheet).get(name).map(UnreadSprite::read)
    }

    pub(super) fn sprites(self, sheet: Sheet) -> impl Iterator<Item = (&'static str, &'static Sprite)> {
        self.sheet(sheet).iter().map(|(&name, sprite)| (name, sprite.read()))
    }

    fn sheet(self, sheet: Sheet) -> &'static BTreeMap<&'static str, UnreadSprite> {
        let sprite = |block: &'static str| {
            let (name, text) = block.split_once(']')?;
            Some((name, UnreadSprite { text, sprite: OnceLock::new() }))
        };
        let read = || self.file(&sheet.path()).split('[').skip(1).filter_map(sprite).collect();
        self.0.sheets[sheet as usize].get_or_init(read)
    }

    /// Each letter with its colour, and its stand-in among the basic sixteen.
    pub fn palette(self) -> impl Iterator<Item = (u8, u32, u8)> {
        self.file("art/palette.txt").lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
            let [letter, rgb, basic, ..] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
            Some((letter.as_bytes()[0], u32::from_str_radix(rgb, 16).ok()?, basic.parse().ok()?))
        })
    }
}
