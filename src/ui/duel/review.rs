//! The review: win chance by turn, with choices set apart from luck.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::game::{Duel, RetryCommand};
use crate::solve::duel::{Grade, Review};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, PartScreen};
use crate::ui::theme::Tone;

const GUTTER: u16 = 8;
/// Luck of at least this much is marked.
const NOTABLE_LUCK: f64 = 0.05;

pub struct ReviewPage {
    review: Review,
    selected: usize,
}

pub fn of_duel(duel: &Duel, cx: &Context) -> Option<Review> {
    Review::strict(cx.odds().solution(duel.fight().matchup())?, duel.turns()).filter(|review| !review.turns.is_empty())
}

impl ReviewPage {
    /// It opens at the costliest turn. The review must have one.
    pub fn new(review: Review) -> Self {
        let harm = |index: usize| (review.turns[index].grade, (review.turns[index].cost * 1e6) as u32);
        let costliest = (0..review.turns.len()).rev().max_by_key(|&index| harm(index));
        Self { selected: costliest.unwrap_or(0), review }
    }

    pub fn open(duel: &Duel, cx: &mut Context) {
        let (text, fight) = (cx.text(), duel.fight());
        match of_duel(duel, cx) {
            _ if fight.outcome().is_none() => cx.refuse(t!(text, "review-not-yet")),
            Some(review) => cx.open(Self::new(review)),
            None if cx.odds().solution(duel.fight().matchup()).is_some() => cx.refuse(t!(text, "review-nothing")),
            None => cx.refuse(super::standing::unsolved(duel, cx)),
        }
    }

    fn draw_plot(&self, c: &mut Canvas, area: Rect, first_number: usize) {
        let (text, turns) = (c.text, &self.review.turns);
        let [gutter, plot] = area.layout(&Layout::horizontal([Length(GUTTER), Fill(1)]));
        let rows = plot.height.saturating_sub(3);
        for (row, words) in [(0, "100%"), (rows / 2, "50%"), (rows.saturating_sub(1), "0%")] {
            c.write_right(gutter.before(1).row(row), words, Tone::Faint);
        }
        for (row, key) in [(0, "review-row-turn"), (1, "review-row-choice"), (2, "review-row-luck")] {
            c.write_right(gutter.before(1).row(rows + row), &t!(text, key), Tone::Faint);
        }
        // One more column shows where the last turn left the fight.
        let pitch = (plot.width / (turns.len() as u16 + 1)).clamp(3, 9);
        let in_view = usize::from(plot.width / pitch);
        let first = self.selected.saturating_sub(in_view / 2).min((turns.len() + 1).saturating_sub(in_view));
        for (index, place) in (first..=turns.len()).take(in_view).zip(0..) {
            let [column, marks] =
                plot.after(place * pitch).left_columns(pitch - 1).layout(&Layout::vertical([Length(rows), Fill(1)]));
            let Some(turn) = turns.get(index) else {
                c.column(column, turns[index - 1].after(), Tone::Border);
                continue;
            };
            let (tone, mark) = grade_look(turn.grade);
            if index == self.selected {
                c.clear(column, Tone::Raised);
            }
            c.column(column, turn.before, c.theme.faded(tone, if index == self.selected { 0.0 } else { 0.35 }));
            c.target(column.union(marks), Intent::Pick(index));
            let number = (first_number + index) % 100;
            c.write_centred(marks, &number.to_string(), Tone::Faint.marked_if(index == self.selected));
            c.write_centred(marks.row(1), mark, tone.bold());
            if turn.luck.abs() >= NOTABLE_LUCK {
                let (arrow, tone) = if turn.luck > 0.0 { ("▲", Tone::Good) } else { ("▼", Tone::Magic) };
                c.write_centred(marks.row(2), arrow, tone);
            }
        }
    }
}

impl PartScreen for ReviewPage {
    type Part = Duel;

    fn scope(&self, _: &Duel) -> Scope {
        Scope::Review
    }

    fn act(&mut self, intent: Intent, _: &Duel, cx: &mut Context) {
        let turns = &self.review.turns;
        match intent {
            Intent::Left | Intent::Up => self.selected = self.selected.saturating_sub(1),
            Intent::Right | Intent::Down => self.selected = (self.selected + 1).min(turns.len() - 1),
            Intent::Pick(index) => self.selected = index.min(turns.len() - 1),
            Intent::Next => match (1..=turns.len())
                .map(|step| (self.selected + step) % turns.len())
                .find(|&at| turns[at].grade.is_some())
            {
                Some(index) => self.selected = index,
                None => cx.refuse(t!(cx.text(), "review-no-marks")),
            },
            Intent::Confirm => {
                cx.run(RetryCommand::FromTurn(self.selected));
                cx.close_all();
            }
            _ => {}
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, duel: &Duel, _: &Context) {
        let text = c.text;
        let Some((turn, judged)) = duel.turns().get(self.selected).zip(self.review.turns.get(self.selected)) else {
            return;
        };
        let inside =
            c.window(area, (area.width.min(120), area.height.min(32)), &t!(text, "title-review"), Tone::Accent);
        let rest = c.paragraph(inside, &text.review_summary(&self.review, duel).join("\n"), Tone::Text.bold());
        c.write(rest, &text.review_tally(&self.review), Tone::Faint);
        let [plot, words] = rest.below(2).layout(&Layout::vertical([Fill(1), Length(5)]));
        self.draw_plot(c, plot, duel.turn_number(0));

        let (matchup, (tone, _)) = (duel.fight().matchup(), grade_look(judged.grade));
        let stance = turn.before.stance;
        let shown: Vec<String> =
            stance.intent.into_iter().chain(stance.next).map(|index| text.move_headline(matchup, index)).collect();
        let shown = if shown.is_empty() { String::new() } else { format!(" · {}", shown.join(" → ")) };
        let position = t!(
            text,
            "review-position",
            n = duel.turn_number(self.selected),
            witcher = turn.before.witcher_hp,
            monster = turn.before.monster_hp
        );
        c.write(words.row(1), &(position + &shown), Tone::Faint);
        let (verdict, better) = text.review_turn(matchup, turn, judged);
        c.write(words.row(2), &verdict, tone.bold());
        c.write(words.row(3), &better.unwrap_or_default(), Tone::Text);
        let (before, after) = (text.percent(judged.before, 1), text.percent(judged.after(), 1));
        let luck = t!(text, "review-luck", luck = text.points(judged.luck), before = before, after = after);
        c.write(words.row(4), &luck, Tone::Faint);
    }
}

fn grade_look(grade: Option<Grade>) -> (Tone, &'static str) {
    match grade {
        None => (Tone::Info, ""),
        Some(Grade::Inaccuracy) => (Tone::Accent, "?!"),
        Some(Grade::Mistake) => (Tone::Fire, "?"),
        Some(Grade::Blunder) => (Tone::Bad, "??"),
    }
}
