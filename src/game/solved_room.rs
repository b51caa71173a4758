//! A room to be played, wherever it came from, with its par.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::content::{Content, ListedRoom, RoomId};
use crate::formats::tale::Narration;
use crate::game::Goal;
use crate::game::puzzles::suits_level;
use crate::rules::escape::{Minute, Room, Row, Rule, RuleSet};
use crate::rules::{Seed, Stream, below};
use crate::solve::escape::{Difficulty, Effort, LiveSolver, Planning, Position, generate, generate_with};
use crate::solve::{Cancel, Unsolved};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomSource {
    Listed(RoomId),
    Daily(Date),
    Generated(Difficulty),
    Custom,
    Hunt,
    Tale,
}

/// What a player asks for. The game works out the par.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum RoomChoice {
    Listed(RoomId),
    /// The same room for everyone on one UTC date. It grows harder from Monday to Sunday.
    Daily(Date),
    Generated {
        difficulty: Difficulty,
        seed: u64,
    },
    /// This and the next are a daily and a generated room with further rules.
    RuledDaily(Date, RuleSet),
    Ruled {
        difficulty: Difficulty,
        seed: u64,
        rules: RuleSet,
    },
    Custom(Room),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedRoom {
    pub source: RoomSource,
    pub room: Room,
    /// A hunt's room has none, and one with the player's own numbers may lack it.
    pub par: Option<Minute>,
    /// No safe plan has an earlier worst minute.
    pub bound: Option<Minute>,
    /// In a live room, it is the best timetable, which misses par.
    pub par_plan: Vec<Row>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_live: bool,
    /// Where the second star is for using no more texts than this, and not for making par.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fewest_texts: Option<u32>,
    /// A tale's room brings its own words and scene.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub narration: Option<Box<Narration>>,
}

const GRADED_DRAFTS: u64 = 16;

impl RoomChoice {
    /// Gives a daily or generated room some of the rules that its player has met. A date has the same rule for all.
    pub fn for_one_who_met(self, met: RuleSet) -> Self {
        match self {
            Self::Daily(date) => {
                let mut dice = Seed::from_text(&date.to_string()).part(1).dice(Stream::Generator);
                let rule =
                    Rule::VARIANTS.get(below(&mut dice, Rule::VARIANTS.len() + 1)).filter(|&&rule| met.has(rule));
                rule.map_or(self, |&rule| Self::RuledDaily(date, RuleSet::from_iter([rule])))
            }
            Self::Generated { difficulty, seed } => {
                let (mut dice, met) = (Seed(seed).part(1).dice(Stream::Generator), Vec::from_iter(met.iter()));
                let draws = 1 + usize::from(difficulty.number() >= 3);
                let rules: RuleSet =
                    (0..draws).filter_map(|_| met.get(below(&mut dice, met.len() + 1)).copied()).collect();
                if rules.is_allowed() && rules != RuleSet::default() {
                    Self::Ruled { difficulty, seed, rules }
                } else {
                    self
                }
            }
            _ => self,
        }
    }

    pub fn solved(self, content: Content, cancel: &Cancel) -> Result<SolvedRoom, Unsolved> {
        let (source, difficulty, seed) = match self {
            Self::Listed(id) => return content.room(id).map(SolvedRoom::listed).ok_or(Unsolved::NotFound),
            Self::Custom(room) => return SolvedRoom::solved(RoomSource::Custom, room, cancel),
            Self::Generated { difficulty, seed } | Self::Ruled { difficulty, seed, .. } => {
                (RoomSource::Generated(difficulty), difficulty, Seed(seed))
            }
            Self::Daily(date) | Self::RuledDaily(date, _) => {
                let level = [0, 1, 1, 2, 2, 3, 4][date.weekday().to_monday_zero_offset() as usize];
                (RoomSource::Daily(date), Difficulty::ALL[level], Seed::from_text(&date.to_string()))
            }
        };
        // The rooms are graded as `plan` puzzles are. Some rules leave no room of a level, and the last draft is then taken.
        let is_graded =
            |made: &SolvedRoom| made.par.is_some_and(|par| suits_level(made.room, Goal::Par(par), difficulty.number()));
        let mut made = self.draft(source, difficulty, seed, cancel)?;
        for number in 1..GRADED_DRAFTS {
            if is_graded(&made) {
                break;
            }
            made = self.draft(source, difficulty, seed.part(number), cancel)?;
        }
        Ok(made)
    }

