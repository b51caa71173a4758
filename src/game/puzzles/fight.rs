//! `fight`: a position in which one move is clearly best, or a line of two or three such moves.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Fighters, Question};
use crate::content::{Content, Species};
use crate::rules::duel::{Action, Fight, Level, Loadout, Matchup, Position, Stat};
use crate::rules::packs::ItemId;
use crate::rules::{Dice, Seed, Stream, below, between};
use crate::solve::duel::lookahead::Lookahead;
use crate::solve::duel::{Solution, one_turn_choices};
use crate::solve::{Cancel, Unsolved};

/// Each move of the line leads the next best by this much win chance.
pub(super) const LEAD: f64 = 0.15;
const LEAST_WIN: f64 = 0.4;
/// By level: the moves in the line, and how many turns ahead a player must think to find them all.
const SHAPES: [(usize, u8); 5] = [(1, 1), (1, 2), (2, 2), (2, 3), (3, MOST_TURNS + 1)];
/// The cleverest simple player thinks so many turns ahead.
const MOST_TURNS: u8 = 3;
/// One solved fight is played through so many times in search of positions.
const PLAYOUTS: usize = 150;
/// A position is tried with so many rolls of the dice, since each leads to another line.
const SEEDS_TRIED: u32 = 24;
/// After so many fights without the opening move that was wanted, any will do.
const CHOOSY_DRAFTS: u32 = 150;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FightPuzzle {
    pub fighters: Fighters,
    pub position: Position,
    /// How many moves must be found.
    pub moves: usize,
    /// The dice between them.
    pub(super) seed: u32,
}

/// What a puzzle's first move should be, so that guessing the commonest does not pay.
#[derive(Clone, Copy)]
pub(super) enum Opening {
    Exactly(Action),
    SignOrListen,
    Any,
}

pub(super) fn wanted_opening(dice: &mut Dice) -> Opening {
    let openings = [
        Opening::Exactly(Action::Attack),
        Opening::Exactly(Action::Igni),
        Opening::Exactly(Action::Guard),
        Opening::SignOrListen,
    ];
    openings[below(dice, openings.len())]
}

impl Opening {
    pub(super) fn after(self, drafts: u32) -> Self {
        if drafts < CHOOSY_DRAFTS { self } else { Self::Any }
    }

    fn allows(self, action: Action) -> bool {
        match self {
            Self::Exactly(wanted) => action == wanted,
            Self::SignOrListen => action == Action::Listen || action.sign().is_some(),
            Self::Any => true,
        }
    }
}

impl FightPuzzle {
    /// The fight at the puzzle's position, with the dice that it goes on with.
    pub fn start(&self, content: Content) -> Option<(Fight, Dice)> {
        let matchup = self.fighters.matchup(content)?;
        let dice = self.dice();
        let fight = Fight::new(matchup, &mut dice.clone());
        let is_sound = fight.matchup().shows_two()
            && fight.could_hold(self.position)
            && self.position.witcher_hp.min(self.position.monster_hp) > 0;
        is_sound.then(|| (fight.resumed_at(self.position), dice))
    }

    fn dice(&self) -> Dice {
        Seed(self.seed.into()).dice(Stream::Duels)
    }

    /// Only the hp from the position down are solved, which is far quicker than the whole fight.
    pub(super) fn solve(&self, content: Content, cancel: &Cancel) -> Result<Solution, Unsolved> {
        let (fight, _) = self.start(content).ok_or(Unsolved::NotFound)?;
        Solution::best(&wounded(fight.matchup(), self.position.witcher_hp, self.position.monster_hp)?, cancel)
    }

    pub(super) fn line(&self, content: Content, cancel: &Cancel) -> Result<Vec<Action>, Unsolved> {
        self.line_in(&self.solve(content, cancel)?, self.start(content).ok_or(Unsolved::NotFound)?.0)
            .ok_or(Unsolved::NotFound)
    }

    fn line_in(&self, solution: &Solution, mut fight: Fight) -> Option<Vec<Action>> {
        let mut dice = self.dice();
        let mut next = || {
            let action = clear_best(solution, fight.position()).filter(|_| fight.outcome().is_none())?;
            fight.play(action, &mut dice).ok().map(|_| action)
        };
        (0..self.moves).map(|_| next()).collect()
    }

