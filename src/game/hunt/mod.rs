//! The Hunt: one life and one seed, over three acts in which rooms, packs and fights pay for each other.
//!
//! Its rules use whole numbers only, so the same seed and commands give the same hunt on every platform.

mod advice;
mod check;
mod estimate;
mod fight_setup;
mod foe;
mod forecast;
mod kit;
mod map;
mod moments;
mod night;
mod offer;
mod playing;
mod potions;
mod preview;
pub mod replay;
mod request;
mod review;
mod reviewing;
mod scattered_map;
mod scores;
mod spoils;
mod taking;
mod worth;

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::advice::{HuntHint, Why};
pub use self::estimate::{Grounds, LairCase, Outlook, Weighed};
pub use self::fight_setup::FightSetup;
pub use self::foe::Foe;
pub use self::forecast::{Change, Exception, Forecast, Measure};
pub use self::kit::{Build, Kit};
pub use self::map::{Lane, Map, Place};
pub use self::moments::{ChanceReview, Moment, Skill, TurningPoint};
pub use self::night::Power;
pub use self::offer::{Benefit, Offer};
pub use self::preview::{PlacePreview, PlanCost, SureCost};
pub use self::request::{HuntRequest, HuntStart};
use self::review::{BreakOut, Fought};
pub use self::review::{CostlyChoice, HuntReview, Regret};
pub use self::reviewing::Reviewing;
pub use self::scores::{Points, Score, Scores};
use super::{Duel, Escape, Refusal, Scene, Tab};
pub use crate::content::STEPS;
use crate::content::{ACTS, Coins, Content, Edition, EditionNumber, Rank, SchoolId, Venue};
use crate::rules::duel::{Loadout, Witcher};
use crate::rules::packs::{Card, Pack};
use crate::rules::{Seed, Stream, is_default};

pub const LONGEST_SEED: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunt {
    #[serde(skip)]
    pub(super) content: Content,
    edition: EditionNumber,
    seed: String,
    rank: Rank,
    /// They are most of a hunt's size, and the estimate copies a hunt thousands of times.
    maps: Arc<[Map; ACTS]>,
    /// Every place entered. The last is the one in hand, unless the map is in front.
    route: Vec<Visit>,
    kit: Kit,
    /// The minutes of this act's night that are gone, less any that were won back.
    night_spent: i32,
    stage: Stage,
    /// What comes between this stage and the map.
    spoils: VecDeque<Stage>,
    escape: Option<Escape>,
    duel: Option<Duel>,
    fought: Vec<Fought>,
    broken_out: Vec<BreakOut>,
    assisted: bool,
    /// Its player had met the seed before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_repeat: bool,
    /// The commands so far, as a replay spells them.
    log: Vec<String>,
    /// The places of the cards or wares in front that have been taken.
    taken: BTreeSet<usize>,
    /// What its review found, once it has had one.
    #[serde(default, skip_serializing_if = "is_default")]
    skill: Option<Skill>,
    /// A fork for practice rolls these dice in the place of its seed's.
    #[serde(default, skip_serializing_if = "is_default")]
    practice_dice: Option<u64>,
    /// Its commands come from a replay, which is never refused what the game once allowed.
    #[serde(skip)]
    is_replayed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub lane: Lane,
    /// The witcher's hp when he left the place.
    pub hp: u32,
}

/// A place on the three maps. Acts and steps count from 0, and step [`STEPS`] is the lair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spot {
    pub act: usize,
    pub step: usize,
    pub lane: Lane,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Map,
    /// Both last until the player goes on from their ending.
    Room,
    Fight,
    Draft(Draft),
    Offers {
        venue: Venue,
        offers: Vec<Offer>,
    },
    Over(HuntOutcome),
}

/// An opened pack, of which cards may still be kept.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub pack: Pack,
    pub cards: [Card; Pack::CARDS],
    pub picks: u8,
    /// What passing them over pays.
    pub coins: Coins,
    /// So many of the best were left behind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum HuntOutcome {
    Won,
    Lost,
}

