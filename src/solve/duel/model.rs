//! A matchup's turn, flattened into numbered states and weighted edges.

use std::ops::Range;

use crate::rules::duel::{Action, Matchup, Mood, Poise, Reflex, Stance};

/// Where an edge leads when it changes someone's hp. The monster's loss is uniform from `low` to `high`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Target {
    pub taken: u32,
    pub low: u32,
    pub high: u32,
    pub poise: usize,
}

/// One action in one stance. Fleeing has no edges.
pub(super) struct Choice {
    pub action: Action,
    /// Edges to lower hp, as a chance and an index into the targets.
    pub exits: Vec<(f64, usize)>,
    /// Edges that change no hp, as a chance and an index into the poises.
    pub stays: Vec<(f64, usize)>,
}

pub(super) struct Model {
    /// The opening poise is the first.
    pub poises: Vec<Poise>,
    pub stances: Vec<Stance>,
    pub targets: Vec<Target>,
    pub choices: Vec<Choice>,
    /// Each stance's run of choices.
    pub choices_of: Vec<Range<usize>>,
    /// By mood and then poise: the stances it leads to, with their chances.
    shown: [Vec<Vec<(f64, usize)>>; 2],
}

impl Model {
    /// Explores what can be reached under a reflex or, with `None`, under any play.
    pub fn of(matchup: &Matchup, reflex: Option<Reflex>) -> Self {
        let mut model = Self {
            poises: vec![matchup.opening()],
            stances: Vec::new(),
            targets: Vec::new(),
            choices: Vec::new(),
            choices_of: Vec::new(),
            shown: Default::default(),
        };
        while let Some(&poise) = model.poises.get(model.shown[0].len()) {
            // A monster that never rages must not be asked for its enraged moves: it may have none.
            for (table, mood) in model.shown.iter_mut().zip([Mood::Calm, matchup.monster().mood(1)]) {
                let stances = matchup.stances(poise, mood);
                table.push(
                    stances.chances().map(|(chance, stance)| (chance, index_of(&mut model.stances, stance))).collect(),
                );
            }
            while let Some(&stance) = model.stances.get(model.choices_of.len()) {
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

    fn add_choice(&mut self, matchup: &Matchup, stance: Stance, action: Action) {
        let mut choice = Choice { action, exits: Vec::new(), stays: Vec::new() };
        for (lands, strike) in matchup.strikes(stance, action).chances().filter(|_| action != Action::Flee) {
            for (answers, (reaction, poise)) in matchup.answers(stance, action, strike.landing).chances() {
                let poise = index_of(&mut self.poises, poise);
                if strike.high == 0 && reaction.taken() == 0 {
                    choice.stays.push((lands * answers, poise));
                } else {
                    let target = Target { taken: reaction.taken(), low: strike.low, high: strike.high, poise };
                    choice.exits.push((lands * answers, index_of(&mut self.targets, target)));
                }
            }
        }
        self.choices.push(choice);
    }
}

impl Choice {
    pub fn can_stay(&self) -> bool {
        !self.stays.is_empty()
    }
}

fn index_of<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().position(|other| *other == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}
