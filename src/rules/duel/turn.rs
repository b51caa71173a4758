//! The one description of a turn. The fight draws from it and the solver sums over it.
//!
//! A turn has three stages: the witcher strikes; the monster, if it lives, answers; then it shows its next move.

use serde::{Deserialize, Serialize};

use super::{
    Action, LONGEST_STREAK, Level, Matchup, Mood, Move, MoveIndex, PendingStance, Reflex, Stance, Unavailable,
};
use crate::rules::{Odds, is_default};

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
    /// What Quen took off, if the move broke it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) absorbed: Option<u32>,
    /// What his own action cost him.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) strain: u32,
}

impl Reaction {
    /// All the damage done to the witcher.
    pub fn taken(&self) -> u32 {
        self.damage + self.riposte + self.strain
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
    pub(crate) fn opening(&self) -> PendingStance {
        let witcher = self.witcher();
        let shielded = witcher.sign_skills.opens_shielded && self.is_contract();
        let stamina = witcher.stamina - if shielded { self.cost(Action::Quen) } else { 0 };
        let stamina = stamina.saturating_sub(witcher.bonuses.winded.into());
        PendingStance(Stance { stamina, shielded, intent: self.monster().opening, ..Stance::default() })
    }

    /// Whether these rules and this witcher have an action at all.
    pub(crate) fn offers(&self, action: Action) -> Result<(), Unavailable> {
        match action.sign() {
            None if action == Action::Guard && !self.is_contract() => Err(Unavailable::NoGuard),
            Some(_) if !self.is_contract() => Err(Unavailable::NoSigns),
            Some(sign) if !self.witcher().sign_skills.signs.has(sign) => Err(Unavailable::NotLearned),
            _ if action == Action::Axii && !self.shows_two() => Err(Unavailable::OneMoveShown),
            _ => Ok(()),
        }
    }

    pub(crate) fn offered(&self) -> impl Iterator<Item = Action> + '_ {
        Action::ALL.iter().copied().filter(|&action| self.offers(action).is_ok())
    }

    pub(crate) fn allows(&self, stance: Stance, action: Action) -> Result<(), Unavailable> {
        self.offers(action)?;
        match action {
            Action::Igni if stance.stamina == 0 => Err(Unavailable::NoStamina),
            _ if stance.stamina < self.cost(action) => Err(Unavailable::TooTired),
            Action::Quen if stance.shielded => Err(Unavailable::AlreadyCast),
            Action::Yrden if stance.trap == self.yrden_attacks() => Err(Unavailable::AlreadyCast),
            _ => Ok(()),
        }
    }

