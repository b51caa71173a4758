//! Overlays that belong to no one tab.

mod finale;
mod form;
mod help;
mod journal;
mod message;
mod news;
mod onward;
mod profiles;
mod settings;
mod waiting;
mod ways;

pub use finale::Finale;
pub use form::{Form, load_file, load_tale, parse_number, typed_path};
pub use help::Help;
pub use journal::Journal;
pub use message::Message;
pub use news::News;
pub use onward::{another_room, go_on, whats_next};
pub use settings::SettingsMenu;
pub use waiting::Waiting;
pub use ways::WaysToPlay;
