//! What each blow, guard and sign is worth in one matchup.

use super::{Matchup, Move, Stance, Stat, Tactic, Witcher};

/// Guarding rounds what it blocks down to a multiple of this, which keeps the witcher's possible hp values few.
const GUARD_STEP: u32 = 20;
/// A monster that shows two moves is hurt in multiples of this, which keeps its hp values few.
const DAMAGE_STEP: u32 = 20;
/// The least that such a monster's blow does, however it is met, and Aard's recoil. Without it, signs and listening
/// could stall for ever.
const SCRATCH: u32 = 20;
const AIRBORNE_DIVISOR: u32 = 3;
const QUEN: u32 = 300;
const YRDEN_ATTACKS: u8 = 2;
const AARD_COST: u8 = 2;

impl Matchup {
    /// All damage to the monster is a multiple of this.
    pub(crate) fn damage_step(&self) -> u32 {
        if self.shows_two() { DAMAGE_STEP } else { 1 }
    }

    pub(crate) fn shown(&self, stance: Stance) -> Option<&Move> {
        stance.intent.map(|index| self.monster().get(index))
    }

    /// The damage of an attack that lands.
    pub(crate) fn blow(&self, stance: Stance) -> u32 {
        let witcher = self.witcher();
        let armor = self.shown(stance).map_or(0, |it| it.armor);
        let defense = self.monster().stats.get(Stat::Defense).saturating_add_signed(armor);
        let counter = if stance.primed { witcher.counter } else { 0 };
        let plain = (witcher.stats.attack() + counter).saturating_sub(defense - defense * witcher.pierce / 100);
        let damage = if stance.trap > 0 { plain * 3 / 2 } else { plain };
        damage - damage % self.damage_step()
    }

    pub(crate) fn hit_percent(&self, stance: Stance) -> u32 {
        if stance.trap > 0 {
            return 100;
        }
        let out_of_reach = self.shown(stance).is_some_and(|it| it.airborne) && !self.witcher().reach;
        self.witcher().accuracy / if out_of_reach { AIRBORNE_DIVISOR } else { 1 }
    }

    /// The least and the most that Igni does. Against a monster that shows two moves it always does its mean.
    pub(crate) fn igni(&self) -> (u32, u32) {
        let witcher = self.witcher();
        let percent = if witcher.scorch { self.monster().fire.max(100) } else { self.monster().fire };
        let (low, high) = witcher.igni_range();
        let (low, high) = (low * percent / 100, high * percent / 100);
        if !self.shows_two() {
            return (low, high);
        }
        (steady(low, high), steady(low, high))
    }

    /// The most that Quen takes off a move.
    pub(crate) fn quen(&self) -> u32 {
        QUEN
    }

    pub(crate) fn yrden_attacks(&self) -> u8 {
        YRDEN_ATTACKS + u8::from(self.witcher().lore.long_trap)
    }

    /// In stamina.
    pub(crate) fn cost(&self, tactic: Tactic) -> u8 {
        match tactic {
            Tactic::Igni => u8::from(self.is_contract()),
            Tactic::Quen | Tactic::Yrden | Tactic::Axii => 1,
            Tactic::Aard => AARD_COST - u8::from(self.witcher().lore.light_aard),
            Tactic::Attack | Tactic::Listen | Tactic::Flee | Tactic::Guard => 0,
        }
    }

    /// What attacking costs while this move is shown.
    pub(crate) fn riposte(&self, shown: &Move) -> u32 {
        if self.witcher().parry { 0 } else { shown.riposte }
    }

    /// A move's damage to a witcher who does not guard.
    pub(crate) fn threat(&self, played: &Move) -> u32 {
        let Some(power) = played.power else { return 0 };
        let protection = if played.magic { self.witcher().ward } else { self.witcher().stats.get(Stat::Defense) };
        let blow = self.monster().stats.attack().saturating_add_signed(power);
        blow.saturating_sub(protection).max(self.scratch())
    }

    /// What guarding takes off a move. A quarter always gets through, so hiding behind the shield loses.
    pub(crate) fn blocks(&self, played: &Move) -> u32 {
        if self.is_unblockable(played) {
            return 0;
        }
        let threat = self.threat(played);
        let most = threat * 3 / 4 / GUARD_STEP * GUARD_STEP;
        most.min(self.witcher().block).min(threat.saturating_sub(self.scratch()))
    }

    pub(crate) fn is_unblockable(&self, played: &Move) -> bool {
        played.unblockable && !self.witcher().bulwark
    }

    pub(crate) fn drains(&self, played: &Move) -> bool {
        played.drains && !self.witcher().steadfast
    }

    pub(crate) fn guards(&self, tactic: Tactic) -> bool {
        tactic == Tactic::Guard || tactic == Tactic::Listen && self.witcher().muse && self.is_contract()
    }

    pub(crate) fn scratch(&self) -> u32 {
        if self.shows_two() { SCRATCH } else { 0 }
    }
}

impl Witcher {
    /// What Igni does to a monster that shows two moves, and neither resists fire nor fears it.
    pub(crate) fn steady_igni(&self) -> u32 {
        let (low, high) = self.igni_range();
        steady(low, high)
    }
}

fn steady(low: u32, high: u32) -> u32 {
    (low.midpoint(high) + DAMAGE_STEP / 2) / DAMAGE_STEP * DAMAGE_STEP
}
