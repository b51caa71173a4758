//! One pair of hp values: either the best win chances, or the fewest turns among the actions that keep them.

use super::cycles::Cycles;
use super::lanes::{FORBIDDEN, LaneSet, Lanes};
use super::model::Model;
use crate::rules::duel::Mood;

/// Actions whose win chances are this close are equally good.
pub(super) const TIE: f64 = 1e-9;

pub(super) struct Pair<'a> {
    model: &'a Model,
    /// What each of the model's targets is worth, seen from this pair.
    pub reached: Vec<Lanes>,
    /// By choice.
    rewards: Vec<Lanes>,
    /// By poise, once solved.
    pub values: Vec<Lanes>,
    /// By mood.
    cycles: [Cycles<'a>; 2],
}

impl<'a> Pair<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            reached: vec![Lanes::all(0.0); model.targets.len()],
            rewards: vec![Lanes::all(0.0); model.choices.len()],
            values: vec![Lanes::all(0.0); model.poises.len()],
            cycles: [Mood::Calm, Mood::Enraged].map(|mood| Cycles::new(model, mood)),
        }
    }

    /// Adds to `worse`, for each choice, the lanes in which it gives away some of the win chance.
    pub fn solve_wins(&mut self, mood: Mood, lanes: usize, worse: &mut Vec<LaneSet>) {
        let Self { model, reached, rewards, values, cycles } = self;
        for (index, choice) in model.choices.iter().enumerate() {
            rewards[index] = Lanes::all(0.0).plus_weighted(&choice.exits, reached);
        }
        cycles[mood as usize].maximise(rewards, lanes, values);
        for run in &model.choices_of {
            let mut best = Lanes::all(FORBIDDEN);
            for (place, win) in rewards[run.start..run.end].iter_mut().enumerate() {
                *win = win.plus_weighted(&model.choices[run.start + place].stays, values);
                best = best.max(win);
            }
            let least = best.with(&Lanes::all(TIE), |best, tie| best - tie);
            for win in &rewards[run.start..run.end] {
                worse.push(win.below(&least));
            }
        }
    }

    pub fn solve_hastes(&mut self, mood: Mood, lanes: usize, worse: &[LaneSet]) {
        let Self { model, reached, rewards, values, cycles } = self;
        for (index, choice) in model.choices.iter().enumerate() {
            rewards[index] = match worse[index] {
                LaneSet::ALL => Lanes::all(FORBIDDEN),
                LaneSet::NONE => Lanes::all(-1.0).plus_weighted(&choice.exits, reached),
                some => Lanes::all(-1.0).plus_weighted(&choice.exits, reached).forbidding(some),
            };
        }
        cycles[mood as usize].maximise(rewards, lanes, values);
    }
}
