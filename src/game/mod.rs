//! The game over the rules: a campaign and a profile. A [`Command`] goes in; events or a [`Refusal`] come out.

mod bout;
mod campaign;
mod collection;
mod command;
mod escape;
mod profile;
mod progress;
mod puzzle;
mod settings;
mod shop;

pub use bout::{Bout, Contract};
pub use campaign::{Chapter, Half, Reward, Stars};
pub use collection::{Collection, Haul, Opening};
pub use command::{Command, Event, Refusal};
pub use escape::{Ending, Escape, Hint, Label, Tried};
pub use profile::Profile;
pub use puzzle::{Puzzle, RoomSource};
pub use settings::{Language, Pace, Settings, Tab, ThemeName};
pub use shop::{Coins, price, resale, sold_from};
