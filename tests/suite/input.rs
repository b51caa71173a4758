//! Keys from a Windows console, and from keyboards with other layouts.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};
use griffinlock::internal::parts::{LAYOUTS, LETTERS, as_paste_or_keys, by_position, with_alt_codes};
use itertools::Itertools;

#[test]
fn an_alt_code_is_a_press_and_an_ordinary_release_is_not() {
    let key = |letter, kind| Event::Key(KeyEvent { kind, ..KeyCode::Char(letter).into() });
    let burst = vec![key('!', KeyEventKind::Press), key('1', KeyEventKind::Release), key('é', KeyEventKind::Release)];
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

#[test]
fn every_layout_has_a_letter_for_each_key() {
    assert!(LAYOUTS.iter().all(|layout| layout.chars().count() == LETTERS.len()));
    assert_eq!("ыіσדسหㄴსս".chars().map(by_position).collect::<String>(), "sssssssss");
    assert_eq!("йљضㅂé(à,q".chars().map(by_position).collect::<String>(), "qqqq250?q");
}
