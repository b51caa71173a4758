//! The screens of puzzles. Each kind is played on its own tab, and all end in the same words.

mod draft;
mod fight;
mod gear;
mod menu;
mod room;

use ratatui::layout::Rect;

use self::gear::GearBoard;
use self::room::RoomBoard;
use crate::game::{Attempt, Command, Explanation, Finding, Puzzle, PuzzleCommand, PuzzleKind, Question};
use crate::rules::escape::Codes;
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::duel::DuelTab;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::overlays::Message;
use crate::ui::screen::{Context, Notice, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

pub use self::menu::{PuzzleMenu, start};

#[derive(Default)]
pub struct PuzzleTab {
    /// The puzzle that the rest belongs to, and whether it was over.
    shown: Option<(Puzzle, bool)>,
    room: Option<RoomBoard>,
    gear: GearBoard,
    fight: DuelTab,
    explanation: Option<Task<Explanation>>,
    /// Makes the next puzzle while this one is being solved.
    upcoming: Option<Task<()>>,
    scroll: Scroll,
}

impl PartScreen for PuzzleTab {
    type Part = Attempt;

    fn scope(&self, attempt: &Attempt) -> Scope {
        match attempt.puzzle.kind() {
            _ if attempt.result.is_some() => Scope::PuzzleOver,
            PuzzleKind::Read => Scope::PuzzleRead,
            PuzzleKind::Mend => Scope::PuzzleMend,
            PuzzleKind::Move | PuzzleKind::Plan => Scope::PuzzleRows,
            PuzzleKind::Gear => Scope::PuzzleGear,
            PuzzleKind::Fight => Scope::PuzzleFight,
        }
    }

    fn act(&mut self, intent: Intent, attempt: &Attempt, cx: &mut Context) {
        let answer = match (intent, &attempt.puzzle.question, &mut self.room) {
            (Intent::Choose, ..) => return cx.open(PuzzleMenu::default()),
            (Intent::Confirm, ..) if attempt.result.is_some() => return drop(cx.run(Command::GoOn)),
            _ if attempt.result.is_some() => return self.scroll.act(intent),
            (Intent::Hint, ..) => {
                return cx
                    .open(Message::confirm(t!(cx.text(), "confirm-give-up"), |cx| _ = cx.run(PuzzleCommand::GiveUp)));
            }
            (_, question, Some(room)) => room.act(intent, question, cx),
            (_, Question::Gear(puzzle), _) => self.gear.act(intent, puzzle, cx),
            _ => return attempt.duel().into_iter().for_each(|duel| fight::act(&mut self.fight, intent, duel, cx)),
        };
        if let Some(answer) = answer {
            cx.run(PuzzleCommand::Answer(answer));
        }
    }

    fn update(&mut self, attempt: &Attempt, cx: &mut Context) {
        let (content, is_over) = (cx.profile().content(), attempt.result.is_some());
        let before = self.shown.replace((attempt.puzzle.clone(), is_over));
        if before == self.shown {
            return;
        }
        if before.is_none_or(|(puzzle, was_over)| puzzle != attempt.puzzle || was_over) {
            *self = Self { shown: self.shown.take(), room: RoomBoard::of(&attempt.puzzle, cx), ..Self::default() };
            if attempt.is_lesson && !is_over {
                cx.open(Message::lesson(
                    cx.text().puzzle_title(&attempt.puzzle),
                    cx.text().of("puzzle-lesson", attempt.puzzle.kind()),
                ));
            }
        }
        let own = attempt.clone();
        self.explanation = is_over.then(|| cx.start(move |cache| own.explain(content, cache)));
        let (puzzle, order) = (attempt.puzzle.clone(), cx.profile().puzzles().upcoming());
        self.upcoming = Some(cx.start(move |cache| {
            cache.puzzle_answers(&puzzle, content)?;
            order
                .into_iter()
                .try_for_each(|order| cache.puzzle_answers(&cache.made_puzzle(order, content)?, content).map(drop))
        }));
    }

    fn matters(&self, binding: &Binding, attempt: &Attempt, _: &Context) -> bool {
        let room = attempt.puzzle.room().map(|shown| shown.played.room());
        match binding.name {
            "raven" => room.is_some_and(|room| room.rules().raven.is_some()),
            "join" => room.is_some_and(|room| room.rules().group > 1),
            "signs" => attempt.duel().is_some_and(|duel| duel.actions().any(|action| action.sign().is_some())),
            "do-nothing" => attempt.puzzle.kind() == PuzzleKind::Move,
            "carry" | "minute" if attempt.puzzle.kind() == PuzzleKind::Move => false,
            _ => true,
        }
    }

    fn coach(&self, attempt: &Attempt, cx: &Context) -> Option<Notice> {
        let text = cx.text();
        Some(match (&attempt.result, &self.room) {
            (Some(_), _) => (
                Tone::Info,
                text.series_standing(cx.profile().puzzles(), attempt).unwrap_or_else(|| t!(text, "coach-next-puzzle")),
            ),
            (None, Some(room)) => (Tone::Info, room.coach(attempt.puzzle.kind(), text)),
            (None, None) => (Tone::Accent, text.puzzle_task(attempt)),
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, attempt: &Attempt, cx: &Context) {
        let explanation = self.explanation.as_ref().and_then(Task::answer);
        let words = match (&attempt.puzzle.question, &mut self.room) {
            (_, Some(room)) => room.draw(c, area, attempt, explanation),
            (Question::Gear(puzzle), _) => self.gear.draw(c, area, puzzle),
            _ => attempt.duel().map_or(area, |duel| fight::draw(&mut self.fight, c, area, duel, cx)),
        };
        if attempt.result.is_some() {
            self.draw_result(c, words, attempt);
        }
    }
}

impl PuzzleTab {
    fn draw_result(&mut self, c: &mut Canvas, area: Rect, attempt: &Attempt) {
        let (text, tone) = (c.text, if attempt.is_solved() { Tone::Good } else { Tone::Bad });
        let name = |codes: Codes| self.room.as_ref().map_or_else(|| codes.to_string(), |room| room.name(codes));
        let mut page = Page::new(text.puzzle_verdict(attempt), tone, None);
        for finding in self.explanation.iter().filter_map(Task::answer).flat_map(|it| &it.findings) {
            let tone = match finding {
                Finding::RightAnswer(_) | Finding::Edit(..) => Tone::Good,
                Finding::Losing(..) => Tone::Sand,
                _ => Tone::Text,
            };
            page.add(tone, text.finding(finding, &name));
        }
        // On a line of its own, a code seldom has to be broken.
        page.add(Tone::Faint, t!(text, "puzzle-share-below")).add(Tone::Faint, attempt.puzzle.code());
        page.draw_docked(c, area, area.height, &mut self.scroll);
    }
}
