//! Help, the manual page and mistakes on the command line, in the user's language.

use std::error::Error;
use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, CommandFactory, Parser};

use super::args::Args;
use super::values::Accepted;
use super::{COULD_NOT, complain};
use crate::text::{Say, Text, quoted, t};

pub fn parse(mut words: Vec<OsString>) -> Result<Args, ExitCode> {
    let error = match Args::try_parse_from(&words) {
        Ok(args) => return Ok(args),
        Err(error) => error,
    };
    // Commands are words too, so they are accepted in any letter case.
    let unknown =
        error.get(ContextKind::InvalidSubcommand).map(ToString::to_string).filter(|word| *word != word.to_lowercase());
    if let Some(unknown) = unknown
        && let Some(at) = words.iter().position(|word| *word == *unknown)
    {
        words[at] = unknown.to_lowercase().into();
        return parse(words);
    }
    let text = Text::choose(language_asked_for(&words).and_then(|word| word.parse().ok()));
    Err(match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            let help = described(text).try_get_matches_from(&words).err().unwrap_or(error);
            let _ = help.print();
            ExitCode::from(if help.use_stderr() { COULD_NOT } else { 0 })
        }
        _ => complain(text, &explain(&error, text)),
    })
}

/// The command line with its help filled in.
pub fn described(text: Text) -> Command {
    let mut command = describe(Args::command(), "about", text).after_help(t!(text, "examples"));
    command.build();
    describe_help_commands(command, text)
}

/// One page, with a section for every command.
pub fn manual(text: Text) -> io::Result<Vec<u8>> {
    fn sections(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
        for command in command.get_subcommands().filter(|it| it.get_name() != "help") {
            if command.has_subcommands() {
                sections(command, page)?;
                continue;
            }
            let own = command.clone().mut_args(|arg| if arg.is_global_set() { arg.hide(true) } else { arg });
            let (man, mut options) = (clap_mangen::Man::new(own), Vec::new());
            man.render_options_section(&mut options)?;
            let (name, about) =
                (command.get_bin_name().unwrap_or_default(), command.get_about().cloned().unwrap_or_default());
            page.extend(format!(".SH \"{}\"\n{about}\n", name.to_uppercase()).bytes());
            let options = String::from_utf8_lossy(&options);
            page.extend(options.split_once(".SH OPTIONS\n").map_or("", |(_, rest)| rest).bytes());
        }
        Ok(())
    }
    let command = described(text);
    let (man, mut page) = (clap_mangen::Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    sections(&command, &mut page)?;
    man.render_extra_section(&mut page)?;
    Ok(page)
}

fn describe(command: Command, key: &str, text: Text) -> Command {
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", t!(text, "heading-usage"));
    command
        .about(t!(text, key))
        .help_template(template)
        .subcommand_help_heading(t!(text, "heading-commands"))
        .mut_args(|arg| {
            let heading = if arg.is_positional() { t!(text, "heading-arguments") } else { t!(text, "heading-options") };
            let help = t!(text, &format!("flag-{}", arg.get_id().as_str().replace('_', "-")));
            let takes_value = arg.get_action().takes_values();
            arg.help(help).help_heading(heading).hide_default_value(takes_value).hide_possible_values(takes_value)
        })
        .mut_subcommands(|sub| {
            let key = format!("{key}-{}", sub.get_name());
            describe(sub, &key, text)
        })
}

/// clap adds these itself, so they only exist once the command is built.
fn describe_help_commands(command: Command, text: Text) -> Command {
    command.mut_subcommands(|sub| match sub.get_name() {
        "help" => sub.about(t!(text, "flag-help")),
        _ => describe_help_commands(sub, text),
    })
}

fn language_asked_for(words: &[OsString]) -> Option<&str> {
    let separate = words.windows(2).rfind(|pair| pair[0] == "--lang").and_then(|pair| pair[1].to_str());
    separate.or_else(|| words.iter().find_map(|word| word.to_str()?.strip_prefix("--lang=")))
}

fn explain(error: &clap::Error, text: Text) -> String {
    let part = |kind| error.get(kind).map(|value| quoted(&value.to_string())).filter(|value| !value.is_empty());
    let (arg, value) = (part(ContextKind::InvalidArg).unwrap_or_default(), part(ContextKind::InvalidValue));
    let accepted =
        error.source().and_then(|source| source.downcast_ref::<Accepted>()).map(|accepted| accepted.say(text));
    let accepted =
        accepted.or_else(|| part(ContextKind::ValidValue).map(|words| t!(text, "expected-one-of", words = words)));
    let mistake = match (error.kind(), accepted) {
        (_, Some(accepted)) => {
            return t!(text, "usage-bad-value", arg = arg, value = value.unwrap_or_default(), expected = accepted);
        }
        (ErrorKind::InvalidValue, None) => t!(text, "usage-no-value", arg = arg),
        (ErrorKind::InvalidSubcommand, _) => {
            t!(text, "usage-unknown", word = part(ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        (ErrorKind::UnknownArgument, _) => t!(text, "usage-unknown", word = arg),
        (ErrorKind::MissingRequiredArgument, _) => t!(text, "usage-missing", arg = arg),
        (ErrorKind::MissingSubcommand, _) => {
            t!(text, "usage-missing", arg = part(ContextKind::ValidSubcommand).unwrap_or_default())
        }
        (ErrorKind::InvalidUtf8, _) => t!(text, "usage-not-text"),
        _ => t!(text, "usage-misused", arg = arg),
    };
    let near = part(ContextKind::SuggestedSubcommand).or_else(|| part(ContextKind::SuggestedArg));
    format!(
        "{mistake} {}",
        near.map_or_else(|| t!(text, "usage-see-help"), |near| t!(text, "usage-nearest", near = near))
    )
}
