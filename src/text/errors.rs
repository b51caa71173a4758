//! Words for everything that can be refused or go wrong.

use std::io;
use std::path::Path;

use itertools::Itertools;

use super::{Say, Text, inert, quoted, t};
use crate::formats::plan::Note;
use crate::formats::{Expected, Fault, FileError, MAX_FILE_BYTES, Recovery, SaveError, nearest};
use crate::game::hunt::LONGEST_SEED;
use crate::game::words::Misread;
use crate::game::{MOST_TALES, Refusal};
use crate::rules::duel::{Monster, MonsterError, Mood};
use crate::rules::escape::{Plan, Refused, RoomError, RowFault};

/// Enough for a parser's message with its line, but not for a huge value quoted in it.
const LONGEST_DETAIL: usize = 200;

/// A note names at most this many lines or columns.
const MOST_LISTED: usize = 20;

impl Text {
    /// An error in a file, after the file's name and the line.
    pub fn file_error(self, file: &Path, error: &FileError) -> String {
        let (file, fault) = (shown(file), error.fault.say(self));
        match error.line {
            Some(line) => t!(self, "error-in-line", file = file, line = line, fault = fault),
            None => format!("{file}: {fault}"),
        }
    }

    pub fn file_errors(self, file: &Path, errors: &[FileError]) -> String {
        errors.iter().map(|error| self.file_error(file, error)).join("\n")
    }

    pub fn read_error(self, file: &Path, error: &io::Error) -> String {
        t!(self, "error-read", file = shown(file), cause = error.say(self))
    }

    pub fn write_error(self, file: &Path, error: &io::Error) -> String {
        t!(self, "error-write", file = shown(file), cause = error.say(self))
    }
}

fn shown(path: &Path) -> String {
    inert(&path.to_string_lossy())
}

impl Say for io::Error {
    fn say(&self, text: Text) -> String {
        use io::ErrorKind::*;
        match self.kind() {
            NotFound => t!(text, "io-not-found"),
            PermissionDenied => t!(text, "io-denied"),
            AlreadyExists => t!(text, "io-exists"),
            IsADirectory => t!(text, "io-folder"),
            NotSeekable => t!(text, "io-device"),
            NotADirectory => t!(text, "io-not-folder"),
            StorageFull | QuotaExceeded => t!(text, "io-full"),
            ReadOnlyFilesystem => t!(text, "io-read-only"),
            _ => inert(&self.to_string()),
        }
    }
}

