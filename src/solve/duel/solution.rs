//! A solved fight, and the questions it answers.

use std::sync::OnceLock;

use itertools::Itertools;
use strum::EnumCount;

use super::grid::Size;
use super::layout::Layout;
use super::model::Choice;
use super::sweep::Objective;
use super::table::{Table, fill};
use crate::rules::duel::{Action, Matchup, Position, Reflex, Stat};
use crate::solve::{Cancel, Unsolved};

/// The win chance of one way to play, from every position that it can reach.
///
/// Turn counts and the hp left are worked out when they are first asked for, which takes about three times as long.
pub struct Solution {
    matchup: Matchup,
    layout: Layout,
    /// There is one for each objective. That of the win chance is filled from the start.
    tables: [OnceLock<Table>; Objective::COUNT],
}

/// What one action is worth if play goes on as solved.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The action.
    pub action: Action,
    /// The chance to win after taking it.
    pub win: f64,
    /// The mean number of turns left, this one included.
    pub turns: f64,
}

impl Solution {
    /// Solves best play. It refuses at once a fight of more than [`MAX_POSITIONS`](super::MAX_POSITIONS), or one
    /// whose figures would not fit in 640 MB.
    pub fn best(matchup: &Matchup, cancel: &Cancel) -> Result<Self, Unsolved> {
        Self::unsolved(matchup, None).fitting(1)?.solve(&[], cancel)
    }

    /// Solves play by reflex.
    pub fn by_reflex(matchup: &Matchup, reflex: Reflex, cancel: &Cancel) -> Result<Self, Unsolved> {
        Self::unsolved(matchup, Some(reflex)).fitting(1)?.solve(&[], cancel)
    }

    /// Solves best play, if the figure that breaks ties would fit as well.
    pub(super) fn for_play(matchup: &Matchup, cancel: &Cancel) -> Result<Self, Unsolved> {
        let unsolved = Self::unsolved(matchup, None);
        let objectives = 1 + unsolved.tie_breaks().len();
        unsolved.fitting(objectives)?.reached_from_opening().solve(&[], cancel)
    }

    /// Solves what picking the best action needs from a position on, and forgets the rest.
    pub(super) fn solve_ties_from(&mut self, position: Position, cancel: &Cancel) -> Result<(), Unsolved> {
        // The old table goes first, so that it is never held beside the new ones.
        self.tables = Default::default();
        if let Some(stance) = self.layout.model.stances.get_index_of(&position.stance) {
            self.layout.narrow(position.witcher_hp, position.monster_hp, self.layout.order.task_of_stance(stance));
        }
        self.keep(self.tie_breaks(), cancel)
    }

    /// Solves all that a hint and a review will ask for, so that neither has to wait.
    pub(crate) fn in_full(matchup: &Matchup, cancel: &Cancel) -> Result<Self, Unsolved> {
        let unsolved = Self::unsolved(matchup, matchup.level().reflex());
        let objectives = unsolved.all_objectives();
        unsolved.fitting(1 + objectives.len())?.reached_from_opening().solve(&objectives, cancel)
    }

    /// Whether [`Self::in_full`] would take the fight on.
    pub(crate) fn fits_in_full(matchup: &Matchup) -> bool {
        let unsolved = Self::unsolved(matchup, matchup.level().reflex());
        unsolved.layout.check_size(1 + unsolved.all_objectives().len()).is_ok()
    }

    /// Only the opening's win chance, which takes less memory.
    pub(crate) fn chance_alone(matchup: &Matchup, reflex: Option<Reflex>, cancel: &Cancel) -> Result<f64, Unsolved> {
        let unsolved = Self::unsolved(matchup, reflex).forgetting().fitting(1)?;
        Ok(unsolved.reached_from_opening().solve(&[], cancel)?.win_chance())
    }

    /// Only the opening's win chance and mean hp left.
    pub(crate) fn opening_alone(matchup: &Matchup, cancel: &Cancel) -> Result<(f64, f64), Unsolved> {
        let unsolved = Self::unsolved(matchup, None).forgetting().fitting(2)?;
        let solution = unsolved.reached_from_opening().solve(&[Objective::HpLeft], cancel)?;
        Ok((solution.win_chance(), solution.mean_hp_left()))
    }

