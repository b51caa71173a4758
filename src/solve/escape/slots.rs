//! When a code's first, second and later replies can come.
//!
//! All windows of a room are equally wide, so the n-th reply can always be read as answering the n-th send. Any
//! rising choice of one minute from each slot is then a possible world, and there are no others.

use crate::rules::escape::{Minute, Room};

/// The earliest and the latest minute of one reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot {
    pub first: Minute,
    pub last: Minute,
}

/// The slots of a code sent at these minutes, which must be in order.
pub(super) fn slots(room: Room, sends: &[Minute]) -> Vec<Slot> {
    let mut slots = Vec::with_capacity(sends.len());
    fill_slots(room, sends, &mut slots);
    slots
}

pub(super) fn fill_slots(room: Room, sends: &[Minute], slots: &mut Vec<Slot>) {
    slots.clear();
    let mut floor = Minute(0);
    for &sent in sends {
        let window = room.window(sent);
        let first = floor.max(*window.start());
        slots.push(Slot { first, last: *window.end() });
        floor = first + 1;
    }
    let mut ceiling = Minute(u32::MAX);
    for slot in slots.iter_mut().rev() {
        slot.last = slot.last.min(ceiling);
        ceiling = Minute(slot.last.0.saturating_sub(1));
    }
}

/// The longest run of replies that two codes could both bring, each as early as it can be.
pub(super) fn shared_replies<'a>(one: &'a [Slot], other: &'a [Slot]) -> impl Iterator<Item = Minute> + 'a {
    one.iter().zip(other).scan(Minute(0), |floor, (a, b)| {
        let minute = a.first.max(b.first).max(*floor);
        *floor = minute + 1;
        (minute <= a.last.min(b.last)).then_some(minute)
    })
}

/// The minute by which the phone is sure to have told two codes apart, if it ever is.
pub(super) fn told_apart_by(one: &[Slot], other: &[Slot]) -> Option<Minute> {
    let shared = shared_replies(one, other).count();
    [one, other].into_iter().filter_map(|slots| slots.get(shared)).map(|slot| slot.last).min()
}
