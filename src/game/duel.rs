//! One attempt at a monster: the fight, its own dice and its log.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Event, Flaw, Refusal, Reward, SolverCache, Stars};
use crate::content::{CharmId, Content, MonsterId, PowerId, SchoolId, TraitId};
use crate::formats::tale::Portrait;
use crate::game::{FightCommand, Progress};
use crate::rules::duel::{Action, Fight, Level, Loadout, Matchup, Monster, Outcome, Signs, Stat, Stats, Turn, Witcher};
use crate::rules::{Dice, Seed, Stream, is_default};
use crate::solve::Unsolved;
use crate::solve::duel::{Grade, Review};

/// Older turns are dropped, so that a fight that never ends cannot grow the save.
const LOGGED_TURNS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Listed(MonsterId),
    /// Edited stats or the player's own monster. It earns nothing.
    Custom {
        witcher: Stats,
        monster: Monster,
        level: Level,
    },
    /// A hunt's monster, whose numbers the hunt sets.
    Hunted {
        species: MonsterId,
        marked: Option<TraitId>,
    },
    /// A tale's monster, which its chapter sets.
    Told,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    opponent: Opponent,
    gear: Loadout,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) appearance: Appearance,
    /// It is a puzzle's fight.
    #[serde(default, skip_serializing_if = "is_default")]
    is_staged: bool,
}

/// What went into a hunt's matchup, or what a tale's monster looks like. It is only for show.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appearance {
    pub school: Option<SchoolId>,
    pub charms: Vec<CharmId>,
    /// Those that are awake.
    pub powers: Vec<PowerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<Box<Portrait>>,
}

impl Opponent {
    /// A player's own monster meets signs only if it shows two moves, so that older files keep their odds.
    pub fn matchup(&self, gear: Loadout, signs: Signs, content: Content) -> Result<Matchup, Refusal> {
        let (stats, monster, level) = match self {
            Self::Listed(id) => {
                (Stats::WITCHER, content.species(id.as_str()).ok_or(Refusal::BadMonster)?.monster(), Level::Three)
            }
            Self::Custom { witcher, monster, level } => (*witcher, monster, *level),
            Self::Hunted { .. } | Self::Told => return Err(Refusal::BadMonster),
        };
        let witcher = Witcher::new(stats, gear).knowing(signs.iter().filter(|_| monster.shows_two));
        Matchup::new(witcher, monster.clone(), level).map_err(|_| Refusal::BadMonster)
    }
}

impl Duel {
    pub(super) fn new(opponent: Opponent, matchup: Matchup, gear: Loadout, seed: u64) -> Self {
        let mut dice = Seed(seed).dice(Stream::Duels);
        Self {
            opponent,
            gear,
            seed,
            fight: Fight::new(matchup, &mut dice),
            dice,
            turns: Vec::new(),
            dropped_turns: 0,
            practice: false,
            advised: false,
            stars: Stars::NONE,
            rewards: Vec::new(),
            appearance: Appearance::default(),
            is_staged: false,
        }
    }

    /// A fight that begins half way through, for a puzzle. Nothing is at stake in it.
    pub(super) fn staged(opponent: Opponent, gear: Loadout, appearance: Appearance, fight: Fight, dice: Dice) -> Self {
        let fresh = Self::new(opponent, fight.matchup().clone(), gear, 0);
        Self { fight, dice, appearance, is_staged: true, ..fresh }
    }

    /// The same attempt, with the names and the picture of a new draft of its fight.
    pub(super) fn retold_as(self, new: &Self) -> Self {
        Self { fight: self.fight.renamed(new.fight.matchup()), appearance: new.appearance.clone(), ..self }
    }

    pub fn opponent(&self) -> &Opponent {
        &self.opponent
    }

    /// What the witcher wears in this fight.
    pub fn gear(&self) -> Loadout {
        self.gear
    }

    pub fn appearance(&self) -> &Appearance {
        &self.appearance
    }

    pub fn marked(&self) -> Option<TraitId> {
        if let Opponent::Hunted { marked, .. } = self.opponent { marked } else { None }
    }

    /// Whether turns have been played that starting again would throw away.
    pub fn is_under_way(&self) -> bool {
        !self.turns.is_empty() && self.fight.outcome().is_none()
    }

