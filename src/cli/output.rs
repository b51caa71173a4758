//! Standard output, as JSON or for people, and the exit status.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use serde::Serialize;
use serde_json::{Map, Value};
use unicode_width::UnicodeWidthStr;

use super::{Options, tell};
use crate::game::Refusal;
use crate::rules::packs::Rarity;
use crate::save::SaveError;
use crate::text::{Say, Text, ascii_stand_in, t};

pub const COULD_NOT: u8 = 2;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const NOTE: Style = AnsiColor::Cyan.on_default();

#[derive(Clone, Copy)]
pub enum Answer {
    Yes,
    No,
}

#[derive(derive_more::From)]
pub enum Failure {
    /// Already in the user's language.
    #[from(skip)]
    Said(String),
    Refused(Refusal),
    Save(SaveError),
    Output(io::Error),
}

pub type Cell = (Style, String);

pub struct Output {
    pub text: Text,
    pub json: bool,
    coloured: bool,
    is_ascii: bool,
    stream: BufWriter<Box<dyn Write>>,
}

impl Output {
    pub fn new(text: Text, options: &Options) -> Self {
        let json = options.json;
        let coloured = !json && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stream: Box<dyn Write> =
            if coloured { Box::new(AutoStream::auto(io::stdout())) } else { Box::new(io::stdout()) };
        let is_ascii = !json && options.prints_ascii();
        Self { text, json, coloured, is_ascii, stream: BufWriter::with_capacity(1 << 16, stream) }
    }

    pub fn finish(mut self, result: Result<Answer, Failure>) -> ExitCode {
        let flushed = self.flush();
        let status = ExitCode::from(u8::from(matches!(result, Ok(Answer::No))));
        match result.and(flushed.map_err(Failure::Output)) {
            Ok(()) => status,
            // The reader, such as `head`, has all it wants.
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => status,
            Err(Failure::Output(error)) => complain(self.text, &self.text.write_error(Path::new("stdout"), &error)),
            Err(Failure::Said(message)) => complain(self.text, &message),
            Err(Failure::Refused(refusal)) => complain(self.text, &refusal.say(self.text)),
            Err(Failure::Save(error)) => complain(self.text, &error.say(self.text)),
        }
    }

    pub fn paint(&self, style: Style, words: &str) -> String {
        if self.coloured { format!("{style}{words}{style:#}") } else { words.to_owned() }
    }

    pub fn line(&mut self, style: Style, words: &str) -> io::Result<()> {
        let painted = self.paint(style, words);
        writeln!(self, "{painted}")
    }

    pub fn lines(&mut self, style: Style, lines: &[String]) -> io::Result<()> {
        lines.iter().try_for_each(|line| self.line(style, line))
    }

    pub fn value(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stream, value)?;
        writeln!(self)
    }

    /// A ready-made file, or with `--json` an object that holds it.
    pub fn document(&mut self, field: &str, bytes: &[u8]) -> io::Result<()> {
        if self.json {
            self.value(&serde_json::json!({ field: String::from_utf8_lossy(bytes) }))
        } else {
            self.write_all(bytes)
        }
    }

    /// Aligned columns under the messages `column-NAME`. Numbers are aligned to the right.
    pub fn table(&mut self, columns: &[&'static str], rows: Vec<Vec<Cell>>) -> io::Result<()> {
        let heading = |&column: &&'static str| {
            (STRONG, if column.is_empty() { String::new() } else { self.text.of("column", column) })
        };
        let header: Vec<Cell> = columns.iter().map(heading).collect();
        let is_number = |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || ".,%<>-".contains(c));
        let layout: Vec<(usize, bool)> = (0..columns.len())
            .map(|at| {
                let width = rows.iter().chain([&header]).map(|row| row[at].1.width()).max().unwrap_or(0);
                (width, rows.iter().all(|row| is_number(&row[at].1)))
            })
            .collect();
        for row in [header].into_iter().chain(rows) {
            let cells = row.iter().zip(&layout).map(|((style, cell), &(width, to_right))| {
                let (painted, padding) = (self.paint(*style, cell), " ".repeat(width - cell.width()));
                if to_right { padding + &painted } else { painted + &padding }
            });
            let line = cells.collect::<Vec<_>>().join("  ");
            writeln!(self, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.is_ascii {
            return self.stream.write(bytes);
        }
        let plain: String = String::from_utf8_lossy(bytes).chars().map(|it| ascii_stand_in(it).unwrap_or(it)).collect();
        self.stream.write_all(plain.as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Prints an error and gives the status for "could not do it".
pub fn complain(text: Text, message: &str) -> ExitCode {
    tell(&t!(text, "error", message = message));
    ExitCode::from(COULD_NOT)
}

/// A JSON object with these members. They are not collected, since that would compile a sort for each caller.
pub fn object(members: impl IntoIterator<Item = (impl ToString, impl Into<Value>)>) -> Value {
    let mut object = Map::new();
    object.extend(members.into_iter().map(|(key, value)| (key.to_string(), value.into())));
    object.into()
}

pub fn rarity_style(rarity: Rarity) -> Style {
    [PLAIN, GOOD, AnsiColor::Blue.on_default().bold(), AnsiColor::Yellow.on_default().bold()][rarity as usize]
}

/// A bar for a share from 0 to 1.
pub fn bar(share: f64) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * 24.0 * 8.0).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}
