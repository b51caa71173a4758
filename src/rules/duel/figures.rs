//! What each blow, guard and sign is worth in one matchup. Each figure is a [`Sum`], so it can show its working.

use super::sum::{Notes, Sum, Term};
use super::{Action, Matchup, Move, Stance, Stat, Witcher};
use crate::rules::effects::Quantity;

const AIRBORNE_DIVISOR: u32 = 3;
const YRDEN_ATTACKS: u8 = 2;
const AARD_COST: u8 = 2;
/// A quarter of a blow always gets past a guard, so hiding behind the shield loses.
const GUARD_PERCENT: u32 = 75;

impl Matchup {
    /// All damage to the monster is a multiple of this.
    pub(crate) fn damage_step(&self) -> u32 {
        if self.shows_two() { self.witcher().bonuses.step } else { 1 }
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
        self.stopped_sum(monster_hp, Sum::<()>::of(Term::Attack, damage)).total()
    }

    pub(super) fn stopped_sum<N: Notes>(&self, monster_hp: u32, damage: Sum<N>) -> Sum<N> {
        match self.second_phase_hp().filter(|&hp| monster_hp > hp) {
            Some(hp) => damage.at_most(Term::Phase, monster_hp - hp),
            None => damage,
        }
    }

    pub(crate) fn shown(&self, stance: Stance) -> Option<&Move> {
        stance.intent.map(|index| self.monster().get(index))
    }

    /// The part of the monster's defense that an attack has to get through.
    pub(super) fn defense_sum<N: Notes>(&self, stance: Stance) -> Sum<N> {
        let armor = self.shown(stance).map_or(0, |it| it.armor);
        let defense = Sum::of(Term::Defense, self.monster().stats.get(Stat::Defense));
        let defense = defense.plus(Term::Armor, armor).at_least(Term::Zero, 0);
        let pierced = defense.total() * self.witcher().pierce / 100;
        defense.minus(Term::Pierced, pierced)
    }

    /// The damage of an attack that lands.
    pub(crate) fn blow(&self, stance: Stance) -> u32 {
        self.blow_sum::<()>(stance).total()
    }

    pub(super) fn blow_sum<N: Notes>(&self, stance: Stance) -> Sum<N> {
        let witcher = self.witcher();
        let mut sum = Sum::of(Term::Attack, witcher.stats.attack());
        for (quantity, bonus) in self.attack_bonuses(stance) {
            sum = sum.plus(Term::Own(quantity), bonus);
        }
        sum.minus(Term::Defense, self.defense_sum::<()>(stance).total())
            .at_least(Term::Zero, 0)
            .percent(Term::Trapped, if stance.trap > 0 { witcher.bonuses.trap_blow } else { 100 })
            .rounded_down(self.damage_step())
    }

    /// The damage of a double hit.
    pub(super) fn critical_sum<N: Notes>(&self, stance: Stance) -> Sum<N> {
        Sum::of(Term::Blow, self.blow(stance))
            .percent(Term::Own(Quantity::CriticalBlow), self.witcher().bonuses.critical_blow)
            .rounded_down(self.damage_step())
    }

    pub(crate) fn hit_percent(&self, stance: Stance) -> u32 {
        self.hit_sum::<()>(stance).total()
    }

    pub(super) fn hit_sum<N: Notes>(&self, stance: Stance) -> Sum<N> {
        let accuracy = Sum::of(Term::Own(Quantity::Accuracy), self.witcher().accuracy);
        if stance.trap > 0 {
            return accuracy.at_least(Term::Trapped, 100);
        }
        let out_of_reach = self.shown(stance).is_some_and(|it| it.airborne) && !self.witcher().reach;
        accuracy.divided(Term::Airborne, if out_of_reach { AIRBORNE_DIVISOR } else { 1 })
    }

    /// The least and the most that Igni does. Against a monster that shows two moves it always does its mean.
    pub(crate) fn igni(&self, stance: Stance) -> (u32, u32) {
        self.igni_sum::<()>(stance).range()
    }

    pub(super) fn igni_sum<N: Notes>(&self, stance: Stance) -> Sum<N> {
        let witcher = self.witcher();
        let fire = if witcher.scorch { self.monster().fire.max(100) } else { self.monster().fire };
        let bonus = if stance.trap > 0 { witcher.bonuses.trap_igni } else { 0 };
        let sum = witcher.igni_sum().plus(Term::Own(Quantity::TrapIgni), bonus).percent(Term::Fire, fire);
        if self.shows_two() { witcher.steadied(sum) } else { sum }
    }

    /// The most that Quen takes off a move.
    pub(crate) fn quen(&self) -> u32 {
        self.quen_sum::<()>().total()
    }

    pub(super) fn quen_sum<N: Notes>(&self) -> Sum<N> {
        Sum::of(Term::Own(Quantity::Quen), self.witcher().bonuses.quen).rounded_up(self.damage_step())
    }

