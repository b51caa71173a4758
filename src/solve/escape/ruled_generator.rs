//! New rooms with further rules, small enough for both the best timetable and the sure minute to be proved.

use rand::Rng;
use strum::VariantArray;

use crate::rules::escape::{Dark, Minute, Plan, Room, RoomNumbers, RoomRules, Rule, RuleSet, Service};
use crate::rules::{Dice, Seed, Stream, between};
use crate::solve::escape::live::{LiveSolver, Position};
use crate::solve::escape::{Difficulty, Effort, Planning};
use crate::solve::{Cancel, Unsolved};

/// After so many drafts, it is enough that the room can be left.
const CHOOSY_DRAFTS: u32 = 25;
const ROOMY: u32 = 48;

pub struct RuledRoom {
    /// The best there is, which knows its room.
    pub timetable: Plan,
    /// The sure minute.
    pub par: Minute,
    /// Whether no timetable makes par.
    pub is_live: bool,
}

/// It looks for a room in which each rule changes the par, and the replies are needed. The rules must be allowed.
pub fn generate_with(
    rules: RuleSet,
    difficulty: Difficulty,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<RuledRoom, Unsolved> {
    let mut dice = Seed(rng.next_u64()).dice(Stream::Generator);
    let sure_minute = |room: Room| LiveSolver::new(room, cancel).sure_minute(&Position::start(room)?);
    let mut drafts = 0;
    loop {
        cancel.check()?;
        drafts += 1;
        let Some(room) = draft(rules, difficulty, &mut dice) else { continue };
        let Ok(Some(par)) = sure_minute(room) else { continue };
        let changes_par = |other: Option<Room>| other.is_none_or(|other| sure_minute(other) != Ok(Some(par)));
        let mute = RoomRules { raven: None, ..*room.rules() };
        let needs_replies = || {
            changes_par(
                Room::new(RoomNumbers { messages: Some(0), ..room.numbers() }).and_then(|it| it.with_rules(mute)).ok(),
            )
        };
        let matters = |rule| changes_par(room.with_rules(room.rules().without(rule)).ok());
        if drafts <= CHOOSY_DRAFTS && !(needs_replies() && rules.iter().all(matters)) {
            continue;
        }
        let planning = Planning::of(room, Effort::Quick, cancel)?;
        let Some((best, worst)) = planning.best.as_ref().filter(|_| planning.is_optimal()) else { continue };
        let limit = (worst.0 + between(&mut dice, 2, 6)).next_multiple_of(5);
        let tight = room.changed(|it| it.limit = limit);
        if let Some(timetable) = tight.ok().and_then(|room| Plan::new(room, best.rows().to_vec()).ok()) {
            return Ok(RuledRoom { timetable, par, is_live: par < *worst });
        }
    }
}

fn draft(rules: RuleSet, difficulty: Difficulty, dice: &mut Dice) -> Option<Room> {
    let (level, mut roll) = (difficulty.number(), |low, high| between(dice, low, high));
    let (reply_min, width, jam) = (roll(4, 8), roll(3, 5), roll(6, 13));
    let messages = if level <= 2 || rules.has(Rule::Right) && rules.has(Rule::Group) { 2 } else { 3 };
    let codes = if rules.has(Rule::Right) {
        3 + u32::from(level > 1) + u32::from(level > 4 && rules.has(Rule::Group))
    } else {
        let helps = [Rule::Group, Rule::Warm].into_iter().filter(|&rule| rules.has(rule)).count() as u32;
        (3 + level / 2 + helps * level.div_ceil(2) + roll(0, 1)).min(9)
    };
    let (raven_min, dark_from) = (roll(2, 12), roll(2, reply_min + 3) as u16);
    let all = RoomRules {
        group: roll(2, 4),
        right: 2,
        raven: Some(Service { reply_min: raven_min, reply_max: raven_min + roll(1, 3), messages: Some(1) }),
        dark: Dark::try_from(vec![[dark_from, dark_from + roll(4, 9) as u16]]).ok()?,
        warm: true,
        frozen: roll(3, 12),
    };
    let unwanted = Rule::VARIANTS.iter().filter(|&&rule| !rules.has(rule));
    let messages = Some(messages - u32::from(rules.has(Rule::Raven)));
    let numbers = RoomNumbers { codes, limit: ROOMY, reply_min, reply_max: reply_min + width - 1, jam, messages };
    Room::new(numbers).ok()?.with_rules(unwanted.fold(all, |rules, &rule| rules.without(rule))).ok()
}
