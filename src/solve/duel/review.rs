//! Going back over a fight to tell choices from luck.

use super::Solution;
use crate::rules::duel::{Action, Position, Turn};

/// How bad a choice was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// It cost at least 5 points of win chance.
    Inaccuracy,
    /// It cost at least 10.
    Mistake,
    /// It cost at least 15.
    Blunder,
}

/// The plainest reason why the best action is best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// It can end the fight now.
    Finish,
    /// It cancels the move shown.
    Interrupt,
    /// Attacking now draws a riposte.
    Riposte,
    /// The monster is in the air.
    Airborne,
    /// Steel does little against the monster now.
    Armored,
    /// The monster is open to an attack.
    Exposed,
    /// The move shown is worth blocking.
    HeavyBlow,
    /// Guarding keeps stamina from being drained.
    Drain,
    /// It is a cheap moment to restore stamina.
    Rest,
    /// There was no stamina to restore.
    NothingToRestore,
    /// More stamina is not worth the turn.
    NoTimeToRest,
    /// Guarding would block little or nothing.
    LittleToBlock,
    /// The monster resists fire.
    Fireproof,
    /// Stamina is worth more later.
    SaveStamina,
    /// Igni cannot miss.
    SureDamage,
    /// Attacking shortens the fight most.
    Tempo,
    /// The fight cannot be won.
    Hopeless,
}

/// One turn, judged. Chances are from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The win chance before choosing.
    pub before: f64,
    /// What the choice gave away.
    pub cost: f64,
    /// What the dice then gave or took.
    pub luck: f64,
    /// How bad the choice was, if it was bad.
    pub grade: Option<Grade>,
    /// The best action.
    pub best: Action,
    /// Why.
    pub reason: Reason,
}

impl Judgement {
    /// The win chance after the turn.
    pub fn after(&self) -> f64 {
        self.before - self.cost + self.luck
    }
}

/// A fight, judged turn by turn.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// One judgement a turn. Fleeing is not judged, because it gives up nothing but the attempt.
    pub turns: Vec<Judgement>,
}

impl Review {
    /// Judges turns against best play. Returns `None` if they are not from this fight.
    pub fn of(solution: &Solution, turns: &[Turn]) -> Option<Self> {
        let judge = |turn: &Turn| {
            let before = solution.win_chance_at(turn.before)?;
            let chosen = solution.advise(turn.before).into_iter().find(|it| it.action == turn.action)?.win;
            let best = solution.best_action(turn.before)?.action;
            let grades = [(0.15, Grade::Blunder), (0.10, Grade::Mistake), (0.05, Grade::Inaccuracy)];
            Some(Judgement {
                before,
                cost: before - chosen,
                luck: solution.win_chance_at(turn.after)? - chosen,
                grade: grades.into_iter().find(|&(least, _)| before - chosen >= least).map(|(_, grade)| grade),
                best,
                reason: solution.reason(turn.before, best, Some(turn.action)),
            })
        };
        let turns = turns.iter().filter(|turn| turn.action != Action::Flee).map(judge).collect::<Option<_>>()?;
        Some(Self { turns })
    }

    /// The worst grade given.
    pub fn worst(&self) -> Option<Grade> {
        self.turns.iter().filter_map(|turn| turn.grade).max()
    }
}

impl Solution {
    /// Why `best` is right at a position, and better than the action `chosen`, if there was one.
    pub fn reason(&self, position: Position, best: Action, chosen: Option<Action>) -> Reason {
        let (matchup, stance) = (self.matchup(), position.stance);
        let shown = matchup.shown(stance);
        let (igni, _) = matchup.igni();
        let against_steel = if matchup.riposte(stance) > 0 {
            Some(Reason::Riposte)
        } else if matchup.hit_percent(stance) < matchup.witcher().accuracy {
            Some(Reason::Airborne)
        } else {
            (matchup.blow(stance) < igni).then_some(Reason::Armored)
        };
        let interruptible = shown.is_some_and(|it| it.interruptible);
        let is_rested = stance.stamina == matchup.witcher().stamina;
        match (best, chosen) {
            (Action::Flee, _) => Reason::Hopeless,
            (Action::Igni, _) if igni >= position.monster_hp => Reason::Finish,
            (Action::Attack, _) if matchup.blow(stance) >= position.monster_hp => Reason::Finish,
            (Action::Igni, _) if interruptible => Reason::Interrupt,
            (Action::Attack, _) if interruptible && matchup.witcher().stagger => Reason::Interrupt,
            (Action::Attack | Action::Igni, Some(Action::Listen))
                if matchup.is_contract() && is_rested && !matchup.guards(Action::Listen) =>
            {
                Reason::NothingToRestore
            }
            (Action::Igni, _) => against_steel.unwrap_or(Reason::SureDamage),
            (Action::Guard, _) if shown.is_some_and(|it| it.drains) && !matchup.witcher().steadfast => Reason::Drain,
            (Action::Listen, _) if !is_rested => Reason::Rest,
            (Action::Guard | Action::Listen, _)
                if shown.is_some_and(|it| matchup.blocks(it) > 0) && matchup.guards(best) =>
            {
                Reason::HeavyBlow
            }
            (Action::Guard | Action::Listen, _) => against_steel.unwrap_or(Reason::SaveStamina),
            (Action::Attack, _) if shown.is_some_and(|it| it.armor < 0) => Reason::Exposed,
            (Action::Attack, Some(Action::Listen)) if matchup.is_contract() && !is_rested => Reason::NoTimeToRest,
            (Action::Attack, Some(Action::Guard)) => Reason::LittleToBlock,
            (Action::Attack, Some(Action::Igni)) if matchup.monster().fire < 100 && !matchup.witcher().scorch => {
                Reason::Fireproof
            }
            (Action::Attack, Some(Action::Igni)) if matchup.is_contract() => Reason::SaveStamina,
            (Action::Attack, _) => Reason::Tempo,
        }
    }
}
