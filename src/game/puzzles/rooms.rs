//! What the four kinds of room puzzle share: small rooms, worlds, and the ideas that a plan uses.

use itertools::Itertools;

use crate::rules::escape::{
    Channel, Code, Codes, Dark, Latch, Minute, Phone, Plan, Room, RoomNumbers, RoomRules, Row, Rule, RuleSet, Service,
    Side, Step, Watch,
};
use crate::rules::{Dice, Seed, Stream, below, between};
use crate::solve::escape::{Fit, Seen, weigh_played};

/// No room of a puzzle needs longer.
pub(super) const ROOMY: u32 = 60;
const RULES: [Rule; 5] = [Rule::Group, Rule::Raven, Rule::Dark, Rule::Warm, Rule::Frozen];

/// The most minutes that each of a room's times may be.
#[derive(Clone, Copy)]
pub(super) struct Times {
    /// Until the first reply, the first darkness or the thaw.
    wait: u32,
    window: u32,
    jam: u32,
    limit: u32,
}

pub(super) const SHORT: Times = Times { wait: 12, window: 5, jam: 20, limit: ROOMY };
pub(super) const LONG: Times = Times { wait: 24, window: 8, jam: 32, limit: 90 };

/// A room as it stands at some minute.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PartPlayed {
    pub played: Plan,
    /// Before that, its rows are only a plan.
    pub has_begun: bool,
    pub minute: Minute,
    pub replies: [Vec<Minute>; 2],
    /// Any code that fits. It only tells what a warm padlock said.
    pub(super) witness: Codes,
}

impl PartPlayed {
    pub(super) fn not_begun(played: Plan) -> Self {
        Self {
            played,
            has_begun: false,
            minute: Minute(0),
            replies: Default::default(),
            witness: Codes::one(Code::from_index(0)),
        }
    }

    /// The lowest code that fits stands in for the right one, which a puzzle's code must not give away.
    pub(super) fn of(played: Plan, seen: &Seen) -> Self {
        let is_told = played.tries().next().is_some();
        let start = Self::not_begun(played);
        let witness = seen.fitting.first().copied().filter(|_| is_told).unwrap_or(start.witness);
        Self { has_begun: true, minute: seen.now, replies: seen.replies.clone(), witness, ..start }
    }

    pub fn seen(&self) -> Seen {
        Seen::in_world(&self.played, self.witness, &self.replies, self.minute)
    }

    /// Each try that has been made, none of which opened the padlock, with the way that a warm one pointed.
    pub fn padlock_said(&self) -> Vec<(Row, Option<Side>)> {
        let side = |row: Row| {
            if let Latch::Warm(side) = self.played.room().answer(row.code, self.witness) { Some(side) } else { None }
        };
        let made = self.played.tries().filter(|_| self.has_begun);
        made.map(|(row, is_free)| (row, side(row).filter(|_| is_free))).collect()
    }

    pub fn evidence(&self) -> Vec<(Codes, Fit)> {
        weigh_played(&self.played, self.witness, &self.replies, self.minute)
    }
}

/// So many different further rules, out of those that the kind allows.
pub(super) fn some_rules(count: u32, is_allowed: impl Fn(Rule) -> bool, dice: &mut Dice) -> RuleSet {
    let mut left = RULES.into_iter().filter(|&rule| is_allowed(rule)).collect_vec();
    (0..count).map(|_| left.remove(below(dice, left.len()))).collect()
}

/// A room small enough to be held in the head.
pub(super) fn room_within(most: Times, codes: u32, messages: u32, rules: RuleSet, dice: &mut Dice) -> Option<Room> {
    let mut roll = |low, high| between(dice, low, high);
    let (reply_min, raven_min, dark_from) = (roll(2, most.wait), roll(2, most.wait), roll(2, most.wait) as u16);
    let numbers = RoomNumbers {
        codes,
        limit: most.limit,
        reply_min,
        reply_max: reply_min + roll(1, most.window),
        jam: roll(4, most.jam),
        messages: Some(messages - u32::from(rules.has(Rule::Raven))),
    };
    let all = RoomRules {
        group: roll(2, 3),
        right: 1,
        raven: Some(Service { reply_min: raven_min, reply_max: raven_min + roll(1, 3), messages: Some(1) }),
        dark: Dark::try_from(vec![[dark_from, dark_from + roll(2, 6) as u16]]).ok()?,
        warm: true,
        frozen: roll(3, most.wait),
    };
    let unwanted = RULES.into_iter().filter(|&rule| !rules.has(rule));
    Room::new(numbers).ok()?.with_rules(unwanted.fold(all, RoomRules::without)).ok()
}

/// The minutes at which replies show if this code is right. A longer plan with the same seed keeps the earlier draws.
pub(super) fn replies_to(plan: &Plan, right: Codes, seed: Seed) -> [Vec<Minute>; 2] {
    Channel::ALL.map(|channel| {
        let mut dice = seed.part(channel as u64).dice(Stream::Rooms);
        let mut phone = Phone::on_channel(plan.room(), channel, right);
        plan.on(channel).for_each(|row| _ = phone.send_message(row.code, &Watch::at(row.minute), &mut dice));
        phone.shown_by(plan.room().limit())
    })
}

/// Everything that a row of this kind could name.
pub(super) fn namings(room: Room, action: Step) -> Vec<Codes> {
    if action == Step::Try {
        return room.secrets();
    }
    (1..=room.rules().group as usize).flat_map(|size| room.codes().combinations(size)).filter_map(Codes::of).collect()
}

/// One order for the rows of a minute, so that two ways to write a plan compare as equal.
pub(super) fn in_order(rows: &[Row]) -> Vec<Row> {
    rows.iter().copied().sorted_by_key(|row| (row.minute, row.action as u8, row.code)).collect()
}

/// The same rows with the codes shuffled, unless a warm padlock gives their order a meaning.
pub(super) fn renamed(plan: &Plan, dice: &mut Dice) -> Option<Plan> {
    let mut left = plan.room().codes().collect_vec();
    let pick = |_| left.remove(if plan.room().rules().warm { 0 } else { below(dice, left.len()) });
    let names = plan.room().codes().map(pick).collect_vec();
    let rename = |row: &Row| Some(Row { code: Codes::of(row.code.iter().map(|code| names[code.index()]))?, ..*row });
    Plan::new(plan.room(), in_order(&plan.rows().iter().map(rename).collect::<Option<Vec<_>>>()?)).ok()
}

/// How many ideas a plan uses beyond spacing texts out: the padlock, counting replies, windows that overlap, and each further rule.
pub fn ideas(plan: &Plan) -> u32 {
    let room = plan.room();
    let pairs = || room.channels().flat_map(|channel| plan.on(channel).collect_vec().into_iter().tuple_combinations());
    let counts = pairs().any(|(one, other): (Row, Row)| one.code.meets(other.code));
    let overlaps = pairs().any(|(one, other): (Row, Row)| {
        one.code != other.code && room.reply_span(one).contains(room.reply_span(other).start())
    });
    [plan.tries().next().is_some(), counts, overlaps].into_iter().map(u32::from).sum::<u32>()
        + room.rules().in_force().iter().count() as u32
}
