//! Filling in one table, for one task and one run of the monster's hp values at a time.
//!
//! A turn can only lower hp, so a position's figure is a weighted sum of figures to its left, in its own row or a lower
//! one. Here the witcher's blow takes 4 columns off the monster, and the monster's answer takes him down a row:
//!
//! ```text
//!                  the monster's hp, by column
//!                  0   1   2   3   4   5   6   7
//! the row in hand  W   .   .   .   .  [a   b   c]   the run that is being solved
//! the row below    W  [a'  b'  c'] .  [a"  b"  c"]
//!                      after a hit     after a miss
//!
//! an attack's worth in column a = 0.75 a' + 0.25 a"
//! ```
//!
//! Column 0 is the fallen monster, which is worth a win, `W`. Every column of a run reads the same distance to its left,
//! so the whole run is summed at once, a few lanes at a time. [`Sweep::weigh`] does that for each choice, and
//! [`Sweep::choose`] keeps the best. [`Sweep::show`] then averages over the moves that the monster may show next.

use std::ops::Range;

use super::cycles::Cycles;
use super::lanes::{FORBIDDEN, LANES, Lanes};
use super::layout::Layout;
use super::order::Task;
use super::wiring::Wire;
use crate::rules::duel::{Action, Mood};

/// Smaller figures count as 0, because arithmetic near the smallest floats is many times slower.
const NEGLIGIBLE: f64 = 1e-200;

/// A higher win chance is a certainty but for rounding.
const CERTAIN: f64 = 1.0 - 1e-14;

/// How many columns of a row are solved before the next ones, which bounds what is kept for each stance.
pub(super) const BLOCK: usize = 128;

/// What is maximised. All but the first are maximised among the choices that keep the best win chance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumCount)]
pub(super) enum Objective {
    WinChance,
    /// The witcher's hp after a win, and otherwise 0.
    HpLeft,
    /// The number of turns left, negated.
    FewestTurns,
    /// The same among the choices that also keep the most hp, so that best play never waits for ever.
    FewestTurnsKeepingHp,
}

/// Columns that do not depend on each other. They are worked on in whole lanes, and what lies past them is ignored.
#[derive(Debug, Clone, Copy)]
pub(super) struct Run {
    pub first: usize,
    pub len: usize,
    /// The lowest column that one blow can lead to.
    pub floor: usize,
    pub mood: Mood,
}

pub(super) struct Sweep<'a> {
    pub objective: Objective,
    layout: &'a Layout,
    /// The grid's rows, the spreads' lines, a line of zeros, and a spare line for each choice of the task in hand.
    pub cells: Vec<f64>,
    zeros: usize,
    stride: usize,
    /// Where each line in sight starts, seen from the row in hand. That row's are the first.
    lines: Vec<usize>,
    pub block_start: usize,
    /// What felling the monster is worth in the row in hand.
    victory: f64,
    /// By spread, once it has started on the row in hand.
    spread_means: Vec<Option<f64>>,
    /// For each choice of the task in hand, the cell at which its worths start. They leave out the turn itself.
    worths: Vec<usize>,
    /// By stance, and then column of the block in hand.
    best: Vec<f64>,
    /// By loop and then mood, with what they are given: by choice, and by the loop's pending stances.
    cycles: Vec<[Cycles; 2]>,
    rewards: Vec<Lanes>,
    escapes: Vec<Lanes>,
}

/// A wire, as it reads for one run.
#[derive(Clone, Copy)]
struct WireInRun {
    chance: f64,
    /// Before the first cell, if the blow is cut short in enough columns.
    start: usize,
    /// In so many of the first columns, it fells the monster or ends its first phase. That is worth `at_floor`.
    cut_short: usize,
    at_floor: f64,
}

impl WireInRun {
    #[inline(always)]
    fn at(self, cells: &[f64], offset: usize) -> Lanes {
        let (floor, start) = (Lanes::all(self.at_floor), self.start.wrapping_add(offset));
        match self.cut_short.saturating_sub(offset) {
            0 => Lanes::at(cells, start),
            LANES.. => floor,
            count => floor.keeping_first(count, Lanes::at(cells, start)),
        }
    }
}