    /// What may be done in a stance: the reflex's one action or, with `None`, any that is allowed.
    pub(crate) fn actions(&self, stance: Stance, reflex: Option<Reflex>) -> impl Iterator<Item = Action> + '_ {
        let only = reflex.map(|reflex| reflex.choose(self.allows(stance, Action::Igni).is_ok()));
        let allowed = Action::ALL.iter().copied().filter(move |&action| self.allows(stance, action).is_ok());
        allowed.filter(move |&action| only.is_none_or(|only| only == action))
    }

    /// The first stage.
    pub(crate) fn strikes(&self, stance: Stance, action: Action) -> Odds<Strike> {
        let exactly = |landing, damage| Strike { landing, low: damage, high: damage };
        match action {
            Action::Attack => {
                let (damage, hits, critical) = (self.blow(stance), self.hit_percent(stance), self.witcher().critical);
                Odds::of([
                    (hits * (100 - critical), exactly(Landing::Hit, damage)),
                    (hits * critical, exactly(Landing::Critical, self.critical_sum::<()>(stance).total())),
                    ((100 - hits) * 100, exactly(Landing::Miss, 0)),
                ])
            }
            Action::Igni => {
                let (low, high) = self.igni(stance);
                Odds::certain(Strike { landing: Landing::Hit, low, high })
            }
            _ => Odds::certain(match self.side_blow(stance, action) {
                0 => exactly(Landing::None, 0),
                damage => exactly(Landing::Hit, damage),
            }),
        }
    }

    /// The second stage, for a monster that is alive and a witcher who has not fled.
    pub(crate) fn reactions(
        &self,
        before: Stance,
        action: Action,
        landing: Landing,
    ) -> Odds<(Reaction, PendingStance)> {
        let landed = action == Action::Attack && landing != Landing::Miss;
        let stance = self.after_acting(before, action, landed);
        let riposte = self.shown(before).filter(|_| action == Action::Attack).map_or(0, |shown| self.riposte(shown));
        let reaction = Reaction { riposte, strain: self.strain(action), ..Reaction::default() };
        if self.level() == Level::One {
            return Odds::certain((reaction, PendingStance(stance)));
        }
        let startles = action == Action::Igni || landed && self.witcher().stagger;
        if let Some(shown) = self.shown(stance).filter(|it| action == Action::Aard || startles && it.interruptible) {
            let intent = stance.next.filter(|&next| Some(next) != shown.then);
            let cut_short = PendingStance(Stance { intent, next: None, ..stance });
            let damage = if action == Action::Aard { self.scratch() } else { 0 };
            return Odds::certain((Reaction { interrupted: stance.intent, damage, ..reaction }, cut_short));
        }
        let moves = stance.intent.map_or_else(|| self.picks(Mood::Calm), Odds::certain);
        moves.and_then(|index| {
            let played = self.monster().get(index);
            let intent = if self.shows_two() { stance.next } else { played.then };
            let stance = Stance { intent, next: None, ..stance };
            let reaction = Reaction { played: Some(index), ..reaction };
            let dodge = if self.threat(played) > 0 { self.witcher().dodge } else { 0 };
            let is_charged = self.witcher().bonuses.dodge_charges;
            let slipped = Reaction { dodged: true, damage: self.scratch(), ..reaction };
            [
                (100 - dodge, self.suffer(played, self.guards(action), reaction, stance)),
                (dodge, (slipped, PendingStance(Stance { primed: stance.primed || is_charged, ..stance }))),
            ]
        })
    }

    /// The third stage.
    pub(crate) fn stances(&self, PendingStance(stance): PendingStance, mood: Mood) -> Odds<Stance> {
        if !self.is_contract() || self.level() == Level::One {
            return Odds::certain(Stance { intent: None, ..stance });
        }
        // A new phase drops whatever the old one had yet to do.
        let is_of_this_phase = |&index: &MoveIndex| {
            !self.monster().has_two_phases || self.monster().get(index).when.is_none_or(|only| only == mood)
        };
        let firsts = stance.intent.filter(is_of_this_phase).map_or_else(|| self.picks(mood), Odds::certain);
        if !self.shows_two() {
            return firsts.and_then(|first| [(1, Stance { intent: Some(first), ..stance })]);
        }
        let picks = self.picks(mood);
        firsts.and_then(|first| {
            let showing = |second| Stance { intent: Some(first), next: Some(second), ..stance };
            match self.monster().get(first).then {
                Some(second) => vec![(picks.total(), showing(second))],
                None => picks.weights().map(|(weight, second)| (weight, showing(second))).collect(),
            }
        })
    }

    /// The stance once the witcher has acted, before the monster does.
    fn after_acting(&self, mut stance: Stance, action: Action, landed: bool) -> Stance {
        let witcher = self.witcher();
        stance.stamina = stance.stamina.saturating_sub(self.cost(action));
        if landed && witcher.siphon || action == Action::Guard && witcher.second_wind {
            stance.stamina = (stance.stamina + 1).min(witcher.stamina);
        }
        match action {
            Action::Attack => {
                stance.primed = false;
                stance.streak =
                    if landed && witcher.bonuses.streak > 0 { (stance.streak + 1).min(LONGEST_STREAK) } else { 0 };
                stance.trap = stance.trap.saturating_sub(1);
            }
            Action::Listen => stance.stamina = witcher.stamina,
            Action::Quen => stance.shielded = true,
            Action::Yrden => stance.trap = self.yrden_attacks(),
            Action::Axii => std::mem::swap(&mut stance.intent, &mut stance.next),
            Action::Guard => stance.streak = 0,
            Action::Igni | Action::Flee | Action::Aard => {}
        }
        stance
    }

    fn suffer(&self, played: &Move, guarding: bool, reaction: Reaction, stance: Stance) -> (Reaction, PendingStance) {
        let blocked = if guarding { self.blocks(played) } else { 0 };
        let absorbed = self.absorbs(played, guarding).filter(|_| stance.shielded);
        let drained = self.drains(played) && !guarding && stance.stamina > 0;
        let is_charged = blocked > 0 || absorbed.is_some() && self.witcher().bonuses.quen_charges;
        let after = Stance {
            stamina: stance.stamina - u8::from(drained),
            primed: stance.primed || is_charged && self.witcher().counter > 0,
            shielded: stance.shielded && absorbed.is_none(),
            ..stance
        };
        let damage = self.taken_sum::<()>(played, guarding, stance.shielded).total();
        (Reaction { damage, blocked, drained, absorbed, ..reaction }, PendingStance(after))
    }

    /// The moves that the monster picks from when none is bound to follow.
    pub(crate) fn picks(&self, mood: Mood) -> Odds<MoveIndex> {
        Odds::of(self.monster().moves.iter().zip(0..).map(|(it, index)| (it.weight_in(mood), MoveIndex(index))))
    }
}
