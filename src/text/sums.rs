//! The working behind a move's figures, in words.

use super::{Text, t};
use crate::rules::duel::sum::{Operation, SumStep, Term};
use crate::rules::duel::working::{Topic, Working};
use crate::rules::duel::{Action, Fight};

impl Text {
    /// One line for each sum, as in "Deals 370 attack - 180 defense = 190, rounded down to a multiple of 40 = 160".
    pub fn sums(self, fight: &Fight, action: Action) -> Vec<String> {
        let say = |Working { topic, sum }| {
            let monster = fight.matchup().monster();
            let name = if let Topic::Takes(index) = topic { self.monster_move(monster, index) } else { String::new() };
            t!(self, &format!("sum-{}", <&str>::from(topic)), sum = self.steps(&sum.steps), name = name)
        };
        let mut lines: Vec<String> = fight.matchup().workings(fight.position(), action).into_iter().map(say).collect();
        if lines.is_empty() {
            lines.push(t!(self, "no-sum"));
        }
        lines
    }

    fn steps(self, steps: &[SumStep]) -> String {
        let mut words = String::new();
        for (index, step) in steps.iter().enumerate() {
            let (low, high) = step.result;
            let result = if low == high { low.to_string() } else { format!("{low}-{high}") };
            words += &match step.operation {
                Operation::Start(term) => format!("{result} {}", self.term(term)),
                Operation::Add(term, amount) => {
                    format!(" {} {} {}", if amount < 0 { '-' } else { '+' }, amount.abs(), self.term(term))
                }
                Operation::Percent(term, percent) => format!(" × {percent}% ({})", self.term(term)),
                Operation::Divide(term, divisor) => format!(" / {divisor} ({})", self.term(term)),
                Operation::AtLeast(Term::Zero, _) => t!(self, "step-not-negative"),
                Operation::AtLeast(term, least) => t!(self, "step-at-least", n = least, why = self.term(term)),
                Operation::AtMost(term, most) => t!(self, "step-at-most", n = most, why = self.term(term)),
                Operation::RoundDown(step) => t!(self, "step-down", n = step),
                Operation::RoundUp(step) => t!(self, "step-up", n = step),
                Operation::RoundToNearest(step) => t!(self, "step-nearest", n = step),
                Operation::Middle => t!(self, "step-middle"),
            };
            // A run of additions has one result, and a limit has just said what the result is.
            let is_addition = |step: &SumStep| matches!(step.operation, Operation::Add(..));
            let goes_on = is_addition(step) && steps.get(index + 1).is_some_and(is_addition);
            if !goes_on
                && !matches!(step.operation, Operation::Start(_) | Operation::AtLeast(..) | Operation::AtMost(..))
            {
                words += &format!(" = {result}");
            }
        }
        words
    }

    fn term(self, term: Term) -> String {
        if let Term::Own(quantity) = term { self.of("quantity", quantity) } else { self.of("term", term) }
    }
}
