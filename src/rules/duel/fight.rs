//! A fight in progress.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Action, Fighter, LONGEST_STREAK, Landing, Matchup, MoveIndex, Reaction, Reflex, Stance, Stat, Unavailable,
};
use crate::rules::{below, between};

/// How a fight ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// The monster has no hp left.
    Won,
    /// The witcher has no hp left.
    Lost,
    /// The witcher left.
    Fled,
    /// The fight was automatic and nobody could ever be hurt.
    Stalemate,
}

/// What Dandelion's five lines are about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Verse {
    OnFire,
    LieDown,
    DaysOff,
    Cowards,
    ThreeNeeds,
}

impl Verse {
    /// Every line, in order.
    pub const ALL: [Self; 5] = [Self::OnFire, Self::LieDown, Self::DaysOff, Self::Cowards, Self::ThreeNeeds];
}

/// Where a fight stands when the witcher is to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// The witcher's hp.
    pub witcher_hp: u32,
    /// The monster's hp.
    pub monster_hp: u32,
    pub(crate) stance: Stance,
}

impl Position {
    /// The witcher's stamina. The classic duel never spends it.
    pub fn stamina(&self) -> u8 {
        self.stance.stamina
    }

    /// The move that the monster shows, on a contract.
    pub fn intent(&self) -> Option<MoveIndex> {
        self.stance.intent
    }
}

/// What happened in one turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// Where the fight stood.
    pub before: Position,
    /// What the witcher did.
    pub action: Action,

    /// How that met the monster.
    pub landing: Landing,
    /// The damage as rolled, also when less hp was left.
    pub dealt: u32,
    /// What Dandelion said.
    pub verse: Option<Verse>,
    /// What the monster did.
    pub reaction: Reaction,
    /// Where the fight then stood.
    pub after: Position,
}

/// A fight: a matchup and where it stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    matchup: Matchup,
    witcher: Fighter,
    monster: Fighter,
    stance: Stance,
    outcome: Option<Outcome>,
}

impl Fight {
    /// Starts a fight. On a contract the monster picks its first move.
    pub fn new(matchup: Matchup, rng: &mut impl Rng) -> Self {
        let mut witcher = Fighter::new("Witcher", matchup.witcher().stats);
        witcher.change_hp(matchup.witcher().wounds);
        let monster = Fighter::new(&matchup.monster().name, matchup.monster().stats);
        let stance = matchup.stances(matchup.opening(), matchup.monster().mood(monster.hp())).draw(rng);
        Self { matchup, witcher, monster, stance, outcome: None }
    }

    /// Plays one turn.
    pub fn play(&mut self, action: Action, rng: &mut impl Rng) -> Result<Turn, Unavailable> {
        self.allows(action)?;
        let before = self.position();
        let strike = self.matchup.strikes(self.stance, action).draw(rng);
        let dealt = self.matchup.stopped(before.monster_hp, between(rng, strike.low, strike.high));
        let verse = (action == Action::Listen).then(|| Verse::ALL[below(rng, Verse::ALL.len())]);
        self.monster.change_hp(dealt);
        let mut reaction = Reaction::default();
        if action == Action::Flee {
            self.outcome = Some(Outcome::Fled);
        } else if self.monster.hp() == 0 {
            self.outcome = Some(Outcome::Won);
        } else {
            let pending;
            (reaction, pending) = self.matchup.reactions(self.stance, action, strike.landing).draw(rng);
            self.witcher.change_hp(reaction.taken());
            self.stance = self.matchup.stances(pending, self.matchup.monster().mood(self.monster.hp())).draw(rng);
            self.outcome = (self.witcher.hp() == 0).then_some(Outcome::Lost);
        }
        let after = self.position();
        Ok(Turn { before, action, landing: strike.landing, dealt, verse, reaction, after })
    }

