//! Why an answer was right or wrong, from the solvers' own proofs.

use super::live_move::as_move;
use super::{Answer, Attempt, FightPuzzle, GearPuzzle, Goal, PartPlayed, Question, fight, live_move};
use crate::content::Content;
use crate::game::SolverCache;
use crate::rules::duel::{Action, Fight, Loadout, Matchup, Outcome, Turn};
use crate::rules::escape::{Codes, Minute, Plan, Room, Row};
use crate::rules::packs::ItemId;
use crate::rules::{Dice, Seed, Stream};
use crate::solve::duel::{Reason, Solution};
use crate::solve::escape::{
    Counterexample, Fit, LiveSolver, Position as LivePosition, Seen, World, prove, slowest_worlds,
};
use crate::solve::{Cancel, Unsolved};

/// The dice are rolled so many times in search of a line that loses.
const LINES_TRIED: u64 = 200;
const LONGEST_LINE: usize = 30;

#[derive(Default)]
pub struct Explanation {
    pub findings: Vec<Finding>,
    /// The world to show on the timeline.
    pub playthrough: Option<Playthrough>,
}

pub struct Playthrough {
    pub plan: Plan,
    pub replies: [Vec<Minute>; 2],
    pub right: Codes,
    pub until: Minute,
}

/// One thing to be said.
pub enum Finding {
    RightAnswer(Answer),
    /// The cure for a plan: this row becomes that one.
    Edit(Row, Row),
    Evidence(Codes, Fit),
    Fails(Counterexample, Room),
    /// The plan is safe, and this is the world in which it takes longest.
    Slowest(World),
    MissesGoal(Goal),
    /// The sure minute before the move, and after it.
    SureMinute(Minute, Option<Minute>),
    /// With the right move, nothing else is as quick: the next best is only sure by this minute.
    NextBestMove(Option<Minute>),
    Loadouts {
        best: f64,
        other: f64,
        is_given: bool,
    },
    /// Wearing the second item in place of the first gives this win chance.
    Swap(ItemId, ItemId, f64),
    Actions {
        best: (Action, f64),
        other: (Action, f64),
        reason: Reason,
    },
    /// Turns that end in defeat, with best play after the first.
    Losing(Box<Matchup>, Vec<Turn>),
    /// A whole fight that best play wins in the best gear.
    Winning(Box<Matchup>, Vec<Turn>),
}

impl Attempt {
    /// There is nothing to say until it has been answered.
    pub fn explain(&self, content: Content, cache: &SolverCache) -> Result<Explanation, Unsolved> {
        let (result, answers) =
            (self.result.as_ref().ok_or(Unsolved::NotFound)?, cache.puzzle_answers(&self.puzzle, content)?);
        let (given, cancel) = (result.given.as_ref().unwrap_or(&answers[0]), cache.cancel());
        let mut explanation = match (&self.puzzle.question, given) {
            (Question::Read(shown), &Answer::Code(code)) => of_reading(shown, code),
            (Question::Mend(plan), Answer::Plan(rows)) => of_plan(plan.room(), rows, None),
            (Question::Plan(room, goal), Answer::Plan(rows)) => of_plan(*room, rows, Some(*goal)),
            (Question::Move(shown), &Answer::Move(row)) => of_move(shown, row, &answers, cancel)?,
            (Question::Gear(puzzle), &Answer::Gear(gear)) => of_gear(puzzle, gear, content, cancel)?,
            (Question::Fight(puzzle), Answer::Line(line)) => of_fight(puzzle, line, content, cancel)?,
            _ => Explanation::default(),
        };
        if !result.is_right {
            let cure = if let (Question::Mend(plan), Answer::Plan(rows)) = (&self.puzzle.question, &answers[0]) {
                edit_between(plan.rows(), rows)
            } else {
                None
            };
            // A wrong answer is seen failing before the right one is given away.
            let place = if result.given.is_some() { explanation.findings.len().min(1) } else { 0 };
            explanation.findings.insert(place, cure.unwrap_or_else(|| Finding::RightAnswer(answers[0].clone())));
        }
        Ok(explanation)
    }
}

