//! The real terminal: the event loop, the clock, signals, and leaving everything as it was found.

mod cells;
mod colours;
mod console;
#[cfg(unix)]
mod decoder;
mod display;
#[cfg_attr(not(unix), path = "console_inbox.rs")]
mod inbox;
mod keys_file;
mod modes;
mod runner;
mod session;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;
mod wake;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crate::cli::{self, Launch, Options, complain};
use crate::game::{Language, Pace, SolverCache};
use crate::save::Folder;
use crate::text::{Say, Text, garbles_letters, needs_ascii, t};
use crate::ui::{Depth, Setup};

/// The pieces that are tested by themselves.
pub mod parts {
    pub use super::cells::{Shown, write_cells};
    pub use super::colours::depth;
    pub use super::console::{as_paste_or_keys, with_alt_codes};
    #[cfg(unix)]
    pub use super::decoder::{Decoder, LONGEST_SEQUENCE};
}

pub fn main() -> ExitCode {
    cli::run(launch)
}

fn launch(options: Options, launch: Launch) -> ExitCode {
    let (locale, text) = (Text::choose(None), Text::choose(options.lang));
    if matches!(launch, Launch::Keys) {
        return keys_file::print(&options, text);
    }
    let variable = |name: &str| std::env::var(name).ok();
    let has_terminal =
        io::stdin().is_terminal() && io::stdout().is_terminal() && variable("TERM").is_none_or(|term| term != "dumb");
    if !has_terminal || options.json {
        return complain(text, &t!(text, "no-terminal"));
    }
    let (look, keymap) = (&options.look, keys_file::load(text));
    let refuses_colour = look.theme.is_none() && variable("NO_COLOR").is_some_and(|value| !value.is_empty());
    // Russian would come out as noise in another encoding, even if it is the saved setting.
    let plain_letters = (garbles_letters(&variable) && !look.unicode).then_some(Language::En);
    let setup = Folder::new(options.data_dir.clone(), text.content).map(|folder| Setup {
        folder,
        name: options.profile.clone(),
        seed: options.seed.is_some().then(|| options.seed()),
        today: cli::today,
        locale: locale.language,
        depth: if refuses_colour { Depth::Mono } else { colours::depth(&variable) },
        ascii: look.ascii || needs_ascii(&variable) && !look.unicode,
        keymap: keymap.clone().unwrap_or_default(),
        luck: options.seed(),
        language: options.lang.or(plain_letters),
        theme: look.theme,
        pace: look.no_animation.then_some(Pace::Off),
        cache: SolverCache::default(),
    });
    let inbox = match inbox::Inbox::open() {
        Ok(inbox) => inbox,
        Err(error) => return complain(text, &t!(text, "terminal-failed", cause = error.say(text))),
    };
    match setup.and_then(|setup| session::Session::open(setup, options, launch, inbox)) {
        Ok(mut session) => {
            if let Err(cause) = keymap {
                session.alert(t!(text, "keys-refused", cause = cause));
            }
            session.run()
        }
        Err(error) => complain(text, &error.say(text)),
    }
}
