//! Going through every timetable with few messages.
//!
//! Once the messages' minutes are fixed, a code is no more than its pattern: the messages that name it. So it picks the
//! minutes, works out which patterns look alike, and deals patterns to the codes.

use itertools::Itertools;

use crate::rules::escape::{Channel, Code, Codes, Minute, Plan, Row};
use crate::solve::escape::goal::{Attempt, Goal};
use crate::solve::escape::slots::{fill_slots, told_apart_on};
use crate::solve::{Cancel, Unsolved};

/// With more, the patterns no longer fit a row of [`Timing::alike`].
const MOST_MESSAGES: usize = 7;
/// Its steps are far cheaper than those in which effort is counted.
const STEPS_PER_EFFORT: u64 = 60;

/// Seven codes make this many pairs.
const FEW_PAIRS: usize = 21;

/// One bit for each message.
type Pattern = usize;

#[derive(Clone)]
struct Timing {
    messages: Vec<(Channel, Minute)>,
    /// For each pattern, one bit for each that it can be taken for at the deadline.
    alike: Vec<u128>,
}

pub(super) fn search(goal: &Goal, effort: u64, cancel: &Cancel) -> Result<Attempt, Unsolved> {
    let allowed = Channel::ALL.map(|channel| goal.room.service(channel).messages.map_or(usize::MAX, |it| it as usize));
    let allowed =
        Channel::ALL.map(|channel| if minutes(goal, channel).next().is_some() { allowed[channel as usize] } else { 0 });
    // A step takes longer with more pairs, and going through them all becomes hopeless sooner.
    let weight = (goal.secrets.len().pow(2) / FEW_PAIRS.pow(2)).max(1) as u64;
    let (all, mut steps) = (allowed[0].saturating_add(allowed[1]), effort * STEPS_PER_EFFORT / weight);
    for total in 0..=all.min(MOST_MESSAGES) {
        for ravens in total.saturating_sub(allowed[0])..=total.min(allowed[1]) {
            let phone = timings(goal, Channel::Phone, total - ravens, &mut steps);
            let raven = timings(goal, Channel::Raven, ravens, &mut steps);
            for (phone, raven) in phone.iter().cartesian_product(&raven) {
                cancel.check()?;
                let timing = phone.beside(raven);
                steps = steps.saturating_sub(timing.alike.len().pow(2) as u64 / 4);
                let mut dealer =
                    Dealer { goal, timing, patterns: Vec::new(), tried: Vec::new(), kept: Vec::new(), steps };
                if let Some(timetable) = dealer.deal() {
                    return Ok(Attempt::Found(timetable));
                }
                steps = dealer.steps;
                if steps == 0 {
                    return Ok(Attempt::Unknown);
                }
            }
            if steps == 0 {
                return Ok(Attempt::Unknown);
            }
        }
    }
    Ok(if all <= MOST_MESSAGES { Attempt::Impossible } else { Attempt::Unknown })
}

fn minutes(goal: &Goal, channel: Channel) -> impl Iterator<Item = Minute> + Clone {
    let end = (goal.deadline + 1).0.saturating_sub(goal.room.service(channel).reply_min);
    (0..end).map(Minute).filter(move |&minute| !goal.room.dark(channel).covers(minute))
}

/// The ways to time so many messages, without those that another does as well as.
fn timings(goal: &Goal, channel: Channel, count: usize, steps: &mut u64) -> Vec<Timing> {
    let (service, dark) = (goal.room.service(channel), goal.room.dark(channel));
    let mut best: Vec<Timing> = Vec::new();
    // A large room has a great many timings, so each is worked out in the same lists.
    let (mut sends, mut slots) = (Vec::new(), vec![Vec::new(); 1 << count]);
    for minutes in minutes(goal, channel).combinations_with_replacement(count) {
        *steps = steps.saturating_sub((1 << (2 * count)) + best.len() as u64);
        if *steps == 0 {
            break;
        }
        for (pattern, own) in slots.iter_mut().enumerate() {
            sends.clear();
            sends.extend((0..count).filter(|at| pattern >> at & 1 == 1).map(|at| minutes[at]));
            fill_slots(service, &sends, own);
        }
        // With too many copies a pattern is of no use, so it counts as being like every other.
        let is_refused = |pattern: Pattern| slots[pattern].iter().any(|slot| slot.first > slot.last);
        let is_alike = |one: Pattern, other: Pattern| {
            is_refused(one)
                || is_refused(other)
                || told_apart_on(&slots[one], &slots[other], dark, Minute(0))
                    .is_none_or(|minute| minute > goal.deadline)
        };
        let timing = Timing::of(minutes.iter().map(|&minute| (channel, minute)).collect(), is_alike);
        if !best.iter().any(|other| other.is_as_good_as(&timing)) {
            best.retain(|other| !timing.is_as_good_as(other));
            best.push(timing);
        }
    }
    best
}

