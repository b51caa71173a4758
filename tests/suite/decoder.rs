//! How a Unix terminal's bytes become keys.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use griffinlock::internal::parts::{Decoder, LONGEST_SEQUENCE};
use rand::RngExt;

use crate::support::dice;

/// Reads that are so many milliseconds apart, and then silence.
fn decode(reads: &[&[u8]], gap: u64) -> Vec<Event> {
    let (mut decoder, mut events) = (Decoder::default(), Vec::new());
    let gaps = std::iter::repeat_n(gap, reads.len() - 1).chain([100_000]);
    for (bytes, gap) in reads.iter().zip(gaps) {
        events.extend(decoder.feed(bytes));
        let mut silence = Duration::from_millis(gap);
        while let Some(left) = decoder.patience().and_then(|patience| silence.checked_sub(patience)) {
            events.extend(decoder.fall_silent());
            silence = left;
        }
    }
    events
}

fn keys(reads: &[&[u8]], gap: u64) -> Vec<KeyCode> {
    decode(reads, gap).iter().filter_map(Event::as_key_event).map(|key| key.code).collect()
}

const NO_KEYS: [&[u8]; 12] = [
    b"\x1bO2Q",
    b"\x1b[3$",
    b"\x1b[>41;354;0c",
    b"\x1b[?2026;2$y",
    b"\x1b[12;40R",
    b"\x1b]11;rgb:1111/2222/3333\x07",
    b"\x1b]11;rgb:1111/2222/3333\x1b\\",
    "\x1b]lМой 1\x1b\\".as_bytes(),
    b"\x1bP>|XTerm(123)\x1b\\",
    b"\x1b_Gi=1;OK\x1b\\",
    b"\x1b[<0;12;1M",
    b"\x1b[M 1q",
];

#[test]
fn the_keypad_works_in_application_mode() {
    assert_eq!(
        keys(&[b"\x1bOq\x1bOy\x1bOk\x1bOM\x1bOA"], 0),
        [KeyCode::Char('1'), KeyCode::Char('9'), KeyCode::Char('+'), KeyCode::Enter, KeyCode::Up]
    );
}

#[test]
fn f3_keeps_its_modifiers() {
    let pressed = [KeyModifiers::SHIFT, KeyModifiers::CONTROL].map(|it| Event::Key(KeyEvent::new(KeyCode::F(3), it)));
    assert_eq!(decode(&[b"\x1b[1;2R\x1b[1;5R"], 0), pressed);
}

#[test]
fn alt_with_a_sequences_first_letter_eats_no_later_key() {
    for start in [b"\x1b]", b"\x1b[", b"\x1bP", b"\x1bO", b"\x1b_"] {
        assert_eq!(keys(&[start, "ы".as_bytes(), b"x", b"1"], 150), ['ы', 'x', '1'].map(KeyCode::Char));
        assert_eq!(keys(&[start, b"so"], 150), ['s', 'o'].map(KeyCode::Char));
    }
}

#[test]
fn the_linux_consoles_keys_work() {
    assert_eq!(keys(&[b"\x1b\t\x1b[[B"], 0), [KeyCode::BackTab, KeyCode::F(2)]);
}

#[test]
fn no_esc_is_lost_beside_another_sequence() {
    assert_eq!(keys(&[b"\x1b\x1b\x1b[A\x1b"], 0), [KeyCode::Esc, KeyCode::Esc, KeyCode::Up, KeyCode::Esc]);
    assert_eq!(keys(&[b"\x1b", b"O", b"1"], 100), [KeyCode::Esc, KeyCode::Char('O'), KeyCode::Char('1')]);
}

#[test]
fn a_sequence_plays_no_key_and_eats_none_however_it_is_split() {
    for sequence in NO_KEYS {
        let bytewise: Vec<&[u8]> = sequence.chunks(1).chain([b"x".as_slice()]).collect();
        assert_eq!(keys(&bytewise, 40), [KeyCode::Char('x')], "{sequence:?}");
        assert_eq!(keys(&[&[sequence, b"x"].concat()], 0), [KeyCode::Char('x')], "{sequence:?}");
    }
    assert_eq!(keys(&[b"\x1b", b"OQ"], 40), [KeyCode::F(2)]);
    assert_eq!(keys(&[b"\x1b", b"[<0;12;1M"], 500), [KeyCode::Esc]);
    assert_eq!(keys(&[b"\x1b[<0;", b"12;1M"], 5000), []);
}

#[test]
fn a_sequence_that_never_ends_eats_no_later_key_and_never_ctrl_c() {
    for unfinished in [b"\x1b[1;".as_slice(), b"\x1b]11;", b"\x1bO", b"\x1b[M"] {
        assert_eq!(keys(&[unfinished, b"x"], 1500), [KeyCode::Char('x')]);
        assert_eq!(keys(&[unfinished, b"\x03"], 0), [KeyCode::Char('c')]);
    }
    assert_eq!(keys(&[b"\x1b[200~11", b"\x03"], 1500), [KeyCode::Char('c')]);
}

#[test]
fn bytes_that_are_not_utf_8_eat_no_key() {
    assert_eq!(keys(&[b"\xe91\xf0\x9f2\xff\x803\xd1\x8b"], 0), "123ы".chars().map(KeyCode::Char).collect::<Vec<_>>());
}

#[test]
fn a_paste_stays_one_paste_however_large_or_slow() {
    let events = decode(&[b"\x1b[200~", &[b'q'; 2 * LONGEST_SEQUENCE], b"1", b"\x1b[201~", b"\t"], 5000);
    assert!(matches!(&events[..], [Event::Paste(_), Event::Key(key)] if key.code == KeyCode::Tab));
}

#[test]
fn no_bytes_panic_it_or_leave_it_deaf() {
    let alphabet = b"\x1b\x1b[[O<;;00129Mm~u:$\xd1\xff \t";
    let mut dice = dice(1);
    for _ in 0..50_000 {
        let noise = [(); 8].map(|()| alphabet[dice.random_range(0..alphabet.len())]);
        assert_eq!(keys(&[b"\x1b[", &noise, b"\x1b[B"], 0).last(), Some(&KeyCode::Down), "{noise:?}");
    }
}
