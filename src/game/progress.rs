//! Stars and records, and what each new one pays.

use std::collections::{BTreeMap, VecDeque};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Duel, Escape, Hint, Reward, RoomSource, Stars, Trial};
use crate::content::{Book, BookRoom, Chapter, Coins, Content, MonsterId, RoomId, Species};
use crate::game::{Opponent, Refusal};
use crate::rules::duel::{Loadout, Matchup, Outcome, Signs, Stat};
use crate::rules::escape::{Minute, Room, Row, RuleSet};
use crate::rules::is_default;
use crate::solve::duel::Review;
use crate::solve::escape::prove;

const DAILY_PAY: Coins = Coins(60);
const PAY_PER_DIFFICULTY: u64 = 5;
/// How many paid dates and rooms are remembered, so that the save stays bounded.
const REMEMBERED: usize = 64;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    #[serde(skip)]
    pub(super) content: Content,
    rooms: BTreeMap<RoomId, RoomRecord>,
    duels: BTreeMap<MonsterId, DuelRecord>,
    pub totals: Totals,
    paid_dates: VecDeque<Date>,
    paid_rooms: VecDeque<Room>,
    /// Rooms outside the campaign. Each pays once, so its hint counts for good.
    hinted_rooms: VecDeque<(Room, Hint)>,
    /// For each room, the safe plan that set its record. A room that was played by ear has none.
    #[serde(default, skip_serializing_if = "is_default")]
    best_plans: BTreeMap<RoomId, Vec<Row>>,
    /// The rooms that came from a friend's code or from the workshop, the latest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kept_rooms: VecDeque<KeptRoom>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptRoom {
    pub room: Room,
    pub stars: Stars,
    pub best_worst: Option<Minute>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomRecord {
    pub stars: Stars,
    pub best_worst: Option<Minute>,
    /// It counts until an attempt earns a star.
    hint: Hint,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelRecord {
    pub stars: Stars,
    pub fewest_turns: Option<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub escapes: u32,
    pub daily_rooms: u32,
    pub generated_rooms: u32,
    pub wins: u32,
    pub losses: u32,
    /// The turns that have been reviewed, and those of them with no mark against them.
    pub turns: u32,
    pub sound_turns: u32,
    /// In thousandths of a win: what choices gave away over those turns, and what the dice gave.
    pub choices_cost: i32,
    pub luck: i32,
}

impl Progress {
    pub(super) fn new(content: Content) -> Self {
        Self { content, ..Self::default() }
    }

    pub fn room(&self, room: RoomId) -> RoomRecord {
        self.rooms.get(&room).copied().unwrap_or_default()
    }

    pub fn best_plan(&self, room: RoomId) -> Option<&[Row]> {
        self.best_plans.get(&room).map(Vec::as_slice)
    }

    pub(super) fn has_entered(&self, room: RoomId) -> bool {
        self.rooms.contains_key(&room)
    }

    pub fn duel(&self, monster: MonsterId) -> DuelRecord {
        self.duels.get(&monster).copied().unwrap_or_default()
    }

    /// The first trial that has no star yet, or `None` once the campaign is done.
    pub fn next(&self) -> Option<(Chapter, Trial)> {
        let mut trials = self.content.chapters().flat_map(|chapter| [(chapter, Trial::Room), (chapter, Trial::Duel)]);
        trials.find(|&(chapter, trial)| self.stars(chapter, trial) == Stars::NONE)
    }

    /// The latest chapter that is open.
    pub fn chapter(&self) -> Chapter {
        self.next().map_or(self.content.last_chapter(), |(chapter, _)| chapter)
    }

    pub fn signs(&self) -> Signs {
        self.chapter().signs()
    }

    /// A fight of the campaign in this gear. A guardian whose room has been left by par is taken by surprise.
    pub fn matchup(&self, opponent: &Opponent, gear: Loadout) -> Result<Matchup, Refusal> {
        let plain = opponent.matchup(gear, self.signs(), self.content)?;
        let species = if let Opponent::Listed(id) = opponent { self.content.species(id.as_str()) } else { None };
        let Some(surprise) =
            species.filter(|it| self.stars(it.chapter(), Trial::Room) >= Stars::FOR_PAR).and_then(Species::surprise)
        else {
            return Ok(plain);
        };
        let mut monster = plain.monster().clone();
        monster.stats =
            monster.stats.with(Stat::Hp, monster.stats.get(Stat::Hp) - surprise).map_err(|_| Refusal::BadMonster)?;
        Matchup::new(*plain.witcher(), monster, plain.level()).map_err(|_| Refusal::BadMonster)
    }

    pub fn stars(&self, chapter: Chapter, trial: Trial) -> Stars {
        match trial {
            Trial::Room => self.room(chapter.room_id()).stars,
            Trial::Duel => self.duel(chapter.guardian().id()).stars,
        }
    }

    /// The stars earned in every room and fight that can be played so far or belongs to a chapter, and all that there are.
    pub fn star_count(&self) -> (usize, usize) {
        let open = [Book::Second, Book::Third].into_iter().filter(|&book| self.book_opens(book).is_ok());
        let book = open.flat_map(|book| self.content.rooms_of(book)).map(|it| it.room);
        let rooms = self.content.chapters().map(Chapter::room_id).chain(book).map(|room| self.room(room).stars);
        let all: Vec<Stars> = rooms.chain(self.content.monsters().map(|it| self.duel(it.id()).stars)).collect();
        (all.iter().map(|stars| stars.count()).sum(), all.len() * Stars::EACH.len())
    }

    /// The same for one book alone, once it is open.
    pub fn book_star_count(&self, book: Book) -> Option<(usize, usize)> {
        let rooms = self.book_opens(book).ok().map(|()| self.content.rooms_of(book))?;
        Some((rooms.iter().map(|it| self.room(it.room).stars.count()).sum(), rooms.len() * Stars::EACH.len()))
    }

    /// Says what keeps a book closed, if anything does.
    pub fn book_opens(&self, book: Book) -> Result<(), Refusal> {
        let opens_after = self.content.book().opens_after;
        let is_second_open = self.next().is_none_or(|(chapter, _)| chapter.number() > opens_after);
        match book {
            Book::Second if !is_second_open => Err(Refusal::BookClosed(opens_after)),
            Book::Third if !is_second_open || !self.is_done(Book::Second) => Err(Refusal::ThirdBookClosed),
            Book::Second | Book::Third => Ok(()),
        }
    }

    /// The third book's rooms open in order, and the second's all at once but for its last. A room once entered stays open.
    pub fn book_room_opens(&self, entry: &BookRoom) -> Result<(), Refusal> {
        self.book_opens(entry.book)?;
        let rooms = self.content.rooms_of(entry.book);
        let needed = match (entry.book, rooms.iter().position(|it| it.room == entry.room).unwrap_or(0)) {
            _ if self.has_entered(entry.room) => 0,
            (Book::Second, place) if place + 1 == rooms.len() => self.content.book().finale_after,
            (Book::Second, _) => 0,
            (Book::Third, place) => place,
        };
        match needed.saturating_sub(rooms.iter().filter(|it| self.room(it.room).stars > Stars::NONE).count()) {
            0 => Ok(()),
            more => Err(Refusal::RoomsFirst(more)),
        }
    }

    /// A book's first open room with no star, from this one on and round again.
    pub fn next_in_book(&self, book: Book, from: Option<RoomId>) -> Option<RoomId> {
        let rooms = self.content.rooms_of(book).iter();
        let mut onwards = rooms.clone().skip_while(|it| Some(it.room) != from).chain(rooms);
        onwards.find(|it| self.room(it.room).stars == Stars::NONE && self.book_room_opens(it).is_ok()).map(|it| it.room)
    }

    fn is_done(&self, book: Book) -> bool {
        self.content.rooms_of(book).iter().all(|it| self.room(it.room).stars > Stars::NONE)
    }

    /// The rules of the rooms that have been escaped.
    pub fn rules_met(&self) -> RuleSet {
        let escaped = self.content.rooms_of(Book::Second).iter().filter(|it| self.room(it.room).stars > Stars::NONE);
        escaped
            .filter_map(|it| self.content.room(it.room))
            .flat_map(|it| it.file.room.rules().in_force().iter())
            .collect()
    }

    pub fn was_paid(&self, date: Date) -> bool {
        self.paid_dates.contains(&date)
    }

    /// The hint that still counts against a new attempt.
    pub(super) fn hint_for(&self, escape: &Escape) -> Hint {
        match escape.solved_room().source {
            RoomSource::Listed(room) => self.room(room).hint,
            _ => {
                self.hinted_rooms.iter().find(|(room, _)| *room == escape.room()).map_or(Hint::None, |&(_, hint)| hint)
            }
        }
    }

    /// Called on leaving an attempt.
    pub(super) fn note_hint(&mut self, escape: &Escape) {
        if escape.is_practice() && escape.hint() <= self.hint_for(escape) {
            return;
        }
        let earned = escape.ending().is_some_and(|ending| ending.stars > Stars::NONE);
        match escape.solved_room().source {
            RoomSource::Listed(room) => {
                self.rooms.entry(room).or_default().hint = if earned { Hint::None } else { escape.hint() }
            }
            _ if escape.hint() > Hint::None => {
                self.hinted_rooms.retain(|(room, _)| *room != escape.room());
                remember(&mut self.hinted_rooms, (escape.room(), escape.hint()));
            }
            _ => {}
        }
    }

    pub(super) fn finish_room(&mut self, escape: &Escape) -> Vec<Reward> {
        let Some(ending) = escape.ending().filter(|ending| ending.stars > Stars::NONE) else { return Vec::new() };
        count(&mut self.totals.escapes);
        if let RoomSource::Listed(room) = escape.solved_room().source {
            self.keep_plan(room, escape, ending.worst);
            keep_lowest(&mut self.rooms.entry(room).or_default().best_worst, ending.worst);
        }
        match escape.solved_room().source {
            RoomSource::Listed(room) if let Some(chapter) = self.content.chapter_of(room) => {
                self.award(chapter, Trial::Room, ending.stars, |it| &mut it.rooms.entry(room).or_default().stars)
            }
            RoomSource::Listed(room) => {
                let book = self.content.book_room(room).map_or(Book::Second, |it| it.book);
                let was_unfinished = !self.is_done(book);
                let record = self.rooms.entry(room).or_default();
                let new_stars = ending.stars.count().saturating_sub(record.stars.count()) as u64;
                record.stars = record.stars.max(ending.stars);
                let pay = Coins(new_stars * self.content.book().pay_for_a_star.0);
                let is_done = was_unfinished && self.is_done(book);
                let ending = if book == Book::Second { Reward::BookDone } else { Reward::ThirdBookDone };
                (new_stars > 0).then_some(Reward::Coins(pay)).into_iter().chain(is_done.then_some(ending)).collect()
            }
            RoomSource::Custom => {
                for kept in self.kept_rooms.iter_mut().filter(|it| it.room == escape.room()) {
                    kept.stars = kept.stars.max(ending.stars);
                    keep_lowest(&mut kept.best_worst, ending.worst);
                }
                Vec::new()
            }
            RoomSource::Daily(date) if remember(&mut self.paid_dates, date) => {
                count(&mut self.totals.daily_rooms);
                vec![Reward::Coins(DAILY_PAY)]
            }
            RoomSource::Generated(difficulty)
                if ending.stars.count() >= 2
                    && !escape.is_hinted()
                    && remember(&mut self.paid_rooms, escape.room()) =>
            {
                count(&mut self.totals.generated_rooms);
                vec![Reward::Coins(Coins(PAY_PER_DIFFICULTY * u64::from(difficulty.number())))]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn keep_room(&mut self, room: Room) {
        let known = self.kept_rooms.iter().position(|it| it.room == room).and_then(|at| self.kept_rooms.remove(at));
        remember(&mut self.kept_rooms, known.unwrap_or(KeptRoom { room, stars: Stars::NONE, best_worst: None }));
    }

    fn keep_plan(&mut self, room: RoomId, escape: &Escape, worst: Option<Minute>) {
        if worst.is_none() || self.room(room).best_worst.is_some_and(|record| Some(record) < worst) {
            return;
        }
        let plan = escape.timetable();
        if prove(&plan).ok() == worst {
            self.best_plans.insert(room, plan.rows().to_vec());
        } else if self.room(room).best_worst != worst {
            self.best_plans.remove(&room);
        }
    }

    pub(super) fn finish_fight(&mut self, duel: &Duel, review: Option<&Review>) -> Vec<Reward> {
        if let Some(review) = review.filter(|_| duel.fight().outcome() != Some(Outcome::Fled)) {
            self.totals.add(review);
        }
        match (duel.ranked().and_then(|id| self.content.species(id.as_str())), duel.fight().outcome()) {
            (Some(monster), Some(Outcome::Won)) => {
                count(&mut self.totals.wins);
                return self.award(monster.chapter(), Trial::Duel, duel.stars(), |progress| {
                    let record = progress.duels.entry(monster.id()).or_default();
                    keep_lowest(&mut record.fewest_turns, Some(duel.turn_number(duel.turns().len()) - 1));
                    &mut record.stars
                });
            }
            (Some(_), Some(Outcome::Lost)) => count(&mut self.totals.losses),
            _ => {}
        }
        Vec::new()
    }

    /// `record` gives the record's stars, and may update the rest of it.
    fn award(
        &mut self,
        chapter: Chapter,
        trial: Trial,
        stars: Stars,
        record: impl FnOnce(&mut Self) -> &mut Stars,
    ) -> Vec<Reward> {
        let (open, unfinished) = (self.chapter(), self.next().is_some());
        let best = record(self);
        let had = std::mem::replace(best, stars.max(*best));
        let new_stars = Stars::EACH.into_iter().filter(|&star| had < star && star <= stars);
        let mut rewards: Vec<Reward> = new_stars.map(|star| Reward::for_star(chapter, trial, star)).collect();
        if trial == Trial::Room && had < Stars::FOR_PAR && Stars::FOR_PAR <= stars {
            rewards.extend(chapter.guardian().surprise().map(Reward::Surprise));
        }
        if self.chapter() > open {
            rewards.push(Reward::Chapter(self.chapter().number()));
            rewards.extend((open.number() == self.content.book().opens_after).then_some(Reward::Book));
            rewards.extend(self.signs().iter().filter(|&sign| !open.signs().has(sign)).map(Reward::Sign));
        }
        if unfinished && self.next().is_none() {
            rewards.push(Reward::Finale);
        }
        rewards
    }
}

impl Totals {
    fn add(&mut self, review: &Review) {
        let thousandths = |share: f64| (share * 1000.0).round() as i32;
        for turn in &review.turns {
            count(&mut self.turns);
            self.sound_turns = self.sound_turns.saturating_add(turn.grade.is_none().into());
            self.choices_cost = self.choices_cost.saturating_add(thousandths(turn.cost));
            self.luck = self.luck.saturating_add(thousandths(turn.luck));
        }
    }
}

fn count(total: &mut u32) {
    *total = total.saturating_add(1);
}

fn keep_lowest<T: Ord + Copy>(record: &mut Option<T>, result: Option<T>) {
    *record = record.iter().copied().chain(result).min();
}

/// Says whether the value is new.
fn remember<T: PartialEq>(recent: &mut VecDeque<T>, value: T) -> bool {
    let new = !recent.contains(&value);
    if new {
        recent.push_front(value);
        recent.truncate(REMEMBERED);
    }
    new
}
