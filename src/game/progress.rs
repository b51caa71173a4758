//! Stars and records, and what each new one pays.

use std::collections::VecDeque;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Bout, Chapter, Coins, Escape, Half, Hint, Reward, RoomSource, Stars};
use crate::rules::duel::Outcome;
use crate::rules::escape::{Minute, Room};

const DAILY_PAY: Coins = Coins(60);
const PAY_PER_DIFFICULTY: u64 = 5;
/// How many paid dates and rooms are remembered, so that the save stays bounded.
const REMEMBERED: usize = 64;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    chapters: [Record; Chapter::COUNT],
    pub totals: Totals,
    paid_dates: VecDeque<Date>,
    paid_rooms: VecDeque<Room>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub room: Stars,
    pub duel: Stars,
    pub best_worst: Option<Minute>,
    pub fewest_turns: Option<usize>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub escapes: u32,
    pub daily_rooms: u32,
    pub generated_rooms: u32,
    pub wins: u32,
    pub losses: u32,
}

impl Progress {
    pub fn record(&self, chapter: Chapter) -> Record {
        self.chapters[chapter.index()]
    }

    /// The first half that has no star yet, or `None` once the campaign is done.
    pub fn next(&self) -> Option<(Chapter, Half)> {
        let mut halves = Chapter::all().flat_map(|chapter| [(chapter, Half::Room), (chapter, Half::Duel)]);
        halves.find(|&(chapter, half)| self.stars(chapter, half) == Stars::NONE)
    }

    /// The latest chapter that is open.
    pub fn chapter(&self) -> Chapter {
        self.next().map_or(Chapter::LAST, |(chapter, _)| chapter)
    }

    pub fn stars(&self, chapter: Chapter, half: Half) -> Stars {
        match half {
            Half::Room => self.record(chapter).room,
            Half::Duel => self.record(chapter).duel,
        }
    }

    pub fn was_paid(&self, date: Date) -> bool {
        self.paid_dates.contains(&date)
    }

    pub(super) fn finish_room(&mut self, escape: &Escape) -> Vec<Reward> {
        let Some(ending) = escape.ending().filter(|ending| ending.stars > Stars::NONE) else { return Vec::new() };
        count(&mut self.totals.escapes);
        match escape.puzzle().source {
            RoomSource::Chapter(chapter) => {
                keep_lowest(&mut self.chapters[chapter.index()].best_worst, ending.worst);
                self.award(chapter, Half::Room, ending.stars)
            }
            RoomSource::Daily(date) if remember(&mut self.paid_dates, date) => {
                count(&mut self.totals.daily_rooms);
                vec![Reward::Coins(DAILY_PAY)]
            }
            RoomSource::Generated(difficulty)
                if ending.stars.count() >= 2
                    && escape.hint() == Hint::None
                    && remember(&mut self.paid_rooms, escape.room()) =>
            {
                count(&mut self.totals.generated_rooms);
                vec![Reward::Coins(Coins(PAY_PER_DIFFICULTY * u64::from(difficulty.number())))]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn finish_fight(&mut self, bout: &Bout) -> Vec<Reward> {
        match (bout.ranked(), bout.fight().outcome()) {
            (Some(chapter), Some(Outcome::Won)) => {
                count(&mut self.totals.wins);
                keep_lowest(
                    &mut self.chapters[chapter.index()].fewest_turns,
                    Some(bout.turn_number(bout.turns().len()) - 1),
                );
                return self.award(chapter, Half::Duel, bout.stars());
            }
            (Some(_), Some(Outcome::Lost)) => count(&mut self.totals.losses),
            _ => {}
        }
        Vec::new()
    }

    fn award(&mut self, chapter: Chapter, half: Half, stars: Stars) -> Vec<Reward> {
        let (had, open, unfinished) = (self.stars(chapter, half), self.chapter(), self.next().is_some());
        let record = &mut self.chapters[chapter.index()];
        *(if half == Half::Room { &mut record.room } else { &mut record.duel }) = had.max(stars);
        let new_stars = Stars::EACH.into_iter().filter(|&star| had < star && star <= stars);
        let mut rewards: Vec<Reward> = new_stars.map(|star| chapter.reward(half, star)).collect();
        rewards.extend((self.chapter() > open).then(|| Reward::Chapter(self.chapter())));
        rewards.extend((unfinished && self.next().is_none()).then_some(Reward::Finale));
        rewards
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
