//! What the solvers have already worked out. A front end can ask in the background, so that a command need not wait.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::{RoomChoice, SolvedRoom};
use crate::content::Content;
use crate::game::{Answer, Puzzle, PuzzleOrder};
use crate::rules::duel::{Matchup, Stat, Witcher};
use crate::rules::escape::{Channel, Minute, Plan, Room};
use crate::solve::duel::{FightCost, Solution};
use crate::solve::escape::{Effort, LiveMove, LiveSolver, Planning, Position, Seen, check_from};
use crate::solve::{Cancel, Unsolved};

/// How many whole solutions are kept beside the newest, and how much their tables may take together.
const EARLIER_SOLUTIONS: usize = 8;
const EARLIER_SOLUTIONS_BYTES: usize = 32 << 20;

/// A fight kills next to never if the witcher's hp is so many standard deviations above its mean cost.
const SAFE_SPREADS: f64 = 5.0;

/// Clones share what they remember. No answer depends on what is remembered.
#[derive(Clone, Default)]
pub struct SolverCache {
    memory: Arc<Memory>,
    cancel: Cancel,
}

#[derive(Default)]
struct Memory {
    /// The one used last is last.
    solutions: Mutex<Vec<Arc<Solution>>>,
    fight_odds: Cache<Matchup, FightOdds, 2048>,
    win_chances: Cache<Matchup, f64, 2048>,
    fight_costs: Cache<Matchup, FightCost, 2048>,
    rooms: Cache<RoomChoice, SolvedRoom, 4>,
    plans: Cache<Room, Vec<SafePlan>, 256>,
    sure_ways: Cache<(Room, Position), Vec<SureWay>, 4096>,
    sure_minutes: Cache<(Room, Position), Option<Minute>, 256>,
    latest_sure_minutes: Cache<(Room, Decisions), Option<Minute>, 4>,
    first_slips: Cache<(Room, Decisions), Option<usize>, 4>,
    puzzles: Cache<PuzzleOrder, Puzzle, 16>,
    /// By the puzzle's code.
    puzzle_answers: Cache<String, Vec<Answer>, 16>,
}

/// Each position at which the player decided something, with what they chose.
type Decisions = Vec<(Position, LiveMove)>;

/// It also remembers that a question was too large, since finding that out takes longest of all.
struct Cache<K, V, const MOST: usize>(Mutex<HashMap<K, Result<V, Unsolved>>>);

/// How a fight goes under best play.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct FightOdds {
    pub win: f64,
    /// The hp that the fight costs on average. A lost fight loses all.
    pub hp_lost: f64,
    pub hp_left: f64,
}

/// A safe plan that no other beats in both messages and worst minute.
#[derive(Debug, Clone, PartialEq)]
pub struct SafePlan {
    pub plan: Plan,
    pub worst: Minute,
    pub mean: f64,
}

/// With so many more texts, some way of playing on is sure to be out by this minute.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SureWay {
    pub texts: u8,
    pub minute: Minute,
}

impl FightOdds {
    /// From this win chance on, the hp that a fight costs says more than its odds.
    pub const SAFE: f64 = 0.99;

    pub fn is_death_remote(&self) -> bool {
        self.win >= Self::SAFE
    }

    fn of(matchup: &Matchup, win: f64, hp_left: f64) -> Self {
        Self { win, hp_lost: (f64::from(matchup.witcher().starting_hp()) - hp_left).max(0.0), hp_left }
    }
}

impl SolverCache {
    /// The same memory, with solvers that this flag can stop.
    pub fn cancelled_by(&self, cancel: &Cancel) -> Self {
        Self { memory: self.memory.clone(), cancel: cancel.clone() }
    }

