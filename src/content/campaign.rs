//! The campaign's chapters, with their rooms, their monsters and what they pay.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::shelf::{ContentError, Files};
use super::{Coins, Content, MonsterId, RoomId, TaleId};
use crate::formats::monster::{self, MonsterFile};
use crate::formats::plan;
use crate::formats::room::{self, RoomFile};
use crate::rules::duel::{Level, Loadout, Matchup, Monster, Signs, Stat, Witcher};
use crate::rules::escape::Row;
use crate::rules::packs::{Pack, PackKind, PackRarity, Rarity};

pub(super) const FILE: &str = "campaign.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CampaignFile {
    resale: [u16; Rarity::ALL.len()],
    forging: [Coins; Rarity::ALL.len()],
    pub tiers: BTreeMap<PackRarity, Tier>,
    pub chapters: Vec<ChapterEntry>,
    pub book: BookTerms,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BookTerms {
    pub(super) tale: TaleId,
    pub(super) sequel: TaleId,
    /// The second book's last room opens once this many of its rooms have a star.
    pub finale_after: usize,
    pub opens_after: ChapterNumber,
    pub pay_for_a_star: Coins,
    pub(super) rooms: Vec<RoomId>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tier {
    prices: [Coins; PackKind::ALL.len()],
    win: Coins,
    star: Coins,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChapterEntry {
    pub room: RoomId,
    pub monster: MonsterId,
    #[serde(default)]
    pub contracts: Vec<MonsterId>,
    pack: PackRarity,
    room_lesson: Option<RoomLesson>,
    fight_lesson: Option<FightLesson>,
}

/// What the line of advice teaches until the room has a star.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomLesson {
    FirstSteps,
    Typing,
    Tries,
    Copies,
    Pencil,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FightLesson {
    Basics,
    Guard,
    Preview,
}

/// A chapter's number, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ChapterNumber(pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chapter {
    content: Content,
    index: usize,
}

/// A monster of the campaign.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Species {
    id: MonsterId,
    chapter: Chapter,
}

pub struct ListedRoom {
    pub id: RoomId,
    pub file: RoomFile,
    pub par_plan: Vec<Row>,
    pub fewest_texts: Option<u32>,
}

impl Content {
    pub fn chapters(self) -> impl ExactSizeIterator<Item = Chapter> + DoubleEndedIterator + Clone {
        (0..self.campaign().chapters.len()).map(move |index| Chapter { content: self, index })
    }

    pub fn first_chapter(self) -> Chapter {
        Chapter { content: self, index: 0 }
    }

    pub fn last_chapter(self) -> Chapter {
        Chapter { content: self, index: self.campaign().chapters.len() - 1 }
    }

    pub fn chapter_of(self, room: RoomId) -> Option<Chapter> {
        self.chapters().find(|chapter| chapter.room_id() == room)
    }

    pub fn book(self) -> &'static BookTerms {
        &self.campaign().book
    }

    /// The chapters' rooms, and then the books'.
    pub fn rooms(self) -> impl Iterator<Item = &'static ListedRoom> + Clone {
        self.room_ids().filter_map(move |id| self.room(id))
    }

    pub fn room_ids(self) -> impl Iterator<Item = RoomId> + Clone {
        self.chapters().map(Chapter::room_id).chain(self.book().rooms.iter().copied())
    }

    /// The guardians in order, and then the side contracts.
    pub fn monsters(self) -> impl Iterator<Item = Species> + Clone {
        let contracts = |chapter: Chapter| chapter.entry().contracts.iter().map(move |&id| Species { id, chapter });
        self.chapters().map(Chapter::guardian).chain(self.chapters().flat_map(contracts))
    }

    /// The monster with this id, in any letter case.
    pub fn species(self, id: &str) -> Option<Species> {
        self.monsters().find(|species| species.id.as_str().eq_ignore_ascii_case(id))
    }

    pub fn room(self, id: RoomId) -> Option<&'static ListedRoom> {
        self.0.rooms.get(id, || read_room(&self.0.files, id)).or_else(|| Some(&self.book_room(id)?.listed))
    }

    pub fn price(self, pack: Pack) -> Coins {
        self.campaign().tiers[&pack.rarity].prices[pack.kind as usize]
    }

    pub fn forging_price(self, rarity: Rarity) -> Coins {
        self.campaign().forging[rarity as usize]
    }

    pub fn resale(self, rarity: Rarity, copies: u64) -> Coins {
        Coins(copies.saturating_mul(self.campaign().resale[rarity as usize].into()))
    }

    /// The chapter from which the shop sells packs of this rarity.
    pub fn sold_from(self, rarity: PackRarity) -> Chapter {
        self.chapters().find(|chapter| chapter.entry().pack >= rarity).unwrap_or(self.last_chapter())
    }

    pub(super) fn campaign(self) -> &'static CampaignFile {
        self.0.campaign.get_or_init(|| self.0.files.toml(FILE).expect("content is checked before it is used"))
    }
}

