//! The commands. They never start the full-screen interface.

mod args;
mod duel;
mod escape;
mod inputs;
mod inventory;
mod output;
mod packs;
mod timeline;
mod usage;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use rand::TryRng;
use rand::rngs::SysRng;

pub use args::Options;
use args::{Args, Command, DuelCommand, EscapeCommand, PacksCommand};
use output::{Answer, Failure, Output};
pub use output::{COULD_NOT, complain};

use crate::rules::Seed;
use crate::text::Text;

/// Runs the command on the command line, or hands the options to `play` if there is none.
pub fn run(play: impl FnOnce(Options) -> ExitCode) -> ExitCode {
    // Building the parser is a tenth of the time to the first frame.
    if std::env::args_os().len() <= 1 {
        return play(Options::default());
    }
    let Args { options, command } = match usage::parse(std::env::args_os().collect()) {
        Ok(args) => args,
        Err(status) => return status,
    };
    let Some(command) = command else { return play(options) };
    let mut out = Output::new(Text::choose(options.lang), options.json);
    let result = dispatch(command, &options, &mut out);
    out.finish(result)
}

fn dispatch(command: Command, options: &Options, out: &mut Output) -> Result<Answer, Failure> {
    match command {
        Command::Escape(EscapeCommand::Check { plan, room }) => return escape::check(&plan, &room, out),
        Command::Escape(EscapeCommand::Solve { room }) => return escape::solve(&room, out),
        Command::Escape(EscapeCommand::List) => escape::list(out)?,
        Command::Escape(EscapeCommand::Generate { difficulty }) => escape::generate(difficulty, options.seed(), out)?,
        Command::Escape(EscapeCommand::Daily) => escape::daily(out)?,
        Command::Items => inventory::items(out)?,
        Command::Inventory { csv } => inventory::owned(csv, options, out)?,
        Command::Packs(PacksCommand::Open(open)) => packs::open(&open, options, out)?,
        Command::Packs(PacksCommand::Odds { pack, count }) => packs::odds(pack.pack(), count, out)?,
        Command::Duel(DuelCommand::Play { fight, level, policy }) => {
            duel::play(&fight, level, policy, options.seed(), out)?
        }
        Command::Duel(DuelCommand::Odds { fight }) => duel::odds(&fight, out)?,
        Command::Duel(DuelCommand::List) => duel::list(out)?,
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut usage::described(out.text), env!("CARGO_PKG_NAME"), &mut script);
            out.document("script", &script)?;
        }
        Command::Man => out.document("page", &usage::manual(out.text)?)?,
    }
    Ok(Answer::Yes)
}

impl Options {
    /// The seed given, or else one from the system.
    pub fn seed(&self) -> Seed {
        let from_clock = |_| jiff::Timestamp::now().as_nanosecond() as u64;
        self.seed.as_deref().map_or_else(|| Seed(SysRng.try_next_u64().unwrap_or_else(from_clock)), Seed::from_text)
    }
}

/// The UTC date, which seeds the daily room.
pub fn today() -> jiff::civil::Date {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date()
}

/// Prompts and notes go to standard error, where a failure to write is no reason to stop.
fn tell(message: &str) {
    let _ = io::stderr().write_all(message.as_bytes());
}
