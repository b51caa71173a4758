//! `gear`: a wounded witcher, a wounded monster, and some lent items to choose from.

use std::ops::Range;

use itertools::Itertools;

use super::{Question, fight};
use crate::content::{Content, MonsterId};
use crate::rules::duel::{Level, Loadout, Matchup, Stat, Witcher};
use crate::rules::packs::{ItemId, ItemType, Rarity};
use crate::rules::{Dice, below, between};
use crate::solve::duel::Solution;
use crate::solve::{Cancel, Unsolved};

/// The best loadout leads every other by this much, and the rarest items by this much.
const LEAD: f64 = 0.05;
const LEAD_OVER_RAREST: f64 = 0.15;
/// A fight that is all but won is won in other gear too.
const WINS: Range<f64> = 0.4..0.995;
/// How many items of each type are lent, by level.
const LENT: [[usize; 4]; 5] = [[2, 2, 2, 0], [2, 2, 2, 0], [2, 2, 2, 2], [2, 2, 2, 2], [2, 2, 3, 3]];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GearPuzzle {
    pub monster: MonsterId,
    pub monster_hp: u32,
    /// The hp that the witcher has lost already. Items that give hp still add theirs.
    pub wounds: u32,
    /// In catalogue order. One of each type that is here must be worn.
    pub lent: Vec<ItemId>,
}

impl GearPuzzle {
    pub fn matchup(&self, gear: Loadout, content: Content) -> Option<Matchup> {
        let mut monster = content.species(self.monster.as_str())?.monster().clone();
        let is_sound = monster.shows_two && self.monster_hp <= monster.stats.get(Stat::Hp);
        monster.stats = monster.stats.with(Stat::Hp, self.monster_hp).ok().filter(|_| is_sound)?;
        let witcher = Witcher::wearing(gear);
        let hp = witcher.starting_hp().checked_sub(self.wounds).filter(|&hp| hp > 0)?;
        Matchup::new(witcher.wounded_to(hp), monster, Level::Three).ok()
    }

    pub fn loadouts(&self) -> Vec<Loadout> {
        let by_type = self.lent.chunk_by(|a, b| a.item_type() == b.item_type()).map(|items| items.iter().copied());
        by_type.multi_cartesian_product().filter_map(|items| Loadout::new(items).ok()).collect()
    }

    /// Every loadout with its win chance, the best first.
    pub(super) fn ranked(&self, content: Content, cancel: &Cancel) -> Result<Vec<(Loadout, f64)>, Unsolved> {
        let rated = self.loadouts().into_iter().map(|gear| Ok((gear, self.chance(gear, content, cancel)?)));
        let mut ranked: Vec<(Loadout, f64)> = rated.collect::<Result<_, Unsolved>>()?;
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(ranked)
    }

    /// What a player wears who only races: the most damage dealt by attacking before the hp run out.
    pub fn by_racing(&self, content: Content) -> Option<Loadout> {
        self.loadouts().into_iter().max_by_key(|&gear| self.race(gear, content))
    }

    fn race(&self, gear: Loadout, content: Content) -> Option<u64> {
        let matchup = self.matchup(gear, content)?;
        let (witcher, monster) = (matchup.witcher(), matchup.monster());
        let dealt = witcher.stats.attack().saturating_sub(monster.stats.get(Stat::Defense)).max(20) * witcher.accuracy;
        let taken: u32 = monster.moves.iter().map(|it| matchup.threat(it)).sum();
        Some(u64::from(dealt) * u64::from(witcher.starting_hp()) / u64::from(taken.max(1)))
    }

    fn chance(&self, gear: Loadout, content: Content, cancel: &Cancel) -> Result<f64, Unsolved> {
        Solution::chance_alone(&self.matchup(gear, content).ok_or(Unsolved::NotFound)?, None, cancel)
    }
}

/// It starts from the loadout that is to be best, and lends beside each item others that would do clearly worse.
/// A racer solves level 1, errs in one item at levels 2 and 3, and in more at levels 4 and 5.
pub(super) fn draft(
    level: u32,
    dice: &mut Dice,
    content: Content,
    cancel: &Cancel,
) -> Result<Option<Question>, Unsolved> {
    let (monster, wanted_errors) = (fight::some_monster(content, dice).id(), [0, 1, 1, 2, 2][level as usize - 1]);
    let mut puzzle = GearPuzzle {
        monster,
        monster_hp: 20 * between(dice, 18, 32),
        wounds: 20 * between(dice, 25, 38),
        lent: Vec::new(),
    };
    let mut types = ItemType::ALL;
    types.rotate_left(below(dice, ItemType::ALL.len()));
    let counts = types.into_iter().zip(LENT[level as usize - 1]).filter(|&(_, count)| count > 0).collect_vec();

    // The first type holds the trap, which is rarer than the right item and much worse. The first few mislead the racer.
    let mut best = Loadout::default();
    for (place, &(item_type, _)) in counts.iter().enumerate() {
        let rarity = between(dice, u32::from(place >= wanted_errors), if place == 0 { 2 } else { 3 });
        best = best.with(ItemId::at(item_type, Rarity::ALL[rarity as usize], below(dice, ItemId::VARIANTS)));
    }
    let rivals = |(place, &(item_type, _)): (usize, &(ItemType, usize))| {
        let own = best.get(item_type).map(ItemId::rarity);
        let tempts = |item: ItemId| puzzle.race(best.with(item), content) > puzzle.race(best, content);
        let others = ItemId::all().filter(|&it| it.item_type() == item_type && best.with(it) != best);
        others
            .filter(|&it| tempts(it) == (place < wanted_errors) && (place > 0 || Some(it.rarity()) > own))
            .collect_vec()
    };
    let rivals = counts.iter().enumerate().map(rivals).collect_vec();
    if rivals.iter().zip(&counts).any(|(rivals, &(_, count))| rivals.len() + 1 < count) {
        return Ok(None);
    }
    let win = puzzle.chance(best, content, cancel)?;
    if !WINS.contains(&win) {
        return Ok(None);
    }
    for (place, (mut rivals, &(_, count))) in rivals.into_iter().zip(&counts).enumerate() {
        let enough = puzzle.lent.len() + count - 1;
        while puzzle.lent.len() < enough {
            if rivals.is_empty() {
                return Ok(None);
            }
            let other = rivals.remove(below(dice, rivals.len()));
            if puzzle.chance(best.with(other), content, cancel)?
                <= win - if place == 0 { LEAD_OVER_RAREST } else { LEAD }
            {
                puzzle.lent.push(other);
            }
        }
    }
    puzzle.lent.extend(best.items());
    puzzle.lent.sort_unstable();

    let errors = puzzle.by_racing(content).map_or(0, |racer| racer.items().filter(|&it| best.with(it) != best).count());
    if errors.min(2) != wanted_errors {
        return Ok(None);
    }
    let rarity = |gear: Loadout| gear.items().map(|item| item.rarity() as usize).sum::<usize>();
    let rarest = puzzle.loadouts().into_iter().map(rarity).max();
    let barer = counts.iter().map(|&(item_type, _)| best.without(item_type));
    for gear in puzzle.loadouts().into_iter().rev().chain(barer) {
        let lead =
            if Some(rarity(gear)) == rarest && gear.items().count() == counts.len() { LEAD_OVER_RAREST } else { LEAD };
        if (gear != best || lead > LEAD) && puzzle.chance(gear, content, cancel)? > win - lead {
            return Ok(None);
        }
    }
    Ok(Some(Question::Gear(puzzle)))
}
