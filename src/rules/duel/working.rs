//! All the sums behind one move, for a player who asks how its figures come about.

use super::sum::{Sum, SumStep, Term};
use super::{Action, Landing, Matchup, MoveIndex, Position};
use crate::rules::effects::Quantity;

/// One sum, and what it works out.
#[derive(Debug, Clone)]
pub(crate) struct Working {
    pub topic: Topic,
    pub sum: Sum<Vec<SumStep>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Topic {
    Defense,
    Deals,
    DoubleHit,
    Hits,
    Shield,
    Blocks,
    /// The hp that the move itself costs the witcher.
    Costs,
    /// The damage of the monster's answer.
    Takes(MoveIndex),
}

impl Matchup {
    pub(crate) fn workings(&self, position: Position, action: Action) -> Vec<Working> {
        let (stance, mut all) = (position.stance, Vec::new());
        let mut add = |topic, sum| all.push(Working { topic, sum });
        let stopped = |sum| self.stopped_sum(position.monster_hp, sum);
        let has_steps = |sum: &Sum<Vec<SumStep>>| sum.steps.len() > 1;
        match action {
            Action::Attack => {
                Some(self.defense_sum(stance)).filter(has_steps).into_iter().for_each(|it| add(Topic::Defense, it));
                add(Topic::Deals, stopped(self.blow_sum(stance)));
                if self.witcher().critical > 0 {
                    add(Topic::DoubleHit, stopped(self.critical_sum(stance)));
                }
                Some(self.hit_sum(stance)).filter(has_steps).into_iter().for_each(|it| add(Topic::Hits, it));
            }
            Action::Igni => add(Topic::Deals, stopped(self.igni_sum(stance))),
            Action::Quen => add(Topic::Shield, self.quen_sum()),
            _ if self.side_blow(stance, action) > 0 => add(Topic::Deals, stopped(self.side_blow_sum(stance, action))),
            _ => {}
        }
        if action == Action::Flee {
            return all;
        }
        // A miss stops no move and is dodged like any other, so the first reaction to it shows the most that can be lost.
        let landing =
            if action == Action::Attack && self.hit_percent(stance) < 100 { Landing::Miss } else { Landing::Hit };
        let Some((reaction, _)) = self.reactions(stance, action, landing).outcomes().next() else { return all };
        let strain = if action == Action::Igni { Quantity::IgniHp } else { Quantity::AttackHp };
        let recoil = if reaction.interrupted.is_some() { reaction.damage } else { 0 };
        let costs = [(Term::Own(strain), reaction.strain), (Term::Riposte, reaction.riposte), (Term::Recoil, recoil)];
        let mut costs = costs.into_iter().filter(|&(_, amount)| amount > 0);
        if let Some((term, amount)) = costs.next() {
            add(Topic::Costs, costs.fold(Sum::of(term, amount), |sum, (term, amount)| sum.plus(term, amount)));
        }
        let answer = reaction.played.filter(|&index| self.is_contract() && self.monster().get(index).power.is_some());
        if let Some(index) = answer {
            let (played, is_guarding) = (self.monster().get(index), self.guards(action));
            if is_guarding {
                add(Topic::Blocks, self.block_sum(played));
            }
            add(Topic::Takes(index), self.taken_sum(played, is_guarding, stance.shielded || action == Action::Quen));
        }
        all
    }
}
