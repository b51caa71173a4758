//! The commands, and the game in plain lines.

mod args;
mod catalogue;
mod duel;
mod escape;
mod hunt;
mod hunt_review;
mod inputs;
mod inventory;
mod lines;
mod output;
mod packs;
mod play;
mod progress;
mod puzzle;
mod tale;
mod timeline;
mod usage;
mod values;
mod watch;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use args::{Args, DuelSubcommand, EscapeSubcommand, HuntSubcommand, PacksSubcommand, TaleSubcommand, TopCommand};
use output::{Answer, Failure, Output};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::cli::args::PuzzleSubcommand;
use crate::formats::room_code;
use crate::formats::tale::Tale;
use crate::game::hunt::replay::Replay;
use crate::game::hunt::{Hunt, HuntRequest};
use crate::game::{ProfileCommand, Programme, PuzzleOrder};
use crate::rules::Seed;
use crate::text::{Text, prints_ascii};

pub use args::Options;
pub use output::{COULD_NOT, complain};

/// What only the owner of the terminal can do.
pub enum Launch {
    Game,
    Hunt(HuntRequest),
    Watch(Box<Replay>),
    /// A finished hunt to review, and another of its seed to lay on the chart.
    Review(Box<Hunt>, Option<Box<Hunt>>),
    /// A tale, and the file that it came from.
    Tale(Box<Tale>, PathBuf),
    Show(Programme),
    /// The command that starts a puzzle.
    Puzzle(ProfileCommand),
    /// Prints the key bindings.
    Keys,
}

/// Runs the command on the command line, or hands it to `launch` if it needs the full-screen game.
pub fn run(launch: impl FnOnce(Options, Launch) -> ExitCode) -> ExitCode {
    // Building the parser is a tenth of the time to the first frame.
    if std::env::args_os().len() <= 1 {
        return launch(Options::default(), Launch::Game);
    }
    let Args { mut options, command } = match usage::parse(std::env::args_os().collect()) {
        Ok(args) => args,
        Err(status) => return status,
    };
    let text = Text::choose(options.lang);
    let launched = match command {
        None => Ok(Launch::Game),
        Some(TopCommand::Keys) => Ok(Launch::Keys),
        Some(TopCommand::Watch { watched_room, watched_plan, look })
            if !options.json && std::io::IsTerminal::is_terminal(&std::io::stdout()) =>
        {
            options.look = options.look.with(look);
            watch::programme(watched_room.as_deref(), watched_plan.as_deref(), options.seed(), text).map(Launch::Show)
        }
        Some(TopCommand::Puzzle { code, look, command: None }) => {
            options.look = options.look.with(look);
            puzzle::start(code.as_deref(), text).map(Launch::Puzzle)
        }
        Some(TopCommand::Hunt { start, look, command: None }) => {
            options.look = options.look.with(look);
            hunt::request(&start, &options, text).map(Launch::Hunt)
        }
        Some(TopCommand::Hunt {
            look, command: Some(HuntSubcommand::Replay { file, watch: true, look: own }), ..
        }) => {
            options.look = options.look.with(look).with(own);
            inputs::replay(&file, text).map(|replay| Launch::Watch(Box::new(replay)))
        }
        Some(TopCommand::Hunt {
            look,
            command: Some(HuntSubcommand::Review { file, other, walk: true, look: own }),
            ..
        }) => {
            options.look = options.look.with(look).with(own);
            hunt_review::read(&file, other.as_deref(), text)
                .map(|(hunt, other)| Launch::Review(Box::new(hunt), other.map(Box::new)))
        }
        Some(TopCommand::Tale(TaleSubcommand::Play { file, look })) => {
            options.look = options.look.with(look);
            inputs::tale(&file.tale, text).map(|tale| Launch::Tale(Box::new(tale), file.tale))
        }
        Some(command) => {
            let mut out = Output::new(text, &options);
            let result = dispatch(command, &options, &mut out);
            return out.finish(result);
        }
    };
    match launched {
        Ok(what) => launch(options, what),
        Err(failure) => Output::new(text, &options).finish(Err(failure)),
    }
}

/// Prints a document, or with `--json` its value, and gives the exit status.
pub fn print(options: &Options, document: &str, value: &serde_json::Value) -> ExitCode {
    let mut out = Output::new(Text::choose(options.lang), options);
    let written = if options.json { out.value(value) } else { out.write_all(document.as_bytes()) };
    out.finish(written.map(|()| Answer::Yes).map_err(Failure::Output))
}

