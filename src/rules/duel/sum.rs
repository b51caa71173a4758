//! Arithmetic that can show its working. Play and the solvers take only the result, and the player can ask for each step.

use crate::rules::effects::Quantity;

/// A number being worked out, or a range such as Igni's 150 to 200. `N` is `()` or, to keep the steps, `Vec<SumStep>`.
#[derive(Debug, Clone)]
pub(crate) struct Sum<N> {
    low: i64,
    high: i64,
    pub steps: N,
}

/// One step of a sum, with the lowest and the highest value that it leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SumStep {
    pub operation: Operation,
    pub result: (i64, i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Operation {
    Start(Term),
    Add(Term, i64),
    Percent(Term, u32),
    Divide(Term, u32),
    AtLeast(Term, u32),
    AtMost(Term, u32),
    /// The three roundings hold the number that the result is a multiple of.
    RoundDown(u32),
    RoundUp(u32),
    RoundToNearest(u32),
    /// A range becomes the number in its middle.
    Middle,
}

/// What a number in a sum stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Term {
    /// A figure of the witcher's gear or charms.
    Own(Quantity),
    Attack,
    Igni,
    Defense,
    Armor,
    Pierced,
    Fire,
    Airborne,
    Trapped,
    /// The hp that is left of the monster's first phase.
    Phase,
    Blow,
    Riposte,
    Recoil,
    /// The share of a blow that a guard can stop.
    GuardShare,
    Blocked,
    Absorbed,
    /// The least that any blow does.
    Scratch,
    /// The part of a blow that is above a scratch.
    AboveScratch,
    Unblockable,
    Zero,
}

/// Where a sum writes its steps down.
pub(crate) trait Notes: Default {
    fn note(&mut self, step: SumStep);
}

impl Notes for () {
    fn note(&mut self, _: SumStep) {}
}

impl Notes for Vec<SumStep> {
    fn note(&mut self, step: SumStep) {
        self.push(step);
    }
}

impl<N: Notes> Sum<N> {
    pub fn of(term: Term, amount: u32) -> Self {
        Self::between(term, amount, amount)
    }

    pub fn between(term: Term, low: u32, high: u32) -> Self {
        let mut sum = Self { low: low.into(), high: high.into(), steps: N::default() };
        sum.steps.note(SumStep { operation: Operation::Start(term), result: (sum.low, sum.high) });
        sum
    }

    pub fn plus(self, term: Term, amount: impl Into<i64>) -> Self {
        let amount = amount.into();
        self.then(Operation::Add(term, amount), |value| value + amount)
    }

    pub fn minus(self, term: Term, amount: u32) -> Self {
        self.plus(term, -i64::from(amount))
    }

    pub fn percent(self, term: Term, percent: u32) -> Self {
        self.then(Operation::Percent(term, percent), |value| value * i64::from(percent) / 100)
    }

    pub fn divided(self, term: Term, divisor: u32) -> Self {
        self.then(Operation::Divide(term, divisor), |value| value / i64::from(divisor))
    }

    pub fn at_least(self, term: Term, least: u32) -> Self {
        self.then(Operation::AtLeast(term, least), |value| value.max(least.into()))
    }

    pub fn at_most(self, term: Term, most: u32) -> Self {
        self.then(Operation::AtMost(term, most), |value| value.min(most.into()))
    }

    pub fn rounded_down(self, step: u32) -> Self {
        self.then(Operation::RoundDown(step), |value| value - value % i64::from(step))
    }

    pub fn rounded_up(self, step: u32) -> Self {
        self.then(Operation::RoundUp(step), |value| (value as u32).next_multiple_of(step).into())
    }

    pub fn rounded_to_nearest(self, step: u32) -> Self {
        let size = i64::from(step);
        self.then(Operation::RoundToNearest(step), |value| (value + size / 2) / size * size)
    }

    pub fn middle(self) -> Self {
        let middle = self.low.midpoint(self.high);
        self.then(Operation::Middle, |_| middle)
    }

    /// The result of a sum that is not a range.
    pub fn total(&self) -> u32 {
        self.low as u32
    }

    pub fn range(&self) -> (u32, u32) {
        (self.low as u32, self.high as u32)
    }

    /// A step that changes nothing is not written down.
    fn then(mut self, operation: Operation, change: impl Fn(i64) -> i64) -> Self {
        let result = (change(self.low), change(self.high));
        if result != (self.low, self.high) {
            (self.low, self.high) = result;
            self.steps.note(SumStep { operation, result });
        }
        self
    }
}
