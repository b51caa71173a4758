//! The one description of a turn. The fight draws from it and the solver sums over it.
//!
//! A turn has three stages: the witcher strikes; the monster, if it lives, answers; then it shows its next move.

use serde::{Deserialize, Serialize};

use super::{Action, Level, Matchup, Mood, Move, MoveIndex, Reflex, Stat, Unavailable};
use crate::rules::Odds;

/// Guarding rounds what it blocks down to a multiple of this, which keeps the witcher's possible hp values few.
const GUARD_STEP: u32 = 20;
const AIRBORNE_DIVISOR: u32 = 3;

/// Everything but hp that matters when the witcher chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stance {
    pub stamina: u8,
    /// The next attack is a counter.
    pub primed: bool,
    pub intent: Option<MoveIndex>,
}

/// A stance before the monster has shown its next move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Poise {
    pub stamina: u8,
    pub primed: bool,
    pub follow_up: Option<MoveIndex>,
}

/// How the witcher's action met the monster.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Landing {
    /// It was not aimed at the monster.
    None,
    /// An attack that missed.
    Miss,
    /// An attack that landed, or Igni.
    Hit,
    /// An attack that landed for double damage.
    Critical,
}

/// What the monster did about it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reaction {
    /// The move it made, if it made one.
    pub played: Option<MoveIndex>,
    /// The move it was kept from making.
    pub interrupted: Option<MoveIndex>,
    /// The move's damage after guarding.
    pub damage: u32,
    /// What guarding took off.
    pub blocked: u32,
    /// The damage of its riposte.
    pub riposte: u32,
    /// The witcher slipped the move.
    pub dodged: bool,
    /// The move took 1 stamina.
    pub drained: bool,
}

impl Reaction {
    /// All the damage done to the witcher.
    pub fn taken(&self) -> u32 {
        self.damage + self.riposte
    }
}

/// One way the witcher's action can go: damage uniform from `low` to `high`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Strike {
    pub landing: Landing,
    pub low: u32,
    pub high: u32,
}

impl Matchup {
    pub(crate) fn opening(&self) -> Poise {
        Poise { stamina: self.witcher().stamina, primed: false, follow_up: None }
    }

    pub(crate) fn allows(&self, stance: Stance, action: Action) -> Result<(), Unavailable> {
        match action {
            Action::Igni if stance.stamina == 0 => Err(Unavailable::NoStamina),
            Action::Guard if !self.is_contract() => Err(Unavailable::NoGuard),
            _ => Ok(()),
        }
    }

