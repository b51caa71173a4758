//! What each blow, guard and sign is worth in one matchup.

use super::{Matchup, Move, Stance, Stat, Tactic, Witcher};

const AIRBORNE_DIVISOR: u32 = 3;
const YRDEN_ATTACKS: u8 = 2;
const AARD_COST: u8 = 2;

impl Matchup {
    /// All damage to the monster is a multiple of this.
    pub(crate) fn damage_step(&self) -> u32 {
        if self.shows_two() { self.witcher().knacks.step } else { 1 }
    }

    pub(crate) fn in_steps(&self, damage: u32) -> u32 {
        damage - damage % self.damage_step()
    }

    /// The hp with which a second phase begins. No blow of the first takes the monster lower.
    pub(crate) fn second_phase_hp(&self) -> Option<u32> {
        let (monster, step) = (self.monster(), self.damage_step());
        let full = monster.stats.get(Stat::Hp);
        let first_phase = (full.checked_sub(monster.rage_below)? / step + 1) * step;
        full.checked_sub(first_phase).filter(|&hp| monster.has_two_phases && hp > 0)
    }

    /// What a monster with this much hp takes of a blow.
    pub(crate) fn stopped(&self, monster_hp: u32, damage: u32) -> u32 {
        self.second_phase_hp().filter(|&hp| monster_hp > hp).map_or(damage, |hp| damage.min(monster_hp - hp))
    }

    pub(crate) fn shown(&self, stance: Stance) -> Option<&Move> {
        stance.intent.map(|index| self.monster().get(index))
    }

    /// The damage of an attack that lands.
    pub(crate) fn blow(&self, stance: Stance) -> u32 {
        let witcher = self.witcher();
        let armor = self.shown(stance).map_or(0, |it| it.armor);
        let defense = self.monster().stats.get(Stat::Defense).saturating_add_signed(armor);
        let bonus: u32 = self.attack_bonuses(stance).iter().map(|&(_, amount)| amount).sum();
        let plain = (witcher.stats.attack() + bonus).saturating_sub(defense - defense * witcher.pierce / 100);
        self.in_steps(if stance.trap > 0 { plain * witcher.knacks.trap_blow / 100 } else { plain })
    }

    pub(crate) fn hit_percent(&self, stance: Stance) -> u32 {
        if stance.trap > 0 {
            return 100;
        }
        let out_of_reach = self.shown(stance).is_some_and(|it| it.airborne) && !self.witcher().reach;
        self.witcher().accuracy / if out_of_reach { AIRBORNE_DIVISOR } else { 1 }
    }

    /// The least and the most that Igni does. Against a monster that shows two moves it always does its mean.
    pub(crate) fn igni(&self, stance: Stance) -> (u32, u32) {
        let witcher = self.witcher();
        let percent = if witcher.scorch { self.monster().fire.max(100) } else { self.monster().fire };
        let (low, high) = witcher.igni_range();
        let bonus = if stance.trap > 0 { witcher.knacks.trap_igni } else { 0 };
        let (low, high) = ((low + bonus) * percent / 100, (high + bonus) * percent / 100);
        if !self.shows_two() {
            return (low, high);
        }
        (witcher.steady(low, high), witcher.steady(low, high))
    }

    /// The most that Quen takes off a move.
    pub(crate) fn quen(&self) -> u32 {
        self.witcher().knacks.quen.next_multiple_of(self.damage_step())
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

    /// What guarding takes off a move. A quarter always gets through, so hiding behind the shield loses. It is rounded
    /// down, which keeps the witcher's possible hp values few.
    pub(crate) fn blocks(&self, played: &Move) -> u32 {
        if self.is_unblockable(played) {
            return 0;
        }
        let (threat, step) = (self.threat(played), self.witcher().knacks.step);
        let most = threat * 3 / 4 / step * step;
        most.min(self.witcher().block).min(threat.saturating_sub(self.scratch()))
    }

    pub(crate) fn is_unblockable(&self, played: &Move) -> bool {
        played.unblockable && !self.witcher().bulwark
    }

    pub(crate) fn drains(&self, played: &Move) -> bool {
        played.drains && !self.witcher().steadfast
    }

    pub(crate) fn guards(&self, tactic: Tactic) -> bool {
        match tactic {
            Tactic::Listen => self.witcher().muse && self.is_contract(),
            Tactic::Axii => self.witcher().knacks.guarded_axii,
            _ => tactic == Tactic::Guard,
        }
    }

    /// The least that a monster which shows two moves does with a blow, however it is met, and Aard's recoil. Without
    /// it, signs and listening could stall for ever.
    pub(crate) fn scratch(&self) -> u32 {
        if self.shows_two() { self.damage_step() } else { 0 }
    }
}

impl Witcher {
    /// What Igni does to a monster that shows two moves, and neither resists fire nor fears it.
    pub(crate) fn steady_igni(&self) -> u32 {
        let (low, high) = self.igni_range();
        self.steady(low, high)
    }

    fn steady(&self, low: u32, high: u32) -> u32 {
        (low.midpoint(high) + self.knacks.step / 2) / self.knacks.step * self.knacks.step
    }
}