    fn draft(
        self,
        source: RoomSource,
        difficulty: Difficulty,
        seed: Seed,
        cancel: &Cancel,
    ) -> Result<SolvedRoom, Unsolved> {
        if let Self::Ruled { rules, .. } | Self::RuledDaily(_, rules) = self {
            let made = generate_with(rules, difficulty, &mut seed.dice(Stream::Generator), cancel)?;
            let (room, par_plan, par) = (made.timetable.room(), made.timetable.rows().to_vec(), Some(made.par));
            return Ok(SolvedRoom {
                source,
                par,
                bound: par,
                par_plan,
                is_live: made.is_live,
                ..SolvedRoom::unrated(room)
            });
        }
        let made = generate(difficulty, &mut seed.dice(Stream::Generator), cancel)?;
        let mut puzzle = SolvedRoom::planned(source, made.plan.room(), cancel)?;
        // The tighter limit sends the search another way, which may miss the plan that the room was made from.
        if puzzle.par.is_none_or(|par| made.par < par) {
            puzzle.par = Some(made.par);
            puzzle.par_plan = made.plan.rows().to_vec();
        }
        Ok(puzzle)
    }
}

/// Whether no way of playing can be sure, however many messages it sends, because no reply can come in time.
fn is_hopeless(room: Room) -> bool {
    let is_too_slow = |channel| room.service(channel).reply_min > room.limit().0;
    let tries = room.limit().0.checked_sub(room.thaw().0).map_or(0, |time| 1 + time / (room.numbers().jam + 1));
    let reached = if room.rules().warm { 2usize.saturating_pow(tries) - 1 } else { tries as usize };
    tries == 0 || room.channels().all(is_too_slow) && reached < room.secrets().len()
}

impl SolvedRoom {
    pub fn listed(ListedRoom { id, file, par_plan, fewest_texts }: &ListedRoom) -> Self {
        Self {
            source: RoomSource::Listed(*id),
            room: file.room,
            par: file.par,
            bound: file.bound,
            par_plan: par_plan.clone(),
            is_live: file.is_live,
            fewest_texts: *fewest_texts,
            narration: None,
        }
    }

    /// A room whose par is not to be known.
    pub fn unrated(room: Room) -> Self {
        Self {
            source: RoomSource::Custom,
            room,
            par: None,
            bound: None,
            par_plan: Vec::new(),
            is_live: false,
            fewest_texts: None,
            narration: None,
        }
    }

    /// The first half of the par plan, which a hint gives away. Copies stay together.
    pub fn first_rows(&self) -> Vec<Row> {
        let runs = Vec::from_iter(self.par_plan.chunk_by(|a, b| a == b));
        runs[..runs.len().div_ceil(2)].concat()
    }

    pub fn is_par_best_possible(&self) -> bool {
        self.par.is_some() && self.par == self.bound
    }

    pub fn is_impossible(&self) -> bool {
        self.bound.is_some_and(|bound| bound > self.room.limit())
    }

    /// No sure way out was found, and none was ruled out.
    pub fn is_unknown(&self) -> bool {
        self.source != RoomSource::Hunt && self.par.is_none() && !self.is_impossible()
    }

    /// Any room with its par. It is live if that is quicker, unless it is a classic room that a timetable gets out of.
    pub(super) fn solved(source: RoomSource, room: Room, cancel: &Cancel) -> Result<Self, Unsolved> {
        let planned = Self::planned(source, room, cancel)?;
        if room.is_classic() && planned.par.is_some() {
            return Ok(planned);
        }
        match Position::start(room).and_then(|start| LiveSolver::new(room, cancel).sure_minute(&start)) {
            Ok(sure @ Some(_)) => Ok(Self { is_live: planned.par != sure, par: sure, bound: sure, ..planned }),
            Ok(None) => Ok(Self { bound: Some(room.limit() + 1), ..planned }),
            // The planner's bound is about timetables, and a live player may do better. With so many messages that the room is
            // judged as a timetable, it still bounds the par.
            Err(Unsolved::TooLarge(_)) if planned.par.is_some() && Position::start(room).is_err() => Ok(planned),
            Err(Unsolved::TooLarge(_)) => Ok(Self { bound: is_hopeless(room).then(|| room.limit() + 1), ..planned }),
            Err(stopped) => Err(stopped),
        }
    }

    fn planned(source: RoomSource, room: Room, cancel: &Cancel) -> Result<Self, Unsolved> {
        let planning = Planning::of(room, Effort::Quick, cancel)?;
        let par_plan = planning.best.as_ref().map(|(plan, _)| plan.rows().to_vec()).unwrap_or_default();
        Ok(Self { source, par: planning.worst(), bound: Some(planning.bound), par_plan, ..Self::unrated(room) })
    }
}
