//! The ways to play puzzles, beside the rating's chart and a figure for each kind.

use itertools::Itertools;
use ratatui::layout::Rect;
use strum::{IntoStaticStr, VariantArray};

use crate::game::{DAILY_PUZZLES, Profile, ProfileCommand, Puzzle, PuzzleKind, Puzzles, Refusal, Series};
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::Form;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu};

const CHART_ROWS: u16 = 5;

#[derive(Default)]
pub struct PuzzleMenu {
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Entry {
    Rated,
    Streak,
    Daily,
    Blunders,
    Code,
}

/// It may have to wait for the puzzle to be made, so the menus close first.
pub fn start(command: ProfileCommand, cx: &mut Context) {
    if cx.run(command).is_some() || cx.is_held_up() {
        cx.close_all();
    }
}

impl Screen for PuzzleMenu {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Menu
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if !self.menu.chooses(intent, Entry::VARIANTS.len()) {
            return;
        }
        let series = match Entry::VARIANTS[self.menu.selected] {
            Entry::Rated => Series::Rated,
            Entry::Streak => Series::Streak,
            Entry::Daily => Series::Daily((cx.setup.today)()),
            Entry::Blunders => Series::Blunders,
            Entry::Code => {
                let fields = vec![(t!(cx.text(), "field-puzzle-code"), Field::new("", 300))];
                return cx.open(Form::new("puzzle-code", fields, |typed, cx| open_typed(typed[0].1, cx)));
            }
        };
        start(ProfileCommand::StartPuzzles(series), cx);
    }

    fn takes_paste(&mut self, pasted: &str, cx: &mut Context) {
        open_typed(pasted, cx).unwrap_or_else(|why| cx.refuse(why));
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let (today, puzzles) = ((cx.setup.today)(), cx.profile().puzzles());
        Some(match Entry::VARIANTS[self.menu.selected] {
            Entry::Daily if !puzzles.daily_results(today).is_empty() => {
                (Tone::Good, cx.text().daily_result(puzzles, today))
            }
            entry => (Tone::Info, cx.text().of("puzzle-about", entry)),
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, puzzles) = (c.text, cx.profile().puzzles());
        let inside = c.window(area, (80, 20), &t!(text, "way-name-puzzles"), Tone::Accent).below(1);
        let (list, kinds) = (inside.column(0, 2).top_rows(10), inside.column(1, 2).after(3));
        self.menu.draw(c, list, Entry::VARIANTS.len(), |c, row, index| {
            let figure = match Entry::VARIANTS[index] {
                Entry::Rated => puzzles.rating().to_string(),
                Entry::Streak => t!(text, "puzzle-best", n = puzzles.best_streak),
                Entry::Daily => format!("{}/{DAILY_PUZZLES}", puzzles.daily_results((cx.setup.today)()).len()),
                Entry::Blunders => puzzles.blunders().to_string(),
                Entry::Code => String::new(),
            };
            let rest = c.write_right(row, &figure, Tone::Accent);
            c.write(rest, &text.of("puzzle-series", Entry::VARIANTS[index]), Tone::Text.bold());
        });
        for (&kind, row) in PuzzleKind::VARIANTS.iter().zip(kinds.rows()) {
            let rest = c.write_right(row, &text.kind_record(puzzles, kind), Tone::Text);
            c.write(rest, &text.of("puzzle-kind", kind), Tone::Faint);
        }
        draw_chart(c, inside.bottom_rows(CHART_ROWS + 1), puzzles);
    }
}

fn draw_chart(c: &mut Canvas, area: Rect, puzzles: &Puzzles) {
    let Some((low, high)) = puzzles.ratings().minmax().into_option() else {
        return c.write_centred(area.row(2), &t!(c.text, "puzzle-no-chart"), Tone::Faint);
    };
    c.write(area, &t!(c.text, "puzzle-chart", n = puzzles.ratings().len()), Tone::Faint);
    let (floor, plot) = (f64::from(low) - 50.0, area.below(1));
    c.write(plot, &high.to_string(), Tone::Faint);
    c.write(plot.bottom_rows(1), &floor.to_string(), Tone::Faint);
    let columns = (60 / puzzles.ratings().len() as u16).min(3);
    for (rating, index) in puzzles.ratings().zip(0..) {
        let share = (f64::from(rating) - floor) / (f64::from(high) - floor);
        c.column(plot.after(7 + index * columns).left_columns(columns), share, Tone::Info);
    }
}

fn open_typed(typed: &str, cx: &mut Context) -> Result<(), String> {
    let puzzle = Puzzle::find(typed).and_then(Result::ok).ok_or_else(|| Refusal::BadPuzzleCode.say(cx.text()))?;
    start(ProfileCommand::OpenPuzzle(Box::new(puzzle)), cx);
    Ok(())
}
