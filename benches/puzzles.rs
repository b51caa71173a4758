//! Makes puzzles of every kind and level, and prints how long that takes, how many differ, and how simple players do.
//! It fails if a bound is broken. `cargo bench --bench puzzles -- 100 gear` makes 100 of each level of one kind.

use std::time::Instant;

use griffinlock::internal::*;
use griffinlock::rules::duel::Action;
use griffinlock::rules::escape::{Codes, Row};
use griffinlock::solve::Cancel;
use griffinlock::solve::escape::Difficulty;
use itertools::Itertools;
use strum::VariantArray;

#[path = "../tests/suite/support"]
mod support {
    pub mod cores;
}

fn main() {
    let seeds: u64 = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(1000);
    let only: Vec<PuzzleKind> = std::env::args().filter_map(|arg| arg.parse().ok()).collect();
    let mut broken = Vec::new();
    for &kind in PuzzleKind::VARIANTS.iter().filter(|kind| only.is_empty() || only.contains(kind)) {
        let mut easier: Vec<f64> = Vec::new();
        for level in Difficulty::ALL {
            let made = support::cores::on_every_core(seeds, |seed| {
                let started = Instant::now();
                let puzzle = PuzzleOrder { kind, level, seed }
                    .make(Content::built_in(), &Cancel::new())
                    .expect("nothing cancels it");
                let seconds = started.elapsed().as_secs_f64();
                let answers = puzzle.answers(Content::built_in(), &Cancel::new()).expect("it has an answer");
                (seconds, simple_players(&puzzle, &answers), likeness(&puzzle), answers)
            });
            let share = |count: f64| 100.0 * count / seeds as f64;
            let seconds = made.iter().map(|it| it.0).sorted_by(f64::total_cmp).collect_vec();
            let (median, most) = (seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
            let different = share(made.iter().map(|it| &it.2).unique().count() as f64);
            let openings =
                made.iter().filter_map(|it| if let Answer::Line(line) = &it.3[0] { Some(line[0]) } else { None });
            let commonest = share(openings.counts().into_values().max().unwrap_or(0) as f64);
            let shares = (0..made[0].1.len()).map(|at| share(made.iter().map(|it| it.1[at].1).sum())).collect_vec();
            let solved =
                made[0].1.iter().zip(&shares).map(|((name, _), share)| format!("{name} {share:.0}%")).join(", ");
            let rises = shares.iter().zip(&easier).any(|(share, before)| *share > before + 1e-6);
            easier = shares;
            let line = format!(
                "{kind} {}: median {median:.3} s, most {most:.2} s, {different:.1}% differ, commonest opening {commonest:.0}%",
                level.number()
            );
            println!("{line}; {solved}");
            broken
                .extend((median > 0.2 || most > 2.0 || different < 90.0 || commonest > 40.0 || rises).then_some(line));
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

/// Each simple player of this kind, with the chance that it solves the puzzle.
fn simple_players(puzzle: &Puzzle, answers: &[Answer]) -> Vec<(&'static str, f64)> {
    let content = Content::built_in();
    let named = |names: &[&'static str], solves: &dyn Fn(usize) -> bool| {
        names.iter().zip(0..).map(|(&name, at)| (name, f64::from(solves(at)))).collect_vec()
    };
    match &puzzle.question {
        Question::Read(shown) => {
            named(&["first reply", "every reply", "silence too"], &|at| Reader::VARIANTS[at].solves(shown))
        }
        Question::Mend(plan) => {
            let cures = edits(plan).into_iter().filter(|it| answers.contains(&Answer::plan(it.rows())));
            let least = cures.map(|it| ideas(&it)).min();
            named(&["spacing", "one idea", "two", "three"], &|at| least <= Some(at as u32))
        }
        Question::Move(shown) => {
            let finders =
                Formula::all().filter(|it| answers.contains(&Answer::Move(it.deed(&shown.played, &shown.seen()))));
            vec![("a rule of thumb", finders.count() as f64 / Formula::all().count() as f64)]
        }
        Question::Plan(room, goal) => {
            let room = goal.as_room(*room).expect("its goal is a room");
            named(&["spacing", "any stock trick"], &|at| {
                Trick::all().take(if at == 0 { 1 } else { usize::MAX }).any(|it| it.is_sure(room))
            })
        }
        Question::Gear(it) => {
            let racer = it.by_racing(content).expect("something is lent");
            let Answer::Gear(best) = answers[0] else { unreachable!("gear is answered with gear") };
            let right = racer.items().filter(|&item| best.get(item.item_type()) == Some(item)).count();
            vec![
                ("racer", f64::from(racer == best)),
                ("racer's items", right as f64 / racer.items().count() as f64),
                ("a guess", 1.0 / it.loadouts().len() as f64),
            ]
        }
        Question::Fight(it) => {
            let Answer::Line(line) = &answers[0] else { unreachable!("a fight is answered with a line") };
            let solves = |at: usize| {
                let (mut fight, mut dice) = it.start(content).expect("it was made from a fight");
                let matchup = fight.matchup().clone();
                let lookahead = Lookahead::new(&matchup);
                line.iter().all(|&action: &Action| {
                    lookahead.choice(fight.position(), at as u8 + 1) == Some(action)
                        && fight.play(action, &mut dice).is_ok()
                })
            };
            named(&["one turn", "two", "three"], &solves)
        }
    }
}

/// Two puzzles that differ only in the names of their codes have the same.
fn likeness(puzzle: &Puzzle) -> String {
    let Some(shown) = puzzle.room().filter(|it| !it.played.rows().is_empty()) else { return puzzle.code() };
    let (room, rows) = (shown.played.room(), shown.played.rows());
    let rows_of = |code| {
        rows.iter()
            .filter(|row: &&Row| row.code.meets(Codes::one(code)))
            .map(|row| (row.minute, row.action.to_string()))
            .sorted()
            .collect_vec()
    };
    format!("{:?}", (room, room.codes().map(rows_of).sorted().collect_vec(), shown.minute, &shown.replies))
}
