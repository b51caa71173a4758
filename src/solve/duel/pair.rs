//! One pair of hp values: first the best win chances, then the fewest turns among the actions that keep them.

use std::ops::Range;

use itertools::Itertools;

use super::cycles::{Cycles, FORBIDDEN};
use super::model::Model;
use super::worth::{TIE, Worth};
use crate::rules::duel::{Action, Mood};

/// The working space for one pair of hp values.
pub(super) struct Pair<'a> {
    model: &'a Model,
    /// The worth of each of the model's targets, seen from this pair.
    pub reached: Vec<Worth>,
    /// By mood: one solver for the win chance and one for the turns.
    cycles: [[Cycles<'a>; 2]; 2],
    wins: Goal,
    /// Turns, negated so that they too can be maximised.
    hastes: Goal,
    /// The stances whose best win chance waits for the cycles to be solved.
    looping: Vec<usize>,
}

/// Something to maximise: by choice, by stance and by poise.
#[derive(Clone)]
struct Goal {
    rewards: Vec<f64>,
    by_stance: Vec<f64>,
    values: Vec<f64>,
}

impl<'a> Pair<'a> {
    pub fn new(model: &'a Model) -> Self {
        let goal = Goal {
            rewards: vec![0.0; model.choices.len()],
            by_stance: vec![0.0; model.stances.len()],
            values: vec![0.0; model.poises.len()],
        };
        let can_stay = |run: &Range<usize>| model.choices[run.clone()].iter().any(|choice| !choice.stays.is_empty());
        Self {
            model,
            reached: vec![Worth::default(); model.targets.len()],
            cycles: [Mood::Calm, Mood::Enraged].map(|mood| [Cycles::new(model, mood), Cycles::new(model, mood)]),
            wins: goal.clone(),
            hastes: goal,
            looping: model.choices_of.iter().positions(can_stay).collect(),
        }
    }

    /// Appends the worth of each poise.
    pub fn solve(&mut self, mood: Mood, cells: &mut Vec<Worth>) {
        let Self { model, reached, cycles, wins, hastes, looping } = self;
        let [for_wins, for_turns] = &mut cycles[mood as usize];
        for (stance, run) in model.choices_of.iter().enumerate() {
            let (mut best, mut worths) = (FORBIDDEN, [Worth::BARRED; Action::ALL.len()]);
            for (place, choice) in model.choices[run.start..run.end].iter().enumerate() {
                let mut worth = Worth::ONE_TURN;
                for &(chance, target) in &choice.exits {
                    worth = worth + reached[target] * chance;
                }
                if choice.stays.is_empty() {
                    (best, worths[place]) = (larger(best, worth.win), worth);
                }
                (wins.rewards[run.start + place], hastes.rewards[run.start + place]) = (worth.win, -worth.turns);
            }
            let mut haste = FORBIDDEN;
            for worth in &worths {
                haste = larger(haste, if worth.win >= best - TIE { -worth.turns } else { FORBIDDEN });
            }
            (wins.by_stance[stance], hastes.by_stance[stance]) = (best, haste);
        }
        for_wins.maximise(&wins.rewards, &mut wins.by_stance, &mut wins.values);
        for &stance in &*looping {
            let (run, mut best, mut haste) = (&model.choices_of[stance], FORBIDDEN, FORBIDDEN);
            for index in run.start..run.end {
                wins.rewards[index] += model.choices[index].staying(&wins.values);
                best = larger(best, wins.rewards[index]);
            }
            for index in run.start..run.end {
                if wins.rewards[index] < best - TIE {
                    hastes.rewards[index] = FORBIDDEN;
                } else if model.choices[index].stays.is_empty() {
                    haste = larger(haste, hastes.rewards[index]);
                }
            }
            hastes.by_stance[stance] = haste;
        }
        for_turns.maximise(&hastes.rewards, &mut hastes.by_stance, &mut hastes.values);
        for (poise, &win) in wins.values.iter().enumerate() {
            cells.push(Worth { win, turns: -hastes.values[poise] });
        }
    }
}

/// Cheaper than `f64::max`, which has to look out for NaN.
#[inline(always)]
fn larger(one: f64, other: f64) -> f64 {
    if other > one { other } else { one }
}