impl Run {
    /// Where each set of lanes starts, counted from the first column.
    #[inline(always)]
    fn offsets(self) -> impl Iterator<Item = usize> {
        (0..self.len.div_ceil(LANES)).map(|index| index * LANES)
    }
}

impl Objective {
    pub fn of_victory(self, witcher_hp: u32) -> f64 {
        match self {
            Self::WinChance => 1.0,
            Self::HpLeft => witcher_hp.into(),
            Self::FewestTurns | Self::FewestTurnsKeepingHp => 0.0,
        }
    }

    pub fn of_a_turn(self) -> f64 {
        if matches!(self, Self::FewestTurns | Self::FewestTurnsKeepingHp) { -1.0 } else { 0.0 }
    }

    /// Two choices whose figures are this close are equally good. Hp is a larger number, with a larger rounding error.
    pub fn tie(self) -> f64 {
        if self == Self::HpLeft { 1e-6 } else { 1e-9 }
    }
}

impl<'a> Sweep<'a> {
    pub fn new(objective: Objective, layout: &'a Layout) -> Self {
        let Layout { model, grid, wiring, order, .. } = layout;
        let (stride, loops) = (grid.columns.min(BLOCK) + 2 * LANES, &order.loops);
        let zeros = layout.cells() + wiring.spreads.len() * (grid.columns + LANES) + LANES;
        let most_stances = loops.iter().map(|it| it.stances.len()).max().unwrap_or(1);
        let cycles = |states| [Mood::Calm, Mood::Enraged].map(|mood| Cycles::new(model, states, mood));
        Self {
            objective,
            layout,
            cells: vec![0.0; zeros + (1 + most_stances * Action::ALL.len()) * stride],
            zeros,
            stride,
            lines: Vec::new(),
            block_start: 0,
            victory: 0.0,
            spread_means: Vec::new(),
            worths: Vec::new(),
            best: vec![0.0; model.stances.len() * stride],
            cycles: loops.iter().map(cycles).collect(),
            rewards: vec![Lanes::all(0.0); if loops.is_empty() { 0 } else { model.choices.len() }],
            escapes: Vec::new(),
        }
    }

    /// `rows` has the row that each blow leads to.
    pub fn start_row(&mut self, rows: &[usize]) {
        let (grid, spreads) = (&self.layout.grid, self.layout.wiring.spreads.len());
        self.lines.clear();
        rows.iter().for_each(|&row| self.layout.list_lines(row, &mut self.lines));
        self.lines.extend((0..spreads).map(|spread| self.layout.cells() + spread * (grid.columns + LANES)));
        self.victory = self.objective.of_victory(grid.witcher_hps[rows[0]]);
        self.spread_means.clear();
        self.spread_means.resize(spreads, None);
    }

    /// The sweeps in `kept` have just solved the same run. Only choices that are best in each of them are made.
    #[inline(always)]
    pub fn solve(&mut self, task: Task, run: Run, kept: &[&Self]) {
        match task {
            Task::Stance(stance) => self.choose(&[stance], run, kept),
            Task::Pending(pending) => self.show(pending, run),
            Task::Spread(index) => self.slide_spread(index, run),
            Task::Loop(index) => self.solve_loop(index, run, kept),
        }
    }

    /// Solves win chances that no other figure depends on. More hp never lowers one, so the columns that were certain
    /// in a lower row need no work. It adds those that have become so.
    #[inline(always)]
    pub fn solve_unless_certain(&mut self, task: Task, run: Run, certain: &mut Range<usize>) {
        let known = if certain.contains(&run.first) { run.len.min(certain.end - run.first) } else { 0 };
        let Some(figures) = self.figures(task, run) else { return self.solve(task, run, &[]) };
        figures[..known].fill(1.0);
        if known == run.len {
            return;
        }
        let rest = Run { first: run.first + known, len: run.len - known, ..run };
        self.solve(task, rest, &[]);
        let more = self.figures(task, rest).map_or(0, |it| it.iter().take_while(|&&win| win > CERTAIN).count());
        if more > 0 {
            let start = if rest.first == certain.end { certain.start } else { rest.first };
            *certain = start..rest.first + more;
        }
    }

