//! One attempt at a monster: the fight, its own dice and its log.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Chapter, Event, Refusal, Reward, Stars};
use crate::rules::duel::{Action, Fight, Level, Loadout, Matchup, Monster, Outcome, Stats, Turn, Witcher};
use crate::rules::{Dice, Seed, Stream};
use crate::solve::Cancel;
use crate::solve::duel::{Grade, Review, Solution};

/// Older turns are dropped, so that a fight that never ends cannot grow the save.
const LOGGED_TURNS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contract {
    Chapter(Chapter),
    /// Edited stats or the player's own monster. It earns nothing.
    Custom {
        witcher: Stats,
        monster: Monster,
        level: Level,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    contract: Contract,
    /// Kept so that changing gear before the first turn rerolls nothing.
    seed: u64,
    dice: Dice,
    fight: Fight,
    turns: Vec<Turn>,
    dropped_turns: u32,
    practice: bool,
    advised: bool,
    stars: Stars,
    pub(super) rewards: Vec<Reward>,
}

impl Contract {
    pub fn matchup(&self, gear: Loadout) -> Result<Matchup, Refusal> {
        let (stats, monster, level) = match self {
            Self::Chapter(chapter) => (Stats::WITCHER, chapter.monster(), Level::Three),
            Self::Custom { witcher, monster, level } => (*witcher, monster, *level),
        };
        Matchup::new(Witcher::new(stats, gear), monster.clone(), level).map_err(|_| Refusal::BadMonster)
    }
}

impl Bout {
    pub(super) fn new(contract: Contract, gear: Loadout, seed: u64) -> Result<Self, Refusal> {
        let mut dice = Seed(seed).dice(Stream::Duels);
        let fight = Fight::new(contract.matchup(gear)?, &mut dice);
        let (turns, rewards) = (Vec::new(), Vec::new());
        Ok(Self {
            contract,
            seed,
            dice,
            fight,
            turns,
            dropped_turns: 0,
            practice: false,
            advised: false,
            stars: Stars::NONE,
            rewards,
        })
    }

    pub fn contract(&self) -> &Contract {
        &self.contract
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The number, from 1, of a logged turn.
    pub fn turn_number(&self, index: usize) -> usize {
        self.dropped_turns as usize + index + 1
    }

    pub fn is_untouched(&self) -> bool {
        self.turns.is_empty() && !self.practice && self.fight.outcome().is_none()
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    pub fn was_advised(&self) -> bool {
        self.advised
    }

    /// The chapter whose stars are at stake, if any are.
    pub fn ranked(&self) -> Option<Chapter> {
        match self.contract {
            Contract::Chapter(chapter) if !self.practice => Some(chapter),
            _ => None,
        }
    }

    pub fn stars(&self) -> Stars {
        self.stars
    }

    pub fn rewards(&self) -> &[Reward] {
        &self.rewards
    }

    /// Gear counts from the next fight on, unless this one has not begun.
    pub(super) fn refit(&mut self, gear: Loadout) {
        if self.is_untouched()
            && let Ok(refitted) = Self::new(self.contract.clone(), gear, self.seed)
        {
            *self = Self { advised: self.advised, ..refitted };
        }
    }

    pub(super) fn act(&mut self, action: Action, solution: Option<&Solution>) -> Result<Vec<Event>, Refusal> {
        if self.fight.matchup().level().reflex().is_some() && action != Action::Flee {
            return Err(Refusal::PlaysItself);
        }
        let turn = self.fight.play(action, &mut self.dice).map_err(Refusal::Action)?;
        let events = self.log(Some(turn));
        if self.ranked().is_some() && self.fight.outcome() == Some(Outcome::Won) {
            self.stars = self.grade(solution);
        }
        Ok(events)
    }

    pub(super) fn auto_turn(&mut self) -> Result<Vec<Event>, Refusal> {
        self.fight.allows(Action::Attack).map_err(Refusal::Action)?;
        let reflex = self.fight.matchup().level().reflex().ok_or(Refusal::NoSuchTurn)?;
        let turn = self.fight.play_by_reflex(reflex, &mut self.dice);
        Ok(self.log(turn))
    }

    pub(super) fn take_advice(&mut self) -> Result<(), Refusal> {
        self.fight.allows(Action::Attack).map_err(Refusal::Action)?;
        self.advised = true;
        Ok(())
    }

    pub(super) fn replay(&mut self, index: usize, rng: &mut impl Rng) -> Result<(), Refusal> {
        let turn = self.turns.get(index).ok_or(Refusal::NoSuchTurn)?;
        self.fight = self.fight.resumed_at(turn.before);
        self.turns.truncate(index);
        self.dice = Seed(rng.next_u64()).dice(Stream::Duels);
        (self.practice, self.stars, self.rewards) = (true, Stars::NONE, Vec::new());
        Ok(())
    }

    /// Whether a loaded fight lies within its own bounds.
    pub(super) fn is_possible(&self) -> bool {
        let (fight, now) = (&self.fight, self.fight.position());
        let sound = |turn: &Turn| {
            let moves = [turn.reaction.played, turn.reaction.interrupted];
            [turn.before, turn.after].into_iter().all(|position| fight.could_hold(position))
                && turn.before.witcher_hp.min(turn.before.monster_hp) > 0
                && turn.reaction.damage.checked_add(turn.reaction.riposte).is_some()
                && moves.into_iter().flatten().all(|index| fight.matchup().monster().has(index))
        };
        fight.could_hold(now)
            && (now.monster_hp == 0) == (fight.outcome() == Some(Outcome::Won))
            && (now.witcher_hp == 0) == (fight.outcome() == Some(Outcome::Lost))
            && self.turns.len() <= LOGGED_TURNS
            && self.turns.iter().all(sound)
            && self.turns.last().is_none_or(|turn| turn.after == now)
            && self.contract.matchup(Loadout::default()).is_ok()
    }

    fn log(&mut self, turn: Option<Turn>) -> Vec<Event> {
        self.turns.extend(turn);
        if self.turns.len() > LOGGED_TURNS {
            self.turns.remove(0);
            self.dropped_turns = self.dropped_turns.saturating_add(1);
        }
        turn.map(Event::Turn).into_iter().chain(self.fight.outcome().map(|_| Event::FightEnded)).collect()
    }

    fn grade(&self, solution: Option<&Solution>) -> Stars {
        let review = match solution.filter(|solution| solution.matchup() == self.fight.matchup()) {
            Some(solution) => Review::of(solution, &self.turns),
            None => {
                Solution::best(self.fight.matchup(), &Cancel::new()).ok().and_then(|it| Review::of(&it, &self.turns))
            }
        };
        let worst = review.map_or(Some(Grade::Blunder), |review| review.worst());
        Stars::for_meeting([true, worst < Some(Grade::Blunder), worst < Some(Grade::Mistake) && !self.advised])
    }
}
