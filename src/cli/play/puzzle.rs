//! A puzzle in lines and in JSON.

use itertools::Itertools;
use serde_json::{Value, json};
use strum::VariantArray;

use super::game::Game;
use super::scenes;
use crate::cli::puzzle::{answers_json, described};
use crate::game::{Attempt, PuzzleKind, Question};
use crate::rules::duel::Loadout;
use crate::text::t;

pub fn look(game: &Game, attempt: &Attempt) -> Vec<String> {
    let (text, puzzle) = (game.text, &attempt.puzzle);
    if attempt.result.is_some() {
        let findings = attempt.explain(text.content, &game.cache).map(|it| it.findings).unwrap_or_default();
        let mut lines = vec![text.puzzle_verdict(attempt)];
        lines.extend(findings.iter().map(|finding| text.finding(finding, &|codes| codes.to_string())));
        lines.extend(text.series_standing(game.profile.puzzles(), attempt));
        lines.extend([t!(text, "puzzle-share", code = puzzle.code()), t!(text, "play-next-puzzle")]);
        return lines;
    }
    let mut lines = vec![format!("{}.", text.puzzle_title(puzzle))];
    lines.extend(attempt.is_lesson.then(|| text.of("puzzle-lesson", puzzle.kind())));
    lines.extend(text.puzzle_setting(puzzle));
    lines.extend(attempt.duel().into_iter().flat_map(|duel| scenes::fight(&duel.view(), text)));
    lines.extend([text.puzzle_task(attempt), text.of("puzzle-how", puzzle.kind())]);
    lines
}

pub fn record(game: &Game) -> Vec<String> {
    let (text, puzzles) = (game.text, game.profile.puzzles());
    let kinds = PuzzleKind::VARIANTS
        .iter()
        .map(|&kind| format!("{}: {}.", text.of("puzzle-kind", kind), text.kind_record(puzzles, kind)));
    let standing = t!(
        text,
        "play-puzzle-record",
        rating = puzzles.rating(),
        streak = puzzles.best_streak,
        blunders = puzzles.blunders()
    );
    [standing].into_iter().chain(kinds).collect()
}

/// The answers are left out until the puzzle is over.
pub fn json(game: &Game, attempt: &Attempt) -> Value {
    let (puzzles, mut value) = (game.profile.puzzles(), described(&attempt.puzzle));
    value["series"] = <&str>::from(attempt.series).into();
    value["rating"] = puzzles.rating().into();
    value["streak"] = puzzles.streak.into();
    value["solved"] = attempt.result.as_ref().map(|_| attempt.is_solved()).into();
    value["fight"] = attempt.duel().map(|duel| super::json::fight(game, duel)).into();
    if let Question::Gear(it) = &attempt.puzzle.question {
        let bare = it.matchup(Loadout::default(), game.text.content);
        value["moves"] = json!(bare.map(|bare| {
            bare.monster().indexes().map(|index| super::json::monster_move(&bare, index)).collect_vec()
        }));
    }
    if attempt.result.is_some() {
        value["answers"] =
            answers_json(&game.cache.puzzle_answers(&attempt.puzzle, game.text.content).unwrap_or_default());
    }
    value
}