impl Timing {
    /// Looking alike goes both ways, so `is_alike` is asked once for each pair.
    fn of(messages: Vec<(Channel, Minute)>, is_alike: impl Fn(Pattern, Pattern) -> bool) -> Self {
        let mut alike = vec![0; 1 << messages.len()];
        for one in 0..alike.len() {
            for other in (0..=one).filter(|&other| is_alike(one, other)) {
                alike[one] |= 1 << other;
                alike[other] |= 1 << one;
            }
        }
        Self { messages, alike }
    }

    fn is_alike(&self, one: Pattern, other: Pattern) -> bool {
        self.alike[one] >> other & 1 == 1
    }

    fn is_as_good_as(&self, other: &Self) -> bool {
        self.alike.iter().zip(&other.alike).all(|(own, others)| own & !others == 0)
    }

    /// Two patterns look alike if they do on both channels.
    fn beside(&self, other: &Self) -> Self {
        let own = self.alike.len();
        let is_alike = |a: Pattern, b: Pattern| self.is_alike(a % own, b % own) && other.is_alike(a / own, b / own);
        Self::of([self.messages.as_slice(), &other.messages].concat(), is_alike)
    }
}

struct Dealer<'a> {
    goal: &'a Goal,
    timing: Timing,
    /// The patterns of the codes that have been dealt so far.
    patterns: Vec<Pattern>,
    tried: Vec<Codes>,
    /// The codes or pairs that only the replies tell apart.
    kept: Vec<(Codes, Pattern)>,
    steps: u64,
}

impl Dealer<'_> {
    fn deal(&mut self) -> Option<Plan> {
        let (room, next) = (self.goal.room, self.patterns.len());
        if next == room.codes().len() {
            return self.timetable();
        }
        self.spend(1)?;
        let (code, is_single) = (Code::from_index(next), room.rules().right == 1);
        if is_single && self.tried.len() < self.goal.tries {
            let found = self.try_code(code);
            // Unless the padlock is warm, it may as well be the first codes that are tried.
            if found.is_some() || !room.rules().warm {
                return found;
            }
        }
        for pattern in self.patterns.last().copied().unwrap_or(0)..self.timing.alike.len() {
            self.spend(2)?;
            self.patterns.push(pattern);
            let is_named_too_often =
                |at| self.patterns.iter().filter(|&&it| it >> at & 1 == 1).count() as u32 > room.rules().group;
            if !(0..self.timing.messages.len()).any(is_named_too_often) {
                let new = self.goal.secrets.iter().filter(|it| it.last() == code);
                let new = new.map(|&it| (it, self.patterns[it.first().index()] | pattern)).collect_vec();
                if let Some(timetable) = self.place(&new) {
                    return Some(timetable);
                }
            }
            self.patterns.pop();
        }
        None
    }

    /// A tried code needs no message. A warm padlock also parts those below it from those above.
    fn try_code(&mut self, code: Code) -> Option<Plan> {
        let below = std::mem::take(&mut self.kept);
        self.patterns.push(0);
        self.tried.push(Codes::one(code));
        let found = self.deal();
        self.patterns.pop();
        self.tried.pop();
        self.kept = below;
        found
    }

    /// Where a new pair looks like others, either it or all of those must be tried.
    fn place(&mut self, new: &[(Codes, Pattern)]) -> Option<Plan> {
        let Some((&(secret, pattern), rest)) = new.split_first() else { return self.deal() };
        let alike = self.timing.alike[pattern];
        let is_alike = |it: &(Codes, Pattern)| alike >> it.1 & 1 == 1;
        let (clashes, spare) = (self.kept.iter().filter(|it| is_alike(it)).count(), self.goal.tries - self.tried.len());
        if clashes > 0 && (spare == 0 || secret.count() == 1) {
            return None;
        }
        self.spend(4)?;
        if clashes == 0 {
            self.kept.push((secret, pattern));
            let found = self.place(rest);
            self.kept.pop();
            return found;
        }
        let (before, tried) = (self.kept.clone(), self.tried.len());
        let mut found = None;
        if clashes <= spare {
            self.tried.extend(self.kept.extract_if(.., |it| is_alike(it)).map(|it| it.0));
            self.kept.push((secret, pattern));
            found = self.place(rest);
            self.kept = before;
            self.tried.truncate(tried);
        }
        if found.is_none() {
            self.tried.push(secret);
            found = self.place(rest);
            self.tried.pop();
        }
        found
    }

    fn spend(&mut self, steps: u64) -> Option<()> {
        self.steps = self.steps.saturating_sub(steps);
        (self.steps > 0).then_some(())
    }

    fn timetable(&self) -> Option<Plan> {
        let row = |(at, &(channel, minute)): (usize, &(Channel, Minute))| {
            let codes = Codes::of(self.patterns.iter().positions(|it| it >> at & 1 == 1).map(Code::from_index))?;
            Some(Row { minute, action: channel.into(), code: codes })
        };
        let messages = self.timing.messages.iter().enumerate().filter_map(row);
        self.goal.timetable(messages, &self.tried).filter(|it| self.goal.is_met_by(it))
    }
}
