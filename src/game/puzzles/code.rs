//! A puzzle as one word, such as `glp-mend3.5-12-4-6-5-m3.0s2-0t4-2s3-3s1.iq`.
//!
//! It spells the puzzle out: its kind and level, then its parts, and last a check. A room's parts are the room, its rows,
//! the minute, the replies of the phone and of the raven, and a code that fits. Monsters and items go by their ids, and a
//! test holds their numbers still.

use std::str::FromStr;

use itertools::Itertools;
use strum::VariantArray;

use super::{FightPuzzle, Fighters, GearPuzzle, Goal, PartPlayed, Puzzle, PuzzleKind, Question, hunt_code};
use crate::formats::room_code::{check, read_spelt, spell};
use crate::formats::typed;
use crate::rules::duel::{Loadout, MoveIndex, Position, Sign, Signs, Stance};
use crate::rules::escape::{Code, Codes, Minute, Plan, Room, Row, Step};
use crate::rules::packs::ItemId;

const PREFIX: &str = "glp-";
const LONGEST: usize = 400;
/// Beyond these, listing a puzzle's answers would take too long.
const MOST_CODES: u32 = 9;
const MOST_GROUP: u32 = 4;
const MOST_ROWS: usize = 12;
const LONGEST_LIMIT: Minute = Minute(120);
const MOST_LENT: usize = 12;
const MOST_MOVES: usize = 3;

/// It is cut short or mistyped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("not a puzzle's code")]
pub struct BadPuzzleCode;

impl Puzzle {
    pub fn code(&self) -> String {
        let parts = match &self.question {
            Question::Read(shown) | Question::Move(shown) => {
                let [texts, ravens] = shown.replies.each_ref().map(|replies| replies.iter().join("x"));
                vec![
                    spell(shown.played.room()),
                    rows(&shown.played),
                    shown.minute.to_string(),
                    format!("p{texts}"),
                    format!("r{ravens}"),
                    shown.witness.to_string(),
                ]
            }
            Question::Mend(plan) => vec![spell(plan.room()), rows(plan)],
            Question::Plan(room, Goal::Par(minute)) => vec![spell(*room), format!("p{minute}")],
            Question::Plan(room, Goal::Texts(texts)) => vec![spell(*room), format!("t{texts}")],
            Question::Gear(it) => {
                vec![it.monster.to_string(), format!("{}x{}", it.monster_hp, it.wounds), items(it.lent.iter().copied())]
            }
            Question::Fight(it) => {
                let Position { witcher_hp, monster_hp, stance } = it.position;
                let shown = |index: Option<MoveIndex>| index.map_or(0, |it| it.0);
                let stance = [
                    stance.stamina,
                    shown(stance.intent),
                    shown(stance.next),
                    stance.shielded.into(),
                    stance.trap,
                    stance.primed.into(),
                ];
                // Only a hunt's witcher can have a run of blows.
                let stance = stance.into_iter().chain(Some(it.position.stance.streak).filter(|&blows| blows > 0));
                let mut parts = vec![
                    it.fighters.monster().to_string(),
                    items(it.fighters.gear().items()),
                    format!("s{}", it.fighters.signs().iter().map(|sign| sign as u8).join("x")),
                    format!("{witcher_hp}x{monster_hp}"),
                    stance.format("x").to_string(),
                    format!("{}x{}", it.moves, it.seed),
                ];
                if let Fighters::Hunted(setup) = &it.fighters {
                    parts.extend(hunt_code::spell(setup));
                }
                parts
            }
        };
        let body = format!("{}{}.{}", self.kind(), self.level.number(), parts.join("."));
        format!("{PREFIX}{body}.{}", check(&body))
    }

    /// The first code in what was typed or pasted, if there is one. A code that was copied from the screen may be broken
    /// over lines, with a border between them.
    pub fn find(text: &str) -> Option<Result<Self, BadPuzzleCode>> {
        let text = typed::plain(text);
        let mut joined = String::new();
        for piece in text[text.find(PREFIX)?..].split_whitespace().take(LONGEST) {
            joined.extend(piece.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '.'));
            if let Ok(puzzle) = Self::try_from(joined.trim_end_matches(['-', '.']).to_owned()) {
                return Some(Ok(puzzle));
            }
        }
        Some(Err(BadPuzzleCode))
    }
}

impl TryFrom<String> for Puzzle {
    type Error = BadPuzzleCode;

    fn try_from(code: String) -> Result<Self, BadPuzzleCode> {
        let puzzle = if code.len() <= LONGEST { parse(&code) } else { None };
        puzzle.filter(|puzzle| puzzle.code() == code).ok_or(BadPuzzleCode)
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.code()
    }
}

fn rows(plan: &Plan) -> String {
    let letter = |row: &Row| row.action.to_string()[..1].to_owned();
    plan.rows().iter().map(|row| format!("{}{}{}", row.minute, letter(row), row.code.iter().join("x"))).join("-")
}

fn items(items: impl Iterator<Item = ItemId>) -> String {
    format!("i{}", items.map(ItemId::index).join("x"))
}

