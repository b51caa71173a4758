//! The puzzle in hand, and how it was answered.

use serde::{Deserialize, Serialize};

use super::{Answer, Puzzle, Question, Series};
use crate::content::Content;
use crate::game::{Command, Duel, Event, FightCommand, Flaw, PuzzleCommand, Refusal};
use crate::rules::duel::{Action, Loadout};
use crate::rules::escape::Plan;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub series: Series,
    /// It is the player's first of its kind, so it explains itself and is not rated.
    pub is_lesson: bool,
    /// The player asked for the answer, so it can no longer count as solved.
    pub is_helped: bool,
    /// A `fight` puzzle's fight, as far as it has been played.
    duel: Option<Duel>,
    pub result: Option<PuzzleResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleResult {
    /// A player who gave up gave none.
    pub given: Option<Answer>,
    pub is_right: bool,
    pub rating_change: i32,
}

impl Attempt {
    pub(super) fn new(puzzle: Puzzle, series: Series, is_lesson: bool, content: Content) -> Result<Self, Refusal> {
        let duel = match &puzzle.question {
            Question::Fight(it) => {
                let (fight, dice) = it.start(content).ok_or(Refusal::BadPuzzleCode)?;
                Some(it.fighters.duel(fight, dice))
            }
            _ => None,
        };
        Ok(Self { puzzle, series, is_lesson, is_helped: false, duel, result: None })
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }

    /// The moves of a `fight` puzzle that have been made.
    pub fn line(&self) -> Vec<Action> {
        self.duel.iter().flat_map(Duel::turns).map(|turn| turn.action).collect()
    }

    pub fn is_solved(&self) -> bool {
        !self.is_helped && self.result.as_ref().is_some_and(|result| result.is_right)
    }

    /// The answer that a hint gives. In a fight it is the next move.
    pub fn right_command(&self, answers: &[Answer]) -> Option<Command> {
        Some(match answers.first()? {
            Answer::Line(line) => FightCommand::Act(*line.get(self.line().len())?).into(),
            answer => PuzzleCommand::Answer(answer.clone()).into(),
        })
    }

    pub fn choices(&self) -> Vec<Command> {
        if self.result.is_some() {
            return vec![Command::GoOn];
        }
        let answers = self.puzzle.candidates().into_iter().map(PuzzleCommand::Answer).chain([PuzzleCommand::GiveUp]);
        self.duel.iter().flat_map(Duel::choices).chain(answers.map(Command::from)).collect()
    }

    /// Something that is no answer to this puzzle at all is refused, and costs nothing.
    pub(super) fn answer(&mut self, given: Answer, answers: &[Answer]) -> Result<(), Refusal> {
        let is_right = match (&self.puzzle.question, &given) {
            (Question::Plan(room, goal), Answer::Plan(rows)) if !rows.is_empty() => {
                goal.is_met_by(&Plan::new(*room, rows.iter().copied()).map_err(|error| Refusal::Row(error.fault))?)
            }
            _ if self.puzzle.candidates().contains(&given) => answers.contains(&given),
            _ => return Err(Refusal::NotAnAnswer(self.puzzle.kind())),
        };
        self.finish(Some(given), is_right);
        Ok(())
    }

    /// A wrong move ends the puzzle without being played, since lucky dice would only mislead.
    pub(super) fn act(&mut self, action: Action, answers: &[Answer]) -> Result<Vec<Event>, Refusal> {
        let line = [self.line(), vec![action]].concat();
        let (Some(duel), Some(Answer::Line(right))) =
            (self.duel.as_mut().filter(|_| action != Action::Flee), answers.first())
        else {
            return Err(Refusal::NotAnAnswer(self.puzzle.kind()));
        };
        duel.permits(action)?;
        let is_right = right.starts_with(&line);
        let mut events = if is_right { duel.play(FightCommand::Act(action))? } else { Vec::new() };
        events.retain(|&event| event != Event::FightEnded);
        if !is_right || line == *right {
            self.finish(Some(Answer::Line(line)), is_right);
        }
        Ok(events)
    }

    pub(super) fn finish(&mut self, given: Option<Answer>, is_right: bool) {
        self.result = Some(PuzzleResult { given, is_right, rating_change: 0 });
    }

    pub(super) fn check(&self, content: Content) -> Result<(), Flaw> {
        let is_known = match &self.puzzle.question {
            Question::Fight(it) => it.start(content).is_some_and(|(fight, _)| {
                self.duel.as_ref().is_some_and(|duel| duel.fight().matchup() == fight.matchup())
            }),
            Question::Gear(it) => self.duel.is_none() && it.matchup(Loadout::default(), content).is_some(),
            _ => self.duel.is_none(),
        };
        Flaw::UnknownMonster.unless(is_known)?;
        self.duel.as_ref().map_or(Ok(()), Duel::check)
    }
}
