//! A monster's moves, each with the action that best play most often answers it with.

use ratatui::layout::Rect;

use crate::content::Species;
use crate::solve::duel::Course;
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

/// It is worked out in the gear that the monster is balanced for, so that it says the same to every player.
#[derive(Default)]
pub struct MoveAnswers(Option<(Species, Task<Course>)>);

impl MoveAnswers {
    pub fn update(&mut self, species: Option<Species>, cx: &mut Context) {
        if self.0.as_ref().map(|(own, _)| *own) != species {
            self.0 = species
                .map(|it| (it, cx.start(move |cache| Course::of(&*cache.solution(&it.matchup())?, cache.cancel()))));
        }
    }

    /// Draws them at the foot of the area, and returns what is left above.
    pub fn draw(&self, c: &mut Canvas, area: Rect, species: Species) -> Rect {
        let (text, matchup) = (c.text, species.matchup());
        let table = area.bottom_rows(matchup.monster().moves.len() as u16 + 1);
        let course = self.0.as_ref().and_then(|(_, task)| task.answer());
        // A monster that shows no move in advance cannot be answered.
        let is_answered = matchup.shows_two();
        c.write(table, &t!(text, "answers-moves"), Tone::Faint);
        if is_answered {
            c.write_right(table, &t!(text, "answers-best"), Tone::Faint);
        }
        for (index, row) in matchup.monster().indexes().zip(table.below(1).rows()) {
            let answer =
                course.map(|it| it.answer_to(index).map(|action| text.of("action", action)).unwrap_or_default());
            let rest =
                c.write_right(row, answer.as_deref().unwrap_or(if is_answered { "…" } else { "" }), Tone::Good.bold());
            c.write(rest, &text.move_headline(&matchup, index), Tone::Rose);
        }
        area.above(table.height + 1)
    }
}