    pub(crate) fn yrden_attacks(&self) -> u8 {
        YRDEN_ATTACKS + u8::from(self.witcher().sign_skills.long_trap)
    }

    /// The stamina that an action costs.
    pub(crate) fn cost(&self, action: Action) -> u8 {
        match action {
            Action::Igni => u8::from(self.is_contract()),
            Action::Quen | Action::Yrden | Action::Axii => 1,
            Action::Aard => AARD_COST - u8::from(self.witcher().sign_skills.light_aard),
            Action::Attack | Action::Listen | Action::Flee | Action::Guard => 0,
        }
    }

    /// What attacking costs while this move is shown.
    pub(crate) fn riposte(&self, shown: &Move) -> u32 {
        if self.witcher().parry { 0 } else { shown.riposte }
    }

    /// A move's damage to a witcher who does not guard.
    pub(crate) fn threat(&self, played: &Move) -> u32 {
        self.threat_sum::<()>(played).total()
    }

    fn threat_sum<N: Notes>(&self, played: &Move) -> Sum<N> {
        let Some(power) = played.power else { return Sum::of(Term::Blow, 0) };
        let blow = Sum::of(Term::Blow, self.monster().stats.attack().saturating_add_signed(power));
        let past_armour = if played.magic {
            blow.minus(Term::Own(Quantity::Ward), self.witcher().ward)
        } else {
            blow.minus(Term::Defense, self.witcher().stats.get(Stat::Defense))
        };
        past_armour.at_least(if self.shows_two() { Term::Scratch } else { Term::Zero }, self.scratch())
    }

    /// What guarding takes off a move. It is rounded down, which keeps the witcher's possible hp values few.
    pub(crate) fn blocks(&self, played: &Move) -> u32 {
        self.block_sum::<()>(played).total()
    }

    pub(super) fn block_sum<N: Notes>(&self, played: &Move) -> Sum<N> {
        let threat = self.threat(played);
        let whole = Sum::of(Term::Blow, threat);
        if self.is_unblockable(played) {
            return whole.at_most(Term::Unblockable, 0);
        }
        whole
            .percent(Term::GuardShare, GUARD_PERCENT)
            .rounded_down(self.witcher().bonuses.step)
            .at_most(Term::Own(Quantity::Block), self.witcher().block)
            .at_most(Term::AboveScratch, threat.saturating_sub(self.scratch()))
    }

    /// What Quen takes off a move that it meets, after any guard.
    pub(crate) fn absorbs(&self, played: &Move, is_guarding: bool) -> Option<u32> {
        let through = self.taken_sum::<()>(played, is_guarding, false).total();
        (through > 0).then(|| through - self.taken_sum::<()>(played, is_guarding, true).total())
    }

    /// What is left of a move after armour, the guard and Quen.
    pub(super) fn taken_sum<N: Notes>(&self, played: &Move, is_guarding: bool, is_shielded: bool) -> Sum<N> {
        let through = self.threat_sum(played).minus(Term::Blocked, if is_guarding { self.blocks(played) } else { 0 });
        if !is_shielded || through.total() == 0 {
            return through;
        }
        let least = if self.shows_two() { Term::Scratch } else { Term::Zero };
        through.minus(Term::Absorbed, self.quen()).at_least(least, self.scratch())
    }

    pub(crate) fn is_unblockable(&self, played: &Move) -> bool {
        played.unblockable && !self.witcher().bulwark
    }

    pub(crate) fn drains(&self, played: &Move) -> bool {
        played.drains && !self.witcher().steadfast
    }

    pub(crate) fn guards(&self, action: Action) -> bool {
        match action {
            Action::Listen => self.witcher().muse && self.is_contract(),
            Action::Axii => self.witcher().bonuses.guarded_axii,
            _ => action == Action::Guard,
        }
    }

    /// The least that a monster which shows two moves does with a blow, however it is met, and Aard's recoil. Without
    /// it, signs and listening could stall for ever.
    pub(crate) fn scratch(&self) -> u32 {
        if self.shows_two() { self.damage_step() } else { 0 }
    }
}

impl Witcher {
    /// What Igni does to a monster that neither resists fire nor fears it.
    pub(crate) fn igni_range(&self) -> (u32, u32) {
        self.igni_sum::<()>().range()
    }

    /// The same against a monster that shows two moves.
    pub(crate) fn steady_igni(&self) -> u32 {
        self.steadied(self.igni_sum::<()>()).total()
    }

    fn igni_sum<N: Notes>(&self) -> Sum<N> {
        Sum::between(Term::Igni, 150, 200)
            .plus(Term::Own(Quantity::Igni), self.igni)
            .percent(Term::Own(Quantity::Flame), self.bonuses.flame)
    }

    fn steadied<N: Notes>(&self, igni: Sum<N>) -> Sum<N> {
        igni.middle().rounded_to_nearest(self.bonuses.step)
    }
}
