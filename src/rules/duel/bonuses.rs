//! What schools, charms and potions change about a fight. A new rule of fights gets its field here.
//!
//! A witcher is saved with his bonuses. A field that a save lacks is read at its default.

use serde::{Deserialize, Serialize};

use super::sum::{Notes, Sum, Term};
use super::{Action, Landing, Matchup, Stance, Stat, Turn};
use crate::rules::effects::{Effect, Modifier, Modifiers, Quantity};

/// So many blows in a row add to the next.
pub(crate) const LONGEST_STREAK: u8 = 2;

/// Each is named after the [`Quantity`] or the [`Effect`] that explains it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bonuses {
    /// Against a monster that shows two moves, damage goes in steps of this, which keeps the hp values few.
    pub step: u32,
    pub streak: u32,
    pub opening: u32,
    pub rested: u32,
    pub spent: u32,
    pub shielded: u32,
    pub trap_blow: u32,
    pub trap_igni: u32,
    pub flame: u32,
    pub igni_hp: u32,
    pub attack_hp: u32,
    pub critical_blow: u32,
    pub quen: u32,
    pub guard_blow: u32,
    pub listen_blow: u32,
    pub aard_blow: u32,
    pub axii_blow: u32,
    pub quen_charges: bool,
    pub dodge_charges: bool,
    pub guarded_axii: bool,
    pub winded: bool,
}

impl Bonuses {
    pub const NONE: Self = Self {
        step: 20,
        streak: 0,
        opening: 0,
        rested: 0,
        spent: 0,
        shielded: 0,
        trap_blow: 150,
        trap_igni: 0,
        flame: 100,
        igni_hp: 0,
        attack_hp: 0,
        critical_blow: 200,
        quen: 300,
        guard_blow: 0,
        listen_blow: 0,
        aard_blow: 0,
        axii_blow: 0,
        quen_charges: false,
        dodge_charges: false,
        guarded_axii: false,
        winded: false,
    };

    pub fn under(modifiers: &Modifiers) -> Self {
        let (plain, of) = (Self::NONE, |quantity| modifiers.apply(quantity, 0));
        Self {
            step: plain.step,
            streak: of(Quantity::Streak),
            opening: of(Quantity::Opening),
            rested: of(Quantity::Rested),
            spent: of(Quantity::Spent),
            shielded: of(Quantity::Shielded),
            trap_blow: modifiers.apply(Quantity::TrapBlow, plain.trap_blow),
            trap_igni: of(Quantity::TrapIgni),
            flame: modifiers.apply(Quantity::Flame, plain.flame),
            igni_hp: of(Quantity::IgniHp),
            attack_hp: of(Quantity::AttackHp),
            critical_blow: modifiers.apply(Quantity::CriticalBlow, plain.critical_blow),
            quen: modifiers.apply(Quantity::Quen, plain.quen),
            guard_blow: of(Quantity::GuardBlow),
            listen_blow: of(Quantity::ListenBlow),
            aard_blow: of(Quantity::AardBlow),
            axii_blow: of(Quantity::AxiiBlow),
            quen_charges: modifiers.grants(Effect::QuenCharges),
            dodge_charges: modifiers.grants(Effect::DodgeCharges),
            guarded_axii: modifiers.grants(Effect::GuardedAxii),
            winded: modifiers.grants(Effect::Winded),
        }
    }

    pub fn is_in_range(&self) -> bool {
        let to_attack = [self.streak, self.opening, self.rested, self.spent, self.shielded];
        let blows = [self.trap_igni, self.guard_blow, self.listen_blow, self.aard_blow, self.axii_blow];
        let mut amounts = to_attack.into_iter().chain(blows).chain([self.igni_hp, self.attack_hp, self.quen]);
        (1..=Stat::MAX).contains(&self.step)
            && amounts.all(|amount| Quantity::Quen.range().contains(&amount))
            && [self.trap_blow, self.flame, self.critical_blow].iter().all(|it| Quantity::Flame.range().contains(it))
    }
}

impl Default for Bonuses {
    fn default() -> Self {
        Self::NONE
    }
}