    /// The actions that these rules have at all.
    pub(crate) fn offered(&self) -> impl Iterator<Item = Action> + '_ {
        Action::ALL.into_iter().filter(|&action| action != Action::Guard || self.is_contract())
    }

    /// What may be done in a stance: the reflex's one action or, with `None`, any that is allowed.
    pub(crate) fn actions(&self, stance: Stance, reflex: Option<Reflex>) -> impl Iterator<Item = Action> + '_ {
        let only = reflex.map(|reflex| reflex.choose(self.allows(stance, Action::Igni).is_ok()));
        let is_open =
            move |&action: &Action| self.allows(stance, action).is_ok() && only.is_none_or(|only| only == action);
        Action::ALL.into_iter().filter(is_open)
    }

    /// The first stage.
    pub(crate) fn strikes(&self, stance: Stance, action: Action) -> Odds<Strike> {
        let exactly = |landing, damage| Strike { landing, low: damage, high: damage };
        match action {
            Action::Attack => {
                let (damage, hits, critical) = (self.blow(stance), self.hit_percent(stance), self.witcher().critical);
                Odds::of([
                    (hits * (100 - critical), exactly(Landing::Hit, damage)),
                    (hits * critical, exactly(Landing::Critical, damage * 2)),
                    ((100 - hits) * 100, exactly(Landing::Miss, 0)),
                ])
            }
            Action::Igni => {
                let (low, high) = self.igni();
                Odds::certain(Strike { landing: Landing::Hit, low, high })
            }
            Action::Listen | Action::Flee | Action::Guard => Odds::certain(exactly(Landing::None, 0)),
        }
    }

    /// The second stage, for a monster that is alive and a witcher who has not fled.
    pub(crate) fn answers(&self, stance: Stance, action: Action, landing: Landing) -> Odds<(Reaction, Poise)> {
        let witcher = self.witcher();
        let landed = action == Action::Attack && landing != Landing::Miss;
        let stamina = self.stamina_after(stance, action, landed);
        let poise = Poise { stamina, primed: stance.primed && action != Action::Attack, follow_up: None };
        let reaction = Reaction {
            riposte: if action == Action::Attack { self.riposte(stance) } else { 0 },
            ..Reaction::default()
        };
        if self.level() == Level::One {
            return Odds::certain((reaction, poise));
        }
        if self.shown(stance).is_some_and(|it| it.interruptible)
            && (action == Action::Igni || landed && witcher.stagger)
        {
            return Odds::certain((Reaction { interrupted: stance.intent, ..reaction }, poise));
        }
        let moves = match stance.intent {
            Some(index) => vec![(1, index)],
            None => self.weighted_moves(Mood::Calm).collect(),
        };
        Odds::of(moves.into_iter().flat_map(|(weight, index)| {
            let played = self.monster().get(index);
            let (reaction, poise) =
                (Reaction { played: Some(index), ..reaction }, Poise { follow_up: played.then, ..poise });
            let dodge = if self.threat(played) > 0 { witcher.dodge } else { 0 };
            [
                (weight * (100 - dodge), self.suffer(played, self.guards(action), reaction, poise)),
                (weight * dodge, (Reaction { dodged: true, ..reaction }, poise)),
            ]
        }))
    }

    /// The third stage.
    pub(crate) fn stances(&self, poise: Poise, mood: Mood) -> Odds<Stance> {
        let stance = |intent| Stance { stamina: poise.stamina, primed: poise.primed, intent };
        if !self.is_contract() || self.level() == Level::One {
            Odds::certain(stance(None))
        } else if poise.follow_up.is_some() {
            Odds::certain(stance(poise.follow_up))
        } else {
            Odds::of(self.weighted_moves(mood).map(|(weight, index)| (weight, stance(Some(index)))))
        }
    }

    pub(crate) fn shown(&self, stance: Stance) -> Option<&Move> {
        stance.intent.map(|index| self.monster().get(index))
    }

    /// The damage of an attack that lands.
    pub(crate) fn blow(&self, stance: Stance) -> u32 {
        let witcher = self.witcher();
        let armor = self.shown(stance).map_or(0, |it| it.armor);
        let defense = self.monster().stats.get(Stat::Defense).saturating_add_signed(armor);
        let counter = if stance.primed { witcher.counter } else { 0 };
        (witcher.stats.attack() + counter).saturating_sub(defense - defense * witcher.pierce / 100)
    }

    pub(crate) fn hit_percent(&self, stance: Stance) -> u32 {
        let out_of_reach = self.shown(stance).is_some_and(|it| it.airborne) && !self.witcher().reach;
        self.witcher().accuracy / if out_of_reach { AIRBORNE_DIVISOR } else { 1 }
    }

    pub(crate) fn igni(&self) -> (u32, u32) {
        let witcher = self.witcher();
        let percent = if witcher.scorch { self.monster().fire.max(100) } else { self.monster().fire };
        let (low, high) = witcher.igni_range();
        (low * percent / 100, high * percent / 100)
    }

    pub(crate) fn riposte(&self, stance: Stance) -> u32 {
        self.shown(stance).filter(|_| !self.witcher().parry).map_or(0, |it| it.riposte)
    }

    /// A move's damage to a witcher who does not guard.
    pub(crate) fn threat(&self, played: &Move) -> u32 {
        let protection = if played.magic { self.witcher().ward } else { self.witcher().stats.get(Stat::Defense) };
        played
            .power
            .map_or(0, |power| self.monster().stats.attack().saturating_add_signed(power).saturating_sub(protection))
    }

    /// What guarding takes off a move. A quarter always gets through, so hiding behind the shield loses.
    pub(crate) fn blocks(&self, played: &Move) -> u32 {
        if played.unblockable && !self.witcher().bulwark {
            return 0;
        }
        (self.threat(played) * 3 / 4 / GUARD_STEP * GUARD_STEP).min(self.witcher().block)
    }

    pub(crate) fn guards(&self, action: Action) -> bool {
        action == Action::Guard || action == Action::Listen && self.witcher().muse && self.is_contract()
    }

    fn stamina_after(&self, stance: Stance, action: Action, landed: bool) -> u8 {
        let witcher = self.witcher();
        match action {
            Action::Igni if self.is_contract() => stance.stamina.saturating_sub(1),
            Action::Listen => witcher.stamina,
            Action::Attack if landed && witcher.siphon => (stance.stamina + 1).min(witcher.stamina),
            Action::Guard if witcher.second_wind => (stance.stamina + 1).min(witcher.stamina),
            _ => stance.stamina,
        }
    }

    fn suffer(&self, played: &Move, guarding: bool, reaction: Reaction, poise: Poise) -> (Reaction, Poise) {
        let blocked = if guarding { self.blocks(played) } else { 0 };
        let drained = played.drains && !guarding && !self.witcher().steadfast && poise.stamina > 0;
        let primed = poise.primed || blocked > 0 && self.witcher().counter > 0;
        (
            Reaction { damage: self.threat(played) - blocked, blocked, drained, ..reaction },
            Poise { stamina: poise.stamina - u8::from(drained), primed, ..poise },
        )
    }

    fn weighted_moves(&self, mood: Mood) -> impl Iterator<Item = (u32, MoveIndex)> + '_ {
        self.monster().moves.iter().zip(0..).map(move |(it, index)| (it.weight_in(mood), MoveIndex(index)))
    }
}
