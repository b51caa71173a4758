//! A monster of the bestiary, sized for a hunt and perhaps marked with a trait.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::acts::Brood;
use crate::game::MonsterId;
use crate::rules::below;
use crate::rules::duel::{Monster, Move, Stat, Stats};
use strum::VariantArray;

/// Hp and blows stay multiples of this, which keeps a fight quick to solve.
pub(super) const STEP: u32 = 20;
const IRONHIDE_DEFENSE: u32 = 80;
const THORNS: u32 = 80;
const SAVAGERY_PERCENT: u32 = 25;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Trait {
    /// More defense, but it burns well.
    Ironhide,
    /// Fire does nothing, but it has less defense.
    Ashen,
    /// Attacking into its lightest blow draws a riposte.
    Thorny,
    /// Its lightest blow drains stamina.
    Leeching,
    /// It is hard to hit during its lightest blow.
    Ghostly,
    /// Harder blows and less hp.
    Savage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quarry {
    pub species: MonsterId,
    pub marked: Option<Trait>,
    /// Percentages of its hp and of its blows in the bestiary.
    hp: u16,
    might: u16,
}

impl Quarry {
    pub(super) fn drawn(brood: &Brood, species: MonsterId, dice: &mut impl Rng) -> Self {
        let mark = Trait::VARIANTS[below(dice, Trait::VARIANTS.len())];
        let marked = (below(dice, 100) < brood.marked as usize).then_some(mark);
        Self { species, marked, hp: brood.hp as u16, might: brood.might as u16 }
    }

    /// `hp_percent` is on top of its own size, and `wound` is taken off after that.
    pub(super) fn monster(&self, hp_percent: u32, wound: u32) -> Monster {
        let mut monster = self.species.monster().clone();
        let savagery = if self.marked == Some(Trait::Savage) { SAVAGERY_PERCENT } else { 0 };
        let size = u32::from(self.hp) * hp_percent / 100 * (100 - savagery) / 100;
        let might = u32::from(self.might) * (100 + savagery) / 100;
        let hp = scaled(monster.stats.get(Stat::Hp), size).saturating_sub(wound).max(STEP);
        monster.rage_below = scaled(monster.rage_below, size);
        let attack = monster.stats.attack();
        for played in &mut monster.moves {
            scale_move(played, attack, might);
        }
        let mut defense = monster.stats.get(Stat::Defense);
        let lightest = monster.moves.iter_mut().filter(|it| it.power.is_some()).min_by_key(|it| it.power);
        match (self.marked, lightest) {
            (Some(Trait::Ironhide), _) => {
                defense += IRONHIDE_DEFENSE;
                monster.fire = monster.fire.max(100) + 50;
            }
            (Some(Trait::Ashen), _) => {
                defense = defense.saturating_sub(IRONHIDE_DEFENSE / 2);
                monster.fire = 0;
            }
            (Some(Trait::Thorny), Some(lightest)) => lightest.riposte += THORNS,
            (Some(Trait::Leeching), Some(lightest)) => lightest.drains = true,
            (Some(Trait::Ghostly), Some(lightest)) => lightest.airborne = true,
            _ => {}
        }
        monster.stats =
            monster.stats.with(Stat::Hp, hp).and_then(|it| it.with(Stat::Defense, defense)).unwrap_or(monster.stats);
        monster
    }

    pub(super) fn is_possible(&self) -> bool {
        self.species.monster().shows_two && [self.hp, self.might].iter().all(|percent| (1..=400).contains(percent))
    }
}

/// Scales what the move does to a witcher without gear.
fn scale_move(played: &mut Move, attack: u32, might: u32) {
    let protection = if played.magic { 0 } else { Stats::WITCHER.get(Stat::Defense) };
    if let Some(power) = &mut played.power {
        let threat = attack.saturating_add_signed(*power).saturating_sub(protection);
        *power = (scaled(threat, might) + protection) as i32 - attack as i32;
    }
    played.riposte = scaled(played.riposte, might);
}

/// To the nearest step.
pub(super) fn scaled(amount: u32, percent: u32) -> u32 {
    (amount * percent / 100 + STEP / 2) / STEP * STEP
}
