//! Figures that several screens show, worked out in the background and kept.

use std::collections::HashMap;
use std::sync::Arc;

use crate::game::{Collection, FightOdds, Preparation, Profile, SolverCache};
use crate::rules::duel::Matchup;
use crate::solve::duel::Solution;
use crate::text::{Text, t};
use crate::ui::jobs::{Job, Task};

const KEPT_ODDS: usize = 512;

/// A whole solution takes megabytes, so only the current fight's is kept.
#[derive(Default)]
pub struct BackgroundOdds {
    fight: Option<(Matchup, Task<Arc<Solution>>)>,
    /// It is only asked for if the current fight is too large to solve whole.
    at_the_start: Option<Task<f64>>,
    fight_odds: HashMap<Matchup, Task<FightOdds>>,
}

impl BackgroundOdds {
    pub fn solve(&mut self, matchup: &Matchup, cache: &SolverCache, jobs: &mut Vec<Job>) {
        if self.solving(matchup).is_none() {
            self.want(&[], cache, jobs);
            let own = matchup.clone();
            self.fight = Some((matchup.clone(), Task::start(jobs, cache, move |cache| cache.solution(&own))));
            self.at_the_start = None;
        } else if self.at_the_start.is_none()
            && self.solving(matchup).is_some_and(|it| matches!(it.result(), Some(Err(_))))
        {
            let own = matchup.clone();
            self.at_the_start = Some(Task::start(jobs, cache, move |cache| cache.win_chance(&own)));
        }
    }

    pub fn chance_at_the_start(&self) -> Option<f64> {
        self.at_the_start.as_ref()?.answer().copied()
    }

    pub fn solving(&self, matchup: &Matchup) -> Option<&Task<Arc<Solution>>> {
        self.fight.as_ref().filter(|(solved, _)| solved == matchup).map(|(_, task)| task)
    }

    pub fn solution(&self, matchup: &Matchup) -> Option<&Arc<Solution>> {
        self.solving(matchup)?.answer()
    }

    /// Asks for the odds of these fights, in this order, and gives up on any others that are not finished.
    pub fn want(&mut self, wanted: &[&Matchup], cache: &SolverCache, jobs: &mut Vec<Job>) {
        let has_room = self.fight_odds.len() < KEPT_ODDS;
        self.fight_odds.retain(|matchup, task| has_room && task.result().is_some() || wanted.contains(&matchup));
        for &matchup in wanted {
            if !self.fight_odds.contains_key(matchup) {
                let own = matchup.clone();
                self.fight_odds.insert(matchup.clone(), Task::start(jobs, cache, move |cache| cache.fight_odds(&own)));
            }
        }
    }

    pub fn fight_odds(&self, matchup: &Matchup) -> Option<FightOdds> {
        self.fight_odds.get(matchup)?.answer().copied()
    }

    /// The win chance in words, or a sign that it is on its way or out of reach.
    pub fn percent(&self, matchup: &Matchup, text: Text) -> String {
        match self.fight_odds.get(matchup).and_then(Task::result) {
            Some(Ok(outlook)) => text.percent(outlook.win, 1),
            Some(Err(_)) => t!(text, "odds-unknown"),
            None => "…".to_owned(),
        }
    }
}

/// What is worth doing before the next fight, with the collection and the fight that it was worked out for.
#[derive(Default)]
pub struct BackgroundPreparation(Option<(Collection, Option<Matchup>, Task<Preparation>)>);

impl BackgroundPreparation {
    pub fn update(&mut self, profile: &Profile, cache: &SolverCache, jobs: &mut Vec<Job>) {
        if self.task(profile).is_none() {
            let own = profile.clone();
            let task = Task::start(jobs, cache, move |cache| own.preparation(cache));
            self.0 = Some((profile.collection().clone(), profile.coming_matchup(profile.chosen_gear()), task));
        }
    }

    /// Packs on the shelf need no solver.
    pub fn get(&self, profile: &Profile) -> Option<Preparation> {
        match profile.collection().unopened() {
            0 => self.task(profile)?.answer().copied(),
            packs => Some(Preparation::OpenPacks(packs)),
        }
    }

    fn task(&self, profile: &Profile) -> Option<&Task<Preparation>> {
        let (collection, matchup, task) = self.0.as_ref()?;
        (collection.has_the_means_of(profile.collection()) && *matchup == profile.coming_matchup(profile.chosen_gear()))
            .then_some(task)
    }
}