    fn is_found_by(&self, player: impl Fn(Position) -> Option<Action>, line: &[Action], mut fight: Fight) -> bool {
        let mut dice = self.dice();
        line.iter().all(|&action| player(fight.position()) == Some(action) && fight.play(action, &mut dice).is_ok())
    }
}

/// The actions with their win chances, the best first.
pub(super) fn ranked(solution: &Solution, position: Position) -> Vec<(Action, f64)> {
    solution.win_chances(position).into_iter().sorted_by(|a, b| b.1.total_cmp(&a.1)).collect()
}

pub(super) fn clear_best(solution: &Solution, position: Position) -> Option<Action> {
    let [(best, win), (_, next), ..] = ranked(solution, position)[..] else { return None };
    (win - next >= LEAD).then_some(best)
}

/// The griffin shows no moves, so it makes no puzzle.
pub(super) fn some_monster(content: Content, dice: &mut Dice) -> Species {
    let monsters = content.monsters().filter(|it| it.monster().shows_two).collect_vec();
    monsters[below(dice, monsters.len())]
}

fn wounded(matchup: &Matchup, witcher_hp: u32, monster_hp: u32) -> Result<Matchup, Unsolved> {
    let mut monster = matchup.monster().clone();
    monster.stats = monster.stats.with(Stat::Hp, monster_hp).map_err(|_| Unsolved::NotFound)?;
    Matchup::new(matchup.witcher().wounded_to(witcher_hp), monster, Level::Three).map_err(|_| Unsolved::NotFound)
}

pub(super) fn draft(
    level: u32,
    opening: Opening,
    dice: &mut Dice,
    content: Content,
    cancel: &Cancel,
) -> Result<Option<Question>, Unsolved> {
    let (species, (moves, depth)) = (some_monster(content, dice), SHAPES[level as usize - 1]);
    // Each sign is more to think of, so the low levels have few.
    let known = species.signs().iter().collect_vec();
    let signs = (0..level.div_ceil(2).min(2)).filter_map(|_| known.get(below(dice, known.len()))).copied().collect();
    // Two items of any kind, in place of those that the monster is balanced for, make each fight a new one.
    let gear = (0..2).filter_map(|_| ItemId::all().nth(below(dice, ItemId::COUNT))).fold(species.gear(), Loadout::with);
    let fighters = Fighters::Listed { monster: species.id(), gear, signs };
    let whole = fighters.matchup(content).ok_or(Unsolved::NotFound)?;
    let monster_hp = (20 * between(dice, 30, 55)).min(whole.monster().stats.get(Stat::Hp));
    let solution = Solution::best(&wounded(&whole, 20 * between(dice, 20, 40), monster_hp)?, cancel)?;
    let lookahead = Lookahead::new(&whole);

    let mut visited = FxHashSet::default();
    for _ in 0..PLAYOUTS {
        cancel.check()?;
        let mut fight = Fight::new(solution.matchup().clone(), dice);
        for _ in 0..12 {
            let (position, options) = (fight.position(), ranked(&solution, fight.position()));
            let Some(&(_, win)) = options.first().filter(|_| fight.outcome().is_none()) else { break };
            if let Some(best) = clear_best(&solution, position)
                .filter(|&it| win >= LEAST_WIN && opening.allows(it) && visited.insert(position))
                && (level < 3 || one_turn_choices(&fight).all(|it| it != best))
            {
                let puzzle = |seed| FightPuzzle { fighters: fighters.clone(), position, moves, seed };
                // Every player who thinks far enough ahead solves the puzzle, and no other does.
                let suits_level = |it: &FightPuzzle| {
                    let Some(line) = it.line_in(&solution, fight.clone()) else { return false };
                    let solves = |turns| it.is_found_by(|at| lookahead.choice(at, turns), &line, fight.clone());
                    (1..=MOST_TURNS).all(|turns| solves(turns) == (turns >= depth))
                };
                if let Some(found) = (0..SEEDS_TRIED).map(puzzle).find(suits_level) {
                    return Ok(Some(Question::Fight(found)));
                }
            }
            // Play that is mostly good reaches the positions that a player meets.
            let rank = if below(dice, 3) == 0 { below(dice, options.len()) } else { 0 };
            let _ = fight.play(options[rank].0, dice);
        }
    }
    Ok(None)
}