    #[inline(always)]
    fn figures(&mut self, task: Task, run: Run) -> Option<&mut [f64]> {
        match task {
            Task::Stance(stance) => {
                let start = self.best_at(stance, run);
                Some(&mut self.best[start..start + run.len])
            }
            Task::Pending(pending) => Some(&mut self.cells[self.lines[pending] + run.first..][..run.len]),
            Task::Spread(_) | Task::Loop(_) => None,
        }
    }

    fn choose(&mut self, stances: &[usize], run: Run, kept: &[&Self]) {
        self.weigh(stances, run);
        let (mut place, turn) = (0, Lanes::all(self.objective.of_a_turn()));
        for &stance in stances {
            let places = place..place + self.layout.model.choices_of[stance].len();
            let (worths, start) = (&self.worths[places.clone()], self.best_at(stance, run));
            for offset in run.offsets() {
                let mut best = Lanes::all(FORBIDDEN);
                if !kept.is_empty() {
                    for (&worth, place) in worths.iter().zip(places.clone()) {
                        let worth = Lanes::at(&self.cells, worth + offset);
                        best = best.max(Self::unless_worse_in(kept, worth, place, start, offset));
                    }
                    best = best.plus(1.0, turn);
                } else {
                    for &worth in worths {
                        best = best.max(Lanes::at(&self.cells, worth + offset));
                    }
                }
                best.put(&mut self.best, start + offset);
            }
            place = places.end;
        }
    }

    /// Most choices have one outcome, whose figures can be read where they stand.
    #[inline(always)]
    fn weigh(&mut self, stances: &[usize], run: Run) {
        let Layout { model, wiring, .. } = self.layout;
        self.worths.clear();
        for &stance in stances {
            for choice in model.choices(stance) {
                let start = match &wiring.wires[choice.edges.clone()] {
                    [] => self.zeros,
                    [only] if run.first > run.floor + only.dealt as usize => {
                        self.lines[only.line as usize] + run.first - only.dealt as usize
                    }
                    wires => {
                        let spare = self.zeros + (1 + self.worths.len()) * self.stride;
                        self.sum(wires, run, spare);
                        spare
                    }
                };
                self.worths.push(start);
            }
        }
    }

    /// Writes the wires' weighted sum from cell `start` on. All that they read lies before it.
    #[inline(always)]
    fn sum(&mut self, wires: &[Wire], run: Run, start: usize) {
        let (cells, sums) = self.cells.split_at_mut(start);
        let sums = &mut sums.as_chunks_mut().0[..run.len.div_ceil(LANES)];
        let reading = |wire: &Wire| {
            let (line, dealt) = (self.lines[wire.line as usize], wire.dealt as usize);
            let cut_short = (run.floor + dealt + 1).saturating_sub(run.first);
            // A monster that falls does not answer, so the line that its answer leads to does not count then.
            let at_floor = if run.floor > 0 && cut_short > 0 { cells[line + run.floor] } else { self.victory };
            WireInRun { chance: wire.chance, start: (line + run.first).wrapping_sub(dealt), cut_short, at_floor }
        };
        for (index, pair) in wires.chunks(2).enumerate() {
            let first = reading(&pair[0]);
            let second = pair.get(1).map_or(WireInRun { chance: 0.0, ..first }, reading);
            for (sum, offset) in sums.iter_mut().zip(run.offsets()) {
                let so_far = if index == 0 { Lanes::all(0.0) } else { Lanes(*sum) };
                let [a, b] = [first.at(cells, offset), second.at(cells, offset)];
                *sum = so_far.plus(first.chance, a).plus(second.chance, b).0;
            }
        }
    }

    fn show(&mut self, pending: usize, run: Run) {
        for offset in run.offsets() {
            self.store(pending, run, offset, self.mean_shown(pending, run, offset));
        }
    }

