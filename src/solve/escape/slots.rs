//! When a code's first, second and later replies can come.
//!
//! All windows of a room are equally wide, so the n-th reply can always be read as answering the n-th send. Any
//! rising choice of one minute from each slot is then a possible world, and there are no others.

use crate::rules::escape::{Channel, Codes, Dark, Minute, Plan, Service};

/// The earliest and the latest minute of one reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot {
    pub first: Minute,
    pub last: Minute,
}

/// The slots of a code sent at these minutes, which must be in order.
pub(super) fn slots_on(service: Service, sends: &[Minute]) -> Vec<Slot> {
    let mut slots = Vec::with_capacity(sends.len());
    fill_slots(service, sends, &mut slots);
    slots
}

/// By channel, the slots that a timetable has if these codes are right. Rows past the limit never happen.
pub(super) fn slots_of(timetable: &Plan, right: Codes) -> [Vec<Slot>; 2] {
    Channel::ALL.map(|channel| slots_on(timetable.room().service(channel), &sends_in_time(timetable, channel, right)))
}

pub(super) fn sends_in_time(timetable: &Plan, channel: Channel, right: Codes) -> Vec<Minute> {
    let (mut sends, limit) = (timetable.sends(channel, right), timetable.room().limit());
    sends.retain(|&minute| minute <= limit);
    sends
}

pub(super) fn fill_slots(service: Service, sends: &[Minute], slots: &mut Vec<Slot>) {
    slots.clear();
    let mut floor = Minute(0);
    for &sent in sends {
        let window = service.window(sent);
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

/// The longest run of replies that two codes could both show, each as early as it can. None is drawn before `floor`.
pub(super) fn shared_replies<'a>(
    one: &'a [Slot],
    other: &'a [Slot],
    dark: &'a Dark,
    floor: Minute,
) -> impl Iterator<Item = Minute> + 'a {
    one.iter().zip(other).scan([floor; 2], move |floors, (a, b)| {
        let earliest = [a.first.max(floors[0]), b.first.max(floors[1])];
        let shown = dark.shown(earliest[0].max(earliest[1]));
        // In the dark, the two need not be drawn into the same minute.
        let drawn = earliest.map(|minute| minute.max(dark.held_since(shown)));
        *floors = drawn.map(|minute| minute + 1);
        (drawn[0] <= a.last && drawn[1] <= b.last).then_some(shown)
    })
}

/// The minute by which a channel is sure to have told two codes apart, if it ever is.
pub(super) fn told_apart_on(one: &[Slot], other: &[Slot], dark: &Dark, floor: Minute) -> Option<Minute> {
    let shared = shared_replies(one, other, dark, floor).count();
    [one, other].into_iter().filter_map(|slots| slots.get(shared)).map(|slot| dark.shown(slot.last)).min()
}

/// Whether the first `count` of these slots can bring replies that all show at this minute.
pub(super) fn can_show(slots: &[Slot], count: usize, minute: Minute, dark: &Dark) -> bool {
    let mut floor = dark.held_since(minute);
    let is_drawn = |slot: &Slot| {
        let drawn = floor.max(slot.first);
        floor = drawn + 1;
        drawn <= slot.last.min(minute)
    };
    slots.get(..count).is_some_and(|slots| slots.iter().all(is_drawn))
}
