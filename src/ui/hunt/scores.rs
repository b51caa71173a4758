//! Past hunts' scores, over a chart of the skill shown in them.

use ratatui::layout::Rect;

use crate::game::hunt::Scores;
use crate::text::{Say, inert, t};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

const CHART_ROWS: u16 = 7;
const CHART_COLUMNS: u16 = 68;

#[derive(Default)]
pub struct ScoresPage(Scroll);

impl Screen for ScoresPage {
    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if intent == Intent::Confirm { cx.close() } else { self.0.act(intent) }
    }

    fn draw(&mut self, c: &mut Canvas, mut area: Rect, cx: &Context) {
        let (text, all) = (c.text, cx.profile().scores());
        c.clear(area, Tone::Paper);
        if all.skills().len() > 0 {
            draw_skills(c, area.bottom_rows(CHART_ROWS), all);
            area = area.above(CHART_ROWS);
        }
        let mut page = Page::new(t!(text, "hunt-menu-scores"), Tone::Magic, None);
        for scores in all.hunts().chunk_by(|a, b| a.list() == b.list()) {
            page.add(Tone::Accent.bold(), text.score_list(&scores[0]));
            for score in scores {
                let skill = score.skill.map(|it| format!(" · {}", t!(text, "hunt-skill-badge", n = u32::from(it.0))));
                page.add(Tone::Text, score.say(text));
                page.add(Tone::Faint, format!("  {}{}", inert(&score.seed), skill.unwrap_or_default()));
            }
        }
        page.draw(c, area, &mut self.0);
    }
}

/// The newest that fit, from the oldest of them.
fn draw_skills(c: &mut Canvas, area: Rect, scores: &Scores) {
    let inside = c.window(area, (CHART_COLUMNS, CHART_ROWS), &t!(c.text, "title-skills"), Tone::Magic);
    c.write(inside, "100", Tone::Faint);
    c.write(inside.bottom_rows(1), "  0", Tone::Faint);
    let (plot, count) = (inside.after(4), scores.skills().len());
    let pitch = (plot.width / count as u16).clamp(1, 4);
    for (skill, index) in scores.skills().skip(count.saturating_sub(plot.width.into())).zip(0..) {
        c.column(plot.after(index * pitch).left_columns((pitch - 1).max(1)), f64::from(skill.0) / 100.0, Tone::Info);
    }
}