    /// The actions on offer. Neither a hunt nor a puzzle can be fled.
    pub fn actions(&self) -> impl Iterator<Item = Action> + '_ {
        let can_flee = !self.is_staged && !matches!(self.opponent, Opponent::Hunted { .. });
        self.fight.matchup().offered().filter(move |&action| can_flee || action != Action::Flee)
    }

    pub fn permits(&self, action: Action) -> Result<(), Refusal> {
        self.fight.allows(action).map_err(Refusal::Action)?;
        if !self.actions().any(|offered| offered == action) {
            return Err(Refusal::OneLife);
        }
        if self.fight.matchup().level().reflex().is_some() && action != Action::Flee {
            return Err(Refusal::PlaysItself);
        }
        Ok(())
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

    /// The monster whose stars are at stake, if any are.
    pub fn ranked(&self) -> Option<MonsterId> {
        match self.opponent {
            Opponent::Listed(monster) if !self.practice => Some(monster),
            _ => None,
        }
    }

    pub fn has_stars_at_stake(&self) -> bool {
        matches!(self.opponent, Opponent::Listed(_) | Opponent::Told) && !self.practice
    }

    pub fn stars(&self) -> Stars {
        self.stars
    }

    pub fn rewards(&self) -> &[Reward] {
        &self.rewards
    }

    /// The hp that the monster lacks because it was taken by surprise.
    pub fn surprise(&self, content: Content) -> Option<u32> {
        let Opponent::Listed(id) = self.opponent else { return None };
        let species = content.species(id.as_str())?;
        let (surprise, full) = (species.surprise()?, species.monster().stats.get(Stat::Hp));
        (self.fight.matchup().monster().stats.get(Stat::Hp) + surprise == full).then_some(surprise)
    }

    /// Gear and a surprise count from the next fight on, unless this one has not begun.
    pub(super) fn refit(&mut self, gear: Loadout, progress: &Progress) {
        if self.is_untouched()
            && let Ok(matchup) = progress.matchup(&self.opponent, gear)
        {
            *self = Self { advised: self.advised, ..Self::new(self.opponent.clone(), matchup, gear, self.seed) };
        }
    }

    pub(super) fn play(&mut self, command: FightCommand) -> Result<Vec<Event>, Refusal> {
        let turn = match command {
            FightCommand::Act(action) => {
                self.permits(action)?;
                Some(self.fight.play(action, &mut self.dice).map_err(Refusal::Action)?)
            }
            FightCommand::AutoTurn => {
                self.fight.allows(Action::Attack).map_err(Refusal::Action)?;
                let reflex = self.fight.matchup().level().reflex().ok_or(Refusal::NoSuchTurn)?;
                self.fight.play_by_reflex(reflex, &mut self.dice)
            }
        };
        Ok(self.log(turn))
    }

    pub(super) fn take_advice(&mut self) {
        self.advised |= self.fight.outcome().is_none();
    }

    /// Judges a finished fight, and gives it its stars. In a fight that is too large to solve, no move counts as a mistake.
    pub(super) fn grade(&mut self, cache: &SolverCache) -> Result<Option<Review>, Refusal> {
        if !self.has_stars_at_stake() {
            return Ok(None);
        }
        let review = match cache.solution(self.fight.matchup()) {
            Ok(solution) => Review::strict(&solution, &self.turns),
            Err(Unsolved::Cancelled) => return Err(Refusal::Interrupted),
            Err(_) => None,
        };
        let worst = review.as_ref().and_then(Review::worst);
        self.stars = Stars::for_meeting([
            self.fight.outcome() == Some(Outcome::Won),
            worst < Some(Grade::Blunder),
            worst < Some(Grade::Mistake) && !self.advised,
        ]);
        Ok(review)
    }

    pub(super) fn practise(&mut self, index: usize, rng: &mut impl Rng) -> Result<(), Refusal> {
        let turn = self.turns.get(index).ok_or(Refusal::NoSuchTurn)?;
        self.fight = self.fight.resumed_at(turn.before);
        self.turns.truncate(index);
        self.dice = Seed(rng.next_u64()).dice(Stream::Duels);
        (self.practice, self.stars, self.rewards) = (true, Stars::NONE, Vec::new());
        Ok(())
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        let (fight, now) = (&self.fight, self.fight.position());
        let sound = |turn: &Turn| {
            let moves = [turn.reaction.played, turn.reaction.interrupted];
            [turn.before, turn.after].into_iter().all(|position| fight.could_hold(position))
                && turn.before.witcher_hp.min(turn.before.monster_hp) > 0
                && [turn.reaction.riposte, turn.reaction.strain]
                    .into_iter()
                    .try_fold(turn.reaction.damage, u32::checked_add)
                    .is_some()
                && moves.into_iter().flatten().all(|index| fight.matchup().monster().has(index))
        };
        Flaw::BadPosition.unless(fight.could_hold(now) && self.turns.iter().all(sound))?;
        Flaw::OutcomeDisagrees.unless((now.monster_hp == 0) == (fight.outcome() == Some(Outcome::Won)))?;
        Flaw::OutcomeDisagrees.unless((now.witcher_hp == 0) == (fight.outcome() == Some(Outcome::Lost)))?;
        Flaw::TooLarge.unless(self.turns.len() <= LOGGED_TURNS)?;
        Flaw::LogDisagrees.unless(self.turns.last().is_none_or(|turn| turn.after == now))
    }

    fn log(&mut self, turn: Option<Turn>) -> Vec<Event> {
        self.turns.extend(turn);
        if self.turns.len() > LOGGED_TURNS {
            self.turns.remove(0);
            self.dropped_turns = self.dropped_turns.saturating_add(1);
        }
        turn.map(Event::Turn).into_iter().chain(self.fight.outcome().map(|_| Event::FightEnded)).collect()
    }
}
