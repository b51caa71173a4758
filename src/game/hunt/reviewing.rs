//! Working out the review of a whole hunt. Each moment is judged by itself, so several workers can share the work.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::estimate::{Road, RoomEnd};
use super::{ChanceReview, Hunt, HuntOutcome, HuntStart, Moment};
use crate::game::{Command, Escape, FightCommand, GearCommand, HuntCommand, Refusal, Scene, SolverCache, words};
use crate::rules::escape::Minute;
use crate::solve::Unsolved;

/// A smaller cost is rounding error.
const NO_COST: f64 = 1e-9;

pub struct Reviewing {
    outcome: HuntOutcome,
    error: f64,
    parts: Vec<Part>,
    /// How many parts some worker has taken on.
    taken: AtomicUsize,
}

/// The commands of one moment.
struct Part {
    hunt: Hunt,
    commands: Vec<Command>,
    end: Hunt,
    verdict: OnceLock<Verdict>,
}

struct Verdict {
    command: Command,
    best: Command,
    /// A room or a fight has none, since it begins with the chance that the step to it left.
    before: Option<f64>,
    cost: f64,
}

impl Hunt {
    /// Only a finished hunt of an edition with an estimate can be reviewed, and practice cannot.
    pub fn can_be_reviewed(&self) -> bool {
        self.outcome().is_some() && self.edition().weights().is_some() && !self.is_practice()
    }

    /// Gives a command as its record spells it, and returns it as it was played.
    fn repeat(&mut self, recorded: Command, cache: &SolverCache) -> Result<Command, Unsolved> {
        self.is_replayed = true;
        let played = self.as_played_and_recorded(recorded.clone()).map(|(played, _)| played);
        let done = self.apply_with(recorded, cache).and(played);
        self.is_replayed = false;
        done.map_err(|refusal| if refusal == Refusal::Interrupted { Unsolved::Cancelled } else { Unsolved::NotFound })
    }
}

impl Reviewing {
    /// It plays the hunt again from its record.
    pub fn of(finished: &Hunt, cache: &SolverCache) -> Result<Self, Unsolved> {
        let reviewable = finished.outcome().zip(finished.edition().weights()).filter(|_| finished.can_be_reviewed());
        let (outcome, weights) = reviewable.ok_or(Unsolved::NotFound)?;
        let (seed, school) = (finished.seed.clone(), finished.school());
        let start = HuntStart { seed, rank: finished.rank, edition: finished.edition, school };
        let mut hunt = Hunt::new(start, finished.content).map_err(|_| Unsolved::NotFound)?;
        let mut parts: Vec<Part> = Vec::new();
        for line in &finished.log {
            let before = hunt.clone();
            let command = hunt.repeat(words::read_plain(line).ok_or(Unsolved::NotFound)?, cache)?;
            match (&command, parts.last_mut()) {
                (Command::TakeAdvice | Command::GoOn, _) => {}
                (_, Some(last)) if last.goes_on_with(&command, &before) => {
                    last.commands.push(command);
                    last.end = hunt.clone();
                }
                _ => parts.push(Part {
                    hunt: before,
                    commands: vec![command],
                    end: hunt.clone(),
                    verdict: OnceLock::new(),
                }),
            }
        }
        if hunt.outcome() != Some(outcome) {
            return Err(Unsolved::NotFound);
        }
        Ok(Self { outcome, error: weights.error, parts, taken: AtomicUsize::new(0) })
    }

    /// Judges moments until none is left that no other worker has taken on. The last take longest, so they go first.
    /// `done` hears of each one, with the percentage of all that have been judged.
    pub fn work(&self, cache: &SolverCache, done: impl Fn(usize)) -> Result<(), Unsolved> {
        while let Some(part) = self.parts.iter().nth_back(self.taken.fetch_add(1, Ordering::Relaxed)) {
            let verdict = part.judge(cache)?;
            part.verdict.get_or_init(|| verdict);
            done(100 * self.parts.iter().filter(|part| part.verdict.get().is_some()).count() / self.parts.len());
        }
        Ok(())
    }