impl Say for Fault {
    fn say(&self, text: Text) -> String {
        match self {
            Self::TooLarge => t!(text, "fault-too-large", n = MAX_FILE_BYTES >> 20),
            Self::NotText => t!(text, "fault-not-text"),
            Self::Workbook => t!(text, "fault-workbook"),
            Self::NoRows => t!(text, "fault-no-rows"),
            Self::NoAction(row) => t!(text, "fault-no-action", row = quoted(row)),
            Self::TwoActions(row) => t!(text, "fault-two-actions", row = quoted(row)),
            Self::NoMinute(row) => t!(text, "fault-no-minute", row = quoted(row)),
            Self::NoCode(row) => t!(text, "fault-no-code", row = quoted(row)),
            Self::ExtraNumber(row) => t!(text, "fault-extra-number", row = quoted(row)),
            Self::Unordered(row) => t!(text, "fault-unordered", row = quoted(row)),
            Self::MaybeStruckOut(row) => t!(text, "fault-maybe-struck-out", row = quoted(row)),
            Self::OutsideTable(row) => t!(text, "fault-outside-table", row = quoted(row)),
            Self::TwoColumns(one, other) => t!(text, "fault-two-columns", one = quoted(one), other = quoted(other)),
            Self::UnclearColumn(name) => t!(text, "fault-unclear-column", name = quoted(name)),
            Self::SwitchColumn(name) => t!(text, "fault-switch-column", name = quoted(name)),
            Self::Relative(word) => t!(text, "fault-relative", word = quoted(word)),
            Self::TwoPlans => t!(text, "fault-two-plans"),
            Self::NoMinuteColumn => t!(text, "fault-no-minute-column"),
            Self::StrayByte => t!(text, "fault-stray-byte"),
            Self::OpenComment => t!(text, "fault-open-comment"),
            Self::OpenQuote => t!(text, "fault-open-quote"),
            Self::NoKeys => t!(text, "fault-no-keys"),
            Self::Lacks(what) => t!(text, "fault-lacks", what = inert(what)),
            Self::RepeatedId(id) => t!(text, "fault-repeated-id", id = id),
            Self::BadSprite(name) => t!(text, "fault-bad-sprite", name = quoted(name)),
            Self::TaleTooLarge(n) => t!(text, "fault-tale-too-large", n = *n),
            Self::EmptyChapter => t!(text, "fault-empty-chapter"),
            Self::FightTooLarge(n) => t!(text, "fault-fight-too-large", n = *n / 1_000_000),
            Self::NotAReplay => t!(text, "fault-not-a-replay"),
            Self::OtherRules { found, own } => t!(text, "fault-other-rules", found = *found, own = *own),
            Self::CutShort => t!(text, "fault-cut-short"),
            Self::Edited => t!(text, "fault-edited"),
            Self::Unplayable => t!(text, "fault-unplayable"),
            Self::UnknownAction { name, nearest } => {
                t!(text, "fault-unknown-action", name = quoted(name), near = *nearest)
            }
            Self::RepeatedAction(name) => t!(text, "fault-repeated-action", name = *name),
            Self::KeptKey(key) => t!(text, "fault-kept-key", key = quoted(key)),
            Self::BadKey(key) => t!(text, "fault-bad-key", key = quoted(key)),
            Self::Clash { key, one, other } => t!(text, "fault-clash", key = quoted(key), one = *one, other = *other),
            Self::UnknownWord(word) => t!(text, "fault-unknown-word", word = quoted(word)),
            Self::BadNumber(word) => t!(text, "fault-bad-number", word = quoted(word)),
            Self::Row(fault) => fault.say(text),
            Self::Syntax(detail) => t!(text, "fault-syntax", detail = inert(detail)),
            Self::UnknownKey { key, known } => {
                let near = nearest(key, known.iter().copied()).unwrap_or_default();
                t!(text, "fault-unknown-key", key = quoted(key), near = near, known = known.join(", "))
            }
            Self::MissingKey(key) => t!(text, "fault-missing-key", key = *key),
            Self::BadValue { key, found, expected } => {
                t!(text, "fault-bad-value", key = *key, found = quoted(found), expected = expected.say(text))
            }
            Self::Room(error) => error.say(text),
            Self::Monster(error) => error.say(text),
        }
    }
}

impl Say for Note {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Column { role, heading } => {
                t!(text, "note-column", role = <&str>::from(role), name = quoted(heading))
            }
            Self::SkippedColumns(headings) => {
                let names = headings.iter().take(MOST_LISTED).map(|heading| format!("\"{}\"", quoted(heading)));
                t!(text, "note-skipped-columns", n = headings.len(), names = listed(names, headings.len()))
            }
            Self::Table(lines) => t!(text, "plan-lines-read", first = *lines.start(), last = *lines.end()),
            Self::Skipped(what, lines) => {
                let runs = lines.iter().map(|&line| [line; 2]);
                let runs =
                    runs.coalesce(|a, b| if a[1] + 1 == b[0] { Ok([a[0], b[1]]) } else { Err((a, b)) }).collect_vec();
                let named = listed(runs.iter().take(MOST_LISTED).map(|run| run.iter().dedup().join("-")), runs.len());
                t!(text, "note-skipped", what = <&str>::from(what), n = lines.len().min(2), lines = named)
            }
        }
    }
}

fn listed(first: impl Iterator<Item = String>, count: usize) -> String {
    first.chain((count > MOST_LISTED).then(|| "...".to_owned())).join(", ")
}

