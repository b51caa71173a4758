//! New rooms, each with a plan that proves it can be left without luck.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Effort, Planning};
use crate::rules::escape::{Channel, Minute, Plan, Room, RoomNumbers, Step};
use crate::rules::{Seed, Stream, between};
use crate::solve::{Cancel, Unsolved};

/// How hard a generated room is, from 1 to 5.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Difficulty(u32);

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// Its number, from 1 to 5.
    pub fn number(self) -> u32 {
        self.0
    }
}

impl TryFrom<u32> for Difficulty {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|it| it.0 == number).ok_or("a difficulty is from 1 to 5")
    }
}

/// A generated room.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// A safe plan, which knows its room.
    pub plan: Plan,
    /// That plan's worst minute.
    pub par: Minute,
}

/// Makes a room. Difficulty 1 needs only spacing and silence; 2 adds the padlock; 3 repeated sends; 4 both; and 5
/// both with seven or eight codes.
pub fn generate(difficulty: Difficulty, rng: &mut impl Rng, cancel: &Cancel) -> Result<Generated, Unsolved> {
    let (codes, tries, spare_messages) = match difficulty.0 {
        1 => ((3, 4), 0, (0, 0)),
        2 => ((4, 5), 1, (0, 0)),
        3 => ((4, 5), 0, (3, 6)),
        4 => ((6, 6), 1, (4, 8)),
        _ => ((7, 8), 1, (5, 12)),
    };
    let mut numbers_dice = Seed(rng.next_u64()).dice(Stream::Generator);
    let mut roll = |(low, high)| between(&mut numbers_dice, low, high);
    loop {
        let (codes, reply_min, width) = (roll(codes), roll((8, 30)), roll((4, 9)));
        let roomy = 200;
        let mut numbers = RoomNumbers {
            codes,
            limit: roomy,
            reply_min,
            reply_max: reply_min + width - 1,
            jam: if tries == 0 { roomy } else { roll((reply_min * 2 / 3, reply_min + width)) },
            messages: Some(codes - 1 - tries + roll(spare_messages)),
        };
        let Ok(draft) = Room::new(numbers) else { continue };
        let Some((plan, par)) = Planning::of(draft, Effort::Quick, cancel)?.best else { continue };
        let repeats = draft.codes().any(|code| plan.sends(Channel::Phone, code).len() > 1);
        let uses_padlock = plan.rows().iter().any(|row| row.action == Step::Try);
        if uses_padlock != (tries > 0) || repeats != (spare_messages.0 > 0) {
            continue;
        }
        numbers.limit = (par.0 + roll((3, 12))).next_multiple_of(5);
        if tries == 0 {
            numbers.jam = numbers.limit;
        }
        if let Some(plan) = Room::new(numbers).ok().and_then(|room| Plan::new(room, plan.rows().to_vec()).ok()) {
            return Ok(Generated { plan, par });
        }
    }
}