    /// Every moment must have been judged.
    pub fn review(&self) -> Result<ChanceReview, Unsolved> {
        let (mut moments, mut left) = (Vec::<Moment>::new(), 0.0);
        for part in &self.parts {
            let verdict = part.verdict.get().ok_or(Unsolved::Cancelled)?;
            let before = verdict.before.unwrap_or(left);
            if let Some(last) = moments.last_mut() {
                last.luck = before - left;
            }
            let (cost, command, best) = (verdict.cost.min(before), verdict.command.clone(), verdict.best.clone());
            moments.push(Moment {
                hunt: part.hunt.clone(),
                end: part.end.clone(),
                command,
                best,
                before,
                cost,
                luck: 0.0,
            });
            left = before - cost;
        }
        moments.last_mut().ok_or(Unsolved::NotFound)?.luck =
            f64::from(u8::from(self.outcome == HuntOutcome::Won)) - left;
        Ok(ChanceReview { outcome: self.outcome, moments, error: self.error })
    }

    /// The whole review, with no other worker.
    pub fn alone(finished: &Hunt, cache: &SolverCache, done: impl Fn(usize)) -> Result<ChanceReview, Unsolved> {
        let reviewing = Self::of(finished, cache)?;
        reviewing.work(cache, done)?;
        reviewing.review()
    }
}

impl Part {
    /// A room or a fight is one moment. So is putting an item into the bag, which a record spells as two commands.
    fn goes_on_with(&self, command: &Command, hunt: &Hunt) -> bool {
        match (&self.commands[..], command) {
            _ if matches!(hunt.scene(), Scene::Room | Scene::Fight) => self.hunt.scene() == hunt.scene(),
            ([Command::Hunt(HuntCommand::Take(_))], &Command::Gear(GearCommand::Wear(gear))) => {
                gear == self.hunt.kit.gear && gear != hunt.kit.gear
            }
            _ => false,
        }
    }

    fn judge(&self, cache: &SolverCache) -> Result<Verdict, Unsolved> {
        match (self.hunt.scene(), &self.commands[..]) {
            (Scene::Fight, _) => self.judge_fight(cache),
            (Scene::Room, _) => self.judge_room(cache),
            (_, &[Command::Hunt(HuntCommand::Take(index)), _]) => {
                self.judge_choice(HuntCommand::Bag(index).into(), cache)
            }
            _ => self.judge_choice(self.commands[0].clone(), cache),
        }
    }

    fn judge_choice(&self, command: Command, cache: &SolverCache) -> Result<Verdict, Unsolved> {
        let all = self.hunt.weighed_choices(cache)?;
        let (best, before) = match all.first() {
            Some(best) => (best.command.clone(), best.outlook.chance),
            None => (Command::GoOn, self.hunt.estimate(cache)?),
        };
        // Most changes of gear are not among the choices that are weighed, so they are judged by what they leave.
        let listed = all.iter().find(|it| it.command == command).map(|it| it.outlook.chance);
        let chosen = listed.map_or_else(|| self.end.estimate(cache), Ok)?;
        let (best, cost) = if before - chosen > NO_COST { (best, before - chosen) } else { (command.clone(), 0.0) };
        Ok(Verdict { command, best, before: Some(before.max(chosen)), cost })
    }

