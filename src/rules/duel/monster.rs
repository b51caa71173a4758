//! A monster: its stats and the moves that make its twist.

use std::collections::BTreeMap;
use std::iter::successors;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Stat, Stats};
use crate::rules::is_default;

/// Which rules a fight follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// The monster's move is a surprise, Igni is free and there is no guarding.
    Classic,
    /// The monster shows its next move, Igni costs stamina and the witcher can guard.
    Contract,
}

/// Whether a monster's hp has fallen below [`Monster::rage_below`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Mood {
    Calm,
    Enraged,
}

/// A move's place in [`Monster::moves`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MoveIndex(pub u8);

/// Something a monster does. Start from [`Move::new`] and set the parts it needs.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// Its name in JSON and in the monster's file.
    pub id: String,
    /// How often it is picked, against the other moves' weights. With 0 it only ever follows another move.
    pub weight: u32,
    /// What it adds to the monster's blow. A move without it does no damage.
    pub power: Option<i32>,
    /// It ignores defense. Wards stop it instead.
    pub magic: bool,
    /// While it is shown, attacks land a third as often.
    pub airborne: bool,
    /// While it is shown, the monster's defense changes by this much.
    pub armor: i32,
    /// While it is shown, attacking costs the witcher this much hp.
    pub riposte: u32,
    /// Igni cancels it, and the move that would have followed.
    pub interruptible: bool,
    /// Guarding blocks none of it.
    pub unblockable: bool,
    /// It takes 1 stamina from a witcher who is not guarding.
    pub drains: bool,
    /// The move that always comes next.
    pub then: Option<MoveIndex>,
    /// The only mood in which it is picked.
    pub when: Option<Mood>,
    /// What the player reads in place of its id, by language tag.
    #[serde(default, skip_serializing_if = "is_default")]
    pub names: BTreeMap<String, String>,
}

impl Move {
    /// The range of [`Move::weight`].
    pub const WEIGHTS: RangeInclusive<u32> = 0..=100;

    /// A harmless move of weight 1.
    pub fn new(id: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            weight: 1,
            power: None,
            magic: false,
            airborne: false,
            armor: 0,
            riposte: 0,
            interruptible: false,
            unblockable: false,
            drains: false,
            then: None,
            when: None,
            names: BTreeMap::new(),
        }
    }

    pub(super) fn weight_in(&self, mood: Mood) -> u32 {
        if self.when.is_none_or(|only| only == mood) { self.weight } else { 0 }
    }
}

/// A monster as described. [`Matchup::new`](super::Matchup::new) checks it.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Monster {
    /// The name that commands use.
    pub id: String,
    /// Its English name, or whatever its author called it.
    pub name: String,
    /// Its stats.
    pub stats: Stats,
    /// The rules it is fought by.
    pub style: Style,
    /// The percentage of Igni's damage that it takes.
    pub fire: u32,
    /// With less hp than this it is enraged; 0 for never.
    pub rage_below: u32,
    /// What it can do.
    pub moves: Vec<Move>,
    /// On a contract it shows its next two moves. It is then hurt in steps of 20, and its blows do at least 20.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shows_two: bool,
    /// Its rage is a second phase: no blow skips it, and it drops the moves that were still to come. It must show two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_two_phases: bool,
    /// The move that it always begins with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opening: Option<MoveIndex>,
    /// Its name in other languages, by language tag.
    #[serde(default, skip_serializing_if = "is_default")]
    pub names: BTreeMap<String, String>,
}

/// Why a monster cannot be fought.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MonsterError {
    /// It has no moves, or more than [`Monster::MAX_MOVES`].
    #[error("a monster has 1 to {} moves", Monster::MAX_MOVES)]
    MoveCount,
    /// It could be in this mood with nothing to pick.
    #[error("no move has a weight above 0 when the monster is {0:?}")]
    NothingToPick(Mood),
    /// A number is out of range, or a move is followed by one that does not exist.
    #[error("one of the fighters' numbers is out of range")]
    OutOfRange,
    /// It has two phases, but never rages or shows only one move.
    #[error("a monster with two phases shows two moves, and has hp below which it rages")]
    NoSecondPhase,
}

