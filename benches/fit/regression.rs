//! Logistic regression by Newton's method, with a penalty on large weights and on those that point the wrong way.
//!
//! A step is fitted partly to its lair's result, and partly to the estimates at the steps that follow it. Those hold far less
//! luck than the result, and a review needs each estimate to be the mean of the next. The method is known as TD(λ).

use std::collections::{BTreeMap, BTreeSet};

use griffinlock::internal::hunt::LairCase;
use griffinlock::internal::*;
use itertools::{Itertools, iproduct};
use nalgebra::{DMatrix, DVector};
use strum::VariantArray;

use crate::Lessons;

/// What a round's hunts count for beside those of the next, whose bots play better.
const FADING: f64 = 0.9;
/// The share of a step's target that is the next step's estimate. The rest is the next step's own target.
const FROM_THE_NEXT_STEP: f64 = 0.4;
/// How large a weight is expected to be: a term's, what one act adds to it, and a particular's. These sizes and the share
/// above foretold best the hunts that a fit had not seen.
const SIZES: [f64; 3] = [4.0, 0.4, 0.35];
/// The penalty that holds a weight at 0 once it has pointed the wrong way.
const HOLDING: f64 = 1e5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// What a term counts for in the next lair, or in the later ones.
    Shared(Factor, bool),
    /// What one pair of an act and a lair adds to that.
    Own(Factor, usize),
    Of(Particular),
}

/// One lair as it was seen from one step.
struct Row {
    /// Each figure, with the number of its weight.
    figures: Vec<(usize, f64)>,
    survival: f64,
    /// It begins as the lair's result.
    target: f64,
    /// Whether the row after this one is the same lair, seen one step later.
    has_next: bool,
    counts: f64,
}

impl Row {
    fn chance_in_the_lair(&self, weights: &DVector<f64>) -> f64 {
        1.0 / (1.0 + (-self.figures.iter().map(|&(at, figure)| weights[at] * figure).sum::<f64>()).exp())
    }
}

pub fn fitted(rounds: &[Vec<Lessons>]) -> BTreeMap<Weight, f64> {
    let mut numbers = BTreeMap::new();
    let mut number = |weight| {
        let count = numbers.len();
        *numbers.entry(weight).or_insert(count)
    };
    let mut rows = Vec::new();
    for (lessons, age) in rounds.iter().rev().zip(0..).flat_map(|(round, age)| round.iter().map(move |it| (it, age))) {
        for (lair, &target) in lessons.results.iter().enumerate() {
            let steps = lessons.seen.iter().filter(|seen| seen.0 == lair).collect_vec();
            for (step, &(_, ref case, survival)) in steps.iter().copied().enumerate() {
                let figures = figures(case).map(|(weight, figure)| (number(weight), figure)).collect();
                rows.push(Row {
                    figures,
                    survival,
                    target,
                    has_next: step + 1 < steps.len(),
                    counts: FADING.powi(age),
                });
            }
        }
    }
    // A potion that counted against its owner would have the review charge him at every step for not drinking it.
    let potions = rounds.iter().flatten().flat_map(|it| &it.seen).flat_map(|seen| &seen.1.particulars);
    let potions = potions.map(|it| it.0).filter(|it| matches!(it, Particular::Potion(_))).collect::<BTreeSet<_>>();
    let bounds = bounds().chain(potions.into_iter().map(|it| (vec![Weight::Of(it)], 1.0)));
    let bounds = bounds.map(|(weights, sign)| (weights.into_iter().map(&mut number).collect_vec(), sign)).collect_vec();

    let mut penalties = DMatrix::zeros(numbers.len(), numbers.len());
    for (&weight, &at) in &numbers {
        let size = match weight {
            Weight::Shared(..) | Weight::Own(Factor::Base, _) => SIZES[0],
            Weight::Own(..) => SIZES[1],
            Weight::Of(_) => SIZES[2],
        };
        penalties[(at, at)] = size.powi(-2);
    }
    let (mut weights, mut held) = (DVector::zeros(numbers.len()), BTreeSet::new());
    (0..10).for_each(|_| improve(&mut weights, &rows, &penalties));
    let mut settle = |weights: &mut DVector<f64>, penalties: &DMatrix<f64>, times| {
        for _ in 0..times {
            retarget(&mut rows, weights);
            improve(weights, &rows, penalties);
        }
    };
    settle(&mut weights, &penalties, 15);
    // Holding the worst weight often puts others right, so they are held one at a time.
    loop {
        let wrongness = |(sum, sign): &(Vec<usize>, f64)| -sign * sum.iter().map(|&at| weights[at]).sum::<f64>();
        let open = bounds.iter().enumerate().filter(|(index, bound)| !held.contains(index) && wrongness(bound) > 1e-3);
        let Some((index, (sum, _))) = open.max_by(|a, b| wrongness(a.1).total_cmp(&wrongness(b.1))) else { break };
        held.insert(index);
        iproduct!(sum, sum).for_each(|(&one, &other)| penalties[(one, other)] += HOLDING);
        settle(&mut weights, &penalties, 3);
    }
    numbers.into_iter().map(|(weight, at)| (weight, weights[at])).collect()
}