impl Say for Expected {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Number { low, high } => t!(text, "expected-number", low = *low, high = *high),
            Self::OneOf(words) => t!(text, "expected-one-of", words = inert(&words.join(", "))),
            Self::SomeOf(words) => t!(text, "expected-some-of", words = words.join(", ")),
            Self::Name => t!(text, "expected-name"),
            Self::UniqueName => t!(text, "expected-unique-name"),
            Self::Tables => t!(text, "expected-tables"),
            Self::Spans(n) => t!(text, "expected-spans", n = *n),
            Self::Table => t!(text, "expected-table"),
            Self::Words(n) => t!(text, "expected-words", n = *n),
            Self::Sprite(columns, rows, letters) => {
                t!(text, "expected-sprite", columns = *columns, rows = *rows, letters = letters)
            }
            Self::Scene(ids) => t!(text, "expected-scene", words = ids.join(", ")),
            Self::Rows => t!(text, "expected-rows"),
            Self::Gear => t!(text, "expected-gear"),
        }
    }
}

impl Say for RowFault {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::UnknownCode { code, codes } => t!(text, "row-unknown-code", code = code, codes = codes),
            Self::Refused(Refused::TooManyCopies(n)) => t!(text, "row-too-many-copies", n = n),
            Self::Refused(Refused::NoMessagesLeft(n)) => t!(text, "row-no-messages", n = n),
            Self::Refused(Refused::NoSignal(minute)) => t!(text, "row-no-signal", minute = minute),
            Self::Refused(Refused::NoFlightsLeft(0)) => t!(text, "row-no-raven"),
            Self::Refused(Refused::NoFlightsLeft(n)) => t!(text, "row-no-flights", n = n),
            Self::TooManyCodes(n) => t!(text, "row-too-many-codes", n = n),
            Self::PadlockTakes(n) => t!(text, "row-padlock-takes", n = n),
            Self::TooManyRows => t!(text, "row-too-many", n = Plan::MAX_ROWS),
        }
    }
}

impl Say for RoomError {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::OutOfRange { field, value } => {
                Fault::BadValue { key: field.into(), found: value.to_string(), expected: field.range().into() }
                    .say(text)
            }
            Self::RuleOutOfRange { key, value, low, high } => {
                Fault::BadValue { key, found: value.to_string(), expected: (low..=high).into() }.say(text)
            }
            Self::WarmWithTwoRight => t!(text, "fault-warm-pair"),
            Self::WindowBackwards { min, max } => t!(text, "fault-window", min = min, max = max),
        }
    }
}

impl Say for MonsterError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::MoveCount => t!(text, "monster-error-moves", n = Monster::MAX_MOVES),
            Self::NothingToPick(Mood::Calm) => t!(text, "monster-error-idle", mood = "calm"),
            Self::NothingToPick(Mood::Enraged) => t!(text, "monster-error-idle", mood = "enraged"),
            Self::OutOfRange => t!(text, "monster-error-range"),
            Self::NoSecondPhase => t!(text, "monster-error-phases"),
        }
    }
}

