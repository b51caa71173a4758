//! An estimate of the chance to win a whole hunt, from what its player can see.
//!
//! The chance is that of surviving the road, times that of winning in each lair that is left. The duel solver says what
//! each great monster costs a witcher in this kit. The room solver says what each room costs in credit and minutes. The
//! estimate walks every road to this act's lair with those figures, and keeps the best. Fitted weights then turn what the
//! witcher would arrive with into a chance for each lair.
//!
//! For example, say that the troll costs this kit 560 hp on average. One road passes a camp, and reaches the lair with
//! 1,000 hp. Another passes a dangerous monster, and reaches it with 600 hp, a pack and a charm. The weights say whether
//! the pack and the charm make up for the hp, in this lair and in those that follow.
//!
//! `standing` takes from a hunt all that is hidden, `gear` picks the best gear in the bag, `road` walks the roads, and `lairs`
//! weighs an arrival. `choices` looks one command ahead, with the exact odds of a fight that comes next.

mod choices;
mod gear;
mod lairs;
mod road;
mod standing;

pub use self::choices::Weighed;
pub use self::lairs::LairCase;
pub(super) use self::road::{Road, RoomEnd};
use super::Hunt;
use crate::game::SolverCache;
use crate::solve::Unsolved;

/// From this chance on, no other gear is tried, and no potion but at a lair's door, since each try solves a fight again.
const ALL_BUT_WON: f64 = 0.995;

/// What the estimate expects.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outlook {
    /// The chance to win the hunt.
    pub chance: f64,
    /// The mean hp that the next lair costs this kit.
    pub lair_cost: f64,
    /// What the best road reaches that lair with.
    pub lair_hp: f64,
    pub lair_minutes: f64,
}

/// What an estimate was made from, so that its weights can be fitted.
pub struct Grounds {
    pub outlook: Outlook,
    /// The chance to survive the best road.
    pub survival: f64,
    /// One for each lair that is left, in order.
    pub lairs: Vec<LairCase>,
}

impl Hunt {
    /// The estimate at a point between fights. A hunt that is over has none, nor has an edition without weights.
    pub fn estimate(&self, cache: &SolverCache) -> Result<f64, Unsolved> {
        match self.weighed_choices(cache)?.first() {
            Some(best) => Ok(best.outlook.chance),
            None => Ok(self.road(cache)?.outlook().chance),
        }
    }

    pub fn grounds(&self, cache: &SolverCache) -> Result<Grounds, Unsolved> {
        Ok(self.road(cache)?.grounds())
    }

    /// In a room or a fight, it is the road as it lay before that step.
    pub(super) fn road(&self, cache: &SolverCache) -> Result<Road, Unsolved> {
        Road::of(&self.standing()?.in_best_gear(cache)?, cache)
    }
}

impl Outlook {
    fn times(self, chance: f64) -> Self {
        Self { chance: self.chance * chance, ..self }
    }

    fn or_better(self, other: Self) -> Self {
        if other.chance > self.chance { other } else { self }
    }
}

fn chance_of(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
