//! The stock tricks: ways to play any room alike, without thinking about it. A hard room is one that beats them all.
//!
//! A trick may be made stronger, but never weaker, since every level of difficulty is measured against them.

use std::iter::{repeat_n, successors};

use itertools::{Itertools, iproduct};

use super::evidence::Seen;
use super::{Fit, prove, weigh};
use crate::rules::escape::{Channel, Code, Codes, Latch, Minute, Plan, Room, Row, Step};

/// A formula that has not been followed to its end in so many steps counts as having succeeded.
const MOST_STEPS: u32 = 50_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trick {
    /// One text for each code, a window apart.
    Spacing,
    /// One copy of a code, two of the next and so on up to this many, and then the same in the next window.
    Copies(usize),
    /// Each text names half of the codes, a window apart.
    Halving,
    /// Deciding by rule of thumb as the replies come.
    Live(Formula),
}

/// Ask about half of each set of codes that look alike, and try the middle of what fits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Formula {
    pub gap: Gap,
    /// Whether it tries a code while replies may still come.
    pub is_eager: bool,
}

/// What a formula leaves between two messages on one channel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    /// The replies are counted.
    None,
    /// The windows follow each other.
    Window,
    /// The last one has been answered, or never will be.
    Answer,
}

impl Trick {
    pub fn all() -> impl Iterator<Item = Self> {
        let fixed = [Self::Spacing, Self::Copies(2), Self::Copies(3), Self::Copies(Code::MOST as usize), Self::Halving];
        fixed.into_iter().chain(Formula::all().map(Self::Live))
    }

    /// Whether it is sure to be out by the room's limit. A fixed trick also tries a code whenever the padlock is free.
    pub fn is_sure(self, room: Room) -> bool {
        if let Self::Live(formula) = self {
            return formula.is_sure(&Plan::empty(room), &Seen::nothing(room), &mut MOST_STEPS.clone());
        }
        let tries = room
            .free_minutes()
            .take_while(|&minute| room.free_after(minute) <= room.limit())
            .take(room.secrets().len())
            .collect_vec();
        (0..=tries.len()).any(|count| self.plan(room, &tries[..count]).is_some_and(|plan| prove(&plan).is_ok()))
    }

    fn plan(self, room: Room, tries: &[Minute]) -> Option<Plan> {
        let tried = room.secrets().into_iter().rev();
        let mut rows =
            tries.iter().zip(tried).map(|(&minute, code)| Row { minute, action: Step::Try, code }).collect_vec();
        // The last code that is not tried stays silent.
        let untried =
            if room.rules().right > 1 { room.codes().len() } else { room.codes().len().checked_sub(tries.len())? };
        let asked = room.codes().take(untried.saturating_sub(1)).collect_vec();
        let mut slots = slots(room).into_iter();
        let mut ask = |codes: &[Code], (minute, channel): (Minute, Channel)| {
            rows.extend(Codes::of(codes.iter().copied()).map(|code| Row { minute, action: channel.into(), code }));
        };
        match self {
            Self::Halving => {
                for bit in 0..usize::BITS - asked.len().leading_zeros() {
                    let half = asked.iter().copied().filter(|code| code.number() >> bit & 1 == 1).collect_vec();
                    ask(&half, slots.next()?);
                }
            }
            Self::Copies(most) => {
                for codes in asked.chunks(most) {
                    let slot = slots.next()?;
                    (0..codes.len())
                        .flat_map(|first| codes[first..].chunks(room.rules().group as usize))
                        .for_each(|text| ask(text, slot));
                }
            }
            _ => asked.iter().try_for_each(|&code| slots.next().map(|slot| ask(&[code], slot)))?,
        }
        Plan::new(room, rows).ok()
    }
}

/// The minutes at which each channel can ask so that no two windows touch, by when those windows close.
fn slots(room: Room) -> Vec<(Minute, Channel)> {
    let on = |channel: Channel| {
        let (service, dark) = (room.service(channel), *room.dark(channel));
        let next = move |&sent: &Minute| {
            let closed = dark.shown(sent + service.reply_max);
            Some(dark.shown(Minute(closed.0 + 1 - service.reply_min)))
        };
        let most = service.messages.unwrap_or(Code::MOST) as usize;
        successors(Some(dark.shown(Minute(0))), next).take(most).map(move |minute| (minute, channel))
    };
    room.channels().flat_map(on).sorted_by_key(|&(minute, channel)| minute + room.service(channel).reply_max).collect()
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
        let is_free = now >= played.free_at();
        let is_last_try = room.free_after(now) > room.limit();
        let is_time =
            !room.channels().any(is_owed) || self.is_eager && !is_last_try || room.free_after(now) == room.limit();
        let should_try = is_free && (is_time || fits.len() == 1 || now == room.limit());
        should_try.then(|| Row { minute: now, action: Step::Try, code: fits[fits.len() / 2] })
    }

    /// Follows it through every world from here.
    fn is_sure(self, played: &Plan, seen: &Seen, steps: &mut u32) -> bool {
        let room = played.room();
        let Some(left) = steps.checked_sub(1) else { return true };
        *steps = left;
        let free_at = played.free_at();
        if free_at > room.limit() || seen.fitting.len() == 1 {
            return free_at <= room.limit();
        }
        if let Some(row) = self.deed(played, seen) {
            let Ok(played) = Plan::new(room, [played.rows(), &[row]].concat()) else { return false };
            let said = |&codes: &Codes| (row.action == Step::Try).then(|| room.answer(row.code, codes));
            let answers = seen.fitting.iter().map(said).filter(|&it| it != Some(Latch::Open)).dedup().collect_vec();
            return answers.into_iter().all(|answer| {
                let fitting = seen.fitting.iter().copied().filter(|codes| said(codes) == answer).collect();
                self.is_sure(&played, &Seen { fitting, ..seen.clone() }, steps)
            });
        }
        let now = seen.now + 1;
        let [texts, ravens] =
            Channel::ALL.map(|channel| played.on(channel).filter(|&row| room.reply_span(row).contains(&now)).count());
        now <= room.limit()
            && iproduct!(0..=texts, 0..=ravens).all(|counts| {
                let mut replies = seen.replies.clone();
                replies
                    .iter_mut()
                    .zip(<[usize; 2]>::from(counts))
                    .for_each(|(shown, count)| shown.extend(repeat_n(now, count)));
                let fits = weigh(played, &replies, now)
                    .into_iter()
                    .filter(|(codes, fit)| *fit == Fit::Fits && seen.fitting.contains(codes));
                let fitting = fits.map(|(codes, _)| codes).collect_vec();
                fitting.is_empty() || self.is_sure(played, &Seen { now, replies, fitting }, steps)
            })
    }
}
