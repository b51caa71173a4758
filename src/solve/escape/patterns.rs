//! The search for patterns of sends that the phone tells apart, from each other and from silence, by a deadline.

use rand::Rng;

use super::exhaustive;
use super::goal::{Attempt, GLANCE, Goal, Search, Sends};
use super::slots::{Slot, fill_slots, slots_on, told_apart_on};
use crate::rules::escape::{Channel, Dark, Minute, Plan, Row, Step};
use crate::rules::{Dice, Seed, Stream, below, between};
use crate::solve::{Cancel, Unsolved};

/// The effort of one packing, or of the annealer for one deadline, in slots compared.
const EFFORT: usize = 3_000_000;
const RESTARTS: usize = 4;
/// How many sizes a packing tries for its smallest burst, besides the largest there is.
const BURST_SIZES: usize = 12;

impl Goal {
    /// It tries the first codes, and gives each other code but the last a pattern. The timetable is not proved yet.
    pub fn one_code_at_a_time(&self, effort: u64, cancel: &Cancel) -> Result<Attempt, Unsolved> {
        let (phone, (tried, asked)) = (self.room.service(Channel::Phone), self.secrets.split_at(self.tries));
        let messages = phone.messages.map_or(usize::MAX, |allowed| allowed as usize).min(Plan::MAX_ROWS - self.tries);
        let search = Search { phone, deadline: self.deadline, patterns: asked.len() - 1, messages };
        Ok(match search.run(effort, cancel)? {
            Attempt::Found(patterns) => {
                let sends = patterns.into_iter().zip(asked).flat_map(|(minutes, &code)| {
                    minutes.into_iter().map(move |minute| Row { minute, action: Step::Send, code })
                });
                self.timetable(sends, tried).map_or(Attempt::Unknown, Attempt::Found)
            }
            Attempt::Impossible => Attempt::Impossible,
            Attempt::Unknown => Attempt::Unknown,
        })
    }
}

impl Search {
    /// `effort` is the most drafts that the exhaustive search may try.
    fn run(&self, effort: u64, cancel: &Cancel) -> Result<Attempt<Vec<Sends>>, Unsolved> {
        if self.patterns == 0 {
            return Ok(Attempt::Found(Vec::new()));
        }
        // Each pattern needs a message, and n minutes of replies can only show 2^n different things.
        let minutes = (self.deadline + 1).since(Minute(self.phone.reply_min));
        if self.patterns > self.messages || self.patterns >= 1 << minutes.min(16) {
            return Ok(Attempt::Impossible);
        }
        // With fewer copies than this, no reply is bound to come in time.
        let fewest = self.width().saturating_sub(self.latest_send() as usize).max(1);
        let smallest = (fewest..self.width()).take(BURST_SIZES).chain([self.width()]);
        let packed = smallest.filter_map(|smallest| self.bursts(smallest));
        let mut found = packed.min_by_key(|all| count(all));
        if found.is_none() {
            match exhaustive::settle(self, effort, cancel)? {
                Attempt::Found(patterns) => found = Some(patterns),
                Attempt::Impossible => return Ok(Attempt::Impossible),
                Attempt::Unknown if effort <= GLANCE => return Ok(Attempt::Unknown),
                Attempt::Unknown => {}
            }
        }
        let mut dice = Seed(self.deadline.0.into()).dice(Stream::Generator);
        for _ in 0..RESTARTS {
            cancel.check()?;
            found = found.or_else(|| self.anneal(&mut dice));
        }
        Ok(found.map_or(Attempt::Unknown, |patterns| Attempt::Found(self.trimmed(patterns))))
    }

    /// Greedily packs bursts of copies, smaller bursts first.
    fn bursts(&self, smallest: usize) -> Option<Vec<Sends>> {
        let (mut chosen, mut taken): (Vec<Sends>, Vec<Vec<Slot>>) = (Vec::new(), vec![Vec::new()]);
        let mut spent = 0;
        for copies in smallest..=self.width() {
            for start in (0..=self.latest_send()).map(Minute) {
                spent += copies * taken.len();
                if count(&chosen) + copies > self.messages || spent > EFFORT {
                    return None;
                }
                let sends = vec![start; copies];
                let own = slots_on(self.phone, &sends);
                if own[0].last > self.deadline {
                    break;
                }
                if taken.iter().all(|other| self.are_apart(&own, other)) {
                    chosen.push(sends);
                    taken.push(own);
                    if chosen.len() == self.patterns {
                        return Some(chosen);
                    }
                }
            }
        }
        None
    }