fn retarget(rows: &mut [Row], weights: &DVector<f64>) {
    for at in (0..rows.len()).rev() {
        if rows[at].has_next {
            let next = &rows[at + 1];
            let estimate = next.survival * next.chance_in_the_lair(weights);
            rows[at].target = FROM_THE_NEXT_STEP * estimate + (1.0 - FROM_THE_NEXT_STEP) * next.target;
        }
    }
}

/// One step of Newton's method. The chance of a row is that of surviving its road, times that in its lair.
fn improve(weights: &mut DVector<f64>, rows: &[Row], penalties: &DMatrix<f64>) {
    let (mut slope, mut curve) = (penalties * &*weights, penalties.clone());
    for row in rows {
        let in_lair = row.chance_in_the_lair(weights);
        let chance = row.survival * in_lair;
        let share = row.counts * (1.0 - in_lair) / (1.0 - chance).max(1e-12);
        for &(at, figure) in &row.figures {
            slope[at] += share * (chance - row.target) * figure;
            let bend = row.counts * chance * (1.0 - in_lair) * figure;
            row.figures.iter().for_each(|&(other, other_figure)| curve[(other, at)] += bend * other_figure);
        }
    }
    *weights -= curve.cholesky().expect("the penalties make it positive definite").solve(&slope);
}

/// Sums of weights, each with the sign that it must have. Hints would go for whatever a stray weight favoured.
fn bounds() -> impl Iterator<Item = (Vec<Weight>, f64)> {
    iproduct!(Factor::VARIANTS, 0..LAIR_PAIRS).filter_map(|(&term, pair)| match term {
        Factor::Base | Factor::Steps => None,
        Factor::MarginAfar => Some(([parts(term, pair), parts(Factor::Margin, pair)].concat(), 1.0)),
        Factor::Powers | Factor::BreakOuts => Some((parts(term, pair).to_vec(), -1.0)),
        _ => Some((parts(term, pair).to_vec(), 1.0)),
    })
}

fn figures(case: &LairCase) -> impl Iterator<Item = (Weight, f64)> {
    let terms = Factor::VARIANTS
        .iter()
        .zip(case.terms)
        .flat_map(|(&term, figure)| parts(term, case.pair).map(|it| (it, figure)));
    terms
        .chain(case.particulars.iter().map(|&(it, figure)| (Weight::Of(it), figure)))
        .filter(|&(_, figure)| figure != 0.0)
}

/// The two weights whose sum is a term's for one pair.
pub fn parts(term: Factor, pair: usize) -> [Weight; 2] {
    [Weight::Shared(term, (0..ACTS).any(|act| Weights::pair(act, act) == pair)), Weight::Own(term, pair)]
}