impl Monster {
    /// The most moves a monster may have.
    pub const MAX_MOVES: usize = 8;
    /// The range of [`Monster::fire`].
    pub const FIRE: RangeInclusive<u32> = 0..=400;

    /// A monster fought by the contract rules, neither fireproof nor prone to rage.
    pub fn new(id: impl Into<String>, name: impl Into<String>, stats: Stats, moves: Vec<Move>) -> Self {
        let (id, name) = (id.into(), name.into());
        Self {
            id,
            name,
            stats,
            style: Style::Contract,
            fire: 100,
            rage_below: 0,
            moves,
            shows_two: false,
            has_two_phases: false,
            opening: None,
            names: BTreeMap::new(),
        }
    }

    /// The classic griffin, which attacks or flies, equally likely.
    pub fn griffin() -> Self {
        let moves = vec![Move { power: Some(0), ..Move::new("attack") }, Move::new("fly")];
        Self { style: Style::Classic, ..Self::new("griffin", "Griffin", Stats::GRIFFIN, moves) }
    }

    /// Its mood with this much hp left.
    pub fn mood(&self, hp: u32) -> Mood {
        if hp < self.rage_below { Mood::Enraged } else { Mood::Calm }
    }

    pub(crate) fn indexes(&self) -> impl Iterator<Item = MoveIndex> + use<> {
        (0..self.moves.len() as u8).map(MoveIndex)
    }

    /// The moves that it can never come to make.
    pub(crate) fn dead_moves(&self) -> Vec<MoveIndex> {
        let moods = [self.mood(self.stats.get(Stat::Hp)), self.mood(1)];
        let picked = self.indexes().filter(|&index| moods.iter().any(|&mood| self.get(index).weight_in(mood) > 0));
        let onwards = |first| successors(Some(first), |&index| self.get(index).then).take(self.moves.len());
        let made: Vec<MoveIndex> = picked.chain(self.opening).flat_map(onwards).collect();
        self.indexes().filter(|index| !made.contains(index)).collect()
    }

    pub(crate) fn rages(&self) -> bool {
        self.mood(1) == Mood::Enraged
    }

    pub(crate) fn get(&self, index: MoveIndex) -> &Move {
        &self.moves[usize::from(index.0)]
    }

    pub(crate) fn has(&self, index: MoveIndex) -> bool {
        usize::from(index.0) < self.moves.len()
    }

    pub(crate) fn check(&self) -> Result<(), MonsterError> {
        if !(1..=Self::MAX_MOVES).contains(&self.moves.len()) {
            return Err(MonsterError::MoveCount);
        }
        let in_range = |it: &Move| {
            Move::WEIGHTS.contains(&it.weight)
                && [it.power.unwrap_or(0).unsigned_abs(), it.armor.unsigned_abs(), it.riposte]
                    .iter()
                    .all(|&n| n <= Stat::MAX)
                && it.then.is_none_or(|next| self.has(next))
        };
        if !Self::FIRE.contains(&self.fire)
            || !self.moves.iter().all(in_range)
            || self.opening.is_some_and(|it| !self.has(it))
        {
            return Err(MonsterError::OutOfRange);
        }
        if self.has_two_phases && !(self.shows_two && self.style == Style::Contract && self.rages()) {
            return Err(MonsterError::NoSecondPhase);
        }
        let moods = [Mood::Calm, self.mood(1)];
        match moods.into_iter().find(|&mood| self.moves.iter().all(|it| it.weight_in(mood) == 0)) {
            Some(mood) => Err(MonsterError::NothingToPick(mood)),
            None => Ok(()),
        }
    }
}