    fn slide_spread(&mut self, index: usize, run: Run) {
        let (spread, spare) = (self.layout.wiring.spreads[index], self.zeros + self.stride);
        let (line, share) = (self.lines[spread.line], 1.0 / (spread.high - spread.low + 1) as f64);
        let after = |dealt| if run.first > dealt { self.cells[line + run.first - dealt] } else { self.victory };
        let before = || (spread.low + 1..=spread.high + 1).map(after).sum::<f64>() * share;
        let mut mean = self.spread_means[index].unwrap_or_else(before);
        let wire = |chance, dealt: usize| Wire { chance, dealt: dealt as u32, line: spread.line as u32 };
        self.sum(&[wire(share, spread.low), wire(-share, spread.high + 1)], run, spare);
        let (cells, changes) = self.cells.split_at_mut(spare);
        let start = self.lines[self.layout.wiring.spread_line(index)] + run.first;
        for (cell, change) in cells[start..start + run.len].iter_mut().zip(changes) {
            mean += *change;
            *cell = mean;
        }
        self.spread_means[index] = Some(mean);
    }

    /// With the loop's own states at 0, every worth is what is earned by leaving it.
    fn solve_loop(&mut self, index: usize, run: Run, kept: &[&Self]) {
        let (model, states) = (&self.layout.model, &self.layout.order.loops[index]);
        for &pending in &states.pending {
            self.cells[self.lines[pending] + run.first..][..run.len].fill(0.0);
        }
        for &stance in &states.stances {
            let start = self.best_at(stance, run);
            self.best[start..start + run.len].fill(0.0);
        }
        self.weigh(&states.stances, run);
        for offset in run.offsets() {
            let (mut place, turn) = (0, Lanes::all(self.objective.of_a_turn()));
            for &stance in &states.stances {
                for choice in model.choices_of[stance].clone() {
                    let reward = turn.plus(1.0, Lanes::at(&self.cells, self.worths[place] + offset));
                    self.rewards[choice] =
                        Self::unless_worse_in(kept, reward, place, self.best_at(stance, run), offset);
                    place += 1;
                }
            }
            self.escapes.clear();
            for &pending in &states.pending {
                self.escapes.push(self.mean_shown(pending, run, offset));
            }
            self.cycles[index][run.mood as usize].maximise(&self.rewards, &self.escapes, LANES.min(run.len - offset));
            for (place, &pending) in states.pending.iter().enumerate() {
                self.store(pending, run, offset, self.cycles[index][run.mood as usize].values[place]);
            }
        }
        self.choose(&states.stances, run, kept);
    }

    /// Forbids the choice at `place` wherever it falls short of the best in one of the `kept` sweeps.
    #[inline(always)]
    fn unless_worse_in(kept: &[&Self], mut worth: Lanes, place: usize, best_at: usize, offset: usize) -> Lanes {
        for sweep in kept {
            let least = Lanes::all(-sweep.objective.tie()).plus(1.0, Lanes::at(&sweep.best, best_at + offset));
            worth = worth.forbidden_where_below(Lanes::at(&sweep.cells, sweep.worths[place] + offset), least);
        }
        worth
    }

    #[inline(always)]
    fn mean_shown(&self, pending: usize, run: Run, offset: usize) -> Lanes {
        let mut sum = Lanes::all(0.0);
        for &(chance, stance) in &self.layout.model.shown(run.mood)[pending] {
            sum = sum.plus(chance, Lanes::at(&self.best, self.best_at(stance, run) + offset));
        }
        sum
    }

    #[inline(always)]
    fn best_at(&self, stance: usize, run: Run) -> usize {
        stance * self.stride + run.first - self.block_start
    }

    #[inline(always)]
    fn store(&mut self, pending: usize, run: Run, offset: usize, values: Lanes) {
        let (start, owned) = (self.lines[pending] + run.first + offset, run.len - offset);
        let values = values.flushed(NEGLIGIBLE);
        // The lanes past the run may lie in the next line, which keeps its figures.
        let values = if owned < LANES { values.keeping_first(owned, Lanes::at(&self.cells, start)) } else { values };
        values.put(&mut self.cells, start);
    }
}