fn edit_between(before: &[Row], after: &[Row]) -> Option<Finding> {
    let copies = |rows: &[Row], row: &Row| rows.iter().filter(|it| *it == row).count();
    let gone = before.iter().find(|row| copies(before, row) > copies(after, row))?;
    Some(Finding::Edit(*gone, *after.iter().find(|row| copies(after, row) > copies(before, row))?))
}

fn of_reading(shown: &PartPlayed, given: Codes) -> Explanation {
    let (evidence, right) = (shown.evidence(), shown.seen().fitting[0]);
    let wrong = evidence.into_iter().filter(|&(code, _)| code != right && (given == right || code == given));
    let playthrough =
        Playthrough { plan: shown.played.clone(), replies: shown.replies.clone(), right, until: shown.minute };
    Explanation {
        findings: wrong.map(|(code, fit)| Finding::Evidence(code, fit)).collect(),
        playthrough: Some(playthrough),
    }
}

fn of_plan(room: Room, rows: &[Row], goal: Option<Goal>) -> Explanation {
    let Ok(plan) = Plan::new(room, rows.iter().copied()) else { return Explanation::default() };
    let slowest = slowest_worlds(&plan, &Seen::nothing(room)).into_iter().max_by_key(|it| (it.opening, it.known));
    let (world, findings) = match (prove(&plan), slowest) {
        (Err(failure), _) => (failure.world.clone(), vec![Finding::Fails(failure, room)]),
        (Ok(_), Some(world)) => {
            let missed = goal.filter(|goal| !goal.is_met_by(&plan)).map(Finding::MissesGoal);
            (world.clone(), missed.into_iter().chain([Finding::Slowest(world)]).collect())
        }
        (Ok(_), None) => return Explanation::default(),
    };
    let until = world.opening.min(room.limit());
    Explanation { findings, playthrough: Some(Playthrough { plan, replies: world.replies, right: world.right, until }) }
}

fn of_move(
    shown: &PartPlayed,
    given: Option<Row>,
    answers: &[Answer],
    cancel: &Cancel,
) -> Result<Explanation, Unsolved> {
    let room = shown.played.room();
    let (position, mut solver) = (LivePosition::after(&shown.played, &shown.seen())?, LiveSolver::new(room, cancel));
    let sure = solver.sure_minute(&position)?.ok_or(Unsolved::NotFound)?;
    let mut findings = vec![Finding::SureMinute(sure, solver.sure_minute_after(&position, as_move(given))?)];
    if answers.contains(&Answer::Move(given)) {
        let others = live_move::choices(shown).into_iter().filter(|&other| !answers.contains(&Answer::Move(other)));
        let minutes: Vec<Option<Minute>> =
            others.map(|other| solver.sure_minute_after(&position, as_move(other))).collect::<Result<_, _>>()?;
        findings.push(Finding::NextBestMove(minutes.into_iter().flatten().min()));
    }
    let line = solver.slowest_line(&position, as_move(given))?;
    let replies = [0, 1].map(|channel| [&shown.replies[channel][..], &line.replies[channel]].concat());
    let plan = Plan::new(room, [shown.played.rows(), &line.rows].concat()).ok();
    Ok(Explanation {
        findings,
        playthrough: plan.map(|plan| Playthrough { plan, replies, right: line.right, until: line.until }),
    })
}

