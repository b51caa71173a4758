//! Items, the packs that hold them and the inventory that keeps them.
//!
//! ```
//! use griffinlock::rules::packs::{Inventory, Pack, PackKind, PackRarity, Rarity};
//! use griffinlock::rules::{Seed, Stream};
//!
//! let mut dice = Seed::from_text("market day").dice(Stream::Packs);
//! let mut inventory = Inventory::new();
//! inventory.give(Pack { kind: PackKind::Fair, rarity: PackRarity::Rare }, 24, &mut dice);
//! assert_eq!(inventory.missing(Rarity::Rare).count(), 0);
//! ```

mod catalogue;

mod inventory;
mod item;
mod pack;

pub use super::effects::{Effect, Held, Modifier, Quantity};
pub use catalogue::ItemId;
pub use inventory::Inventory;
pub use item::{Item, ItemType, Rarity};
pub use pack::{Card, Pack, PackKind, PackRarity};
pub(crate) use pack::{climb_odds, open_types};