    pub(crate) fn size_of(matchup: &Matchup) -> Size {
        Self::unsolved(matchup, None).layout.grid.size()
    }

    /// What its tables take.
    pub(crate) fn bytes(&self) -> usize {
        self.tables.iter().filter_map(OnceLock::get).map(|table| size_of_val(table.as_slice())).sum()
    }

    /// The fight that was solved.
    pub fn matchup(&self) -> &Matchup {
        &self.matchup
    }

    /// How many positions it has.
    pub fn positions(&self) -> u64 {
        self.layout.grid.size().positions()
    }

    /// The chance to win, before the monster has shown its first move.
    pub fn win_chance(&self) -> f64 {
        without_noise(self.at_opening(Objective::WinChance))
    }

    /// The most hp that the witcher can have left, on average, without giving up any win chance. A loss counts as 0.
    pub fn mean_hp_left(&self) -> f64 {
        self.at_opening(Objective::HpLeft)
    }

    /// The chance to win from a position, or `None` if this fight cannot reach it.
    pub fn win_chance_at(&self, position: Position) -> Option<f64> {
        match (position.witcher_hp, position.monster_hp) {
            (_, 0) => Some(1.0),
            (0, _) => Some(0.0),
            _ => self.win_chances(position).into_iter().map(|(_, win)| win).reduce(f64::max),
        }
    }

    /// What each action that can be taken is worth. It is empty if this fight cannot reach the position.
    pub fn advise(&self, position: Position) -> Vec<Advice> {
        let objectives = self.win_chances(position).into_iter().zip(self.worths(Objective::FewestTurns, position));
        objectives.map(|((action, win), (_, turns))| Advice { action, win, turns: -turns }).collect()
    }

    /// The action that wins most often. Against a monster that shows two moves, a tie goes to the one that keeps the
    /// most hp. Any tie that is left goes to the one that ends the fight soonest.
    pub fn best_action(&self, position: Position) -> Option<Action> {
        let mut best = tied_for_best(self.win_chances(position), Objective::WinChance, |&(_, win)| win);
        for &objective in self.tie_breaks() {
            let mut worths = self.worths(objective, position);
            worths.retain(|(action, _)| best.iter().any(|(kept, _)| kept == action));
            best = tied_for_best(worths, objective, |&(_, worth)| worth);
        }
        best.first().map(|&(action, _)| action)
    }

    /// The best action, if the win chance alone decides. Actions that do exactly the same are no tie.
    pub(super) fn clear_best(&self, position: Position) -> Option<Action> {
        let (wins, stance) = (self.win_chances(position), self.layout.model.stances.get_index_of(&position.stance)?);
        let choices = self.layout.model.choices(stance).iter().zip(wins).collect();
        let mut tied =
            tied_for_best(choices, Objective::WinChance, |&(_, (_, win))| win).into_iter().map(|(choice, _)| choice);
        let first = tied.next()?;
        tied.all(|other| self.layout.model.edges(other) == self.layout.model.edges(first)).then_some(first.action)
    }

    /// The win chance after each action. It is empty if this fight cannot reach the position.
    pub(crate) fn win_chances(&self, position: Position) -> Vec<(Action, f64)> {
        self.worths(Objective::WinChance, position)
            .into_iter()
            .map(|(action, win)| (action, without_noise(win)))
            .collect()
    }

    pub(crate) fn hps_left(&self, position: Position) -> Vec<(Action, f64)> {
        self.worths(Objective::HpLeft, position)
    }

    fn unsolved(matchup: &Matchup, reflex: Option<Reflex>) -> Self {
        Self { matchup: matchup.clone(), layout: Layout::of(matchup, reflex), tables: Default::default() }
    }

    fn forgetting(self) -> Self {
        Self { layout: self.layout.forgetting(), ..self }
    }

    fn fitting(self, objectives: usize) -> Result<Self, Unsolved> {
        self.layout.check_size(objectives).map(|()| self)
    }

