//! What a fight costs a witcher who cannot fall: the mean hp that he loses, and how widely that varies.
//!
//! His own hp is no part of a position here, so this is many times quicker than a win chance. It also tells two hopeless
//! fights apart, and two that are certain.

use std::ops::Range;

use super::model::{Edge, Model};
use crate::rules::duel::{Action, Matchup, Mood, Stat};
use crate::solve::{Cancel, Unsolved};

/// Turns that leave the monster unhurt lead round in circles, which are followed until no figure moves by this much hp.
const SETTLED: f32 = 0.5;
/// A witcher who cannot hurt the monster would circle for ever.
const MOST_ROUNDS: usize = 30;

/// Both figures are in hp, under the play that loses least on average.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FightCost {
    /// The hp lost on average.
    pub mean: f64,
    /// The standard deviation.
    pub spread: f64,
}

/// All the ways that a choice can go which deal the same and lead to the same stance.
#[derive(Clone, Copy)]
struct Outcome {
    chance: f32,
    /// What they take from the witcher, each weighted by its chance.
    taken: Loss,
    /// In columns of the monster's hp.
    dealt: u32,
    pending: u32,
}

/// The outcomes of one choice, by whether they hurt the monster.
struct Outcomes {
    hurting: Range<usize>,
    harmless: Range<usize>,
}

/// The mean and the mean square of the hp that is still to be lost.
#[derive(Clone, Copy, Default)]
struct Loss {
    mean: f32,
    square: f32,
}

struct Solver {
    model: Model,
    outcomes: Vec<Outcome>,
    /// By stance. Fleeing is left out.
    choices_of: Vec<Range<usize>>,
    choices: Vec<Outcomes>,
    /// By the monster's hp in columns, and then by pending stance.
    losses: Vec<Loss>,
}

impl FightCost {
    /// Where damage is a range, every blow counts as its middle.
    pub(crate) fn of(matchup: &Matchup, cancel: &Cancel) -> Result<Self, Unsolved> {
        cancel.check()?;
        let (step, hp) = (matchup.damage_step(), matchup.monster().stats.get(Stat::Hp));
        let (last, second_phase) = (hp.div_ceil(step), matchup.second_phase_hp().map_or(0, |hp| hp.div_ceil(step)));
        let mut solver = Solver::new(Model::of(matchup, None), step);
        let orders = [Mood::Calm, Mood::Enraged].map(|mood| solver.order(mood));
        for column in 1..=last {
            let mood = matchup.monster().mood(hp - (last - column) * step);
            let floor = if column > second_phase { second_phase } else { 0 };
            solver.solve_column(column, floor, mood, &orders[usize::from(mood == Mood::Enraged)]);
        }
        let Loss { mean, square } = solver.losses[last as usize * solver.model.pending.len()];
        Ok(Self { mean: mean.into(), spread: (square - mean * mean).max(0.0).sqrt().into() })
    }
}

impl Outcome {
    fn of(edge: &Edge, step: u32) -> Self {
        let (chance, taken) = (edge.chance as f32, edge.taken as f32);
        let taken = Loss { mean: chance * taken, square: chance * taken * taken };
        Self { chance, taken, dealt: (edge.low + edge.high) / 2 / step, pending: edge.pending as u32 }
    }

    fn join(&mut self, other: Self) {
        self.chance += other.chance;
        self.taken.mean += other.taken.mean;
        self.taken.square += other.taken.square;
    }
}

impl Loss {
    #[inline(always)]
    fn add(&mut self, Outcome { chance, taken, .. }: Outcome, then: Self) {
        self.mean += taken.mean + chance * then.mean;
        self.square += taken.square + 2.0 * taken.mean * then.mean + chance * then.square;
    }
}

impl Solver {
    fn new(model: Model, step: u32) -> Self {
        let (mut outcomes, mut choices, mut choices_of) = (Vec::new(), Vec::new(), Vec::new());
        for stance in 0..model.stances.len() {
            let first = choices.len();
            for choice in model.choices(stance).iter().filter(|choice| choice.action != Action::Flee) {
                let mut list = |hurts| {
                    let start = outcomes.len();
                    let all = model.edges(choice).iter().map(|edge| Outcome::of(edge, step));
                    for new in all.filter(|outcome| (outcome.dealt > 0) == hurts) {
                        let is_alike = |it: &&mut Outcome| (it.dealt, it.pending) == (new.dealt, new.pending);
                        match outcomes[start..].iter_mut().find(is_alike) {
                            Some(alike) => alike.join(new),
                            None => outcomes.push(new),
                        }
                    }
                    start..outcomes.len()
                };
                choices.push(Outcomes { hurting: list(true), harmless: list(false) });
            }
            choices_of.push(first..choices.len());
        }
        Self { losses: vec![Loss::default(); model.pending.len()], model, outcomes, choices_of, choices }
    }

    /// Each pending stance, with the stances that are first needed for it. Those found last come first, since they follow
    /// from the others and so settle them sooner.
    fn order(&self, mood: Mood) -> Vec<(usize, Vec<usize>)> {
        let mut is_listed = vec![false; self.model.stances.len()];
        let mut unlisted = |shown: &[(f64, usize)]| {
            let stances = shown.iter().map(|&(_, stance)| stance);
            stances.filter(|&stance| !std::mem::replace(&mut is_listed[stance], true)).collect()
        };
        self.model.shown(mood).iter().enumerate().rev().map(|(pending, shown)| (pending, unlisted(shown))).collect()
    }

    fn solve_column(&mut self, column: u32, floor: u32, mood: Mood, order: &[(usize, Vec<usize>)]) {
        let lines = self.model.pending.len();
        // What each choice loses where it hurts the monster is known from the columns below.
        let mut known = vec![Loss::default(); self.choices.len()];
        for &stance in order.iter().flat_map(|(_, stances)| stances) {
            let own = self.choices_of[stance].clone();
            for (choice, known) in self.choices[own.clone()].iter().zip(&mut known[own]) {
                for &outcome in &self.outcomes[choice.hurting.clone()] {
                    // A monster that falls does not answer.
                    if let after @ 1.. = column.saturating_sub(outcome.dealt).max(floor) as usize {
                        known.add(outcome, self.losses[after * lines + outcome.pending as usize]);
                    }
                }
            }
        }
        // The column below is a close first guess.
        let start = self.losses.len();
        self.losses.extend_from_within(start - lines..);
        let (losses, mut best) = (&mut self.losses[start..], vec![Loss::default(); self.model.stances.len()]);
        for _ in 0..MOST_ROUNDS {
            let mut moved: f32 = 0.0;
            for (pending, stances) in order {
                for &stance in stances {
                    let mut least = Loss { mean: f32::MAX, square: 0.0 };
                    let own = self.choices_of[stance].clone();
                    for (choice, &(mut loss)) in self.choices[own.clone()].iter().zip(&known[own]) {
                        for &outcome in &self.outcomes[choice.harmless.clone()] {
                            loss.add(outcome, losses[outcome.pending as usize]);
                        }
                        least = if loss.mean < least.mean { loss } else { least };
                    }
                    best[stance] = least;
                }
                let mut loss = Loss::default();
                for &(chance, stance) in &self.model.shown(mood)[*pending] {
                    loss.mean += chance as f32 * best[stance].mean;
                    loss.square += chance as f32 * best[stance].square;
                }
                moved = moved.max((loss.mean - losses[*pending].mean).abs());
                losses[*pending] = loss;
            }
            if moved < SETTLED {
                break;
            }
        }
    }
}
