//! The whole collection, page by page: everything there is to find, and the player's record with each.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Profile, RoomChoice, RoomSource, Stars, Tally};
use crate::content::{CharmId, RoomId, SchoolId, Species};
use crate::game::Programme;
use crate::rules::Seed;
use crate::rules::escape::{Minute, Row, Rule};
use crate::rules::packs::{Inventory, ItemId};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum CataloguePage {
    #[default]
    Items,
    Charms,
    Monsters,
    /// This page has the rooms, and then their rules.
    Rooms,
    Schools,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Subject {
    Item(ItemId),
    Charm(CharmId),
    Monster(Species),
    Rule(Rule),
    Room(RoomId),
    School(SchoolId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CatalogueEntry {
    pub subject: Subject,
    /// It is missing until the subject has been met.
    pub record: Option<Record>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Record {
    Copies(u64),
    Tally(Tally),
    Room { stars: Stars, best: Option<Minute>, par: Option<Minute> },
}

impl Profile {
    /// The pages on show. Charms and schools belong to the Hunt, so they appear with the first one.
    pub fn pages(&self) -> Vec<CataloguePage> {
        let met = self.encounters();
        let has_hunted = self.latest_hunt().is_some() || !met.schools.is_empty() || !met.charms.is_empty();
        let is_shown =
            |page: &CataloguePage| has_hunted || !matches!(page, CataloguePage::Charms | CataloguePage::Schools);
        CataloguePage::VARIANTS.iter().copied().filter(is_shown).collect()
    }

    /// The player's best plan for a room, to be watched. Whoever made par without a plan that was kept may watch best play.
    pub fn best_showing(&self, room: RoomId, seed: Seed) -> Option<Programme> {
        let plan = self.progress().best_plan(room).map(<[Row]>::to_vec);
        let may_watch = plan.is_some() || self.progress().room(room).stars >= Stars::FOR_PAR;
        may_watch.then_some(Programme { seed, room: Some(RoomChoice::Listed(room)), plan })
    }

    /// A hunt has items of its own, so the caller says whose they are.
    pub fn catalogue(&self, page: CataloguePage, items: &Inventory) -> Vec<CatalogueEntry> {
        let content = self.content();
        let subjects: Vec<Subject> = match page {
            CataloguePage::Items => ItemId::all().map(Subject::Item).collect(),
            CataloguePage::Charms => content.newest().charms.iter().map(|it| Subject::Charm(it.id)).collect(),
            CataloguePage::Monsters => content.monsters().map(Subject::Monster).collect(),
            CataloguePage::Rooms => {
                content.room_ids().map(Subject::Room).chain(Rule::VARIANTS.iter().copied().map(Subject::Rule)).collect()
            }
            CataloguePage::Schools => content.newest().schools().map(Subject::School).collect(),
        };
        subjects.into_iter().map(|subject| CatalogueEntry { subject, record: self.record(subject, items) }).collect()
    }

    fn record(&self, subject: Subject, items: &Inventory) -> Option<Record> {
        let (met, progress) = (self.encounters(), self.progress());
        let tally =
            |tally: Option<&Tally>, is_known: bool| tally.copied().or(is_known.then(Tally::default)).map(Record::Tally);
        match subject {
            Subject::Item(item) => Some(items.count(item)).filter(|&count| count > 0).map(Record::Copies),
            Subject::Charm(id) => tally(met.charms.get(&id), false),
            Subject::Monster(it) => tally(met.monsters.get(&it.id()), self.campaign.duel.ranked() == Some(it.id())),
            Subject::Rule(rule) => tally(met.rules.get(&rule), false),
            Subject::School(id) => tally(met.schools.get(&id), false),
            Subject::Room(id) => {
                let is_open =
                    self.content().chapter_of(id).map_or(progress.has_entered(id), |it| it <= progress.chapter());
                let (record, is_here) =
                    (progress.room(id), self.campaign.escape.solved_room().source == RoomSource::Listed(id));
                let par = || self.content().room(id)?.file.par;
                (is_open || is_here).then(|| Record::Room { stars: record.stars, best: record.best_worst, par: par() })
            }
        }
    }
}

impl Subject {
    pub fn id(self) -> String {
        match self {
            Self::Item(id) => id.to_string(),
            Self::Charm(id) => id.to_string(),
            Self::Monster(id) => id.to_string(),
            Self::Rule(id) => id.to_string(),
            Self::Room(id) => id.to_string(),
            Self::School(id) => id.to_string(),
        }
    }

    pub fn item(self) -> Option<ItemId> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }
}

impl Record {
    /// Copies, wins or stars.
    pub fn count(self) -> u64 {
        match self {
            Self::Copies(count) => count,
            Self::Tally(tally) => tally.wins.into(),
            Self::Room { stars, .. } => stars.count() as u64,
        }
    }
}
