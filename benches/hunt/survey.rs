//! The estimate as an instrument: what the hints never or always take, and which steps offer no real choice.

use std::collections::{BTreeMap, BTreeSet};

use griffinlock::internal::hunt::{Benefit, Hunt, Stage};
use griffinlock::internal::*;
use itertools::Itertools;

/// Choices that differ by less of the chance to win are no real choice.
const REAL_CHOICE: f64 = 0.005;

#[derive(Default)]
pub struct Survey {
    /// Each thing that was on offer at some step and could be paid for, with whether it was taken there.
    offered: BTreeMap<(usize, String), bool>,
    /// For each step before a lair, how many places could be gone to, and how far apart their estimates were.
    steps: BTreeMap<usize, (usize, f64)>,
}

impl Survey {
    pub fn note(&mut self, hunt: &Hunt, command: &Command, cache: &SolverCache) {
        let step = hunt.route().len();
        if hunt.scene() == Scene::Map && hunt.next_spots()[0].step < STEPS {
            let all = hunt.weighed_choices(cache).expect("it is small");
            let ways = all.iter().filter(|it| matches!(it.command, Command::Hunt(HuntCommand::Go(_)))).collect_vec();
            self.steps
                .entry(step)
                .or_insert((ways.len(), ways[0].outlook.chance - ways[ways.len() - 1].outlook.chance));
        }
        let options = hunt.choice().map(|choice| choice.options).unwrap_or_default();
        for (index, option) in options.iter().enumerate().filter(|(_, it)| it.refusal.is_none()) {
            let mut names = BTreeSet::from_iter(match option.offer.benefit {
                Benefit::Charm(charm) => Some(format!("charm {charm}")),
                Benefit::Item(item) => Some(format!("item {item}")),
                Benefit::Sign(sign) => Some(format!("sign {sign}")),
                _ => None,
            });
            if let Stage::Offers { venue: Venue::Event(event), .. } = hunt.stage() {
                names.insert(format!("event {event}"));
            }
            for name in names {
                *self.offered.entry((step, name)).or_default() |= *command == HuntCommand::Take(index).into();
            }
        }
    }
}

pub fn print<'a>(surveys: impl Iterator<Item = &'a Survey> + Clone) {
    let offers =
        surveys.clone().flat_map(|it| &it.offered).map(|((_, name), &is_taken)| (name, is_taken)).into_group_map();
    let times = |taken: &[bool]| taken.iter().filter(|&&it| it).count();
    for kind in ["charm ", "item ", "sign ", "event "] {
        let own = offers.iter().filter_map(|(name, taken)| Some((name.strip_prefix(kind)?, times(taken), taken.len())));
        let ranked = own.sorted_by_key(|&(name, taken, offered)| (1000 * taken / offered, name));
        println!(
            "  {kind}taken: {}",
            ranked.format_with(", ", |(name, taken, of), f| f(&format_args!("{name} {taken}/{of}")))
        );
    }
    let steps = surveys.flat_map(|it| it.steps.values()).collect_vec();
    println!(
        "  steps with one way on: {}, with no two ways half a point apart: {}",
        crate::share(steps.iter().map(|(ways, _)| *ways == 1)),
        crate::share(steps.iter().map(|(_, gap)| *gap < REAL_CHOICE))
    );
}
