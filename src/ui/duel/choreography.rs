//! When each thing happens in the acting-out of a turn, and where it puts the fighters.

use crate::rules::duel::{Action, Landing, Matchup, Position, Turn};
use crate::ui::art::Pose;
use crate::ui::clock::{ease_out, phase, pulse};

/// When the witcher's blow lands, the monster starts to move, and its blow lands.
pub const STRIKE: f32 = 0.25;
pub const ANSWER: f32 = 0.6;
pub const COUNTER: f32 = 0.8;
/// How long a hit flashes and a bar drains.
pub const AFTERMATH: f32 = 0.5;
const DYING: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct Moment {
    pub turn: Turn,
    pub time: f32,
}

/// How one fighter is drawn.
#[derive(Default)]
pub struct FighterLook {
    /// Towards the enemy, as a share of the ground between them.
    pub advance: f32,
    /// The fighter's height runs from 0, on the ground, to 1.
    pub lift: f32,
    pub flash: f32,
    /// The fighter is whole at 0, and gone at 1.
    pub crumbled: f32,
}

pub fn length(turn: &Turn) -> f32 {
    match turn.after {
        _ if turn.action == Action::Flee => ANSWER,
        Position { monster_hp: 0, .. } => STRIKE + 0.3 + DYING,
        Position { witcher_hp: 0, .. } => COUNTER + 0.3 + DYING,
        _ => COUNTER + AFTERMATH,
    }
}

impl Moment {
    pub fn pose(&self, matchup: &Matchup) -> Pose {
        match self.turn.action {
            Action::Attack if (0.1..ANSWER - 0.1).contains(&self.time) => Pose::Attack,
            action if (action == Action::Igni || action.sign().is_some()) && self.time < ANSWER => Pose::Igni,
            action if matchup.guards(action) => Pose::Guard,
            _ => Pose::Stand,
        }
    }

    pub fn witcher(&self) -> FighterLook {
        let (turn, time) = (&self.turn, self.time);
        let advance = match turn.action {
            Action::Attack => pulse(phase(time, 0.0, STRIKE * 2.0)),
            Action::Flee => -6.0 * phase(time, 0.0, ANSWER).powi(2),
            _ => 0.0,
        };
        let hurt = if turn.reaction.taken() > 0 { fading(time, COUNTER) } else { 0.0 };
        let dodge = if turn.reaction.dodged { pulse(phase(time, ANSWER, AFTERMATH)) } else { 0.0 };
        let crumbled = if turn.after.witcher_hp == 0 { phase(time, COUNTER + 0.3, DYING) } else { 0.0 };
        FighterLook { advance: advance - 0.15 * hurt - 0.3 * dodge, lift: 0.0, flash: hurt, crumbled }
    }

    pub fn monster(&self, matchup: &Matchup) -> FighterLook {
        let (turn, time) = (&self.turn, self.time);
        let played = turn.reaction.played.map(|index| matchup.monster().get(index));
        let lunges = turn.reaction.riposte > 0 || played.is_some_and(|it| it.power.is_some() && !it.magic);
        let answering = pulse(phase(time, ANSWER, (COUNTER - ANSWER) * 2.0));
        let hurt = if turn.dealt > 0 { fading(time, STRIKE) } else { 0.0 };
        let slips = if turn.landing == Landing::Miss { pulse(phase(time, STRIKE - 0.15, 0.45)) } else { 0.0 };
        let (from, to) = (lift(matchup, turn.before), lift(matchup, turn.after));
        // The classic griffin's flight is over within the turn.
        let flies = !matchup.is_contract() && played.is_some_and(|it| it.power.is_none());
        let hop = if flies { 2.5 * pulse(phase(time, ANSWER, COUNTER + AFTERMATH - ANSWER)) } else { 0.0 };
        FighterLook {
            advance: if lunges { answering } else { 0.0 } - 0.15 * hurt - 0.25 * slips,
            lift: hop + from + (to - from) * ease_out(phase(time, COUNTER, AFTERMATH)),
            flash: hurt,
            crumbled: if turn.after.monster_hp == 0 { phase(time, STRIKE + 0.3, DYING) } else { 0.0 },
        }
    }

    /// A fighter's hp as the bar shows it: where it is, and where its trail is.
    pub fn draining(&self, hit_at: f32, before: u32, after: u32) -> (u32, u32) {
        let trail =
            before as f32 + (after as f32 - before as f32) * ease_out(phase(self.time, hit_at + 0.1, AFTERMATH - 0.1));
        (if self.time < hit_at { before } else { after }, trail.round() as u32)
    }
}

pub fn lift(matchup: &Matchup, position: Position) -> f32 {
    f32::from(matchup.shown(position.stance).is_some_and(|shown| shown.airborne))
}

/// 1 at the moment of a hit, and back to 0 soon after.
fn fading(time: f32, hit_at: f32) -> f32 {
    if time < hit_at { 0.0 } else { 1.0 - phase(time, hit_at, 0.3) }
}
