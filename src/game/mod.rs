//! The game over the rules: a campaign, a hunt and the profile that holds both. A [`Command`] goes in; events or a
//! [`Refusal`] come out.

mod advice;
mod answers;
mod bestiary;
mod bout;
mod campaign;
mod chapter;
mod collection;
mod command;
mod escape;
pub mod hunt;
mod profile;
mod progress;
mod puzzle;
mod settings;
mod shop;
mod wardrobe;
pub mod words;

pub use advice::Scene;
pub use answers::{Answers, Outlook, Trade};
pub use bestiary::MonsterId;
pub use bout::{Bout, Opponent};
use campaign::Campaign;
pub use chapter::{Chapter, Reward, Stars, Trial};
pub use collection::{Collection, Haul, Opening};
pub use command::{Command, Event, Refusal};
pub use escape::{Ending, Escape, Hint, Label, Tried};
pub use profile::Profile;
pub use progress::Progress;
pub use puzzle::{Puzzle, RoomChoice, RoomSource};
pub use settings::{Language, Mode, Pace, Settings, Tab, ThemeName};
pub use shop::{Coins, price, resale, sold_from};
pub use wardrobe::Outfit;