    /// The same memory for a caller that cannot wait. Whatever is not remembered is answered with `Cancelled`.
    pub fn without_solving(&self) -> Self {
        let cancel = Cancel::new();
        cancel.cancel();
        self.cancelled_by(&cancel)
    }

    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    pub fn solution(&self, matchup: &Matchup) -> Result<Arc<Solution>, Unsolved> {
        if let Some(known) = self.known_solution(matchup) {
            return Ok(known);
        }
        if self.cancel.check().is_err() {
            // A fight that is too large is refused at once, so even a caller that cannot wait is told.
            return Solution::in_full(matchup, &self.cancel).map(Arc::new);
        }
        // Room is made first, so that the limit is passed by no more than the newest solution.
        let mut solutions = self.solutions();
        while solutions.iter().map(|it| it.bytes()).sum::<usize>() > EARLIER_SOLUTIONS_BYTES
            || solutions.len() > EARLIER_SOLUTIONS
        {
            solutions.remove(0);
        }
        drop(solutions);
        let solution = Arc::new(Solution::in_full(matchup, &self.cancel)?);
        self.solutions().push(solution.clone());
        Ok(solution)
    }

    fn known_solution(&self, matchup: &Matchup) -> Option<Arc<Solution>> {
        let mut solutions = self.solutions();
        let at = solutions.iter().position(|it| it.matchup() == matchup)?;
        solutions[at..].rotate_left(1);
        solutions.last().cloned()
    }

    fn solutions(&self) -> MutexGuard<'_, Vec<Arc<Solution>>> {
        self.memory.solutions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For a fight that is only being thought about. It keeps no tables.
    pub fn fight_odds(&self, matchup: &Matchup) -> Result<FightOdds, Unsolved> {
        self.memory.fight_odds.get(matchup, || {
            Solution::opening_alone(matchup, &self.cancel).map(|(win, hp_left)| FightOdds::of(matchup, win, hp_left))
        })
    }

    /// For a fight that may come next, whose hints and review then need no more work.
    pub fn coming_odds(&self, matchup: &Matchup) -> Result<FightOdds, Unsolved> {
        self.memory.fight_odds.get(matchup, || {
            self.solution(matchup).map(|it| FightOdds::of(matchup, it.win_chance(), it.mean_hp_left()))
        })
    }

    /// The win chance alone, which is far quicker to work out than the whole odds.
    pub fn win_chance(&self, matchup: &Matchup) -> Result<f64, Unsolved> {
        self.memory.win_chances.get(matchup, || Solution::chance_alone(matchup, None, &self.cancel))
    }

    /// The witcher's hp makes no difference to it, so one answer serves for any.
    pub fn fight_cost(&self, matchup: &Matchup) -> Result<FightCost, Unsolved> {
        let mut witcher = Witcher { wounds: 0, ..*matchup.witcher() };
        witcher.stats = witcher.stats.with(Stat::Hp, 1).expect("it is in range");
        let matchup = matchup.with_witcher(witcher).expect("only his hp has changed");
        self.memory.fight_costs.get(&matchup, || FightCost::of(&matchup, &self.cancel))
    }

    /// The exact win chance, or 1 for a witcher whose hp is so far above the fight's cost that solving it would be a waste.
    pub fn chance_unless_safe(&self, matchup: &Matchup) -> Result<f64, Unsolved> {
        let (cost, hp) = (self.fight_cost(matchup)?, f64::from(matchup.witcher().starting_hp()));
        if hp > cost.mean + SAFE_SPREADS * cost.spread { Ok(1.0) } else { self.win_chance(matchup) }
    }

    /// Whether one fight goes better than another. The hp left decides between equal chances.
    pub fn is_better(&self, one: &Matchup, other: &Matchup) -> Result<bool, Unsolved> {
        let lead = self.win_chance(one)? - self.win_chance(other)?;
        if lead.abs() > 1e-6 {
            return Ok(lead > 0.0);
        }
        Ok(self.fight_odds(one)?.hp_left > self.fight_odds(other)?.hp_left + 1e-6)
    }

    pub fn solved_room(&self, choice: RoomChoice, content: Content) -> Result<SolvedRoom, Unsolved> {
        self.memory.rooms.get(&choice, || choice.solved(content, &self.cancel))
    }

    pub fn sure_minute(&self, room: Room, position: &Position) -> Result<Option<Minute>, Unsolved> {
        self.memory
            .sure_minutes
            .get(&(room, position.clone()), || LiveSolver::new(room, &self.cancel).sure_minute(position))
    }

