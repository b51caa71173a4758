//! The real terminal: the event loop, the clock, signals, and leaving everything as it was found.

mod display;
mod inputs;
mod modes;
mod runner;
mod session;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crate::cli::{self, Options, complain};
use crate::game::Pace;
use crate::save::Folder;
use crate::text::{Say, Text, t};
use crate::ui::{Depth, Setup};

pub fn main() -> ExitCode {
    cli::run(play)
}

fn play(options: Options) -> ExitCode {
    let locale = Text::choose(None);
    let text = options.lang.map_or(locale, Text);
    let variable = |name: &str| std::env::var(name).ok();
    if !io::stdin().is_terminal()
        || !io::stdout().is_terminal()
        || variable("TERM").is_some_and(|term| term == "dumb")
        || options.json
    {
        return complain(text, &t!(text, "no-terminal"));
    }
    let setup = Folder::new(options.data_dir.clone()).map(|folder| Setup {
        folder,
        name: options.profile.clone(),
        seed: options.seed.is_some().then(|| options.seed()),
        today: cli::today,
        locale: locale.0,
        depth: Depth::declared(variable),
        ascii: options.ascii,
        language: options.lang,
        theme: options.theme,
        pace: options.no_animation.then_some(Pace::Off),
    });
    match setup.and_then(|setup| session::Session::open(setup, options)) {
        Ok(session) => session.run(),
        Err(error) => complain(text, &error.say(text)),
    }
}