impl Spot {
    pub const COUNT: usize = ACTS * (STEPS + 1);

    /// The place that a route's visit with this index is at.
    pub fn of_visit(index: usize, lane: Lane) -> Self {
        Self { act: index / (STEPS + 1), step: index % (STEPS + 1), lane }
    }

    /// Each place has luck of its own, so what happens at one changes nothing at another.
    fn part_of(self, seed: Seed) -> Seed {
        seed.part(((self.act * (STEPS + 1) + self.step) * Lane::ALL.len() + self.lane.number()) as u64)
    }
}

impl Hunt {
    pub fn new(HuntStart { seed, rank, edition, school }: HuntStart, content: Content) -> Result<Self, Refusal> {
        let edition = content.edition(edition).ok_or(Refusal::NoSuchEdition(content.newest_edition()))?;
        if let Some(highest) = edition.ranks().last().filter(|&highest| rank > highest) {
            return Err(Refusal::RankLocked(highest));
        }
        if !is_seed(&seed) {
            return Err(Refusal::BadSeed);
        }
        if school.is_some_and(|id| edition.school(id).is_none()) {
            return Err(Refusal::NoSuchSchool(edition.number));
        }
        let kit = Kit::new(edition, school.or(edition.schools().next()));
        let (build, mut dice) = (Build::new(&kit, edition, rank), Seed::from_text(&seed).dice(Stream::Map));
        Ok(Self {
            content,
            edition: edition.number,
            maps: Arc::new(std::array::from_fn(|act| Map::drawn(act, &build, &mut dice))),
            seed,
            rank,
            route: Vec::new(),
            kit,
            night_spent: 0,
            stage: Stage::Map,
            spoils: VecDeque::new(),
            escape: None,
            duel: None,
            fought: Vec::new(),
            broken_out: Vec::new(),
            assisted: false,
            is_repeat: false,
            log: Vec::new(),
            taken: BTreeSet::new(),
            skill: None,
            practice_dice: None,
            is_replayed: false,
        })
    }

    pub fn seed(&self) -> &str {
        &self.seed
    }

    pub fn rank(&self) -> Rank {
        self.rank
    }

    pub fn school(&self) -> Option<SchoolId> {
        self.kit.school
    }

    pub fn kit(&self) -> &Kit {
        &self.kit
    }

