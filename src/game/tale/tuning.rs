//! What an author needs in order to tune a room or a fight, and the things that are probably mistakes.

use itertools::Itertools;
use strum::IntoStaticStr;

use crate::content::Content;
use crate::formats::tale::Tale;
use crate::formats::words;
use crate::game::puzzles::level_by_tricks;
use crate::game::{Goal, SolvedRoom, SolverCache, ideas};
use crate::rules::duel::{Action, Matchup, Reflex};
use crate::rules::escape::{Minute, Plan, Rule};
use crate::solve::duel::Solution;
use crate::solve::escape::Difficulty;
use crate::solve::{Cancel, Unsolved};

/// Best play wins a fight seldom below the first chance, and one move wins it always above the second.
const SELDOM: f64 = 0.3;
const ALWAYS: f64 = 0.995;
/// The stock tricks are not followed through a room that takes longer.
const LONGEST_GRADED: Minute = Minute(200);

pub struct RoomReport {
    pub solved: SolvedRoom,
    /// As a `plan` puzzle's. A room with no known par has none.
    pub level: Option<Difficulty>,
    /// Without any one of these, the par would be the same.
    pub idle_rules: Vec<Rule>,
}

#[derive(Debug, Clone, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Warning {
    SeldomWon(f64),
    OneMoveWins(Action),
    /// With the move's id.
    DeadMove(String),
    IdleRule(Rule),
    UnknownLanguage(String),
}

impl RoomReport {
    pub fn of(solved: SolvedRoom, cancel: &Cancel) -> Result<Self, Unsolved> {
        let (room, mut idle_rules) = (solved.room, Vec::new());
        // A par that is not proved best may only have missed what a rule allows.
        let is_proved = solved.is_par_best_possible();
        for rule in room.rules().in_force().iter().filter(|&rule| is_proved && rule != Rule::Right) {
            let Ok(without) = room.with_rules(room.rules().without(rule)) else { continue };
            idle_rules.extend((SolvedRoom::solved(solved.source, without, cancel)?.par == solved.par).then_some(rule));
        }
        let level = solved.par.filter(|&par| par <= LONGEST_GRADED).map(|par| {
            let by_ideas = Plan::new(room, solved.par_plan.clone()).map_or(0, |plan| ideas(&plan)).clamp(2, 4) + 1;
            Difficulty::ALL[level_by_tricks(room, Goal::Par(par)).unwrap_or(by_ideas) as usize - 1]
        });
        Ok(Self { solved, level, idle_rules })
    }
}

impl Warning {
    pub fn about_fight(matchup: &Matchup, cache: &SolverCache) -> Result<Vec<Self>, Unsolved> {
        let (win, monster) = (cache.win_chance(matchup)?, matchup.monster());
        let mut warnings = Vec::from_iter((win < SELDOM).then_some(Self::SeldomWon(win)));
        if win >= ALWAYS {
            for (reflex, action) in [(Reflex::Attack, Action::Attack), (Reflex::Igni, Action::Igni)] {
                if Solution::chance_alone(matchup, Some(reflex), cache.cancel())? >= ALWAYS {
                    warnings.push(Self::OneMoveWins(action));
                    break;
                }
            }
        }
        warnings.extend(monster.dead_moves().into_iter().map(|index| Self::DeadMove(monster.get(index).id.clone())));
        Ok(warnings)
    }

    pub fn about_languages(tale: &Tale, content: Content) -> Vec<Self> {
        let known = content.file("tales/languages.txt").lines().skip(1).flat_map(str::split_whitespace).collect_vec();
        let unknown = tale.language_tags().into_iter().filter(|tag| !known.contains(&words::primary(tag)));
        unknown.map(|tag| Self::UnknownLanguage(tag.to_owned())).collect()
    }
}
