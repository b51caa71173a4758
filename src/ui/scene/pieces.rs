//! What stands and hangs in each room.

use super::setting::Room;
use super::stage::Size;
use crate::ui::art::Sprite;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Antlers,
    Anvil,
    Banner,
    Barrel,
    Bat,
    Bell,
    Bones,
    Books,
    Cage,
    Candles,
    Casks,
    Chains,
    Chest,
    Crates,
    Gold,
    Headstone,
    Herbs,
    Keys,
    Lantern,
    Logs,
    Nest,
    Niche,
    Pots,
    Sacks,
    Statue,
    Table,
    Toadstools,
    Torch,
    Vines,
    Window,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mount {
    Floor,
    Wall,
    Ceiling,
}

impl Piece {
    /// What stands, then what hangs. The left side takes from the start of each, and the right from the middle.
    pub fn of_room(room: Room) -> ([Self; 4], [Self; 4]) {
        use Piece::*;
        match room {
            Room::Classic => ([Barrel, Casks, Table, Crates], [Torch, Window, Chains, Torch]),
            Room::Mill => ([Sacks, Crates, Barrel, Sacks], [Lantern, Window, Lantern, Herbs]),
            Room::Lodge => ([Logs, Toadstools, Table, Barrel], [Lantern, Antlers, Lantern, Herbs]),
            Room::Belfry => ([Nest, Crates, Barrel, Nest], [Bell, Lantern, Lantern, Window]),
            Room::Tollhouse => ([Table, Books, Chest, Sacks], [Lantern, Banner, Keys, Lantern]),
            Room::Kiln => ([Logs, Pots, Pots, Logs], [Chains, Torch, Torch, Herbs]),
            Room::Kennels => ([Bones, Cage, Cage, Bones], [Torch, Chains, Torch, Chains]),
            Room::Crypt => ([Bones, Headstone, Bones, Headstone], [Torch, Bat, Niche, Torch]),
            Room::Chapel => ([Candles, Statue, Candles, Headstone], [Vines, Window, Bell, Window]),
            Room::Well => ([Statue, Toadstools, Bones, Statue], [Vines, Torch, Lantern, Vines]),
            Room::Treasury => ([Gold, Chest, Chest, Gold], [Torch, Banner, Torch, Banner]),
            Room::Tower => ([Anvil, Books, Gold, Bones], [Keys, Torch, Torch, Banner]),
        }
    }

    /// The sprites are named after the variants.
    pub fn sprite(self, size: Size) -> &'static Sprite {
        size.prop(&format!("{self:?}").to_ascii_lowercase())
    }

    pub fn mount(self) -> Mount {
        use Piece::*;
        match self {
            Bell | Lantern | Vines => Mount::Ceiling,
            Antlers | Banner | Bat | Chains | Herbs | Keys | Niche | Torch | Window => Mount::Wall,
            _ => Mount::Floor,
        }
    }

    pub fn shines(self) -> bool {
        matches!(self, Self::Candles | Self::Gold | Self::Lantern | Self::Torch)
    }
}
