//! Words for hints in a fight, and for its review.

use super::{Text, t};
use crate::game::Duel;
use crate::rules::duel::{Action, Matchup, Outcome, Position, Turn};
use crate::solve::duel::{Grade, Judgement, Reason, Review, Solution};

impl Text {
    /// Why an action is best now.
    pub fn fight_hint(self, matchup: &Matchup, position: Position, best: Action) -> String {
        let reason = matchup.reason(position, best, None);
        let setup = self.setup("setup-now", matchup, position, best, reason);
        setup.unwrap_or_else(|| format!("{}. {}", self.of("action", best), self.of("reason", reason)))
    }

    /// Why the chance as a fight opens is not the one that was shown before it.
    pub fn odds_before(self, duel: &Duel, solution: &Solution) -> Option<String> {
        let (before, now) = (self.percent(solution.win_chance(), 1), solution.win_chance_at(duel.fight().position())?);
        (duel.is_untouched() && before != self.percent(now, 1)).then(|| t!(self, "odds-before", chance = before))
    }

    /// How far choices and luck each moved the fight: in win chance unless that was never in doubt, and in hp.
    pub fn review_summary(self, review: &Review, duel: &Duel) -> Vec<String> {
        let is_in_doubt = review.turns.iter().any(|turn| turn.cost + turn.luck.abs() > 5e-4);
        // Against a monster that shows one move, best play does not try to keep hp.
        let counts_hp = duel.fight().matchup().shows_two() && duel.fight().outcome() != Some(Outcome::Fled);
        let chance = (is_in_doubt || !counts_hp).then(|| self.chance_summary(review));
        chance.into_iter().chain(counts_hp.then(|| self.hp_summary(review, duel))).collect()
    }

    /// Luck is what is left over, so that the rounded figures add up.
    fn hp_summary(self, review: &Review, duel: &Duel) -> String {
        let lost = duel.turns().first().map_or(0, |turn| turn.before.witcher_hp) - duel.fight().witcher().hp();
        let expected = review.expected_hp_lost.round() as i64;
        let cost = review.turns.iter().map(|turn| turn.hp_cost).sum::<f64>().round() as i64;
        let luck = i64::from(lost) - expected - cost;
        let key = if luck < 0 { "review-hp-lucky" } else { "review-hp-unlucky" };
        t!(self, key, lost = lost, expected = expected, cost = cost, luck = luck.abs())
    }

    fn chance_summary(self, review: &Review) -> String {
        let total = |part: fn(&Judgement) -> f64| review.turns.iter().map(part).sum::<f64>();
        let (cost, luck) = (total(|turn| turn.cost), total(|turn| turn.luck));
        let [cost, size] = [cost, luck].map(|it| self.decimal(it.abs() * 100.0, 1));
        let start = self.percent(review.turns.first().map_or(0.0, |turn| turn.before), 1);
        t!(self, if luck < 0.0 { "review-unlucky" } else { "review-lucky" }, start = start, cost = cost, luck = size)
    }

    pub fn review_tally(self, review: &Review) -> String {
        let count = |grade| review.turns.iter().filter(|turn| turn.grade == Some(grade)).count();
        let [blunders, mistakes, inaccuracies] = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy].map(count);
        t!(self, "review-tally", blunders = blunders, mistakes = mistakes, inaccuracies = inaccuracies)
    }

    /// What a choice cost and, unless it was as good as any, what would have been better.
    pub fn review_turn(self, matchup: &Matchup, turn: &Turn, judged: &Judgement) -> (String, Option<String>) {
        let action = self.of("action", turn.action);
        if judged.cost < 5e-4 && judged.hp_cost < 10.0 || matchup.level().reflex().is_some() {
            return (t!(self, "review-best", action = action), None);
        }
        let grade = judged.grade.map_or_else(|| t!(self, "grade-playable"), |grade| self.of("grade", grade));
        let (cost, hp) = (self.points(-judged.cost), self.decimal(judged.hp_cost, 0));
        let plain = || {
            t!(
                self,
                "review-better",
                action = self.of("action", judged.best),
                reason = self.of("reason", judged.reason)
            )
        };
        let better = self.setup("setup-then", matchup, turn.before, judged.best, judged.reason).unwrap_or_else(plain);
        (t!(self, "review-graded", action = action, grade = grade, cost = cost, hp = hp), Some(better))
    }

    /// A change of chance in points, with its sign.
    pub fn points(self, change: f64) -> String {
        let size = self.decimal(change.abs() * 100.0, 1);
        if size == "0" { size } else { format!("{}{size}", if change < 0.0 { '-' } else { '+' }) }
    }

    /// An action told by the move that it prepares for.
    fn setup(self, key: &str, matchup: &Matchup, position: Position, best: Action, reason: Reason) -> Option<String> {
        let prepares = matches!(reason, Reason::Shield | Reason::Trap | Reason::Reorder | Reason::Rest);
        let payoff = matchup.payoff(position.stance, best).filter(|_| prepares)?;
        let name = self.monster_move(matchup.monster(), payoff.index);
        Some(t!(
            self,
            key,
            tactic = <&str>::from(best),
            name = name,
            later = t!(self, "turns-later", n = payoff.turns_later)
        ))
    }
}
