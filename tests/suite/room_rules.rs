//! The watch, the padlock and the phone at their boundaries.

use griffinlock::rules::escape::Plan;
use griffinlock::rules::escape::*;
use rand::Rng;

use crate::support::{code, dice, highest, lowest, rows};

fn at(minute: u32) -> Watch {
    let mut watch = Watch::new();
    watch.wait(minute);
    watch
}

/// The minute of every reply to the right code sent at these minutes.
fn replies(sends: &[u32], rng: &mut impl Rng) -> Vec<u32> {
    let mut phone = Phone::new(code(1));
    sends.iter().for_each(|&minute| phone.send_message(code(1), &at(minute), rng).unwrap());
    (0..200)
        .flat_map(|minute| [minute; 2])
        .filter(|&minute| phone.check_message(&at(minute)) == Message::RightCode)
        .collect()
}

#[test]
fn the_watch_reads_one_more_than_has_elapsed() {
    assert_eq!((Watch::new().time(), at(30).time(), at(30).elapsed()), (1, 31, Minute(30)));
}

#[test]
fn a_first_try_is_never_jammed() {
    assert_eq!(Padlock::new(code(2)).open(code(2), &at(0)), Latch::Open);
    assert_eq!(Padlock::new(code(2)).open(code(1), &at(0)), Latch::Stuck);
}

#[test]
fn every_try_jams_the_padlock_for_thirty_minutes() {
    let cases: [(&[u32], _, _); 4] =
        [(&[0], 30, Latch::Stuck), (&[0], 31, Latch::Open), (&[0, 20], 50, Latch::Stuck), (&[0, 20], 51, Latch::Open)];
    for (tries, last, expected) in cases {
        let mut padlock = Padlock::new(code(2));
        tries.iter().for_each(|&minute| assert_eq!(padlock.open(code(1), &at(minute)), Latch::Stuck));
        assert_eq!(padlock.open(code(2), &at(last)), expected, "{tries:?} {last}");
    }
}

#[test]
fn a_reply_comes_once_after_thirty_to_forty_minutes() {
    assert_eq!(replies(&[5], &mut lowest()), [35]);
    assert_eq!(replies(&[5], &mut highest()), [45]);
}

#[test]
fn replies_take_distinct_minutes() {
    assert_eq!(replies(&[0; 11], &mut dice(1)), (30..=40).collect::<Vec<_>>());
    assert_eq!(replies(&[0, 0, 1], &mut lowest()), [30, 31, 32]);
}

#[test]
fn a_wrong_code_is_never_answered_and_an_unread_reply_waits() {
    let mut phone = Phone::new(code(1));
    phone.send_message(code(2), &at(0), &mut dice(1)).unwrap();
    assert_eq!(phone.check_message(&at(100)).to_string(), "No new messages");
    phone.send_message(code(1), &at(100), &mut dice(1)).unwrap();
    assert_eq!(phone.check_message(&at(900)).to_string(), "This is the right code!");
}

#[test]
fn the_twelfth_copy_is_refused_whether_right_or_wrong() {
    for sent in [code(1), code(2)] {
        let mut phone = Phone::new(code(1));
        (0..11).for_each(|_| phone.send_message(sent, &at(0), &mut dice(1)).unwrap());
        assert_eq!(phone.send_message(sent, &at(10), &mut dice(1)), Err(Refused::TooManyCopies(11)));
        assert_eq!(phone.send_message(code(3), &at(10), &mut dice(1)), Ok(()));
        assert_eq!(phone.send_message(sent, &at(11), &mut dice(1)), Ok(()));
    }
}

#[test]
fn every_send_row_counts_against_the_messages() {
    let room = Room::new(RoomNumbers { messages: Some(2), ..RoomNumbers::default() }).unwrap();
    assert!(Plan::new(room, rows("0:1 0:t1 11:2")).is_ok());
    let refused = PlanError { row: 0, fault: RowFault::Refused(Refused::NoMessagesLeft(2)) };
    assert_eq!(Plan::new(room, rows("999:3 0:1 11:2")), Err(refused));
}

#[test]
fn a_reply_takes_at_least_a_minute() {
    let error = RoomError::OutOfRange { field: RoomField::ReplyMin, value: 0 };
    assert_eq!(Room::new(RoomNumbers { reply_min: 0, ..RoomNumbers::default() }), Err(error));
}
