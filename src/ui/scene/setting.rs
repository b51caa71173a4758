//! What each room is built of, and how its time runs out.

use strum::{EnumString, VariantArray};

use super::timer::Timer;
use crate::ui::art::{Dye, GLARE, Sprite};
use crate::ui::theme::Ink;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setting {
    pub(super) walls: Room,
    pub(super) furnishings: Room,
    pub(super) timer: Timer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Room {
    Classic,
    Mill,
    Lodge,
    Belfry,
    Tollhouse,
    Kiln,
    Kennels,
    Crypt,
    Chapel,
    Well,
    Treasury,
    Tower,
}

pub struct Masonry {
    pub wall: Surface,
    pub floor: Surface,
    /// The name of the door's sprite.
    pub leaf: &'static str,
    /// The colour of the dark.
    pub night: Ink,
}

pub struct Surface {
    pub tile: &'static Sprite,
    face: Ink,
}

impl Setting {
    pub fn of_room(id: &str) -> Option<Self> {
        let room: Room = id.parse().ok()?;
        Some(Self { walls: room, furnishings: room, timer: room.timer() })
    }

    /// The walls of one room, the furnishings of a second and the timer of a third.
    pub fn of_rooms(ids: [&str; 3]) -> Option<Self> {
        let [walls, furnishings, timer] = ids.map(Self::of_room);
        Some(Self { walls: walls?.walls, furnishings: furnishings?.furnishings, timer: timer?.timer })
    }

    /// The same, with three rooms picked by a seed.
    pub fn mixed(seed: u64) -> Self {
        // Scrambled, so that neighbouring seeds look nothing alike.
        let mut choices = ((seed ^ (seed >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        let mut rooms = Room::VARIANTS.to_vec();
        let mut draw = || {
            let at = choices % rooms.len();
            choices /= rooms.len();
            rooms.remove(at)
        };
        Self { walls: draw(), furnishings: draw(), timer: draw().timer() }
    }
}

impl Room {
    fn timer(self) -> Timer {
        match self {
            Self::Classic => Timer::Candle,
            Self::Mill => Timer::Millrace,
            Self::Lodge => Timer::Forest,
            Self::Belfry => Timer::Bell,
            Self::Tollhouse => Timer::Sunset,
            Self::Kiln => Timer::Furnace,
            Self::Kennels => Timer::Moon,
            Self::Crypt => Timer::Tomb,
            Self::Chapel => Timer::Tide,
            Self::Well => Timer::Basilisk,
            Self::Treasury => Timer::Hourglass,
            Self::Tower => Timer::Dragon,
        }
    }

    pub fn masonry(self) -> Masonry {
        let (wall, floor, leaf, night) = match self {
            Self::Classic => (("wall-stone", 0x5c566c), ("floor-flags", 0x6a6066), "oak", 0x110e1e),
            Self::Mill => (("wall-planks", 0x5e5644), ("floor-boards", 0x70583c), "oak", 0x0a1418),
            Self::Lodge => (("wall-logs", 0x68452c), ("floor-boards", 0x7a5636), "oak", 0x120e12),
            Self::Belfry => (("wall-brick", 0x4c5680), ("floor-boards", 0x6c5644), "oak", 0x0d1026),
            Self::Tollhouse => (("wall-planks", 0x6c4c44), ("floor-flags", 0x6c6260), "bars", 0x180e1c),
            Self::Kiln => (("wall-brick", 0x74392c), ("floor-flags", 0x604440), "bars", 0x180a10),
            Self::Kennels => (("wall-cobble", 0x4e5468), ("floor-earth", 0x80683a), "bars", 0x0c0f1e),
            Self::Crypt => (("wall-stone", 0x40505a), ("floor-flags", 0x4c585e), "bars", 0x091218),
            Self::Chapel => (("wall-stone", 0x4c5a80), ("floor-flags", 0x5a6684), "studded", 0x0b1024),
            Self::Well => (("wall-cobble", 0x4c5844), ("floor-earth", 0x62563c), "bars", 0x0b1310),
            Self::Treasury => (("wall-brick", 0x5a3c68), ("floor-flags", 0x8c6830), "studded", 0x140b1e),
            Self::Tower => (("wall-stone", 0x543c4c), ("floor-flags", 0x5a4654), "studded", 0x140912),
        };
        let surface = |(tile, face)| Surface { tile: Sprite::scenery(tile), face: Ink::new(face, 8) };
        Masonry { wall: surface(wall), floor: surface(floor), leaf, night: Ink::new(night, 0) }
    }
}

impl Masonry {
    pub fn dye(&self, surface: &Surface) -> Dye {
        Dye::Cloth([surface.face.towards(self.night, 0.42), surface.face, surface.face.towards(GLARE, 0.13)])
    }

    /// The paler stone of doorways, window frames and pillars, darkest first.
    pub fn trim(&self) -> [Ink; 3] {
        let pale = Ink::new(0xcfc6b8, 7);
        [
            self.wall.face.towards(self.night, 0.25),
            self.wall.face.towards(pale, 0.25),
            self.wall.face.towards(pale, 0.5),
        ]
    }
}