impl Matchup {
    /// What adds to an attack in this stance.
    pub(crate) fn attack_bonuses(&self, stance: Stance) -> [(Quantity, u32); 6] {
        let (witcher, bonuses) = (self.witcher(), &self.witcher().bonuses);
        let when = |holds: bool, amount| if holds { amount } else { 0 };
        [
            (Quantity::Counter, when(stance.primed, witcher.counter)),
            (Quantity::Streak, u32::from(stance.streak) * bonuses.streak),
            (Quantity::Opening, when(self.shown(stance).is_some_and(|it| it.power.is_none()), bonuses.opening)),
            (Quantity::Rested, when(stance.stamina == witcher.stamina, bonuses.rested)),
            (Quantity::Spent, when(stance.stamina == 0, bonuses.spent)),
            (Quantity::Shielded, when(stance.shielded, bonuses.shielded)),
        ]
    }

    /// The damage of an action that does none without a bonus.
    pub(crate) fn side_blow(&self, stance: Stance, action: Action) -> u32 {
        self.side_blow_sum::<()>(stance, action).total()
    }

    pub(super) fn side_blow_sum<N: Notes>(&self, stance: Stance, action: Action) -> Sum<N> {
        let bonuses = &self.witcher().bonuses;
        let (quantity, amount) = match action {
            Action::Guard if self.shown(stance).is_some_and(|it| it.power.is_some()) => {
                (Quantity::GuardBlow, bonuses.guard_blow)
            }
            Action::Listen => (Quantity::ListenBlow, bonuses.listen_blow),
            Action::Aard => (Quantity::AardBlow, bonuses.aard_blow),
            Action::Axii => (Quantity::AxiiBlow, bonuses.axii_blow),
            _ => return Sum::of(Term::Zero, 0),
        };
        Sum::of(Term::Own(quantity), amount).rounded_down(self.damage_step())
    }

    /// The hp that an action costs the witcher, unless it ends the fight.
    pub(crate) fn strain(&self, action: Action) -> u32 {
        match action {
            Action::Attack => self.witcher().bonuses.attack_hp,
            Action::Igni => self.witcher().bonuses.igni_hp,
            _ => 0,
        }
    }

    /// Whether a modifier that only counts at times counted in this turn.
    pub(crate) fn fired(&self, modifier: Modifier, turn: &Turn) -> bool {
        let (stance, action) = (turn.before.stance, turn.action);
        let has_hit = |wanted| action == wanted && turn.dealt > 0;
        match modifier {
            Modifier::Add(quantity, _) | Modifier::Scale(quantity, _) => match quantity {
                Quantity::TrapBlow => has_hit(Action::Attack) && stance.trap > 0,
                Quantity::TrapIgni => has_hit(Action::Igni) && stance.trap > 0,
                Quantity::Flame => has_hit(Action::Igni),
                Quantity::AttackHp => action == Action::Attack && turn.reaction.strain > 0,
                Quantity::CriticalBlow => turn.landing == Landing::Critical,
                Quantity::Quen => turn.reaction.absorbed.is_some(),
                Quantity::GuardBlow => has_hit(Action::Guard),
                Quantity::ListenBlow => has_hit(Action::Listen),
                Quantity::AardBlow => has_hit(Action::Aard),
                Quantity::AxiiBlow => has_hit(Action::Axii),
                _ => {
                    has_hit(Action::Attack) && self.attack_bonuses(stance).iter().any(|it| it.0 == quantity && it.1 > 0)
                }
            },
            Modifier::Grant(effect) => match effect {
                Effect::QuenCharges => turn.reaction.absorbed.is_some(),
                Effect::DodgeCharges => turn.reaction.dodged,
                Effect::GuardedAxii => action == Action::Axii,
                Effect::LongTrap => action == Action::Yrden,
                Effect::LightAard => action == Action::Aard,
                // The log tells of these in words of their own, or they are always in force.
                Effect::Reach
                | Effect::Parry
                | Effect::Stagger
                | Effect::Siphon
                | Effect::SecondWind
                | Effect::Steadfast
                | Effect::Bulwark
                | Effect::Scorch
                | Effect::Muse
                | Effect::OpensShielded
                | Effect::Winded
                | Effect::Warm
                | Effect::Salvage
                | Effect::NoHealer
                | Effect::Crushing
                | Effect::Draining
                | Effect::Elusive => false,
            },
            Modifier::AtLeast(..) | Modifier::Per { .. } | Modifier::Teach(_) => false,
        }
    }
}
