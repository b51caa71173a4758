//! Overlays that belong to no one tab.

mod form;
mod help;
mod journal;
mod message;
mod onward;
mod profiles;
mod settings;
mod waiting;

pub use form::{Form, expand_home, load_file, parse_number};
pub use help::Help;
pub use journal::Journal;
pub use message::Message;
pub use onward::{go_on, whats_next};
pub use settings::SettingsMenu;
pub use waiting::Waiting;