    pub fn build(&self) -> Build<'_> {
        self.build_of(&self.kit)
    }

    /// Unhurt, as he would be in this gear.
    pub fn witcher_in(&self, gear: Loadout) -> Witcher {
        self.build_of(&Kit { gear, ..self.kit.clone() }).rested()
    }

    pub fn content(&self) -> Content {
        self.content
    }

    pub fn edition(&self) -> &'static Edition {
        self.content.edition(self.edition).expect("a hunt's edition is checked")
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The latest room, finished or not.
    pub fn escape(&self) -> Option<&Escape> {
        self.escape.as_ref()
    }

    /// The latest fight, finished or not.
    pub fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn skill(&self) -> Option<Skill> {
        self.skill
    }

    pub fn is_practice(&self) -> bool {
        self.practice_dice.is_some()
    }

    /// The same hunt as far as its player can see, with fresh dice and fresh maps for the later acts. It has no replay.
    pub fn for_practice(&self, dice: Seed) -> Self {
        let (mut fork, mut map_dice) = (self.clone(), dice.dice(Stream::Map));
        for act in self.back_on_the_map().act() + 1..ACTS {
            Arc::make_mut(&mut fork.maps)[act] = Map::drawn(act, &self.build(), &mut map_dice);
        }
        Self { practice_dice: Some(dice.0), assisted: true, is_replayed: false, log: Vec::new(), ..fork }
    }

    pub fn outcome(&self) -> Option<HuntOutcome> {
        if let Stage::Over(outcome) = self.stage { Some(outcome) } else { None }
    }

    /// Every place entered, with the hp on leaving it.
    pub fn route(&self) -> impl DoubleEndedIterator<Item = (Spot, u32)> + ExactSizeIterator + '_ {
        self.route.iter().enumerate().map(|(index, visit)| (Spot::of_visit(index, visit.lane), visit.hp))
    }

    /// The act in hand, from 0.
    pub fn act(&self) -> usize {
        let index = if self.stage == Stage::Map { self.route.len() } else { self.route.len().saturating_sub(1) };
        Spot::of_visit(index, Lane::MIDDLE).act
    }

    pub fn map(&self) -> &Map {
        &self.maps[self.act()]
    }

    pub fn place(&self, spot: Spot) -> Place {
        self.maps[spot.act].place(spot.step, spot.lane)
    }

    /// Where the next step can lead, once the map is in front.
    pub fn next_spots(&self) -> Vec<Spot> {
        let at = |lane| Spot::of_visit(self.route.len(), lane);
        match (at(Lane::MIDDLE).step, self.route.last()) {
            _ if self.stage != Stage::Map => Vec::new(),
            (STEPS, _) => vec![at(Lane::MIDDLE)],
            (step @ 1.., Some(last)) => self.map().ways_on(step - 1, last.lane).into_iter().map(at).collect(),
            _ => Lane::ALL.map(at).into(),
        }
    }

    /// Whether some route from here still leads to a place of this act.
    pub fn can_reach(&self, spot: Spot) -> bool {
        self.spot().filter(|here| here.act == spot.act).is_none_or(|here| self.leads(here, spot))
    }

    /// Whether any way goes from one place of an act to a later one.
    pub fn leads(&self, from: Spot, to: Spot) -> bool {
        let onward = |lane| Spot { step: from.step + 1, lane, ..to };
        let ways = || self.maps[to.act].ways_on(from.step, from.lane).into_iter().map(onward);
        to.step > from.step && ways().any(|next| next == to || self.leads(next, to))
    }

    /// Hp, credit and the night are settled when a room or a fight ends. These count one in progress too.
    pub fn hp(&self) -> u32 {
        self.fight_in_hand().map_or(self.build().hp(), |duel| duel.fight().witcher().hp())
    }

    pub fn credit(&self) -> u32 {
        self.kit
            .credit
            .saturating_sub(self.room_in_hand().map_or(0, |escape| self.build().cost_of(escape.messages_sent())))
    }

    pub fn scene(&self) -> Scene {
        match self.stage {
            Stage::Map => Scene::Map,
            Stage::Room if self.room_in_hand().is_some() => Scene::Room,
            Stage::Room => Scene::RoomOver,
            Stage::Fight if self.fight_in_hand().is_some() => Scene::Fight,
            Stage::Fight => Scene::FightOver,
            Stage::Draft(_) => Scene::Draft,
            Stage::Offers { .. } => Scene::Offers,
            Stage::Over(_) => Scene::HuntOver,
        }
    }

    /// The tab on which the stage in hand is played.
    pub fn tab(&self) -> Tab {
        match (&self.stage, self.spot().map(|spot| self.place(spot))) {
            (Stage::Room, _) | (Stage::Over(_), Some(Place::Room(_))) => Tab::Escape,
            (Stage::Fight | Stage::Over(_), _) => Tab::Duel,
            _ => Tab::Inventory,
        }
    }

    fn build_of<'a>(&self, kit: &'a Kit) -> Build<'a> {
        Build::new(kit, self.edition(), self.rank)
    }

    fn room_in_hand(&self) -> Option<&Escape> {
        self.escape.as_ref().filter(|escape| self.stage == Stage::Room && escape.ending().is_none())
    }

    fn fight_in_hand(&self) -> Option<&Duel> {
        self.duel.as_ref().filter(|duel| self.stage == Stage::Fight && duel.fight().outcome().is_none())
    }

    fn seed_at(&self, spot: Spot) -> Seed {
        spot.part_of(self.practice_dice.map_or_else(|| Seed::from_text(&self.seed), Seed))
    }
}

fn is_seed(text: &str) -> bool {
    (1..=LONGEST_SEED).contains(&text.chars().count()) && !text.contains(char::is_control)
}
