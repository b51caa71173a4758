//! The review: win chance by turn, with choices set apart from luck.

use ratatui::layout::Rect;

use crate::game::{Command, Profile};
use crate::solve::duel::{Grade, Judgement, Review};
use crate::text::{Text, t};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Act, Scope};
use crate::ui::layout::Cut;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;

const GUTTER: u16 = 8;
/// Luck of at least this much is marked.
const NOTABLE_LUCK: f64 = 0.05;

pub struct ReviewPage {
    review: Review,
    selected: usize,
}

pub fn of_bout(cx: &Context) -> Option<Review> {
    Review::of(cx.solution()?, cx.profile.bout().turns()).filter(|review| !review.turns.is_empty())
}

/// Where the fight started, and how far choices and luck each moved it.
pub fn summary(review: &Review, text: Text) -> String {
    let total = |part: fn(&Judgement) -> f64| points(review.turns.iter().map(part).sum(), text);
    let start = text.percent(review.turns.first().map_or(0.0, |turn| turn.before), 1);
    t!(text, "review-summary", start = start, choices = total(|turn| -turn.cost), luck = total(|turn| turn.luck))
}

pub fn tally(review: &Review, text: Text) -> String {
    let count = |grade| review.turns.iter().filter(|turn| turn.grade == Some(grade)).count();
    t!(
        text,
        "review-tally",
        blunders = count(Grade::Blunder),
        mistakes = count(Grade::Mistake),
        inaccuracies = count(Grade::Inaccuracy)
    )
}

impl ReviewPage {
    pub fn open(cx: &mut Context) {
        let (text, fight) = (cx.text(), cx.profile.bout().fight());
        match of_bout(cx) {
            _ if fight.outcome().is_none() => cx.refuse(t!(text, "review-not-yet")),
            Some(review) => {
                let costliest = (0..review.turns.len())
                    .rev()
                    .max_by(|&a, &b| review.turns[a].cost.total_cmp(&review.turns[b].cost));
                cx.open(Self { selected: costliest.unwrap_or(0), review });
            }
            None if cx.solution().is_some() => cx.refuse(t!(text, "review-nothing")),
            None => cx.refuse(super::unsolved(cx)),
        }
    }

    fn draw_plot(&self, c: &mut Canvas, area: Rect, first_number: usize) {
        let (text, turns) = (c.text, &self.review.turns);
        let (gutter, plot) = area.cut_left(GUTTER);
        let rows = plot.height.saturating_sub(3);
        for (row, words) in
            [(0, "100%".to_owned()), (rows / 2, "50%".to_owned()), (rows.saturating_sub(1), "0%".to_owned())]
        {
            c.write_right(gutter.cut_right(1).0.row(row), &words, Tone::Faint);
        }
        for (row, key) in [(0, "review-row-turn"), (1, "review-row-choice"), (2, "review-row-luck")] {
            c.write_right(gutter.cut_right(1).0.row(rows + row), &t!(text, key), Tone::Faint);
        }
        // One more column shows where the last turn left the fight.
        let pitch = (plot.width / (turns.len() as u16 + 1)).clamp(3, 9);
        let in_view = usize::from(plot.width / pitch);
        let first = self.selected.saturating_sub(in_view / 2).min((turns.len() + 1).saturating_sub(in_view));
        for (index, place) in (first..=turns.len()).take(in_view).zip(0..) {
            let (column, marks) = plot.after(place * pitch).cut_left(pitch - 1).0.cut_top(rows);
            let Some(turn) = turns.get(index) else {
                c.column(column, turns[index - 1].after(), Tone::Border);
                continue;
            };
            let (tone, mark) = grade_look(turn.grade);
            if index == self.selected {
                c.clear(column, Tone::Raised);
            }
            c.column(column, turn.before, c.theme.faded(tone, if index == self.selected { 0.0 } else { 0.35 }));
            c.target(column.union(marks), Act::Pick(index));
            c.write_centred(
                marks,
                &((first_number + index) % 100).to_string(),
                Tone::Faint.marked_if(index == self.selected),
            );
            c.write_centred(marks.row(1), mark, tone.bold());
            if turn.luck.abs() >= NOTABLE_LUCK {
                c.write_centred(
                    marks.row(2),
                    if turn.luck > 0.0 { "▲" } else { "▼" },
                    if turn.luck > 0.0 { Tone::Good } else { Tone::Magic },
                );
            }
        }
    }
}

impl Screen for ReviewPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Review
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        let turns = &self.review.turns;
        match act {
            Act::Left | Act::Up => self.selected = self.selected.saturating_sub(1),
            Act::Right | Act::Down => self.selected = (self.selected + 1).min(turns.len() - 1),
            Act::Pick(index) => self.selected = index.min(turns.len() - 1),
            Act::Next => match (1..=turns.len())
                .map(|step| (self.selected + step) % turns.len())
                .find(|&at| turns[at].grade.is_some())
            {
                Some(index) => self.selected = index,
                None => cx.refuse(t!(cx.text(), "review-no-marks")),
            },
            Act::Confirm => {
                cx.run(Command::Replay(self.selected));
                cx.close_all();
            }
            _ => {}
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, bout) = (c.text, cx.profile.bout());
        let Some((turn, judged)) = bout.turns().get(self.selected).zip(self.review.turns.get(self.selected)) else {
            return;
        };
        let inside =
            c.window(area, (area.width.min(120), area.height.min(32)), &t!(text, "title-review"), Tone::Accent);
        c.write(inside, &summary(&self.review, text), Tone::Text.bold());
        c.write(inside.row(1), &tally(&self.review, text), Tone::Faint);
        let (plot, words) = inside.below(3).cut_bottom(5);
        self.draw_plot(c, plot, bout.turn_number(0));

        let (matchup, (tone, _)) = (bout.fight().matchup(), grade_look(judged.grade));
        let shown = text
            .intent(&bout.fight().resumed_at(turn.before))
            .map(|(headline, _)| format!(" · {headline}"))
            .unwrap_or_default();
        let position = t!(
            text,
            "review-position",
            n = bout.turn_number(self.selected),
            witcher = turn.before.witcher_hp,
            monster = turn.before.monster_hp
        );
        c.write(words.row(1), &(position + &shown), Tone::Faint);
        let (action, best) = (text.of("action", turn.action), text.of("action", judged.best));
        let (cost, reason) = (points(-judged.cost, text), text.of("reason", judged.reason));
        let is_best = judged.cost < 5e-4 || matchup.level().reflex().is_some();
        let verdict = match judged.grade {
            Some(grade) => t!(text, "review-graded", action = action, grade = text.of("grade", grade), cost = cost),
            None if is_best => t!(text, "review-best", action = action),
            None => t!(text, "review-fine", action = action, cost = cost),
        };
        c.write(words.row(2), &verdict, tone.bold());
        if !is_best {
            c.write(words.row(3), &t!(text, "review-better", action = best, reason = reason), Tone::Text);
        }
        let (before, after) = (text.percent(judged.before, 1), text.percent(judged.after(), 1));
        c.write(
            words.row(4),
            &t!(text, "review-luck", luck = points(judged.luck, text), before = before, after = after),
            Tone::Faint,
        );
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

/// A change of chance in points, with its sign.
fn points(change: f64, text: Text) -> String {
    let size = text.decimal(change.abs() * 100.0, 1);
    if size == "0" { size } else { format!("{}{size}", if change < 0.0 { '-' } else { '+' }) }
}
