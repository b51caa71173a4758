//! The review of a whole hunt: its estimated chance at every moment, and what choices and luck did to it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Hunt, HuntOutcome, Spot};
use crate::game::{Command, Scene};
use crate::rules::Seed;

const TURNING_POINTS: usize = 3;
/// A choice is a mistake once it costs so many times the estimate's error.
const CLEARLY: f64 = 2.0;
/// A smaller change of chance is not worth telling.
const NOTABLE: f64 = 0.005;
/// In a hunt with less chance than this, a choice is judged as if it had this much, since the estimate is too rough there.
const LEAST_AT_STAKE: f64 = 0.2;

#[derive(Debug, Clone, PartialEq)]
pub struct ChanceReview {
    pub outcome: HuntOutcome,
    /// There is at least one. The last leads to a chance of 0 or 1.
    pub moments: Vec<Moment>,
    /// The estimate's mean error.
    pub error: f64,
}

/// One choice, or one whole room or fight. Chances are from 0 to 1.
#[derive(Debug, Clone, PartialEq)]
pub struct Moment {
    /// The hunt as the moment began, and as it ended.
    pub hunt: Hunt,
    pub end: Hunt,
    /// What was done, and what was best. In a room or a fight, they are those of the costliest move.
    pub command: Command,
    pub best: Command,
    pub before: f64,
    /// What the choice gave away.
    pub cost: f64,
    /// What the dice then gave or took.
    pub luck: f64,
}

/// One of the largest changes of chance, with its moment's place in the review.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TurningPoint {
    Choice(usize),
    Luck(usize),
}

/// The share of the chance to win that a player's choices keep over a whole hunt, in percent. Luck plays no part in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Skill(pub u8);

impl Moment {
    pub fn after(&self) -> f64 {
        (self.before - self.cost + self.luck).clamp(0.0, 1.0)
    }

    pub fn scene(&self) -> Scene {
        self.hunt.scene()
    }

    /// How many places had been passed. One that the witcher is still in does not count.
    pub fn step(&self) -> usize {
        self.hunt.route.len() - usize::from(self.scene() != Scene::Map)
    }

    /// The place that it happened at, or for a step on the map the place that it led to.
    pub fn spot(&self) -> Option<Spot> {
        self.end.spot().filter(|_| self.end.route.len() > self.step())
    }
}

impl TurningPoint {
    pub fn moment(self) -> usize {
        let (Self::Choice(index) | Self::Luck(index)) = self;
        index
    }
}

impl ChanceReview {
    /// The first estimate.
    pub fn chance(&self) -> f64 {
        self.moments[0].before
    }

    pub fn cost(&self) -> f64 {
        self.moments.iter().map(|it| it.cost).sum()
    }

    pub fn luck(&self) -> f64 {
        self.moments.iter().map(|it| it.luck).sum()
    }

    pub fn is_mistake(&self, moment: &Moment) -> bool {
        moment.cost > CLEARLY * self.error
    }

    /// The largest change comes first. After it, mistakes go before luck, since they are what a player can learn from.
    pub fn turning_points(&self) -> Vec<TurningPoint> {
        let sized = self.moments.iter().enumerate().flat_map(|(index, it)| {
            [
                (self.is_mistake(it), it.cost, TurningPoint::Choice(index)),
                (false, it.luck.abs(), TurningPoint::Luck(index)),
            ]
        });
        let mut all = sized.filter(|it| it.1 >= NOTABLE).sorted_by(|a, b| b.1.total_cmp(&a.1));
        let largest = all.next();
        let (mistakes, rest): (Vec<_>, Vec<_>) = all.partition(|&(is_mistake, ..)| is_mistake);
        largest.into_iter().chain(mistakes).chain(rest).take(TURNING_POINTS).map(|(.., point)| point).collect()
    }

    /// A hunt that ended early counts as if play had gone on as well to its end.
    pub fn skill(&self) -> Skill {
        let kept: f64 = self.moments.iter().map(|it| 1.0 - it.cost / it.before.max(LEAST_AT_STAKE)).product();
        let places = self.moments.last().map_or(1, |last| last.end.route.len().max(1));
        Skill((100.0 * kept.max(0.0).powf(Spot::COUNT as f64 / places as f64)).round() as u8)
    }

    /// A fork to practise in, from this moment or from the step that led into its room or fight.
    pub fn fork(&self, moment: usize, dice: Seed) -> Option<Hunt> {
        let is_a_choice = |it: &&Moment| !matches!(it.scene(), Scene::Room | Scene::Fight);
        Some(self.moments.get(..=moment)?.iter().rfind(is_a_choice)?.hunt.for_practice(dice))
    }

    /// The chance after each place, with the first estimate before them. Two hunts can be compared by these.
    pub fn by_place(&self) -> Vec<f64> {
        let places = self.moments.chunk_by(|a, b| a.step() == b.step());
        [self.chance()].into_iter().chain(places.filter_map(|place| place.last()).map(Moment::after)).collect()
    }
}
