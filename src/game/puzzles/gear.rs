//! `gear`: a wounded witcher, a wounded monster, and some lent items to choose from.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Question, fight};
use crate::content::{Content, MonsterId};
use crate::rules::duel::{Level, Loadout, Matchup, Stat, Witcher};
use crate::rules::packs::{ItemId, ItemType};
use crate::rules::{Dice, below, between};
use crate::solve::duel::Solution;
use crate::solve::{Cancel, Unsolved};

/// The best loadout leads every other by this much, and the rarest items by this much.
const LEAD: f64 = 0.05;
const LEAD_OVER_RAREST: f64 = 0.15;
/// A fight that is all but won is won in other gear too.
const WINS: Range<f64> = 0.4..0.995;
/// By level: how many items are lent of each of three types, and in how many types a racer picks the wrong one.
const SHAPES: [([usize; 3], usize); 5] =
    [([2, 2, 2], 0), ([2, 2, 2], 1), ([2, 2, 2], 2), ([2, 2, 3], 2), ([2, 3, 3], 2)];
/// A draft is given up if its best loadout has not settled after going through the types so often.
const PASSES: usize = 3;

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

/// What is wanted of the items that are lent of one type.
#[derive(Clone, Copy)]
struct Shelf {
    item_type: ItemType,
    count: usize,
    /// Whether a racer should prefer the wrong ones.
    misleads: bool,
    /// Whether the wrong ones should be rarer than the right one, and much worse.
    is_trap: bool,
}

/// A puzzle being made, with the loadouts that have been solved for it.
struct Search<'a> {
    puzzle: GearPuzzle,
    chances: FxHashMap<Loadout, f64>,
    content: Content,
    cancel: &'a Cancel,
}

/// It starts from any loadout, and goes through the types until each item has others beside it that would do clearly worse.
pub(super) fn draft(
    level: u32,
    dice: &mut Dice,
    content: Content,
    cancel: &Cancel,
) -> Result<Option<Question>, Unsolved> {
    let (monster, (counts, errors)) = (fight::some_monster(content, dice).id(), SHAPES[level as usize - 1]);
    let (monster_hp, wounds) = (20 * between(dice, 16, 30), 20 * between(dice, 27, 39));
    let puzzle = GearPuzzle { monster, monster_hp, wounds, lent: Vec::new() };
    let mut search = Search { puzzle, chances: FxHashMap::default(), content, cancel };
    // A racer sees no difference between shields, so they cannot mislead him. They may be the last type.
    let mut types = ItemType::ALL.into_iter().filter(|&it| it != ItemType::Shield).collect_vec();
    types.rotate_left(below(dice, 3));
    if below(dice, 2) == 0 {
        types[2] = ItemType::Shield;
    }
    let shelf = |(place, (item_type, count))| Shelf { item_type, count, misleads: place < errors, is_trap: place == 0 };
    let shelves = types.into_iter().zip(counts).enumerate().map(shelf).collect_vec();
    let mut order = ItemId::all().collect_vec();
    (1..order.len()).for_each(|last| order.swap(last, below(dice, last + 1)));

    let mut best = Loadout::default();
    for shelf in &shelves {
        best = order.iter().find(|it| it.item_type() == shelf.item_type).map_or(best, |&item| best.with(item));
    }
    if !(0.2..0.9).contains(&search.chance(best)?) {
        return Ok(None);
    }
    for _ in 0..PASSES {
        let (before, mut lent) = (best, Vec::new());
        for &shelf in &shelves {
            let Some(items) = search.stock(shelf, best, &order)? else { return Ok(None) };
            best = best.with(items[0]);
            lent.extend(items);
        }
        if best == before {
            search.puzzle.lent = ItemId::all().filter(|item| lent.contains(item)).collect();
            return Ok(search.is_sound(best, errors)?.then_some(Question::Gear(search.puzzle)));
        }
    }
    Ok(None)
}

impl Search<'_> {
    fn chance(&mut self, gear: Loadout) -> Result<f64, Unsolved> {
        if let Some(&known) = self.chances.get(&gear) {
            return Ok(known);
        }
        let chance = self.puzzle.chance(gear, self.content, self.cancel)?;
        self.chances.insert(gear, chance);
        Ok(chance)
    }

    /// The right item of one type, and then its rivals. The one that is worn stays the right one if it can.
    fn stock(&mut self, shelf: Shelf, worn: Loadout, order: &[ItemId]) -> Result<Option<Vec<ItemId>>, Unsolved> {
        let of_type = order.iter().copied().filter(|item| item.item_type() == shelf.item_type).collect_vec();
        let races: FxHashMap<_, _> =
            of_type.iter().map(|&it| (it, (self.puzzle.race(worn.with(it), self.content), it))).collect();
        let lead = if shelf.is_trap { LEAD_OVER_RAREST } else { LEAD };
        for right in worn.get(shelf.item_type).into_iter().chain(of_type.iter().copied()) {
            let suits = |&&it: &&ItemId| {
                it != right
                    && (races[&it] > races[&right]) == shelf.misleads
                    && (!shelf.is_trap || it.rarity() > right.rarity())
            };
            let rivals = of_type.iter().filter(suits).copied().collect_vec();
            if rivals.len() + 1 < shelf.count {
                continue;
            }
            let (win, mut items) = (self.chance(worn.with(right))?, vec![right]);
            if !WINS.contains(&win) || self.chance(worn.without(shelf.item_type))? > win - LEAD {
                continue;
            }
            for rival in rivals {
                items.extend((self.chance(worn.with(rival))? <= win - lead).then_some(rival));
                if items.len() == shelf.count {
                    return Ok(Some(items));
                }
            }
        }
        Ok(None)
    }

    /// Two items that are each worse can still be better together, so every loadout is solved in the end.
    fn is_sound(&mut self, best: Loadout, errors: usize) -> Result<bool, Unsolved> {
        let racer = self.puzzle.by_racing(self.content).unwrap_or(best);
        if racer.items().filter(|&it| best.with(it) != best).count() != errors {
            return Ok(false);
        }
        let (win, loadouts) = (self.chance(best)?, self.puzzle.loadouts());
        let rarity = |gear: Loadout| gear.items().map(|item| item.rarity() as usize).sum::<usize>();
        let rarest = loadouts.iter().copied().map(rarity).max();
        for gear in loadouts.into_iter().rev() {
            let lead = if Some(rarity(gear)) == rarest { LEAD_OVER_RAREST } else { LEAD };
            if (gear != best || lead > LEAD) && self.chance(gear)? > win - lead {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
