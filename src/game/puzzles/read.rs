//! `read`: somebody's texts and the replies that came, which only one code fits.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::Rng;
use strum::VariantArray;

use super::rooms::{ROOMY, SHORT, in_order, namings, replies_to, room_within, some_rules};
use super::{PartPlayed, Question};
use crate::rules::escape::{Channel, Codes, Minute, Plan, Row, Rule, Step};
use crate::rules::{Dice, Seed, below, between};
use crate::solve::escape::Seen;

/// The simple ways to read replies. Each knows what those before it know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Reader {
    /// The first reply must lie in one of the code's windows.
    FirstReply,
    /// So must every reply.
    EveryReply,
    /// A window that has closed must have had a reply in it.
    Silence,
}

impl Reader {
    /// Whether it is left with one code.
    pub fn solves(self, shown: &PartPlayed) -> bool {
        let room = shown.played.room();
        let first = shown.replies.iter().flatten().min();
        let fits_on = |code: Codes, channel: Channel| {
            let windows = shown
                .played
                .on(channel)
                .filter(|row| row.code.meets(code))
                .map(|row| room.reply_span(row))
                .collect_vec();
            let replies = &shown.replies[channel as usize];
            let mut heeded = replies.iter().filter(|&reply| self > Self::FirstReply || Some(reply) == first);
            let is_silent = |window: &RangeInclusive<Minute>| {
                *window.end() <= shown.minute && !replies.iter().any(|it| window.contains(it))
            };
            heeded.all(|reply| windows.iter().any(|window| window.contains(reply)))
                && !(self == Self::Silence && windows.iter().any(is_silent))
        };
        room.secrets().into_iter().filter(|&code| room.channels().all(|channel| fits_on(code, channel))).count() == 1
    }
}

/// Levels 1 to 3 are those of the simplest reader who solves it. Level 4 needs each reply matched to a text of its own, and
/// level 5 needs that beside a raven or a storm.
pub(super) fn draft(level: u32, dice: &mut Dice) -> Option<Question> {
    let codes = between(dice, 3 + level / 2, 4 + level / 2);
    let texts = between(dice, codes + level / 2, codes + level.min(4));
    let mut rules = some_rules(u32::from(level == 5), |rule| matches!(rule, Rule::Raven | Rule::Dark), dice);
    if level >= 3 && below(dice, 2) == 0 {
        rules = rules.iter().chain([Rule::Group]).collect();
    }
    let room = room_within(SHORT, codes, texts, rules, dice)?;
    let (names, spread) = (namings(room, Step::Send), room.window_width() * if level == 1 { texts } else { 2 });
    let row = |index| {
        let action = if index == 0 && rules.has(Rule::Raven) { Step::Raven } else { Step::Send };
        Row { minute: Minute(between(dice, 0, spread)), action, code: names[below(dice, names.len())] }
    };
    let plan = Plan::new(room, in_order(&(0..texts).map(row).collect_vec())).ok()?;
    let right = room.secrets()[below(dice, codes as usize)];
    let replies = replies_to(&plan, right, Seed(dice.next_u64()));

    let last_sent = plan.rows().last()?.minute;
    let seen = (last_sent.0..=ROOMY)
        .map(|now| Seen::in_world(&plan, right, &replies, Minute(now)))
        .find(|seen| seen.fitting.len() == 1)?;
    let shown = PartPlayed::of(
        Plan::new(room.changed(|it| it.limit = seen.now.0 + 3).ok()?, plan.rows().to_vec()).ok()?,
        &seen,
    );
    let simplest = Reader::VARIANTS.iter().position(|reader| reader.solves(&shown)).unwrap_or(Reader::VARIANTS.len());
    let has_replies = seen.replies.iter().flatten().count() >= level.min(2) as usize;
    (has_replies && simplest as u32 + 1 == level.min(4)).then_some(Question::Read(shown))
}
