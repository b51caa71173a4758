//! Keys, clicks and pastes from a Unix terminal.
//!
//! crossterm's own reader leaves input beyond 1,024 bytes unread until more arrives, and drops the keypad's keys. So
//! the bytes are read here, and terminput says what they mean.

use std::time::Duration;
use std::{io, thread};

use crossterm::event::{Event, KeyCode};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::signals;

const ESC: u8 = 0x1b;
/// After this much silence, an Esc was a key and not the start of a sequence.
const ESC_WAIT: Duration = Duration::from_millis(25);
/// After this much, a sequence that never ended is dropped, so that it cannot swallow later keys.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);
/// The middle of a longer paste is dropped. No field takes that much.
const LONGEST_SEQUENCE: usize = 1 << 16;
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Default)]
struct Decoder {
    pending: Vec<u8>,
}

pub fn read_until_closed(mut emit: impl FnMut(Event)) {
    let (mut decoder, mut bytes) = (Decoder::default(), [0; 4096]);
    loop {
        let patience = match decoder.pending[..] {
            [] => None,
            [ESC] | [ESC, b'[' | b'O'] => Some(ESC_WAIT),
            _ => Some(SEQUENCE_WAIT),
        };
        if !is_readable(patience) {
            decoder.give_up().for_each(&mut emit);
        } else if signals::is_in_background() {
            // What is typed now is the shell's, and reading it would stop the game.
            thread::sleep(ESC_WAIT);
        } else {
            match rustix::io::read(io::stdin(), &mut bytes) {
                Ok(count @ 1..) => bytes[..count].iter().filter_map(|&byte| decoder.push(byte)).for_each(&mut emit),
                Err(Errno::INTR | Errno::AGAIN) => {}
                _ => return,
            }
        }
    }
}

/// A terminal that has closed counts as readable, so that the read can say so.
fn is_readable(patience: Option<Duration>) -> bool {
    let (stdin, timeout) = (io::stdin(), patience.and_then(|it| Timespec::try_from(it).ok()));
    let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
    let ready = rustix::io::retry_on_intr(|| poll(&mut watched, timeout.as_ref()));
    match patience {
        // Some systems cannot poll a terminal, and say so at once.
        Some(patience) if watched[0].revents().contains(PollFlags::NVAL) => {
            thread::sleep(patience.min(ESC_WAIT));
            rustix::io::ioctl_fionread(&stdin) != Ok(0)
        }
        _ => ready != Ok(0),
    }
}

impl Decoder {
    fn push(&mut self, byte: u8) -> Option<Event> {
        if self.pending.len() >= LONGEST_SEQUENCE {
            self.pending.remove(LONGEST_SEQUENCE - PASTE_END.len());
        }
        self.pending.push(byte);
        let event = match self.pending[..] {
            [ESC] => return None,
            [ESC, ESC] => {
                self.pending.pop();
                return Some(Event::Key(KeyCode::Esc.into()));
            }
            [ESC, b'O', key] if let Some(code) = keypad(key) => Some(Event::Key(code.into())),
            _ => match terminput::Event::parse_from(&self.pending) {
                Ok(None) => return None,
                Ok(Some(event)) => terminput_crossterm::to_crossterm(event).ok(),
                Err(_) => None,
            },
        };
        self.pending.clear();
        event
    }

    fn give_up(&mut self) -> impl Iterator<Item = Event> + use<> {
        let keys = match std::mem::take(&mut self.pending)[..] {
            [ESC] => vec![KeyCode::Esc],
            [ESC, key @ (b'[' | b'O')] => vec![KeyCode::Esc, KeyCode::Char(key.into())],
            _ => Vec::new(),
        };
        keys.into_iter().map(|key| Event::Key(key.into()))
    }
}

/// In application mode, the keypad sends `ESC O` and a letter that lies 64 above the key's character.
fn keypad(key: u8) -> Option<KeyCode> {
    match key {
        b'M' => Some(KeyCode::Enter),
        b'X' => Some(KeyCode::Char('=')),
        b'j'..=b'y' => Some(KeyCode::Char((key - 64).into())),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8]) -> Vec<Event> {
        let mut decoder = Decoder::default();
        let events: Vec<Event> = bytes.iter().filter_map(|&byte| decoder.push(byte)).collect();
        events.into_iter().chain(decoder.give_up()).collect()
    }

    fn keys(bytes: &[u8]) -> Vec<KeyCode> {
        decode(bytes).iter().filter_map(Event::as_key_event).map(|key| key.code).collect()
    }

    #[test]
    fn the_keypad_works_in_application_mode() {
        assert_eq!(
            keys(b"\x1bOq\x1bOy\x1bOk\x1bOM\x1bOA"),
            [KeyCode::Char('1'), KeyCode::Char('9'), KeyCode::Char('+'), KeyCode::Enter, KeyCode::Up]
        );
    }

    #[test]
    fn no_esc_is_lost_beside_another_sequence() {
        assert_eq!(keys(b"\x1b\x1b\x1b[A\x1b"), [KeyCode::Esc, KeyCode::Esc, KeyCode::Up, KeyCode::Esc]);
    }

    #[test]
    fn a_huge_paste_stays_one_paste_and_the_next_key_arrives() {
        let events = decode(&[b"\x1b[200~".as_slice(), &[b'q'; 2 * LONGEST_SEQUENCE], PASTE_END, b"\t"].concat());
        assert!(matches!(&events[..], [Event::Paste(_), Event::Key(key)] if key.code == KeyCode::Tab));
    }
}
