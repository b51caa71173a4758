//! A puzzle's answer in words.

use std::fmt;

use itertools::Itertools;

use super::reading::{plain_codes, plain_rows};
use super::spelling::spell_rows;
use crate::formats::typed;
use crate::game::{Answer, Command, FightCommand, Puzzle, PuzzleCommand, Question};
use crate::rules::duel::Loadout;
use crate::rules::escape::{Minute, Row};
use crate::rules::packs::ItemId;

/// Reads the words that follow `answer`.
pub(super) fn read(words: &[&str], puzzle: &Puzzle, name: impl Fn(ItemId) -> String) -> Option<Command> {
    let answer = match (&puzzle.question, words) {
        (Question::Read(_), [code]) => Answer::Code(plain_codes(code)?),
        (Question::Move(_), ["wait"]) => Answer::Move(None),
        (Question::Move(shown), [step, named]) => {
            Answer::Move(Some(Row { minute: shown.minute, action: step.parse().ok()?, code: plain_codes(named)? }))
        }
        (Question::Mend(plan), [number, change @ ..]) if let Ok(number) = number.parse::<usize>() => {
            let mut rows = plan.rows().to_vec();
            let edited = rows.get_mut(number.checked_sub(1)?)?;
            match change {
                ["at", at] => edited.minute = Minute(at.parse().ok()?),
                [named] => edited.code = plain_codes(named)?,
                _ => return None,
            }
            Answer::plan(&rows)
        }
        (Question::Mend(_) | Question::Plan(..), _) => Answer::plan(&plain_rows(words)?),
        (Question::Gear(puzzle), _) => {
            let typed = typed::name(&words.join(" "));
            let is_named =
                |&item: &ItemId| [name(item), item.to_string()].iter().any(|it| typed.contains(&typed::name(it)));
            Answer::Gear(Loadout::new(puzzle.lent.iter().copied().filter(is_named)).ok()?)
        }
        (Question::Fight(_), [action]) => return Some(FightCommand::Act(action.parse().ok()?).into()),
        _ => return None,
    };
    Some(PuzzleCommand::Answer(answer).into())
}

impl fmt::Display for PuzzleCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Answer(answer) = self else { return write!(f, "skip") };
        match answer {
            Answer::Code(code) => write!(f, "answer {code}"),
            Answer::Plan(rows) => write!(f, "answer {}", spell_rows(rows)),
            Answer::Move(Some(row)) => write!(f, "answer {} {}", row.action, row.code),
            Answer::Move(None) => write!(f, "answer wait"),
            Answer::Gear(gear) => write!(f, "answer {}", gear.items().format(" ")),
            Answer::Line(line) => write!(f, "answer {}", line.iter().format(" ")),
        }
    }
}
