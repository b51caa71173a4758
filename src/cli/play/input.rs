//! Where typed lines come from: a line editor at a terminal, and otherwise the bare stream.

use std::io::{self, IsTerminal};

use rustyline::{Config, DefaultEditor};

use crate::cli::lines::{InputLine, LONGEST_LINE, PROMPT, read_line};

/// After so many milliseconds of silence an Esc was a key of its own, and not Alt with the next letter.
const ESC_WAIT: u16 = 60;

pub enum Input {
    Edited(Box<DefaultEditor>),
    Bare { prompts: bool },
}

impl Input {
    pub fn new(is_json: bool) -> Self {
        let prompts = io::stdin().is_terminal() && !is_json;
        // Bracketed paste would stay on in the shell after a signal.
        let editor = (prompts && io::stdout().is_terminal()).then(|| {
            DefaultEditor::with_config(
                Config::builder().auto_add_history(true).bracketed_paste(false).keyseq_timeout(Some(ESC_WAIT)).build(),
            )
            .ok()
        });
        editor.flatten().map_or(Self::Bare { prompts }, |editor| Self::Edited(Box::new(editor)))
    }

    pub fn next_line(&mut self) -> InputLine {
        match self {
            Self::Edited(editor) => match editor.readline(PROMPT) {
                Ok(line) if line.len() > LONGEST_LINE => InputLine::TooLong,
                Ok(line) => InputLine::Words(line.trim().to_owned()),
                Err(rustyline::error::ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    InputLine::NotText
                }
                Err(_) => InputLine::End,
            },
            Self::Bare { prompts } => read_line(*prompts),
        }
    }
}
