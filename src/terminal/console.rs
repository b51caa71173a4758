//! Keys from a Windows console, which reports a paste as a burst of key presses.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind};
use itertools::Itertools;

/// Nobody types this many different keys between two reads.
const SHORTEST_PASTE: usize = 3;
const BURST_GAP: Duration = Duration::from_millis(2);

#[cfg_attr(unix, expect(dead_code, reason = "on Unix this file is only built for its tests"))]
pub fn read_until_closed(mut emit: impl FnMut(Event)) -> io::Error {
    let mut held = Vec::new();
    loop {
        match read_burst() {
            Ok(burst) => as_paste_or_keys(with_alt_codes(burst, &mut held)).into_iter().for_each(&mut emit),
            Err(error) => return error,
        }
    }
}

fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while event::poll(BURST_GAP)? {
        burst.push(event::read()?);
    }
    Ok(burst)
}

/// A character that is typed as a number with Alt held arrives as the release of a key that was never pressed.
pub fn with_alt_codes(mut burst: Vec<Event>, held: &mut Vec<char>) -> Vec<Event> {
    for event in &mut burst {
        let Event::Key(key @ KeyEvent { code: KeyCode::Char(_), .. }) = event else { continue };
        let letter = key.code.as_char().unwrap_or_default();
        let place = held.iter().position(|&it| it == letter);
        match key.kind {
            KeyEventKind::Release if held.is_empty() => *key = key.code.into(),
            // Letting go of Shift first changes the character, so any key that is down may be the one.
            KeyEventKind::Release => _ = held.remove(place.unwrap_or(0)),
            _ => held.extend(place.is_none().then_some(letter)),
        }
    }
    burst
}

pub fn as_paste_or_keys(burst: Vec<Event>) -> Vec<Event> {
    let letter = |code| match code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    };
    let typed: Option<String> =
        burst.iter().filter_map(Event::as_key_press_event).map(|key| letter(key.code)).collect();
    // A held key repeats one letter.
    match typed.filter(|typed| typed.chars().count() >= SHORTEST_PASTE && !typed.chars().all_equal()) {
        Some(pasted) => vec![Event::Paste(pasted)],
        None => burst,
    }
}