fn of_gear(puzzle: &GearPuzzle, given: Loadout, content: Content, cancel: &Cancel) -> Result<Explanation, Unsolved> {
    let ranked = puzzle.ranked(content, cancel)?;
    let (best, win) = ranked[0];
    let is_given = given != best;
    let Some(&(other, chance)) = ranked[1..].iter().find(|(gear, _)| !is_given || *gear == given) else {
        return Ok(Explanation::default());
    };
    let swap = |item: ItemId| {
        let own = best.get(item.item_type()).filter(|&own| own != item)?;
        Some(Finding::Swap(own, item, ranked.iter().find(|(gear, _)| *gear == best.with(item))?.1))
    };
    let mut findings = vec![Finding::Loadouts { best: win, other: chance, is_given }];
    findings.extend(other.items().filter_map(swap));
    let sample = |gear: Loadout, outcome: Outcome| {
        let matchup = puzzle.matchup(gear, content).ok_or(Unsolved::NotFound)?;
        Ok::<_, Unsolved>(sample_fight(&matchup, outcome, cancel)?.map(|turns| (Box::new(matchup), turns)))
    };
    if is_given {
        findings.extend(sample(given, Outcome::Lost)?.map(|(matchup, turns)| Finding::Losing(matchup, turns)));
    }
    findings.extend(sample(best, Outcome::Won)?.map(|(matchup, turns)| Finding::Winning(matchup, turns)));
    Ok(Explanation { findings, playthrough: None })
}

/// The first seeded fight that ends in this way under best play.
fn sample_fight(matchup: &Matchup, outcome: Outcome, cancel: &Cancel) -> Result<Option<Vec<Turn>>, Unsolved> {
    let solution = Solution::best(matchup, cancel)?;
    Ok((0..LINES_TRIED).find_map(|seed| {
        let mut dice = Seed(seed).dice(Stream::Duels);
        let mut fight = Fight::new(matchup.clone(), &mut dice);
        let turns = play_on(&mut fight, &solution, &mut dice)?;
        (fight.outcome() == Some(outcome)).then_some(turns)
    }))
}

fn of_fight(puzzle: &FightPuzzle, line: &[Action], content: Content, cancel: &Cancel) -> Result<Explanation, Unsolved> {
    let (solution, mut findings) = (puzzle.solve(content, cancel)?, Vec::new());
    let (mut fight, mut dice) = puzzle.start(content).ok_or(Unsolved::NotFound)?;
    for &action in line {
        let (position, options) = (fight.position(), fight::ranked(&solution, fight.position()));
        let &best = options.first().ok_or(Unsolved::NotFound)?;
        let &other = options[1..].iter().find(|it| action == best.0 || it.0 == action).ok_or(Unsolved::NotFound)?;
        let finding = Finding::Actions { best, other, reason: solution.reason(position, best.0, Some(other.0)) };
        if action != best.0 {
            let losing = (0..LINES_TRIED)
                .filter_map(|seed| losing_line(fight.clone(), action, &solution, Seed(seed)))
                .min_by_key(Vec::len);
            findings = [finding]
                .into_iter()
                .chain(losing.map(|turns| Finding::Losing(Box::new(fight.matchup().clone()), turns)))
                .collect();
            break;
        }
        findings.push(finding);
        let _ = fight.play(action, &mut dice);
    }
    Ok(Explanation { findings, playthrough: None })
}

fn losing_line(mut fight: Fight, first: Action, solution: &Solution, seed: Seed) -> Option<Vec<Turn>> {
    let mut dice = seed.dice(Stream::Duels);
    let mut turns = vec![fight.play(first, &mut dice).ok()?];
    turns.extend(play_on(&mut fight, solution, &mut dice)?);
    (fight.outcome() == Some(Outcome::Lost)).then_some(turns)
}

/// It plays as well as it can without fleeing.
fn play_on(fight: &mut Fight, solution: &Solution, dice: &mut Dice) -> Option<Vec<Turn>> {
    let mut turns = Vec::new();
    while fight.outcome().is_none() && turns.len() < LONGEST_LINE {
        let (action, _) = fight::ranked(solution, fight.position()).into_iter().find(|it| it.0 != Action::Flee)?;
        turns.push(fight.play(action, dice).ok()?);
    }
    Some(turns)
}