impl Say for Refusal {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Locked(open) => t!(text, "refusal-locked", n = open),
            Self::RoomOver => t!(text, "refusal-room-over"),
            Self::AlreadyDeduced => t!(text, "refusal-deduced"),
            Self::InThePast => t!(text, "refusal-past"),
            Self::NoSuchMinute(now) => t!(text, "refusal-no-such-minute", n = now),
            Self::Row(fault) => t!(text, "refusal-row", fault = fault.say(text)),
            Self::NoPlanKnown => t!(text, "refusal-no-plan"),
            Self::Action(unavailable) => text.of("unavailable", unavailable),
            Self::PlaysItself => t!(text, "refusal-plays-itself"),
            Self::NoSuchTurn => t!(text, "refusal-no-turn"),
            Self::BadMonster => MonsterError::OutOfRange.say(text),
            Self::NoPack => t!(text, "refusal-no-pack"),
            Self::NotOwned => t!(text, "refusal-not-owned"),
            Self::NoSpare => t!(text, "refusal-no-spare"),
            Self::NotSoldUntil(chapter) => t!(text, "refusal-not-sold", n = chapter),
            Self::TooPoor { short } => t!(text, "refusal-too-poor", n = short),
            Self::AlreadyOwned => t!(text, "refusal-already-owned"),
            Self::BadPuzzleCode => t!(text, "refusal-bad-puzzle-code"),
            Self::NotAnAnswer(kind) => text.of("puzzle-how", kind),
            Self::PuzzleOver => t!(text, "refusal-puzzle-over"),
            Self::DailyPuzzlesDone => t!(text, "refusal-daily-puzzles-done"),
            Self::NoBlunders => t!(text, "refusal-no-blunders"),
            Self::ThirdBookClosed => t!(text, "refusal-third-book-closed"),
            Self::RoomsFirst(n) => t!(text, "refusal-rooms-first", n = n),
            Self::ShelfFull => t!(text, "refusal-shelf-full"),
            Self::Unsolved => t!(text, "refusal-unsolved"),
            Self::Interrupted => t!(text, "refusal-interrupted"),
            Self::NoHunt => t!(text, "refusal-no-hunt"),
            Self::HuntInProgress => t!(text, "refusal-hunt-in-progress"),
            Self::HuntNotInFront => t!(text, "refusal-hunt-not-in-front"),
            Self::AlreadyTaken => t!(text, "refusal-already-taken"),
            Self::NotWounded => t!(text, "refusal-not-wounded"),
            Self::RecordFull => t!(text, "refusal-record-full"),
            Self::NoSuchEdition(newest) => t!(text, "refusal-no-edition", n = newest.0),
            Self::BookClosed(chapter) => t!(text, "refusal-book-closed", n = chapter.0),
            Self::NoSuchRoom => t!(text, "refusal-no-room"),
            Self::HuntOver => t!(text, "refusal-hunt-over"),
            Self::RankLocked(open) => t!(text, "refusal-rank-locked", n = open.number()),
            Self::BadSeed => t!(text, "refusal-bad-seed", n = LONGEST_SEED),
            Self::OneLife => t!(text, "refusal-one-life"),
            Self::GearFixed => t!(text, "refusal-gear-fixed"),
            Self::NotNow => t!(text, "refusal-not-now"),
            Self::OutOfReach => t!(text, "refusal-out-of-reach"),
            Self::NoSuchOffer => t!(text, "refusal-no-offer"),
            Self::CannotPay => t!(text, "refusal-cannot-pay"),
            Self::NoSuchSchool(edition) => t!(text, "refusal-no-school", n = edition.0),
            Self::CardLost => t!(text, "refusal-card-lost"),
            Self::NoPlaceForPotion => t!(text, "refusal-no-place"),
            Self::NoSuchPotion => t!(text, "refusal-no-potion"),
            Self::PotionWasted => t!(text, "refusal-potion-wasted"),
            Self::NotAnItem => t!(text, "refusal-not-an-item"),
            Self::AlreadyDrunk => t!(text, "refusal-already-drunk"),
            Self::NoSuchChapter(n) => t!(text, "refusal-no-chapter", n = n),
            Self::NoTale => t!(text, "refusal-no-tale"),
            Self::TooManyTales => t!(text, "refusal-too-many-tales", n = MOST_TALES),
            Self::BadRoomCode => t!(text, "refusal-bad-room-code"),
            Self::TooWounded => t!(text, "refusal-too-wounded"),
        }
    }
}

impl Say for Misread {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Unknown { word, nearest } => t!(text, "play-unknown", word = quoted(word), near = nearest),
            Self::Usage(verb) => t!(text, "play-usage", usage = text.of("verb", *verb)),
            Self::Refused(refusal) => refusal.say(text),
        }
    }
}

impl Say for SaveError {
    fn say(&self, text: Text) -> String {
        match self {
            Self::NoHome => t!(text, "save-no-home"),
            Self::InUse(name) => t!(text, "save-in-use", name = inert(name)),
            Self::Newer { path, format } => t!(text, "save-newer", file = shown(path), format = *format),
            Self::Damaged { path, detail } => t!(
                text,
                "save-damaged",
                file = shown(path),
                detail = inert(&detail.chars().take(LONGEST_DETAIL).collect::<String>())
            ),
            Self::Changed(path) => t!(text, "save-changed", file = shown(path)),
            Self::Read { path, error } => text.read_error(path, error),
            Self::Write { path, error } => text.write_error(path, error),
        }
    }
}

impl Say for Recovery {
    fn say(&self, text: Text) -> String {
        match self {
            Self::Missing => t!(text, "recovery-missing"),
            Self::Damaged(path) => t!(text, "recovery-damaged", file = shown(path)),
            Self::SetAside(path) => t!(text, "recovery-set-aside", file = shown(path)),
        }
    }
}
