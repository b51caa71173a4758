//! Filling in one figure, for one run of the monster's hp values at a time.

use super::cycles::Cycles;
use super::grid::Grid;
use super::lanes::{FORBIDDEN, LANES, LaneSet, Lanes};
use super::model::Model;
use super::order::Task;
use super::wiring::{Wire, Wiring};
use crate::rules::duel::{Mood, Tactic};

/// Choices whose win chances are this close are equally good.
pub(super) const TIE: f64 = 1e-9;
/// Smaller figures count as 0, because arithmetic near the smallest floats is many times slower.
const NEGLIGIBLE: f64 = 1e-200;

/// What is maximised. All but the first are maximised among the choices that keep the best win chance.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Figure {
    WinChance,
    /// The witcher's hp after a win, and otherwise 0.
    HpLeft,
    /// The number of turns left, negated.
    FewestTurns,
}

/// Columns that are solved side by side.
#[derive(Debug, Clone, Copy)]
pub(super) struct Run {
    pub first: usize,
    pub lanes: usize,
    pub mood: Mood,
}

/// By choice, the lanes in which it gives away some of the win chance.
pub(super) enum Worse<'a> {
    Ignore,
    Note(&'a mut [LaneSet]),
    Avoid(&'a [LaneSet]),
}

pub(super) struct Sweep<'a> {
    figure: Figure,
    model: &'a Model,
    grid: &'a Grid,
    wiring: &'a Wiring,
    /// The grid's rows, and then the spreads' lines.
    pub cells: Vec<f64>,
    /// Where each source's row starts, seen from the row in hand. That row is the first.
    sources: Vec<usize>,
    /// What felling the monster is worth in the row in hand, and what taking a turn is.
    victory: f64,
    turn: f64,
    spread_means: Vec<f64>,
    /// By stance.
    best: Vec<Lanes>,
    /// By loop and then mood, with what they are given: by choice, and by the loop's pending stances.
    cycles: Vec<[Cycles; 2]>,
    rewards: Vec<Lanes>,
    escapes: Vec<Lanes>,
}

impl Figure {
    pub fn of_victory(self, witcher_hp: u32) -> f64 {
        match self {
            Self::WinChance => 1.0,
            Self::HpLeft => witcher_hp.into(),
            Self::FewestTurns => 0.0,
        }
    }

    pub fn of_a_turn(self) -> f64 {
        if self == Self::FewestTurns { -1.0 } else { 0.0 }
    }
}

impl<'a> Sweep<'a> {
    pub fn new(figure: Figure, model: &'a Model, grid: &'a Grid, wiring: &'a Wiring) -> Self {
        let (nothing, loops) = (Lanes::all(0.0), &wiring.order.loops);
        Self {
            figure,
            model,
            grid,
            wiring,
            cells: vec![0.0; grid.cells() + wiring.spreads.len() * (grid.columns + LANES) + LANES],
            sources: Vec::new(),
            victory: 0.0,
            turn: figure.of_a_turn(),
            spread_means: Vec::new(),
            best: vec![nothing; model.stances.len()],
            cycles: loops
                .iter()
                .map(|it| [Mood::Calm, Mood::Enraged].map(|mood| Cycles::new(model, it, mood)))
                .collect(),
            rewards: vec![nothing; if loops.is_empty() { 0 } else { model.choices.len() }],
            escapes: Vec::new(),
        }
    }

    /// `rows` has the row that each blow leads to.
    pub fn start_row(&mut self, rows: &[usize]) {
        self.sources.clear();
        self.sources.extend(rows.iter().map(|&row| self.grid.row_start(row)));
        self.sources.push(self.grid.cells());
        self.victory = self.figure.of_victory(self.grid.witcher_hps[rows[0]]);
        self.spread_means.clear();
        self.spread_means.resize(self.wiring.spreads.len(), self.victory);
    }

    pub fn solve(&mut self, run: Run, worse: &mut Worse) {
        self.slide_spreads(run);
        for stage in &self.wiring.order.tasks {
            match *stage {
                Task::Stance(stance) => self.best[stance] = self.choose(stance, run, worse),
                Task::Pending(pending) => self.store(pending, run, self.mean_shown(pending, run)),
                Task::Loop(index) => self.solve_loop(index, run, worse),
            }
        }
    }

