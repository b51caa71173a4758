//! Keys from a Windows console, which reports a paste as a burst of key presses.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind};
use itertools::Itertools;

/// Nobody types this many different keys between two reads.
const SHORTEST_PASTE: usize = 3;
const BURST_GAP: Duration = Duration::from_millis(2);

#[cfg_attr(unix, expect(dead_code, reason = "on Unix this file is only built for its test"))]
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
fn with_alt_codes(mut burst: Vec<Event>, held: &mut Vec<char>) -> Vec<Event> {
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

fn as_paste_or_keys(burst: Vec<Event>) -> Vec<Event> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alt_code_is_a_press_and_an_ordinary_release_is_not() {
        let key = |letter, kind| Event::Key(KeyEvent { kind, ..KeyCode::Char(letter).into() });
        let burst =
            vec![key('!', KeyEventKind::Press), key('1', KeyEventKind::Release), key('é', KeyEventKind::Release)];
        let pressed = with_alt_codes(burst, &mut Vec::new()).iter().filter_map(Event::as_key_press_event).collect_vec();
        assert_eq!(pressed, ['!', 'é'].map(|letter| KeyCode::Char(letter).into()));
    }

    #[test]
    fn a_burst_is_a_paste_unless_it_is_one_held_key() {
        let burst = |typed: &str| typed.chars().map(|letter| Event::Key(KeyCode::Char(letter).into())).collect_vec();
        assert_eq!(as_paste_or_keys(burst("4 quit")), [Event::Paste("4 quit".to_owned())]);
        for typed in ["llll", "1", "so"] {
            assert_eq!(as_paste_or_keys(burst(typed)), burst(typed));
        }
    }
}
