//! A monster of an edition, sized for its place on the map and perhaps marked with a trait.

use itertools::Itertools;
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::content::{Edition, MonsterId, MonsterPool, TraitId};
use crate::game::Flaw;
use crate::rules::below;
use crate::rules::duel::{Monster, Mood, Move, Stat, Stats};
use crate::rules::effects::{Effect, Modifiers, Quantity};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foe {
    pub species: MonsterId,
    pub marked: Option<TraitId>,
    /// Percentages of the hp and of the blows in its file.
    pub(in crate::game) hp: u16,
    pub(in crate::game) might: u16,
}

impl Foe {
    pub(super) fn drawn(pool: &MonsterPool, species: MonsterId, edition: &Edition, dice: &mut impl Rng) -> Self {
        let mark = edition.traits().nth(below(dice, edition.traits().len()));
        let is_marked = below(dice, 100) < pool.marked.into();
        Self { marked: mark.filter(|_| is_marked), ..Self::unmarked(pool, species) }
    }

    pub(super) fn unmarked(pool: &MonsterPool, species: MonsterId) -> Self {
        Self { species, marked: None, hp: pool.hp.get().into(), might: pool.might.get().into() }
    }

    /// The modifiers are the witcher's and those of any powers that are awake. The wound is taken off after all else.
    pub(super) fn monster(&self, edition: &Edition, modifiers: &Modifiers, hp_percent: u32, wound: u32) -> Monster {
        let (step, scaled) = (edition.step(), |amount, percent| scaled(amount, percent, edition.step()));
        let mut monster = edition.monster(self.species).expect("a hunt's monsters are checked").clone();
        let own = Modifiers::of(self.marked.map_or(&[][..], |mark| edition.trait_modifiers(mark)).iter().copied());
        let all = Modifiers::of(own.all.iter().chain(&modifiers.all).copied());
        let hp_percent = modifiers.apply(Quantity::MonsterHp, 100) * hp_percent / 100;
        let size = own.apply(Quantity::MonsterHp, u32::from(self.hp) * hp_percent / 100);
        monster.rage_below = scaled(monster.rage_below, size);
        // No wound skips a phase either.
        let least = if monster.has_two_phases { monster.rage_below.max(step) } else { step };
        let hp = scaled(monster.stats.get(Stat::Hp), size).saturating_sub(wound).max(least);
        monster.has_two_phases &= monster.rages();
        let defense = all.apply(Quantity::MonsterDefense, monster.stats.get(Stat::Defense));
        let (attack, might) = (monster.stats.attack(), all.apply(Quantity::MonsterMight, self.might.into()));
        monster.fire = all.apply(Quantity::MonsterFire, monster.fire);
        for played in &mut monster.moves {
            scale_move(played, attack, might, step);
        }
        let phases = if monster.has_two_phases { vec![Some(Mood::Calm), Some(Mood::Enraged)] } else { vec![None] };
        for phase in phases {
            let mut blows = monster
                .moves
                .iter_mut()
                .filter(|it| it.power.is_some() && (phase.is_none() || it.when == phase))
                .collect_vec();
            if let Some(lightest) = blows.iter_mut().min_by_key(|it| it.power) {
                lightest.riposte = all.apply(Quantity::Riposte, lightest.riposte);
                lightest.drains |= all.grants(Effect::Draining);
                lightest.airborne |= all.grants(Effect::Elusive);
            }
            if let Some(heaviest) = blows.iter_mut().max_by_key(|it| it.power) {
                heaviest.unblockable |= all.grants(Effect::Crushing);
            }
        }
        monster.stats =
            monster.stats.with(Stat::Hp, hp).and_then(|it| it.with(Stat::Defense, defense)).unwrap_or(monster.stats);
        monster
    }

    pub(super) fn check(&self, edition: &Edition) -> Result<(), Flaw> {
        Flaw::UnknownMonster.unless(edition.has_monster(self.species))?;
        Flaw::UnknownTrait.unless(self.marked.is_none_or(|mark| edition.traits().any(|known| known == mark)))?;
        Flaw::TooLarge.unless([self.hp, self.might].iter().all(|percent| (1..=400).contains(percent)))
    }
}

/// Scales what the move does to a witcher without gear.
fn scale_move(played: &mut Move, attack: u32, might: u32, step: u32) {
    let protection = if played.magic { 0 } else { Stats::WITCHER.get(Stat::Defense) };
    if let Some(power) = &mut played.power {
        let threat = attack.saturating_add_signed(*power).saturating_sub(protection);
        *power = (scaled(threat, might, step) + protection) as i32 - attack as i32;
    }
    played.riposte = scaled(played.riposte, might, step);
}

/// A percentage of an amount, rounded to the nearest step.
pub(super) fn scaled(amount: u32, percent: u32, step: u32) -> u32 {
    (amount.saturating_mul(percent) / 100 + step / 2).min(Stat::MAX / 2) / step * step
}
