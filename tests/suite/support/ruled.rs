//! Rooms with further rules, and a slow reading of those rules that shares no reasoning with the solvers.

use griffinlock::internal::*;
use griffinlock::rules::Dice;
use griffinlock::rules::escape::{
    Codes, Dark, Minute, Room, RoomNumbers, RoomRules, Row, Rule, RuleSet, Service, Step,
};
use itertools::Itertools;
use rand::Rng;
use smallvec::{SmallVec, smallvec};
use strum::VariantArray;

/// A room file's lines, parted by semicolons. The limit is 40, and the jam 60 unless it is given.
pub fn ruled(codes: u32, (min, max): (u32, u32), more: &str) -> Room {
    let jam = if more.contains("jam") { "" } else { "jam = 60" };
    let file = format!("codes = {codes};reply_min = {min};reply_max = {max};limit = 40;{jam};{more}");
    room::read(file.replace(';', "\n").as_bytes()).unwrap().room
}

/// No rule, each alone, and every allowed pair.
pub fn rule_sets() -> Vec<RuleSet> {
    let sets = (0..=2).flat_map(|size| Rule::VARIANTS.iter().copied().combinations(size));
    sets.map(RuleSet::from_iter).filter(|it| it.is_allowed()).collect()
}

pub fn roll(dice: &mut Dice, low: u32, high: u32) -> u32 {
    low + dice.next_u32() % (high - low + 1)
}

pub fn small_room(rules: RuleSet, messages: u32, dice: &mut Dice) -> Room {
    let mut roll = |low, high| roll(dice, low, high);
    let (reply_min, raven_min, dark_from) = (roll(1, 3), roll(1, 3), roll(0, 4) as u16);
    let ravens = if rules.has(Rule::Raven) { messages / 2 } else { 0 };
    let codes = if rules.has(Rule::Right) { roll(3, 4) } else { roll(3, 5) };
    let numbers = RoomNumbers {
        codes,
        limit: roll(7, 13),
        reply_min,
        reply_max: reply_min + roll(0, 3),
        jam: roll(1, 8),
        messages: Some(messages - ravens),
    };
    let all = RoomRules {
        group: roll(2, 3),
        right: 2,
        raven: Some(Service { reply_min: raven_min, reply_max: raven_min + roll(0, 2), messages: Some(ravens) }),
        dark: Dark::try_from(vec![[dark_from, dark_from + roll(0, 3) as u16], [9, 9]]).unwrap(),
        warm: true,
        frozen: roll(1, 5),
    };
    let unwanted = Rule::VARIANTS.iter().filter(|&&rule| !rules.has(rule));
    Room::new(numbers).unwrap().with_rules(unwanted.fold(all, |rules, &rule| rules.without(rule))).unwrap()
}

/// Every row that the room could take at this minute, as far as its codes go.
pub fn deeds(room: Room, minute: u32) -> Vec<Row> {
    let texts =
        (1..=room.rules().group as usize).flat_map(|size| room.codes().combinations(size)).filter_map(Codes::of);
    let messages = texts.cartesian_product(room.channels()).map(|(codes, channel)| (channel.into(), codes));
    let tries = room.secrets().into_iter().map(|codes| (Step::Try, codes));
    messages.chain(tries).map(|(action, codes)| Row { minute: Minute(minute), action, code: codes }).collect()
}

/// The right codes, and by channel the minutes that its replies were drawn into, one bit for each.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct World {
    pub right: Codes,
    drawn: [u64; 2],
}

impl World {
    pub fn all(room: Room) -> Vec<Self> {
        room.secrets().into_iter().map(|right| Self { right, drawn: Default::default() }).collect()
    }

    /// Each is as likely as the others.
    pub fn after_sending(&self, room: Room, row: Row) -> SmallVec<[Self; 4]> {
        let Some(channel) = row.action.channel().filter(|_| row.code.meets(self.right)) else {
            return smallvec![self.clone()];
        };
        let service = room.service(channel);
        let drawn_into = |minute: u32| {
            let mut world = self.clone();
            world.drawn[channel as usize] |= 1 << minute;
            (world != *self).then_some(world)
        };
        (row.minute.0 + service.reply_min..=row.minute.0 + service.reply_max).filter_map(drawn_into).collect()
    }

    /// How many replies show in this minute, by channel.
    pub fn shows(&self, room: Room, minute: u32) -> [usize; 2] {
        let is_dark = |minute| room.rules().dark.spans().any(|span| span.contains(&Minute(minute)));
        let shown = |&drawn: &u32| (drawn..).find(|&minute| !is_dark(minute));
        let [phone, raven] = self.drawn;
        let texts = (phone.trailing_zeros()..=minute).filter(|drawn| phone >> drawn & 1 == 1);
        [texts.filter(|it| shown(it) == Some(minute)).count(), (raven >> minute & 1) as usize]
    }

    /// `Equal` opens. A cold padlock says `Less` to all else.
    pub fn answers(&self, room: Room, tried: Codes) -> std::cmp::Ordering {
        let order = self.right.cmp(&tried);
        if room.rules().warm || order.is_eq() { order } else { std::cmp::Ordering::Less }
    }
}