fn parse(code: &str) -> Option<Puzzle> {
    let parts = code.strip_prefix(PREFIX)?.split('.').collect_vec();
    let [head, parts @ .., _check] = &parts[..] else { return None };
    let (kind, level) = head.split_at_checked(head.len().checked_sub(1)?)?;
    let question = match (kind.parse().ok()?, parts) {
        (kind @ (PuzzleKind::Read | PuzzleKind::Move), &[room, rows, minute, texts, ravens, witness]) => {
            let replies = |part: &str| Some(numbers(part.get(1..)?)?.into_iter().map(Minute).collect_vec());
            let (played, minute) = (read_plan(room, rows)?, Minute(minute.parse().ok()?));
            let witness = Code::new(witness.parse().ok()?).filter(|&code| played.room().has(code))?.into();
            let shown =
                PartPlayed { played, has_begun: true, minute, replies: [replies(texts)?, replies(ravens)?], witness };
            let is_past = |minutes: &[Minute]| minutes.is_sorted() && minutes.iter().all(|&it| it <= minute);
            let is_sound = minute <= shown.played.room().limit()
                && shown.played.until(minute) == shown.played
                && shown.replies.iter().all(|replies| is_past(replies))
                && (shown.played.room().rules().raven.is_some() || shown.replies[1].is_empty());
            match is_sound.then(|| shown.seen().fitting.len())? {
                1 if kind == PuzzleKind::Read => Question::Read(shown),
                2.. if kind == PuzzleKind::Move => Question::Move(shown),
                _ => return None,
            }
        }
        (PuzzleKind::Mend, &[room, rows]) => Question::Mend(read_plan(room, rows)?),
        (PuzzleKind::Plan, &[room, goal]) => {
            let number = goal.get(1..)?.parse().ok()?;
            Question::Plan(
                read_plan(room, "")?.room(),
                if goal.starts_with('t') { Goal::Texts(number) } else { Goal::Par(Minute(number)) },
            )
        }
        (PuzzleKind::Gear, &[monster, hp, lent]) => {
            let lent = read_items(lent)
                .filter(|lent| (2..=MOST_LENT).contains(&lent.len()) && lent.is_sorted_by(|a, b| a < b))?;
            let [monster_hp, wounds] = numbers(hp)?.try_into().ok()?;
            Question::Gear(GearPuzzle { monster: monster.parse().ok()?, monster_hp, wounds, lent })
        }
        (PuzzleKind::Fight, &[monster, gear, signs, hp, stance, line, ref of_hunt @ ..]) => {
            let ([witcher_hp, monster_hp], [moves, seed]) =
                (numbers(hp)?.try_into().ok()?, numbers::<u32>(line)?.try_into().ok()?);
            let [stamina, intent, next, shielded, trap, primed, ref streak @ ..] = numbers::<u8>(stance)?[..] else {
                return None;
            };
            let streak = streak.first().copied().unwrap_or(0);
            let (intent, next) = (Some(MoveIndex(intent)), Some(MoveIndex(next)));
            let stance = Stance { stamina, primed: primed > 0, intent, next, shielded: shielded > 0, trap, streak };
            let sign = |signs: Signs, index: usize| Some(signs.with(*Sign::VARIANTS.get(index)?));
            let (monster, gear) = (monster.parse().ok()?, Loadout::new(read_items(gear)?).ok()?);
            let signs = numbers(signs.get(1..)?)?.into_iter().try_fold(Signs::NONE, sign)?;
            Question::Fight(FightPuzzle {
                fighters: match of_hunt {
                    [] => Fighters::Listed { monster, gear, signs },
                    parts => Fighters::Hunted(Box::new(hunt_code::read(monster, gear, signs, parts)?)),
                },
                position: Position { witcher_hp, monster_hp, stance },
                moves: Some(moves as usize).filter(|moves| (1..=MOST_MOVES).contains(moves))?,
                seed,
            })
        }
        _ => return None,
    };
    Some(Puzzle { level: level.parse::<u32>().ok()?.try_into().ok()?, question })
}

fn read_plan(room: &str, rows: &str) -> Option<Plan> {
    let is_small = |room: &Room| {
        room.numbers().codes <= MOST_CODES && room.limit() <= LONGEST_LIMIT && room.rules().group <= MOST_GROUP
    };
    let room = read_spelt(room).filter(|room| is_small(room) && room.rules().right == 1)?;
    let row = |row: &str| {
        let (minute, rest) = row.split_at(row.find(|c: char| !c.is_ascii_digit())?);
        let action =
            [Step::Send, Step::Raven, Step::Try].into_iter().find(|step| rest.starts_with(&step.to_string()[..1]))?;
        let codes = numbers(&rest[1..])?.into_iter().map(Code::new).collect::<Option<Vec<_>>>()?;
        Some(Row {
            minute: Some(Minute(minute.parse().ok()?)).filter(|&it| it <= room.limit())?,
            action,
            code: Codes::of(codes)?,
        })
    };
    let rows = rows.split_terminator('-').map(row).collect::<Option<Vec<_>>>()?;
    Plan::new(room, rows).ok().filter(|plan| plan.rows().len() <= MOST_ROWS)
}

fn read_items(part: &str) -> Option<Vec<ItemId>> {
    numbers(part.get(1..)?)?.into_iter().map(|index| ItemId::all().nth(index)).collect()
}

pub(super) fn numbers<T: FromStr>(part: &str) -> Option<Vec<T>> {
    part.split_terminator('x').map(|number| number.parse().ok()).collect()
}
