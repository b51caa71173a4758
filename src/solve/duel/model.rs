//! A matchup's turn, flattened into numbered stances and weighted edges.

use std::collections::BTreeMap;
use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::rules::duel::{Action, Matchup, Mood, PendingStance, Position, Reflex, Stance, Stat};

pub type Numbered<T> = IndexSet<T, FxBuildHasher>;

/// One way a choice can go. The monster loses from `low` to `high`, uniformly. Only if it lives is `taken` lost.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Edge {
    pub chance: f64,
    pub low: u32,
    pub high: u32,
    pub taken: u32,
    /// An index into the pending stances.
    pub pending: usize,
}

/// One action in one stance. Fleeing has no edges.
pub struct Choice {
    pub action: Action,
    pub(super) edges: Range<usize>,
}

pub struct Model {
    /// The opening is the first.
    pub pending: Numbered<PendingStance>,
    pub stances: Numbered<Stance>,
    pub(super) edges: Vec<Edge>,
    pub(super) choices: Vec<Choice>,
    /// Each stance's run of choices.
    pub(super) choices_of: Vec<Range<usize>>,
    /// By mood and then pending stance: the stances it leads to, with their chances.
    shown: [Vec<Vec<(f64, usize)>>; 2],
}

impl Model {
    /// Explores what can be reached under a reflex or, with `None`, under any play.
    pub fn of(matchup: &Matchup, reflex: Option<Reflex>) -> Self {
        let mut model = Self {
            pending: Numbered::from_iter([matchup.opening()]),
            stances: Numbered::default(),
            edges: Vec::new(),
            choices: Vec::new(),
            choices_of: Vec::new(),
            shown: Default::default(),
        };
        // A monster that never rages must not be asked for its enraged moves: it may have none.
        let moods = [Mood::Calm, matchup.monster().mood(1)];
        while let Some(&pending) = model.pending.get_index(model.shown[0].len()) {
            for (table, mood) in model.shown.iter_mut().zip(moods) {
                let stances = matchup.stances(pending, mood);
                table.push(stances.chances().map(|(chance, it)| (chance, model.stances.insert_full(it).0)).collect());
            }
            while let Some(&stance) = model.stances.get_index(model.choices_of.len()) {
                let start = model.choices.len();
                for action in matchup.actions(stance, reflex) {
                    model.add_choice(matchup, stance, action);
                }
                model.choices_of.push(start..model.choices.len());
            }
        }
        model
    }

    pub fn shown(&self, mood: Mood) -> &[Vec<(f64, usize)>] {
        &self.shown[mood as usize]
    }

    pub fn choices(&self, stance: usize) -> &[Choice] {
        &self.choices[self.choices_of[stance].clone()]
    }

    pub fn edges(&self, choice: &Choice) -> &[Edge] {
        &self.edges[choice.edges.clone()]
    }

    pub fn position(&self, witcher_hp: u32, monster_hp: u32, stance: usize) -> Position {
        Position { witcher_hp, monster_hp, stance: self.stances[stance] }
    }

    fn add_choice(&mut self, matchup: &Matchup, stance: Stance, action: Action) {
        let start = self.edges.len();
        if action != Action::Flee {
            for (lands, strike) in matchup.strikes(stance, action).chances() {
                for (answers, (reaction, pending)) in matchup.reactions(stance, action, strike.landing).chances() {
                    self.edges.push(Edge {
                        chance: lands * answers,
                        low: strike.low,
                        high: strike.high,
                        taken: reaction.taken(),
                        pending: self.pending.insert_full(pending).0,
                    });
                }
            }
        }
        self.choices.push(Choice { action, edges: start..self.edges.len() });
    }
}

/// Whether two fights offer the same choices, with the same chances of the same results, in every stance.
pub(crate) fn plays_alike(one: &Matchup, other: &Matchup) -> bool {
    let describe = |matchup: &Matchup| {
        let model = Model::of(matchup, None);
        // Two ways to the same result count as one. Chances are compared in billionths.
        let results = |choice: &Choice| {
            let mut results = BTreeMap::new();
            for edge in model.edges(choice) {
                *results.entry((edge.low, edge.high, edge.taken, edge.pending)).or_insert(0.0) += edge.chance;
            }
            Vec::from_iter(results.into_iter().map(|(result, chance)| (result, (chance * 1e9).round() as u64)))
        };
        let choices = Vec::from_iter(model.choices.iter().map(|choice| (choice.action, results(choice))));
        (matchup.witcher().starting_hp(), matchup.monster().stats.get(Stat::Hp), choices, model.shown)
    };
    one == other || describe(one) == describe(other)
}

impl Edge {
    pub(super) fn hurts_nobody(&self) -> bool {
        self.high == 0 && self.taken == 0
    }
}