    /// Each move is worth its exact chance to win the fight, times the estimate with the hp that a win would leave.
    fn judge_fight(&self, cache: &SolverCache) -> Result<Verdict, Unsolved> {
        let (duel, spot) = self.end.duel().zip(self.hunt.spot()).ok_or(Unsolved::NotFound)?;
        let solution = match cache.solution(duel.fight().matchup()) {
            Err(Unsolved::TooLarge(_)) => return Ok(self.sum_of(Vec::new())),
            solution => solution?,
        };
        let (road, hp, mut slips) = (self.hunt.road(cache)?, f64::from(self.hunt.hp()), Vec::new());
        for turn in duel.turns() {
            let Some(best) = solution.best_action(turn.before).filter(|&best| best != turn.action) else { continue };
            let outcomes = solution.win_chances(turn.before).into_iter().zip(solution.hps_left(turn.before));
            let worth = |wanted| {
                let outcome = outcomes.clone().find(|&((action, win), _)| action == wanted && win > 0.0);
                outcome.map_or(0.0, |((_, win), (_, left))| win * road.through_fight(spot, hp - left / win).chance)
            };
            let [played, better] = [turn.action, best].map(|action| FightCommand::Act(action).into());
            slips.push((worth(best) - worth(turn.action), played, better));
        }
        Ok(self.sum_of(slips))
    }

    /// A move can cost in two ways. It can make the sure way out slower or dearer, and it can put codes out of reach.
    fn judge_room(&self, cache: &SolverCache) -> Result<Verdict, Unsolved> {
        let (mut hunt, road, mut slips) = (self.hunt.clone(), self.hunt.road(cache)?, Vec::new());
        for command in &self.commands {
            let earlier = hunt.clone();
            hunt.repeat(command.clone(), cache)?;
            let (before, after) = earlier.escape().zip(hunt.escape()).ok_or(Unsolved::NotFound)?;
            let given_up = match after.share_given_up_since(before, cache.cancel()) {
                Err(Unsolved::TooLarge(_)) => 0.0,
                share => share?,
            };
            let last =
                if hunt.can_leave_rooms() && after.ending().is_some() { after.now() } else { after.room().limit() };
            let (opening, failing) = (self.ending(after, last, true, &road)?, self.ending(after, last, false, &road)?);
            let slower = match self.chance_if_sure(before, &road, cache)? {
                Some(chance) => (chance - self.chance_if_sure(after, &road, cache)?.unwrap_or(opening)).max(0.0),
                None => 0.0,
            };
            let cost = slower + given_up * (opening - failing);
            if cost > NO_COST {
                slips.extend(earlier.hint(cache)?.map(|hint| (cost, command.clone(), hint.command)));
            }
        }
        Ok(self.sum_of(slips))
    }

    /// The estimate part way through this room or at its end, if the way out is sure.
    fn chance_if_sure(&self, escape: &Escape, road: &Road, cache: &SolverCache) -> Result<Option<f64>, Unsolved> {
        let soonest = escape.now().max(escape.padlock_free_at());
        let out = match escape.ending() {
            Some(ending) => ending.out,
            None if escape.deduced().is_some() => Some(soonest),
            None => return Ok(self.hunt.best_way(escape, road, cache)?.map(|(_, chance)| chance)),
        };
        out.map(|minute| self.ending(escape, minute, true, road)).transpose()
    }

    /// The estimate if this room ends at a minute, with no more texts sent.
    fn ending(&self, escape: &Escape, Minute(minute): Minute, opens: bool, road: &Road) -> Result<f64, Unsolved> {
        let credit = self.hunt.build().cost_of(escape.messages_sent());
        let spot = self.hunt.spot().ok_or(Unsolved::NotFound)?;
        Ok(road.through_room(spot, RoomEnd { credit, minute, slack: 0, opens }).chance)
    }

    /// Each slip has its cost, the command given and the better one.
    fn sum_of(&self, mut slips: Vec<(f64, Command, Command)>) -> Verdict {
        slips.retain(|(cost, given, better)| *cost > NO_COST && given != better);
        let cost = slips.iter().fold(0.0, |sum, slip| sum + slip.0);
        let first = || (0.0, self.commands[0].clone(), self.commands[0].clone());
        let (_, command, best) = slips.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_else(first);
        Verdict { command, best, before: None, cost }
    }
}