impl Chapter {
    pub fn number(self) -> ChapterNumber {
        ChapterNumber(self.index + 1)
    }

    pub fn index(self) -> usize {
        self.index
    }

    pub fn room_id(self) -> RoomId {
        self.entry().room
    }

    pub fn room(self) -> &'static ListedRoom {
        self.content.room(self.room_id()).expect("every chapter's room is checked")
    }

    /// The monster behind its door.
    pub fn guardian(self) -> Species {
        Species { id: self.entry().monster, chapter: self }
    }

    /// The signs that the witcher knows once it is open. Its monster calls for any that are new.
    pub fn signs(self) -> Signs {
        self.guardian().signs()
    }

    /// A fair pack of the best rarity that it has.
    pub fn fair_pack(self) -> Pack {
        Pack { kind: PackKind::Fair, rarity: self.entry().pack }
    }

    pub fn pay_for_a_win(self) -> Coins {
        self.content.campaign().tiers[&self.entry().pack].win
    }

    pub fn pay_for_a_star(self) -> Coins {
        self.content.campaign().tiers[&self.entry().pack].star
    }

    pub fn room_lesson(self) -> Option<RoomLesson> {
        self.entry().room_lesson
    }

    pub fn fight_lesson(self) -> Option<FightLesson> {
        self.entry().fight_lesson
    }

    fn entry(self) -> &'static ChapterEntry {
        &self.content.campaign().chapters[self.index]
    }
}

impl Ord for Chapter {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index.cmp(&other.index)
    }
}

impl PartialOrd for Chapter {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Species {
    /// The hp that a chapter's guardian starts without once its room has been left by par: a fiftieth, in whole steps.
    /// The classic griffin's numbers never change, and a side contract has no room.
    pub fn surprise(self) -> Option<u32> {
        const STEP: u32 = 20;
        let monster = self.monster();
        (monster.shows_two && !self.is_side_contract()).then(|| (monster.stats.get(Stat::Hp) / 50 / STEP).max(1) * STEP)
    }

    pub fn id(self) -> MonsterId {
        self.id
    }

    /// The chapter from which it can be fought.
    pub fn chapter(self) -> Chapter {
        self.chapter
    }

    pub fn is_side_contract(self) -> bool {
        self.chapter.guardian() != self
    }

    pub fn monster(self) -> &'static Monster {
        &self.file().monster
    }

    /// The gear that it is balanced for.
    pub fn gear(self) -> Loadout {
        self.file().gear
    }

    /// The fight that it is balanced for.
    pub fn matchup(self) -> Matchup {
        let witcher = Witcher::wearing(self.gear()).knowing(self.signs().iter());
        Matchup::new(witcher, self.monster().clone(), Level::Three).expect("a listed monster is valid")
    }

    /// The signs that it is balanced for.
    pub fn signs(self) -> Signs {
        self.file().signs
    }

    fn file(self) -> &'static MonsterFile {
        let parts = self.chapter.content.0;
        let read = || read_monster(&parts.files, "monsters", self.id);
        parts.monsters.get(self.id, read).expect("every chapter's monsters are checked")
    }
}

impl fmt::Display for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}

impl fmt::Display for ChapterNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(super) fn read_monster(files: &Files, folder: &str, id: MonsterId) -> Result<MonsterFile, ContentError> {
    if id.as_str() == MonsterId::GRIFFIN {
        return Ok(MonsterFile { monster: Monster::griffin(), gear: Loadout::default(), signs: Signs::NONE });
    }
    files.read(&format!("{folder}/{id}.toml"), monster::read)
}

pub(super) fn read_room(files: &Files, id: RoomId) -> Result<ListedRoom, ContentError> {
    let file = files.read(&format!("rooms/{id}.toml"), room::read)?;
    let plan = files.read(&format!("rooms/{id}.plan"), |bytes| plan::read(bytes, file.room))?.plan;
    Ok(ListedRoom { id, file, par_plan: plan.rows().to_vec(), fewest_texts: None })
}