    /// Nudges random patterns until none clash, now and then accepting a step backwards.
    fn anneal(&self, dice: &mut Dice) -> Option<Vec<Sends>> {
        let mut all: Vec<Sends> = vec![vec![Minute(0)]; self.patterns];
        let mut all_slots: Vec<Vec<Slot>> = all.iter().map(|sends| slots_on(self.phone, sends)).collect();
        all_slots.push(Vec::new());
        let clashes = |own: &[Slot], index: usize, all_slots: &[Vec<Slot>]| -> u64 {
            let others = all_slots.iter().enumerate().filter(|&(other, _)| other != index);
            others.map(|(_, other)| self.clash(own, other)).sum()
        };
        let mut total: u64 =
            (0..all_slots.len()).map(|index| clashes(&all_slots[index], index, &all_slots)).sum::<u64>() / 2;
        let (mut sends, mut own, mut spent) = (Sends::new(), Vec::new(), 0);
        while total > 0 {
            if spent > EFFORT / RESTARTS {
                return None;
            }
            let index = below(dice, self.patterns);
            sends.clone_from(&all[index]);
            self.nudge(&mut sends, self.messages - count(&all), dice);
            spent += (sends.len() + 2) * (self.patterns + 4) / 4;
            if !self.is_allowed(&sends) {
                continue;
            }
            fill_slots(self.phone, &sends, &mut own);
            let (old, new) = (clashes(&all_slots[index], index, &all_slots), clashes(&own, index, &all_slots));
            // Leading zeros give a halving chance without floating point, which differs across platforms.
            let tolerance = u64::from(dice.next_u64().leading_zeros()) * (self.width() as u64 + 2) / 8;
            if new <= old + tolerance {
                total = total + new - old;
                std::mem::swap(&mut all[index], &mut sends);
                std::mem::swap(&mut all_slots[index], &mut own);
            }
        }
        Some(all)
    }

    fn nudge(&self, sends: &mut Sends, spare_messages: usize, dice: &mut Dice) {
        let (latest, width) = (self.latest_send(), self.width() as u32);
        let at = below(dice, sends.len());
        let (picked, reach) = (sends[at], if below(dice, 2) == 0 { 1 } else { between(dice, 1, width) });
        let later = below(dice, 2) == 0;
        let shifted = |minute: Minute| {
            Minute(if later { (minute.0 + reach).min(latest) } else { minute.0.saturating_sub(reach) })
        };
        let anywhere = Minute(between(dice, 0, latest));
        match below(dice, 8) {
            0 if spare_messages > 0 => sends.push(picked),
            1 if spare_messages > 0 => sends.push(anywhere),
            2 | 3 if sends.len() > 1 => drop(sends.remove(at)),
            4 => sends.iter_mut().filter(|minute| **minute == picked).for_each(|minute| *minute = shifted(*minute)),
            5 => sends.iter_mut().for_each(|minute| *minute = shifted(*minute)),
            6 => sends[at] = anywhere,
            _ => sends[at] = shifted(picked),
        }
        sends.sort_unstable();
    }

    /// 0 if two patterns are told apart in time; otherwise a fixed cost plus how many minutes they are from it.
    fn clash(&self, one: &[Slot], other: &[Slot]) -> u64 {
        let (mut nearest, mut floor) = (self.phone.width() * 2, Minute(0));
        for index in 0..one.len().max(other.len()).min(one.len().min(other.len()) + 1) {
            let (last, overlap) = match (one.get(index), other.get(index)) {
                (Some(a), Some(b)) => {
                    let (first, last) = (a.first.max(b.first).max(floor), a.last.min(b.last));
                    floor = first + 1;
                    (last, (last + 1).since(first))
                }
                (Some(only), None) | (None, Some(only)) => (only.last, 0),
                (None, None) => break,
            };
            nearest = nearest.min(overlap + last.since(self.deadline));
            if overlap == 0 {
                break;
            }
        }
        if nearest == 0 { 0 } else { u64::from(nearest + self.phone.width() / 2) }
    }

    /// Drops the sends that the deadline does not need and moves the rest as early as they go.
    fn trimmed(&self, mut all: Vec<Sends>) -> Vec<Sends> {
        for index in 0..all.len() {
            let others: Vec<Vec<Slot>> = all
                .iter()
                .enumerate()
                .map(|(at, sends)| if at == index { Vec::new() } else { slots_on(self.phone, sends) })
                .collect();
            let works = |sends: &Sends| {
                let own = slots_on(self.phone, sends);
                self.is_allowed(sends) && others.iter().all(|other| self.are_apart(&own, other))
            };
            for at in (0..all[index].len()).rev() {
                let mut fewer = all[index].clone();
                fewer.remove(at);
                if works(&fewer) {
                    all[index] = fewer;
                }
            }
            for at in 0..all[index].len() {
                let mut earlier = all[index].clone();
                earlier[at] = at.checked_sub(1).map_or(Minute(0), |before| earlier[before]);
                if works(&earlier) {
                    all[index] = earlier;
                }
            }
        }
        all.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        all
    }

    fn are_apart(&self, one: &[Slot], other: &[Slot]) -> bool {
        told_apart_on(one, other, &Dark::NEVER, Minute(0)).is_some_and(|minute| minute <= self.deadline)
    }

    /// Whether the phone would send this.
    fn is_allowed(&self, sends: &[Minute]) -> bool {
        let width = self.width();
        sends.windows(width + 1).all(|run| run[width].since(run[0]) as usize >= width)
    }

    fn width(&self) -> usize {
        self.phone.width() as usize
    }
}

fn count(all: &[Sends]) -> usize {
    all.iter().map(Vec::len).sum()
}
