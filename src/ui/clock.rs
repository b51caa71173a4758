//! Time as the screens see it. An animation is a function of what happened and of the time since.

use std::time::Duration;

use crate::game::Pace;

#[derive(Debug, Clone, Copy)]
pub struct Clock {
    /// Since the game started.
    pub now: Duration,
    pub pace: Pace,
    /// How many keys have been pressed.
    pub presses: u64,
}

/// When an animation began.
#[derive(Debug, Clone, Copy)]
pub struct Cue {
    at: Duration,
    presses: u64,
}

impl Cue {
    /// The cue of an animation that is not to be played.
    pub const OVER: Self = Self { at: Duration::ZERO, presses: u64::MAX };
}

impl Clock {
    pub fn cue(&self) -> Cue {
        Cue { at: self.now, presses: self.presses }
    }

    /// How many seconds into its `length` an animation is, or `None` once it is over. Any key ends it.
    pub fn playing(&self, cue: Cue, length: f32) -> Option<f32> {
        let speed = match self.pace {
            Pace::Slow => 0.6,
            Pace::Normal => 1.0,
            Pace::Fast => 2.0,
            Pace::Off => return None,
        };
        let seconds = self.now.saturating_sub(cue.at).as_secs_f32() * speed;
        (cue.presses == self.presses && seconds < length).then_some(seconds)
    }
}

/// How far, from 0 to 1, `time` is through the stretch that begins at `start`.
pub fn phase(time: f32, start: f32, length: f32) -> f32 {
    ((time - start) / length).clamp(0.0, 1.0)
}

pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}

/// Rises from 0 to 1 and falls back.
pub fn pulse(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

/// A fixed scatter from 0 to 1, for sparks and scenery. It never touches the game's dice.
pub fn scatter(a: i32, b: i32) -> f32 {
    let mixed = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_add(0x7f4a).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65536.0
}
