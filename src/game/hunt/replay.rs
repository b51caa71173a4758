//! Replay files: the edition, the seed, the rank, any school and the commands, one to a line.
//!
//! Each line after the first ends in a check of everything up to it, so that an edit is found on its own line. The
//! checks catch accidents, and keep no secret. The score is never written: playing the commands gives it.

use itertools::Itertools;

use super::{Hunt, HuntStart};
use crate::content::{Content, EditionNumber, Rank};
use crate::formats::{Fault, FileError, decode};
use crate::game::{Command, words};
use crate::rules::Seed;

const HEADING: &str = "griffinlock hunt replay, rules ";
const END: &str = "end";
const CHECK_MARK: &str = " ~";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    /// The hunt before its first command.
    pub start: Hunt,
    pub commands: Vec<Command>,
    /// The hunt after its last command.
    pub end: Hunt,
}

/// The check of the lines so far.
struct Chain(Seed);

impl Chain {
    fn new() -> Self {
        Self(Seed(0))
    }

    fn add(&mut self, line: &str) -> String {
        self.0 = Seed::from_text(&format!("{} {line}", self.0.0));
        format!("{:06x}", self.0.part(0).0 >> 40)
    }
}

pub fn write(hunt: &Hunt) -> String {
    let (mut text, mut chain) = (format!("{HEADING}{}\n", hunt.edition), Chain::new());
    // The seed is quoted in ASCII, so that no change of encoding and no trimming can alter it.
    let seed: String = serde_json::Value::from(hunt.seed()).to_string().encode_utf16().map(ascii).collect();
    let mut head = vec![format!("seed {seed}"), format!("rank {}", hunt.rank.number())];
    head.extend(hunt.school().map(|school| format!("school {school}")));
    for line in head.iter().chain(&hunt.log).map(String::as_str).chain([END]) {
        text += &format!("{line}{CHECK_MARK}{}\n", chain.add(line));
    }
    text
}

/// The name for a replay with this text. It is never a path.
pub fn file_name(text: &str) -> Option<String> {
    let (seed_line, _) = text.strip_prefix(HEADING)?.lines().nth(1)?.rsplit_once(CHECK_MARK)?;
    let letters =
        seed_in(seed_line)?.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '-' }).take(24).join("");
    Some(format!("hunt-{letters}-{}.txt", Chain::new().add(text)))
}

pub fn read(bytes: &[u8], content: Content) -> Result<Replay, FileError> {
    let text = decode(bytes)?;
    let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let (heading, mut last) = lines.next().unwrap_or(("", 1));
    let edition: EditionNumber =
        heading.strip_prefix(HEADING).and_then(|number| number.parse().ok()).ok_or(Fault::NotAReplay.at(last))?;
    let unknown = Fault::OtherRules { found: edition.0, own: content.newest_edition().0 };
    let rules = content.edition(edition).ok_or(unknown.at(last))?;
    let mut chain = Chain::new();
    let mut next = || {
        let (line, number) = lines.next().ok_or(Fault::CutShort.at(last))?;
        last = number;
        match line.rsplit_once(CHECK_MARK) {
            Some((words, check)) if chain.add(words) == check => Ok((words, number)),
            _ => Err(Fault::Edited.at(number)),
        }
    };
    let ((seed, seed_line), (rank, rank_line)) = (next()?, next()?);
    let rank = rank.strip_prefix("rank ").and_then(|number| Rank::new(number.parse().ok()?));
    let rank = rank.ok_or(Fault::Unplayable.at(rank_line))?;
    let mut school = None;
    if rules.schools().next().is_some() {
        let (line, number) = next()?;
        let named = rules.schools().find(|id| line.strip_prefix("school ") == Some(id.as_str()));
        school = Some(named.ok_or(Fault::Unplayable.at(number))?);
    }
    let start = seed_in(seed)
        .and_then(|seed| Hunt::new(HuntStart { seed, rank, edition, school }, content).ok())
        .ok_or(Fault::Unplayable.at(seed_line))?;
    let start = Hunt { is_replayed: true, ..start };

    let mut replay = Replay { end: start.clone(), start, commands: Vec::new() };
    loop {
        let (line, number) = next()?;
        if line == END && replay.end.outcome().is_some() {
            break;
        }
        let command = words::read_plain(line).filter(|command| replay.end.apply(command.clone()).is_ok());
        replay.commands.push(command.ok_or(Fault::Unplayable.at(number))?);
    }
    match lines.next() {
        Some((_, number)) => Err(Fault::Edited.at(number)),
        None => Ok(replay),
    }
}

fn seed_in(line: &str) -> Option<String> {
    serde_json::from_str(line.strip_prefix("seed ")?).ok()
}

fn ascii(unit: u16) -> String {
    u8::try_from(unit)
        .ok()
        .filter(u8::is_ascii)
        .map_or_else(|| format!("\\u{unit:04x}"), |byte| char::from(byte).into())
}
