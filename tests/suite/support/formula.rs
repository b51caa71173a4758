//! The strongest ways that we found to play every room of a hunt alike, without looking ahead.

use griffinlock::internal::*;
use griffinlock::rules::escape::{Channel, Codes, Plan, Row, Step};
use itertools::{Itertools, iproduct};

/// Ask about half of each set of codes that look alike, and try the middle of what fits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Formula {
    pub gap: Gap,
    /// Whether it tries a code while replies may still come.
    pub is_eager: bool,
}

/// Between two messages on one channel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// The replies are counted.
    None,
    /// The windows follow each other.
    Window,
    /// The last one has been answered, or never will be.
    Answer,
}

impl Formula {
    pub fn all() -> impl Iterator<Item = Self> {
        iproduct!([Gap::None, Gap::Window, Gap::Answer], [true, false]).map(|(gap, is_eager)| Self { gap, is_eager })
    }

    /// What to do now, unless it is to wait.
    pub fn deed(self, played: &Plan, seen: &Seen) -> Option<Row> {
        let (room, now, fits) = (played.room(), seen.now, &seen.fitting);
        let is_owed =
            |channel| fits.iter().any(|&it| played.sends(channel, it).len() > seen.replies[channel as usize].len());
        for channel in room.channels().filter(|&channel| fits.len() > 1 && !room.dark(channel).covers(now)) {
            let is_due = played.on(channel).last().is_none_or(|last| match self.gap {
                Gap::None => true,
                Gap::Window => !is_owed(channel) || now >= last.minute + room.service(channel).width(),
                Gap::Answer => !is_owed(channel),
            });
            let look = |&code: &_| Channel::ALL.map(|channel| played.sends(channel, Codes::one(code)));
            let alike = room.codes().filter(|&code| fits.iter().any(|it| it.has(code))).into_group_map_by(look);
            let halves = alike.into_iter().sorted_by_key(|(look, codes)| (codes.len(), look.clone())).rev();
            let named =
                halves.flat_map(|(_, codes)| codes[..codes.len() / 2].to_vec()).take(room.rules().group as usize);
            let deed = Codes::of(named).map(|codes| Row { minute: now, action: channel.into(), code: codes });
            if is_due && deed.is_some_and(|it| Plan::new(room, [played.rows(), &[it]].concat()).is_ok()) {
                return deed;
            }
        }
        let is_free = now >= played.tries().last().map_or(room.thaw(), |(row, _)| room.free_after(row.minute));
        let is_last_try = room.free_after(now) > room.limit();
        let is_time =
            !room.channels().any(is_owed) || self.is_eager && !is_last_try || room.free_after(now) == room.limit();
        let should_try = is_free && (is_time || fits.len() == 1 || now == room.limit());
        should_try.then(|| Row { minute: now, action: Step::Try, code: fits[fits.len() / 2] })
    }
}
