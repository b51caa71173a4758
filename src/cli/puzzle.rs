//! `puzzle make`, and what `puzzle` and `play --puzzle` start.

use serde_json::{Value, json};

use super::output::{Failure, NOTE, Output, PLAIN, STRONG};
use crate::formats::{room_code, typed};
use crate::game::{Answer, ProfileCommand, Puzzle, PuzzleOrder, Question, Refusal, Series};
use crate::solve::Cancel;
use crate::text::{Text, quoted, t};

/// A word names a series, and anything else must be a puzzle's code.
pub fn start(word: Option<&str>, text: Text) -> Result<ProfileCommand, Failure> {
    let series = match word.map(typed::plain).as_deref() {
        None | Some("rated") => Series::Rated,
        Some("streak") => Series::Streak,
        Some("daily") => Series::Daily(super::today()),
        Some("blunders") => Series::Blunders,
        Some(code) => {
            let is_sound = |puzzle: &Puzzle| puzzle.answers(text.content, &Cancel::new()).is_ok();
            let puzzle = Puzzle::find(code).and_then(Result::ok).filter(is_sound);
            let refused = || Failure::Said(t!(text, "puzzle-bad-code", code = quoted(word.unwrap_or_default())));
            return Ok(ProfileCommand::OpenPuzzle(Box::new(puzzle.ok_or_else(refused)?)));
        }
    };
    Ok(ProfileCommand::StartPuzzles(series))
}

pub fn make(order: PuzzleOrder, out: &mut Output) -> Result<(), Failure> {
    let (text, cancel) = (out.text, Cancel::new());
    let puzzle = order.make(text.content, &cancel).map_err(|_| Refusal::Unsolved)?;
    if out.json {
        let mut value = described(&puzzle);
        value["answers"] = answers_json(&puzzle.answers(text.content, &cancel).map_err(|_| Refusal::Unsolved)?);
        return Ok(out.value(&value)?);
    }
    out.line(STRONG, &text.puzzle_title(&puzzle))?;
    out.lines(PLAIN, &text.puzzle_setting(&puzzle))?;
    Ok(out.line(NOTE, &t!(text, "puzzle-share", code = puzzle.code()))?)
}

/// All that a player is shown of a puzzle at its start.
pub fn described(puzzle: &Puzzle) -> Value {
    let mut value = match &puzzle.question {
        Question::Read(_) | Question::Mend(_) | Question::Move(_) => json!({}),
        Question::Plan(_, goal) => json!({ "goal": goal }),
        Question::Gear(it) => {
            json!({ "monster": it.monster, "monster_hp": it.monster_hp, "wounds": it.wounds, "items": it.lent })
        }
        Question::Fight(it) => json!({
            "monster": it.fighters.monster(), "gear": it.fighters.gear(), "signs": it.fighters.signs(),
            "length": it.moves, "witcher_hp": it.position.witcher_hp, "monster_hp": it.position.monster_hp,
        }),
    };
    (value["kind"], value["level"], value["code"]) = (json!(puzzle.kind()), json!(puzzle.level), json!(puzzle.code()));
    if let Some(shown) = puzzle.room() {
        let room = shown.played.room();
        (value["room"], value["room_code"], value["plan"]) =
            (json!(room), json!(room_code::write(room)), json!(shown.played.rows()));
        (value["minute"], value["replies"], value["raven_replies"]) =
            (json!(shown.minute), json!(shown.replies[0]), json!(shown.replies[1]));
        value["padlock_said"] = shown
            .padlock_said()
            .iter()
            .map(|(row, side)| json!({ "minute": row.minute, "code": row.code, "side": side }))
            .collect();
    }
    value
}

pub fn answers_json(answers: &[Answer]) -> Value {
    let value = |answer: &Answer| match answer {
        Answer::Code(code) => json!(code),
        Answer::Plan(rows) => json!(rows),
        Answer::Move(row) => row.map_or(json!({ "action": "wait" }), |row| json!(row)),
        Answer::Gear(gear) => json!(gear.items().collect::<Vec<_>>()),
        Answer::Line(line) => json!(line),
    };
    answers.iter().map(value).collect()
}