fn dispatch(command: TopCommand, options: &Options, out: &mut Output) -> Result<Answer, Failure> {
    match command {
        TopCommand::Play { tale: Some(file), .. } => {
            play::run(options, play::Start::Tale(inputs::tale(&file, out.text)?), out)?
        }
        TopCommand::Tale(TaleSubcommand::New(file)) => tale::new(&file.tale, options.seed(), out)?,
        TopCommand::Tale(TaleSubcommand::Check(file)) => return tale::check(&file.tale, out),
        TopCommand::Play { puzzle: Some(code), .. } => {
            play::run(options, play::Start::Puzzle(puzzle::start(code.as_deref(), out.text)?), out)?
        }
        TopCommand::Puzzle { command: Some(PuzzleSubcommand::Make { puzzle_kind, puzzle_level }), .. } => {
            puzzle::make(PuzzleOrder { kind: puzzle_kind, level: puzzle_level, seed: options.seed().0 }, out)?
        }
        TopCommand::Play { hunt, start, .. } => {
            let request =
                (hunt || start.daily || start.rank.is_some() || start.edition.is_some() || start.school.is_some())
                    .then(|| hunt::request(&start, options, out.text));
            play::run(options, request.transpose()?.map_or(play::Start::Campaign, play::Start::Hunt), out)?
        }
        TopCommand::Hunt { command: Some(HuntSubcommand::Replay { file, .. }), .. } => hunt::replay(&file, out)?,
        TopCommand::Hunt { command: Some(HuntSubcommand::Review { file, other, .. }), .. } => {
            hunt_review::print(&file, other.as_deref(), out)?
        }
        TopCommand::Hunt { command: Some(HuntSubcommand::List { edition }), start, .. } => {
            hunt::list(edition.or(start.edition), out)?
        }
        TopCommand::Hunt { .. } => hunt::scores(options, out)?,
        TopCommand::Keys | TopCommand::Puzzle { .. } | TopCommand::Tale(TaleSubcommand::Play { .. }) => {
            unreachable!("they belong to the full-screen game")
        }
        TopCommand::Escape(EscapeSubcommand::Check { plan, room }) => return escape::check(&plan, &room, out),
        TopCommand::Escape(EscapeSubcommand::Solve { room, live: true, .. }) => return escape::solve_live(&room, out),
        TopCommand::Escape(EscapeSubcommand::Solve { room, thorough, .. }) => {
            return escape::solve(&room, thorough, out);
        }
        TopCommand::Escape(EscapeSubcommand::List { all }) => escape::list(all, out)?,
        TopCommand::Escape(EscapeSubcommand::Generate { difficulty, rules }) => {
            escape::generate(difficulty, inputs::rules(&rules, out.text)?, options.seed(), out)?
        }
        TopCommand::Escape(EscapeSubcommand::Code { room }) => out.document(
            "code",
            format!("{}{}", room_code::write(inputs::room(&room, out.text)?), if out.json { "" } else { "\n" })
                .as_bytes(),
        )?,
        TopCommand::Escape(EscapeSubcommand::Daily) => escape::daily(out)?,
        TopCommand::Watch { watched_room, watched_plan, .. } => watch::tell(
            &watch::programme(watched_room.as_deref(), watched_plan.as_deref(), options.seed(), out.text)?,
            out,
        )?,
        TopCommand::Items => inventory::items(out)?,
        TopCommand::Inventory { all: true, .. } => inventory::all(options, out)?,
        TopCommand::Inventory { csv, .. } => inventory::owned(csv, options, out)?,
        TopCommand::Packs(PacksSubcommand::Open(open)) => packs::open(&open, options, out)?,
        TopCommand::Packs(PacksSubcommand::Odds { pack, count }) => packs::odds(pack.pack(), count, out)?,
        TopCommand::Duel(DuelSubcommand::Play { fight, level, policy }) => {
            duel::play(&fight, level, policy, options.seed(), out)?
        }
        TopCommand::Duel(DuelSubcommand::Odds { fight }) => duel::odds(&fight, out)?,
        TopCommand::Duel(DuelSubcommand::List) => duel::list(out)?,
        TopCommand::Completions { shell } => {
            // The generator panics on a failed write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut usage::described(out.text), env!("CARGO_PKG_NAME"), &mut script);
            out.document("script", &script)?;
        }
        TopCommand::Man => out.document("page", &usage::manual(out.text)?)?,
    }
    Ok(Answer::Yes)
}

impl Options {
    fn prints_ascii(&self) -> bool {
        self.look.ascii || prints_ascii(&|name| std::env::var(name).ok()) && !self.look.unicode
    }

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

/// Notes go to standard error, where a failure to write is no reason to stop.
fn tell(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