    fn slide_spreads(&mut self, run: Run) {
        for (index, spread) in self.wiring.spreads.iter().enumerate() {
            let line = self.sources[spread.source] + spread.line;
            let share = 1.0 / (spread.high - spread.low + 1) as f64;
            let entering = self.after_dealing(spread.low, line, run.first);
            let leaving = self.after_dealing(spread.high + 1, line, run.first);
            let mut means = entering.with(leaving, |entering, leaving| (entering - leaving) * share);
            means.0[0] += self.spread_means[index];
            for lane in 1..LANES {
                means.0[lane] += means.0[lane - 1];
            }
            self.spread_means[index] = means.0[run.lanes - 1];
            let start = self.grid.cells() + index * (self.grid.columns + LANES) + run.first;
            self.cells[start..start + LANES].copy_from_slice(&means.0);
        }
    }

    #[inline(always)]
    fn choose(&self, stance: usize, run: Run, worse: &mut Worse) -> Lanes {
        let choices = self.model.choices_of[stance].clone();
        let mut best = Lanes::all(FORBIDDEN);
        match worse {
            Worse::Ignore => {
                for choice in choices {
                    best = best.max(self.worth(choice, run));
                }
            }
            Worse::Avoid(worse) => {
                for choice in choices.filter(|&choice| worse[choice] != LaneSet::ALL) {
                    best = best.max(self.worth_unless(worse[choice], choice, run));
                }
            }
            Worse::Note(worse) => {
                let mut worths = [best; Tactic::COUNT];
                for (worth, choice) in worths.iter_mut().zip(choices.clone()) {
                    *worth = self.worth(choice, run);
                    best = best.max(*worth);
                }
                let least = best.plus(-1.0, Lanes::all(TIE));
                for (worth, lanes) in worths.iter().zip(&mut worse[choices]) {
                    *lanes = worth.below(least);
                }
            }
        }
        best
    }

    /// With the loop's own states at 0, every worth is what is earned by leaving it.
    fn solve_loop(&mut self, index: usize, run: Run, worse: &mut Worse) {
        let states = &self.wiring.order.loops[index];
        for &pending in &states.pending {
            self.store(pending, run, Lanes::all(0.0));
        }
        for &stance in &states.stances {
            self.best[stance] = Lanes::all(0.0);
            for choice in self.model.choices_of[stance].clone() {
                self.rewards[choice] = match worse {
                    Worse::Avoid(worse) => self.worth_unless(worse[choice], choice, run),
                    _ => self.worth(choice, run),
                };
            }
        }
        self.escapes.clear();
        for &pending in &states.pending {
            self.escapes.push(self.mean_shown(pending, run));
        }
        self.cycles[index][run.mood as usize].maximise(&self.rewards, &self.escapes, run.lanes);
        for (place, &pending) in states.pending.iter().enumerate() {
            self.store(pending, run, self.cycles[index][run.mood as usize].values[place]);
        }
        for &stance in &states.stances {
            self.best[stance] = self.choose(stance, run, worse);
        }
    }

    #[inline(always)]
    fn worth_unless(&self, forbidden: LaneSet, choice: usize, run: Run) -> Lanes {
        let worth = self.worth(choice, run);
        if forbidden == LaneSet::NONE { worth } else { worth.replacing(forbidden, FORBIDDEN) }
    }

    #[inline(always)]
    fn worth(&self, choice: usize, run: Run) -> Lanes {
        let mut sum = Lanes::all(self.turn);
        for &Wire { chance, source, dealt, line } in &self.wiring.wires[self.model.choices[choice].edges.clone()] {
            sum = sum.plus(chance, self.after_dealing(dealt as usize, self.sources[source as usize] + line, run.first));
        }
        sum
    }

    /// A monster that falls does not answer, so the line that its answer leads to does not count then.
    #[inline(always)]
    fn after_dealing(&self, dealt: usize, line: usize, first: usize) -> Lanes {
        match (dealt + 1).saturating_sub(first) {
            0 => Lanes::at(&self.cells, line + first - dealt),
            LANES.. => Lanes::all(self.victory),
            fallen => Lanes::at(&self.cells, line + first - dealt).replacing(LaneSet::first(fallen), self.victory),
        }
    }

    #[inline(always)]
    fn mean_shown(&self, pending: usize, run: Run) -> Lanes {
        Lanes::all(0.0).plus_weighted(&self.model.shown(run.mood)[pending], &self.best)
    }

    #[inline(always)]
    fn store(&mut self, pending: usize, run: Run, values: Lanes) {
        let start = self.sources[0] + pending * self.grid.columns + run.first;
        let values = values.flushed(NEGLIGIBLE).0;
        // A copy of known length is far quicker, and the next run writes over the lanes that this one does not own.
        if run.first + LANES <= self.grid.columns {
            self.cells[start..start + LANES].copy_from_slice(&values);
        } else {
            self.cells[start..start + run.lanes].copy_from_slice(&values[..run.lanes]);
        }
    }
}