    /// Plays one turn by reflex. Returns `None` once the fight is over, also by stalemate.
    pub fn play_by_reflex(&mut self, reflex: Reflex, rng: &mut impl Rng) -> Option<Turn> {
        self.end_if_stalemate(Some(reflex));
        self.play(reflex.choose(self.allows(Action::Igni).is_ok()), rng).ok()
    }

    /// Ends the fight if nobody can ever be hurt under this reflex or, with `None`, whatever the witcher does.
    pub fn end_if_stalemate(&mut self, reflex: Option<Reflex>) {
        if self.outcome.is_none() && !self.can_draw_blood(reflex) {
            self.outcome = Some(Outcome::Stalemate);
        }
    }

    /// Whether an action can be taken now, or why not.
    pub fn allows(&self, action: Action) -> Result<(), Unavailable> {
        if self.outcome.is_some() { Err(Unavailable::Over) } else { self.matchup.allows(self.stance, action) }
    }

    /// Who is fighting.
    pub fn matchup(&self) -> &Matchup {
        &self.matchup
    }

    /// The witcher now.
    pub fn witcher(&self) -> &Fighter {
        &self.witcher
    }

    /// The monster now.
    pub fn monster(&self) -> &Fighter {
        &self.monster
    }

    /// Where the fight stands.
    pub fn position(&self) -> Position {
        Position { witcher_hp: self.witcher.hp(), monster_hp: self.monster.hp(), stance: self.stance }
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The same fight, taken up again at one of its positions.
    pub(crate) fn resumed_at(&self, position: Position) -> Self {
        let wounded = |name: &str, stats, hp| {
            let mut fighter = Fighter::new(name, stats);
            fighter.change_hp(fighter.hp().saturating_sub(hp));
            fighter
        };
        Self {
            witcher: wounded("Witcher", self.matchup.witcher().stats, position.witcher_hp),
            monster: wounded(&self.matchup.monster().name, self.matchup.monster().stats, position.monster_hp),
            stance: position.stance,
            outcome: None,
            matchup: self.matchup.clone(),
        }
    }

    /// The same fight under a matchup that differs only in its names.
    pub(crate) fn renamed(&self, matchup: &Matchup) -> Self {
        Self { outcome: self.outcome, ..Self { matchup: matchup.clone(), ..self.clone() }.resumed_at(self.position()) }
    }

    /// Whether a position lies within this fight's bounds.
    pub(crate) fn could_hold(&self, position: Position) -> bool {
        let (witcher, monster) = (self.matchup.witcher(), self.matchup.monster());
        position.witcher_hp <= witcher.stats.get(Stat::Hp)
            && position.monster_hp <= monster.stats.get(Stat::Hp)
            && position.stamina() <= witcher.stamina
            && position.stance.streak <= LONGEST_STREAK
            && position.stance.trap <= self.matchup.yrden_attacks()
            && [position.stance.intent, position.stance.next].into_iter().flatten().all(|index| monster.has(index))
            && position.stance.next.is_some() == (self.matchup.shows_two() && position.stance.intent.is_some())
    }

    fn can_draw_blood(&self, reflex: Option<Reflex>) -> bool {
        let (matchup, mood) = (&self.matchup, self.matchup.monster().mood(self.monster.hp()));
        let mut seen = vec![self.stance];
        let mut next = 0;
        while let Some(&stance) = seen.get(next) {
            next += 1;
            for action in matchup.actions(stance, reflex).filter(|&action| action != Action::Flee) {
                for strike in matchup.strikes(stance, action).outcomes() {
                    if strike.high > 0 {
                        return true;
                    }
                    for (reaction, pending) in matchup.reactions(stance, action, strike.landing).outcomes() {
                        if reaction.taken() > 0 {
                            return true;
                        }
                        let fresh: Vec<Stance> =
                            matchup.stances(pending, mood).outcomes().filter(|it| !seen.contains(it)).collect();
                        seen.extend(fresh);
                    }
                }
            }
        }
        false
    }
}
