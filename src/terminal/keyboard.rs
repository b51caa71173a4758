//! Keys, clicks and pastes from a Unix terminal.
//!
//! crossterm's own reader leaves input beyond 1,024 bytes unread until more arrives, and drops the keypad's keys. So
//! the bytes are read here, and terminput says what they mean.

use std::io;

use crossterm::event::{Event, KeyCode};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

const ESC: u8 = 0x1b;
/// After this much silence, an Esc was a key and not the start of a sequence.
const ESC_WAIT: Timespec = Timespec { tv_sec: 0, tv_nsec: 25_000_000 };
/// After this much, a sequence that never ended is dropped, so that it cannot swallow later keys.
const SEQUENCE_WAIT: Timespec = Timespec { tv_sec: 1, tv_nsec: 0 };
/// The middle of a longer paste is dropped. No field takes that much.
const LONGEST_SEQUENCE: usize = 1 << 16;
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Default)]
struct Decoder {
    pending: Vec<u8>,
}

pub fn read_until_closed(mut emit: impl FnMut(Event)) {
    let (stdin, mut decoder, mut bytes) = (io::stdin(), Decoder::default(), [0; 4096]);
    loop {
        let wait = if matches!(decoder.pending[..], [ESC] | [ESC, b'[' | b'O']) { ESC_WAIT } else { SEQUENCE_WAIT };
        if !decoder.pending.is_empty() && poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&wait)) == Ok(0) {
            decoder.give_up().for_each(&mut emit);
        }
        match rustix::io::read(&stdin, &mut bytes) {
            Ok(count @ 1..) => bytes[..count].iter().filter_map(|&byte| decoder.push(byte)).for_each(&mut emit),
            Err(Errno::INTR) => {}
            // Another program may have left the terminal non-blocking.
            Err(Errno::AGAIN) => _ = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None),
            _ => return,
        }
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
