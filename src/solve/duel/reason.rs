//! Why an action is best, and which of the monster's moves it is meant for.

use std::iter::successors;

use super::Solution;
use crate::rules::duel::{Action, Matchup, Move, MoveIndex, Position, Stance};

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
    /// Quen will take a blow that is coming.
    Shield,
    /// Yrden will make the next attacks count.
    Trap,
    /// Axii puts the monster's moves in a better order.
    Reorder,
}

/// The move on which an action pays off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Payoff {
    pub index: MoveIndex,
    /// With 0 it is this turn's.
    pub turns_later: usize,
}

impl Solution {
    /// Why `best` is right at a position, and better than the action `chosen`, if there was one.
    pub fn reason(&self, position: Position, best: Action, chosen: Option<Action>) -> Reason {
        self.matchup().reason(position, best, chosen)
    }
}

impl Matchup {
    pub(crate) fn reason(&self, position: Position, best: Action, chosen: Option<Action>) -> Reason {
        let stance = position.stance;
        let shown = self.shown(stance);
        let (igni, _) = self.igni(stance);
        let finishes = |damage| self.stopped(position.monster_hp, damage) >= position.monster_hp;
        let against_steel = if shown.is_some_and(|it| self.riposte(it) > 0) {
            Some(Reason::Riposte)
        } else if self.hit_percent(stance) < self.witcher().accuracy {
            Some(Reason::Airborne)
        } else {
            (self.blow(stance) < igni).then_some(Reason::Armored)
        };
        let interruptible = shown.is_some_and(|it| it.interruptible);
        let is_rested = stance.stamina == self.witcher().stamina;
        match (best, chosen) {
            (Action::Flee, _) => Reason::Hopeless,
            (Action::Igni, _) if finishes(igni) => Reason::Finish,
            (Action::Attack, _) if finishes(self.blow(stance)) => Reason::Finish,
            _ if finishes(self.side_blow(stance, best)) => Reason::Finish,
            (Action::Aard, _) => Reason::Interrupt,
            (Action::Quen, _) => Reason::Shield,
            (Action::Yrden, _) => Reason::Trap,
            (Action::Axii, _) => Reason::Reorder,
            (Action::Igni, _) if interruptible => Reason::Interrupt,
            (Action::Attack, _) if interruptible && self.witcher().stagger => Reason::Interrupt,
            (Action::Attack | Action::Igni, Some(Action::Listen))
                if self.is_contract() && is_rested && !self.guards(Action::Listen) =>
            {
                Reason::NothingToRestore
            }
            (Action::Igni, _) => against_steel.unwrap_or(Reason::SureDamage),
            (Action::Guard, _) if shown.is_some_and(|it| self.drains(it)) => Reason::Drain,
            (Action::Listen, _) if !is_rested => Reason::Rest,
            (Action::Guard | Action::Listen, _) if shown.is_some_and(|it| self.blocks(it) > 0) && self.guards(best) => {
                Reason::HeavyBlow
            }
            (Action::Guard | Action::Listen, _) => against_steel.unwrap_or(Reason::SaveStamina),
            (Action::Attack, _) if shown.is_some_and(|it| it.armor < 0) => Reason::Exposed,
            (Action::Attack, Some(Action::Listen)) if self.is_contract() && !is_rested => Reason::NoTimeToRest,
            (Action::Attack, Some(Action::Guard)) => Reason::LittleToBlock,
            (Action::Attack, Some(Action::Igni)) if self.monster().fire < 100 && !self.witcher().scorch => {
                Reason::Fireproof
            }
            (Action::Attack, Some(chosen)) if self.cost(chosen) > 0 => Reason::SaveStamina,
            (Action::Attack, _) => Reason::Tempo,
        }
    }

    /// The move that an action prepares for, if it is already certain to come.
    pub(crate) fn payoff(&self, stance: Stance, action: Action) -> Option<Payoff> {
        let first = |from: usize, wanted: &dyn Fn(&Move) -> bool| {
            let mut coming = self.certain_moves(stance).enumerate().skip(from);
            coming
                .find(|&(_, index)| wanted(self.monster().get(index)))
                .map(|(turns_later, index)| Payoff { index, turns_later })
        };
        match action {
            Action::Quen => first(0, &|it| self.threat(it) > 0),
            Action::Yrden => first(1, &|it| it.armor < 0 || it.airborne),
            // A wind-up that is brought forward loses what it wound up for.
            Action::Axii if self.shown(stance)?.then.is_none() => first(2, &|it| self.threat(it) > 0),
            Action::Listen => first(1, &|it| it.interruptible),
            _ => None,
        }
    }

    /// The moves shown, and those bound to follow them.
    fn certain_moves(&self, stance: Stance) -> impl Iterator<Item = MoveIndex> + '_ {
        let follower = |&index: &MoveIndex| self.monster().get(index).then;
        let second = stance.next.or_else(|| stance.intent.as_ref().and_then(follower));
        stance.intent.into_iter().chain(successors(second, follower)).take(self.monster().moves.len())
    }
}
