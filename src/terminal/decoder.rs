//! From a terminal's bytes to keys, clicks and pastes. Only a key that was pressed ever comes out.
//!
//! anstyle-parse's table for the standard's grammar says where a sequence ends, and terminput what it means. One that
//! means nothing is dropped whole.

use std::time::Duration;

use anstyle_parse::state::{State, state_change};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// After this much silence, an Esc was a key.
const ESC_WAIT: Duration = Duration::from_millis(60);
/// After this much, an unfinished sequence has stalled.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);
/// After this much more, its rest is no longer expected.
const STALLED_WAIT: Duration = Duration::from_secs(30);
/// The middle of a longer paste or reply is dropped. No field takes that much.
pub const LONGEST_SEQUENCE: usize = 1 << 16;

#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
    reading: Progress,
    /// What is pending was followed by silence. A lone Esc has then been given out already.
    has_stalled: bool,
    events: Vec<Event>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Progress {
    /// A key of one or more bytes of UTF-8, perhaps after an Esc.
    #[default]
    Key,
    Sequence(State),
    /// So many more bytes, whatever they are.
    Bytes(u8),
    Paste,
}

impl Decoder {
    /// How long to wait for more bytes before calling [`Self::fall_silent`].
    pub fn patience(&self) -> Option<Duration> {
        match (&self.pending[..], self.has_stalled) {
            ([], _) => None,
            // With Alt, some keys send just what a sequence starts with.
            ([ESC] | [ESC, b'[' | b']' | b'O' | b'P' | b'X' | b'^' | b'_'], false) => Some(ESC_WAIT),
            ([ESC], true) | (_, false) => Some(SEQUENCE_WAIT),
            (_, true) => Some(STALLED_WAIT),
        }
    }

    pub fn fall_silent(&mut self) -> Vec<Event> {
        if std::mem::replace(&mut self.has_stalled, true) {
            self.reset();
        }
        Vec::from_iter((self.pending == [ESC]).then(|| Event::Key(KeyCode::Esc.into())))
    }

    /// Takes the bytes of one read.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        if std::mem::take(&mut self.has_stalled) && !self.is_continued_by(bytes) {
            self.reset();
        }
        bytes.iter().for_each(|&byte| self.push(byte));
        std::mem::take(&mut self.events)
    }

    /// After a silence, a single character is somebody's key, and a burst is the rest of what stalled.
    fn is_continued_by(&self, bytes: &[u8]) -> bool {
        match (self.reading, bytes) {
            (Progress::Paste, _) => bytes != [CTRL_C],
            (Progress::Key, [b'[', ..] | [b'O' | b']' | b'P' | b'_', _, ..]) => self.pending == [ESC],
            (Progress::Key, _) => self.pending != [ESC],
            (_, [first, ..]) if self.pending.len() == 2 && !first.is_ascii_punctuation() && !first.is_ascii_digit() => {
                false
            }
            _ => String::from_utf8_lossy(bytes).chars().count() > 1,
        }
    }

    fn push(&mut self, byte: u8) {
        if self.pending.len() >= LONGEST_SEQUENCE {
            self.pending.remove(LONGEST_SEQUENCE - PASTE_END.len());
        }
        self.pending.push(byte);
        match self.reading {
            Progress::Paste if self.pending.ends_with(PASTE_END) => self.finish(),
            Progress::Paste => {}
            Progress::Key => self.read_key(byte),
            _ if byte == CTRL_C || byte == ESC => self.start_again_at(byte),
            Progress::Bytes(1) => self.finish(),
            Progress::Bytes(left) => self.reading = Progress::Bytes(left - 1),
            Progress::Sequence(state) => self.read_sequence(state, byte),
        }
    }

    fn read_key(&mut self, byte: u8) {
        match self.pending[..] {
            [ESC] => {}
            [ESC, ESC] => {
                self.events.push(Event::Key(KeyCode::Esc.into()));
                self.pending.pop();
            }
            // Terminals put parameters after `ESC O` just as they do after `ESC [`.
            [ESC, b'O'] => self.reading = Progress::Sequence(State::CsiEntry),
            [ESC, b'[' | b']' | b'P' | b'X' | b'^' | b'_'] => {
                self.reading = Progress::Sequence(state_change(State::Escape, byte).0)
            }
            _ => match str::from_utf8(&self.pending).map_err(|error| error.error_len()) {
                Ok(_) => self.finish(),
                Err(None) => {}
                Err(Some(_)) if self.pending.len() == 1 => self.reset(),
                Err(Some(_)) => self.start_again_at(byte),
            },
        }
    }

    fn read_sequence(&mut self, state: State, byte: u8) {
        let is_in_string = matches!(state, State::OscString | State::DcsPassthrough | State::SosPmApcString);
        match (&self.pending[..], state_change(state, byte).0) {
            _ if is_in_string && !byte.is_ascii() => {}
            _ if !is_in_string && !(b' '..=b'~').contains(&byte) => self.start_again_at(byte),
            (PASTE_START, _) => self.reading = Progress::Paste,
            // Three that break the grammar: the old mouse report, the Linux console's F1 to F5, and rxvt's Shift.
            (b"\x1b[M", _) => self.reading = Progress::Bytes(3),
            (b"\x1b[[", _) => self.reading = Progress::Bytes(1),
            ([ESC, b'[', number @ .., b'$'], _) if number.iter().all(u8::is_ascii_digit) => self.finish(),
            (_, State::Ground) => self.finish(),
            (_, State::Anywhere) => {}
            (_, next) => self.reading = Progress::Sequence(next),
        }
    }

    /// Drops what was pending, but for the byte that broke it off.
    fn start_again_at(&mut self, byte: u8) {
        self.reset();
        self.push(byte);
    }

    fn finish(&mut self) {
        self.events.extend(meaning(&self.pending));
        self.reset();
    }

    fn reset(&mut self) {
        self.pending.clear();
        (self.reading, self.has_stalled) = (Progress::Key, false);
    }
}

fn meaning(bytes: &[u8]) -> Option<Event> {
    let key = |code: KeyCode| Some(Event::Key(code.into()));
    match *bytes {
        // F3 with a modifier looks like a report of a cursor in the first row. The game never asks for one.
        [ESC, b'[', b'1', b';', held @ b'2'..=b'8', b'R'] => {
            let all = [KeyModifiers::SHIFT, KeyModifiers::ALT, KeyModifiers::CONTROL].into_iter().enumerate();
            let modifiers =
                all.filter(|(bit, _)| (held - b'1') >> bit & 1 == 1).map(|(_, modifier)| modifier).collect();
            Some(Event::Key(KeyEvent::new(KeyCode::F(3), modifiers)))
        }
        // The end of a reply, and then a report of where the cursor is.
        [ESC, b'\\'] | [ESC, b'[', .., b'0'..=b'9', b'R'] => None,
        // The Linux console's Shift-Tab.
        [ESC, b'\t'] => key(KeyCode::BackTab),
        // In application mode, the keypad sends `ESC O` and a letter that lies 64 above the key's character.
        [ESC, b'O', b'M'] => key(KeyCode::Enter),
        [ESC, b'O', b'X'] => key(KeyCode::Char('=')),
        [ESC, b'O', letter @ b'j'..=b'y'] => key(KeyCode::Char((letter - 64).into())),
        [ESC, b'O', _, _, ..] | [ESC, b']' | b'P' | b'X' | b'^' | b'_', ..] => None,
        _ => terminput_crossterm::to_crossterm(terminput::Event::parse_from(bytes).ok()??).ok(),
    }
}
