//! What a tale is known by from draft to draft, and what each of its rooms and fights is known by.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::SolvedTale;
use crate::formats::room_code;
use crate::formats::tale::{Tale, TaleFight, Words};
use crate::game::Stars;
use crate::rules::Seed;
use crate::rules::duel::{MoveIndex, Stat};
use crate::rules::escape::Room;

/// The same for every draft of a tale. It comes from the author's id, or else from the title and the author.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaleIdentity(u64);

/// A room or a fight by its numbers alone, so that new words or a new place in the tale leave it the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrialMark(u64);

/// All that the shelf needs to know of a tale, so that it opens without reading any file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    pub identity: TaleIdentity,
    pub title: Words,
    pub author: Words,
    /// For each chapter, its room's and then its fight's.
    pub marks: Vec<Option<TrialMark>>,
}

impl Outline {
    pub fn of(tale: &Tale) -> Self {
        let chapters = tale.chapters.iter().map(|it| (it.room.as_ref().map(|file| file.room), it.fight.as_ref()));
        Self::new(&tale.title, &tale.author, tale.frame.id.as_deref(), chapters)
    }

    pub(super) fn of_solved(tale: &SolvedTale) -> Self {
        let chapters = tale.chapters.iter().map(|it| (it.puzzle.as_ref().map(|it| it.room), it.fight.as_ref()));
        Self::new(&tale.title, &tale.author, tale.frame.id.as_deref(), chapters)
    }

    pub fn chapters(&self) -> usize {
        self.marks.len() / 2
    }

    pub fn most_stars(&self) -> usize {
        self.marks.iter().flatten().count() * Stars::EACH.len()
    }

    /// The same draft as its author might have had it before giving it an id.
    pub(super) fn identity_by_title(&self) -> TaleIdentity {
        identity(&self.title, &self.author, None)
    }

    fn new<'a>(
        title: &Words,
        author: &Words,
        id: Option<&str>,
        chapters: impl Iterator<Item = (Option<Room>, Option<&'a TaleFight>)>,
    ) -> Self {
        let spelt =
            chapters.flat_map(|(room, fight)| [room.map(room_code::write), fight.map(spell_fight)]).collect_vec();
        // A trial that stands twice in a tale has a mark for each time.
        let mark = |(place, own): (usize, &Option<String>)| {
            let earlier = spelt[..place].iter().filter(|other| *other == own).count();
            Some(TrialMark(Seed::from_text(&format!("{} {earlier}", own.as_ref()?)).0))
        };
        Self {
            identity: identity(title, author, id),
            title: title.clone(),
            author: author.clone(),
            marks: spelt.iter().enumerate().map(mark).collect(),
        }
    }
}

fn identity(title: &Words, author: &Words, id: Option<&str>) -> TaleIdentity {
    let by_title = || [title, author].map(|words| words.get("en").unwrap_or_default()).join("\n");
    TaleIdentity(Seed::from_text(&id.map_or_else(by_title, str::to_owned).to_lowercase()).0)
}

/// Marks are stored, so this spelling must never change.
fn spell_fight(fight: &TaleFight) -> String {
    let (monster, index) = (fight.matchup.monster(), |it: Option<MoveIndex>| it.map_or(-1, |it| i64::from(it.0)));
    let mut numbers = Stat::ALL.map(|stat| i64::from(monster.stats.get(stat))).to_vec();
    numbers.extend([
        monster.fire.into(),
        monster.rage_below.into(),
        monster.shows_two.into(),
        monster.has_two_phases.into(),
        index(monster.opening),
    ]);
    for it in &monster.moves {
        numbers.extend([
            it.weight.into(),
            it.power.map_or(i64::MIN, i64::from),
            it.armor.into(),
            it.riposte.into(),
            index(it.then),
        ]);
        numbers.extend([it.magic, it.airborne, it.interruptible, it.unblockable, it.drains].map(i64::from));
        numbers.push(it.when.map_or(-1, |mood| mood as i64));
    }
    format!(
        "{} {} {}",
        numbers.iter().join(" "),
        fight.gear.items().join(" "),
        fight.matchup.witcher().sign_skills.signs.iter().join(" ")
    )
}