    fn reached_from_opening(mut self) -> Self {
        let (witcher_hp, monster_hp) = self.opening_hps();
        self.layout.narrow(witcher_hp, monster_hp, self.layout.order.task_of_pending(0));
        self
    }

    pub(super) fn opening_hps(&self) -> (u32, u32) {
        (self.matchup.witcher().starting_hp(), self.matchup.monster().stats.get(Stat::Hp))
    }

    fn solve(mut self, others: &[Objective], cancel: &Cancel) -> Result<Self, Unsolved> {
        self.keep(others, cancel).map(|()| self)
    }

    fn keep(&mut self, others: &[Objective], cancel: &Cancel) -> Result<(), Unsolved> {
        let objectives = [Objective::WinChance].iter().chain(others);
        for (&objective, table) in objectives.zip(fill(&self.layout, others, cancel)?) {
            self.tables[objective as usize] = table.into();
        }
        Ok(())
    }

    fn table(&self, objective: Objective) -> &Table {
        self.tables[objective as usize].get_or_init(|| {
            let others = if objective == Objective::FewestTurnsKeepingHp { self.tie_breaks() } else { &[objective] };
            fill(&self.layout, others, &Cancel::new()).expect("nobody can cancel it").remove(others.len())
        })
    }

    /// The figures that decide between equal win chances, in order. Where a fight can stall, keeping hp alone could mean
    /// waiting for ever.
    fn tie_breaks(&self) -> &'static [Objective] {
        match (self.matchup.shows_two(), self.layout.order.loops.is_empty()) {
            (false, _) => &[Objective::FewestTurns],
            (true, true) => &[Objective::HpLeft],
            (true, false) => &[Objective::HpLeft, Objective::FewestTurnsKeepingHp],
        }
    }

    fn all_objectives(&self) -> Vec<Objective> {
        [Objective::HpLeft].iter().chain(self.tie_breaks()).copied().dedup().collect()
    }

    fn at_opening(&self, objective: Objective) -> f64 {
        let (witcher_hp, monster_hp) = self.opening_hps();
        let cell = self.layout.cell(witcher_hp, monster_hp, 0);
        self.table(objective)[cell.expect("the grid ends at the opening")]
    }

    fn worths(&self, objective: Objective, position: Position) -> Vec<(Action, f64)> {
        let choices = self
            .layout
            .model
            .stances
            .get_index_of(&position.stance)
            .map_or(&[][..], |it| self.layout.model.choices(it));
        let worths = choices.iter().map(|choice| Some((choice.action, self.worth(objective, choice, position)?)));
        worths.collect::<Option<_>>().unwrap_or_default()
    }

    fn worth(&self, objective: Objective, choice: &Choice, position: Position) -> Option<f64> {
        let (table, mut sum) = (self.table(objective), objective.of_a_turn());
        for edge in self.layout.model.edges(choice) {
            let share = edge.chance / f64::from(edge.high - edge.low + 1);
            for dealt in edge.low..=edge.high {
                let monster_hp = position.monster_hp.saturating_sub(self.matchup.stopped(position.monster_hp, dealt));
                let witcher_hp = position.witcher_hp.saturating_sub(edge.taken);
                sum += share
                    * match monster_hp {
                        0 => objective.of_victory(position.witcher_hp),
                        _ => table[self.layout.cell(witcher_hp, monster_hp, edge.pending)?],
                    };
            }
        }
        Some(sum)
    }
}

/// Keeps the order, so that the lower key decides between equals and rounding never does.
fn tied_for_best<T>(mut all: Vec<T>, objective: Objective, worth: impl Fn(&T) -> f64) -> Vec<T> {
    let best = all.iter().map(&worth).fold(f64::MIN, f64::max);
    all.retain(|it| worth(it) >= best - objective.tie());
    all
}

/// A chance within rounding error of a certainty is that certainty.
fn without_noise(chance: f64) -> f64 {
    if (chance - chance.round()).abs() < 1e-12 { chance.round().abs() } else { chance }
}