    /// The latest that the sure minute ever was over these decisions, or `None` if the sure way out was lost.
    pub fn latest_sure_minute(&self, room: Room, decisions: Decisions) -> Result<Option<Minute>, Unsolved> {
        let key = (room, decisions);
        self.memory.latest_sure_minutes.get(&key, || {
            let (mut solver, mut latest) = (LiveSolver::new(room, &self.cancel), Minute(0));
            for (position, chosen) in &key.1 {
                while !solver.keeps(position, *chosen, latest)? {
                    latest = latest + 1;
                    if latest > room.limit() {
                        return Ok(None);
                    }
                }
            }
            Ok(Some(latest))
        })
    }

    /// The place of the first of these decisions that made the sure minute later.
    pub fn first_slip(&self, room: Room, decisions: Decisions) -> Result<Option<usize>, Unsolved> {
        let key = (room, decisions);
        self.memory.first_slips.get(&key, || {
            let mut solver = LiveSolver::new(room, &self.cancel);
            for (index, (position, chosen)) in key.1.iter().enumerate() {
                let Some(sure) = solver.sure_minute(position)? else { break };
                if !solver.keeps(position, *chosen, sure)? {
                    return Ok(Some(index));
                }
            }
            Ok(None)
        })
    }

    pub fn made_puzzle(&self, order: PuzzleOrder, content: Content) -> Result<Puzzle, Unsolved> {
        self.memory.puzzles.get(&order, || order.make(content, &self.cancel))
    }

    pub fn puzzle_answers(&self, puzzle: &Puzzle, content: Content) -> Result<Vec<Answer>, Unsolved> {
        self.memory.puzzle_answers.get(&puzzle.code(), || puzzle.answers(content, &self.cancel))
    }

    /// From the fewest texts to the earliest minute. Each is sooner than the one before.
    pub fn sure_ways(&self, room: Room, position: &Position) -> Result<Vec<SureWay>, Unsolved> {
        self.memory.sure_ways.get(&(room, position.clone()), || {
            let (mut solver, mut ways) = (LiveSolver::new(room, &self.cancel), Vec::<SureWay>::new());
            for (texts, position) in (0..).map_while(|texts| Some((texts, position.sparing(texts)?))) {
                let sooner =
                    solver.sure_minute(&position)?.filter(|&it| ways.last().is_none_or(|last| it < last.minute));
                ways.extend(sooner.map(|minute| SureWay { texts, minute }));
            }
            Ok(ways)
        })
    }

    /// From the cheapest safe plan to the fastest.
    pub fn safe_plans(&self, room: Room) -> Result<Vec<SafePlan>, Unsolved> {
        self.memory.plans.get(&room, || {
            let mut plans: Vec<SafePlan> = Vec::new();
            let Some((fastest, soonest)) = Planning::of(room, Effort::Quick, &self.cancel)?.best else {
                return Ok(plans);
            };
            let texts = fastest.on(Channel::Phone).count();
            for messages in 0..=texts as u32 {
                let limit = plans.last().map_or(room.limit().0, |best| best.worst.0.saturating_sub(1));
                if limit < soonest.0 {
                    break;
                }
                let Ok(tighter) = room.changed(|it| (it.limit, it.messages) = (limit, Some(messages))) else {
                    break;
                };
                let found = if messages as usize == texts {
                    Some((fastest.clone(), soonest))
                } else {
                    Planning::of(tighter, Effort::Quick, &self.cancel)?.best
                };
                let Some((plan, worst)) = found else { continue };
                let mean = check_from(&plan, &Seen::nothing(plan.room()), &self.cancel)?
                    .mean
                    .map_or(worst.0.into(), |mean| mean.to_f64());
                plans.push(SafePlan { plan, worst, mean });
            }
            Ok(plans)
        })
    }
}

impl<K: Hash + Eq + Clone, V: Clone, const MOST: usize> Cache<K, V, MOST> {
    /// Nothing is locked while the work is done, so a slow answer holds up no other.
    fn get(&self, key: &K, work: impl FnOnce() -> Result<V, Unsolved>) -> Result<V, Unsolved> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lock().get(key) {
            return known.clone();
        }
        if lock().len() >= MOST {
            lock().clear();
        }
        let answer = work();
        if !matches!(answer, Err(Unsolved::Cancelled)) {
            lock().insert(key.clone(), answer.clone());
        }
        answer
    }
}

impl<K, V, const MOST: usize> Default for Cache<K, V, MOST> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}
